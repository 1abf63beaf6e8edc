#include "input/timeline.hpp"

#include <algorithm>
#include <utility>

namespace panbar::detail {
namespace {

constexpr std::uint8_t edge_flags = Readings::pressed | Readings::released | Readings::moved;

}  // namespace

Reader::Reader(const Timeline& timeline, bool pauses, bool y_up)
    : timeline_{&timeline}, pauses_{pauses} {
    readings_.timeline = timeline.data_address();
    readings_.y_up = y_up;
}

void Reader::fit(const ActionMap& map) {
    readings_.flags.resize(map.action_limit());
    readings_.details.resize(map.action_limit());
    readings_.extras.resize(map.action_limit());
    std::size_t can_run = 0;
    for (const ActionId id : map.actions()) {
        const Action& action = *map.get(id);
        std::uint8_t& flags = readings_.flags[id.index];
        flags &= static_cast<std::uint8_t>(~(Readings::button | Readings::delta));
        if (action.type == ActionType::button) flags |= Readings::button;
        if (action.type == ActionType::delta) flags |= Readings::delta;
        if (action.type == ActionType::delta || action.trigger.type == TriggerType::hold) ++can_run;
    }
    readings_.running.reserve(can_run);
}

void Reader::join(const Reader& other, Time now, bool paused) {
    const Readings& from = other.readings_;
    std::copy(from.flags.begin(), from.flags.end(), readings_.flags.begin());
    std::copy(from.details.begin(), from.details.end(), readings_.details.begin());
    readings_.running.assign(from.running.begin(), from.running.end());
    state_.cursor = other.state_.cursor;
    // What the other has not yet read is past all the same: it sets what is held, and no edges.
    const bool pauses = pauses_;
    pauses_ = false;
    absorb(never);
    close(now);
    pauses_ = pauses;
    state_.paused = pauses && paused;
    for (std::uint8_t& flags : readings_.flags)
        flags &= static_cast<std::uint8_t>(~(edge_flags | Readings::unused_press));
    readings_.first_change = readings_.end_change;
}

void Reader::open() {
    state_.open = true;
    readings_.first_change = state_.cursor;
    if (!state_.has_edges) return;
    state_.has_edges = false;
    drop_extras();
    // In blocks of a fixed size, which compilers turn into vector instructions even at -O2.
    std::uint8_t* flags = readings_.flags.data();
    const std::size_t count = readings_.flags.size();
    std::size_t i = 0;
    constexpr std::size_t block = 32;
    for (; i + block <= count; i += block)
        for (std::size_t j = 0; j < block; ++j)
            flags[i + j] &= static_cast<std::uint8_t>(~edge_flags);
    for (; i < count; ++i) flags[i] &= static_cast<std::uint8_t>(~edge_flags);
}

inline void Reader::add_amount(std::uint32_t action, Vec2 amount) {
    if (state_.paused) return;
    std::uint8_t& flags = readings_.flags[action];
    Vec2& value = readings_.details[action].value;
    value = (flags & Readings::moved) != 0 ? value + amount : amount;
    flags |= Readings::moved;
}

void Reader::integrate(Readings::Running& running, Time until) {
    if (running.type != ChangeType::rate || until <= running.since) return;
    add_amount(running.action, running.value * to_seconds(until - running.since));
    running.since = until;
    state_.has_edges = true;
}

template <bool down>
inline void Reader::note_edge(std::uint8_t* flags, Readings::Detail* details,
                              const Change& change) {
    constexpr unsigned edge = down ? Readings::pressed : Readings::released;
    const std::size_t action = change.action;
    // On a copy, since a store through a byte pointer makes the compiler read all else again.
    const unsigned before = flags[action];
    if (!down && (before & Readings::held) == 0) [[unlikely]]
        return;
    if ((before & edge) != 0) [[unlikely]] {
        Readings::Extra& extra = readings_.extras[action];
        ++(down ? extra.presses : extra.releases);
        state_.has_extras = true;
    }
    (down ? details[action].pressed_at : details[action].released_at) = change.time;
    flags[action] =
        static_cast<std::uint8_t>(down ? before | Readings::held | edge | Readings::unused_press
                                       : (before | edge) ^ Readings::held);
}

// The changes of one event come together, so each kind has its own loop.
template <bool down>
inline const Change* Reader::note_edges(const Change* change, const Change* end) {
    std::uint8_t* const flags = readings_.flags.data();
    Readings::Detail* const details = readings_.details.data();
#pragma GCC unroll 4
    for (; change != end; ++change) {
        if (change->type != (down ? ChangeType::press : ChangeType::release)) break;
        note_edge<down>(flags, details, *change);
    }
    return change;
}

void Reader::apply_rare(const Change& change) {
    std::vector<Readings::Running>& running = readings_.running;
    switch (change.type) {
    case ChangeType::value:
        readings_.details[change.action].value = change.value;
        readings_.flags[change.action] |= Readings::valued;
        break;
    case ChangeType::rate:
    case ChangeType::charge:
        for (Readings::Running& one : running)
            if (one.action == change.action) integrate(one, change.time);
        std::erase_if(running,
                      [&](const Readings::Running& one) { return one.action == change.action; });
        if (change.value != Vec2{})
            running.push_back({change.action, change.type, change.time, change.value});
        break;
    case ChangeType::pause:
        if (!pauses_) break;
        for (Readings::Running& one : running) integrate(one, change.time);
        state_.paused = change.value.x != 0;
        break;
    case ChangeType::still_held:
        if ((readings_.flags[change.action] & Readings::held) == 0)
            note_edge<true>(readings_.flags.data(), readings_.details.data(), change);
        break;
    default: break;
    }
}

// Takes a run of amounts for one action, as a fast mouse makes, and gives the change after it.
const Change* Reader::add_amounts(const Change* change, const Change* end) {
    const std::uint32_t action = change->action;
    add_amount(action, change->value);
    Vec2 sum = readings_.details[action].value;
    const std::uint64_t subject = subject_of(action, ChangeType::amount);
    const auto goes_on = [&](const Change& next) {
        return subject_of(next.action, next.type) == subject;
    };
    ++change;
    for (auto blocks = (end - change) / 4; blocks > 0; --blocks, change += 4) {
        if (!goes_on(change[0]) || !goes_on(change[1]) || !goes_on(change[2]) ||
            !goes_on(change[3]))
            break;
        sum = sum + change[0].value + change[1].value + change[2].value + change[3].value;
    }
    for (; change != end && goes_on(*change); ++change) sum += change->value;
    if (!state_.paused) readings_.details[action].value = sum;
    return change;
}

void Reader::absorb(Time until) {
    if (!state_.open) open();
    const Change* change = timeline_->begin() + state_.cursor;
    const Change* end = timeline_->end();
    if (change != end && end[-1].time > until)
        end = std::find_if(change, end, [&](const Change& later) { return later.time > until; });
    readings_.end_change = state_.cursor = static_cast<std::size_t>(end - timeline_->begin());
    if (change == end) return;
    state_.has_edges = true;
    while (change != end) {
        if (change->type == ChangeType::press && !state_.paused) {
            change = note_edges<true>(change, end);
        } else if (change->type == ChangeType::release) {
            change = note_edges<false>(change, end);
        } else if (change->type == ChangeType::amount) {
            change = add_amounts(change, end);
        } else {
            apply_rare(*change++);
        }
    }
}

void Reader::close(Time end) {
    for (Readings::Running& running : readings_.running) integrate(running, end);
    readings_.now = end;
    state_.open = false;
}

void Reader::shift(std::size_t count) {
    state_.cursor -= count;
    readings_.first_change = readings_.end_change = state_.cursor;
}

Vec2 Reader::ahead(std::uint32_t action, Time now) const {
    if (action >= readings_.flags.size() || (readings_.flags[action] & Readings::delta) == 0)
        return {};
    const bool has_amount = state_.open && (readings_.flags[action] & Readings::moved) != 0;
    Vec2 sum = has_amount ? readings_.details[action].value : Vec2{};
    Readings::Running rate{.since = now};
    for (const Readings::Running& running : readings_.running)
        if (running.action == action) rate = running;
    bool paused = state_.paused;
    const auto run_until = [&](Time time) {
        if (!paused) sum += rate.value * to_seconds(time - rate.since);
        rate.since = time;
    };
    for (const Change& change : std::span{timeline_->begin() + state_.cursor, timeline_->end()}) {
        if (change.type == ChangeType::pause && pauses_) {
            run_until(change.time);
            paused = change.value.x != 0;
        } else if (change.action == action && change.type == ChangeType::rate) {
            run_until(change.time);
            rate.value = change.value;
        } else if (change.action == action && change.type == ChangeType::amount && !paused) {
            sum += change.value;
        }
    }
    run_until(now);
    return sum;
}

}  // namespace panbar::detail
