#pragma once

// The steps from a sound pose and lens to a picture, which views and their matrices share.

#include <panbar/camera/conventions.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>

#include "base/inlined.hpp"

namespace panbar {

/// 1 / tan(fov / 2), by the ninth convergent of Lambert's continued fraction, which needs no range
/// reduction. It is good to a few units in the last place up to 120 degrees, and to 1e-10 at 179.
inline double focal_length(double fov) {
    constexpr std::array<double, 5> sine{34459425, -4729725, 135135, -990, 1};
    constexpr std::array<double, 5> cosine{34459425, -16216200, 945945, -13860, 45};
    const double half = fov / 2;
    return inlined::polynomial(half * half, cosine) /
           (half * inlined::polynomial(half * half, sine));
}

/// Pixels per world unit; in perspective, at depth 1.
inline double pixel_scale(const Lens& lens, double height) {
    return lens.is_perspective() ? focal_length(lens.fov) * (height / 2) : lens.zoom;
}

/// -1 where the top of the picture is the pose's -y, or else 1.
inline double mirror_of(const Lens& lens, const Conventions& conventions) {
    return lens.is_2d() && conventions.y_2d == YDirection::down ? -1 : 1;
}

/// -1 where pixels are counted downwards, or else 1.
inline double pixel_up(const Conventions& conventions) {
    return conventions.pixel_y == YDirection::down ? -1 : 1;
}

inline Vec3 eye_of(const Pose& pose, const Axes& axes, const Lens& lens,
                   const Conventions& conventions) {
    if (!lens.is_2d()) return pose.position;
    return pose.position - axes.z * (forward_z(conventions.handedness) * lens.standoff);
}

}  // namespace panbar
