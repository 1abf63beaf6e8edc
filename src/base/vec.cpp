#include <panbar/base/vec.hpp>

#include "base/inlined.hpp"

#include <algorithm>

namespace panbar {

double dot(Vec2 a, Vec2 b) { return inlined::dot(a, b); }
double dot(Vec3 a, Vec3 b) { return inlined::dot(a, b); }
Vec3 cross(Vec3 a, Vec3 b) { return inlined::cross(a, b); }
double length(Vec2 a) { return inlined::length(a); }
double length(Vec3 a) { return inlined::length(a); }
double distance(Vec2 a, Vec2 b) { return length(a - b); }
double distance(Vec3 a, Vec3 b) { return length(a - b); }
bool is_finite(Vec2 a) { return inlined::is_finite(a); }
bool is_finite(Vec3 a) { return inlined::is_finite(a); }

Vec2 normalized(Vec2 a, Vec2 fallback) { return xy(normalized(with_z(a), with_z(fallback))); }

Vec3 normalized(Vec3 a, Vec3 fallback) {
    const double size = length(a);
    if (size > 1e-150 && size < 1e150) return a / size;
    // The squares left the range of a double.
    const double largest = std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)});
    return is_finite(a) && largest > 0 ? normalized(a / largest) : fallback;
}

double lerp(double a, double b, double t) { return inlined::lerp(a, b, t); }
Vec2 lerp(Vec2 a, Vec2 b, double t) { return inlined::lerp(a, b, t); }
Vec3 lerp(Vec3 a, Vec3 b, double t) { return inlined::lerp(a, b, t); }

Vec2 rotated(Vec2 a, double radians) {
    const auto [s, c] = math::sin_cos(radians);
    return {a.x * c - a.y * s, a.x * s + a.y * c};
}

Vec2 center(Rect rect) { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

bool contains(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

double wrap_angle(double radians) {
    if (std::abs(radians) <= pi) return radians;
    const double rest = std::fmod(radians, 2 * pi);
    return std::abs(rest) > pi ? rest - std::copysign(2 * pi, rest) : rest;
}

}  // namespace panbar
