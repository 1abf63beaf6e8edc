#pragma once

#include <panbar/base/vec.hpp>

#include <span>
#include <string_view>

namespace panbar {

/// The usual easing families. `in` starts slowly, `out` ends slowly and `in_out` does both. `back`
/// and `elastic` overshoot.
enum class Ease {
    // clang-format off
    linear,
    in_quad, out_quad, in_out_quad,
    in_cubic, out_cubic, in_out_cubic,
    in_quart, out_quart, in_out_quart,
    in_quint, out_quint, in_out_quint,
    in_sine, out_sine, in_out_sine,
    in_expo, out_expo, in_out_expo,
    in_circ, out_circ, in_out_circ,
    in_back, out_back, in_out_back,
    in_elastic, out_elastic, in_out_elastic,
    in_bounce, out_bounce, in_out_bounce,
    // clang-format on
};

/// The names that files use, in the enum's order.
std::span<const std::string_view> ease_names();

/// Exactly 0 up to `t` = 0 and for NaN, exactly 1 from `t` = 1, and continuous between.
double ease(Ease curve, double t);

/// A smooth curve from (0, 0) through the keys to (1, 1), which never overshoots a key. A key is
/// (t, value); the keys' t must rise, and lie strictly between 0 and 1.
double ease(std::span<const Vec2> keys, double t);

}  // namespace panbar
