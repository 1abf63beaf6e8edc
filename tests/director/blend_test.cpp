#include "director/shoot.hpp"

namespace panbar::test {
namespace {

/// Two cameras, with a blend from the first to the second that begins at time 0.
struct Blending : Shoot {
    CameraId a;
    CameraId b;

    Blending(VirtualCamera first, VirtualCamera second, const Conventions& conventions = {})
        : Shoot{conventions},
          a{director.add_camera(std::move(first))},
          b{director.add_camera(std::move(second))} {
        director.blend_to(b);
    }

    Angles angles() const {
        return to_angles(director.logical_pose().rotation, director.conventions());
    }
    /// The height in pixels of a unit at the origin.
    double unit_size() const {
        return distance(director.world_to_screen(director.view().up()).pixel,
                        director.world_to_screen({}).pixel);
    }
};

TEST(Blends, DefaultIsHalfASecondInOutQuadWithZoomInLogarithms) {
    Blending shoot{{.lens = Orthographic{.zoom = 16}},
                   {.lens = Orthographic{.zoom = 64}, .position = {100, 0}}};
    shoot.frame_at(0.125);
    EXPECT_EQ(shoot.eye().x, 12.5);
    shoot.frame_at(0.25);
    EXPECT_NEAR(shoot.zoom(), 32, 1e-12);
    EXPECT_TRUE(shoot.director.moving());
    shoot.frame_at(0.5);
    EXPECT_EQ(shoot.eye().x, 100);
    EXPECT_FALSE(shoot.director.moving());
}

TEST(Blends, InterruptedOneStartsFromTheViewAndNotTheOldCamera) {
    Blending shoot{{.blend = linear_blend(4)}, {.position = {100, 0}, .blend = linear_blend(1)}};
    shoot.run_to(0.5);
    EXPECT_NEAR(shoot.eye().x, 50, 1e-9);
    shoot.director.release();
    shoot.frame_at(0.5);
    EXPECT_NEAR(shoot.eye().x, 50, 1e-9);
    shoot.run_to(1.5);
    EXPECT_NEAR(shoot.eye().x, 37.5, 1e-9);
    shoot.run_to(4.5);
    EXPECT_EQ(shoot.eye().x, 0);
}

TEST(Blends, TimeOfZeroAndCutAreAtOnceAndACutMayStartABlend) {
    Blending shoot{{.blend = linear_blend(1)}, {.position = {100, 0}, .blend = {.time = {}}}};
    shoot.frame_at(0.0);
    EXPECT_EQ(shoot.eye().x, 100);
    shoot.frame_at(1.0);
    shoot.director.cut(shoot.a);
    shoot.director.blend_to(shoot.b, seconds(2));
    shoot.frame_at(1.5);
    EXPECT_EQ(shoot.eye().x, 12.5);
    shoot.director.cut(shoot.b);
    shoot.frame_at(1.5);
    EXPECT_EQ(shoot.eye().x, 100);
}

TEST(Blends, PairOverrideAndKeyedCurveAreUsedOnlyFromTheirCamera) {
    Shoot shoot;
    const CameraId a = shoot.director.add_camera({});
    const CameraId other = shoot.director.add_camera({});
    const CameraId b = shoot.director.add_camera(
        {.position = {100, 0},
         .blend = linear_blend(1),
         .blends_from = {{a, {.time = seconds(2), .keys = {{0.25, 0.9}}}}}});
    shoot.director.blend_to(b);
    shoot.frame_at(0.5);
    EXPECT_NEAR(shoot.eye().x, 90, 1e-9);
    shoot.director.cut(other);
    shoot.director.blend_to(b);
    shoot.frame_at(1.0);
    EXPECT_NEAR(shoot.eye().x, 50, 1e-9);
}

TEST(Blends, CarriedVelocityLeavesNoKink) {
    const auto sharpest_change = [](bool carry, TimeDomain domain) {
        Blend back = linear_blend(1);
        back.carry_velocity = carry;
        Blending shoot{{.time_domain = domain, .blend = back},
                       {.lens = Orthographic{.zoom = 4},
                        .position = {100, 0},
                        .angles = {.roll = 1},
                        .time_domain = domain,
                        .blend = linear_blend(1)}};
        shoot.use_fixed_step(milliseconds(10));
        shoot.run_to(0.4);
        shoot.after_step = [&] {
            if (shoot.stepped.game == seconds(0.5)) shoot.director.release();
        };
        std::vector<Vec3> seen;
        shoot.run_to(1.4, 1000, [&] {
            seen.push_back({shoot.eye().x / 100, roll_2d(shoot.director.logical_pose().rotation),
                            std::log(shoot.zoom())});
        });
        double sharpest = 0;
        for (std::size_t i = 2; i < seen.size(); ++i)
            sharpest = std::max(sharpest, length(seen[i] - seen[i - 1] * 2 + seen[i - 2]) * 1000);
        return sharpest;
    };
    for (const TimeDomain domain : {TimeDomain::real, TimeDomain::game}) {
        EXPECT_GT(sharpest_change(false, domain), 2);
        EXPECT_LT(sharpest_change(true, domain), 0.05);
    }
}

TEST(Blends, LeaveAMovingCameraWithNoJumpBetweenLongSteps) {
    for (const TimeDomain domain : {TimeDomain::real, TimeDomain::game}) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(50));
        shoot.path = along_x(10);
        shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
        const CameraId fixed =
            shoot.director.add_camera({.position = {7, 0}, .time_domain = domain});
        shoot.director.add_zone({.camera = fixed, .target = shoot.hero, .area = {5, -1, 99, 2}});
        double last = 0;
        shoot.run_to(1.2, 500, [&] {
            ASSERT_NEAR(shoot.eye().x - std::exchange(last, shoot.eye().x), 0.0125, 0.0126);
        });
        EXPECT_EQ(last, 7);
    }
}

TEST(Blends, RealTimeGoesOnThroughAHitStopAndGameTimeFollowsTheScale) {
    const auto reached = [](TimeDomain domain, double scale) {
        Blending shoot{{}, {.position = {100, 0}, .time_domain = domain, .blend = linear_blend(1)}};
        shoot.clock.set_scale(scale);
        shoot.run_to(0.5);
        return shoot.eye().x;
    };
    EXPECT_NEAR(reached(TimeDomain::real, 0), 50, 1e-9);
    EXPECT_EQ(reached(TimeDomain::game, 0), 0);
    EXPECT_NEAR(reached(TimeDomain::game, 0.5), 25, 1e-9);
}

TEST(Blends, OneBegunInAPauseStartsThenAndCompletesWithNoStep) {
    Shoot shoot;
    shoot.use_fixed_step(milliseconds(10));
    shoot.director.add_camera({});
    const CameraId menu =
        shoot.director.add_camera({.position = {100, 0}, .blend = linear_blend(1)});
    shoot.run_to(1);
    shoot.clock.set_paused(true);
    shoot.run_to(5);
    const Completion blend = shoot.director.blend_to(menu);
    shoot.run_to(5.25);
    EXPECT_NEAR(shoot.eye().x, 25, 1e-9);
    shoot.run_to(6);
    EXPECT_TRUE(blend.finished());
}

TEST(Blends, OneBegunAsAPauseEndsNeverStepsBack) {
    Shoot shoot;
    shoot.use_fixed_step(milliseconds(20));
    shoot.director.add_camera({});
    const CameraId game =
        shoot.director.add_camera({.position = {100, 0}, .blend = linear_blend(1)});
    shoot.run_to(1);
    shoot.clock.set_paused(true);
    shoot.run_to(5);
    shoot.clock.set_paused(false);
    shoot.director.blend_to(game);
    shoot.run_to(5.1, 250, [&] {
        ASSERT_NEAR(shoot.eye().x, 100 * (to_seconds(shoot.clock.now().real) - 5), 1e-9);
    });
}

TEST(Blends, SetTimeStartsOneBetweenSteps) {
    Shoot shoot;
    shoot.director.add_camera({});
    const CameraId b = shoot.director.add_camera({.position = {100, 0}, .blend = linear_blend(1)});
    shoot.frame_at(1.0);
    shoot.director.set_time({seconds(1.1), seconds(1.1)});
    shoot.director.blend_to(b);
    shoot.director.shake(0.6);
    shoot.frame_at(1.3);
    EXPECT_NEAR(shoot.eye().x, 20, 1e-9);
    EXPECT_NEAR(shoot.director.trauma(), 0.3, 1e-9);
    shoot.director.update(Instant{seconds(1.05), seconds(1.05)});
    EXPECT_EQ(shoot.director.render_pose(), Pose{});
    EXPECT_NE(shoot.director.picture().camera, b);
}

TEST(Blends, GoOnWhenTheClockStartsLateOrIsPutBack) {
    Blending shoot{{}, {.position = {100, 0}, .blend = linear_blend(1)}};
    const auto quarter_from = [&](double start) {
        const Instant end{seconds(start + 0.25), seconds(start + 0.25)};
        shoot.director.step({{seconds(start), seconds(start)}, end});
        shoot.director.update(end);
        return shoot.eye().x;
    };
    EXPECT_NEAR(quarter_from(1000), 25, 1e-9);
    EXPECT_NEAR(quarter_from(0), 50, 1e-9);
}

TEST(Blends, YawGoesTheShortWayAndTheHorizonStaysLevel) {
    for (const UpAxis up : {UpAxis::x, UpAxis::y, UpAxis::z}) {
        for (const double start : {350, 1070}) {
            Blending shoot{{.lens = Perspective{}, .angles = {degrees(start), degrees(-40)}},
                           {.lens = Perspective{},
                            .angles = {degrees(10), degrees(30)},
                            .blend = linear_blend(1)},
                           {.up = up}};
            shoot.run_to(1, 8, [&] {
                const double t = to_seconds(shoot.clock.now().real);
                ASSERT_NEAR(to_degrees(shoot.angles().yaw), -10 + 20 * t, 1e-9);
                ASSERT_NEAR(shoot.angles().roll, 0, 1e-9);
            });
        }
    }
}

TEST(Blends, DoNotFlipWhenTheGoalTurnsPastTheOppositeDirection) {
    for (const Lens& lens : std::vector<Lens>{Perspective{}, Orthographic{}}) {
        Shoot shoot;
        const Vec3 axis = lens.is_2d() ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
        shoot.director.teleport(shoot.hero, {}, rotation_about(axis, degrees(170)));
        shoot.director.add_camera({.lens = lens});
        shoot.director.blend_to(shoot.director.add_camera({.lens = lens, .ride = shoot.hero}),
                                seconds(1));
        Quat last;
        shoot.run_to(1.1, 100, [&] {
            const double t = to_seconds(shoot.clock.now().real);
            shoot.director.move(shoot.hero, {}, rotation_about(axis, degrees(170 + 20 * t)));
            const Quat now = shoot.director.logical_pose().rotation;
            ASSERT_LT(angle_between(now, std::exchange(last, now)), degrees(5));
        });
    }
}

TEST(Blends, SwingGoesRoundTheSubjectAndKeepsItInView) {
    const auto nearest = [](bool swing) {
        const TargetId hero{0, 0};
        Blending shoot{{.lens = Perspective{}, .follow = bare_follow(hero, 0)},
                       {.lens = Perspective{},
                        .angles = {degrees(180), degrees(-20)},
                        .blend = {.swing = swing},
                        .follow = bare_follow(hero, 0)}};
        double least = 10;
        shoot.run_to(0.6, 100, [&] {
            least = std::min(least, length(shoot.eye()));
            if (!swing) return;
            ASSERT_LT(distance(shoot.hero_on_screen(), Vec2{400, 300}), 1e-6);
        });
        return least;
    };
    EXPECT_LT(nearest(false), 2);
    EXPECT_NEAR(nearest(true), 10, 1e-9);
}

TEST(Blends, SubjectChangesSizeEvenlyBetweenPerspectiveAndOrthographic) {
    const TargetId hero{0, 0};
    const VirtualCamera deep{.lens = Perspective{degrees(90)},
                             .angles = {0.4, -0.3},
                             .blend = linear_blend(1),
                             .follow = bare_follow(hero, 0)};
    for (const bool is_2d : {true, false}) {
        for (const YDirection y : {YDirection::up, YDirection::down}) {
            const VirtualCamera flat{.lens = Orthographic{.zoom = 120, .is_2d = is_2d},
                                     .blend = linear_blend(1),
                                     .follow = bare_follow(hero, 0)};
            Blending there{deep, flat, {.y_2d = y}};
            Blending back{flat, deep, {.y_2d = y}};
            for (const double t : {0.0001, 0.25, 0.5, 0.75, 0.9999, 1.0}) {
                there.frame_at(t);
                back.frame_at(t);
                EXPECT_NEAR(there.unit_size(), 30 * std::pow(4, t), 1e-6);
                EXPECT_NEAR(back.unit_size(), 120 / std::pow(4, t), 1e-6);
                EXPECT_TRUE(there.director.world_to_screen({}).visible);
                EXPECT_TRUE(back.director.world_to_screen({}).visible);
            }
            Blending ending{deep, flat, {.y_2d = y}};
            ending.frame_at(0.9999);
            EXPECT_LT(distance(ending.director.world_to_screen({1, 2, 0.5}).pixel,
                               there.director.world_to_screen({1, 2, 0.5}).pixel),
                      0.5);
        }
    }
}

TEST(Blends, InterruptedChangeOfProjectionStillKeepsTheSubjectsSizeEven) {
    const TargetId hero{0, 0};
    Blending shoot{{.lens = Perspective{degrees(90)},
                    .blend = linear_blend(1),
                    .follow = bare_follow(hero, 0)},
                   {.lens = Orthographic{.zoom = 120},
                    .blend = linear_blend(1),
                    .follow = bare_follow(hero, 0)},
                   {.y_2d = YDirection::up}};
    shoot.frame_at(0.9);
    shoot.director.release();
    shoot.frame_at(1.4);
    EXPECT_NEAR(shoot.unit_size(), 30 * std::pow(4, 0.45), 1e-6);
}

}  // namespace
}  // namespace panbar::test
