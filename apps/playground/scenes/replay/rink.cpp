#include "scenes/replay/rink.hpp"

#include <panbar/input/presets.hpp>

namespace playground::replay {
namespace {

constexpr pb::Rect ice{-16, -8, 32, 16};
constexpr pb::Rect centre_zone{-3, -3, 6, 6};
constexpr double puck_radius = 0.5;

pb::Rect grown(pb::Rect rect, double by) {
    return {rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

void draw_stands(Canvas& canvas) {
    for (int row = 6; row > 0; --row)
        canvas.rect(grown(ice, 0.45 + row * 1.1),
                    mix(rgb(0x221F48), theme::background, row / 6.0 - (row % 2) * 0.15), 1 + row);
}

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
    director_.add_camera({.name = "wide",
                          .lens = pb::Orthographic{.zoom = 42},
                          .bounds = grown(ice, 6),
                          .follow = follow});
    const pb::CameraId close = director_.add_camera(
        {.name = "close", .priority = -1, .lens = pb::Orthographic{.zoom = 70}, .follow = follow});
    director_.add_zone({.name = "centre", .camera = close, .area = centre_zone});
    director_.move(puck_, place_);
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

void Rink::draw_puck(Canvas& canvas) const {
    const pb::Actions actions = input_.frame();
    const Color color = actions.held(dash_) ? theme::amber : theme::mint;
    canvas.glow(puck(), 1.8, faded(color, 0.4));
    if (actions.held(move_)) canvas.line(puck(), puck() + actions.value(move_) * 1.3, color, 0.12);
    canvas.circle(puck(), puck_radius, color);
    canvas.circle(puck(), puck_radius * 0.6, mix(color, ice_color, 0.35));
}

void draw_ice(Canvas& canvas) {
    draw_stands(canvas);
    canvas.rect(grown(ice, 0.45), rgb(0x2C2A5C), 1);
    canvas.rect(ice, ice_color, 0.6);
    canvas.glow({}, 8, faded(theme::blue, 0.16));
    const Color red = mix(ice_color, theme::coral, 0.55);
    const Color blue = mix(ice_color, theme::blue, 0.5);
    canvas.rect({-0.08, ice.y, 0.16, ice.height}, red);
    canvas.arc({}, 2.2, blue, 0.07);
    canvas.circle({}, 0.2, blue);
    for (const double side : {-1.0, 1.0}) {
        canvas.rect({5.5 * side - 0.12, ice.y, 0.24, ice.height}, blue);
        canvas.rect({14 * side - 0.03, ice.y, 0.06, ice.height}, red);
        canvas.arc({14 * side, 0}, 1.4, blue, 0.07, side * pb::pi / 2, side * pb::pi / 2 + pb::pi);
        canvas.outline({14.5 * side - 0.5, -1, 1, 2}, red, 0.09, 0.15);
        for (const double y : {-4.2, 4.2}) {
            canvas.arc({10 * side, y}, 2.2, red, 0.06);
            canvas.circle({10 * side, y}, 0.2, red);
        }
    }
    canvas.rect(centre_zone, faded(theme::violet, 0.1), 0.3);
    canvas.outline(centre_zone, faded(theme::violet, 0.6), 0.04, 0.3);
    canvas.text("camera zone", {0.2 + centre_zone.x, 0.3 + centre_zone.y},
                {.size = 12, .color = theme::violet});
    canvas.outline(ice, theme::blue, 0.14, 0.6);
}

}  // namespace playground::replay
