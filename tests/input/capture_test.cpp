#include <panbar/input/capture.hpp>

#include "support/allocations.hpp"
#include "support/binding_lists.hpp"
#include "support/hands.hpp"

namespace panbar::test::capturing {
namespace {

constexpr DeviceClass keys = DeviceClass::keyboard_mouse;

/// Each test's capture begins at the latest update, which at first is 0.
struct Capture : testing::Test {
    Capture() {
        hands.input.add_handler({.route = Route::ui, .on_event = [this](const Event& event) {
                                     note(event);
                                     return false;
                                 }});
    }

    void note(const Event& event) {
        if (event.type == EventType::plug) return;
        ui.append(ui.empty() ? "" : " ");
        if (event.is_button()) ui.append(event.down ? "+" : "-");
        ui.append(event.type == EventType::text ? "text" : to_string(control_of(event)));
    }

    /// What the frame that ends at this time gives: a binding, `cleared`, `cancelled` or nothing.
    std::string result_at(double time) {
        hands.input.update(milliseconds(time));
        const std::optional<CaptureResult> result = capture.take();
        if (!result) return "";
        if (result->outcome == CaptureOutcome::captured) return to_string(result->binding);
        return result->outcome == CaptureOutcome::cleared ? "cleared" : "cancelled";
    }

    Hands hands{menu_game(), {.players = 2}};
    BindingCapture capture{hands.input};
    std::string ui;  ///< What the UI has seen.
};

TEST_F(Capture, TakesAKeyOrAMouseButtonAndGivesItOnce) {
    const BindingSlot slot{hands["jump"], keys, 1};
    capture.begin(slot);
    EXPECT_EQ(result_at(16), "");
    EXPECT_TRUE(capture.active());
    hands.down(20, "key:F").down(21, "key:G").frame_at(32);
    const CaptureResult result = capture.take().value_or(CaptureResult{});
    EXPECT_EQ(result.binding, binding("key:F"));
    EXPECT_EQ(result.slot, slot);
    EXPECT_FALSE(capture.active());
    EXPECT_FALSE(capture.take());

    capture.begin(keys);
    hands.tap(40, "mouse:Back", 1);
    EXPECT_EQ(result_at(48), "mouse:Back");
}

TEST_F(Capture, StartsOnTheNextFrame) {
    hands.input.add_handler({.on_event = [this](const RoutedEvent& event) {
        if (event.presses(hands["use"])) capture.begin(keys);
        return false;
    }});
    hands.down(1, "key:E").down(2, "key:G");
    EXPECT_EQ(result_at(16), "");
    hands.up(17, "key:G").down(18, "key:K");
    EXPECT_EQ(result_at(32), "key:K");
    EXPECT_EQ(ui, "+key:E +key:G -key:G");
}

TEST_F(Capture, IgnoresWhatWasHeldUntilItIsLetGoAndTheUiGetsTheRelease) {
    hands.down(1, "mouse:Left").down(2, "key:Enter").frame_at(16);
    capture.begin(keys);
    hands.push(events::key_repeat(Key::enter), 18).up(20, "mouse:Left").up(21, "key:Enter");
    EXPECT_EQ(result_at(32), "");
    EXPECT_EQ(ui, "+mouse:Left +key:Enter -mouse:Left -key:Enter");
    hands.down(40, "mouse:Left");
    EXPECT_EQ(result_at(48), "mouse:Left");
}

TEST_F(Capture, PadBindingsMatchAnyPadAndJoystickOnesNameTheirs) {
    capture.begin(DeviceClass::pad);
    hands.down(1, "pad2:Y");
    EXPECT_EQ(result_at(16), "pad:Y");
    capture.begin(DeviceClass::joystick);
    hands.down(17, "joy2:Hat1Left");
    EXPECT_EQ(result_at(32), "joy2:Hat1Left");
}

TEST_F(Capture, AxisCountsFromTheThreshold) {
    capture.begin(DeviceClass::pad);
    hands.set(1, "axis:LeftY", -0.59);
    EXPECT_EQ(result_at(16), "");
    hands.set(17, "axis:LeftY", -0.6);
    EXPECT_EQ(result_at(32), "axis:LeftY-");

    capture.set_settings({.axis_threshold = 0.9});
    capture.begin(DeviceClass::pad);
    hands.push(events::bipolar_trigger(0, PadAxis::right_trigger, -1), 33);
    hands.push(events::bipolar_trigger(0, PadAxis::right_trigger, 0.6), 34);
    EXPECT_EQ(result_at(48), "");
    hands.push(events::bipolar_trigger(0, PadAxis::right_trigger, 1), 50);
    EXPECT_EQ(result_at(64), "axis:RightTrigger+");
}

TEST_F(Capture, StrongestDirectionWins) {
    capture.begin(DeviceClass::pad);
    hands.set(1, "stick:Left", 0.65, -0.75);
    EXPECT_EQ(result_at(16), "axis:LeftY-");
    capture.begin(DeviceClass::pad);
    hands.set(17, "axis:RightX", 0.65).set(32, "axis:RightY", 0.75);
    EXPECT_EQ(result_at(32), "axis:RightY+");
}

TEST_F(Capture, StickHeldAtTheStartCountsOnlyAfterComingBackWhichTheUiSees) {
    hands.set(1, "axis:LeftY", 0.7).frame_at(16);
    capture.begin(DeviceClass::pad);
    ui.clear();
    hands.set(17, "axis:LeftY", 1);
    EXPECT_EQ(result_at(32), "");
    EXPECT_EQ(ui, "");
    hands.set(33, "axis:LeftY", 0).set(40, "axis:LeftY", 0.8);
    EXPECT_EQ(result_at(48), "axis:LeftY+");
    EXPECT_EQ(ui, "axis0:LeftY");
}

TEST_F(Capture, EachAxisOfAPadIsIgnoredWhileItStaysWhereItWas) {
    double time = 0;
    for (const char* axis : {"axis:LeftX", "axis:LeftY", "axis:RightX", "axis:RightY",
                             "axis:LeftTrigger", "axis:RightTrigger"}) {
        hands.set(time + 1, axis, 0.7).frame_at(time + 2);
        capture.begin(DeviceClass::pad);
        hands.set(time + 3, axis, 1);
        EXPECT_EQ(result_at(time + 4), "") << axis;
        time += 10;
    }
}

TEST_F(Capture, ListThatTakesAWholeStickGetsOne) {
    capture.begin({hands["move"], DeviceClass::pad});
    hands.down(1, "pad:X").set(2, "axis:LeftTrigger", 1);
    EXPECT_EQ(result_at(16), "");
    hands.set(17, "axis:RightY", -1);
    EXPECT_EQ(result_at(32), "stick:Right");
}

TEST(CaptureOfALever, GivesTheWholeAxisWhichWorksFromWhereItStands) {
    Hands hands{{.name = "throttle", .type = ActionType::axis}};
    BindingCapture capture{hands.input};
    capture.begin({hands["throttle"], DeviceClass::joystick});
    hands.set(1, "joy0:Axis2", 0.9).frame_at(16);
    const CaptureResult result = capture.take().value_or(CaptureResult{});
    EXPECT_EQ(result.binding, binding("joy0:Axis2"));
    Rebinder{hands.input}.rebind(result.slot, result.binding);
    EXPECT_DOUBLE_EQ(hands.set(20, "joy0:Axis2", 0.75).frame_at(32).axis(hands["throttle"]), 0.75);
}

TEST_F(Capture, OtherClassesAreSwallowedAndIgnored) {
    capture.begin(keys);
    hands.tap(1, "pad:A", 1).set(3, "stick:Left", 1).tap(4, "joy0:Button1", 1);
    EXPECT_EQ(hands.edges_at(16), "");
    EXPECT_TRUE(capture.active());
    capture.begin(DeviceClass::pad);
    hands.tap(17, "key:Space", 1).tap(19, "mouse:Left", 1);
    EXPECT_EQ(hands.edges_at(32), "");
    EXPECT_TRUE(capture.active());
    EXPECT_EQ(ui, "");
}

TEST_F(Capture, ReservedInputsCancelAndClearInEveryClass) {
    double time = 0;
    for (const DeviceClass device_class : {keys, DeviceClass::pad, DeviceClass::joystick}) {
        for (const auto& [control, result] : {std::pair{"key:Escape", "cancelled"},
                                              {"pad1:Back", "cancelled"},
                                              {"key:Backspace", "cleared"},
                                              {"key:Delete", "cleared"}}) {
            capture.begin(device_class);
            hands.tap(time + 1, control);
            EXPECT_EQ(result_at(time += 16), result) << control;
        }
    }
    EXPECT_EQ(ui, "");
}

TEST_F(Capture, DebugKeysPassAndTheGameCanAddOrRemoveReservedOnes) {
    CaptureSettings settings;
    settings.reserved.push_back({binding("key:Shift").control});
    std::erase_if(settings.reserved, [](const Reserved& reserved) {
        return reserved.control == binding("key:Delete").control;
    });
    capture.set_settings(settings);
    capture.begin(keys);
    hands.tap(1, "key:F8", 1)
        .tap(3, "key:F12", 1)
        .tap(5, "key:RightShift", 1)
        .tap(7, "key:Delete", 1);
    EXPECT_EQ(result_at(16), "key:Delete");
    EXPECT_EQ(ui, "+key:F8 -key:F8 +key:F12 -key:F12 +key:RightShift -key:RightShift");
}

TEST_F(Capture, TimesOutAfterFiveSecondsOfRealTime) {
    hands.frame_at(100);
    capture.begin(keys);
    EXPECT_EQ(hands.input.next_due(), milliseconds(5100));
    EXPECT_EQ(result_at(5099), "");
    EXPECT_EQ(capture.time_left(), milliseconds(1));
    hands.down(5101, "key:F");
    EXPECT_EQ(result_at(5200), "cancelled");
    EXPECT_EQ(ui, "+key:F");

    capture.set_settings({.timeout = {}});
    capture.begin(keys);
    EXPECT_EQ(result_at(1e9), "");
    EXPECT_EQ(capture.time_left(), never);
}

TEST_F(Capture, SwallowsAllButMouseMotionAndThenTheKeysRepeatsTextAndRelease) {
    capture.begin(keys);
    hands.set(1, "mouse:Wheel", 0, 1).push(events::text('x'), 2).set(3, "mouse:Motion", 1, 1);
    hands.down(4, "key:C").push(events::text('c'), 4);
    EXPECT_EQ(result_at(16), "key:C");
    EXPECT_FALSE(hands.input.frame().pressed(hands["crouch"]));
    hands.push(events::key_repeat(Key::c), 20).push(events::text('c'), 20);
    hands.down(21, "key:K").push(events::text('k'), 21).up(22, "key:C");
    EXPECT_EQ(hands.down(30, "key:C").edges_at(32), "30 +crouch");
    EXPECT_EQ(ui, "mouse:Motion +key:K text +key:C");
}

TEST_F(Capture, CapturedAxisDoesNothingUntilItHasComeBack) {
    capture.begin(DeviceClass::pad);
    hands.set(1, "axis:RightTrigger", 0.7);
    EXPECT_EQ(result_at(16), "axis:RightTrigger+");
    Rebinder{hands.input}.rebind({hands["jump"], DeviceClass::pad}, binding("axis:RightTrigger+"));
    hands.set(17, "axis:RightTrigger", 1).set(18, "axis:RightTrigger", 0);
    EXPECT_EQ(hands.set(19, "axis:RightTrigger", 1).edges_at(32), "19 +jump");
}

TEST_F(Capture, RunsWhilePausedBesideAStepReaderAndBeforeAUiThatTookTheEvent) {
    const FixedStep physics{hands.input, milliseconds(1)};
    hands.input.set_paused(true);
    capture.begin(keys);
    Event event = events::key(Key::f, true);
    event.taken = true;
    hands.push(event, 5);
    EXPECT_EQ(result_at(16), "key:F");
    EXPECT_EQ(hands.input.taken_by(), "binding capture");
}

TEST_F(Capture, UiThatReadsThePlatformItselfIsToldWhatToSkip) {
    const Input& input = hands.input;
    hands.down(1, "mouse:Left").frame_at(16);
    EXPECT_TRUE(input.ui_may_see(events::key(Key::f, true)));
    capture.begin(keys);
    EXPECT_TRUE(input.ui_may_see(events::mouse_button(MouseButton::left, false)));
    EXPECT_TRUE(input.ui_may_see(events::cursor({1, 1})));
    EXPECT_TRUE(input.ui_may_see(events::key(Key::f12, true)));
    EXPECT_TRUE(input.ui_may_see(events::key(Key::f12, false)));
    EXPECT_FALSE(input.ui_may_see(events::key(Key::f, true)));
    EXPECT_FALSE(input.ui_may_see(events::key(Key::f, false)));
    EXPECT_FALSE(input.ui_may_see(events::text('f')));
    hands.down(20, "key:F").frame_at(32);
    EXPECT_FALSE(input.ui_may_see(events::key_repeat(Key::f)));
    EXPECT_FALSE(input.ui_may_see(events::key(Key::f, false)));
    EXPECT_TRUE(input.ui_may_see(events::key(Key::g, true)));
}

TEST_F(Capture, OnRequestGathersAChordUntilAPartIsLetGo) {
    capture.set_settings({.chords = true});
    capture.begin(keys);
    hands.down(1, "key:RightCtrl").down(2, "key:S");
    EXPECT_EQ(result_at(16), "");
    hands.up(17, "key:RightCtrl").up(18, "key:S");
    EXPECT_EQ(result_at(32), "key:Ctrl+S");

    capture.begin(keys);
    hands.tap(33, "key:LeftShift");
    EXPECT_EQ(result_at(48), "key:LeftShift");

    capture.begin(keys);
    hands.down(49, "key:LeftAlt").down(50, "key:Q").down(51, "key:R").down(52, "mouse:Left");
    EXPECT_EQ(result_at(64), "key:Alt+Q+R+mouse:Left");

    capture.begin(DeviceClass::pad);
    hands.set(65, "axis:LeftTrigger", 1).down(66, "pad:A").set(70, "axis:LeftTrigger", 0);
    EXPECT_EQ(result_at(80), "axis:LeftTrigger++pad:A");
    EXPECT_EQ(ui, "");
}

TEST_F(Capture, OnRequestTakesTheWheelWhereItFits) {
    capture.set_settings({.wheel = true});
    capture.begin({{hands["move"], Direction::up}});
    hands.set(1, "mouse:Wheel", 0, -1);
    EXPECT_EQ(result_at(16), "");
    capture.begin({hands["jump"]});
    hands.set(17, "mouse:Wheel", 0, -1);
    EXPECT_EQ(result_at(32), "mouse:WheelDown");
}

TEST_F(Capture, EndsWithNothingOnFocusLossUnpluggingOrCancel) {
    capture.set_settings({.chords = true});
    capture.begin(keys);
    hands.down(1, "key:LeftAlt").push(events::focus(false), 2).push(events::focus(true), 3);
    EXPECT_EQ(result_at(16), "cancelled");
    capture.begin(DeviceClass::pad);
    hands.down(17, "pad:LB").push(events::plug(DeviceKind::pad, 0, false), 18);
    EXPECT_EQ(result_at(32), "cancelled");
    capture.begin(keys);
    capture.cancel();
    EXPECT_EQ(result_at(48), "cancelled");
    EXPECT_EQ(hands.down(50, "pad:B").edges_at(64), "50 +crouch");
}

TEST_F(Capture, OtherPlayersPlayOn) {
    hands.input.set_devices({.keyboard = true, .pads = 1});
    hands.input.player(1).set_devices({.pads = 2});
    capture.set_settings({.player = 1});
    capture.begin(DeviceClass::pad);
    hands.down(1, "pad0:B").down(2, "key:Escape").down(3, "pad1:X");
    EXPECT_EQ(result_at(16), "pad:X");
    EXPECT_TRUE(hands.input.frame().held(hands["crouch"]));
}

TEST_F(Capture, RestingControlIsNotGrabbed) {
    hands.down(0, "joy0:Button15").set(0, "joy0:Axis2", -1).frame_at(0);
    capture.begin(DeviceClass::joystick);
    hands.down(10, "joy0:Button15").set(10, "joy0:Axis2", -1).set(20, "joy0:Axis2", -0.98);
    EXPECT_EQ(result_at(399), "");
    hands.down(400, "joy0:Button3");
    EXPECT_EQ(result_at(400), "joy0:Button3");
}

TEST_F(Capture, RestingControlsOfAJoystickPluggedInMeanwhileAreNotGrabbed) {
    capture.begin(DeviceClass::joystick);
    hands.input.set_device_info(DeviceKind::joystick, 0, {.name = "Throttle"});
    hands.push(events::plug(DeviceKind::joystick, 0, true), 10);
    hands.down(10, "joy0:Button15").set(26, "joy0:Axis2", -1).set(300, "joy0:Axis2", -0.98);
    EXPECT_EQ(result_at(399), "");
    hands.set(400, "joy0:Axis2", 0.7);
    EXPECT_EQ(result_at(400), "joy0:Axis2+");
}

TEST_F(Capture, EachOfManyButtonsIsItself) {
    double time = 0;
    for (const int button : {0, 20, 32, 64, 128, 159}) {
        const std::string control = "joy0:Button" + std::to_string(button);
        capture.begin(DeviceClass::joystick);
        hands.tap(time + 1, control);
        EXPECT_EQ(result_at(time += 16), control);
    }
}

TEST(CaptureMemory, HandlingEventsAllocatesNothing) {
    Input input{menu_game()};
    BindingCapture capture{input, {.chords = true}};
    const auto round = [&] {
        for (const bool down : {true, false}) {
            input.push(events::pad_button(0, PadButton::a, down));
            input.push(events::stick(0, Stick::left, {down ? 1.0 : 0.0, 0}));
            input.push(events::key(Key::left_ctrl, down));
            input.push(events::key(Key::f, down));
            input.push(events::text('f'));
        }
        input.update(input.now() + milliseconds(16));
        EXPECT_TRUE(capture.take());
    };
    capture.begin(keys);
    round();
    capture.begin(keys);
    EXPECT_EQ(allocations_in(round), 0);
}

}  // namespace
}  // namespace panbar::test::capturing
