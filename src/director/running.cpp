// Runs a camera's stages, and answers what they ask.

#include "camera/soundness.hpp"
#include "director/studio.hpp"

namespace panbar {

const Conventions& StageContext::conventions() const { return studio_->conventions; }
const Accessibility& StageContext::accessibility() const { return studio_->accessibility; }

std::optional<TargetMotion> StageContext::target(TargetId id) const {
    if (!studio_->targets.has(id)) return std::nullopt;
    const detail::TargetState& state = studio_->targets.state(id);
    if (!state.placed) return std::nullopt;
    if (between_steps_) {
        const Pose shown = lerp(state.before, state.pose, *between_steps_);
        return TargetMotion{shown, shown, state.velocity, false};
    }
    return TargetMotion{seconds_ > 0 ? state.before : state.pose, state.pose, state.velocity,
                        state.teleported};
}

std::optional<double> StageContext::cast(SphereCast sphere) const {
    sphere.camera = camera_;
    return studio_->cast(sphere);
}

Axes StageContext::screen_axes(const Shot& shot) const {
    return detail::screen_axes(shot, studio_->conventions);
}

Vec2 StageContext::view_size(const Lens& lens, double depth) const {
    return detail::view_size(lens, viewport_, depth);
}

void StageStep::snap(TargetId jumped) {
    snapped_ = true;
    if (seconds_ > 0 && studio_->targets.has(jumped)) studio_->targets.state(jumped).jumped = true;
}

namespace detail {
namespace {

// The shot that the first stage is given.
Shot plain_shot(const Studio& studio, const CameraEntry& entry, CameraState& state) {
    const VirtualCamera& settings = entry.settings;
    Shot shot{entry.pose, settings.lens};
    if (!shot.lens.is_perspective() && shot.lens.zoom == 0) {
        const OutputId id = studio.outputs.has(entry.output) ? entry.output : main_output;
        const Lens& inherited = studio.outputs.entry(id).settings.lens;
        if (inherited.is_perspective()) shot.lens = inherited;
        shot.lens.zoom = inherited.zoom;
    }
    if (state.restyle.zoom > 0) shot.lens.zoom = state.restyle.zoom;
    if (state.restyle.fov > 0) shot.lens.fov = state.restyle.fov;

    if (shot.lens.is_2d()) shot.pose.rotation = Quat{};
    if (shot.lens.is_2d() && settings.angles.roll != 0)
        shot.pose.rotation = pose_2d({}, settings.angles.roll).rotation;
    if (!settings.ride) return shot;
    if (studio.targets.has(settings.ride)) state.mount = studio.targets.state(settings.ride).pose;
    shot.pose = state.mount * shot.pose;
    if (shot.lens.is_2d()) shot.pose.position.z = settings.position.z;
    return shot;
}

void make_sound(Shot& shot, const Shot& fallback) {
    if (!is_sound(shot.pose)) shot.pose = repaired(shot.pose, fallback.pose);
    if (!(shot.lens == fallback.lens)) shot.lens = repaired(shot.lens);
    if (shot.subject && !(inlined::dot(*shot.subject, *shot.subject) < HUGE_VAL))
        shot.subject.reset();
}

// A change between steps moves both ends of what frames interpolate, so the motion goes on.
Shot moved_along(const Shot& before, const Shot& old_after, const Shot& after) {
    Shot shot = before;
    shot.pose.position += after.pose.position - old_after.pose.position;
    if (after.pose.rotation != old_after.pose.rotation)
        shot.pose.rotation = normalized(after.pose.rotation * inverse(old_after.pose.rotation) *
                                        before.pose.rotation);
    if (after.lens != old_after.lens) shot.lens = after.lens;
    if (after.subject != old_after.subject) shot.subject = after.subject;
    return before.pose == old_after.pose ? Shot{after.pose, shot.lens, shot.subject} : shot;
}

bool rides_a_teleport(const Studio& studio, TargetId ride) {
    return studio.targets.has(ride) && studio.targets.state(ride).teleported;
}

}  // namespace

Vec2 Studio::pixels_of(CameraId id) const {
    const OutputId output = cameras.entry(id).output;
    return outputs.state(outputs.has(output) ? output : main_output).pixels;
}

void Studio::prepare(StageContext& context, CameraId id) {
    context.studio_ = this;
    context.camera_ = id;
    context.viewport_ = pixels_of(id);
    context.look_ = cameras.state(id).look;
}

void Studio::keep_in_bounds(CameraId id, Shot& shot) const {
    const Rect& of_zone = cameras.state(id).restyle.bounds;
    const std::optional<Rect>& own = cameras.entry(id).settings.bounds;
    if (has_area(of_zone)) {
        keep_within(of_zone, shot, pixels_of(id), conventions);
    } else if (own && has_area(*own)) {
        keep_within(*own, shot, pixels_of(id), conventions);
    }
}

void Studio::run_camera(CameraId id, double seconds, bool snap) {
    CameraEntry& entry = cameras.entry(id);
    CameraState& camera = cameras.state(id);
    StageStep step;
    prepare(step, id);
    step.seconds_ = seconds;
    step.previous_ = &camera.shot;
    step.pushed_ = camera.pushed;
    step.snapped_ = snap || camera.fresh || rides_a_teleport(*this, entry.settings.ride);
    if (seconds > 0) entry.chain.remember();

    Shot shot = plain_shot(*this, entry, camera);
    Vec3 unconfined = shot.pose.position;
    locked = true;
    for (Chain::Link& link : entry.chain.links()) {
        const bool snapped_before = step.snapped_;
        step.snapped_ = snapped_before || link.is_new;
        link.stage->step_with(step, shot, entry.chain.after(link));
        if (std::exchange(link.is_new, false)) step.snapped_ = snapped_before;
        make_sound(shot, camera.shot);
        if (link.phase != Phase::confine) unconfined = shot.pose.position;
    }
    locked = false;
    if (entry.chain.links().empty()) make_sound(shot, camera.shot);
    keep_in_bounds(id, shot);
    camera.pushed = shot.pose.position - unconfined;

    if (step.snapped_) {
        entry.chain.remember();
        camera.before = shot;
        camera.snapped = !camera.fresh;
    } else {
        camera.before = seconds > 0 ? camera.shot : moved_along(camera.before, camera.shot, shot);
    }
    camera.shot = shot;
}

void Studio::run_cameras(double seconds) {
    for (const CameraId id : cameras.ids()) {
        if (cameras.state(id).enabled) run_camera(id, seconds);
    }
    for (TargetState& target : targets.states()) {
        if (target.jumped) target.before = target.pose;
        target.jumped = false;
        target.teleported = false;
    }
}

Shot Studio::camera_shot(CameraId id, double fraction) const {
    const CameraState& camera = cameras.state(id);
    if (fraction == 1) return camera.shot;
    // Two shots within the bounds may have one between them that is not, if they differ in roll.
    Shot shot = interpolate(camera.before, camera.shot, fraction);
    keep_in_bounds(id, shot);
    return shot;
}

void Studio::retouch(CameraId id, Shot& shot, double fraction, Phase first) {
    const Chain& chain = cameras.entry(id).chain;
    const Angles& remainder = cameras.state(id).look_remainder;
    StageFrame frame;
    prepare(frame, id);
    frame.between_steps_ = fraction;
    frame.look_ = {frame.look_.yaw + remainder.yaw, frame.look_.pitch + remainder.pitch,
                   frame.look_.roll + remainder.roll};
    const Shot untouched = shot;
    locked = true;
    for (const Chain::Link& link : chain.links()) {
        if (link.phase < first) continue;
        link.stage->frame_with(frame, shot, chain.before(link), chain.after(link));
        make_sound(shot, untouched);
    }
    locked = false;
    keep_in_bounds(id, shot);
}

}  // namespace detail
}  // namespace panbar
