#include "input/shaping.hpp"

#include <panbar/base/math.hpp>

#include <algorithm>
#include <cmath>

#include "input/slots.hpp"

namespace panbar::detail {
namespace {

Vec2 cap_length(Vec2 value) {
    const double size = length(value);
    return size > 1 ? value / size : value;
}

std::size_t side_of(Direction direction) {
    switch (direction) {
    case Direction::left:
    case Direction::negative: return 0;
    case Direction::up: return 2;
    case Direction::down: return 3;
    default: return 1;
    }
}

}  // namespace

double respond(double tilt, double dead_zone, double outer_edge, double curve) {
    if (tilt <= dead_zone) return 0;
    if (tilt >= outer_edge) return 1;
    const double part = (tilt - dead_zone) / (outer_edge - dead_zone);
    return curve == 1 ? part : math::pow(part, curve);
}

double dead_zone_of(const Action& action, Control control) {
    const bool on_stick = control.kind == ControlKind::touch_stick ||
                          (device_of(control) == DeviceKind::pad && !is_trigger(control));
    return action.dead_zone.value_or(on_stick ? 0.2 : 0);
}

Vec2 shape(const Action& action, Vec2 tilt, double dead_zone) {
    if (action.dead_zone_shape == DeadZoneShape::per_axis) {
        const auto one = [&](double value) {
            return std::copysign(
                respond(std::abs(value), dead_zone, action.outer_edge, action.curve), value);
        };
        return cap_length({one(tilt.x), one(tilt.y)});
    }
    const double size = length(tilt);
    return size > dead_zone
               ? tilt / size * respond(size, dead_zone, action.outer_edge, action.curve)
               : Vec2{};
}

void Mixer::offer(Vec2 value) {
    // Equals are ranked too, so that the order of the bindings never matters.
    const auto rank = [](Vec2 v) { return std::array{dot(v, v), v.x, v.y}; };
    if (rank(value) > rank(strongest_)) strongest_ = value;
}

void Mixer::add_key(Direction direction) { keys_[side_of(direction)] = 1; }

void Mixer::add_axis(Direction direction, double tilt, double dead_zone) {
    // A whole axis under one direction drives the opposite one when it is negative.
    Sides& sides = dead_zone > 0 ? with_dead_zone_ : without_dead_zone_;
    double& side = sides[side_of(direction) ^ (tilt < 0 ? 1U : 0U)];
    side = std::max(side, std::abs(tilt));
    dead_zone_ = std::max(dead_zone_, dead_zone);
}

Vec2 Mixer::combine(const Sides& sides, const Order& order) const {
    const auto along = [&](std::size_t axis) {
        const double negative = sides[2 * axis];
        const double positive = sides[2 * axis + 1];
        if (order.held[axis] != 3 || action_->opposites == Opposites::cancel)
            return positive - negative;
        const bool positive_wins =
            (order.oldest[axis] > 0) == (action_->opposites == Opposites::oldest);
        return positive_wins ? positive : -negative;
    };
    return {along(0), along(1)};
}

Vec2 Mixer::result(Order& order) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto held = [&](std::size_t side) {
            return keys_[side] > 0 || without_dead_zone_[side] > 0 ||
                   with_dead_zone_[side] > dead_zone_;
        };
        const auto now =
            static_cast<std::uint8_t>((held(2 * axis) ? 1 : 0) + (held(2 * axis + 1) ? 2 : 0));
        if (now == 1 || now == 2) order.oldest[axis] = now == 1 ? -1 : 1;
        order.held[axis] = now;
    }
    offer(cap_length(combine(keys_, order)));
    offer(shape(*action_, combine(with_dead_zone_, order), dead_zone_));
    offer(shape(*action_, combine(without_dead_zone_, order), 0));
    return strongest_;
}

}  // namespace panbar::detail
