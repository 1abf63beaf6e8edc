#include "director/shoot.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

TEST(Follow, TrailsASampledTargetByExactlyVelocityOverDamping) {
    for (const double fps : {24, 144}) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(20));
        shoot.path = along_x(8);
        shoot.director.add_camera({.follow = bare_follow(shoot.hero, 4)});
        shoot.run_to(5, fps);
        shoot.run_to(6, fps, [&] {
            ASSERT_NEAR(shoot.director.position(shoot.hero).x - shoot.eye().x, 2, 1e-7);
        });
    }
}

TEST(Follow, FixedStepsDoNotJitterAtAnotherFrameRate) {
    Shoot shoot;
    shoot.use_fixed_step(seconds(1.0 / 60));
    shoot.path = along_x(120);
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
    shoot.run_to(5.0 / 144, 144);
    double last = shoot.eye().x;
    shoot.run_to(2, 144, [&] {
        ASSERT_NEAR(shoot.eye().x - std::exchange(last, shoot.eye().x), 120.0 / 144, 1e-4);
        ASSERT_NEAR(shoot.hero_on_screen().x, 400, 1e-9);
    });
}

TEST(Follow, DampingIsTheSameAtAnyFrameRateAndNeverOvershoots) {
    const auto reached = [](double time, double fps) {
        Shoot shoot;
        shoot.director.add_camera({.follow = bare_follow(shoot.hero, 5)});
        shoot.put({100, 0});
        shoot.run_to(time, fps);
        return shoot.eye().x;
    };
    for (const double fps : {15, 60, 120}) EXPECT_NEAR(reached(0.2, fps), 63.212, 1e-3);
    EXPECT_NEAR(reached(2, 0.5), 99.995, 1e-3);
}

TEST(Follow, StartsCentredOnItsTargetWhateverTheOrderOfSettingUp) {
    Director director;
    const TargetId hero = director.add_target("hero");
    director.add_camera({.position = {7, 8}, .follow = Follow{.target = hero}});
    director.update(Instant{});
    EXPECT_EQ(director.logical_pose().position, (Vec3{7, 8}));
    director.move(hero, Vec2{12.5, 3});
    director.update(Instant{});
    EXPECT_EQ(director.logical_pose().position, (Vec3{12.5, 3}));
}

TEST(Follow, TargetMovesFreelyInTheDeadZoneAndIsHeldAtItsEdge) {
    for (const YDirection y : {YDirection::down, YDirection::up}) {
        Shoot shoot{{.y_2d = y}};
        Follow follow = bare_follow(shoot.hero, 6);
        follow.dead_zone = {0.4, 0.2, 0.2, 0.4};
        shoot.director.add_camera({.lens = Orthographic{.zoom = 2}, .follow = follow});
        const double down = y == YDirection::down ? 1 : -1;
        shoot.put({39, -89 * down});
        shoot.run_to(1);
        EXPECT_EQ(shoot.eye(), Vec3{});
        shoot.put({100, -200 * down});
        shoot.run_to(6);
        EXPECT_TRUE(is_close(with_z(shoot.hero_on_screen()), {480, 120}));
    }
}

TEST(Follow, DeadZoneTurnsWithTheView) {
    Shoot shoot;
    Follow follow = bare_follow(shoot.hero, 0);
    follow.dead_zone = {0.25, 0.5, 0.5, 0};
    shoot.director.add_camera({.angles = {.roll = degrees(90)}, .follow = follow});
    shoot.put({50, 300});
    EXPECT_TRUE(is_close(shoot.eye(), {50, 100}));
}

TEST(Follow, DeadZoneIsCrossedAlikeInOneStepOrMany) {
    const auto reached = [](double fps) {
        Shoot shoot;
        Follow follow = bare_follow(shoot.hero, 3);
        follow.dead_zone = Follow{}.dead_zone;
        shoot.director.add_camera({.follow = follow});
        shoot.path = [](double t) { return Vec3{t < 1 ? 300 * t : 300 - 500 * (t - 1), 0}; };
        shoot.run_to(2, fps);
        return shoot.eye();
    };
    EXPECT_TRUE(is_close(reached(1), reached(500)));
}

TEST(Follow, LookaheadLeadsByVelocityUpToItsLimitAtItsOwnRate) {
    const auto lead = [](double speed, double limit, double smoothing, bool reduced = false) {
        Shoot shoot;
        shoot.director.set_accessibility({.reduce_motion = reduced});
        Follow follow = bare_follow(shoot.hero, 0);
        follow.lookahead = {0.25, 0};
        follow.max_lookahead = {limit, 0};
        follow.lookahead_smoothing = smoothing;
        shoot.director.add_camera({.follow = follow});
        shoot.path = along_x(speed);
        shoot.run_to(1, 50);
        return shoot.eye().x - speed;
    };
    EXPECT_NEAR(lead(8, 3, 0), 2, 1e-9);
    EXPECT_NEAR(lead(-40, 3, 0), -3, 1e-9);
    EXPECT_NEAR(lead(40, 0, 0), 10, 1e-9);
    EXPECT_NEAR(lead(8, 3, 3), 2 * (1 - std::exp(-3)), 1e-9);
    EXPECT_EQ(lead(8, 3, 0, true), 0);
}

TEST(Follow, StepsOfNoLengthChangeNothing) {
    const auto reached = [](int empty_steps) {
        Shoot shoot;
        shoot.director.add_camera(
            {.lens = Orthographic{.zoom = 100}, .follow = Follow{.target = shoot.hero}});
        shoot.path = along_x(10);
        shoot.run_to(1);
        const Vec3 before = shoot.eye();
        for (int i = 0; i < empty_steps; ++i) {
            shoot.frame_at(1.0);
            EXPECT_EQ(shoot.eye(), before);
        }
        shoot.run_to(2);
        return shoot.eye();
    };
    EXPECT_EQ(reached(5), reached(0));
}

TEST(Follow, APausedCameraStandsStillAndASingleStepMovesItOnce) {
    Shoot shoot;
    shoot.use_fixed_step(milliseconds(10));
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
    shoot.path = along_x(100);
    shoot.run_to(0.505);
    shoot.clock.set_paused(true);
    shoot.run_to(1, 60, [&] { ASSERT_NEAR(shoot.eye().x, 49.5, 1e-9); });
    shoot.clock.skip(milliseconds(10));
    shoot.run_to(2, 60, [&] { ASSERT_NEAR(shoot.eye().x, 50.5, 1e-9); });
}

TEST(Follow, SnapCentresAtOnceEvenInAPause) {
    Shoot shoot;
    const CameraId camera = shoot.director.add_camera({.follow = bare_follow(shoot.hero, 1)});
    shoot.put({15, 5});
    shoot.run_to(0.1);
    shoot.director.snap(camera);
    shoot.director.update(shoot.clock);
    EXPECT_EQ(shoot.eye(), (Vec3{15, 5}));
}

TEST(Follow, TargetNeverLeavesTheHardLimit) {
    Shoot shoot;
    shoot.use_fixed_step(milliseconds(20));
    Follow follow{.target = shoot.hero, .damping = {0.5, 0.5}, .snap_distance = 0};
    follow.hard_limit = Rect{0.25, 0.3, 0.5, 0.4};
    shoot.director.add_camera({.follow = follow});
    shoot.path = [](double t) { return Vec3{900 * std::sin(5 * t), 700 * std::sin(3 * t)}; };
    Vec2 furthest;
    shoot.run_to(3, 144, [&] {
        const Vec2 off = shoot.hero_on_screen() - Vec2{400, 300};
        furthest = {std::max(furthest.x, std::abs(off.x)), std::max(furthest.y, std::abs(off.y))};
    });
    EXPECT_TRUE(is_close(with_z(furthest), {200, 120}));
}

TEST(Follow, RemovedTargetLeavesTheCameraWhereItIs) {
    Shoot shoot;
    VirtualCamera settings{.follow = bare_follow(shoot.hero, 5)};
    const CameraId camera = shoot.director.add_camera(settings);
    shoot.director.teleport(shoot.hero, {50, 20});
    shoot.run_to(1);
    shoot.director.remove(shoot.hero);
    settings.follow->target = shoot.director.add_target("heir");
    ASSERT_EQ(settings.follow->target.index, shoot.hero.index);
    shoot.director.move(settings.follow->target, {80, 20});
    shoot.director.move(shoot.hero, {-5, -5});
    shoot.director.snap(camera);
    shoot.run_to(2, 60, [&] { ASSERT_EQ(shoot.eye(), (Vec3{50, 20})); });
    shoot.director.set(camera, settings);
    shoot.run_to(2.2);
    EXPECT_TRUE(is_close(shoot.eye(), {80 - 30 * std::exp(-1), 20}));
}

TEST(Follow, PositionThatIsNotFiniteIsIgnored) {
    Shoot shoot;
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
    shoot.put({3, 4});
    shoot.put({std::nan(""), 9});
    shoot.director.teleport(shoot.hero, {1, HUGE_VAL});
    shoot.run_to(0.1);
    EXPECT_EQ(shoot.eye(), (Vec3{3, 4}));
}

TEST(Follow, In3DStandsBackAlongItsLineOfSightWithAnyUpAxis) {
    for (const UpAxis up : {UpAxis::x, UpAxis::y, UpAxis::z}) {
        for (const Handedness hand : {Handedness::right, Handedness::left}) {
            Shoot shoot{{.up = up, .handedness = hand}};
            shoot.director.add_camera({.lens = Perspective{},
                                       .angles = {degrees(30), degrees(-30)},
                                       .follow = bare_follow(shoot.hero, 4)});
            shoot.path = [](double t) { return Vec3{4, 8, -12} * t; };
            shoot.run_to(6);
            const Vec3 center = shoot.eye() + shoot.director.view().forward() * 10;
            EXPECT_TRUE(is_close(shoot.path(6) - center, {1, 2, -3}));
            EXPECT_NEAR(dot(shoot.eye() - center, world_up({.up = up})), 5, 1e-9);
        }
    }
}

TEST(Follow, In2DKeepsItsOwnZ) {
    Shoot shoot;
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
    shoot.put({1, 2, 3});
    EXPECT_EQ(shoot.eye(), (Vec3{1, 2, 0}));
}

TEST(Follow, ComesToRestInFiniteTime) {
    Random random{3};
    for (int run = 0; run < 12; ++run) {
        Shoot shoot;
        Follow follow{.target = shoot.hero, .hard_limit = Rect{0.3, 0.3, 0.4, 0.4}};
        if (run % 3 == 0) follow.damping = {};
        shoot.director.add_camera({.lens = run < 8 ? Orthographic{.zoom = 48} : Lens{},
                                   .angles = {run * 0.3, 0, run % 2 * random.number(0, 6)},
                                   .follow = follow});
        const Vec3 velocity{random.number(5, 30), random.number(-30, 30), 2};
        shoot.path = [&](double t) { return velocity * std::min(t, 1.0); };
        shoot.run_to(1, 20);
        EXPECT_TRUE(shoot.director.moving());
        shoot.run_to(10, 20);
        EXPECT_FALSE(shoot.director.moving()) << run;
    }
}

TEST(Follow, IsNotAtRestWhileAFadingLeadWillStillMoveIt) {
    Shoot shoot;
    Follow follow{.target = shoot.hero, .damping = {}, .lookahead = {1, 0}};
    shoot.director.add_camera({.lens = Orthographic{.zoom = 100}, .follow = follow});
    shoot.path = [](double t) { return Vec3{10 * std::min(t, 1.0), 0}; };
    shoot.run_to(1);
    while (shoot.director.moving()) shoot.frame_at(shoot.clock.now().real + milliseconds(50));
    EXPECT_NEAR(shoot.eye().x, 10.8, 1e-9);
}

TEST(Follow, APauseIsRestForAllThatCountsGameTime) {
    Shoot shoot;
    shoot.use_fixed_step(milliseconds(10));
    shoot.path = along_x(10);
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 5)});
    shoot.director.wait(seconds(9));
    shoot.run_to(1);
    shoot.clock.set_paused(true);
    shoot.director.shake(0.3);
    shoot.run_to(1.1);
    EXPECT_TRUE(shoot.director.moving());
    shoot.run_to(1.3);
    EXPECT_FALSE(shoot.director.moving());
}

TEST(Bounds, CoverTheRolledView) {
    const auto center = [](double roll) {
        Shoot shoot;
        shoot.director.add_camera({.angles = {.roll = degrees(roll)},
                                   .bounds = Rect{0, 0, 2000, 2000},
                                   .follow = bare_follow(shoot.hero, 0)});
        shoot.run_to(0.1);
        return shoot.eye();
    };
    EXPECT_TRUE(is_close(center(0), {400, 300}));
    EXPECT_TRUE(is_close(center(90), {300, 400}));
    EXPECT_TRUE(is_close(center(45), {494.975, 494.975}, 1e-3));
}

TEST(Bounds, FollowGoesOnFromTheClampedPosition) {
    Shoot shoot;
    VirtualCamera settings{.bounds = Rect{0, -1000, 800, 2000},
                           .follow = bare_follow(shoot.hero, 5)};
    const CameraId camera = shoot.director.add_camera(settings);
    shoot.put({400, 0});
    settings.bounds = Rect{800, -1000, 1600, 2000};
    shoot.director.set(camera, settings);
    shoot.put({1600, 0});
    EXPECT_EQ(shoot.eye().x, 1200);
    shoot.run_to(0.2);
    EXPECT_NEAR(shoot.eye().x, 1452.848, 1e-3);
}

TEST(Bounds, HoldWhatATiltedPerspectiveSeesOfThePlane) {
    Shoot shoot;
    shoot.director.add_camera({.lens = Perspective{},
                               .angles = {degrees(10), degrees(20)},
                               .bounds = Rect{0, 0, 100, 100},
                               .follow = bare_follow(shoot.hero, 0)});
    shoot.run_to(0.1);
    Vec2 least{1e9, 1e9};
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{800, 0}, Vec2{0, 600}, Vec2{800, 600}}) {
        const Vec2 seen = shoot.director.screen_to_world(corner);
        least = {std::min(least.x, seen.x), std::min(least.y, seen.y)};
    }
    EXPECT_TRUE(is_close(with_z(least), {}));
}

TEST(Origin, ShiftIsNotSeenInAFollowABlendOrAZone) {
    const auto film = [](Vec3 shift) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(10));
        Director& director = shoot.director;
        director.add_camera({.lens = Orthographic{.zoom = 48},
                             .bounds = Rect{-3, -50, 500, 100},
                             .follow = Follow{.target = shoot.hero}});
        const CameraId fixed = director.add_camera({.priority = -1, .position = {9, 2}});
        director.add_zone({.camera = fixed, .target = shoot.hero, .area = {8, -1, 6, 2}});
        shoot.path = [&](double t) { return Vec3{10 * t, 0} - director.origin(); };
        std::vector<Vec2> frames;
        shoot.run_to(2.5, 60, [&] {
            if (frames.size() % 20 == 15) director.shift_origin(shift);
            if (frames.size() == 30) director.impulse({Vec3{5, 0} - director.origin(), {1, 1}});
            frames.push_back(director.world_to_screen(Vec3{5, 1} - director.origin()).pixel);
            frames.push_back(shoot.hero_on_screen());
            frames.push_back(director.screen_to_world({10, 10}) + xy(director.origin()));
        });
        return frames;
    };
    const auto still = film({});
    const auto shifted = film({1000.3, -777});
    for (std::size_t i = 0; i < still.size(); ++i) ASSERT_LT(distance(still[i], shifted[i]), 1e-6);
}

}  // namespace
}  // namespace panbar::test
