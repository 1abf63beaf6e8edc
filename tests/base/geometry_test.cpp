#include <panbar/base/box.hpp>
#include <panbar/base/quat.hpp>

#include "support/geometry.hpp"

#include <cmath>

namespace panbar::geometry_test {
namespace {

using namespace test;

TEST(Vectors, ConvertByNameWhateverTheOrderAndType) {
    // docs: begin
    struct EngineQuat {
        float w, x, y, z;
    };
    const auto theirs = convert<EngineQuat>(Quat{.x = 0, .y = 1, .z = 0, .w = 0});
    const auto ours = convert<Quat>(theirs);
    // docs: end
    EXPECT_EQ(theirs.y, 1);
    EXPECT_EQ(theirs.w, 0);
    EXPECT_EQ(ours, (Quat{0, 1, 0, 0}));
    EXPECT_EQ(convert<Vec3>(Vec2{1, 2}), (Vec3{1, 2, 0}));
    EXPECT_EQ(convert<Vec2>(Vec3{1, 2, 3}), (Vec2{1, 2}));
}

TEST(Vectors, NormalizeAtAnySizeOrFallBack) {
    for (const double size : {1e-320, 1e-200, 1.0, 1e200})
        EXPECT_TRUE(
            close(normalized(Vec3{0, 3, 4} * size), {0, 0.6, 0.8}, size < 1e-300 ? 1e-3 : 1e-15));
    for (const double bad : {0.0, infinity, not_a_number})
        EXPECT_EQ(normalized(Vec2{bad, 0}, {0, 1}), (Vec2{0, 1}));
}

TEST(Vectors, LerpHitsBothEndsExactly) {
    EXPECT_EQ(lerp(1e16, 0.1, 1), 0.1);
    EXPECT_EQ(lerp(Vec2{0.1, 0.2}, Vec2{7, 1e16}, 0), (Vec2{0.1, 0.2}));
    EXPECT_EQ(lerp(Vec3{}, Vec3{2, 4, 8}, 0.25), (Vec3{0.5, 1, 2}));
}

TEST(Vectors, AnglesWrapTheShortWay) {
    EXPECT_NEAR(wrap_angle(degrees(10 - 350)), degrees(20), 1e-12);
    EXPECT_NEAR(wrap_angle(degrees(1070)), degrees(-10), 1e-12);
    EXPECT_TRUE(close(rotated({2, 0}, degrees(90)), {0, 2}));
}

TEST(Rotations, FollowTheRightHandAndComposeRightToLeft) {
    const Quat about_z = rotation_about({0, 0, 5}, degrees(90));
    const Quat about_x = rotation_about({1, 0, 0}, degrees(90));
    EXPECT_TRUE(close(rotate(about_z, {1, 0, 0}), {0, 1, 0}));
    EXPECT_TRUE(close(rotate(about_x * about_z, {1, 0, 0}), {0, 0, 1}));
    EXPECT_EQ(rotation_about({}, 1), Quat{});
    EXPECT_EQ(rotation_about({1, 0, 0}, not_a_number), Quat{});
    EXPECT_EQ(normalized(Quat{0, 0, 0, 0}), Quat{});
}

TEST(Rotations, RoundTripThroughAxesAndVectors) {
    Random random{1};
    for (int i = 0; i < 1000; ++i) {
        const Quat q = any_rotation(random);
        const Vec3 turn = rotation_vector(q);
        ASSERT_LT(angle_between(rotation_of(axes_of(q)), q), 1e-12);
        ASSERT_LT(angle_between(rotation_about(turn, length(turn)), q), 1e-12);
        ASSERT_TRUE(close(axes_of(q).y, rotate(q, {0, 1, 0})));
    }
}

TEST(Rotations, BetweenDirectionsIncludingOppositeOnes) {
    Random random{2};
    for (int i = 0; i < 300; ++i) {
        const Vec3 from = normalized(any_point(random, 1));
        const Vec3 to = i % 3 == 0 ? -from : normalized(any_point(random, 1));
        ASSERT_TRUE(close(rotate(rotation_between(from, to * 3), from), to));
    }
}

TEST(Rotations, SlerpGoesTheShortWayAtASteadyRate) {
    const Quat a = rotation_about({0, 1, 0}, degrees(350));
    const Quat b = rotation_about({0, 1, 0}, degrees(10));
    EXPECT_LT(angle_between(slerp(a, b, 0.5), {}), 1e-12);
    EXPECT_NEAR(angle_between(a, slerp(a, b, 0.25)), degrees(5), 1e-12);
    EXPECT_EQ(slerp(a, b, 1), b);
}

TEST(Boxes, AreRepairedWhenInvertedOrNotFinite) {
    EXPECT_EQ(repaired(Box{{1, 2, 3}, {-1, 5, 0}}), (Box{{-1, 2, 0}, {1, 5, 3}}));
    EXPECT_EQ(repaired(Box{{infinity, not_a_number, -1e300}, {-infinity, 2, 0}}),
              (Box{{0, 2, -world_limit}, {0, 2, 0}}));
}

TEST(Boxes, HoldTheirCornersAndClampPoints) {
    const Box box{{0, 0, 0}, {1, 2, 3}};
    for (const Vec3 corner : corners(box)) EXPECT_TRUE(contains(box, corner));
    EXPECT_EQ(corners(box)[5], (Vec3{1, 0, 3}));
    EXPECT_FALSE(contains(box, {0.5, not_a_number, 1}));
    EXPECT_EQ(clamp({-1, 1, 9}, box), (Vec3{0, 1, 3}));
    EXPECT_EQ(enclose(box, {{-1, 1, 1}, {0, 1, 4}}), (Box{{-1, 0, 0}, {1, 2, 4}}));
}

}  // namespace
}  // namespace panbar::geometry_test
