#include <panbar/base/snapshot.hpp>

#include "director/shoot.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

namespace panbar::test {
namespace {

TEST(Priority, HighestEnabledCameraIsActiveAndTheFirstAddedWinsATie) {
    Director director;
    EXPECT_FALSE(director.active());
    const CameraId gone = director.add_camera({});
    const CameraId first = director.add_camera({.priority = 1});
    director.remove(gone);
    const CameraId second = director.add_camera({.priority = 1});
    const CameraId off = director.add_camera({.enabled = false, .priority = 5});
    EXPECT_EQ(director.active(), first);
    director.set_priority(second, 2);
    EXPECT_EQ(director.active(), second);
    director.set_enabled(off, true);
    EXPECT_EQ(director.active(), off);
    EXPECT_FALSE(director.settings(off)->enabled);
}

TEST(Priority, SettingUpCutsAndLaterChangesBlend) {
    Shoot shoot;
    const CameraId low = shoot.director.add_camera({.blend = linear_blend(1)});
    shoot.director.add_camera({.priority = 1, .position = {100, 0}});
    shoot.frame_at(0.1);
    EXPECT_EQ(shoot.eye().x, 100);
    shoot.director.set_priority(low, 2);
    shoot.frame_at(0.35);
    EXPECT_NEAR(shoot.eye().x, 75, 1e-9);
    EXPECT_EQ(shoot.director.picture().blend_progress, 0.25);
}

TEST(Priority, ZoomOfZeroIsTheOutputs) {
    Shoot shoot;
    shoot.director.add_camera({});
    shoot.director.set(main_output, {.lens = Orthographic{.zoom = 32}});
    shoot.frame_at(0.1);
    EXPECT_EQ(shoot.zoom(), 32);
    shoot.director.set(main_output, {.lens = Perspective{.fov = 1}});
    shoot.frame_at(0.2);
    EXPECT_TRUE(shoot.director.view().lens().is_perspective());
    EXPECT_EQ(shoot.director.view().lens().fov, 1);
}

TEST(Priority, RemovingTheActiveCameraInABlendGoesOnFromTheView) {
    Shoot shoot;
    const CameraId home = shoot.director.add_camera({.blend = linear_blend(1)});
    const CameraId away =
        shoot.director.add_camera({.position = {100, 0}, .blend = linear_blend(1)});
    shoot.director.blend_to(away);
    shoot.frame_at(0.5);
    shoot.director.remove(away);
    shoot.frame_at(1.0);
    EXPECT_NEAR(shoot.eye().x, 25, 1e-9);
    shoot.director.remove(home);
    shoot.frame_at(3.0);
    EXPECT_NEAR(shoot.eye().x, 25, 1e-9);
    EXPECT_FALSE(shoot.director.active());
    EXPECT_FALSE(shoot.director.moving());
}

TEST(Priority, SwappingOneCameraForAnotherInOneMomentBlends) {
    Shoot shoot;
    const CameraId a = shoot.director.add_camera({});
    const CameraId b = shoot.director.add_camera(
        {.enabled = false, .position = {100, 0}, .blend = linear_blend(1)});
    shoot.frame_at(1.0);
    shoot.director.set_enabled(a, false);
    shoot.director.set_enabled(b, true);
    shoot.frame_at(1.5);
    EXPECT_NEAR(shoot.eye().x, 50, 1e-9);
}

TEST(Priority, ASwitchTakenBackInTheSameMomentIsNotSeen) {
    Shoot shoot;
    shoot.path = along_x(10);
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
    const CameraId other = shoot.director.add_camera({.position = {100, 0}});
    shoot.run_to(1);
    shoot.director.set_priority(other, 1);
    shoot.director.set_priority(other, 0);
    shoot.run_to(1.2);
    EXPECT_NEAR(shoot.eye().x, 12, 1e-9);
}

TEST(Ride, CameraIsCarriedAndTurnedByItsTargetAndStaysWhenThatGoes) {
    Shoot shoot;
    shoot.director.add_camera({.position = {2, 0}, .angles = {.roll = 0.1}, .ride = shoot.hero});
    shoot.frame_at(0.1);
    shoot.director.move(shoot.hero, {10, 0, 4}, pose_2d({}, degrees(90)).rotation);
    shoot.frame_at(0.2);
    shoot.director.remove(shoot.hero);
    shoot.frame_at(0.3);
    EXPECT_TRUE(is_close(shoot.eye(), {10, 2}));
    EXPECT_NEAR(roll_2d(shoot.director.logical_pose().rotation), degrees(90) + 0.1, 1e-12);
}

TEST(Settings, BadOnesAreNamedAndChangeNothing) {
    Director director;
    const CameraId chase = director.add_camera({.name = "chase"});
    const Problems range =
        director.set(chase, {.priority = 3, .follow = Follow{.damping = {-1, 0}}});
    ASSERT_EQ(range.size(), 1U);
    EXPECT_EQ(range[0].field, "cameras.chase.follow.damping");
    EXPECT_EQ(director.priority(chase), 0);

    Problems problems;
    EXPECT_FALSE(director.add_camera({.name = "chase"}, &problems));
    EXPECT_FALSE(
        director.add_camera({.name = "k", .blend = {.keys = {{0.5, 0}, {0.5, 1}}}}, &problems));
    EXPECT_FALSE(director.add_zone({.name = "z", .zoom = std::nan("")}, &problems));
    EXPECT_FALSE(director.add_output({.name = "o", .resolution = {-1, 0}}, &problems));
    std::vector<std::string> fields;
    fields.reserve(problems.size());
    for (const Problem& problem : problems) fields.push_back(problem.field);
    EXPECT_THAT(fields, testing::ElementsAre("cameras.chase", "cameras.k.blend.keys",
                                             "zones.z.zoom", "outputs.o.resolution"));
    EXPECT_EQ(director.cameras().size(), 1U);
}

TEST(Settings, ThingsAreListedInOrderAndFoundByName) {
    Director director;
    const TargetId hero = director.add_target("hero");
    EXPECT_EQ(director.add_target("hero"), hero);
    const CameraId a = director.add_camera({.name = "camera2"});
    const CameraId b = director.add_camera({});
    EXPECT_EQ(director.name(b), "camera3");
    director.set(a, {.name = "wide"});
    EXPECT_EQ(director.find_camera("wide"), a);
    EXPECT_FALSE(director.find_camera("camera2"));
    director.remove(a);
    const CameraId c = director.add_camera({.name = "wide"});
    EXPECT_THAT(std::vector(director.cameras().begin(), director.cameras().end()),
                testing::ElementsAre(b, c));
    EXPECT_EQ(director.settings(a), nullptr);
    director.remove(main_output);
    EXPECT_EQ(director.find_output("main"), main_output);
}

TEST(Settings, ReplacingThemKeepsTheMotionAndEasesWhatWouldJump) {
    const auto film = [](const std::function<void(VirtualCamera&)>& edit) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(10));
        shoot.path = along_x(10);
        VirtualCamera settings{.lens = Orthographic{.zoom = 48},
                               .follow = Follow{.target = shoot.hero}};
        const CameraId camera = shoot.director.add_camera(settings);
        shoot.run_to(1.005, 200);
        if (edit) {
            edit(settings);
            shoot.director.set(camera, settings, seconds(0.5));
        }
        shoot.frame_at(1.006);
        const Vec3 next = with_z(xy(shoot.eye()), shoot.zoom());
        shoot.run_to(2, 200);
        return std::pair{next, with_z(xy(shoot.eye()), shoot.zoom())};
    };
    const auto untouched = film({});
    EXPECT_EQ(film([](VirtualCamera& camera) { camera.shake.decay = 3; }), untouched);
    const auto [next, last] = film([](VirtualCamera& camera) {
        camera.lens.zoom = 96;
        camera.bounds = Rect{50, 0, 100, 100};
    });
    EXPECT_TRUE(is_close(next, untouched.first, 1e-3));
    EXPECT_TRUE(is_close(last, {50 + 400.0 / 96, 300.0 / 96, 96}));
}

/// A follow camera, and two fixed ones that show only through zones.
struct Zoned : Shoot {
    CameraId chase = director.add_camera({.lens = Orthographic{.zoom = 16},
                                          .blend = linear_blend(1),
                                          .follow = bare_follow(hero, 0)});
    CameraId left =
        director.add_camera({.priority = -1, .position = {-50, 0}, .blend = linear_blend(1)});
    CameraId right = director.add_camera({.priority = -1, .position = {50, 0}});

    CameraId active_at(Vec3 position) {
        put(position);
        return director.active();
    }
};

TEST(Zones, LiftTheirCameraWhileTheTargetIsInsideEdgesIncluded) {
    Zoned shoot;
    const ZoneId zone = shoot.director.add_zone(
        {.camera = shoot.left, .target = shoot.hero, .area = {10, 0, 5, 5}});
    EXPECT_EQ(shoot.active_at({9.999, 0}), shoot.chase);
    EXPECT_EQ(shoot.active_at({10, 0}), shoot.left);
    EXPECT_EQ(shoot.active_at({15, 5, 99}), shoot.left);
    EXPECT_EQ(shoot.director.priority(shoot.left), 10);
    EXPECT_EQ(shoot.director.zone_of(shoot.left), zone);
    EXPECT_EQ(shoot.director.settings(shoot.left)->priority, -1);
    EXPECT_EQ(shoot.active_at({15, 5.001}), shoot.chase);
    EXPECT_EQ(shoot.director.priority(shoot.left), -1);
}

TEST(Zones, WinATieButLoseToAHigherCameraAndToAnOverride) {
    Zoned shoot;
    shoot.director.add_zone({.camera = shoot.left, .target = shoot.hero, .area = {10, 0, 5, 5}});
    shoot.director.set_priority(shoot.chase, 10);
    EXPECT_EQ(shoot.active_at({11, 1}), shoot.left);
    shoot.director.set_priority(shoot.chase, 11);
    EXPECT_EQ(shoot.director.active(), shoot.chase);
    shoot.director.cut(shoot.right);
    shoot.director.set_priority(shoot.chase, 0);
    EXPECT_EQ(shoot.director.active(), shoot.right);
    shoot.director.release();
    EXPECT_EQ(shoot.director.active(), shoot.left);
}

TEST(Zones, HigherPriorityWinsThenTheLaterEnteredAndLeavingOneLeavesTheOther) {
    Zoned shoot;
    Zone first{.camera = shoot.left, .target = shoot.hero, .area = {10, -1, 20, 2}};
    const ZoneId id = shoot.director.add_zone(first);
    shoot.director.add_zone({.camera = shoot.right, .target = shoot.hero, .area = {20, -1, 20, 2}});
    EXPECT_EQ(shoot.active_at({15, 0}), shoot.left);
    EXPECT_EQ(shoot.active_at({25, 0}), shoot.right);
    EXPECT_EQ(shoot.active_at({35, 0}), shoot.right);
    EXPECT_EQ(shoot.active_at({25, 0}), shoot.left);
    EXPECT_EQ(shoot.active_at({15, 0}), shoot.left);
    first.priority = 11;
    shoot.director.set(id, first);
    EXPECT_EQ(shoot.active_at({25, 0}), shoot.left);
}

TEST(Zones, BlendTheirZoomAndBoundsInAndOutOnTheCamerasOwnTarget) {
    Zoned shoot;
    shoot.director.add_zone({.camera = shoot.chase,
                             .area = {10, -1, 5, 2},
                             .zoom = 64,
                             .bounds = Rect{20, -50, 99, 99}});
    shoot.frame_at(1.0);
    shoot.put({12, 0});
    EXPECT_EQ(shoot.zoom(), 16);
    shoot.frame_at(1.5);
    EXPECT_NEAR(shoot.zoom(), 32, 1e-9);
    shoot.frame_at(2.0);
    EXPECT_EQ(shoot.zoom(), 64);
    EXPECT_EQ(shoot.eye().x, 26.25);
    shoot.put({});
    shoot.frame_at(3.0);
    EXPECT_EQ(shoot.zoom(), 16);
    EXPECT_EQ(shoot.eye().x, 0);
}

TEST(Zones, BlendStartsAtTheStepThatEnteredWhateverTheFrames) {
    for (const double fps : {7, 240}) {
        Zoned shoot;
        shoot.use_fixed_step(milliseconds(10));
        shoot.path = along_x(10);
        shoot.director.add_zone(
            {.camera = shoot.left, .target = shoot.hero, .area = {4.95, -1, 99, 2}});
        shoot.run_to(1, fps);
        EXPECT_NEAR(shoot.eye().x, (5 - 50) / 2.0, 1e-9);
    }
}

TEST(Zones, TeleportIntoAnotherRoomCutsToItsBounds) {
    Shoot shoot;
    const CameraId chase = shoot.director.add_camera({.follow = bare_follow(shoot.hero, 2)});
    for (const Rect room : {Rect{-500, -500, 1000, 1000}, Rect{5000, -500, 1000, 1000}})
        shoot.director.add_zone({.camera = chase, .area = room, .bounds = room});
    shoot.run_to(1);
    shoot.director.teleport(shoot.hero, {5550, 0});
    shoot.frame_at(1.01);
    EXPECT_EQ(shoot.eye(), (Vec3{5550, 0}));
}

// On a lattice, so that targets often stand on edges and corners.
TEST(Zones, AreOccupiedExactlyWhileTheirTargetIsInsideThroughWalksAndRewinds) {
    Random random{4};
    Shoot shoot;
    Director& director = shoot.director;
    const std::array targets{shoot.hero, director.add_target()};
    const auto lattice = [&](int least, int most) {
        const auto part = [&] { return static_cast<double>(random.integer(least, most)); };
        return Vec3{part(), part(), part()};
    };
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < 12; ++i) {
        const Vec3 corner = lattice(-5, 2);
        boxes.push_back({corner, corner + lattice(1, 6)});
        director.add_zone({.target = targets.at(i % 2), .box = boxes.back()});
    }
    std::array<Vec3, 2> places{};
    Snapshot snapshot;
    director.save(snapshot);
    int occupied = 0;
    for (int step = 0; step < 3000; ++step) {
        if (step % 50 == 0) director.save(snapshot);
        if (step % 50 == 9) {
            ASSERT_TRUE(director.restore(snapshot));
        }
        for (std::size_t i = 0; i < 2; ++i) {
            places.at(i) = clamp(places.at(i) + lattice(-1, 1) / 2, Box{{-6, -6, -6}, {6, 6, 6}});
            director.move(targets.at(i), places.at(i));
        }
        director.step(shoot.clock.advance(milliseconds(10)));
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const bool inside = clamp(places.at(i % 2), boxes[i]) == places.at(i % 2);
            ASSERT_EQ(director.occupied(director.zones()[i]), inside) << step;
            occupied += inside ? 1 : 0;
        }
    }
    EXPECT_GT(occupied, 500);
}

TEST(Zones, TurnAndRideATarget) {
    Zoned shoot;
    const TargetId boat = shoot.director.add_target("boat");
    shoot.director.add_zone({.camera = shoot.left,
                             .target = shoot.hero,
                             .area = {0, 0, 10, 1},
                             .position = {1, 0},
                             .angle = degrees(90),
                             .ride = boat});
    EXPECT_EQ(shoot.active_at({0.5, 5}), shoot.chase);
    shoot.director.move(boat, {});
    EXPECT_EQ(shoot.active_at({0.5, 5}), shoot.left);
    EXPECT_EQ(shoot.active_at({1, 10}), shoot.left);
    shoot.director.move(boat, {100, 0}, pose_2d({}, degrees(90)).rotation);
    EXPECT_EQ(shoot.active_at({0.5, 5}), shoot.chase);
    EXPECT_EQ(shoot.active_at({95, 0.5}), shoot.left);
}

TEST(Zones, BoxesTurnAboutTheWorldsUp) {
    for (const UpAxis up : {UpAxis::y, UpAxis::z}) {
        Zoned shoot;
        shoot.director.add_zone({.camera = shoot.left,
                                 .target = shoot.hero,
                                 .box = Box{{5, -1, -1}, {10, 1, 1}},
                                 .angle = degrees(90)});
        shoot.director.set_conventions({.up = up});
        const Vec3 inside = up == UpAxis::y ? Vec3{0, 0, -7} : Vec3{0, 7, 0};
        EXPECT_EQ(shoot.active_at({7, 0, 0}), shoot.chase);
        EXPECT_EQ(shoot.active_at(inside), shoot.left);
        EXPECT_EQ(shoot.active_at(inside + world_up({.up = up}) * 2), shoot.chase);
    }
}

TEST(Zones, DoNothingOnceTheyOrWhatTheyNameAreOffOrGone) {
    const std::vector<std::function<void(Zoned&, ZoneId)>> endings{
        [](Zoned& shoot, ZoneId zone) { shoot.director.remove(zone); },
        [](Zoned& shoot, ZoneId zone) { shoot.director.set_enabled(zone, false); },
        [](Zoned& shoot, ZoneId) { shoot.director.remove(shoot.left); },
        [](Zoned& shoot, ZoneId) { shoot.director.set_enabled(shoot.left, false); },
        [](Zoned& shoot, ZoneId) { shoot.director.remove(shoot.hero); },
    };
    for (const auto& ending : endings) {
        Zoned shoot;
        const ZoneId zone = shoot.director.add_zone(
            {.camera = shoot.left, .target = shoot.hero, .area = {10, 0, 5, 5}});
        shoot.frame_at(1.0);
        ASSERT_EQ(shoot.active_at({12, 0}), shoot.left);
        shoot.frame_at(1.5);
        ending(shoot, zone);
        shoot.run_to(3);
        EXPECT_EQ(shoot.director.active(), shoot.chase);
        EXPECT_EQ(shoot.eye().x, 12);
    }
}

}  // namespace
}  // namespace panbar::test
