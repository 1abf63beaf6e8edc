// From the last two steps to each output's picture.

#include <panbar/camera/viewport.hpp>

#include "camera/soundness.hpp"
#include "director/studio.hpp"

namespace panbar {
namespace detail {
namespace {

double shake_share(const Accessibility& accessibility) {
    return accessibility.reduce_motion ? 0 : accessibility.shake_scale;
}

// An output that has lost its last camera holds the picture that it had.
Shot idle_shot(const Studio& studio, OutputId id) {
    const Transition& transition = studio.outputs.state(id).transition;
    if (transition.exists) return transition.from;
    return {{studio.state.origin}, repaired(studio.outputs.entry(id).settings.lens)};
}

Shot active_shot(Studio& studio, CameraId id, Instant at) {
    const double fraction = studio.fraction_at(at.game);
    const CameraState& camera = studio.cameras.state(id);
    Shot shot = interpolate(camera.before, camera.shot, fraction);
    studio.retouch(id, shot, fraction, Phase::body);
    return shot;
}

// A blend may be outside of the new camera's limits, and only the shake is to be taken back.
void confine_shake(Studio& studio, const OutputState& output, Shot& shot, const Pose& still,
                   Instant at) {
    const double fraction = studio.fraction_at(at.game);
    Shot confined = shot;
    confined.pose = still;
    studio.retouch(output.active, shot, fraction, Phase::collide);
    if (output.transition.progress(at) == 1) return;
    studio.retouch(output.active, confined, fraction, Phase::collide);
    shot.pose.position += still.position - confined.pose.position;
}

void shake_shot(Studio& studio, OutputId id, Shot& shot, Instant at) {
    const OutputState& output = studio.outputs.state(id);
    const VirtualCamera* camera = studio.cameras.settings(output.active);
    const double share = shake_share(studio.accessibility);
    if (!camera || share == 0) return;

    const bool perspective = shot.lens.is_perspective();
    Sway sway = output.trauma.sway(camera->shake, at, perspective);
    if (camera->handheld || output.transition.has_sway)
        sway = sway + studio.held_sway(id, at, perspective);
    if (sway == Sway{} && studio.blows.empty()) return;
    Vec3 push;
    for (const Blow& blow : studio.blows) push += blow.push(shot, camera->time_domain, at);

    const Pose still = shot.pose;
    apply_sway(shot, sway * share, studio.conventions);
    shot.pose.position += push * (camera->shake.impulse_gain * share);
    if (camera->shake.confined && shot.pose != still)
        confine_shake(studio, output, shot, still, at);
}

bool time_runs(const Studio& studio, TimeDomain domain) {
    return domain == TimeDomain::real || !studio.state.frozen;
}

bool output_moves(const Studio& studio, const OutputState& output) {
    const VirtualCamera* camera = studio.cameras.settings(output.active);
    if (!camera) return false;
    const CameraState& state = studio.cameras.state(output.active);
    const bool gliding = state.restless || state.before.pose != state.shot.pose ||
                         state.before.lens != state.shot.lens;
    const bool blending = output.transition.progress(studio.state.shown) < 1;
    const auto rings = [&](const Blow& blow) {
        return blow.age(camera->time_domain, studio.state.shown) < 1;
    };
    const bool swaying =
        shake_share(studio.accessibility) > 0 &&
        (camera->handheld || std::any_of(studio.blows.begin(), studio.blows.end(), rings));
    const bool shaken = output.picture.trauma > 0 || output.trauma.level(studio.state.now) > 0;
    return (gliding && time_runs(studio, TimeDomain::game)) ||
           (blending && time_runs(studio, output.transition.domain)) ||
           ((swaying || shaken) && time_runs(studio, camera->time_domain));
}

}  // namespace

Shot Studio::blended(OutputId id, const Shot& to, Instant at, double progress) {
    const OutputState& output = outputs.state(id);
    const Transition& transition = output.transition;
    Shot shot = progress == 1
                    ? to
                    : mix(transition.origin(at, progress), to, transition.weight(progress),
                          transition.route, output.pixels.y, conventions);
    if (!is_sound(shot.pose)) shot.pose = repaired(shot.pose, to.pose);
    if (transition.confined && progress < 1)
        retouch(output.active, shot, fraction_at(at.game), Phase::collide);
    return shot;
}

Shot Studio::logical_shot(OutputId id, Instant at) {
    const OutputState& output = outputs.state(id);
    Shot shot = blended(id, camera_shot(output.active, fraction_at(at.game)), at,
                        output.transition.progress(at));
    shot.lens = repaired(shot.lens);
    return shot;
}

Sway Studio::held_sway(OutputId id, Instant at, bool perspective) const {
    const OutputState& output = outputs.state(id);
    const VirtualCamera& camera = cameras.entry(output.active).settings;
    const Transition& transition = output.transition;

    const Sway own = camera.handheld ? handheld_sway(*camera.handheld, camera.shake.seed,
                                                     time_in(camera.time_domain, at), perspective)
                                     : Sway{};
    const double weight = smooth_step(transition.progress(at));
    return transition.from_sway * (1 - weight) + own * weight;
}

void Studio::draw(OutputId id, Instant at) {
    OutputState& output = outputs.state(id);
    const Output& settings = outputs.entry(id).settings;
    const double progress = output.transition.progress(at);
    Shot shot = output.active ? blended(id, active_shot(*this, output.active, at), at, progress)
                              : idle_shot(*this, id);
    Picture& picture = output.picture;
    picture.logical = for_game(shot.pose);
    const bool early = at.real < output.transition.start.real && output.transition.exists;
    picture.camera = early ? output.transition.previous : output.active;
    picture.blend_progress = early ? 1 : progress;
    picture.trauma = output.trauma.level(at);
    shake_shot(*this, id, shot, at);
    const bool snaps = settings.pixel_snap && !shot.lens.is_perspective();
    picture.remainder = snaps ? snap_shot(shot, output.pixels, conventions) : Vec2{};
    const Rect area = place_picture(picture, settings, output.viewport);
    std::construct_at(&picture.view, for_game(shot.pose), shot.lens, area, conventions);
}

}  // namespace detail

namespace {

Vec2 corner_of(const Rect& rect) { return {rect.x, rect.y}; }

Vec2 in_picture(const Picture& picture, Vec2 window_pixel) {
    return corner_of(picture.view.viewport()) +
           (window_pixel - corner_of(picture.placement)) / picture.scale;
}

}  // namespace

const Picture& Director::picture(OutputId output) const {
    return studio_->outputs.has(output) ? studio_->outputs.state(output).picture
                                        : studio_->no_picture;
}

View Director::view(const Viewport& viewport) const {
    const Picture& shown = picture(viewport.output());
    return shown.camera ? shown.view : viewport.view();
}

Vec2 Director::screen_to_world(Vec2 pixel, OutputId output) const {
    return view(output).to_world(in_picture(picture(output), pixel));
}

Ray Director::screen_to_ray(Vec2 pixel, OutputId output) const {
    return view(output).ray(in_picture(picture(output), pixel));
}

ScreenPoint Director::world_to_screen(Vec3 point, OutputId output) const {
    const Picture& shown = picture(output);
    ScreenPoint found = shown.view.to_screen(point);
    found.pixel =
        corner_of(shown.placement) + (found.pixel - corner_of(shown.view.viewport())) * shown.scale;
    return found;
}

Vec3 Director::snap_to_pixels(Vec3 point, OutputId output) const {
    const Output* found = settings(output);
    const View& drawn = view(output);
    if (!found || !found->pixel_snap || drawn.lens().is_perspective()) return point;
    return detail::on_pixel_grid(point + origin(), drawn.pose().rotation, drawn.lens().zoom) -
           origin();
}

View Director::camera_view(CameraId camera) const {
    const detail::Studio& studio = *studio_;
    if (!studio.cameras.has(camera)) return {};
    const Shot shot = studio.camera_shot(camera, studio.fraction_at(studio.state.shown.game));
    const OutputId id = output_of(camera) ? output_of(camera) : main_output;
    Picture unused;
    const Rect area =
        detail::place_picture(unused, studio.outputs.entry(id).settings, viewport(id));
    return {studio.for_game(shot.pose), shot.lens, area, studio.conventions};
}

bool Director::moving() const {
    const detail::Studio& studio = *studio_;
    const auto moves = [&](OutputId id) {
        return detail::output_moves(studio, studio.outputs.state(id));
    };
    const auto counts_down = [&](const auto& ticket) {
        return !ticket->output && detail::time_runs(studio, ticket->domain);
    };
    const auto& tickets = studio.tickets.open();
    return studio.state.unsettled || studio.state.undrawn ||
           std::any_of(tickets.begin(), tickets.end(), counts_down) ||
           std::any_of(outputs().begin(), outputs().end(), moves);
}

}  // namespace panbar
