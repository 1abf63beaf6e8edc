#include <panbar/camera/viewport.hpp>

#include "director/shoot.hpp"

namespace pb = panbar;

namespace panbar::test {
namespace {

TEST(Outputs, EachHasItsOwnCameraBlendAndSize) {
    Shoot shoot;
    Director& director = shoot.director;
    const TargetId hero = shoot.hero;
    const CameraId chase = director.add_camera({});
    // docs: begin
    const auto map = director.add_output({.name = "map"});
    director.add_camera(
        {.lens = pb::Orthographic{.zoom = 4}, .output = map, .follow = pb::Follow{.target = hero}});
    director.set_viewport({600, 20, 180, 100}, map);
    // docs: end
    const CameraId wide = director.add_camera({.position = {100, 0}, .output = map});
    director.blend_to(wide);
    director.release();
    shoot.frame_at(0.25);
    EXPECT_EQ(director.active(), chase);
    EXPECT_EQ(director.active(map), wide);
    EXPECT_EQ(shoot.eye().x, 0);
    EXPECT_EQ(director.world_to_screen({50, 0}, map).pixel, (Vec2{690, 70}));
    director.remove(map);
    director.set_priority(wide, 99);
    shoot.frame_at(1.0);
    EXPECT_EQ(director.active(), chase);
}

TEST(Outputs, ViewportsCameraShowsItsOutputAndIsLeftAloneWithNoVirtualCamera) {
    Shoot shoot;
    Director& director = shoot.director;
    director.add_camera({.position = {1, 1}});
    const OutputId map = director.add_output({.name = "map"});
    Viewport corner;
    corner.resize({800, 600});
    corner.set_region({0.75, 0, 0.25, 0.25});
    corner.set_output(corner.add(pose_2d({5, 5}), Orthographic{.zoom = 3}), map);
    const auto shown = [&] {
        director.fit(corner);
        shoot.frame_at(shoot.clock.now().real + seconds(1));
        return director.view(corner);
    };
    EXPECT_EQ(shown().pose().position, (Vec3{5, 5}));
    const CameraId camera = director.add_camera({.position = {9, 9}, .output = map});
    EXPECT_EQ(shown().pose().position, (Vec3{9, 9}));
    EXPECT_EQ(shown().lens().zoom, 3);
    EXPECT_EQ(shown().viewport(), corner.area());
    director.remove(camera);
    EXPECT_EQ(shown().pose().position, (Vec3{5, 5}));
}

TEST(Outputs, PickingInAnOffsetViewportComesBackAsTheSamePixel) {
    Shoot shoot;
    shoot.director.add_camera({});
    shoot.director.set_viewport({800, 0, 800, 600});
    shoot.frame_at(0.1);
    EXPECT_EQ(shoot.director.screen_to_world({1200, 300}), (Vec2{0, 0}));
    EXPECT_EQ(shoot.director.screen_to_world({800, 300}), (Vec2{-400, 0}));
    EXPECT_EQ(shoot.director.world_to_screen({-400, 0}).pixel, (Vec2{800, 300}));
}

TEST(Outputs, ConversionsGoThroughTheViewLastDrawn) {
    Shoot shoot;
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
    shoot.director.shake(1);
    shoot.frame_at(0.1);
    const Vec2 drawn = xy(shoot.director.render_pose().position);
    ASSERT_NE(drawn, Vec2{});
    shoot.director.move(shoot.hero, {50, 0});
    shoot.director.step(shoot.clock.advance(seconds(0.1)));
    EXPECT_LT(distance(shoot.director.screen_to_world({400, 300}), drawn), 1e-9);
}

TEST(Outputs, MinimisedWindowChangesNothing) {
    Shoot shoot;
    shoot.director.add_camera({.follow = Follow{.target = shoot.hero}});
    shoot.put({15, 0});
    shoot.director.resize({0, 0});
    shoot.director.resize({800, 0});
    shoot.run_to(1);
    EXPECT_EQ(shoot.eye(), Vec3{});
    EXPECT_EQ(shoot.director.view().viewport(), (Rect{0, 0, 800, 600}));
}

TEST(Outputs, ResizeInAPauseKeepsTheBounds) {
    Shoot shoot;
    shoot.director.add_camera({.bounds = Rect{0, 0, 5000, 5000}});
    shoot.frame_at(1.0);
    shoot.director.resize({1000, 800});
    shoot.director.update(shoot.clock);
    EXPECT_EQ(shoot.eye(), (Vec3{500, 400}));
}

TEST(PixelSnap, FollowedTargetKeepsItsPixelAndSceneryNeverStepsBack) {
    for (const double zoom : {1.0, 3.0, 10.0}) {
        Shoot shoot;
        shoot.director.set(main_output, {.lens = Orthographic{.zoom = zoom}, .pixel_snap = true});
        shoot.director.resize({160, 90});
        shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0)});
        shoot.path = [&](double t) { return Vec3{(t / 4 - 2.25) / zoom, 0}; };
        double scenery = 1000;
        shoot.run_to(17, 1, [&] {
            const Director& director = shoot.director;
            const Vec3 sprite = director.snap_to_pixels(director.position(shoot.hero));
            ASSERT_NEAR(director.world_to_screen(sprite).pixel.x, 80, 1e-9);
            const double now = director.world_to_screen({}).pixel.x;
            ASSERT_LE(now, std::exchange(scenery, now) + 1e-9);
        });
        EXPECT_NEAR(scenery, 78, 1e-9);
    }
}

TEST(PixelSnap, HoldsInABlendAtAnOddSizeAndReportsTheRemainder) {
    for (const YDirection y : {YDirection::down, YDirection::up}) {
        Shoot shoot{{.y_2d = y}};
        Director& director = shoot.director;
        director.set(main_output, {.pixel_snap = true});
        director.resize({161, 90});
        director.add_camera({.lens = Orthographic{.zoom = 16}});
        director.blend_to(
            director.add_camera({.lens = Orthographic{.zoom = 24}, .position = {7.3, 2.1}}));
        shoot.run_to(0.6, 60, [&] {
            const Vec2 origin = director.world_to_screen({}).pixel;
            ASSERT_NEAR(origin.x, std::round(origin.x), 1e-9);
            ASSERT_NEAR(origin.y, std::round(origin.y), 1e-9);
            const View exact{
                director.logical_pose(), director.view().lens(), Size{161, 90}, {.y_2d = y}};
            ASSERT_LT(distance(origin - director.picture().remainder, exact.to_screen({}).pixel),
                      1e-9);
        });
    }
}

TEST(FixedResolution, ScalesByAWholeNumberAndMapsTheCursorThroughTheLetterbox) {
    Shoot shoot;
    Director& director = shoot.director;
    director.add_camera({.bounds = Rect{0, 0, 1000, 1000}});
    // docs: begin
    director.set(pb::main_output, {.pixel_snap = true, .resolution = {320, 180}});
    // docs: end
    director.resize({1366, 768});
    shoot.frame_at(0.1);
    EXPECT_EQ(director.picture().scale, 4);
    EXPECT_EQ(director.picture().placement, (Rect{43, 24, 1280, 720}));
    EXPECT_EQ(director.view().viewport(), (Rect{0, 0, 320, 180}));
    EXPECT_EQ(shoot.eye(), (Vec3{160, 90}));
    EXPECT_EQ(director.screen_to_world({43 + 40, 24 + 80}), (Vec2{10, 20}));
    EXPECT_EQ(xy(director.screen_to_ray({43 + 40, 24 + 80}).origin), (Vec2{10, 20}));
    EXPECT_EQ(director.world_to_screen({10, 20}).pixel, (Vec2{83, 104}));

    director.resize({160, 160});
    shoot.frame_at(0.2);
    EXPECT_EQ(director.picture().placement, (Rect{0, 35, 160, 90}));
    director.set(main_output, {.resolution = {320, 180}, .whole_scale = false});
    director.resize({800, 600});
    shoot.frame_at(0.3);
    EXPECT_EQ(director.picture().placement, (Rect{0, 75, 800, 450}));
}

TEST(Director, FirstProgramOfTheManualFollowsItsHero) {
    pb::Clock clock;
    const pb::Time now = pb::seconds(0.1);
    const pb::Vec2 hero_position{3, 4};
    // docs: begin
    pb::Director director;
    const auto hero = director.add_target("hero");
    director.add_camera({.name = "chase",
                         .lens = pb::Orthographic{.zoom = 48},
                         .follow = pb::Follow{.target = hero}});

    // In each frame:
    director.resize({1280, 720});
    director.move(hero, hero_position);
    director.step(clock.advance_to(now));
    director.update(clock);
    const pb::Vec2 pixel = director.view().to_screen(director.position(hero)).pixel;
    // docs: end
    EXPECT_EQ(pixel, (Vec2{640, 360}));
}

}  // namespace
}  // namespace panbar::test
