#include "director/rigged.hpp"

namespace panbar::test {
namespace {

TEST(LookAt, CentresTheTargetAndKeepsItsRoll) {
    Random random{2};
    for (const Conventions& world : all_worlds) {
        Rigged shoot{world};
        shoot.rig({.position = any_point(random, 9),
                   .angles = {.roll = degrees(12)},
                   .look_at = LookAt{shoot.hero}});
        for (int i = 0; i < 20; ++i) {
            shoot.put(any_point(random, 9));
            EXPECT_TRUE(close(shoot.hero_on_screen(), {400, 300}, 1e-6));
            EXPECT_FALSE(
                shoot.director.world_to_screen(shoot.director.position(shoot.hero)).behind);
            EXPECT_NEAR(shoot.facing().z, 12, 1e-9);
        }
    }
}

TEST(LookAt, DampsYawTheShortWayRound) {
    Rigged shoot;
    shoot.director.teleport(shoot.hero, forward_of(from_angles({degrees(170)})));
    shoot.rig({.look_at = LookAt{.target = shoot.hero, .damping = {5, 5}}});
    shoot.run_to(0.1);
    shoot.put(forward_of(from_angles({degrees(-170)})));
    shoot.run_to(0.3);
    EXPECT_TRUE(close(shoot.facing(), {-177.358, 0, 0}, 1e-3));
}

TEST(Aiming, ATargetAtTheEyeOrStraightAboveItGivesASanePose) {
    for (const Conventions& world : all_worlds) {
        for (const bool composes : {false, true}) {
            Rigged shoot{world};
            VirtualCamera camera{.angles = {degrees(25), degrees(5)}};
            if (composes)
                camera.compose =
                    Compose{.target = shoot.hero, .dead_zone = {0.5, 0.5, 0, 0}, .damping = {}};
            if (!composes) camera.look_at = LookAt{shoot.hero};
            shoot.rig(camera);
            EXPECT_TRUE(close(shoot.facing(), {25, 5, 0}));
            shoot.put(shoot.point(-3, 0, 0));
            shoot.put({});
            EXPECT_TRUE(close(shoot.facing(), {90, 0, 0}));
            for (const double way : {1, -1}) {
                shoot.put(shoot.point(0, 7 * way, 0));
                shoot.run_to(to_seconds(shoot.clock.now().real) + 0.1);
                EXPECT_TRUE(close(shoot.facing(), {90, 90 * way, 0}, 1e-6));
                EXPECT_FALSE(shoot.director.moving());
            }
        }
    }
}

TEST(Compose, SnapsTheTargetToTheMiddleOfTheDeadZone) {
    for (const Conventions& world : all_worlds) {
        for (const Lens lens :
             std::array<Lens, 2>{Lens{}, Orthographic{.zoom = 90, .is_2d = false}}) {
            Rigged shoot{world};
            shoot.rig({.position = shoot.point(4, 6, 9),
                       .angles = {.roll = 0.3},
                       .compose = Compose{.target = shoot.hero, .dead_zone = {0.2, 0.6, 0.1, 0.2}}},
                      lens);
            EXPECT_TRUE(close(shoot.hero_on_screen(), {200, 420}, 1e-6));
            EXPECT_NEAR(shoot.facing().z, to_degrees(0.3), 1e-9);
        }
    }
}

TEST(Compose, StandsStillInTheDeadZoneAndEasesBackFromTheSoftZone) {
    Rigged shoot;
    shoot.rig(
        {.position = {0, 0, 10}, .compose = Compose{.target = shoot.hero, .damping = {5, 5}}});
    shoot.run_to(0.1);
    const Pose still = shoot.director.logical_pose();
    shoot.director.move(shoot.hero, shoot.director.view().to_world({435, 275}, 10));
    shoot.run_to(0.2);
    EXPECT_EQ(shoot.director.logical_pose(), still);

    shoot.put(shoot.director.view().to_world({640, 300}, 10));
    shoot.run_to(0.4);
    EXPECT_TRUE(close(shoot.hero_on_screen(), {440 + 200 / std::exp(1.0), 300}, 1e-6));
}

TEST(Compose, TheTargetNeverLeavesTheSoftZoneEvenFromBehind) {
    Random random{3};
    Rigged shoot;
    shoot.rig({.compose = Compose{.target = shoot.hero, .damping = {0.5, 0.5}}});
    for (int i = 1; i < 300; ++i) {
        const Vec3 place = with_z(rotated({10, 0}, random.number(-pi, pi)), random.number(-5, 5));
        shoot.director.move(shoot.hero, {place.x, place.z, place.y});
        shoot.frame_at(0.01 * i);
        const ScreenPoint seen =
            shoot.director.world_to_screen(shoot.director.position(shoot.hero));
        ASSERT_TRUE(seen.visible && contains(Rect{79.999, 59.999, 640.002, 480.002}, seen.pixel))
            << i;
    }
}

TEST(Compose, ADeadZoneOutsideTheSoftZoneIsWarnedOf) {
    EXPECT_EQ(problems_of({.compose = Compose{}}), "");
    EXPECT_THAT(problems_of({.compose = Compose{.dead_zone = {0, 0, 1, 1}}}),
                testing::StartsWith("warning: cameras.c.compose.dead_zone: reaches outside"));
}

}  // namespace
}  // namespace panbar::test
