#include "director/shoot.hpp"

namespace panbar::test {
namespace {

/// The furthest that the render pose gets from the logical one, along and about the camera's axes.
struct Wobble {
    Vec3 offset;
    Vec3 turn;
};

Wobble wobble_until(Shoot& shoot, double time) {
    const auto widen = [](Vec3& most, Vec3 seen) {
        most = {std::max(most.x, std::abs(seen.x)), std::max(most.y, std::abs(seen.y)),
                std::max(most.z, std::abs(seen.z))};
    };
    Wobble most;
    shoot.run_to(time, 100, [&] {
        const Pose logical = shoot.director.logical_pose();
        const Pose render = shoot.director.render_pose();
        widen(most.offset, to_local(logical, render.position));
        widen(most.turn, rotation_vector(inverse(logical.rotation) * render.rotation));
    });
    return most;
}

TEST(Shake, TraumaOfPointSixIsGoneInPointFourSeconds) {
    Shoot shoot;
    shoot.director.add_camera({});
    shoot.director.shake(0.6);
    EXPECT_EQ(shoot.director.trauma(), 0.6);
    shoot.run_to(0.1);
    EXPECT_NEAR(shoot.director.trauma(), 0.45, 1e-12);
    EXPECT_NE(shoot.director.render_pose(), Pose{});
    shoot.run_to(0.399);
    EXPECT_TRUE(shoot.director.moving());
    shoot.run_to(0.4);
    EXPECT_EQ(shoot.director.trauma(), 0);
    EXPECT_EQ(shoot.director.render_pose(), Pose{});
    EXPECT_FALSE(shoot.director.moving());
}

TEST(Shake, TraumaAddsUpToOneAndEachOutputKeepsItsOwn) {
    Director director;
    const OutputId map = director.add_output({.name = "map"});
    director.shake(0.3);
    director.shake(0.9, map);
    director.shake(std::nan(""));
    EXPECT_EQ(director.trauma(), 0.3);
    EXPECT_EQ(director.trauma(map), 0.9);
    director.shake(-1);
    director.shake(0.5);
    director.shake(0.8);
    EXPECT_EQ(director.trauma(), 1);
}

TEST(Shake, IsTheMostTimesTraumaToThePowerOfTheExponent) {
    const auto wobble = [](double trauma, double exponent, Accessibility accessibility = {}) {
        Shoot shoot;
        shoot.director.set_accessibility(accessibility);
        shoot.director.add_camera({.shake = {.decay = 0, .exponent = exponent}});
        shoot.director.shake(trauma);
        return wobble_until(shoot, 4);
    };
    const Wobble full = wobble(1, 2);
    EXPECT_TRUE(is_close(full.offset, {0.44, 0.44, 0}, 0.085));
    EXPECT_LE(std::max(full.offset.x, full.offset.y), 0.5);
    EXPECT_TRUE(is_close(full.turn, {0, 0, 0.04}, 0.01));
    EXPECT_TRUE(is_close(wobble(0.5, 2).offset, full.offset / 4));
    EXPECT_TRUE(is_close(wobble(0.5, 3).turn, full.turn / 8));
    EXPECT_TRUE(is_close(wobble(1, 2, {.shake_scale = 0.5}).offset, full.offset / 2));
}

TEST(Shake, TurnsAPerspectiveCameraAboutItsOwnAxes) {
    Shoot shoot{{.up = UpAxis::z}};
    shoot.director.add_camera(
        {.lens = Perspective{},
         .angles = {1, 0.5},
         .shake = {.decay = 0, .offset = {0, 0, 1}, .angle = 0, .turn = {0.1, 0}}});
    shoot.director.shake(1);
    const Wobble most = wobble_until(shoot, 4);
    EXPECT_TRUE(is_close(most.offset, {0, 0, 0.85}, 0.15));
    EXPECT_TRUE(is_close(most.turn, {0, 0.085, 0}, 0.015));
}

TEST(Shake, FadesInTheActiveCamerasTimeAtItsRate) {
    Shoot shoot;
    shoot.director.add_camera({.time_domain = TimeDomain::game});
    const CameraId slow = shoot.director.add_camera({.shake = {.decay = 0.5}});
    shoot.director.shake(1);
    shoot.run_to(0.2);
    shoot.clock.set_paused(true);
    shoot.run_to(1);
    EXPECT_NEAR(shoot.director.trauma(), 0.7, 1e-12);
    shoot.director.cut(slow);
    shoot.run_to(2);
    EXPECT_NEAR(shoot.director.trauma(), 0.2, 1e-12);
}

TEST(Shake, PassesTheBoundsUnlessConfined) {
    for (const bool confined : {false, true}) {
        for (const double push : {-20, 20}) {
            Shoot shoot;
            shoot.director.add_camera({.position = {400, 500},
                                       .bounds = Rect{0, 0, 2000, 2000},
                                       .shake = {.confined = confined}});
            shoot.director.impulse({.push = {push, 0}, .radius = 0});
            shoot.frame_at(0.0);
            EXPECT_EQ(shoot.director.render_pose().position.x,
                      confined && push < 0 ? 400 : 400 + push);
        }
    }
}

TEST(Shake, ConfinedTraumaKeepsTheRolledViewInside) {
    Shoot shoot;
    shoot.director.add_camera(
        {.bounds = Rect{0, 0, 2000, 2000}, .shake = {.offset = {20, 20}, .confined = true}});
    shoot.director.shake(1);
    shoot.run_to(1, 100, [&] {
        for (const Vec3 corner : shoot.director.view().corners(1))
            ASSERT_GT(std::min(corner.x, corner.y), -1e-9);
    });
}

TEST(Shake, ConfinedDoesNotPullABlendIntoTheNewBounds) {
    Shoot shoot;
    shoot.director.add_camera({});
    shoot.director.blend_to(shoot.director.add_camera(
        {.bounds = Rect{5000, 0, 2000, 2000}, .shake = {.angle = 0, .confined = true}}));
    shoot.director.shake(1);
    EXPECT_LT(length(wobble_until(shoot, 0.4).offset), 1);
}

TEST(Shake, AccessibilityStillsEveryKindButTraumaStillFades) {
    for (const Accessibility calm : {Accessibility{0, false}, Accessibility{1, true}}) {
        Shoot shoot;
        shoot.director.set_accessibility(calm);
        shoot.director.add_camera({.lens = Perspective{}, .handheld = Handheld{}});
        shoot.director.shake(1);
        shoot.director.impulse({.push = {1, 1, 1}});
        const Wobble most = wobble_until(shoot, 0.2);
        EXPECT_EQ(length(most.offset) + length(most.turn), 0);
        EXPECT_NEAR(shoot.director.trauma(), 0.7, 1e-12);
    }
}

TEST(Handheld, DriftsWithNoTraumaAndFadesThroughABlendWithNoJump) {
    Shoot shoot;
    shoot.director.add_camera({.lens = Perspective{}, .handheld = Handheld{.offset = {1, 1, 0}}});
    const CameraId tripod = shoot.director.add_camera({.lens = Perspective{}});
    const Wobble most = wobble_until(shoot, 5);
    EXPECT_GT(most.offset.x, 0.1);
    EXPECT_GT(most.turn.y, 0.001);
    EXPECT_TRUE(shoot.director.moving());
    shoot.director.blend_to(tripod);
    Vec3 last = shoot.director.render_pose().position;
    ASSERT_GT(length(last), 0.1);
    shoot.run_to(5.5, 200, [&] {
        const Vec3 now = shoot.director.render_pose().position;
        ASSERT_LT(distance(now, std::exchange(last, now)), 0.02);
    });
    EXPECT_EQ(shoot.director.render_pose(), Pose{});
}

TEST(Impulse, PushesAlongItsDirectionFadesWithDistanceAndRingsOut) {
    const auto pushed = [](double away, double time, double gain = 1) {
        Shoot shoot;
        shoot.director.add_camera(
            {.lens = Perspective{}, .angles = {1, 0.3}, .shake = {.impulse_gain = gain}});
        shoot.director.impulse({.position = {0, 0, away}, .push = {0, 2, 1}, .frequency = 2});
        shoot.frame_at(time);
        EXPECT_EQ(shoot.director.moving(), time < 0.5);
        return shoot.director.render_pose().position;
    };
    EXPECT_TRUE(is_close(pushed(0, 0), {0, 2, 1}));
    EXPECT_TRUE(is_close(pushed(0, 0, 3), {0, 6, 3}));
    EXPECT_TRUE(is_close(pushed(10, 0), {0, 1, 0.5}));
    EXPECT_EQ(pushed(20, 0), Vec3{});
    EXPECT_TRUE(is_close(pushed(0, 0.25), {0, -0.5, -0.25}));
    EXPECT_EQ(pushed(0, 0.5), Vec3{});
}

TEST(Impulse, OneTooManyReplacesTheOneThatWouldEndFirst) {
    Shoot shoot;
    shoot.director.add_camera({});
    shoot.director.impulse({.push = {1, 0}});
    shoot.director.impulse({.push = {0, 100}, .time = seconds(0.1)});
    for (std::size_t i = 1; i < Impulse::most_at_once; ++i)
        shoot.director.impulse({.push = {1, 0}});
    shoot.frame_at(0.0);
    EXPECT_EQ(shoot.director.render_pose().position, (Vec3{Impulse::most_at_once, 0}));
}

}  // namespace
}  // namespace panbar::test
