#include "support/hands.hpp"

#include <panbar/input/presets.hpp>

#include <cmath>

namespace panbar::test {
namespace {

Vec2 stick_value(Action action, Vec2 tilt) {
    action.name = "move";
    action.type = ActionType::vector;
    action.bindings = {"stick:Left"};
    Hands hands{action};
    return hands.set(1, "stick:Left", tilt.x, tilt.y).frame_at(16).value(hands["move"]);
}

TEST(Shaping, ARadialDeadZoneKeepsTheDirection) {
    const Vec2 value = stick_value({}, {0.15, 0.9});
    EXPECT_THAT(value, is_about(0.146, 0.878));
    EXPECT_NEAR(to_degrees(std::atan2(value.x, value.y)), 9.46, 0.005);
    EXPECT_EQ(stick_value({}, {0.1, 0.1}), Vec2{});
    EXPECT_THAT(stick_value({}, {0.3, 0.4}), is_about(0.225, 0.3, 1e-15));
    EXPECT_THAT(stick_value({.dead_zone_shape = DeadZoneShape::per_axis}, {0.15, 0.9}),
                is_about(0, 0.875));
}

TEST(Shaping, OuterEdgeCurveScaleAndInvertApplyInThatOrder) {
    EXPECT_EQ(stick_value({.outer_edge = 0.9}, {0.9, 0}), (Vec2{1, 0}));
    EXPECT_THAT(stick_value({.curve = 2, .scale = {4, 1}, .invert_x = true}, {0.6, 0}),
                is_about(-1, 0, 1e-12));
    EXPECT_THAT(stick_value({}, {1, 1}), is_about(std::sqrt(0.5), std::sqrt(0.5), 1e-12));
}

TEST(Shaping, FourHalfAxesAreShapedAsOneStick) {
    Hands hands{{.name = "move",
                 .type = ActionType::vector,
                 .up = {"axis:LeftY-"},
                 .down = {"axis:LeftY+"},
                 .left = {"axis:LeftX-"},
                 .right = {"axis:LeftX+"}}};
    EXPECT_THAT(hands.set(1, "stick:Left", -0.15, 0.9).frame_at(16).value(hands["move"]),
                is_about(-0.146, 0.878));
}

TEST(Shaping, TriggersAndJoystickAxesHaveNoDeadZone) {
    Hands hands{{.name = "steer",
                 .type = ActionType::axis,
                 .bindings = {"axis:LeftX", "joy0:Axis4"},
                 .negative = {"axis:LeftTrigger"}}};
    EXPECT_EQ(hands.set(1, "axis:LeftX", 0.1).frame_at(2).axis(hands["steer"]), 0);
    EXPECT_EQ(
        hands.set(3, "axis:LeftX", 0).set(3, "joy0:Axis4", 0.05).frame_at(4).axis(hands["steer"]),
        0.05);
    // Neither a stick at rest nor one that drifts may eat into the others.
    EXPECT_EQ(hands.set(5, "axis:LeftX", -0.1).frame_at(6).axis(hands["steer"]), 0.05);
    EXPECT_EQ(hands.set(7, "joy0:Axis4", 0)
                  .set(7, "axis:LeftTrigger", 0.1)
                  .frame_at(8)
                  .axis(hands["steer"]),
              -0.1);
}

TEST(Shaping, KeysMakeAVectorOfLengthOneAndYCanBeUp) {
    for (const bool y_up : {false, true}) {
        Hands hands{map_of({wasd_and_left_stick("move"), mouse_and_right_stick("look")}),
                    {.y_up = y_up}};
        const Actions frame =
            hands.down(1, "key:W").down(1, "key:D").set(2, "mouse:Motion", 0, -10).frame_at(16);
        const double up = y_up ? 1 : -1;
        EXPECT_THAT(frame.value(hands["move"]),
                    is_about(std::sqrt(0.5), up * std::sqrt(0.5), 1e-12));
        EXPECT_THAT(frame.value(hands["look"]), is_about(0, up * degrees(1), 1e-12));
    }
}

TEST(Shaping, OppositeDirectionsFollowTheirRule) {
    for (const auto& [rule, both] :
         {std::pair{Opposites::cancel, 0.0}, {Opposites::newest, 1.0}, {Opposites::oldest, -1.0}}) {
        Hands hands{{.name = "x",
                     .type = ActionType::axis,
                     .negative = {"key:A"},
                     .positive = {"key:D"},
                     .opposites = rule}};
        EXPECT_EQ(hands.down(1, "key:A").down(2, "key:D").frame_at(3).axis(hands["x"]), both);
        EXPECT_EQ(hands.up(4, "key:A").frame_at(5).axis(hands["x"]), 1);
        EXPECT_EQ(hands.down(6, "key:A").frame_at(7).axis(hands["x"]), -both);
    }
}

TEST(Buttons, AnAnalogControlPressesAtHalfAndReleasesBelowThreeQuartersOfThat) {
    Hands hands{{.name = "up", .bindings = {"axis:LeftY-"}}};
    int time = 0;
    for (const double tilt : {0.9, -0.49, -0.5, -0.375, -0.374, -0.49})
        hands.set(++time, "axis:LeftY", tilt);
    EXPECT_EQ(hands.edges_at(16), "3 +up, 5 -up");
}

TEST(Buttons, AnyActionsMakeAnAxisOrAVector) {
    Hands hands{{.name = "l", .bindings = {"axis:LeftTrigger"}},
                {.name = "r", .bindings = {"key:D"}},
                {.name = "u", .bindings = {"key:W"}},
                {.name = "d"}};
    EXPECT_EQ(hands.set(1, "axis:LeftTrigger", 0.25)
                  .down(1, "key:D")
                  .frame_at(2)
                  .axis(hands["l"], hands["r"]),
              0.75);
    EXPECT_THAT(
        hands.down(3, "key:W").frame_at(4).vector(hands["l"], hands["r"], hands["u"], hands["d"]),
        is_about(0.6, -0.8));
}

TEST(Buttons, ABufferedPressIsUsedOnceAndOnlyInTime) {
    Hands hands{{.name = "jump", .bindings = {"key:Space"}}};
    const auto take_at = [&](double time) {
        return hands.frame_at(time).take_press(hands["jump"], milliseconds(100));
    };
    hands.tap(10, "key:Space").frame_at(50);
    EXPECT_TRUE(take_at(110));
    EXPECT_FALSE(take_at(110));
    hands.tap(200, "key:Space").frame_at(250);
    EXPECT_FALSE(take_at(301));
}

TEST(Code, InjectsAsOneMoreBinding) {
    Hands hands{{.name = "jump", .bindings = {"key:Space"}},
                {.name = "bomb", .trigger = {.type = TriggerType::hold}},
                {.name = "off", .contexts = {"never"}},
                wasd_and_left_stick("move"),
                mouse_and_right_stick("look")};
    hands.down(0, "key:Space").frame_at(0);
    for (const char* name : {"jump", "bomb", "off"}) hands.input.press(hands[name]);
    hands.input.inject(hands["move"], {0, 3});
    hands.input.inject(hands["look"], {0.5, 0});
    EXPECT_EQ(hands.up(10, "key:Space").edges_at(500), "0 +move, 400 +bomb");
    EXPECT_EQ(hands.input.frame().value(hands["move"]), (Vec2{0, 1}));
    EXPECT_EQ(hands.input.frame().value(hands["look"]), (Vec2{0.5, 0}));
    hands.input.release(hands["jump"]);
    EXPECT_EQ(hands.edges_at(600), "500 -jump");
}

TEST(Code, ForcesOverBindingsAndContexts) {
    Hands hands{{.name = "jump", .bindings = {"key:Space"}},
                {.name = "off", .contexts = {"never"}},
                mouse_and_right_stick("look")};
    hands.down(0, "key:Space").frame_at(10);
    hands.input.force(hands["jump"], {});
    hands.input.force(hands["off"], {0.5, 0});
    hands.input.force(hands["look"], {});
    EXPECT_EQ(hands.set(15, "mouse:Motion", 50).edges_at(20), "10 -jump, 10 +off");
    EXPECT_EQ(hands.input.frame().strength(hands["off"]), 0.5);
    EXPECT_EQ(hands.input.frame().value(hands["look"]), Vec2{});
    for (const char* name : {"jump", "off", "look"}) hands.input.unforce(hands[name]);
    EXPECT_EQ(hands.set(25, "mouse:Motion", 50).edges_at(30), "20 +jump, 20 -off");
    EXPECT_THAT(hands.input.frame().value(hands["look"]), is_about(degrees(5), 0, 1e-12));
}

TEST(Look, TakesAmountsAndRatesAlikeAtAnyFrameRate) {
    for (const int fps : {30, 240}) {
        for (const bool by_stick : {false, true}) {
            Action look = mouse_and_right_stick("look");
            look.look->stick = degrees(90);
            Hands hands{look};
            if (by_stick) hands.set(0, "stick:Right", 1, 0);
            double total = 0;
            for (int frame = 1; frame <= fps; ++frame) {
                if (!by_stick) hands.set(1000.0 * frame / fps, "mouse:Motion", 600.0 / fps);
                total += hands.frame_at(1000.0 * frame / fps).value(hands["look"]).x;
            }
            EXPECT_NEAR(to_degrees(total), by_stick ? 90 : 60, 1e-9);
            EXPECT_EQ(hands.input.next_due(), by_stick ? hands.input.now() : never);
        }
    }
}

TEST(Look, ARateCountsFromItsExactTimeAndCanBeRead) {
    Hands hands{mouse_and_right_stick("look")};
    const Actions tilted = hands.set(75, "stick:Right", 1).frame_at(100);
    EXPECT_THAT(tilted.value(hands["look"]), is_about(degrees(4.5), 0, 1e-12));
    EXPECT_THAT(tilted.rate(hands["look"]), is_about(degrees(180), 0, 1e-12));
    const Actions centred = hands.set(150, "stick:Right", 0).frame_at(200);
    EXPECT_THAT(centred.value(hands["look"]), is_about(degrees(9), 0, 1e-12));
    EXPECT_EQ(centred.rate(hands["look"]), Vec2{});
}

TEST(Look, SlowMotionIsHeldBackAndAddedLater) {
    Hands hands{mouse_and_right_stick("look")};
    EXPECT_EQ(hands.set(1, "mouse:Motion", 0.1).frame_at(2).value(hands["look"]), Vec2{});
    EXPECT_THAT(hands.set(3, "mouse:Motion", 0.1).frame_at(4).value(hands["look"]),
                is_about(degrees(0.02), 0, 1e-15));
}

TEST(Look, ObeysThePlayerIsTakenOnceAndCanBeSwitchedOff) {
    Hands hands{mouse_and_right_stick("look")};
    hands.input.set_look({.sensitivity = 2, .invert_y = true});
    hands.input.set_look({.sensitivity = std::nan("")});
    EXPECT_THAT(hands.set(1, "mouse:Motion", 10, 10).frame_at(2).take(hands["look"]),
                is_about(degrees(2), degrees(-2), 1e-12));
    EXPECT_EQ(hands.input.frame().take(hands["look"]), Vec2{});
    hands.input.set_look_active(false);
    EXPECT_EQ(hands.set(3, "mouse:Motion", 10, 10)
                  .set(3, "stick:Right", 1, 0)
                  .frame_at(1000)
                  .value(hands["look"]),
              Vec2{});
    hands.input.set_look_active(true);
    EXPECT_THAT(hands.frame_at(1250).value(hands["look"]), is_about(degrees(90), 0, 1e-12));
}

TEST(Presets, FirstPersonHasTheUsualKeys) {
    ActionMap map;
    const FirstPersonActions actions = add_first_person(map);
    Hands hands{map};
    for (const char* control : {"key:W", "key:Space", "key:LeftShift", "key:LeftCtrl", "key:E",
                                "key:F5", "mouse:Left", "mouse:Right", "key:9"})
        hands.down(1, control);
    const Actions frame = hands.frame_at(16);
    for (const ActionId action :
         {actions.move, actions.jump, actions.sprint, actions.crouch, actions.inventory,
          actions.perspective, actions.fire, actions.aim, actions.hotbar[8]})
        EXPECT_TRUE(frame.pressed(action)) << map.name_of(action);
    EXPECT_FALSE(frame.pressed(actions.hotbar[0]));
}

}  // namespace
}  // namespace panbar::test
