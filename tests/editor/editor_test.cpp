#include <panbar/controls/fly_control.hpp>

#include "editor/studio.hpp"
#include "support/meddler.hpp"

namespace panbar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Editing = Studio;

TEST_F(Editing, EachEditIsAStepToUndoAndRedo) {
    editor.set_numbers(the_camera, "zoom", {20});
    editor.set(the_camera, "bounds", std::nullopt);
    EXPECT_EQ(editor.undo_name(), "cameras.chase.bounds");
    editor.undo();
    EXPECT_EQ(camera().bounds, (Rect{-100, -100, 200, 200}));
    EXPECT_EQ(camera().lens.zoom, 20);
    editor.undo();
    EXPECT_EQ(camera().lens.zoom, 10);
    EXPECT_EQ(editor.undo_name(), "");
    EXPECT_THAT(editor.unsaved(), IsEmpty());
    editor.redo();
    EXPECT_EQ(camera().lens.zoom, 20);
    editor.set_numbers(the_zone, "priority", {3});
    EXPECT_EQ(editor.redo_name(), "");
}

TEST_F(Editing, UndoLeavesWhatTheGameSetSince) {
    editor.set_numbers(the_camera, "zoom", {20});
    VirtualCamera changed = camera();
    changed.priority = 7;
    director.set(chase, changed);
    editor.undo();
    EXPECT_EQ(camera().lens.zoom, 10);
    EXPECT_EQ(camera().priority, 7);
}

TEST_F(Editing, UndoGivesBackAnAngleToTheLastBit) {
    Random random{1};
    for (int i = 0; i < 40; ++i) {
        Zone zone = *director.settings(arena);
        zone.angle = random.number(-3, 3);
        director.set(arena, zone);
        editor.set_numbers(the_zone, "angle", {90});
        EXPECT_EQ(director.settings(arena)->angle, degrees(90));
        editor.undo();
        EXPECT_EQ(director.settings(arena)->angle, zone.angle);
    }
}

TEST_F(Editing, BadEditsSayWhyAndChangeNothing) {
    const auto before = everything_in(editor);
    const auto refused = [](const Problems& problems, const char* why) {
        EXPECT_THAT(said(problems), ElementsAre(HasSubstr(why)));
    };
    refused(editor.set_numbers(the_camera, "follow.damping", {1, -1, 1}), "must be at least 0");
    refused(editor.set_numbers(the_camera, "zoom", {NAN}), "must be a finite number");
    refused(editor.set_numbers(the_camera, "bounds", {1, 2}), "so many numbers");
    refused(editor.set_numbers(the_camera, "zom", {1}), "no such setting");
    refused(editor.set_numbers({"look"}, "sensitivity", {0}), "look.sensitivity: must be at least");
    refused(editor.set({"actions", "jump"}, "bindings",
                       SettingValue{.kind = SettingValue::Kind::texts, .texts = {"key:Spcae"}}),
            "did you mean");
    refused(editor.add({"actions", "JUMP"}), "in use");
    refused(editor.add({"actions", "two words"}), "only letters");
    refused(editor.add({"cameras", ""}), "needs a name");
    refused(editor.add_follow_camera({}), "no such target");
    refused(editor.remove({"outputs", "main"}), "can be removed");
    EXPECT_EQ(differences(before, everything_in(editor)), "");
    EXPECT_EQ(editor.undo_name(), "");
}

TEST_F(Editing, ADragIsOneStepAndCanBeCancelled) {
    editor.begin_drag();
    for (const double x : {11, 12, 13}) editor.set_numbers(the_zone, "area", {x, 5, 20, 10});
    editor.end_drag();
    editor.begin_drag();
    editor.set_numbers(the_zone, "area", {0, 0, 1, 1});
    editor.cancel_drag();
    EXPECT_EQ(area().x, 13);
    editor.undo();
    EXPECT_EQ(area().x, 10);
    EXPECT_EQ(editor.undo_name(), "");
}

TEST_F(Editing, AFollowCameraWorksAtOnce) {
    const TargetId ball = director.add_target("ball");
    director.move(ball, Vec2{500, 0});
    EXPECT_THAT(editor.add_follow_camera(ball), IsEmpty());
    EXPECT_EQ(editor.selected(), (Subject{"cameras", "follow"}));
    for (int i = 0; i < 10; ++i) frame(100);
    EXPECT_EQ(director.render_pose().position.x, 500);
    EXPECT_EQ(director.view().lens().zoom, 10);
    editor.undo();
    EXPECT_THAT(director.cameras(), ElementsAre(chase));
    EXPECT_FALSE(editor.selected());
}

TEST_F(Editing, ANewZoneLiesRoundTheViewAndLiftsItsCamera) {
    editor.add_zone_in_view();
    frame();
    const ZoneId zone = director.find_zone("zone");
    EXPECT_EQ(director.settings(zone)->area, (Rect{-8, -8, 16, 16}));
    EXPECT_EQ(director.zone_of(chase), zone);
}

TEST_F(Editing, WhatIsRemovedComesBackUnderTheGamesId) {
    const ActionId jump = hands["jump"];
    editor.remove(the_camera);
    editor.remove({"actions", "jump"});
    EXPECT_FALSE(editor.has(the_camera));
    EXPECT_FALSE(director.active());
    EXPECT_FALSE(director.settings(arena)->camera);
    EXPECT_EQ(hands.tap(1, "key:Space").edges_at(20), "");
    editor.undo();
    editor.undo();
    EXPECT_EQ(director.active(), chase);
    EXPECT_EQ(director.settings(arena)->camera, chase);
    EXPECT_TRUE(hands.tap(21, "key:Space").frame_at(40).pressed(jump));
}

TEST_F(Editing, AnActionThatASequenceNamesStays) {
    ActionMap map = hands.input.map();
    map.add({.name = "hop", .trigger = {.type = TriggerType::sequence, .steps = {"jump", "jump"}}});
    hands.input.set_map(map);
    EXPECT_TRUE(has_errors(editor.remove({"actions", "jump"})));
    EXPECT_TRUE(editor.has({"actions", "jump"}));
}

TEST_F(Editing, TheGamesOwnSettingsCanBeAttached) {
    FlyControlSettings fly;
    editor.attach(
        "fly_control", [&] { return fly; },
        [&](const FlyControlSettings& changed) { fly = changed; });
    editor.set_numbers({"fly_control"}, "speed", {77});
    EXPECT_EQ(fly.speed, 77);
    editor.undo();
    EXPECT_EQ(fly.speed, FlyControlSettings{}.speed);
}

TEST(EditorLook, EachPlayerKeepsWhatWasNotEdited) {
    Input input{{}, {.players = 2}};
    input.player(1).set_look({.invert_y = true});
    Editor editor{{.input = &input}};
    editor.set_numbers({"look"}, "sensitivity", {2});
    EXPECT_EQ(input.player(0).look(), (LookSettings{.sensitivity = 2}));
    EXPECT_EQ(input.player(1).look(), (LookSettings{.sensitivity = 2, .invert_y = true}));
}

TEST_F(Editing, AnyEditsUndoneGiveTheFirstSettingsAndRedoneTheLast) {
    Random random{11};
    for (int round = 0; round < 8; ++round) {
        const auto first = everything_in(editor);
        for (int i = 0; i < 25; ++i) meddle(random, editor);
        const auto last = everything_in(editor);
        ASSERT_NE(differences(first, last), "");
        while (!editor.undo_name().empty()) ASSERT_FALSE(has_errors(editor.undo()));
        ASSERT_EQ(differences(first, everything_in(editor)), "") << round;
        while (!editor.redo_name().empty()) ASSERT_FALSE(has_errors(editor.redo()));
        ASSERT_EQ(differences(last, everything_in(editor)), "") << round;
        editor.forget_steps();
    }
}

}  // namespace
}  // namespace panbar::test
