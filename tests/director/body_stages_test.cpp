#include <panbar/director/spline.hpp>

#include "director/rigged.hpp"

namespace panbar::test {
namespace {

TEST(OffsetFollow, HoldsItsOffsetInTheAxesThatItIsGiven) {
    for (const Conventions& world : all_worlds) {
        const auto placed = [&](OffsetAxes axes) {
            Rigged shoot{world};
            shoot.rig({.offset_follow = OffsetFollow{shoot.hero, shoot.point(0, 2, -5), axes}});
            shoot.director.teleport(shoot.hero, {}, shoot.turned({degrees(90), degrees(-30)}));
            shoot.frame_at(0.1);
            return std::pair{shoot.eye(), shoot.facing()};
        };
        const Rigged axes{world};
        EXPECT_TRUE(close(placed(OffsetAxes::world).first, axes.point(0, 2, -5)));
        EXPECT_TRUE(close(placed(OffsetAxes::world).second, Vec3{}));
        EXPECT_TRUE(close(placed(OffsetAxes::heading).first, axes.point(5, 2, 0)));
        EXPECT_TRUE(close(placed(OffsetAxes::heading).second, Vec3{90, 0, 0}));
        const double root = std::sqrt(3.0);
        EXPECT_TRUE(
            close(placed(OffsetAxes::target).first, axes.point(2.5 * root - 1, root + 2.5, 0)));
        EXPECT_TRUE(close(placed(OffsetAxes::target).second, Vec3{90, -30, 0}));
    }
}

TEST(OffsetFollow, DampsEachAxisExactlyAtAnyFrameRate) {
    for (const double fps : {15, 60, 240}) {
        Rigged shoot;
        shoot.rig({.offset_follow = OffsetFollow{.target = shoot.hero, .damping = {5, 0, 10}}});
        shoot.run_to(0.1);
        shoot.put({100, 100, 100});
        shoot.run_to(0.3, fps);
        EXPECT_TRUE(close(shoot.eye(), {63.212, 100, 86.466}, 1e-3));
    }
}

TEST(OffsetFollow, TrailsASpinningTargetByASteadyAngle) {
    Rigged shoot;
    shoot.rig({.offset_follow = OffsetFollow{.target = shoot.hero,
                                             .offset = {0, 0, 5},
                                             .axes = OffsetAxes::heading,
                                             .turn_damping = 10}});
    for (int i = 1; i <= 200; ++i) {
        shoot.director.move(shoot.hero, {}, shoot.turned({degrees(3.6 * i)}));
        shoot.frame_at(0.02 * i);
    }
    EXPECT_TRUE(close(shoot.facing(), {-18, 0, 0}, 1e-6));
    EXPECT_NEAR(length(shoot.eye()), 5, 1e-9);
}

TEST(Orbit, TurnsAboutThePivotFromTheCamerasOwnAngles) {
    for (const Conventions& world : all_worlds) {
        Rigged shoot{world};
        shoot.rig({.angles = {0, degrees(-30)},
                   .orbit = Orbit{.target = shoot.hero, .offset = shoot.point(0, 1, 0)}});
        EXPECT_TRUE(close(shoot.eye(), shoot.point(0, 4, -std::sqrt(27.0))));
        shoot.look(90, 30);
        EXPECT_TRUE(close(shoot.eye(), shoot.point(6, 1, 0)));
        EXPECT_TRUE(close(shoot.facing(), {90, 0, 0}));
    }
}

TEST(Orbit, LookPastALimitIsDroppedSoTurningBackActsAtOnce) {
    Rigged shoot;
    shoot.rig({.orbit = Orbit{.target = shoot.hero,
                              .pitch_range = {degrees(-40), degrees(10)},
                              .yaw_range = {degrees(-20), degrees(60)}}});
    shoot.look(170, 80);
    EXPECT_TRUE(close(shoot.facing(), {60, 10, 0}));
    shoot.look(165, 77);
    EXPECT_TRUE(close(shoot.facing(), {55, 7, 0}));
    shoot.director.set_look_remainder(shoot.camera, {degrees(-120), degrees(-3)});
    shoot.director.update(shoot.clock);
    EXPECT_TRUE(close(shoot.facing(), {-20, 4, 0}));
    EXPECT_NEAR(length(shoot.eye()), 6, 1e-9);
}

TEST(Orbit, RecentresBehindTheTargetOnceTheWaitIsOver) {
    for (const double fps : {7, 60}) {
        Rigged shoot;
        shoot.rig(
            {.orbit = Orbit{
                 .target = shoot.hero, .behind_target = true, .recenter = Recenter{.damping = 5}}});
        shoot.run_to(0.009);
        shoot.director.move(shoot.hero, {}, shoot.turned({degrees(170)}));
        shoot.look(-150, 20);
        shoot.run_to(0.9, fps);
        EXPECT_TRUE(close(shoot.facing(), {-150, 20, 0}));
        EXPECT_TRUE(shoot.director.moving());
        shoot.run_to(1.21, fps);
        EXPECT_TRUE(
            close(shoot.facing(), {-190 + 40 / std::exp(1.0), 20 / std::exp(1.0), 0}, 1e-6));
        shoot.run_to(8, fps);
        EXPECT_TRUE(close(shoot.facing(), {170, 0, 0}));
        EXPECT_FALSE(shoot.director.moving());
    }
}

TEST(Orbit, ARangeTheWrongWayRoundIsAProblem) {
    EXPECT_EQ(problems_of({.orbit = Orbit{.pitch_range = {1, 0}}}),
              "error: cameras.c.orbit.pitch_range: the least angle must come first\n");
}

TEST(Orbit, UnderA2dLensItWarnsAndDoesNothing) {
    const Problems problems = check(VirtualCamera{.name = "c", .orbit = Orbit{}});
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(to_string(problems[0]),
              "warning: cameras.c.orbit: does nothing under a 2D lens: give the camera a fov");
    Rigged shoot;
    shoot.rig({.position = {3, 4}, .orbit = Orbit{.target = shoot.hero}}, Orthographic{});
    shoot.look(30, 30);
    EXPECT_EQ(shoot.director.logical_pose(), (Pose{{3, 4}}));
}

TEST(Arm, StandsBehindTheShoulderOrInFront) {
    for (const Conventions& world : all_worlds) {
        Rigged behind{world};
        behind.rig({.arm = Arm{.target = behind.hero, .shoulder = {0.5, 0.2}}});
        EXPECT_TRUE(close(behind.eye(), behind.point(0.5, 1.8, -4)));
        behind.look(90, 0);
        EXPECT_TRUE(close(behind.eye(), behind.point(4, 1.8, 0.5)));

        Rigged front{world};
        front.rig({.arm = Arm{.target = front.hero, .shoulder = {}, .in_front = true}});
        front.look(90, 30);
        EXPECT_TRUE(close(front.eye(), front.point(-std::sqrt(12.0), 3.6, 0)));
        EXPECT_TRUE(close(front.facing(), {-90, -30, 0}));
    }
}

TEST(Arm, AFrameShowsTheTargetsHeadingBetweenStepsButTheLookInFull) {
    Rigged shoot;
    shoot.use_fixed_step(milliseconds(20));
    shoot.rig(
        {.arm = Arm{.target = shoot.hero, .height = 0, .shoulder = {}, .behind_target = true}});
    shoot.frame_at(0.02);
    shoot.director.move(shoot.hero, {8, 0, 0}, shoot.turned({degrees(40)}));
    shoot.director.set_look(shoot.camera, {degrees(70)});
    shoot.frame_at(0.045);
    shoot.director.set_look_remainder(shoot.camera, {degrees(10)});
    shoot.director.update(shoot.clock);
    EXPECT_TRUE(close(shoot.facing(), {90, 0, 0}));
    EXPECT_TRUE(close(shoot.eye(), {6, 0, 0}));
}

TEST(Spline, PassesThroughItsPointsAtAnEvenSpeedAndFindsTheNearestPlace) {
    Random random{1};
    for (int round = 0; round < 12; ++round) {
        std::vector<Vec3> points(static_cast<std::size_t>(random.integer(3, 7)));
        for (Vec3& point : points) point = any_point(random, 20);
        const Spline spline{points, random.chance(0.5)};
        for (const Vec3 point : points)
            EXPECT_TRUE(close(spline.at(spline.nearest(point)), point, 1e-6));
        const Vec3 outside = any_point(random, 25);
        const double least = distance(spline.at(spline.nearest(outside)), outside);
        for (int i = 0; i < 300; ++i) {
            const double along = spline.length() * i / 300;
            const Vec3 velocity = (spline.at(along + 1e-4) - spline.at(along)) / 1e-4;
            ASSERT_TRUE(close(velocity, spline.direction(along), 0.01));
            ASSERT_LE(least, distance(spline.at(along), outside) + 1e-9);
        }
    }
}

TEST(Rail, RunsAtItsSpeedStopsAtTheEndAndStartsAgainOnASnap) {
    Rigged shoot;
    shoot.rig({.rail = Rail{.points = {{0, 1, 0}, {1, 1, 0}, {1, 1, 0}, {10, 1, 0}},
                            .distance = 1,
                            .speed = 2,
                            .face_along = true}});
    shoot.run_to(2);
    EXPECT_TRUE(close(shoot.eye(), {5, 1, 0}));
    EXPECT_TRUE(close(shoot.facing(), {-90, 0, 0}));
    shoot.run_to(6);
    EXPECT_TRUE(close(shoot.eye(), {10, 1, 0}));
    EXPECT_FALSE(shoot.director.moving());
    shoot.director.snap(shoot.camera);
    shoot.run_to(6.5);
    EXPECT_TRUE(close(shoot.eye(), {2, 1, 0}));
}

TEST(Rail, KeepsADistanceFromThePlaceNearestToItsTarget) {
    Rigged shoot;
    shoot.rig({.rail = Rail{.points = {{-10, 2, 5}, {30, 2, 5}},
                            .target = shoot.hero,
                            .distance = -3,
                            .damping = 5}});
    shoot.run_to(0.1);
    EXPECT_TRUE(close(shoot.eye(), {-3, 2, 5}));
    shoot.put({10, 7, -4});
    shoot.run_to(0.3);
    EXPECT_TRUE(close(shoot.eye(), {3.3212, 2, 5}, 1e-4));
}

TEST(Rail, ALoopIsFollowedOverItsSeam) {
    Rigged shoot;
    shoot.path = [](double t) { return Vec3{5 * std::cos(t), 0, 5 * std::sin(t)}; };
    shoot.director.teleport(shoot.hero, shoot.path(0));
    shoot.rig({.rail = Rail{.points = {{9, 0, 0}, {0, 0, 9}, {-9, 0, 0}, {0, 0, -9}, {9, 0, 0}},
                            .loop = true,
                            .target = shoot.hero}});
    shoot.run_to(14, 30, [&] {
        ASSERT_LT(distance(shoot.eye(), shoot.director.position(shoot.hero)), 4.5);
    });
}

TEST(Rail, WithOnePointItStandsThereAndWarns) {
    const Rail rail{.points = {{1, 2, 3}}, .loop = true, .speed = 4, .face_along = true};
    EXPECT_EQ(
        problems_of({.rail = rail}),
        "warning: cameras.c.rail.points: a rail needs two different points to move the camera\n");
    Rigged shoot;
    shoot.rig({.rail = rail});
    shoot.run_to(1);
    EXPECT_EQ(shoot.director.logical_pose(), (Pose{{1, 2, 3}}));
    EXPECT_THAT(problems_of({.rail = Rail{.points = std::vector<Vec3>(1025)}}),
                testing::StartsWith(
                    "error: cameras.c.rail.points: may have at most 1024 entries, not 1025\n"));
}

}  // namespace
}  // namespace panbar::test
