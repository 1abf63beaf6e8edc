#include <panbar/input/capture.hpp>

#include <sstream>

#include "platform/common/desk.hpp"

// xdotool takes a number as an X key code, which is a position: 25 is the US keyboard's W.

namespace panbar::test {
namespace {

TEST_F(RealEvents, KeyIsHeldFromItsPressToItsRelease) {
    const ActionId forward = bind("key:W");
    play();
    hand("keydown 25");
    EXPECT_TRUE(held(forward));
    hand("keyup 25");
    EXPECT_FALSE(held(forward));
    EXPECT_EQ(tally(forward).presses, 1);
    EXPECT_EQ(tally(forward).releases, 1);
}

TEST_F(RealEvents, EveryKeyOfAFullKeyboardArrivesAsItsPosition) {
    // In the order of X's key codes, from 9. `-` is a code that is left out.
    std::istringstream names{
        "Escape 1 2 3 4 5 6 7 8 9 0 Minus Equals Backspace Tab Q W E R T Y U I O P LeftBracket "
        "RightBracket Enter LeftCtrl A S D F G H J K L Semicolon Apostrophe Grave LeftShift "
        "Backslash Z X C V B N M Comma Period Slash RightShift NumpadMultiply LeftAlt Space - "
        "F1 F2 F3 F4 F5 F6 F7 F8 - F10 - ScrollLock Numpad7 Numpad8 Numpad9 NumpadMinus Numpad4 "
        "Numpad5 Numpad6 NumpadPlus Numpad1 Numpad2 Numpad3 Numpad0 NumpadPeriod - - "
        "NonUsBackslash F11 F12 - - - - - - - NumpadEnter RightCtrl NumpadDivide PrintScreen "
        "RightAlt - Home Up PageUp Left Right End Down PageDown Insert Delete - - - - - "
        "NumpadEquals - Pause - - - - - LeftSuper RightSuper"};
    std::string words = "key --delay 0";
    std::vector<std::string> sent;
    int code = 9;
    for (std::string name; names >> name; ++code) {
        if (name == "-") continue;
        sent.push_back(name);
        words += code == 9 ? " Escape" : " " + std::to_string(code);
    }
    std::vector<std::string> arrived;
    play();
    input->add_handler({.on_event = [&](const RoutedEvent& event) {
        const Key key = key_from_usb(event.code);
        if (event.type == EventType::key && event.down && key != Key::f9)
            arrived.push_back(key_name(key));
        return false;
    }});
    hand(words);
    EXPECT_EQ(arrived, sent);
}

TEST_F(RealEvents, KeysKeepTheirPlaceAndChangeTheirTextWithTheLayout) {
    const ActionId forward = bind("key:W");
    const ActionId undo = bind("char:Z");
    play();
    const auto switch_to = [&](const std::string& layout, const std::string& text) {
        display.set_layout(layout);
        hand("");
        return frames_until([&] { return input->backend()->key_text(Key::w) == text; });
    };
    EXPECT_EQ(input->backend()->key_text(Key::w), "w");
    EXPECT_EQ(input->backend()->key_text(Key::f1), "");
    EXPECT_EQ(input->backend()->key_text(Key::numpad5), "");
    hand("key 25");
    EXPECT_EQ(tally(undo).presses, 0);
    EXPECT_TRUE(switch_to("fr", "z"));
    hand("key 25");
    EXPECT_EQ(tally(undo).presses, 1);
    EXPECT_TRUE(switch_to("ru", "ц"));
    hand("key 25");
    EXPECT_EQ(tally(forward).presses, 3);
    EXPECT_TRUE(switch_to("us", "w"));
}

TEST_F(RealEvents, FocusLossLeavesNothingHeldAndCompletesNoTrigger) {
    const ActionId forward = bind("key:W");
    const ActionId fire = bind("mouse:Left");
    const ActionId on_release = map.add(
        {.name = "throw", .bindings = {"key:W", "mouse:Left"}, .trigger = {TriggerType::release}});
    play();
    hand("keydown 25 mousedown 1");
    EXPECT_TRUE(held(forward) && held(fire));
    lose_focus();
    EXPECT_FALSE(held(forward) || held(fire));
    display.xdotool("keyup 25 mouseup 1");
    regain_focus();
    EXPECT_EQ(tally(forward).releases, 1);
    EXPECT_EQ(tally(fire).releases, 1);
    EXPECT_EQ(tally(on_release).presses, 0);

    hand("key 25");
    EXPECT_EQ(tally(forward).presses, 2);
    EXPECT_EQ(tally(on_release).presses, 1);
}

TEST_F(RealEvents, KeysTypedInAnotherWindowAreIgnored) {
    const ActionId forward = bind("key:W");
    play();
    lose_focus();
    display.xdotool("key 25");
    regain_focus();
    EXPECT_EQ(tally(forward).presses, 0);
}

TEST_F(RealEvents, TypedTextArrivesOnceAndMovesNobody) {
    const ActionId forward = bind("key:W");
    map.add({.name = "chat", .bindings = {"key:T"}, .starts_typing = true});
    play();
    hand("key t");
    ASSERT_TRUE(input->text_capture());
    hand("type --delay 0 Wow,w!");
    std::string text;
    input->drain_text(text);
    EXPECT_EQ(text, "Wow,w!");
    EXPECT_EQ(tally(forward).presses, 0);

    input->set_text_capture(false);
    hand("key w");
    input->drain_text(text);
    EXPECT_EQ(text, "Wow,w!");
    EXPECT_EQ(tally(forward).presses, 1);
}

TEST_F(RealEvents, TypingInAnImGuiFieldMovesNobody) {
    if (!window->add_text_field()) GTEST_SKIP() << "Dear ImGui was not found";
    const ActionId move = map.add(wasd_and_left_stick("move"));
    play();
    ASSERT_TRUE(frames_until([&] { return window->field_is_active(); }));
    hand("type --delay 0 wasd");
    EXPECT_TRUE(frames_until([&] { return window->field_text() == "wasd"; }));
    EXPECT_EQ(tally(move).presses, 0);

    hand("keydown Return");
    ASSERT_TRUE(frames_until([&] { return !window->field_is_active(); }));
    hand("keyup Return key w");
    EXPECT_EQ(tally(move).presses, 1);
    EXPECT_EQ(window->field_text(), "wasd");
}

TEST_F(RealEvents, KeyThatACaptureTakesIsNotTypedIntoAnImGuiField) {
    if (!window->add_text_field()) GTEST_SKIP() << "Dear ImGui was not found";
    play();
    ASSERT_TRUE(frames_until([&] { return window->field_is_active(); }));
    BindingCapture capture{*input, {.timeout = {}}};
    capture.begin(DeviceClass::keyboard_mouse);
    hand("key f");
    EXPECT_EQ(capture.take().value_or(CaptureResult{}).binding, binding("key:F"));
    hand("key g");
    EXPECT_TRUE(frames_until([&] { return window->field_text().ends_with('g'); }));
    EXPECT_EQ(window->field_text(), "g");
}

TEST_F(RealEvents, PressAfterALongSleepIsNotTakenForAHold) {
    const ActionId charge = map.add({.name = "charge",
                                     .bindings = {"key:W"},
                                     .trigger = {.type = TriggerType::hold, .time = seconds(0.3)}});
    play();
    const Time asleep = input->now();
    ASSERT_TRUE(eventually([&] { return window->now() > asleep + seconds(0.4); }));
    const Time woken = window->now();
    hand("keydown 25");
    EXPECT_TRUE(frames_until([&] { return held(charge); }));
    EXPECT_GT(input->frame().pressed_at(charge), woken + seconds(0.3) - milliseconds(52));
    hand("keyup 25");
}

}  // namespace
}  // namespace panbar::test
