#include "input/core.hpp"

#include <panbar/base/fields.hpp>

#include <algorithm>

namespace panbar::detail {
namespace {

InputSettings checked(InputSettings settings) {
    Problems problems;
    RangeChecker ranges{"input", problems};
    describe(ranges, settings);
    check(settings, problems);
    if (!problems.empty()) fail(to_string(problems.front()));
    return settings;
}

}  // namespace

InputCore::InputCore(const ActionMap& map, const InputSettings& settings)
    : situation{map, checked(settings)}, queue_{settings}, reader_times_(1) {
    Problems problems;
    map.check(problems);
    if (!problems.empty()) fail(to_string(problems.front()));
    for (int player = 0; player < settings.players; ++player) {
        Seat& added = *seats_.emplace_back(std::make_unique<Seat>(
            situation, player == 0 && !settings.join.open ? all_devices : DeviceSet{}));
        situation.players.push_back(&added.evaluator);
        added.readers.push_back(
            std::make_unique<Reader>(added.evaluator.timeline, false, settings.y_up));
        added.readers.back()->fit(map);
    }
    situation.find_owners();
}

InputCore::Seat& InputCore::seat(int player) const {
    require(player >= 0 && player < players(),
            "there is no such player; see InputSettings::players");
    return *seats_[static_cast<std::size_t>(player)];
}

const Clock& InputCore::clock() {
    progress_.clock.advance_to(situation.now);
    return progress_.clock;
}

void InputCore::close_frame() {
    if (progress_.frame_closed) return;
    if (!queue_.empty() || situation.now < progress_.frame_end) evaluate(progress_.frame_end);
    for (const auto& one : seats_) {
        one->readers.front()->absorb(progress_.frame_end);
        if (!evaluating_) one->readers.front()->close(progress_.frame_end);
    }
    progress_.frame_closed = !evaluating_;
}

Actions InputCore::frame(int player) {
    close_frame();
    return Actions{seat(player).readers.front()->readings()};
}

// Drops the changes that every reader has passed. One that has fallen far behind is made to take in
// the rest, which keeps its edges for its next step and bounds the timeline.
void InputCore::trim(Seat& seat) const {
    Timeline& timeline = seat.evaluator.timeline;
    if (timeline.empty()) return;
    std::size_t passed = timeline.size();
    for (const auto& one : seat.readers) {
        if (!one) continue;
        if (timeline.size() - one->cursor() >
            static_cast<std::size_t>(situation.settings.queue_limit))
            one->absorb(never);
        passed = std::min(passed, one->cursor());
    }
    timeline.drop_front(passed);
    for (const auto& one : seat.readers)
        if (one) one->shift(passed);
}

void InputCore::begin_frame() {
    require(!evaluating_, "Input cannot be updated from inside a handler or an observer");
    if (!progress_.in_next_frame) {
        close_frame();
        situation.devices.begin_frame(situation.now);
        party.notices.clear();
        for (const auto& one : seats_) trim(*one);
        progress_.in_next_frame = true;
    }
    if (!queue_.empty() || situation.now < progress_.horizon) evaluate(progress_.horizon);
}

void InputCore::update(Time now) {
    begin_frame();
    now = std::clamp(now, progress_.horizon, never - Time{1});
    const Time gap = now - progress_.horizon;
    if (gap > situation.settings.max_catch_up && !replaying) {
        // A first update that late only says where the platform's clock stands.
        const Time lost = progress_.started ? gap - situation.settings.max_catch_up : gap;
        apply({.type = InputCallType::hit_stop, .length = lost});
    }
    progress_.unknown_time = progress_.horizon + Time{1};
    progress_.frame_begin = progress_.frame_end;
    progress_.frame_end = progress_.horizon = now;
    progress_.started = true;
    progress_.in_next_frame = false;
    progress_.frame_closed = false;
    queue_.admit_all();
    tell_observers([&](InputObserver& observer) { observer.on_update(now); });
    if (situation.drives_pads) [[unlikely]] {
        rumbler.age();
        sync_pads();
    }
    if (step_readers_ == 0) evaluate(now);
}

void InputCore::evaluate_to(Time time) {
    time = std::min(time, never - Time{1});
    if (time > progress_.horizon || (time == progress_.horizon && queue_.waits_before(time))) {
        begin_frame();
        progress_.unknown_time = progress_.horizon + Time{1};
        progress_.horizon = time;
        queue_.admit(time);
    }
    evaluate(time);
}

void InputCore::evaluate(Time limit) {
    if (evaluating_) return;
    do {
        evaluate_while_clock_stands(limit);
    } while (limit_ != limit);
}

void InputCore::run_due(Time limit) {
    while (situation.due <= std::min(limit, limit_)) {
        situation.now = std::max(situation.now, situation.due);
        for (const auto& one : seats_) one->evaluator.expire(limit);
        if (progress_.sensing) expire_sensed();
        start_typing_if_wanted();
        tell_observers([&](InputObserver& observer) {
            if (observer.due() <= situation.now) observer.on_due(situation.now);
        });
        situation.due = sensed_due();
        for (const auto& one : seats_)
            situation.due = std::min(situation.due, one->evaluator.due());
        reschedule();
    }
}

void InputCore::reschedule() {
    for (const InputObserver* observer : observers_)
        if (observer) situation.due = std::min(situation.due, observer->due());
}

void InputCore::as_consequence(const std::function<void()>& work) {
    const Scoped evaluating{evaluating_, true};
    const Scoped telling{telling_, telling_ + 1};
    work();
    reschedule();
}

Time InputCore::next_due() const {
    Time due = situation.drives_pads ? std::min(sensed_due(), motors_due()) : sensed_due();
    for (const auto& one : seats_)
        due = std::min(due, one->evaluator.has_rate() ? progress_.frame_end : one->evaluator.due());
    for (const InputObserver* observer : observers_)
        if (observer) due = std::min(due, observer->due());
    return std::max(due, progress_.frame_end);
}

void InputCore::add_observer(InputObserver& observer) {
    if (std::find(observers_.begin(), observers_.end(), &observer) == observers_.end())
        observers_.push_back(&observer);
    reschedule();
}

void InputCore::remove_observer(InputObserver& observer) {
    std::replace(observers_.begin(), observers_.end(), &observer,
                 static_cast<InputObserver*>(nullptr));
    if (telling_ == 0) std::erase(observers_, nullptr);
}

std::size_t InputCore::add_reader(bool pauses) {
    const auto& taken = seats_.front()->readers;
    const auto index =
        static_cast<std::size_t>(std::find(taken.begin(), taken.end(), nullptr) - taken.begin());
    reader_times_.resize(std::max(reader_times_.size(), index + 1));
    reader_times_[index] = clock().now();
    for (const auto& one : seats_) {
        one->readers.resize(reader_times_.size());
        one->readers[index] =
            std::make_unique<Reader>(one->evaluator.timeline, pauses, situation.settings.y_up);
        one->readers[index]->fit(situation.map);
        one->readers[index]->join(*one->readers.front(), situation.now, progress_.clock.paused());
    }
    ++step_readers_;
    ++layout_;
    return index;
}

void InputCore::remove_reader(std::size_t index) {
    for (const auto& one : seats_) one->readers[index].reset();
    --step_readers_;
    ++layout_;
}

StepTime InputCore::finish_step(std::size_t index, Instant end) {
    const StepTime step{reader_times_[index], end};
    reader_times_[index] = end;
    for (const auto& one : seats_) {
        one->readers[index]->absorb(end.real);
        one->readers[index]->close(end.real);
    }
    tell_observers([&](InputObserver& observer) { observer.on_step(step); });
    return step;
}

void InputCore::transfer(auto& self, auto& io) {
    io.value(self.progress_, self.situation.now, self.situation.due, self.situation.typing.state,
             self.situation.look_active);
    DeviceState::transfer(self.situation.devices, io);

    io.array(self.reader_times_);
    Party::transfer(self.party, io);
    if (self.progress_.sensing) {
        Gyros::transfer(self.gyros, io);
        Flicks::transfer(self.flicks, io);
        Fingers::transfer(self.fingers, io);
        Rumbler::transfer(self.rumbler, io);
    }
    self.queue_.transfer(io);
    for (const auto& one : self.seats_)
        for (const auto& reader : one->readers)
            if (reader) Reader::transfer(*reader, io);
}

void InputCore::save(Snapshot& snapshot) const {
    require(!evaluating_, "Input cannot be saved from inside a handler or an observer");
    SnapshotWriter io{snapshot, this, layout_};
    transfer(*this, io);
    for (const auto& one : seats_) one->evaluator.save(io);
    io.make_room(sizeof(DeviceState::Plain));
}

bool InputCore::restore(const Snapshot& snapshot) {
    require(!evaluating_, "Input cannot be restored from inside a handler or an observer");
    SnapshotReader io{snapshot};
    if (!io.fits(this, layout_)) return false;
    situation.devices.clear_optional();
    gyros.clear();
    flicks.clear();
    fingers.clear();
    rumbler.clear();
    transfer(*this, io);
    for (const auto& one : seats_) one->evaluator.restore(io);
    reschedule();
    // The cursor's mode changes with no doing of the run's, so this must leave no trace in it.
    const Scoped quiet{replaying, true};
    sync_backend();
    return true;
}

void InputCore::hash(Hasher& hasher) {
    hasher.add(situation.now);
    hasher.add(clock().now().game);
    hasher.add(progress_.clock.scale());
    for (const bool flag :
         {progress_.clock.paused(), situation.look_active, situation.typing.state.on})
        hasher.add(flag);
    hash_senses(hasher);
    for (const auto& one : seats_)
        one->evaluator.hash(hasher,
                            progress_.in_next_frame ? progress_.frame_end : progress_.frame_begin);
}

}  // namespace panbar::detail
