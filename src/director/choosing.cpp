// Which camera each output shows, and the blends that follow from a change.

#include "director/studio.hpp"

namespace panbar {
namespace detail {
namespace {

/// The time over which the view's velocity is measured, where there is no step to measure it over.
constexpr Time velocity_probe = microseconds(100);

Rank zone_rank(const Studio& studio, ZoneId id) {
    return {studio.zones.entry(id).settings.priority, studio.zones.state(id).entered};
}

void assign_zones(Studio& studio) {
    for (const ZoneId id : studio.zones.ids()) {
        if (studio.zones.state(id).entered == 0) continue;
        const CameraId camera = studio.zones.entry(id).settings.camera;
        if (!studio.cameras.has(camera)) continue;
        ZoneId& best = studio.cameras.entry(camera).candidate;
        if (!best || zone_rank(studio, id) > zone_rank(studio, best)) best = id;
    }
    for (const CameraId id : studio.cameras.ids())
        studio.cameras.state(id).zone = std::exchange(studio.cameras.entry(id).candidate, {});
}

inline const std::optional<Restyle>& wanted_restyle(const Studio& studio, CameraId id) {
    static constexpr std::optional<Restyle> none;
    const ZoneId zone = studio.cameras.state(id).zone;
    return zone ? studio.zones.entry(zone).restyle : none;
}

bool can_show(const Studio& studio, CameraId camera, OutputId output) {
    return studio.cameras.has(camera) && studio.cameras.state(camera).enabled &&
           studio.cameras.entry(camera).output == output;
}

void rank_cameras(Studio& studio) {
    for (const CameraId id : studio.cameras.ids()) {
        const OutputId output = studio.cameras.entry(id).output;
        if (!studio.cameras.state(id).enabled || !studio.outputs.has(output)) continue;
        OutputEntry& entry = studio.outputs.entry(output);
        const Rank rank = studio.rank_of(id);
        if (entry.candidate && rank <= entry.rank) continue;
        entry.candidate = id;
        entry.rank = rank;
    }
}

const Blend& blend_between(CameraId from, const VirtualCamera& to) {
    for (const BlendFrom& pair : to.blends_from) {
        if (from && pair.camera == from) return pair.blend;
    }
    return to.blend;
}

// Whether the output's blend begins at this very moment, so that nothing of it has been seen.
bool blend_is_unseen(const Studio& studio, const OutputState& output) {
    const Transition& transition = output.transition;
    return transition.exists && transition.start == studio.state.now &&
           (transition.length > Time{} || !output.active);
}

void switch_to(Studio& studio, OutputId id, CameraId next, const BlendRequest& request) {
    OutputState& output = studio.outputs.state(id);
    const bool unseen = blend_is_unseen(studio, output);
    // Until time has passed, and after a time with no camera, there is no view to come from.
    const bool has_view = (studio.state.started || request.asked) && (output.active || unseen);
    Transition transition = has_view && !unseen ? studio.departure(id) : output.transition;
    transition.exists = has_view;
    transition.length = {};
    transition.domain = TimeDomain::real;
    output.active = next;
    if (next && has_view) {
        const VirtualCamera& camera = studio.cameras.entry(next).settings;
        const Blend& blend = blend_between(transition.previous, camera);
        const CameraState& state = studio.cameras.state(next);
        const bool taken_back = unseen && !transition.interrupted && next == transition.previous &&
                                transition.from.pose == state.shot.pose &&
                                transition.from.lens == state.shot.lens &&
                                wanted_restyle(studio, next) == state.restyle;
        transition.take_shape(blend);
        if (!request.cut && !taken_back)
            transition.length = request.length > Time{} ? request.length : blend.time;
        if (transition.length > Time{}) transition.domain = camera.time_domain;
    }
    studio.begin_blend(id, transition);
}

void choose_for(Studio& studio, OutputId id) {
    OutputEntry& entry = studio.outputs.entry(id);
    OutputState& output = studio.outputs.state(id);
    if (!can_show(studio, output.forced, id)) output.forced = {};
    const CameraId best = std::exchange(entry.candidate, {});
    const CameraId next = output.forced ? output.forced : best;
    const BlendRequest request = std::exchange(entry.request, {});
    if (next != output.active) {
        switch_to(studio, id, next, request);
        return;
    }
    if (!next) return;

    const CameraState& camera = studio.cameras.state(next);
    const bool blending = output.transition.progress(studio.state.now) < 1;
    const bool unseen = blend_is_unseen(studio, output);
    if (camera.snapped && !unseen) {
        // The view goes with a camera that has jumped, rather than sweeping after it.
        output.transition.exists = false;
    } else if (blending && (request.cut || (unseen && request.length > Time{}))) {
        switch_to(studio, id, next, request);
    } else if (wanted_restyle(studio, next) != camera.restyle) {
        const std::uint64_t serial = output.transition.serial;
        switch_to(studio, id, next, request);
        if (blending) output.transition.serial = serial;
    }
}

}  // namespace

Rank Studio::rank_of(CameraId id) const {
    const CameraState& camera = cameras.state(id);
    if (!camera.zone) return {camera.priority};
    const Rank lifted = zone_rank(*this, camera.zone);
    return {std::max(camera.priority, lifted.priority), lifted.entered};
}

void Studio::choose() {
    assign_zones(*this);
    rank_cameras(*this);
    for (const OutputId id : outputs.ids()) {
        choose_for(*this, id);
        OutputState& output = outputs.state(id);
        const VirtualCamera* camera = cameras.settings(output.active);
        output.trauma.tune(camera ? camera->shake : Shake{},
                           camera ? camera->time_domain : TimeDomain::real, state.now);
    }
    // Only now that the blends hold the pictures as they were.
    for (const CameraId id : cameras.ids()) {
        CameraState& camera = cameras.state(id);
        if (const auto& restyle = wanted_restyle(*this, id); restyle != camera.restyle) {
            camera.restyle = restyle;
            if (camera.enabled) refresh_camera(id, camera.snapped);
        }
        camera.snapped = false;
    }
}

Transition Studio::departure(OutputId id) {
    const OutputState& output = outputs.state(id);
    const Instant now = state.now;
    Transition transition{.start = now, .exists = true, .previous = output.active};
    transition.interrupted = output.transition.progress(now) < 1;
    transition.from = logical_shot(id, now);
    transition.from_sway = held_sway(id, now, transition.from.lens.is_perspective());
    transition.has_sway = transition.from_sway != Sway{};

    const Time into_step = std::min(now.game, state.step.end.game) - state.step.begin.game;
    transition.reach = std::max(into_step, velocity_probe);
    const Shot earlier = logical_shot(id, {now.real, now.game - transition.reach});
    const Shot later = logical_shot(id, {now.real + velocity_probe, now.game});
    transition.by_game = drift_between(earlier, transition.from, to_seconds(transition.reach));
    transition.by_real = drift_between(transition.from, later, to_seconds(velocity_probe));

    // The eye of a dolly zoom stands far off, and moves fast.
    const Lens& left = output.transition.from.lens;
    const Lens& reached = cameras.state(output.active).shot.lens;
    transition.route.dolly =
        transition.interrupted &&
        (output.transition.route.dolly || left.is_perspective() != reached.is_perspective());
    return transition;
}

void Studio::begin_blend(OutputId id, const Transition& transition) {
    // A blend that ends just as the next begins has finished.
    judge_blend_tickets();
    OutputState& output = outputs.state(id);
    output.transition = transition;
    output.transition.serial = ++serials;
    if (!output.active || transition.length == Time{}) return;
    Route& route = output.transition.route;
    route = plan_route(transition.from, cameras.state(output.active).shot, conventions);
    route.swing = transition.route.swing;
    route.dolly = transition.route.dolly;
    if (route.dolly) output.transition.carry_velocity = false;
}

void Studio::stop_blend(OutputId id) {
    if (!outputs.has(id)) return;
    OutputState& output = outputs.state(id);
    if (output.transition.progress(state.now) == 1) return;
    switch_to(*this, id, output.active, {.asked = true, .cut = true});
    finish([&] { return DirectorCall{.kind = CallKind::stop_blend, .output = id}; });
}

void Studio::judge_blend_tickets() {
    for (const auto& ticket : tickets.open()) {
        if (!ticket->output || ticket->outcome != Outcome::running) continue;
        const OutputId id = ticket->output;
        const bool forgotten = ticket.use_count() == 1 && ticket->callbacks.empty();
        if (forgotten || !outputs.has(id) ||
            outputs.state(id).transition.serial != ticket->serial) {
            ticket->outcome = Outcome::unfinished;
        } else if (outputs.state(id).transition.progress(state.now) == 1) {
            ticket->outcome = Outcome::finished;
        }
    }
}

void Studio::deliver() {
    judge_blend_tickets();
    tickets.deliver();
}

Completion Studio::direct(OutputId id, CameraId forced, BlendRequest request) {
    settle();
    OutputState& output = outputs.state(id);
    output.forced = forced;
    request.length = bounded(request.length);
    outputs.entry(id).request = request;
    choose();
    return tickets.issue({.studio = this, .serial = output.transition.serial, .output = id});
}

}  // namespace detail

Completion Director::blend_to(CameraId camera, Time time) {
    detail::Studio& studio = changing();
    if (!enabled(camera) || !output_of(camera)) return {};
    Completion blend = studio.direct(output_of(camera), camera, {.asked = true, .length = time});
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::blend_to, .camera = camera, .length = time}; });
    return blend;
}

void Director::cut(CameraId camera) {
    detail::Studio& studio = changing();
    if (!enabled(camera) || !output_of(camera)) return;
    studio.direct(output_of(camera), camera, {.asked = true, .cut = true});
    studio.finish([&] { return DirectorCall{.kind = CallKind::cut, .camera = camera}; });
}

Completion Director::release(Time time, OutputId output) {
    detail::Studio& studio = changing();
    if (!studio.outputs.has(output)) return {};
    Completion blend = studio.direct(output, {}, {.asked = true, .length = time});
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::release, .output = output, .length = time}; });
    return blend;
}

void Director::stop_blend(OutputId output) { changing().stop_blend(output); }

CameraId Director::active(OutputId output) const {
    return studio_->outputs.has(output) ? studio_->outputs.state(output).active : CameraId{};
}

}  // namespace panbar
