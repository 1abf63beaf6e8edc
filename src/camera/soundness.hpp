#pragma once

// How cameras tell good numbers from bad, and what they put in place of the bad.

#include <panbar/base/box.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>

#include "base/inlined.hpp"

namespace panbar {

inline bool is_unit(const Quat& rotation) {
    return std::abs(inlined::dot(rotation, rotation) - 1) < 1e-14;
}

/// Whether `repaired` would leave it as it is.
inline bool is_sound(const Pose& pose) {
    return is_unit(pose.rotation) && inlined::squared(pose.position) <= world_limit * world_limit;
}

inline constexpr double least_plane_gap = 1e-12;
inline constexpr double most_pixels = 1e9;

/// `value` within its range if it is positive, or else `fallback`.
inline double positive_within(double value, double least, double most, double fallback) {
    return value > 0 ? inlined::clamp(value, least, most) : fallback;
}

/// Makes the two ends of a range positive, within `limits` and in order.
inline void make_sound_range(double& least, double& most, Vec2 limits, Vec2 fallback) {
    least = positive_within(least, limits.x, limits.y, fallback.x);
    most = inlined::clamp(most > 0 ? most : fallback.y, least, limits.y);
}

/// A zoom factor that is zero, negative or NaN changes nothing.
inline double sound_factor(double factor) { return positive_within(factor, 1e-100, 1e100, 1); }

inline double sound_side(double pixels) { return inlined::clamp(pixels, 1, most_pixels); }

inline Vec2 sound_pixel(Vec2 pixel, Vec2 fallback) {
    if (std::abs(pixel.x) + std::abs(pixel.y) <= world_limit) return pixel;
    return xy(repaired(with_z(pixel), with_z(fallback)));
}

inline Rect sound_viewport(Rect rect) {
    const Vec2 corner = sound_pixel({rect.x, rect.y}, {});
    return {corner.x, corner.y, sound_side(rect.width), sound_side(rect.height)};
}

inline double sound_pitch_limit(double limit, double fallback) {
    return limit >= 0 ? inlined::clamp(limit, 0, pi / 2) : fallback;
}

/// The keys `near` and `far`, with the ranges that keep them in order.
void describe_planes(Fields& fields, double least_near, double& near_plane, double& far_plane);

}  // namespace panbar
