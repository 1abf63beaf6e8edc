#include "scenes/third_person/game.hpp"

namespace playground::third_person {
namespace {

constexpr double field_of_view = pb::degrees(58);
constexpr double orbit_pitch_limit = pb::degrees(80);
constexpr pb::Vec3 to_eyes{0, 1.6, 0};

}  // namespace

pb::Pose muzzle_of(pb::Vec3 foot, pb::Angles facing) {
    return pb::Pose{foot + to_eyes, pb::from_angles(facing)} * pb::Pose{{0.24, -0.22, -0.85}};
}

Game::Game()
    : view{input,
           director,
           hero,
           look_,
           perspective_,
           {.viewpoint = pb::Viewpoint::behind,
            .fov = field_of_view,
            .distance = 4.4,
            .shoulder = {0.8, 0.1}}} {
    input.set_mouse_mode(pb::MouseMode::captured);
    director.set_cast(cast);
    director.move(hero, walker.position);
    view.set_angles({.pitch = pb::degrees(-6)});
    orbit_camera_ = director.add_camera(
        {.name = "orbit",
         .priority = -1,
         .lens = pb::Perspective{field_of_view},
         .blend = {.time = pb::seconds(0.25), .confined = true},
         .shake = {.offset = {0.05, 0.05, 0}, .confined = true},
         .orbit = pb::Orbit{.target = hero, .offset = {0, 1.3, 0}, .distance = 5},
         .collision = pb::Collision{}});
    rail_camera_ = director.add_camera(
        {.name = "rail",
         .priority = -1,
         .lens = pb::Perspective{pb::degrees(42)},
         .blend = {.time = {}},
         .handheld = pb::Handheld{},
         .rail =
             pb::Rail{.points = {{-7, 6, 15}, {6, 9, 17}, {15, 10, 2}, {6, 12, -12}, {-13, 9, -3}},
                      .loop = true,
                      .speed = 3.5},
         .compose = pb::Compose{
             .target = hero, .offset = {0, 1, 0}, .dead_zone = {0.45, 0.55, 0.1, 0.1}}});
}

void Game::update(pb::Size size) {
    director.resize(size);
    for (const pb::Step& each : physics_.steps()) step(each);

    const pb::Angles ahead = view.look_ahead(physics_);
    if (orbiting_) director.set_look_remainder(orbit_camera_, ahead);
    const pb::Angles turn = orbiting_ ? pb::Angles{} : ahead;
    view.update(turn);
    facing_ = {view.angles().yaw + turn.yaw, view.angles().pitch + turn.pitch};

    const pb::Clock clock = physics_.clock();
    director.update(clock);
    now_ = pb::to_seconds(clock.now().game);
}

std::string_view Game::camera_name() const {
    static constexpr std::array<std::string_view, 3> names{"First person", "Behind", "In front"};
    if (riding_) return "Rail";
    return orbiting_ ? "Orbit" : names.at(static_cast<std::size_t>(view.viewpoint()));
}

void Game::step(const pb::Step& step) {
    look(step);
    if (step.pressed(jump_)) walker.jump();
    walker.walk(view.walk(step.value(move_)) * (step.held(sprint_) ? 7 : 4), step.seconds());
    stride += pb::length(pb::Vec2{walker.velocity.x, walker.velocity.z}) * step.seconds();
    director.move(hero, walker.position, view.heading());
    director.step(step);

    direct(step);
    const double now = pb::to_seconds(step.end.game);
    if (step.pressed(free_mouse_)) input.set_look_active(false);
    if (!input.look_active()) {
        if (step.released(fire_)) input.set_look_active(true);
    } else if ((step.pressed(fire_) || step.held(fire_)) && now - shot.time > 0.11) {
        fire(now);
    }
}

// The game takes the look itself: to orbit, and so that pulling down against recoil is not undone
// again when the gun settles.
void Game::look(const pb::Step& step) {
    pb::Angles turn = view.look_in(step);
    if (orbiting_) {
        *orbiting_ = {orbiting_->yaw + turn.yaw, std::clamp(orbiting_->pitch + turn.pitch,
                                                            -orbit_pitch_limit, orbit_pitch_limit)};
        director.set_look(orbit_camera_, *orbiting_);
        turn = {};
    }
    climb_ = std::max(climb_ + std::min(turn.pitch, 0.0), 0.0);
    const double rise = std::min(kick_, pb::degrees(45) * step.seconds());
    const double settle = std::min(climb_, (4 * climb_ + pb::degrees(1)) * step.seconds());
    kick_ -= rise;
    climb_ += rise - settle;
    turn.pitch += rise - settle;
    view.step(step, turn);
}

void Game::direct(const pb::Step& step) {
    if (step.pressed(ride_)) {
        orbiting_.reset();
        riding_ = !riding_;
        if (riding_) {
            director.snap(rail_camera_);
            director.cut(rail_camera_);
        } else {
            director.release();
        }
    }
    const bool orbits = step.held(orbit_) && !riding_;
    if (orbits == orbiting_.has_value()) return;
    if (orbits) {
        orbiting_ = {view.angles().yaw,
                     std::clamp(view.angles().pitch, -orbit_pitch_limit, orbit_pitch_limit)};
        director.set_look(orbit_camera_, *orbiting_);
        director.snap(orbit_camera_);
        director.blend_to(orbit_camera_);
    } else {
        orbiting_.reset();
        director.release();
    }
}

void Game::fire(double now) {
    // From behind, the shot goes through the middle of the picture, starting beside the body.
    pb::Ray aim{walker.position + to_eyes, view.forward()};
    if (view.viewpoint() == pb::Viewpoint::behind) {
        const pb::Vec3 eye = director.pose(view.camera()).position;
        aim.origin = eye + aim.direction * pb::dot(aim.origin - eye, aim.direction);
    }
    double reach = cast({aim.origin, aim.direction, 80}).value_or(80);
    Barrel* struck = nullptr;
    for (Barrel& barrel : barrels) {
        const auto hit = pb::intersect(aim, pb::Box{barrel.foot - pb::Vec3{0.45, 0, 0.45},
                                                    barrel.foot + pb::Vec3{0.45, 1.2, 0.45}});
        if (!hit || *hit > reach || !barrel.stands(now)) continue;
        reach = *hit;
        struck = &barrel;
    }
    shot = {aim.at(reach), now};
    kick_ += pb::degrees(1.5);
    director.shake(0.19);
    if (!struck) return;
    struck->blown_at = now;
    director.shake(std::min(4 / reach, 0.7));
    director.impulse({.position = struck->foot,
                      .push = pb::Vec3{0, 0.3, 0} - aim.direction * 0.6,
                      .radius = 26,
                      .time = pb::seconds(0.7),
                      .frequency = 6});
}

}  // namespace playground::third_person
