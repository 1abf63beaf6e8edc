#include <panbar/controls/player_view.hpp>

#include <panbar/base/fields.hpp>
#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include <algorithm>

namespace panbar {
namespace {

constexpr std::array<std::string_view, 3> viewpoint_names{"first_person", "behind", "in_front"};

VirtualCamera camera_for(Viewpoint viewpoint, TargetId body, const PlayerViewSettings& settings) {
    const bool outside = viewpoint != Viewpoint::first_person;
    return {.name = std::string{settings.name}.append("_").append(
                viewpoint_names[static_cast<std::size_t>(viewpoint)]),
            .enabled = viewpoint == settings.viewpoint,
            .lens = Perspective{.fov = settings.fov},
            .output = settings.output,
            .blend = settings.blend,
            .shake = {.offset = {0.05, 0.05, 0}, .confined = true},
            .arm = Arm{.target = body,
                       .height = settings.eye_height,
                       .shoulder = viewpoint == Viewpoint::behind ? settings.shoulder : Vec2{},
                       .length = outside ? settings.distance : 0,
                       .in_front = viewpoint == Viewpoint::in_front},
            .collision = settings.collision};
}

bool are_finite(Angles angles) { return is_finite(Vec3{angles.yaw, angles.pitch, angles.roll}); }

}  // namespace

void describe(Fields& fields, PlayerViewSettings& settings) {
    fields({.key = "name", .help = "What the names of its cameras start with."}, settings.name);
    fields({"player", "", 0, 7, "Whose actions are read."}, settings.player);
    fields({.key = "viewpoint", .help = "The one that it starts in."}, settings.viewpoint,
           viewpoint_names);
    fields.angle({"pitch_limit", "degrees", 0, 90, "How far the player can look up and down."},
                 settings.pitch_limit);
    fields({.key = "output", .help = "The picture that it is for; none is the main one."},
           settings.output, "output");
    fields.angle({"fov", "degrees", 1, 179, "The vertical field of view."}, settings.fov);
    fields({.key = "eye_height", .unit = "units", .help = "From the target up to the eyes."},
           settings.eye_height);
    fields({"distance", "units", 0, world_limit, "From the eyes to a third-person camera."},
           settings.distance);
    fields(
        {.key = "shoulder", .unit = "units", .help = "To the right and up, for the camera behind."},
        settings.shoulder);
    fields({.key = "collision", .help = "Keeps the cameras out of walls."}, settings.collision);
    fields({.key = "blend", .help = "From one viewpoint to the next."}, settings.blend);
}

PlayerView::PlayerView(const Input& input, Director& director, TargetId body, ActionId look,
                       ActionId perspective, const PlayerViewSettings& settings)
    : input_{&input},
      director_{&director},
      look_{look},
      perspective_{perspective},
      player_{settings.player},
      pitch_limit_{settings.pitch_limit} {
    Problems problems;
    RangeChecker checker{settings.name, problems};
    PlayerViewSettings checked = settings;
    describe(checker, checked);
    if (has_errors(problems)) fail(to_string(problems.front()));
    require(player_ < input.players(), "a player view is for a player that the input lacks");

    for (std::size_t i = 0; i < cameras_.size(); ++i) {
        const VirtualCamera camera = camera_for(static_cast<Viewpoint>(i), body, settings);
        cameras_[i] = director.find_camera(camera.name);
        if (!cameras_[i]) cameras_[i] = director.add_camera(camera);
    }
    set_viewpoint(settings.viewpoint);
}

Vec2 PlayerView::upright(Vec2 value) const {
    return {value.x, input_->settings().y_up ? value.y : -value.y};
}

Angles PlayerView::as_turn(Vec2 look) const { return {-look.x, upright(look).y}; }

Angles PlayerView::limited(Angles angles) const {
    return {wrap_angle(angles.yaw), std::clamp(angles.pitch, -pitch_limit_, pitch_limit_),
            wrap_angle(angles.roll)};
}

Angles PlayerView::look_in(const Step& step) const {
    return as_turn(step.player(player_).value(look_));
}
Angles PlayerView::look_ahead(const FixedStep& steps) const {
    return as_turn(steps.ahead(look_, player_));
}
Angles PlayerView::look_ahead(const StepReader& steps) const {
    return as_turn(steps.ahead(look_, player_));
}

void PlayerView::step(const Step& step, Angles look) {
    turn(look);
    if (const int presses = step.player(player_).presses(perspective_); presses > 0)
        set_viewpoint(static_cast<Viewpoint>((static_cast<int>(viewpoint()) + presses) % 3));
}

void PlayerView::update(Angles look) {
    const double pitch = state_.angles.pitch;
    look.pitch = std::clamp(look.pitch, -pitch_limit_ - pitch, pitch_limit_ - pitch);
    director_->set_look_remainder(camera(), look);
}

void PlayerView::set_angles(Angles angles) {
    if (!are_finite(angles)) return;
    state_.angles = limited(angles);
    director_->set_look(camera(), state_.angles);
}

void PlayerView::turn(Angles by) {
    const Angles from = state_.angles;
    if (by != Angles{}) set_angles({from.yaw + by.yaw, from.pitch + by.pitch, from.roll + by.roll});
}

Vec3 PlayerView::forward() const {
    const Conventions& conventions = director_->conventions();
    return forward_of(from_angles(state_.angles, conventions), conventions);
}

Vec3 PlayerView::walk(Vec2 move) const {
    const Conventions& conventions = director_->conventions();
    return rotate(from_angles({.yaw = state_.angles.yaw}, conventions),
                  {move.x, 0, upright(move).y * forward_z(conventions.handedness)});
}

Quat PlayerView::heading() const {
    const Conventions& conventions = director_->conventions();
    return from_angles({.yaw = state_.angles.yaw}, conventions) *
           inverse(from_angles({}, conventions));
}

CameraId PlayerView::camera(Viewpoint viewpoint) const {
    const auto index = static_cast<std::size_t>(viewpoint);
    require(index < cameras_.size(), "there is no such viewpoint");
    return cameras_[index];
}

void PlayerView::set_viewpoint(Viewpoint viewpoint) {
    state_.viewpoint = viewpoint;
    director_->set_look(camera(), state_.angles);
    director_->set_enabled(camera(), true);
    for (const CameraId other : cameras_)
        if (other != camera()) director_->set_enabled(other, false);
}

void PlayerView::save(Snapshot& snapshot) const { SnapshotWriter{snapshot, this, 0}.value(state_); }

bool PlayerView::restore(const Snapshot& snapshot) {
    SnapshotReader reader{snapshot};
    if (!reader.fits(this, 0)) return false;
    reader.value(state_);
    return true;
}

void PlayerView::hash(Hasher& hasher) const {
    panbar::hash(hasher, state_.angles);
    hasher.add(static_cast<int>(state_.viewpoint));
}

}  // namespace panbar
