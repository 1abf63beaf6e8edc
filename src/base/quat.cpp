#include <panbar/base/quat.hpp>

#include "base/inlined.hpp"

namespace panbar {

Quat operator*(Quat a, Quat b) { return inlined::multiply(a, b); }
Vec3 rotate(Quat rotation, Vec3 vector) { return inlined::rotate(rotation, vector); }
Axes axes_of(Quat rotation) { return inlined::axes_of(rotation); }

bool is_finite(Quat q) { return inlined::is_finite(Vec3{q.x, q.y, q.z}) && std::isfinite(q.w); }

Quat normalized(Quat q, Quat fallback) {
    const double size = std::sqrt(inlined::dot(q, q));
    if (size > 1e-150 && size < 1e150) return {q.x / size, q.y / size, q.z / size, q.w / size};
    return fallback;
}

Quat rotation_about(Vec3 axis, double radians) {
    const Vec3 unit = normalized(axis);
    if (unit == Vec3{} || !std::isfinite(radians)) return {};
    return inlined::rotation_about_unit(unit, radians);
}

Quat rotation_between(Vec3 from, Vec3 to) {
    const Vec3 a = normalized(from);
    const Vec3 b = normalized(to);
    if (a == Vec3{} || b == Vec3{}) return {};
    const Vec3 axis = inlined::cross(a, b);
    const double sine = inlined::length(axis);
    const double cosine = inlined::dot(a, b);
    if (sine > 1e-8 || cosine > 0) return rotation_about(axis, math::atan2(sine, cosine));
    // Between opposite directions, any axis across them will do.
    return rotation_about(inlined::cross(a, std::abs(a.x) < 0.5 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}),
                          pi);
}

Quat rotation_of(const Axes& axes) {
    // Each case is the quaternion times four times one of its parts, picked to be a large one.
    const auto& [x, y, z] = axes;
    if (z.z >= 0) {
        if (x.x + y.y >= 0)
            return normalized(Quat{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z});
        return normalized(Quat{z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x});
    }
    if (x.x >= y.y) return normalized(Quat{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y});
    return normalized(Quat{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z});
}

Vec3 rotation_vector(Quat rotation) {
    const Vec3 axis{rotation.x, rotation.y, rotation.z};
    const double sine = inlined::length(axis);
    if (!(sine > 0)) return {};
    const double angle = 2 * math::atan2(sine, std::abs(rotation.w));
    return axis * ((rotation.w < 0 ? -angle : angle) / sine);
}

double angle_between(Quat a, Quat b) { return inlined::length(rotation_vector(inverse(a) * b)); }

Quat slerp(Quat a, Quat b, double t) {
    if (t == 0 || a == b) return a;
    if (t == 1) return b;
    const Vec3 turn = rotation_vector(inverse(a) * b);
    return a * rotation_about(turn, inlined::length(turn) * t);
}

}  // namespace panbar
