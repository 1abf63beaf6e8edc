#pragma once

#include <panbar/input/action.hpp>
#include <panbar/input/control.hpp>

#include <array>

namespace panbar::detail {

/// From 0 at the dead zone to 1 at the outer edge, for a tilt that is not negative.
double respond(double tilt, double dead_zone, double outer_edge, double curve);

constexpr Vec2 signs_of(bool invert_x, bool invert_y) {
    return {invert_x ? -1.0 : 1.0, invert_y ? -1.0 : 1.0};
}

double dead_zone_of(const Action& action, Control control);

/// Applies the dead zone, the outer edge and the curve. The result's length is at most 1.
Vec2 shape(const Action& action, Vec2 tilt, double dead_zone);

/// Gathers what an action's bindings give at one moment, and makes one value of it.
class Mixer {
public:
    explicit Mixer(const Action& action) : action_{&action} {}

    /// A value that is already shaped. The strongest wins.
    void offer(Vec2 value);
    /// A key that is held, or an axis's tilt before shaping.
    void add_key(Direction direction);
    void add_axis(Direction direction, double tilt, double dead_zone);

    /// Remembers, for x and for y, which directions were held and which came first.
    struct Order {
        std::array<std::uint8_t, 2> held{};
        std::array<std::int8_t, 2> oldest{};
    };
    Vec2 result(Order& order);

private:
    /// Negative and positive x, then y.
    using Sides = std::array<double, 4>;

    Vec2 combine(const Sides& sides, const Order& order) const;

    const Action* action_;
    Vec2 strongest_{};
    Sides keys_{};
    /// Apart, so that a stick's dead zone does not eat into a trigger or a joystick's axis.
    Sides with_dead_zone_{};
    Sides without_dead_zone_{};
    double dead_zone_ = 0;
};

}  // namespace panbar::detail
