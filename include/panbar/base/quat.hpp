#pragma once

#include <panbar/base/vec.hpp>

namespace panbar {

/// A rotation, as a quaternion of length 1. The default turns nothing.
struct Quat {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    friend constexpr bool operator==(Quat, Quat) = default;
};

/// Where a rotation takes the x, y and z axes.
struct Axes {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    friend constexpr bool operator==(const Axes&, const Axes&) = default;
};

/// `b`, and then `a`.
Quat operator*(Quat a, Quat b);
Vec3 rotate(Quat rotation, Vec3 vector);
constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

bool is_finite(Quat q);
/// `q` at length 1, or `fallback` if it is zero, infinite or NaN.
Quat normalized(Quat q, Quat fallback = {});

/// About +z, a positive angle takes +x towards +y. The axis may have any length; with none, or
/// with an angle that is not finite, nothing turns.
Quat rotation_about(Vec3 axis, double radians);
/// The least rotation that takes one direction to another.
Quat rotation_between(Vec3 from, Vec3 to);
/// The axes must be at right angles and of length 1, with z = cross(x, y).
Quat rotation_of(const Axes& axes);
Axes axes_of(Quat rotation);

/// The axis times the angle, which is at most pi.
Vec3 rotation_vector(Quat rotation);
/// From 0 to pi.
double angle_between(Quat a, Quat b);
/// Turns from `a` to `b` the short way, at a steady rate. Exactly `a` at 0 and exactly `b` at 1.
Quat slerp(Quat a, Quat b, double t);

}  // namespace panbar
