#include "director/rigged.hpp"

namespace panbar::test {
namespace {

/// An arm of 5 along +z from the origin, among boxes.
struct Walled : Rigged {
    std::vector<Box> walls;
    /// As some engines do, it passes over what the sphere starts in.
    bool skips_overlaps = false;
    std::optional<SphereCast> asked;

    explicit Walled(std::vector<Box> boxes, Arm arm = {.shoulder = {}, .length = 5})
        : walls{std::move(boxes)} {
        director.set_cast([this](const SphereCast& sphere) { return first_hit(sphere); });
        arm.target = hero;
        arm.height = 0;
        rig({.shake = {.offset = {0, 0, 2}, .confined = true},
             .arm = arm,
             .collision = Collision{}});
    }

    std::optional<double> first_hit(const SphereCast& sphere) {
        asked = sphere;
        const Vec3 reach = Vec3{1, 1, 1} * sphere.radius;
        std::optional<double> first;
        for (const Box& wall : walls) {
            const auto hit = intersect(Ray{sphere.from, sphere.direction},
                                       Box{wall.least - reach, wall.most + reach});
            if (hit && (*hit > 0 || !skips_overlaps) && *hit <= first.value_or(sphere.length))
                first = hit;
        }
        return first;
    }
    double arm_length() const { return length(eye()); }
};

constexpr Box thin_post{{-0.05, -9, 2}, {0.05, 9, 2.1}};
constexpr Box enclosing_wall{{-9, -9, 3}, {9, 9, 9}};

TEST(Collision, APostIsWaitedOutAWallPullsInAtOnceAndTheArmEasesBack) {
    for (const bool skips_overlaps : {false, true}) {
        Walled shoot{{thin_post}};
        shoot.skips_overlaps = skips_overlaps;
        const auto at_full_length = [&] { ASSERT_NEAR(shoot.arm_length(), 5, 1e-9); };
        shoot.run_to(0.05, 100, at_full_length);
        shoot.walls = {};
        shoot.run_to(0.99, 100, at_full_length);
        shoot.walls = {enclosing_wall};
        shoot.run_to(2, 100, [&] { ASSERT_NEAR(shoot.arm_length(), 2.8, 1e-9); });
        shoot.walls = {};
        double last = shoot.arm_length();
        shoot.run_to(8, 100, [&] {
            const double now = shoot.arm_length();
            ASSERT_TRUE(now >= last && now - last < 0.09 && now <= 5) << last << " to " << now;
            last = now;
        });
        EXPECT_EQ(last, 5);
        EXPECT_FALSE(shoot.director.moving());
    }
}

TEST(Collision, APostThatStaysPullsInWhenTheGraceIsOver) {
    Walled shoot{{}};
    shoot.run_to(1);
    shoot.walls = {thin_post};
    shoot.run_to(1.1, 1000);
    EXPECT_EQ(shoot.arm_length(), 5);
    EXPECT_TRUE(shoot.director.moving());
    shoot.frame_at(1.101);
    EXPECT_NEAR(shoot.arm_length(), 1.8, 1e-9);
}

TEST(Collision, FramesBetweenStepsDoNotFlickerAsTheGraceEnds) {
    Walled shoot{{}};
    shoot.use_fixed_step(milliseconds(20));
    shoot.run_to(1);
    shoot.walls = {thin_post};
    double last = shoot.arm_length();
    shoot.run_to(1.3, 240, [&] {
        ASSERT_LE(shoot.arm_length(), last + 1e-9);
        last = shoot.arm_length();
    });
    EXPECT_NEAR(last, 1.8, 1e-9);
}

TEST(Collision, NothingIsWaitedForThatIsDeepOrTouchesTheEyeOrFollowsASnap) {
    const auto length_with = [](Box wall, bool snaps) {
        Walled shoot{{}};
        shoot.run_to(0.1);
        shoot.walls = {wall};
        if (snaps) shoot.director.snap(shoot.camera);
        shoot.frame_at(0.101);
        return shoot.arm_length();
    };
    EXPECT_NEAR(length_with({{-1, -1, 2}, {1, 1, 3.5}}, false), 1.8, 1e-9);
    EXPECT_NEAR(length_with({{-1, -1, 4.8}, {1, 1, 4.9}}, false), 4.6, 1e-9);
    EXPECT_NEAR(length_with(thin_post, true), 1.8, 1e-9);
}

TEST(Collision, TheShoulderOffsetDoesNotSkipIt) {
    const Box wall{{0.6, -99, -99}, {99, 99, 99}};
    Walled shoot{{wall}, {.shoulder = {1, 0}, .length = 4}};
    shoot.run_to(0.5, 60, [&] {
        ASSERT_NEAR(shoot.eye().x, 0.4, 1e-9);
        ASSERT_FALSE(shoot.first_hit({{}, normalized(shoot.eye()), shoot.arm_length(), 0.199}));
    });
}

TEST(Collision, ACastThatStartsInsideAWallPutsTheEyeAtTheSubject) {
    Walled shoot{{{{-1, -1, -1}, {1, 1, 1}}}};
    shoot.look(30, -10);
    EXPECT_EQ(shoot.eye(), Vec3{});
    EXPECT_TRUE(close(shoot.facing(), {30, -10, 0}));
    shoot.walls = {};
    shoot.run_to(7);
    EXPECT_NEAR(shoot.arm_length(), 5, 1e-9);
}

TEST(Collision, BrushingAWallDoesNotPullTheEyeIn) {
    Walled shoot{{{{0.1, -9, -9}, {9, 9, 9}}}};
    shoot.run_to(0.5);
    EXPECT_EQ(shoot.arm_length(), 5);
}

TEST(Collision, AFrameCastsAgainForTheNewestLookAndKeepsNothing) {
    Walled shoot{{{{3, -9, -9}, {9, 9, 9}}}};
    shoot.run_to(0.1);
    shoot.director.set_look_remainder(shoot.camera, {degrees(90)});
    shoot.director.update(shoot.clock);
    EXPECT_TRUE(close(shoot.eye(), {2.8, 0, 0}));
    shoot.frame_at(0.101);
    EXPECT_TRUE(close(shoot.eye(), {0, 0, 5}));
}

TEST(Collision, ConfinedShakeStaysOutOfTheWall) {
    Walled shoot{{enclosing_wall}};
    shoot.director.shake(1);
    double least = 5;
    shoot.run_to(0.5, 120, [&] {
        ASSERT_LE(shoot.director.view().eye().z, 2.8 + 1e-9);
        least = std::min(least, shoot.director.view().eye().z);
    });
    EXPECT_LT(least, 2.5);
}

TEST(Collision, AConfinedBlendGoesRoundAPillarAndIsInterruptedWithNoJump) {
    const Box pillar{{1.5, -9, 1.5}, {3.5, 9, 3.5}};
    for (const bool confined : {false, true}) {
        Walled shoot{{pillar}};
        VirtualCamera beside = *shoot.director.settings(shoot.camera);
        beside.name = "beside";
        beside.angles.yaw = degrees(90);
        beside.blend = {.time = seconds(1), .curve = Ease::linear, .confined = confined};
        shoot.director.blend_to(shoot.director.add_camera(beside));
        shoot.run_to(0.5);
        const Vec3 halfway = shoot.eye();
        EXPECT_TRUE(close(halfway, confined ? Vec3{1.3, 0, 1.3} : Vec3{2.5, 0, 2.5}));
        shoot.director.release();
        shoot.frame_at(0.5001);
        EXPECT_TRUE(close(shoot.eye(), halfway, 1e-3));
    }
}

TEST(Collision, TheCastIsToldTheCameraAndItsTarget) {
    const Walled shoot{{}};
    EXPECT_EQ(shoot.asked.value_or(SphereCast{}).camera, shoot.camera);
    EXPECT_EQ(shoot.asked.value_or(SphereCast{}).target, shoot.hero);
}

}  // namespace
}  // namespace panbar::test
