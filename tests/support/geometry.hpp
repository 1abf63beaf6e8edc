#pragma once

#include <panbar/base/quat.hpp>
#include <panbar/base/vec.hpp>

#include "support/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <limits>

namespace panbar::test {

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// For `EXPECT_TRUE(close(a, b))`.
inline testing::AssertionResult close(Vec3 a, Vec3 b, double tolerance = 1e-9) {
    if (distance(a, b) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "(" << a.x << ", " << a.y << ", " << a.z << ") is " << distance(a, b) << " from ("
           << b.x << ", " << b.y << ", " << b.z << ")";
}
inline testing::AssertionResult close(Vec2 a, Vec2 b, double tolerance = 1e-9) {
    return close(with_z(a), with_z(b), tolerance);
}

inline Vec3 any_point(Random& random, double reach) {
    return {random.number(-reach, reach), random.number(-reach, reach),
            random.number(-reach, reach)};
}

inline Vec2 any_point_in(Random& random, Rect rect) {
    return {rect.x + random.number(0, rect.width), rect.y + random.number(0, rect.height)};
}

inline Quat any_rotation(Random& random) {
    const Vec3 axis = any_point(random, 1);
    return rotation_about(axis, random.number(-pi, pi));
}

/// Often a number that breaks careless code.
inline double wild_number(Random& random) {
    constexpr std::array<double, 12> wild{not_a_number, infinity, -infinity, 0,    -1,    1e308,
                                          -1e308,       1e-308,   5e-324,    1e15, 1e-12, 1};
    return random.chance(0.5) ? random.pick(wild) : random.number(-10, 10);
}

inline Vec3 wild_point(Random& random) {
    return {wild_number(random), wild_number(random), wild_number(random)};
}

}  // namespace panbar::test
