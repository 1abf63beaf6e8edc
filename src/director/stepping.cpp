// How time passes: in steps, and in frames while there are none.

#include "director/studio.hpp"

namespace panbar {
namespace detail {
namespace {

void move_targets(std::vector<TargetState>& targets, double seconds) {
    for (TargetState& target : targets) {
        TargetMotion& motion = target.motion;
        motion.before = motion.pose;
        motion.pose = target.next;
        motion.velocity = (motion.pose.position - motion.before.position) / seconds;
        target.jumped = false;
    }
}

// With no time to move in, a target is simply somewhere else.
void displace_targets(std::vector<TargetState>& targets) {
    for (TargetState& target : targets) {
        if (target.next == target.motion.pose) continue;
        target.motion.pose = target.next;
        target.jumped = true;
    }
}

void end_waits(Studio& studio) {
    for (const auto& ticket : studio.tickets.open()) {
        if (!ticket->output && ticket->outcome == Outcome::running &&
            time_in(ticket->domain, studio.state.now) >= ticket->due)
            ticket->outcome = Outcome::finished;
    }
}

// What was begun after the last frame of a pause may be the doing of the first step after it, and
// the time of that frame must not show. The step is the first that is known of the pause's end.
void put_off_to(Studio& studio, Time real) {
    const Instant frame = studio.state.now;
    const Instant later{std::max(real, frame.real), frame.game};
    for (OutputState& output : studio.outputs.states()) {
        if (output.transition.start == frame) output.transition.start = later;
        output.trauma.put_off(frame, later);
    }
    for (Blow& blow : studio.blows) {
        if (blow.start == frame) blow.start = later;
    }
    for (const auto& ticket : studio.tickets.open()) {
        if (ticket->begun == frame && ticket->domain == TimeDomain::real)
            ticket->due = bounded(ticket->due + (later.real - frame.real));
    }
}

}  // namespace

void Studio::shift_times(Instant by) {
    for (Instant* instant :
         {&state.now, &state.step.begin, &state.step.end, &state.stepped_to, &state.shown})
        *instant = shifted(*instant, by);
    for (OutputState& output : outputs.states()) {
        output.transition.start = shifted(output.transition.start, by);
        output.trauma.shift(by);
    }
    for (Blow& blow : blows) blow.start = shifted(blow.start, by);
    for (const auto& ticket : tickets.open()) {
        ticket->begun = shifted(ticket->begun, by);
        ticket->due = bounded(ticket->due + time_in(ticket->domain, by));
    }
}

void Studio::settle() {
    if (!state.unsettled) return;
    state.unsettled = false;
    refresh_cameras();
    judge_zones();
    choose();
}

void Studio::step(StepTime time) {
    time.begin = bounded(time.begin);
    time.end = later_of(time.begin, bounded(time.end));
    // What was begun before the first step, or on a clock that has been put back, goes on.
    const Instant last = state.stepped_to;
    const Instant jump{
        !state.timed || time.end.real < last.real ? time.begin.real - last.real : Time{},
        !state.timed || time.end.game < last.game ? time.begin.game - last.game : Time{}};
    if (jump != Instant{}) shift_times(jump);
    state.timed = true;
    if (!pooled) pool_cells();
    settle();
    if (std::exchange(state.now_is_a_frame, false)) put_off_to(*this, time.end.real);
    for (CameraState& camera : cameras.states()) {
        camera.fresh = false;
        camera.snapped = false;
        camera.look_remainder = {};
    }
    state.now = state.stepped_to = time.end;
    const double seconds = time.seconds();
    if (seconds > 0) {
        state.step = time;
        move_targets(targets.states(), seconds);
        advance_cameras(seconds);
    } else {
        displace_targets(targets.states());
        refresh_cameras();
    }
    state.started = true;
    const auto snapped = [this](OutputId id) {
        const CameraId active = outputs.state(id).active;
        return active && cameras.state(active).snapped;
    };
    if (follow_zones() || std::any_of(outputs.ids().begin(), outputs.ids().end(), snapped))
        choose();
    end_waits(*this);
}

// While steps keep up, and through a hit-stop, a frame leaves `now` alone: otherwise the frame rate
// would decide when calls take effect.
void Studio::pass_to_frame(Instant shown, bool hit_stop) {
    const bool stood_still = !hit_stop && state.framed && shown.game == state.shown.game &&
                             shown.real > state.shown.real;
    // A pause lasts until the next step, so that nothing is put off once a frame has shown it.
    const bool paused = stood_still || state.now_is_a_frame;
    const bool passes = paused || shown.game > state.stepped_to.game;
    if (passes && !state.timed && !state.framed) shift_times(shown);
    settle();
    state.frozen = stood_still;
    state.shown = shown;
    state.framed = true;
    if (!passes) return;
    if (stood_still && shown.real > state.now.real) state.now_is_a_frame = true;
    state.now = later_of(state.now, shown);
    state.timed = state.started = true;
    end_waits(*this);
}

}  // namespace detail

void Director::step(const StepTime& time) {
    changing().step(time);
    studio_->finish([&] { return DirectorCall{.kind = CallKind::step, .time = time}; });
}

void Director::update(Instant shown, bool hit_stop) {
    detail::Studio& studio = changing();
    studio.pass_to_frame(detail::bounded(shown), hit_stop);
    const Instant at = studio.state.timed ? studio.state.shown : studio.state.now;
    for (const OutputId id : studio.outputs.ids()) studio.draw(id, at);
    studio.finish(
        [&] {
            return DirectorCall{.kind = CallKind::update, .time = {shown, shown}, .on = hit_stop};
        },
        /*changes_picture=*/false);
}

Instant Director::now() const { return studio_->state.now; }

void Director::set_time(Instant now) {
    detail::Studio& studio = changing();
    studio.settle();
    studio.state.now = detail::later_of(detail::bounded(now), studio.state.step.begin);
    studio.state.timed = true;
    studio.state.now_is_a_frame = false;
    studio.finish([&] { return DirectorCall{.kind = CallKind::set_time, .time = {now, now}}; });
}

Completion Director::wait(Time time, TimeDomain domain) {
    detail::Studio& studio = changing();
    const Time due = detail::time_in(domain, studio.state.now) + detail::bounded(time);
    return studio.tickets.issue({.studio = &studio,
                                 .serial = ++studio.serials,
                                 .begun = now(),
                                 .due = due,
                                 .domain = domain});
}

}  // namespace panbar
