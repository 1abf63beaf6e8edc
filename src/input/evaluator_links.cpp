#include <algorithm>
#include <cmath>

#include "base/lanes.hpp"
#include "input/evaluator_buttons.hpp"
#include "input/queue.hpp"

namespace panbar::detail {
namespace {

Vec2 scroll_within(Vec2 amount, unsigned cover) {
    const auto has = [&](unsigned way) { return (cover & way) != 0; };
    return {has(amount.x > 0 ? scroll_right : scroll_left) ? amount.x : 0,
            has(amount.y > 0 ? scroll_up : scroll_down) ? amount.y : 0};
}

unsigned scroll_cover(const Wire& wire, bool trackpad) {
    return trackpad ? static_cast<unsigned>(wire.cover) >> trackpad_shift : wire.cover;
}

}  // namespace

bool Evaluator::carries(std::uint32_t action) const { return carries_over(action_at(action)); }

Vec2 Evaluator::tilt(const Wire& wire) const {
    return tilt_of(wire.binding.control,
                   [&](Slot axis) { return situation_->devices.reached_level(wire.slot + axis); });
}

void Evaluator::switch_link(Link& link, bool down, bool cancelled) {
    if (!(down ? link.wins : link.active)) return;
    if (tallies_[link.action].state != 0) {
        link.active = down;
        return refresh_for_event(link.action, cancelled);
    }
    timeline.room_for(1);
    if (down)
        switch_plain_links<true>(&link, &link + 1);
    else
        switch_plain_links<false>(&link, &link + 1);
}

// A chord that is off counts if it could carry on later. One that is typed never does, since a
// recording leaves its modifiers out.
void Evaluator::choose_at_press(Slot slot) {
    for (Link& link : wiring_.at(slot))
        link.engaged = wiring_.modifiers_held(wiring_.wire(link)) &&
                       (link.open || (carries(link.action) && !situation_->typing.state.on));
    wiring_.choose(slot);
}

[[gnu::noinline]] void Evaluator::on_involved_button(Slot slot, bool down, bool cancelled) {
    const std::uint8_t traits = wiring_.traits(slot);
    if (down && (traits & Wiring::has_chords) != 0) choose_at_press(slot);
    for (Link& link : wiring_.at(slot)) switch_link(link, down, cancelled && !down);
    if ((traits & Wiring::is_modifier) != 0) review_chords(cancelled);
}

// Says whether an analog link is to be active now. A button is pressed only by crossing its
// threshold, and then keeps the control. The others follow whichever chord wins.
bool Evaluator::follow_level(Link& link) {
    const Action& action = action_at(link.action);
    const Wire& wire = wiring_.wire(link);
    const double size = length(tilt(wire));
    const bool was_engaged = link.engaged;
    if (action.type != ActionType::button) {
        link.engaged = size > dead_zone_of(action, wire.binding.control);
        const bool from_rest = link.opened ? !link.engaged : !was_engaged;
        return link.wins && (link.active || from_rest || carries(link.action));
    }
    // A crossing that the UI took is used up too, or the next tremor would be a press.
    const Vec2 real_tilt = tilt_of(wire.binding.control, [&](Slot axis) {
        return situation_->devices.level(wire.slot + axis);
    });
    link.engaged = past_threshold(length(real_tilt), action.threshold, was_engaged);
    if (!past_threshold(size, action.threshold, was_engaged)) return false;
    if (link.active) return link.open && wiring_.modifiers_held(wire);
    return link.wins && (link.opened ? carries(link.action) : !was_engaged);
}

void Evaluator::on_level(Slot slot, bool cancelled) {
    const std::uint8_t traits = wiring_.traits(slot);
    if ((traits & Wiring::has_chords) != 0) wiring_.choose(slot);
    // An action is refreshed once all of its links here have moved, so it never shows half a
    // change.
    const std::span<Link> links = wiring_.at(slot);
    for (std::size_t i = 0; i < links.size(); ++i) {
        links[i].active = follow_level(links[i]);
        if (i + 1 == links.size() || links[i + 1].action != links[i].action)
            refresh_for_event(links[i].action, cancelled);
    }
    if ((traits & Wiring::is_modifier) != 0) review_chords(cancelled);
}

// A modifier changed: chords that it ends let go, and analog controls may change hands.
void Evaluator::review_chords(bool cancelled) {
    for (const Slot slot : wiring_.chord_slots()) {
        if (slot >= button_slots) wiring_.choose(slot);
        for (Link& link : wiring_.at(slot)) {
            if (slot < button_slots) {
                if (!link.engaged || wiring_.modifiers_held(wiring_.wire(link))) continue;
                // Only a chord that is on has taken the key, and keeps it.
                link.engaged = link.open;
                switch_link(link, false, cancelled);
            } else if (slot < end_axis_slot) {
                link.active = follow_level(link);
            }
        }
        if (slot >= button_slots && slot != wheel_slot && slot != motion_slot)
            for (const Link& link : wiring_.at(slot)) refresh_for_event(link.action, cancelled);
    }
}

// Links have just been opened or closed. `settle` then takes the result to the actions.
void Evaluator::review_links() {
    for (Link& link : wiring_.links) {
        if (link.slot < button_slots) {
            link.active = link.active && link.open && wiring_.modifiers_held(wiring_.wire(link));
        } else if (link.slot < end_axis_slot) {
            link.active = follow_level(link);
        }
    }
    for (Link& link : wiring_.links) {
        if (link.opened && link.wins && link.slot < button_slots &&
            situation_->devices.has(link.slot, DeviceState::reached))
            link.active = carries(link.action) && wiring_.modifiers_held(wiring_.wire(link));
        link.opened = false;
    }
}

const Evaluator::Gain& Evaluator::gain_of(const Link& link) const {
    return gains_[static_cast<std::size_t>(&link - wiring_.at(wheel_slot).data())];
}

void Evaluator::add_amount(const Link& link, Vec2 amount) {
    const Gain& gain = gain_of(link);
    if (gain.hold_back > 0) {
        Vec2& held_back = state_of(link.action).held_back;
        amount += held_back;
        const bool waits =
            std::abs(amount.x) < gain.hold_back && std::abs(amount.y) < gain.hold_back;
        held_back = waits ? amount : Vec2{};
        if (waits) return;
    }
    if (gain.factor != Vec2{} && amount != Vec2{})
        emit(link.action, ChangeType::amount, gain.applied_to(amount));
}

void Evaluator::on_motion(Vec2 counts) {
    std::uint32_t served = ActionId::no_index;  // Two of an action's chords may be held at once.
    for (const Link& link : wiring_.at(motion_slot)) {
        if (!link.wins || link.action == served) continue;
        served = link.action;
        add_amount(link, counts);
    }
}

std::size_t Evaluator::motion_links() const {
    const std::span<const Link> links = wiring_.at(motion_slot);
    return static_cast<std::size_t>(
        std::count_if(links.begin(), links.end(), [](const Link& link) { return link.wins; }));
}

const Event* Evaluator::on_plain_motions(const Event* first, const Event* end, Time until) {
    if (first == end) return first;
    const std::span<const Link> links = wiring_.at(motion_slot);
    const Link& link =
        *std::find_if(links.begin(), links.end(), [](const Link& one) { return one.wins; });
    const Gain gain = gain_of(link);
    if (gain.factor == Vec2{} || state_of(link.action).held_back != Vec2{}) return first;
    const auto is_late = [&](const Event& one) { return one.time > until; };
    if (is_late(end[-1]))
        end = std::find_if(first, end, [&](const Event& one) {
            return is_late(one) || one.type != EventType::motion;
        });

    const std::uint64_t subject = subject_of(link.action, ChangeType::amount);
    const double least = 2 * gain.hold_back;
    Time now = situation_->now;
    Vec2 sum = situation_->devices.now.motion;
    Change* out = timeline.room_for(static_cast<std::size_t>(end - first));
    const Event* event = first;
#pragma GCC unroll 8
    for (; event != end; ++event) {
        if (event->type != EventType::motion || event->taken) break;
        const Vec2 counts = event->value;
        const double size =
            inlined::lane_sum(inlined::magnitude(inlined::Double2{counts.x, counts.y}));
        if (!(size > least && size <= most_plausible) || event->time.ns < now.ns) break;
        now = event->time;
        sum += counts;
        *out++ = change_of(now, subject, gain.applied_to(counts));
    }
    // One that is late may come before one that is not. Nothing has been kept yet.
    if (now > until && event != first)
        return on_plain_motions(first, std::find_if(first, event, is_late), until);
    timeline.set_end(out);
    situation_->now = now;
    situation_->devices.now.motion = sum;
    return event;
}

void Evaluator::on_wheel(Vec2 amount, Vec2 notches, bool trackpad) {
    std::uint32_t action = ActionId::no_index;
    unsigned served = 0;  // The directions that this action has had through its other bindings.
    for (Link& link : wiring_.at(wheel_slot)) {
        if (!link.wins) continue;
        if (link.action != action) served = 0;
        action = link.action;
        const unsigned cover = scroll_cover(wiring_.wire(link), trackpad) & ~served;
        served |= cover;
        if (action_at(action).type == ActionType::delta) {
            add_amount(link, scroll_within(amount, cover));
            continue;
        }
        const Vec2 clicks = scroll_within(notches, cover);
        for (auto left =
                 static_cast<int>(std::min(std::abs(clicks.x) + std::abs(clicks.y), most_clicks));
             left > 0; --left) {
            switch_link(link, true, false);
            switch_link(link, false, false);
        }
    }
}

bool Evaluator::matches(ActionId action, const Event& event, bool press) const {
    const Slot slot = slot_of(control_of(event));
    if (slot == no_slot || event.repeat) return false;
    const std::span<const Link> links = wiring_.at(binding_slot(slot));
    return std::any_of(links.begin(), links.end(), [&](const Link& link) {
        if (link.action != action.index) return false;
        const Wire& wire = wiring_.wire(link);
        if (press && !(link.open && wiring_.modifiers_held(wire))) return false;
        if (slot < button_slots) return event.down == press;
        if (slot == wheel_slot)
            return scroll_within(event.value, scroll_cover(wire, event.trackpad)) != Vec2{};
        if (slot >= end_axis_slot) return false;
        const DeviceState& devices = situation_->devices;
        const auto past = [&](const auto& level) {
            return length(tilt_of(wire.binding.control, level)) >= action_at(link.action).threshold;
        };
        return past([&](Slot axis) { return devices.level(wire.slot + axis); }) == press &&
               past([&](Slot axis) { return devices.earlier_level(wire.slot + axis); }) != press;
    });
}

Verdict Evaluator::verdict(ActionId action, const Event& event) const {
    const Slot slot = slot_of(control_of(event));
    Verdict result = Verdict::not_bound;
    if (slot == no_slot) return result;
    for (const Link& link : wiring_.at(binding_slot(slot))) {
        if (link.action != action.index) continue;
        const Wire& wire = wiring_.wire(link);
        const Action& settings = action_at(link.action);
        const std::uint32_t state = tallies_[link.action].state;
        if (state != 0 && states_[state - 1].is_forced) return Verdict::forced;
        if (link.active || (link.wins && slot >= end_axis_slot)) return Verdict::drives;
        if (settings.look && !situation_->looking())
            result = Verdict::look_off;
        else if (!standings_[link.action].on)
            result = Verdict::context_off;
        else if (situation_->typing.state.on && wire.uses_keys && !settings.while_typing)
            result = Verdict::typing;
        else if (!link.open)
            result = Verdict::kept_by_context;
        else if (!wiring_.modifiers_held(wire))
            result = Verdict::modifier_missing;
        else
            result = link.wins ? Verdict::waiting : Verdict::longer_chord;
    }
    return result;
}

}  // namespace panbar::detail
