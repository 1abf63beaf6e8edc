#pragma once

#include <panbar/camera/view.hpp>

#include "support/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace panbar::test {

inline Conventions any_conventions(Random& random) {
    const auto direction = [&] { return static_cast<YDirection>(random.integer(0, 1)); };
    return {.up = static_cast<UpAxis>(random.integer(0, 2)),
            .handedness = static_cast<Handedness>(random.integer(0, 1)),
            .y_2d = direction(),
            .pixel_y = direction(),
            .clip_y = direction(),
            .depth = static_cast<DepthRange>(random.integer(0, 1)),
            .reversed_depth = random.chance(0.5),
            .infinite_depth = random.chance(0.5)};
}

/// Any pose within 10 units of the origin, any lens with planes round depths 1 to 50, any viewport.
inline View any_view(Random& random, const Conventions& conventions) {
    const Pose pose{any_point(random, 10), any_rotation(random)};
    const Lens lens{.projection = static_cast<Projection>(random.integer(0, 2)),
                    .fov = degrees(random.number(20, 120)),
                    .zoom = random.number(5, 100),
                    .near_plane = random.number(0.2, 0.9),
                    .far_plane = random.number(60, 200),
                    .standoff = 20};
    const Rect area{random.number(0, 500), random.number(0, 500), random.number(200, 2000),
                    random.number(200, 2000)};
    return {pose, lens, area, conventions};
}

/// A point through a matrix, divided by w.
inline Vec3 transformed(const Mat4& matrix, Vec3 point) {
    const auto row = [&](std::size_t r) {
        return matrix.at(r, 0) * point.x + matrix.at(r, 1) * point.y + matrix.at(r, 2) * point.z +
               matrix.at(r, 3);
    };
    return Vec3{row(0), row(1), row(2)} / row(3);
}

inline bool all_finite(const Mat4& matrix) {
    return std::all_of(matrix.values.begin(), matrix.values.end(),
                       [](float value) { return std::isfinite(value); });
}

/// Whether every matrix is finite, the basis orthonormal, and picking finite.
inline testing::AssertionResult is_valid(const View& view) {
    for (const Mat4& matrix : {view.view_matrix(), view.projection_matrix(), view.view_projection(),
                               view.inverse_view_projection()}) {
        if (!all_finite(matrix)) return testing::AssertionFailure() << "a matrix is not finite";
    }
    const Ray ray = view.ray({3, 4});
    if (!is_finite(ray.origin) || !is_finite(view.to_screen({1, 2, 3}).pixel))
        return testing::AssertionFailure() << "picking is not finite";
    const Vec3 lengths{length(view.right()), length(view.up()), length(ray.direction)};
    const double volume = std::abs(dot(cross(view.right(), view.up()), view.forward()));
    return close(lengths * volume, {1, 1, 1});
}

}  // namespace panbar::test
