#include <panbar/input/names.hpp>
#include <panbar/input/rebinding.hpp>
#include <panbar/input/saved_settings.hpp>

#include <map>
#include <set>

#include "support/binding_lists.hpp"
#include "support/hands.hpp"

namespace panbar::test::naming {
namespace {

using Table = std::initializer_list<std::pair<const char*, const char*>>;

void expect_names(Table table, const Naming& naming = {}) {
    for (const auto& [text, name] : table) EXPECT_EQ(display_name(binding(text), naming), name);
}

struct Layout final : Backend {
    std::string key_text(Key key) const override {
        return texts.contains(key) ? texts.at(key) : "";
    }
    std::map<Key, std::string> texts;
};

TEST(DisplayNames, AreWordsThatPlayersKnow) {
    expect_names({{"key:Space", "Space"},
                  {"key:LeftShift", "Left Shift"},
                  {"key:Escape", "Esc"},
                  {"key:W", "W"},
                  {"key:Semicolon", ";"},
                  {"key:F13", "F13"},
                  {"key:Numpad5", "Numpad 5"},
                  {"key:NumpadPlus", "Numpad +"},
                  {"key:NumpadEnter", "Numpad Enter"},
                  {"key:Usb135", "Key 135"},
                  {"key:Ctrl+char:é", "Ctrl + É"},
                  {"char:Space", "Space"},
                  {"mouse:Left", "Mouse Left"},
                  {"mouse:WheelUp", "Wheel Up"},
                  {"pad:A", "A"},
                  {"pad:LB", "LB"},
                  {"pad:RS", "RS"},
                  {"pad:DPadUp", "D-Pad Up"},
                  {"axis:RightTrigger+", "RT"},
                  {"axis:LeftY-", "LS Up"},
                  {"axis:RightX+", "RS Right"},
                  {"stick:Left", "Left Stick"},
                  {"pad1:B", "B (Pad 2)"},
                  {"pad1:LB+B", "LB + B (Pad 2)"},
                  {"joy1:Button0+joy0:Axis4-", "Button 1 (Joystick 2) + Axis 5- (Joystick 1)"},
                  {"joy:Hat1Left", "Hat 2 Left"}});
    EXPECT_EQ(display_name(Binding{}), "");
}

TEST(DisplayNames, EveryControlOfAKindHasItsOwn) {
    for (const auto& [kind, count] : {std::pair{ControlKind::key, key_count},
                                      {ControlKind::mouse_button, mouse_buttons},
                                      {ControlKind::wheel, 7},
                                      {ControlKind::pad_button, pad_buttons},
                                      {ControlKind::pad_axis, pad_axes},
                                      {ControlKind::joy_hat, 4 * joystick_hats}}) {
        std::set<std::string> names{""};
        for (int code = 0; code < count; ++code)
            names.insert(display_name(
                {.control = {.kind = kind, .code = static_cast<std::uint32_t>(code)}}));
        EXPECT_EQ(names.size(), count + 1U) << static_cast<int>(kind);
    }
}

TEST(DisplayNames, ModifiersFollowThePlatform) {
    expect_names(
        {{"key:LeftAlt", "Left Option"}, {"key:LeftSuper", "Left Cmd"}, {"key:Primary", "Cmd"}},
        {.platform = Platform::macos});
    expect_names({{"key:Alt", "Alt"}, {"key:RightSuper", "Right Win"}, {"key:Primary", "Ctrl"}},
                 {.platform = Platform::windows});
    expect_names({{"key:Super", "Super"}}, {.platform = Platform::other});
    const Input input{{}, {.primary_is_super = true}};
    EXPECT_EQ(display_name(input, binding("key:Primary"), {.platform = Platform::other}), "Super");
}

TEST(DisplayNames, PadButtonsFollowTheStyle) {
    expect_names({{"pad:A", "Cross"}, {"axis:LeftTrigger", "L2"}},
                 {.pad_style = PadStyle::playstation});
    expect_names({{"pad:A", "B"}, {"pad:Start", "+"}}, {.pad_style = PadStyle::nintendo});
}

TEST(DisplayNames, WordsAreTranslatedAndPrintedLabelsAreNot) {
    const Naming naming{.translate = [](const char* context, const char* text) {
        return std::string{context}.append("<").append(text).append(">");
    }};
    expect_names({{"key:Space", "input<Space>"},
                  {"key:Numpad5", "input<Numpad 5>"},
                  {"axis:LeftY+", "input<LS Down>"},
                  {"pad1:LB", "input<LB (Pad 2)>"},
                  {"key:W", "W"},
                  {"pad:A", "A"},
                  {"axis:LeftTrigger+", "LT"}},
                 naming);
    const ActionMap map = menu_game();
    EXPECT_EQ(display_label(map, map.find_bindable("move.up"), naming), "input<action<Move> Up>");
    expect_names({{"key:Space", "Space"}},
                 {.translate = [](const char* /*context*/, const char* /*text*/) { return ""; }});
}

TEST(DisplayNames, LabelFallsBackOnTheNameAndStaysText) {
    ActionMap map = menu_game();
    EXPECT_EQ(display_label(map, map.find("jump")), "Jump");
    EXPECT_EQ(display_label(map, map.find("crouch")), "crouch");
    EXPECT_EQ(display_label(map, map.find_bindable("move.down")), "Move Down");
    EXPECT_EQ(display_label(map, map.add({.name = "odd", .label = "{0} {1} %s"})), "{0} {1} %s");
    EXPECT_EQ(display_label(map, {}), "");
}

TEST(DisplayNames, FollowTheLayoutWhileTheBindingStaysOnItsPosition) {
    Layout layout;
    Hands hands{{.name = "forward"}};
    hands.input.set_backend(&layout);
    Rebinder{hands.input}.rebind({hands["forward"]}, binding("key:Usb26"));
    double time = 0;
    for (const auto& [typed, text, name] :
         {std::tuple{U'w', "w", "W"}, {U'z', "z", "Z"}, {U'ц', "ц", "Ц"}}) {
        layout.texts[Key::w] = text;
        hands.push(events::key(Key::w, true, {}, typed), time + 1).up(time + 2, "key:W");
        EXPECT_TRUE(hands.frame_at(time += 16).pressed(hands["forward"]));
        EXPECT_EQ(display_name(hands.input, hands.input.bindings(hands["forward"])[0]), name);
        SavedSettings saved;
        save_settings(hands.input, saved);
        EXPECT_EQ(saved.at(0), (SavedSetting{"key_forward", "key:W"}));
    }
}

TEST(DisplayNames, OnlyKeysThatTypeFollowTheLayout) {
    Layout layout;
    layout.texts = {{Key::minus, "ß"},   {Key::w, "ς"},     {Key::grave, "ё"}, {Key::e, "\t"},
                    {Key::numpad5, "5"}, {Key::space, " "}, {Key::q, "z"}};
    Input input;
    input.set_backend(&layout);
    for (const auto& [text, name] : Table{{"key:Minus", "ß"},
                                          {"key:W", "ς"},
                                          {"key:Grave", "Ё"},
                                          {"key:E", "E"},
                                          {"key:Numpad5", "Numpad 5"},
                                          {"key:Space", "Space"},
                                          {"char:Q", "Q"}})
        EXPECT_EQ(display_name(input, binding(text)), name);
    EXPECT_TRUE(same_input(binding("char:Z"), binding("key:Q"), &input));
    EXPECT_FALSE(same_input(binding("char:Q"), binding("key:Q"), &input));
    EXPECT_TRUE(same_input(binding("char:W"), binding("key:W"), &input));
}

}  // namespace
}  // namespace panbar::test::naming
