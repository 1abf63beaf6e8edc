#include "support/hands.hpp"

#include <panbar/input/presets.hpp>

#include <cmath>

namespace panbar::test {
namespace {

Action counts_of_mouse() {
    return {.name = "drag", .type = ActionType::delta, .bindings = {"mouse:Motion"}};
}

struct RecordingBackend : Backend {
    void set_mouse_mode(MouseMode mode) override { modes.push_back(mode); }
    void set_text_input(bool on, Rect /*area*/) override { text = on; }

    std::vector<MouseMode> modes;
    bool text = false;
};

TEST(Devices, KnowWhatIsDownAndThisFramesEdgesWhateverIsBoundOrTaken) {
    Hands hands{ActionMap{}};
    Event taken = events::key(Key::tab, true);
    taken.taken = true;
    hands.push(taken, 1)
        .tap(2, "mouse:Left", 1)
        .down(3, "pad2:X")
        .set(4, "axis2:LeftY", -0.75)
        .frame_at(16);
    const Devices devices = hands.input.devices();
    EXPECT_TRUE(devices.down(Key::tab) && devices.pressed(Key::tab));
    EXPECT_TRUE(devices.pressed(MouseButton::left) && devices.released(MouseButton::left) &&
                !devices.down(MouseButton::left));
    EXPECT_TRUE(devices.down(PadButton::x) && devices.down(PadButton::x, 2) &&
                !devices.down(PadButton::x, 0));
    EXPECT_TRUE(devices.pressed(binding("axis:LeftY-").control) &&
                !devices.down(binding("axis:LeftY+").control));
    EXPECT_EQ(devices.value(binding("stick:Left").control), (Vec2{0, -0.75}));
    EXPECT_EQ(devices.plugged().pads, 4);
    hands.frame_at(32);
    EXPECT_TRUE(devices.down(Key::tab) && !devices.pressed(Key::tab) &&
                !devices.released(MouseButton::left));
}

TEST(Devices, FocusLossEndsWhatIsHeldOnce) {
    Hands hands{{.name = "forward", .bindings = {"key:W"}}, wasd_and_left_stick("move")};
    hands.down(0, "key:W")
        .set(1, "stick:Left", 1, 0)
        .push(events::focus(false), 100)
        .push(events::focus(true), 500);
    EXPECT_EQ(hands.edges_at(590), "0 +forward, 0 +move, 100 -forward, 100 -move");
    EXPECT_EQ(hands.input.frame().value(hands["move"]), Vec2{});
    EXPECT_EQ(hands.down(600, "key:W").edges_at(700), "600 +forward, 600 +move");
}

TEST(Devices, UnpluggingReleasesOnlyThatPad) {
    Hands hands{{.name = "jump", .bindings = {"pad:A"}},
                {.name = "second", .bindings = {"pad1:A"}}};
    hands.down(1, "pad0:A")
        .down(2, "pad1:A")
        .push(events::plug(DeviceKind::pad, 1, false), 3)
        .push(events::plug(DeviceKind::pad, 0, false), 4);
    EXPECT_EQ(hands.edges_at(16), "1 +jump, 2 +second, 3 -second, 4 -jump");
}

TEST(Devices, ATriggerWithNoSampleYetIsAtRest) {
    Hands hands{{.name = "fire", .bindings = {"axis:RightTrigger+"}, .threshold = 0.4}};
    const auto sample = [&](double time, double raw) {
        return hands.push(events::bipolar_trigger(0, PadAxis::right_trigger, raw), time)
            .edges_at(time);
    };
    hands.push(events::plug(DeviceKind::pad, 0, true), 0);
    EXPECT_EQ(sample(0, 0), "");
    EXPECT_EQ(hands.input.frame().strength(hands["fire"]), 0);
    EXPECT_EQ(sample(500, -1), "");
    EXPECT_EQ(sample(600, 0), "600 +fire");
    EXPECT_EQ(hands.input.frame().strength(hands["fire"]), 0.5);
    EXPECT_EQ(sample(700, 1), "");
    EXPECT_EQ(hands.input.frame().strength(hands["fire"]), 1);
}

TEST(Devices, EachOfManyButtonsIsItsOwn) {
    constexpr std::array buttons{0, 20, 32, 64, 128, 159, 255};
    ActionMap map;
    for (const int button : buttons)
        map.add(
            {.name = std::to_string(button), .bindings = {"joy0:Button" + std::to_string(button)}});
    Hands hands{map};
    for (const int button : buttons) {
        const std::string name = std::to_string(button);
        EXPECT_EQ(hands.tap(button, "joy0:Button" + name, 0).edges_at(button),
                  testing::PrintToString(button)
                      .append(" +")
                      .append(name)
                      .append(", ")
                      .append(name)
                      .append(" -")
                      .append(name));
    }
}

TEST(Devices, NonsenseIsHarmless) {
    Hands hands{{.name = "jump", .bindings = {"key:Space", "pad:A", "joy:Button0"}},
                wasd_and_left_stick("move"),
                counts_of_mouse()};
    const double nan = std::nan("");
    for (const Event& event :
         {events::key(Key::space, false), events::key(Key::none, true),
          events::key_repeat(Key::space), events::pad_button(8, PadButton::a, true),
          events::pad_button(256, PadButton::a, true), events::joy_button(0, 65'536, true),
          events::joy_hat(0, 4, HatDirection::up, true), events::joy_axis(0, 16, 1),
          events::stick(0, Stick::left, {nan, 1}), events::motion({nan, 0}),
          events::motion({HUGE_VAL, 0}), events::cursor({nan, 0}), events::wheel({0, nan}),
          events::density({0, -1}), events::text(0xD800), events::plug(DeviceKind::pad, 9, true),
          Event{.type = EventType::mouse_button, .code = 999, .down = true},
          Event{.type = EventType::plug, .code = 999, .down = true}})
        hands.push(event, 1);
    EXPECT_TRUE(hands.frame_at(16).changes().empty());
    EXPECT_EQ(hands.set(20, "stick:Left", 1e300, 0).frame_at(32).value(hands["move"]),
              (Vec2{1, 0}));
    EXPECT_FALSE(hands.input.frame().held(ActionId{}) || hands.input.frame().pressed(ActionId{99}));
    hands.input.inject(hands["move"], {nan, 0});
    hands.input.push_context(ContextId{5});
    EXPECT_EQ(hands.frame_at(-1e12).value(hands["move"]), (Vec2{1, 0}));
}

TEST(Mouse, TheJumpOnCaptureIsNotMotion) {
    Hands hands{counts_of_mouse()};
    Vec2 total = hands.push(events::pointer({100, 100}), 0).frame_at(10).value(hands["drag"]);
    hands.input.set_mouse_mode(MouseMode::captured);
    hands.push(events::pointer({100, 100}), 11)
        .push(events::pointer({640, 360}), 12)
        .push(events::pointer({643, 358}), 14);
    total += hands.frame_at(20).value(hands["drag"]);
    EXPECT_EQ(total, (Vec2{3, -2}));
    EXPECT_EQ(hands.input.devices().cursor(), (Vec2{100, 100}));
}

TEST(Mouse, AFastFlickIsKeptWholeUnlessALimitIsSet) {
    const Action look{.name = "look",
                      .type = ActionType::delta,
                      .bindings = {"mouse:Motion"},
                      .look = Look{.mouse = degrees(0.05)}};
    for (const int events : {1, 360}) {
        Hands hands{look};
        for (int i = 0; i < events; ++i) hands.set(1, "mouse:Motion", 3600.0 / events);
        EXPECT_THAT(hands.frame_at(16).value(hands["look"]), is_about(pi, 0, 1e-12));
    }
    Hands limited{map_of({counts_of_mouse()}), {.motion_limit = 40}};
    EXPECT_EQ(limited.set(1, "mouse:Motion", 41)
                  .set(2, "mouse:Motion", 40)
                  .frame_at(16)
                  .value(limited["drag"])
                  .x,
              40);
}

TEST(Mouse, DisplayScaleAppliesToTheCursorOnceAndNeverToLook) {
    for (const double density : {1.0, 2.0}) {
        Hands hands{mouse_and_right_stick("look"),
                    {.name = "aim", .type = ActionType::position, .bindings = {"mouse:Position"}}};
        hands.set(1, "mouse:Position", 300, 200)
            .push(events::density({density, density}), 2)
            .set(3, "mouse:Motion", 100);
        const Actions frame = hands.frame_at(16);
        EXPECT_THAT(frame.value(hands["look"]), is_about(degrees(10), 0, 1e-12));
        EXPECT_EQ(frame.value(hands["aim"]), (Vec2{300, 200} * density));
        EXPECT_EQ(hands.input.devices().cursor(), (Vec2{300, 200} * density));
    }
}

TEST(Mouse, FocusLossMenusAndTypingFreeItAndItComesBack) {
    RecordingBackend backend;
    Hands hands{counts_of_mouse()};
    hands.input.set_mouse_mode(MouseMode::captured);
    hands.input.set_backend(&backend);
    hands.push(events::focus(false), 1).push(events::focus(true), 2).frame_at(16);
    EXPECT_EQ(hands.set(20, "mouse:Motion", 500)
                  .set(21, "mouse:Motion", 2)
                  .frame_at(32)
                  .value(hands["drag"])
                  .x,
              2);
    hands.input.set_look_active(false);
    hands.input.set_look_active(true);
    hands.input.set_text_capture(true);
    EXPECT_TRUE(backend.text);
    using enum MouseMode;
    EXPECT_THAT(backend.modes,
                testing::ElementsAre(captured, visible, captured, visible, captured, visible));
    EXPECT_EQ(hands.input.mouse_mode(), captured);
}

TEST(Wheel, IsAButtonByWholeNotchesAndAnAmountWithFractions) {
    Hands hands{
        {.name = "next", .bindings = {"mouse:WheelUp"}},
        {.name = "zoom", .type = ActionType::delta, .bindings = {"mouse:Wheel", "mouse:WheelUp"}},
        {.name = "pan", .type = ActionType::delta, .bindings = {"mouse:Trackpad"}}};
    for (int i = 0; i < 10; ++i) hands.set(i, "mouse:Wheel", 0, 0.1);
    EXPECT_EQ(hands.set(11, "mouse:Wheel", 0, 2).set(12, "mouse:Wheel", 0, -0.5).edges_at(16),
              "9 +next, 9 -next, 11 +next, 11 -next, 11 +next, 11 -next");
    EXPECT_THAT(hands.input.frame().value(hands["zoom"]), is_about(0, 2.5));
    EXPECT_EQ(hands.input.frame().value(hands["pan"]), Vec2{});
    EXPECT_EQ(hands.push(events::wheel({0.25, 0}, {}, true), 20).frame_at(32).value(hands["pan"]),
              (Vec2{0.25, 0}));
}

TEST(Devices, LosingFocusOrAPadPressesNothingOnTheWay) {
    for (const Event& loss : {events::focus(false), events::plug(DeviceKind::pad, 0, false)}) {
        Hands hands{{.name = "lean",
                     .type = ActionType::axis,
                     .negative = {"pad:X"},
                     .positive = {"pad:B"}},
                    {.name = "move", .type = ActionType::vector, .bindings = {"stick:Left"}},
                    {.name = "pan", .type = ActionType::vector, .bindings = {"pad:LB+stick:Left"}}};
        hands.down(1, "pad:X").down(2, "pad:B").down(3, "pad:LB").set(4, "stick:Left", 1);
        EXPECT_EQ(hands.edges_at(10), "1 +lean, 2 -lean, 4 +pan");
        EXPECT_EQ(hands.push(loss, 15).edges_at(20), "15 -pan");
    }
}

TEST(Devices, WhatIsStillHeldAfterACancelledReleaseTakesOver) {
    Hands hands{{.name = "lean",
                 .type = ActionType::axis,
                 .negative = {"key:A", "pad:X"},
                 .positive = {"key:D"}}};
    hands.down(1, "pad:X").down(2, "key:D").push(events::plug(DeviceKind::pad, 0, false), 10);
    EXPECT_EQ(hands.frame_at(10).axis(hands["lean"]), 1);
    Event cancelled = events::key(Key::d, false);
    cancelled.cancelled = true;
    EXPECT_EQ(hands.down(11, "key:A").push(cancelled, 12).frame_at(13).axis(hands["lean"]), -1);
}

}  // namespace
}  // namespace panbar::test
