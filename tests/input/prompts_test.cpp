#include <panbar/input/presets.hpp>
#include <panbar/input/prompts.hpp>

#include <set>

#include "input/couch.hpp"

namespace panbar::test {
namespace {

ActionMap prompted_map() {
    return map_of({{.name = "jump",
                    .bindings = {"key:Space", "key:Enter", "pad:A", "joy:Button2", "touch:Tap"}},
                   {.name = "fire", .bindings = {"axis1:RightTrigger+", "mouse:Left", "key:F"}},
                   {.name = "save", .bindings = {"key:Primary+S"}},
                   wasd_and_left_stick("move")});
}

/// The name and then the glyphs.
std::string shown(const Player& player, std::string_view target) {
    const Prompt found = prompt(player, player.map().find_bindable(target));
    std::string text = found.name + ":";
    for (const std::string& glyph : found.glyphs) text.append(" ").append(glyph);
    return text;
}

TEST(Prompts, FollowTheDeviceInUse) {
    Couch couch{prompted_map()};
    EXPECT_EQ(shown(couch.input, "jump"), "Space: keyboard/space");
    couch.plug(0, {.style = PadStyle::playstation});
    couch.plug(1, {.style = PadStyle::nintendo});
    couch.plug(2, {});
    EXPECT_EQ(shown(couch.input, "jump"), "Cross: playstation/cross");
    couch.press("pad1:Y");
    EXPECT_EQ(shown(couch.input, "jump"), "B: nintendo/b");
    EXPECT_EQ(shown(couch.input, "fire"), "ZR: nintendo/zr");
    couch.move("stick2:Left", 0.9);
    EXPECT_EQ(shown(couch.input, "jump"), "A: xbox/a");
    couch.press("joy0:Button9");
    EXPECT_EQ(shown(couch.input, "jump"), "Button 3: joystick/button2");
    couch.send(events::finger(0, {}, true));
    EXPECT_EQ(shown(couch.input, "jump"), "Tap: touch/tap");
    couch.press("key:Q");
    EXPECT_EQ(shown(couch.input, "fire"), "Mouse Left: mouse/left");
}

TEST(Prompts, NoiseIsNotUse) {
    Couch couch{prompted_map()};
    couch.press("key:Q");
    for (const double drift : {0.1, -0.3, 0.45}) couch.move("stick0:Left", drift, 0.1);
    couch.move("joy0:Axis2", -1);
    couch.send(events::gyro(0, {1, 2, 3}, milliseconds(4)));
    EXPECT_EQ(couch.input.last_device().kind, DeviceKind::keyboard);

    couch.press("pad0:A");
    for (int knock = 0; knock < 10; ++knock) {
        couch.move("mouse:Motion", 5, 2);
        couch.wait(300);
    }
    EXPECT_EQ(couch.input.last_device().kind, DeviceKind::pad);
    for (int frame = 0; frame < 10; ++frame) couch.move("mouse:Motion", 2, 1);
    EXPECT_EQ(couch.input.last_device().kind, DeviceKind::mouse);
}

TEST(Prompts, ShowDirectionsChordsAndRebinding) {
    Couch couch{prompted_map(), {.primary_is_super = false}};
    EXPECT_EQ(shown(couch.input, "move"), "W A S D: keyboard/w keyboard/a keyboard/s keyboard/d");
    EXPECT_EQ(shown(couch.input, "save"), "Ctrl + S: keyboard/ctrl keyboard/s");
    couch.press("pad0:A");
    EXPECT_EQ(shown(couch.input, "move"), "Left Stick: xbox/left_stick");
    EXPECT_EQ(shown(couch.input, "move.up"), "LS Up: xbox/left_stick_up");
    EXPECT_EQ(shown(couch.input, "save"), "Ctrl + S: keyboard/ctrl keyboard/s");
    couch.input.set_bindings(couch["jump"], std::array{binding("pad:LB+DPadUp")});
    EXPECT_EQ(shown(couch.input, "jump"), "LB + D-Pad Up: xbox/lb xbox/dpad_up");
    EXPECT_FALSE(prompt(couch.input, ActionId{}));
}

TEST(Prompts, AreEachPlayersOwn) {
    Couch couch{
        prompted_map(),
        {.players = 3,
         .join = {.open = true, .shares = {{.keys = {"key:Space"}}, {.keys = {"key:Enter"}}}}}};
    couch.plug(0, {.style = PadStyle::playstation});
    couch.press("key:Enter");
    couch.press("pad0:A");
    EXPECT_EQ(shown(couch.player(0), "jump"), "Enter: keyboard/enter");
    EXPECT_EQ(shown(couch.player(0), "fire"), "F: keyboard/f");
    EXPECT_EQ(shown(couch.player(1), "save"), ":");
    EXPECT_EQ(shown(couch.player(2), "jump"), ":");
    couch.unplug(0);
    EXPECT_EQ(shown(couch.player(1), "jump"), "Cross: playstation/cross");
}

TEST(Prompts, KeysAreAsTheLayoutPrintsThem) {
    struct Layout : Backend {
        std::string key_text(Key key) const override {
            if (key == Key::w) return "z";
            return key == Key::a ? "é" : "";
        }
    } layout;
    Input input{prompted_map()};
    input.set_backend(&layout);
    EXPECT_EQ(shown(input, "move"), "Z É S D: keyboard/z keyboard/blank keyboard/s keyboard/d");
}

TEST(Glyphs, EachControlOfAPadHasItsOwn) {
    for (const PadStyle style : {PadStyle::xbox, PadStyle::playstation, PadStyle::nintendo}) {
        std::set<std::string> ids;
        for (std::uint32_t code = 0; code < pad_buttons; ++code)
            ids.insert(glyph_id({.kind = ControlKind::pad_button, .code = code}, style));
        for (std::uint32_t code = 0; code < pad_axes; ++code)
            for (const int sign : {-1, 0, 1})
                ids.insert(glyph_id(
                    {ControlKind::pad_axis, 0, static_cast<std::int8_t>(sign), code}, style));
        EXPECT_EQ(ids.size(), pad_buttons + 4 * 3 + 2U);
    }
}

TEST(Glyphs, IdsAreFixed) {
    for (const auto& [text, id] : {std::pair{"key:LeftShift", "keyboard/left_shift"},
                                   {"key:F12", "keyboard/f12"},
                                   {"key:Numpad5", "keyboard/numpad5"},
                                   {"char:/", "keyboard/slash"},
                                   {"mouse:WheelUp", "mouse/wheel_up"},
                                   {"joy3:Hat1Up", "joystick/hat1_up"},
                                   {"joy:Axis4-", "joystick/axis4_negative"},
                                   {"axis:RightX", "playstation/right_stick_x"},
                                   {"pad:Start", "playstation/options"},
                                   {"flick:Right", "playstation/right_stick"},
                                   {"gyro:Aim", "playstation/gyro"},
                                   {"touch:Stick1", "touch/stick1"}})
        EXPECT_EQ(glyph_id(binding(text).control, PadStyle::playstation), id);
}

TEST(Names, SensorsAndGesturesHaveThem) {
    for (const auto& [text, name] : {std::pair{"gyro:Aim", "Gyro"},
                                     {"flick:Right", "Right Stick"},
                                     {"mouse:Pinch", "Trackpad Pinch"},
                                     {"touch:Pan", "Two-Finger Drag"},
                                     {"touch:Button0", "Screen Button 1"},
                                     {"touch:Stick1", "Screen Stick 2"}})
        EXPECT_EQ(display_name(binding(text)), name);
}

}  // namespace
}  // namespace panbar::test
