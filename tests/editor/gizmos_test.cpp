#include <panbar/editor/dragger.hpp>
#include <panbar/editor/scene_view.hpp>

#include "editor/studio.hpp"
#include "support/allocations.hpp"

namespace panbar::test {
namespace {

using testing::Contains;
using testing::DoubleNear;
using testing::FieldsAre;

auto is_rect(Rect rect) {
    return FieldsAre(DoubleNear(rect.x, 1e-6), DoubleNear(rect.y, 1e-6),
                     DoubleNear(rect.width, 1e-6), DoubleNear(rect.height, 1e-6));
}

struct Gizmo : Studio {
    void look() { gizmos.update(editor, window_view(director.picture()), {.over = main_output}); }
    /// The box round the lines of a kind, in pixels.
    Rect extent(GizmoKind kind) const {
        std::optional<Box> box;
        for (const GizmoLine& line : gizmos.lines())
            for (const Vec3 end : {with_z(line.from), with_z(line.to)})
                if (line.style.kind == kind) box = enclose(box.value_or(Box{end, end}), {end, end});
        const auto [least, most] = box.value_or(Box{});
        return {least.x, least.y, most.x - least.x, most.y - least.y};
    }
    void drag(Vec2 from, Vec2 to) {
        ASSERT_TRUE(dragger.press(gizmos, from));
        ASSERT_TRUE(dragger.held());
        for (const double share : {0.3, 1.4, 1.0}) dragger.move(lerp(from, to, share));
        dragger.release();
    }
    void change(const std::function<void(VirtualCamera&)>& act) {
        VirtualCamera settings = camera();
        act(settings);
        ASSERT_FALSE(has_errors(director.set(chase, settings)));
        frame();
    }

    Gizmos gizmos;
    Dragger dragger{editor};
};

TEST_F(Gizmo, LiesWhereTheGameDrawsAndCanBeSwitchedOff) {
    gizmos.update(editor, director.view(), {.over = main_output});
    EXPECT_THAT(extent(GizmoKind::zone), is_rect({500, 350, 200, 100}));
    EXPECT_THAT(extent(GizmoKind::dead_zone), is_rect({320, 240, 160, 120}));
    EXPECT_EQ(extent(GizmoKind::frame), Rect{});
    EXPECT_THAT(gizmos.labels(), Contains(testing::Field(&GizmoLabel::text, "arena")));

    GizmoSettings settings;
    settings.shown.at(static_cast<std::size_t>(GizmoKind::zone)) = false;
    gizmos.update(editor, View{{}, Orthographic{.zoom = 2}, {800, 600}}, settings);
    EXPECT_EQ(extent(GizmoKind::zone), Rect{});
    EXPECT_THAT(extent(GizmoKind::frame), is_rect({320, 240, 160, 120}));
    EXPECT_THAT(extent(GizmoKind::bounds), is_rect({200, 100, 400, 400}));
}

TEST_F(Gizmo, StaysPutThroughAShiftOfOriginAndALetterbox) {
    director.shift_origin({1000, -50, 0});
    director.set(main_output, {.resolution = {400, 250}});
    frame();
    editor.select(the_zone);
    look();
    EXPECT_THAT(extent(GizmoKind::zone), is_rect({600, 400, 200, 150}));
    drag({600, 400}, {560, 380});
    EXPECT_EQ(area(), (Rect{8, 4, 22, 11}));
}

TEST_F(Gizmo, AClickOnALineSelectsAndOneElsewhereDoesNot) {
    look();
    EXPECT_FALSE(dragger.press(gizmos, {50, 50}));
    EXPECT_TRUE(dragger.press(gizmos, {550, 352}));
    EXPECT_EQ(editor.selected(), the_zone);
    EXPECT_EQ(editor.undo_name(), "");
}

TEST_F(Gizmo, MiddleEdgesAndCornersDragInRoundNumbersAsOneStepEach) {
    editor.select(the_zone);
    look();
    drag({602, 399}, {615.2, 379});
    EXPECT_EQ(area(), (Rect{11.3, 3, 20, 10}));
    look();
    drag({540, 330}, {100, 341});
    EXPECT_EQ(area(), (Rect{11.3, 4.1, 20, 8.9}));
    look();
    drag({713, 430}, {0, 450});
    EXPECT_EQ(area(), (Rect{11.3, 4.1, 0, 10.9}));
    for (int i = 0; i < 3; ++i) editor.undo();
    EXPECT_EQ(area(), (Rect{10, 5, 20, 10}));
    EXPECT_EQ(editor.undo_name(), "");
}

TEST_F(Gizmo, AnUndoInTheMiddleOfADragEndsIt) {
    editor.select(the_zone);
    look();
    dragger.press(gizmos, {600, 400});
    dragger.move({650, 400});
    editor.undo();
    dragger.move({700, 400});
    EXPECT_EQ(area().x, 10);
}

TEST_F(Gizmo, ATurnedZoneDragsAlongItsOwnAxes) {
    editor.set_numbers(the_zone, "angle", {90});
    editor.select(the_zone);
    frame();
    look();
    drag({300, 500}, {300, 530});
    EXPECT_EQ(area(), (Rect{13, 5, 20, 10}));
}

TEST_F(Gizmo, ADeadZoneStaysInTheViewWhicheverWayYGrows) {
    for (const YDirection y : {YDirection::down, YDirection::up}) {
        director.set_conventions({.y_2d = y});
        frame();
        editor.select(the_camera);
        look();
        drag({320, 240}, {240, -500});
        EXPECT_EQ(camera().follow.value_or(Follow{}).dead_zone, (Rect{0.3, 0, 0.3, 0.6}));
        editor.undo();
        frame(1000);
    }
}

TEST_F(Gizmo, BoundsAndRailPointsDragInASceneView) {
    change([](VirtualCamera& it) { it.rail = Rail{.points = {{-50, 0, 0}, {50, 60, 7}}}; });
    editor.select(the_camera);
    gizmos.update(editor, View{{}, Orthographic{.zoom = 2}, {800, 600}});
    drag({600, 150}, {640, 150});
    drag({500, 420}, {510, 400});
    EXPECT_EQ(camera().bounds, (Rect{-100, -100, 220, 200}));
    EXPECT_EQ(camera().rail.value_or(Rail{}).points.at(1), (Vec3{55, 50, 7}));
}

TEST_F(Gizmo, InPerspectiveAHandleStaysUnderTheCursorAndNoLineLeavesTheView) {
    Zone zone = *director.settings(arena);
    zone.box = Box{{-1, 0, -30}, {1, 2, 30}};
    director.set(arena, zone);
    editor.select(the_zone);
    const View view{look_at({6, 5, 9}, {}), Perspective{}, {800, 600}};
    gizmos.update(editor, view);
    for (const GizmoLine& line : gizmos.lines())
        for (const Vec2 end : {line.from, line.to})
            EXPECT_TRUE(contains(Rect{-0.01, -0.01, 800.02, 600.02}, end));
    drag(view.to_screen({0, 2, 0}).pixel, view.to_screen({0, 3.25, 0}).pixel);
    EXPECT_EQ(director.settings(arena)->box, (Box{{-1, 0, -30}, {1, 3.25, 30}}));
}

TEST_F(Gizmo, ASteadyFrameAllocatesNothing) {
    change([](VirtualCamera& it) { it.rail = Rail{.points = {{-5, 0, 0}, {5, 6, 0}}}; });
    editor.select(the_camera);
    look();
    EXPECT_EQ(allocations_in([&] { look(); }), 0);
    EXPECT_GT(gizmos.lines().size(), 32U);
}

TEST_F(Gizmo, SceneViewLooksThroughACameraAndShowsAll) {
    SceneView scene;
    scene.place({100, 100, 400, 400}, director.conventions());
    scene.look_through(director, chase);
    EXPECT_THAT(scene.view().to_screen({40, 30, 0}).pixel, is_about(500, 450));
    scene.show_all(editor);
    gizmos.update(editor, scene.view());
    EXPECT_NEAR(extent(GizmoKind::bounds).width, 400 / 1.1, 1e-6);
}

TEST(SceneView, KeepsTheWorldUnderTheCursor) {
    for (const Lens lens : std::array<Lens, 2>{Perspective{}, Orthographic{.zoom = 5}}) {
        SceneView scene;
        scene.place({0, 0, 640, 480}, {});
        scene.look_through({lens.is_2d() ? Pose{} : look_at({3, 4, 5}, {}), lens, {640, 480}}, 7);
        const Vec3 point = scene.view().to_world({100, 50}, 7);
        scene.zoom(3, {100, 50});
        EXPECT_THAT(scene.view().to_screen(point).pixel, is_about(100, 50));
        scene.pan({30, 40});
        EXPECT_THAT(scene.view().to_screen(point).pixel, is_about(130, 90));
        if (lens.is_2d()) continue;
        const Vec3 pivot = scene.view().to_world({320, 240}, scene.distance());
        scene.turn({200, 1e6});
        EXPECT_THAT(scene.view().to_screen(pivot).pixel, is_about(320, 240));
        EXPECT_LT(scene.view().forward().y, -0.99);
    }
}

}  // namespace
}  // namespace panbar::test
