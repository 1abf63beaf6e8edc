#include <panbar/director/call.hpp>

#include "director/studio.hpp"

#include <cmath>

namespace panbar {
namespace {

// The calls that carry settings. Their problems were reported when they were first made.
void apply_settings(Director& director, const DirectorCall& call) {
    Problems ignored;
    if (const auto& camera = call.camera_settings) {
        if (call.kind == CallKind::add_camera) director.add_camera(*camera, &ignored);
        if (call.kind == CallKind::set_camera) director.set(call.camera, *camera, call.length);
    }
    if (const auto& zone = call.zone_settings) {
        if (call.kind == CallKind::add_zone) director.add_zone(*zone, &ignored);
        if (call.kind == CallKind::set_zone) director.set(call.zone, *zone);
    }
    if (const auto& output = call.output_settings) {
        if (call.kind == CallKind::add_output) director.add_output(*output, &ignored);
        if (call.kind == CallKind::set_output) director.set(call.output, *output, call.length);
    }
}

}  // namespace

void detail::Studio::tell(const DirectorCall& call) {
    const bool was_locked = std::exchange(locked, true);
    for (DirectorObserver* observer : observers) observer->on_call(call);
    locked = was_locked;
}

std::optional<double> detail::Studio::cast(SphereCast sphere) {
    const bool answered = answers_used < answers.size();
    if (!answered && !cast_function) return std::nullopt;
    if (!is_finite(sphere.from) || !is_finite(sphere.direction) || !(sphere.length >= 0))
        return std::nullopt;
    sphere.from -= state.origin;
    std::optional<double> hit = answered ? answers[answers_used++] : cast_function(sphere);
    if (hit && !(*hit <= sphere.length)) hit.reset();
    if (hit) hit = std::max(*hit, 0.0);
    if (!observers.empty()) tell({.kind = CallKind::cast, .hit = hit});
    return hit;
}

void Director::add_observer(DirectorObserver& observer) {
    changing().observers.push_back(&observer);
}

void Director::remove_observer(DirectorObserver& observer) {
    std::erase(changing().observers, &observer);
}

void Director::apply(const DirectorCall& call) {
    switch (call.kind) {
    case CallKind::step: step(call.time); break;
    case CallKind::update: update(call.time.end, call.on); break;
    case CallKind::set_time: set_time(call.time.end); break;
    case CallKind::resume_at: resume_at(call.time.end.real); break;
    case CallKind::cast: changing().answers.push_back(call.hit); break;
    case CallKind::add_target: add_target(call.name); break;
    case CallKind::remove_target: remove(call.target); break;
    case CallKind::move: move(call.target, call.position, call.rotation); break;
    case CallKind::teleport: teleport(call.target, call.position, call.rotation); break;
    case CallKind::remove_camera: remove(call.camera); break;
    case CallKind::enable_camera: set_enabled(call.camera, call.on); break;
    case CallKind::set_priority: set_priority(call.camera, call.priority); break;
    case CallKind::snap: snap(call.camera); break;
    case CallKind::set_look: set_look(call.camera, call.angles); break;
    case CallKind::set_look_remainder: set_look_remainder(call.camera, call.angles); break;
    case CallKind::remove_zone: remove(call.zone); break;
    case CallKind::enable_zone: set_enabled(call.zone, call.on); break;
    case CallKind::remove_output: remove(call.output); break;
    case CallKind::set_viewport: set_viewport(call.viewport, call.output); break;
    case CallKind::blend_to: blend_to(call.camera, call.length); break;
    case CallKind::cut: cut(call.camera); break;
    case CallKind::release: release(call.length, call.output); break;
    case CallKind::stop_blend: stop_blend(call.output); break;
    case CallKind::shake: shake(call.trauma, call.output); break;
    case CallKind::impulse: impulse(call.impulse); break;
    case CallKind::shift_origin: shift_origin(call.position); break;
    case CallKind::set_accessibility: set_accessibility(call.accessibility); break;
    case CallKind::set_conventions: set_conventions(call.conventions); break;
    case CallKind::add_camera:
    case CallKind::set_camera:
    case CallKind::add_zone:
    case CallKind::set_zone:
    case CallKind::add_output:
    case CallKind::set_output: apply_settings(*this, call); break;
    }
}

}  // namespace panbar
