#include <fstream>

#include "panels/designer.hpp"
#include "support/allocations.hpp"
#include "support/meddler.hpp"

namespace panbar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Designing = Designer;

TEST_F(Designing, F12ShowsAndHidesThemAndFreesTheMouseMeanwhile) {
    EXPECT_TRUE(find("Inspector"));
    tap(Key::f12);
    EXPECT_FALSE(find("Inspector"));
    EXPECT_EQ(allocations_in([&] { panels.draw(); }), 0);
    hands.input.set_mouse_mode(MouseMode::captured);
    tap(Key::f12);
    EXPECT_EQ(hands.input.actual_mouse_mode(), MouseMode::visible);
    tap(Key::f12);
    EXPECT_EQ(hands.input.actual_mouse_mode(), MouseMode::captured);
}

TEST_F(Designing, OneClickMakesAFollowCameraThatShows) {
    click("Create follow camera");
    EXPECT_EQ(director.name(director.active()), "follow");
    EXPECT_EQ(director.target_of(director.active()), hero);
    EXPECT_TRUE(find("cameras.follow"));
    EXPECT_TRUE(find("trauma 0"));
}

TEST_F(Designing, DraggingANumberIsOneStepAndTheKeysUndoRedoAndSaveIt) {
    editor.select(the_camera);
    const Vec2 field = place_of("px/unit") - Vec2{100, 0};
    drag(field, field + Vec2{60, 0});
    const double zoom = camera().lens.zoom;
    EXPECT_GT(zoom, 11);
    chord(Key::z);
    EXPECT_EQ(camera().lens.zoom, 10);
    EXPECT_EQ(editor.undo_name(), "");
    chord(Key::y);
    chord(Key::s);
    EXPECT_THAT(contents_of(file.path()), HasSubstr("zoom = " + number_text(zoom) + "\n"));
}

TEST_F(Designing, ASettingShowsItsRangeAndRefusesWhatLiesOutside) {
    editor.select(the_camera);
    const Vec2 field = place_of("1/s") - Vec2{50, 0};
    send(events::cursor(field));
    EXPECT_TRUE(find("0 to 1000000 1/s"));
    const auto enter = [&](const char* text) {
        draw(40);
        click(field);
        click(field);
        type(text);
    };
    enter("-3");
    EXPECT_TRUE(find("must be at least 0, not -3"));
    EXPECT_EQ(editor.undo_name(), "");
    enter("2.1234567");
    EXPECT_EQ(camera().follow.value_or(Follow{}).damping, (Vec3{6, 6, 2.1234567}));
    editor.undo();
    EXPECT_EQ(editor.undo_name(), "");
}

TEST_F(Designing, SnapToTargetAndLookThrough) {
    editor.select(the_camera);
    director.move(hero, Vec2{5, 0});
    draw(100);
    EXPECT_LT(director.pose(chase).position.x, 4);
    click("Snap to Target");
    EXPECT_EQ(director.pose(chase).position.x, 5);
    click("Look Through");
    EXPECT_EQ(scene_view.pose(), director.pose(chase));
    EXPECT_NEAR(scene_view.to_world({scene_view.viewport().x, 0}).x, -35, 1e-9);
}

TEST_F(Designing, AHandleOverTheGameKeepsTheMouseFromItAndEscapeCancels) {
    const auto bindings = SettingValue{.kind = SettingValue::Kind::texts, .texts = {"mouse:Left"}};
    editor.set({"actions", "jump"}, "bindings", bindings);
    click(Vec2{550, 350});
    drag({600, 400}, {620, 410});
    EXPECT_EQ(area(), (Rect{12, 6, 20, 10}));
    EXPECT_EQ(hands.input.frame().pressed_at(hands["jump"]), -never);
    button(true);
    send(events::cursor({700, 500}));
    EXPECT_EQ(area().x, 20);
    tap(Key::escape);
    button(false);
    EXPECT_EQ(area().x, 12);
    click(Vec2{50, 50});
    EXPECT_NE(hands.input.frame().pressed_at(hands["jump"]), -never);
}

TEST_F(Designing, HandlesLieRightOnADenseScreenThatCountsPixelsUpwards) {
    density = 2;
    director.set_conventions({.pixel_y = YDirection::up});
    editor.select(the_zone);
    drag({300, 1400}, {310, 1405});
    EXPECT_EQ(area(), (Rect{12, 6, 20, 10}));
}

TEST_F(Designing, BoundsDragInTheSceneView) {
    editor.select(the_camera);
    click("Scene view");
    const auto pixel = [&](double x) { return scene_view.to_screen({x, 0, 0}).pixel; };
    drag(pixel(100), pixel(80));
    EXPECT_NEAR(camera().bounds.value_or(Rect{}).width, 180, 0.5);
    const Vec2 before = pixel(0);
    drag(pixel(-70), pixel(-70) + Vec2{30, 0});
    EXPECT_NEAR(pixel(0).x - before.x, 30, 1);
}

TEST_F(Designing, TheInputMapBindsByPressLabelsAndLocks) {
    const auto jump = [&] { return *hands.input.map().get(hands["jump"]); };
    click("Input Map");
    click("key:Space");
    tap(Key::f);
    click("+");
    click("Press or move a pad");
    for (const bool down : {true, false}) send(events::pad_button(0, PadButton::b, down));
    EXPECT_THAT(jump().bindings, ElementsAre("key:F", "pad:B"));
    click(place_of("key:F"), MouseButton::right);
    EXPECT_THAT(jump().bindings, ElementsAre("pad:B"));

    click("label");
    type("50% ##up");
    click("group");
    type("on foot");
    click("Lock");
    EXPECT_EQ(jump().label, "50% ##up");
    EXPECT_EQ(jump().group, "on foot");
    EXPECT_FALSE(jump().rebindable);
    for (int i = 0; i < 2; ++i) click("Undo");
    EXPECT_EQ(jump().group, "");
    EXPECT_EQ(jump().label, "50% ##up");

    click("Add action");
    type("duck");
    EXPECT_TRUE(hands["duck"]);
}

TEST_F(Designing, LiveInputSaysWhoTookAPress) {
    click("Live Input");
    tap(Key::space);
    EXPECT_TRUE(find("jump: fired"));
    EXPECT_TRUE(find("taken by Dear ImGui"));
}

TEST_F(Designing, ProblemsShowABrokenFileAndLeadToTheirSubject) {
    editor.set_numbers(the_zone, "area", {0, 0, 0, 0});
    std::ofstream{file.path()} << "[cameras.chase]\nzoom = -1\n";
    draw(60);
    click("Problems (2)");
    EXPECT_TRUE(find("must be at least 0, not -1"));
    EXPECT_EQ(camera().lens.zoom, 10);
    click("CAM003");
    EXPECT_EQ(editor.selected(), the_zone);
    EXPECT_TRUE(find("its target is outside"));
}

TEST_F(Designing, LookingAtAnySettingsChangesNone) {
    Random random{3};
    for (int i = 0; i < 60; ++i) meddle(random, editor);
    const std::uint64_t revision = editor.revision();
    panels.show(Panel::scene);
    for (const Subject& subject : editor.subjects()) {
        editor.select(subject);
        EXPECT_TRUE(find(subject.table));
    }
    for (const char* tab : {"Profiler", "Input Map", "Live Input", "Problems"}) click(tab);
    EXPECT_EQ(editor.revision(), revision);
}

TEST_F(Designing, WhateverIsClickedAndDraggedCanBeUndone) {
    const auto first = everything_in(editor);
    Random random{7};
    for (int i = 0; i < 150; ++i) {
        if (i % 10 == 0) editor.select(random.chance(0.7) ? the_camera : the_zone);
        if (i == 120) panels.show(Panel::input_map);
        // Most go to the column of boxes and buttons, which bring in more to click.
        const Vec2 place{random.chance(0.5) ? 895 : random.number(885, 1370),
                         i < 120 ? random.number(300, 1200) : random.number(130, 500)};
        drag(place, place + Vec2{random.chance(0.3) ? random.number(-40, 40) : 0, 0});
        if (random.chance(0.3)) tap(Key::escape);
    }
    tap(Key::escape);
    tap(Key::f12);
    EXPECT_NE(differences(first, everything_in(editor)), "");
    while (!editor.undo_name().empty()) editor.undo();
    EXPECT_EQ(differences(first, everything_in(editor)), "");
}

}  // namespace
}  // namespace panbar::test
