#include "director/admission.hpp"
#include "director/studio.hpp"

#include <cmath>

namespace panbar {
namespace {

bool is_finite(Angles angles) { return is_finite(Vec3{angles.yaw, angles.pitch, angles.roll}); }

// A camera that is off is not stepped, so it starts afresh.
void switch_camera(detail::CameraState& camera, bool enabled) {
    camera.fresh = camera.fresh || (enabled && !camera.enabled);
    camera.enabled = enabled;
}

}  // namespace

void detail::Studio::ease_change(OutputId id, Transition transition, Time ease) {
    Transition& running = outputs.state(id).transition;
    const std::uint64_t serial = running.serial;
    transition.length = bounded(ease);
    if (transition.interrupted) {
        const Time end = time_in(running.domain, running.start) + running.length;
        transition.length = std::max(transition.length, end - time_in(running.domain, state.now));
    }
    transition.take_shape({.carry_velocity = true});
    begin_blend(id, transition);
    if (transition.interrupted) running.serial = serial;
}

void detail::Studio::place_camera(CameraId id) {
    CameraEntry& entry = cameras.entry(id);
    entry.pose = {entry.settings.position, from_angles(entry.settings.angles, conventions)};
    entry.output = entry.settings.output ? entry.settings.output : main_output;
}

CameraId Director::add_camera(VirtualCamera settings, Problems* problems) {
    detail::Studio& studio = changing();
    if (!detail::admit_new(studio.cameras, "camera", settings, problems)) return {};
    if (studio.state.started) studio.settle();
    const CameraId id = studio.cameras.add(std::move(settings));
    detail::CameraEntry& entry = studio.cameras.entry(id);
    entry.chain.replace(make_stages(entry.settings));
    studio.pooled = false;
    studio.cameras.state(id).enabled = entry.settings.enabled;
    studio.cameras.state(id).priority = entry.settings.priority;
    ++studio.layout;
    studio.place_camera(id);
    studio.refresh_camera(id);
    // Most cameras of a level change nothing, and choosing looks at them all.
    const CameraId rival = active(entry.output);
    if (!rival || studio.rank_of(id) > studio.rank_of(rival)) studio.choose();
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::add_camera,
                            .camera = id,
                            .camera_settings = detail::shared_settings(studio.cameras, id)};
    });
    return id;
}

Problems Director::set(CameraId camera, VirtualCamera settings, Time ease) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera)) return {};
    Problems problems = detail::admit(studio.cameras, "camera", settings, camera);
    if (has_errors(problems)) return problems;
    studio.settle();

    detail::CameraEntry& entry = studio.cameras.entry(camera);
    detail::CameraState& state = studio.cameras.state(camera);
    const OutputId output = entry.output;
    const bool eased = ease > Time{} && studio.state.started && active(output) == camera;
    const detail::Transition departure = eased ? studio.departure(output) : detail::Transition{};
    const Shot old_shot = state.shot;

    const VirtualCamera old = studio.cameras.replace(camera, std::move(settings));
    if (entry.settings.priority != old.priority) state.priority = entry.settings.priority;
    if (entry.settings.enabled != old.enabled) switch_camera(state, entry.settings.enabled);
    if (!entry.chain.replace(make_stages(entry.settings))) ++studio.layout;
    studio.pooled = false;
    ++studio.revision;
    studio.place_camera(camera);
    studio.refresh_camera(camera);
    if (eased && (state.shot.pose != old_shot.pose || state.shot.lens != old_shot.lens))
        studio.ease_change(output, departure, ease);
    studio.judge_zones();
    studio.choose();
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_camera,
                            .camera = camera,
                            .name = old.name,
                            .length = ease,
                            .camera_settings = detail::shared_settings(studio.cameras, camera)};
    });
    return problems;
}

void Director::remove(CameraId camera) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera)) return;
    studio.settle();
    studio.cameras.state(camera).enabled = false;
    studio.choose();
    const std::string name = studio.cameras.remove(camera);
    studio.pooled = false;
    ++studio.layout;
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::remove_camera, .camera = camera, .name = name};
    });
}

void Director::set_enabled(CameraId camera, bool enabled) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera) || studio.cameras.state(camera).enabled == enabled) return;
    studio.settle();
    switch_camera(studio.cameras.state(camera), enabled);
    if (enabled) studio.refresh_camera(camera);
    studio.choose();
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::enable_camera, .camera = camera, .on = enabled};
    });
}

void Director::set_priority(CameraId camera, int priority) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera) || studio.cameras.state(camera).priority == priority) return;
    studio.settle();
    studio.cameras.state(camera).priority = priority;
    studio.choose();
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_priority, .camera = camera, .priority = priority};
    });
}

void Director::snap(CameraId camera) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera)) return;
    studio.settle();
    studio.refresh_camera(camera, true);
    studio.choose();
    studio.finish([&] { return DirectorCall{.kind = CallKind::snap, .camera = camera}; });
}

void Director::set_look(CameraId camera, Angles look) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera) || !is_finite(look)) return;
    studio.settle();
    studio.cameras.state(camera).look = look;
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::set_look, .camera = camera, .angles = look}; });
}

void Director::set_look_remainder(CameraId camera, Angles remainder) {
    detail::Studio& studio = changing();
    if (!studio.cameras.has(camera) || !is_finite(remainder)) return;
    studio.cameras.state(camera).look_remainder = remainder;
    studio.finish([&] {
        return DirectorCall{
            .kind = CallKind::set_look_remainder, .camera = camera, .angles = remainder};
    });
}

bool Director::enabled(CameraId camera) const {
    return studio_->cameras.has(camera) && studio_->cameras.state(camera).enabled;
}

Pose Director::pose(CameraId camera) const {
    return studio_->cameras.has(camera)
               ? studio_->for_game(studio_->cameras.state(camera).shot.pose)
               : Pose{};
}

int Director::priority(CameraId camera) const {
    return studio_->cameras.has(camera) ? studio_->rank_of(camera).priority : 0;
}

OutputId Director::output_of(CameraId camera) const {
    if (!studio_->cameras.has(camera)) return {};
    const OutputId output = studio_->cameras.entry(camera).output;
    return studio_->outputs.has(output) ? output : OutputId{};
}

ZoneId Director::zone_of(CameraId camera) const {
    return studio_->cameras.has(camera) ? studio_->cameras.state(camera).zone : ZoneId{};
}

TargetId Director::target_of(CameraId camera) const { return studio_->target_of(camera); }
std::span<const CameraId> Director::cameras() const { return studio_->cameras.ids(); }
CameraId Director::find_camera(std::string_view name) const { return studio_->cameras.find(name); }
std::string_view Director::name(CameraId camera) const { return studio_->cameras.name(camera); }
const VirtualCamera* Director::settings(CameraId camera) const {
    return studio_->cameras.settings(camera);
}

}  // namespace panbar
