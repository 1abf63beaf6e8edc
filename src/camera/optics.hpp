#pragma once

// The steps from a sound pose and lens to a picture, which views and their matrices share.

#include <panbar/camera/conventions.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>

#include "base/inlined.hpp"

namespace panbar {

/// A point level with the eye is projected as if it were this far in front.
inline constexpr double least_depth = 1e-15;

/// 1 / tan(fov / 2), by the ninth convergent of Lambert's continued fraction, which needs no range
/// reduction. It is good to a few units in the last place up to 120 degrees, and to 1e-10 at 179.
inline double focal_length(double fov) {
    // Its coefficients, each times a power of 2 so that they take the whole angle.
    static constexpr std::array<double, 5> sine{34459425 / 2.0, -4729725 / 8.0, 135135 / 32.0,
                                                -990 / 128.0, 1 / 512.0};
    static constexpr std::array<double, 5> cosine{34459425, -16216200 / 4.0, 945945 / 16.0,
                                                  -13860 / 64.0, 45 / 256.0};
    const inlined::Double2 parts = inlined::polynomials(fov * fov, cosine, sine);
    return parts[0] / (fov * parts[1]);
}

/// Pixels per world unit; in perspective, at depth 1.
inline double pixel_scale(const Lens& lens, double height) {
    return lens.is_perspective() ? focal_length(lens.fov) * (height / 2) : lens.zoom;
}

/// `lerp`, for a caller who has the logarithm of `b.zoom / a.zoom`.
inline Lens lens_between(const Lens& a, const Lens& b, double t, double log_zoom_ratio) {
    if (a.projection != b.projection || t == 0 || t == 1) return t < 0.5 ? a : b;
    const auto mixed = [t](double from, double to) { return from + (to - from) * t; };
    return {.projection = a.projection,
            .fov = mixed(a.fov, b.fov),
            .zoom = log_zoom_ratio == 0 ? a.zoom : a.zoom * math::exp(t * log_zoom_ratio),
            .near_plane = mixed(a.near_plane, b.near_plane),
            .far_plane = mixed(a.far_plane, b.far_plane),
            .standoff = mixed(a.standoff, b.standoff)};
}

/// -1 where the top of the picture is the pose's -y, or else 1.
inline double mirror_of(const Lens& lens, const Conventions& conventions) {
    return lens.is_2d() && conventions.y_2d == YDirection::down ? -1 : 1;
}

/// -1 where pixels are counted downwards, or else 1.
inline double pixel_up(const Conventions& conventions) {
    return conventions.pixel_y == YDirection::down ? -1 : 1;
}

}  // namespace panbar
