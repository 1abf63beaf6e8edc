// Runs a camera's stages, and answers what they ask.

#include "camera/soundness.hpp"
#include "director/studio.hpp"

namespace panbar {

TargetMotion detail::TargetState::at(double fraction) const {
    const Pose shown = jumped ? motion.pose : lerp(motion.before, motion.pose, fraction);
    return {shown, shown, motion.velocity, motion.teleported};
}

std::optional<TargetMotion> StageContext::target(TargetId id) const {
    if (!studio_->targets.has(id)) return std::nullopt;
    const detail::TargetState& state = studio_->targets.state(id);
    if (!state.placed) return std::nullopt;
    if (seconds_ > 0) return state.motion;
    return state.at(between_steps_.value_or(1));
}

std::optional<double> StageContext::cast(SphereCast sphere) const {
    sphere.camera = camera_;
    if (!sphere.target) sphere.target = studio_->target_of(camera_);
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

Shot plain_shot(const CameraEntry& entry, const Restyle& restyle, const Lens& inherited) {
    Shot shot{entry.pose, entry.settings.lens};
    if (!shot.lens.is_perspective() && shot.lens.zoom == 0) {
        if (inherited.is_perspective()) shot.lens = inherited;
        shot.lens.zoom = inherited.zoom;
    }
    if (restyle.zoom > 0) shot.lens.zoom = restyle.zoom;
    if (restyle.fov > 0) shot.lens.fov = restyle.fov;
    if (shot.lens.is_2d()) shot.pose.rotation = pose_2d({}, entry.settings.angles.roll).rotation;
    return {repaired(shot.pose), repaired(shot.lens)};
}

// Whether the target has teleported.
bool ride_along(const Studio& studio, TargetId ride, CameraState& camera, Shot& shot) {
    const TargetMotion* target =
        studio.targets.has(ride) ? &studio.targets.state(ride).motion : nullptr;
    if (target) camera.mount = target->pose;
    const double own_z = shot.pose.position.z;
    shot.pose = repaired(camera.mount * shot.pose);
    if (shot.lens.is_2d()) shot.pose.position.z = own_z;
    return target != nullptr && target->teleported;
}

// A lens's planes and a subject are left as they are: views and blends repair what comes of them.
inline void make_sound(Shot& shot, const Shot& fallback) {
    if (!is_sound(shot.pose)) shot.pose = repaired(shot.pose, fallback.pose);
    if (shot.lens.zoom != fallback.lens.zoom || shot.lens.fov != fallback.lens.fov)
        shot.lens = repaired(shot.lens);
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
    if (before.pose == old_after.pose) shot.pose = after.pose;
    return shot;
}

}  // namespace

void Studio::prepare(StageContext& context, CameraId id) {
    const CameraState& camera = cameras.state(id);
    context.studio_ = this;
    context.conventions_ = &conventions;
    context.accessibility_ = &accessibility;
    context.camera_ = id;
    context.viewport_ = camera.pixels;
    context.look_ = camera.look;
}

void Studio::keep_in_bounds(const CameraState& camera, Shot& shot) const {
    if (camera.bounds.width > 0) keep_within(camera.bounds, shot, camera.pixels, conventions);
}

bool Studio::run_stages(StageStep& step, CameraId id) {
    CameraEntry& entry = cameras.entry(id);
    CameraState& camera = cameras.state(id);
    prepare(step, id);
    step.pushed_ = camera.pushed;
    step.restless_ = false;

    Shot& shot = camera.shot;
    shot = camera.plain;
    if (entry.settings.ride && ride_along(*this, entry.settings.ride, camera, shot))
        step.snapped_ = true;
    Vec3 unconfined = shot.pose.position;
    for (Chain::Link& link : entry.chain.links()) {
        // A new stage snaps alone.
        const bool spared = link.is_new && !std::exchange(step.snapped_, true);
        link.is_new = false;
        link.stage->step_with(step, shot, entry.chain.after(link));
        if (spared) step.snapped_ = false;
        make_sound(shot, *step.previous_);
        if (link.phase != Phase::confine) unconfined = shot.pose.position;
    }
    keep_in_bounds(camera, shot);
    camera.pushed = shot.pose.position - unconfined;
    camera.restless = step.restless_;
    if (!step.snapped_) return false;

    entry.chain.remember();
    camera.before = shot;
    camera.snapped = !camera.fresh;
    return true;
}

void Studio::refresh_camera(CameraId id, bool snap) {
    const CameraEntry& entry = cameras.entry(id);
    CameraState& camera = cameras.state(id);
    const OutputId output = outputs.has(entry.output) ? entry.output : main_output;
    camera.plain = plain_shot(entry, camera.restyle, outputs.entry(output).settings.lens);
    camera.pixels = outputs.state(output).pixels;
    camera.bounds = has_area(camera.restyle.bounds) ? camera.restyle.bounds
                                                    : entry.settings.bounds.value_or(Rect{});
    if (!has_area(camera.bounds)) camera.bounds = {};

    const Shot old = camera.shot;
    StageStep step;
    step.previous_ = &old;
    step.snapped_ = snap || camera.fresh;
    locked = true;
    if (!run_stages(step, id)) camera.before = moved_along(camera.before, old, camera.shot);
    locked = false;
}

void Studio::refresh_cameras() {
    for (const CameraId id : cameras.ids()) {
        if (cameras.state(id).enabled) refresh_camera(id);
    }
    for (TargetState& target : targets.states()) target.motion.teleported = false;
}

void Studio::advance_cameras(double seconds) {
    StageStep step;
    step.seconds_ = seconds;
    locked = true;
    for (const CameraId id : cameras.ids()) {
        CameraState& camera = cameras.state(id);
        if (!camera.enabled) continue;
        cameras.entry(id).chain.remember();
        camera.before = camera.shot;
        step.previous_ = &camera.before;
        step.snapped_ = false;
        run_stages(step, id);
    }
    locked = false;
}

Shot Studio::camera_shot(CameraId id, double fraction) const {
    const CameraState& camera = cameras.state(id);
    if (fraction == 1) return camera.shot;
    // Two shots within the bounds may have one between them that is not, if they differ in roll.
    Shot shot = interpolate(camera.before, camera.shot, fraction);
    keep_in_bounds(cameras.state(id), shot);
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
    keep_in_bounds(cameras.state(id), shot);
}

}  // namespace detail
}  // namespace panbar
