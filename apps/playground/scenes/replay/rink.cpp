#include "scenes/replay/rink.hpp"

#include <panbar/input/presets.hpp>

namespace playground::replay {
namespace {

constexpr pb::Rect ice{-16, -8, 32, 16};
constexpr pb::Rect centre_zone{-3, -3, 6, 6};
constexpr double puck_radius = 0.5;

// Gives how fast it hit a wall, or 0.
double bounce(double& place, double& speed, double wall) {
    const double limit = wall - puck_radius;
    if (std::abs(place) <= limit) return 0;
    place = std::clamp(place, -limit, limit);
    speed *= -0.7;
    return std::abs(speed);
}

}  // namespace

Rink::Rink()
    : move_{map_.add(pb::wasd_and_left_stick("move"))},
      dash_{map_.add({.name = "dash", .bindings = {"key:Space", "pad:A"}})},
      input_{map_} {
    const pb::Follow follow{.target = puck_, .lookahead = {0.2, 0.2, 0}};
    director_.add_camera({.name = "wide", .lens = pb::Orthographic{.zoom = 42}, .follow = follow});
    const pb::CameraId close = director_.add_camera(
        {.name = "close", .priority = -1, .lens = pb::Orthographic{.zoom = 70}, .follow = follow});
    director_.add_zone({.name = "centre", .camera = close, .area = centre_zone});
}

void Rink::advance(const pb::Step& step) {
    const pb::Vec2 push = step.value(move_);
    velocity_ += (push * 30 - velocity_ * 2) * step.seconds();
    if (step.pressed(dash_)) velocity_ += pb::normalized(push, {1, 0}) * 18;
    place_ += velocity_ * step.seconds();
    const double hit = bounce(place_.x, velocity_.x, ice.width / 2) +
                       bounce(place_.y, velocity_.y, ice.height / 2);
    director_.move(puck_, place_);
    director_.step(step);
    if (hit > 3) director_.shake(hit / 18);
}

void Rink::play(pb::Time now, pb::Size size) {
    input_.update(now);
    director_.resize(size);
    for (const pb::Step& step : physics_.steps()) advance(step);
    director_.update(physics_.clock());
}

void Rink::draw(Canvas& canvas) const {
    canvas.set_space(space_of(director_.view()));
    canvas.rect(ice, rgb(0x1E2250), 0.6);
    for (int x = -14; x <= 14; x += 2)
        for (int y = -6; y <= 6; y += 2)
            canvas.circle({static_cast<double>(x), static_cast<double>(y)}, 0.05, theme::edge);
    canvas.line({0, ice.y}, {0, -ice.y}, faded(theme::coral, 0.35), 0.08);
    canvas.rect(centre_zone, faded(theme::violet, 0.14), 0.3);
    canvas.outline(centre_zone, faded(theme::violet, 0.6), 0.05, 0.3);
    canvas.outline(ice, theme::blue, 0.14, 0.6);

    const pb::Vec2 puck = pb::xy(director_.position(puck_));
    const pb::Actions actions = input_.frame();
    const Color color = actions.held(dash_) ? theme::amber : theme::mint;
    canvas.glow(puck, 1.8, faded(color, 0.4));
    if (actions.held(move_)) canvas.line(puck, puck + actions.value(move_) * 1.3, color, 0.12);
    canvas.circle(puck, puck_radius, color);
    canvas.set_space();
}

}  // namespace playground::replay
