// Runs a camera's stages, and answers what they ask.

#include "camera/soundness.hpp"
#include "director/studio.hpp"

namespace panbar {

namespace {

[[gnu::noinline]] const TargetMotion* standing(detail::TargetEntry& entry,
                                               const detail::TargetState& state,
                                               const std::optional<double>& fraction) {
    entry.sighted = state.at(fraction.value_or(1));
    return &entry.sighted;
}

}  // namespace

TargetMotion detail::TargetState::at(double fraction) const {
    const Pose shown = jumped ? motion.pose : lerp(motion.before, motion.pose, fraction);
    return {shown, shown, motion.velocity, motion.teleported};
}

const TargetMotion* StageContext::target(TargetId id) const {
    if (!studio_->targets.has(id)) return nullptr;
    const detail::TargetState& state = studio_->targets.state(id);
    if (!state.placed) return nullptr;
    return seconds_ > 0 ? &state.motion
                        : standing(studio_->targets.entry(id), state, between_steps_);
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
    return detail::view_size(lens, viewport(), depth);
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
[[gnu::noinline]] bool ride_along(const Studio& studio, TargetId ride, CameraState& camera,
                                  Shot& shot) {
    const TargetMotion* target =
        studio.targets.has(ride) ? &studio.targets.state(ride).motion : nullptr;
    if (target) camera.mount = target->pose;
    const double own_z = shot.pose.position.z;
    shot.pose = repaired(camera.mount * shot.pose);
    if (shot.lens.is_2d()) shot.pose.position.z = own_z;
    return target != nullptr && target->teleported;
}

[[gnu::noinline]] void repair(Shot& shot, const Shot& fallback) {
    shot.pose = repaired(shot.pose, fallback.pose);
    shot.lens = repaired(shot.lens);
}

// A lens's planes and a subject are left as they are: views and blends repair what comes of them.
inline void make_sound(Shot& shot, const Shot& fallback) {
    using inlined::Double2;
    const bool same_lens = inlined::both(Double2{shot.lens.fov, shot.lens.zoom} ==
                                         Double2{fallback.lens.fov, fallback.lens.zoom});
    if (!same_lens || !is_sound(shot.pose)) repair(shot, fallback);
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

void Studio::prepare(StageContext& context) {
    context.studio_ = this;
    context.conventions_ = &conventions;
    context.accessibility_ = &accessibility;
}

void Studio::keep_in_bounds(const CameraState& camera, Shot& shot) const {
    if (camera.bounds.width > 0) keep_within(camera.bounds, shot, camera.pixels, conventions);
}

[[gnu::always_inline]] inline void Studio::run_stage(Chain& chain, Chain::Link& link,
                                                     StageStep& step, Shot& shot) {
    if (link.is_new) [[unlikely]] {
        // A new stage snaps alone.
        const bool snapped = std::exchange(step.snapped_, true);
        link.is_new = false;
        link.stage->step_with(step, shot, chain.after(link));
        step.snapped_ = snapped;
    } else {
        link.stage->step_with(step, shot, chain.after(link));
    }
    make_sound(shot, step.previous());
}

[[gnu::noinline]] void Studio::confine_camera(CameraState& camera, Chain& chain,
                                              std::span<Chain::Link> links, StageStep& step) const {
    const Vec3 unconfined = camera.shot.pose.position;
    for (Chain::Link& link : links) run_stage(chain, link, step, camera.shot);
    keep_in_bounds(camera, camera.shot);
    camera.pushed = camera.shot.pose.position - unconfined;
}

void Studio::run_cameras(std::span<const CameraId> ids, StageStep& step, bool snap) {
    const bool has_length = step.seconds_ > 0;
    prepare(step);
    locked = true;
    for (const CameraId id : ids) {
        CameraState& camera = cameras.state(id);
        CameraEntry& entry = cameras.entry(id);
        if (has_length) {
            if (!camera.enabled) continue;
            entry.chain.remember();
        }
        Shot& shot = camera.shot;
        camera.before = shot;
        shot = camera.plain;
        step.camera_ = id;
        step.facts_ = &camera;
        step.previous_ = &camera.before;
        step.restless_ = false;
        step.snapped_ = snap;
        if (entry.settings.ride && ride_along(*this, entry.settings.ride, camera, shot))
            step.snapped_ = true;
        const std::span<Chain::Link> links = entry.chain.links();
        auto link = links.begin();
        for (; link != links.end() && link->phase != Phase::confine; ++link)
            run_stage(entry.chain, *link, step, shot);
        if (link == links.end() && camera.bounds.width == 0) {
            camera.pushed = {};
        } else {
            confine_camera(camera, entry.chain, {link, links.end()}, step);
        }
        camera.restless = step.restless_;
        if (!step.snapped_) continue;
        entry.chain.remember();
        camera.before = shot;
        camera.snapped = !camera.fresh;
    }
    locked = false;
}

void Studio::refresh_camera(CameraId id, bool snap) {
    const CameraEntry& entry = cameras.entry(id);
    CameraState& camera = cameras.state(id);
    const OutputId output = outputs.has(entry.output) ? entry.output : main_output;
    const Restyle restyle = camera.restyle.value_or(Restyle{});
    camera.plain = plain_shot(entry, restyle, outputs.entry(output).settings.lens);
    camera.pixels = outputs.state(output).pixels;
    camera.bounds =
        has_area(restyle.bounds) ? restyle.bounds : entry.settings.bounds.value_or(Rect{});
    if (!has_area(camera.bounds)) camera.bounds = {};

    const Shot earlier = camera.before;
    StageStep step;
    run_cameras({&id, 1}, step, snap || camera.fresh);
    if (!step.snapped_) camera.before = moved_along(earlier, camera.before, camera.shot);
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
    run_cameras(cameras.ids(), step, /*snap=*/false);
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
    const CameraState& camera = cameras.state(id);
    if (const Chain& chain = cameras.entry(id).chain; chain.changes_frames()) {
        const Angles& look = camera.look;
        const Angles& more = camera.look_remainder;
        const StageFacts facts{
            camera.pixels, {look.yaw + more.yaw, look.pitch + more.pitch, look.roll + more.roll}};
        StageFrame frame;
        prepare(frame);
        frame.camera_ = id;
        frame.facts_ = &facts;
        frame.between_steps_ = fraction;
        const Shot untouched = shot;
        locked = true;
        for (const Chain::Link& link : chain.links()) {
            if (link.phase < first) continue;
            link.stage->frame_with(frame, shot, chain.before(link), chain.after(link));
            make_sound(shot, untouched);
        }
        locked = false;
    }
    keep_in_bounds(camera, shot);
}

}  // namespace detail
}  // namespace panbar
