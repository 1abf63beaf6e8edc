#include <panbar/camera/fly_camera.hpp>
#include <panbar/camera/pan_zoom_camera.hpp>

#include "support/views.hpp"

namespace panbar::steered_test {
namespace {

using namespace test;

TEST(FlyCamera, HasItsDefaults) {
    const FlyCamera camera;
    EXPECT_EQ(camera.forward(), (Vec3{0, 0, -1}));
    EXPECT_EQ(camera.up(), (Vec3{0, 1, 0}));
    EXPECT_EQ(camera.yaw(), degrees(-90));
    EXPECT_EQ(camera.lens(), Lens(Perspective{degrees(45), 0.1, 1000}));
}

TEST(FlyCamera, TurnsAsTheMouseMovesWithinItsLimits) {
    FlyCamera camera;
    camera.turn({degrees(120), degrees(-30)});
    EXPECT_TRUE(close(camera.forward(), {0.75, 0.5, std::sqrt(3.0) / 4}));
    camera.turn({0, 9});
    EXPECT_EQ(camera.pitch(), degrees(-89));
    camera.zoom(degrees(5));
    EXPECT_DOUBLE_EQ(camera.fov(), degrees(40));
    camera.zoom(9);
    EXPECT_EQ(camera.fov(), degrees(1));
    camera.zoom(-9);
    EXPECT_EQ(camera.fov(), degrees(90));
}

TEST(FlyCamera, LooksAtAPointAndMovesTowardsItUnderEveryConvention) {
    Random random{1};
    for (int i = 0; i < 200; ++i) {
        const FlySettings settings{.pitch_limit = pi / 2, .conventions = any_conventions(random)};
        FlyCamera camera{any_point(random, 10), settings};
        const Vec3 target = any_point(random, 10);
        camera.look_at(target);
        ASSERT_TRUE(close(camera.view({800, 600}).to_screen(target).pixel, {400, 300}, 1e-6));
        camera.move({0, 2, distance(camera.position(), target)});
        ASSERT_TRUE(close(camera.position(), target + world_up(settings.conventions) * 2));
    }
}

TEST(FlyCamera, LookAtStraightUpKeepsItsYaw) {
    FlyCamera camera;
    camera.turn({1, 0});
    for (const Vec3 target : {Vec3{0, 5, 0}, Vec3{}, Vec3{not_a_number}}) {
        camera.look_at(target);
        EXPECT_NEAR(camera.yaw(), degrees(-90) + 1, 1e-12);
        EXPECT_NEAR(camera.pitch(), degrees(89), 1e-12);
        EXPECT_TRUE(is_valid(camera.view({800, 600})));
    }
}

TEST(FlyCamera, FarFromTheOriginLooksAsItDoesAtTheOrigin) {
    const auto seen = [](const FlyCamera& camera, Vec3 object) {
        const View view = camera.view({800, 600});
        // docs: begin
        const Mat4 matrix = view.relative_to(view.eye()).view_matrix();
        const auto position = convert<FloatPoint>(object - view.eye());
        // docs: end
        return transformed(matrix, convert<Vec3>(position));
    };
    FlyCamera distant{{1e7, 0, 1e7}};
    FlyCamera home;
    for (int frame = 0; frame < 100; ++frame) {
        for (FlyCamera* camera : {&distant, &home}) {
            camera->move({0.01, 0, 0});
            camera->turn({degrees(0.01), 0});
        }
        ASSERT_TRUE(close(seen(distant, {1e7, 0, 1e7 - 2}), seen(home, {0, 0, -2}), 1e-4));
    }
    EXPECT_LT(seen(distant, {1e7, 0, 1e7 - 2}).x, -1);
}

TEST(PanZoomCamera, WheelStepsInUnitsPerPixelWithinItsRange) {
    PanZoomCamera camera;
    camera.wheel(-3, {400, 300}, {800, 600});
    EXPECT_DOUBLE_EQ(camera.units_per_pixel(), 1.3);
    camera.wheel(100, {400, 300}, {800, 600});
    EXPECT_DOUBLE_EQ(camera.units_per_pixel(), 0.001);
    camera.wheel(-1000, {400, 300}, {800, 600});
    EXPECT_DOUBLE_EQ(camera.units_per_pixel(), 10);
    EXPECT_DOUBLE_EQ(
        (PanZoomCamera{{}, 4, {.step = 1, .stepping = ZoomStepping::multiply}}.zoom_after(3)), 32);
}

TEST(PanZoomCamera, ZoomToCursorAtTheZoomLimit) {
    // docs: begin
    PanZoomCamera map{{0, 0}, 3, {.most_zoom = 4}};
    map.zoom_at(2, {700, 300}, {800, 600});  // Stops at zoom 4, with x = 100 still at the cursor.
    // docs: end
    EXPECT_EQ(map.zoom(), 4);
    EXPECT_TRUE(close(map.center(), {25, 0}));
    EXPECT_TRUE(close(map.view({800, 600}).to_world({700, 300}), {100, 0}));
    const Pose before = map.pose();
    map.zoom_at(2, {700, 300}, {800, 600});
    EXPECT_EQ(map.pose(), before);
    EXPECT_EQ(map.zoom(), 4);
}

TEST(PanZoomCamera, KeepsTheWorldUnderTheCursorUnderEveryConvention) {
    Random random{2};
    const Rect area{300, 50, 800, 600};
    for (int i = 0; i < 300; ++i) {
        PanZoomCamera camera{{5, 7}, 2, {.conventions = any_conventions(random)}};
        const Vec2 cursor = any_point_in(random, area);
        const Vec2 held = camera.view(area).to_world(cursor);
        const Vec2 beside = camera.view(area).to_world(cursor + Vec2{10, 0});
        const double angle = random.number(-3, 3);
        camera.twist_at(angle, cursor, area);
        ASSERT_TRUE(close(camera.view(area).to_screen(with_z(beside)).pixel,
                          cursor + rotated({10, 0}, angle)));
        camera.wheel(random.number(-9, 9), cursor, area);
        camera.pan({30, -40});
        ASSERT_TRUE(close(camera.view(area).to_world(cursor + Vec2{30, -40}), held));
    }
}

TEST(SteeredCameras, StayValidWhateverTheyAreGiven) {
    Random random{3};
    for (int i = 0; i < 3000; ++i) {
        const Vec3 a = wild_point(random);
        const Vec3 b = wild_point(random);
        const Rect area{a.x, b.y, a.z, b.z};
        FlyCamera fly{a, {{b.x, b.y, b.z}, a.x, a.y, a.z}};
        fly.turn(xy(b));
        fly.move(b);
        fly.zoom(a.y);
        fly.look_at(wild_point(random));
        ASSERT_TRUE(is_finite(fly.position()) && is_finite(fly.forward()) && fly.fov() > 0 &&
                    is_valid(fly.view(area)))
            << i;
        PanZoomCamera flat{xy(a), a.z, {b.x, b.y, b.z, static_cast<ZoomStepping>(i % 2)}};
        flat.pan(xy(b));
        flat.zoom_at(a.x, xy(b), area);
        flat.wheel(a.y, xy(a), area);
        flat.twist_at(b.x, xy(a), area);
        ASSERT_TRUE(is_finite(flat.center()) && flat.zoom() > 0 && is_valid(flat.view(area))) << i;
    }
}

}  // namespace
}  // namespace panbar::steered_test
