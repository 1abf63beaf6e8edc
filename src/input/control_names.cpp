#include "input/control_names.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <vector>

#include "input/characters.hpp"
#include "input/key_names.hpp"

namespace panbar::detail {
namespace {

using Names = std::span<const std::string_view>;

// clang-format off
constexpr auto modifier_names = std::to_array<std::string_view>(
    {"Ctrl", "Shift", "Alt", "Super", "Primary"});
constexpr auto mouse_button_names = std::to_array<std::string_view>(
    {"Left", "Right", "Middle", "Back", "Forward", "Extra1", "Extra2", "Extra3"});
constexpr auto scroll_names = std::to_array<std::string_view>(
    {"Wheel", "WheelUp", "WheelDown", "WheelLeft", "WheelRight", "Notches", "Trackpad"});
constexpr auto motion_names = std::to_array<std::string_view>({"Motion"});
constexpr auto cursor_names = std::to_array<std::string_view>({"Position"});
constexpr auto pad_button_names = std::to_array<std::string_view>(
    {"A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB",
     "DPadUp", "DPadDown", "DPadLeft", "DPadRight",
     "Misc", "Paddle1", "Paddle2", "Paddle3", "Paddle4", "Touchpad"});
constexpr auto pad_axis_names = std::to_array<std::string_view>(
    {"LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"});
constexpr auto stick_names = std::to_array<std::string_view>({"Left", "Right"});
constexpr auto gyro_names = std::to_array<std::string_view>({"Aim"});
constexpr auto pinch_names = std::to_array<std::string_view>({"Pinch"});
constexpr auto touch_button_names = std::to_array<std::string_view>(
    {"Tap", "Press", "Button0", "Button1", "Button2", "Button3", "Button4", "Button5", "Button6",
     "Button7"});
constexpr auto touch_stick_names = std::to_array<std::string_view>({"Stick0", "Stick1"});
constexpr auto gesture_names = std::to_array<std::string_view>({"Drag", "Pan", "Pinch", "Twist"});
constexpr auto hat_names = std::to_array<std::string_view>({"Up", "Right", "Down", "Left"});

/// Characters that mean something in a binding string, a tape or an INI file go by name.
constexpr std::string_view named_characters = " +,#;='\":\\";
constexpr auto character_names = std::to_array<std::string_view>(
    {"Space", "Plus", "Comma", "Hash", "Semicolon", "Equals", "Apostrophe", "Quote", "Colon",
     "Backslash"});
// clang-format on

static_assert(pad_button_names.size() == pad_buttons && mouse_button_names.size() == mouse_buttons);

/// A kind of control, its prefix, and its names by code where a list can give them.
struct Spelling {
    ControlKind kind;
    std::string_view prefix;
    Names names{};
};

constexpr auto spellings = std::to_array<Spelling>({
    {ControlKind::key, "key"},
    {ControlKind::modifier, "key", modifier_names},
    {ControlKind::character, "char"},
    {ControlKind::mouse_button, "mouse", mouse_button_names},
    {ControlKind::wheel, "mouse", scroll_names},
    {ControlKind::motion, "mouse", motion_names},
    {ControlKind::cursor, "mouse", cursor_names},
    {ControlKind::pad_button, "pad", pad_button_names},
    {ControlKind::pad_axis, "axis", pad_axis_names},
    {ControlKind::stick, "stick", stick_names},
    {ControlKind::joy_button, "joy"},
    {ControlKind::joy_axis, "joy"},
    {ControlKind::joy_hat, "joy"},
    {ControlKind::gyro, "gyro", gyro_names},
    {ControlKind::flick, "flick", stick_names},
    {ControlKind::pinch, "mouse", pinch_names},
    {ControlKind::touch_button, "touch", touch_button_names},
    {ControlKind::touch_stick, "touch", touch_stick_names},
    {ControlKind::touch_gesture, "touch", gesture_names},
    {ControlKind::touch_position, "touch", cursor_names},
});

const Spelling* spelling_of(ControlKind kind) {
    for (const Spelling& spelling : spellings)
        if (spelling.kind == kind) return &spelling;
    return nullptr;
}

Control make_control(ControlKind kind, Prefix prefix, int code) {
    return {.kind = kind, .device = prefix.device, .code = static_cast<std::uint32_t>(code)};
}

std::optional<Control> parse_character(std::string_view name, std::string& error) {
    std::string_view rest = name;
    std::optional<char32_t> character = take_character(rest);
    if (const auto index = find_name(character_names, name)) {
        character = static_cast<unsigned char>(named_characters[*index]);
    } else if (!character || !rest.empty() || !is_printable(*character)) {
        error = "char: takes one character, as in char:Z, and not " + in_quotes(name);
        return std::nullopt;
    }
    return Control{.kind = ControlKind::character, .code = lower_character(*character)};
}

std::optional<Control> parse_joystick(Prefix prefix, std::string_view name, std::string& error) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t start = std::min(name.find_first_of(digits), name.size());
    const std::size_t end = std::min(name.find_first_not_of(digits, start), name.size());
    const std::string_view word = name.substr(0, start);
    const std::string_view number = name.substr(start, end - start);
    const std::optional<int> way = find_name(hat_names, name.substr(end));

    const auto within = [&](ControlKind kind, int count, int stride) -> std::optional<Control> {
        const int index = parse_integer(number).value_or(count);
        if (index < count) return make_control(kind, prefix, index * stride + way.value_or(0));
        error =
            in_quotes(name) + " is out of range: they count from 0 to " + std::to_string(count - 1);
        return std::nullopt;
    };
    if (!number.empty()) {
        const bool bare = end == name.size();
        if (bare && same_name(word, "Button"))
            return within(ControlKind::joy_button, joystick_buttons, 1);
        if (bare && same_name(word, "Axis")) return within(ControlKind::joy_axis, joystick_axes, 1);
        if (way && same_name(word, "Hat")) return within(ControlKind::joy_hat, joystick_hats, 4);
    }
    const std::string shown{number.empty() ? "0" : number.substr(0, 3)};
    std::vector<std::string> known{"Button" + shown, "Axis" + shown};
    for (const std::string_view hat : hat_names) known.push_back(("Hat" + shown).append(hat));
    error = unknown_name("joystick control", name,
                         std::vector<std::string_view>(known.begin(), known.end()));
    return std::nullopt;
}

}  // namespace

std::optional<Prefix> parse_prefix(std::string_view text, std::string& error) {
    const std::string_view word = text.substr(0, text.find_first_of("0123456789"));
    const std::string_view number = text.substr(word.size());
    std::vector<std::string_view> known;
    for (const Spelling& spelling : spellings) {
        if (!same_name(spelling.prefix, word)) {
            known.push_back(spelling.prefix);
            continue;
        }
        if (number.empty()) return Prefix{spelling.prefix};
        const DeviceKind kind = device_of({.kind = spelling.kind});
        const int device = parse_integer(number).value_or(max_pads);
        static_assert(max_pads == max_joysticks);
        if (kind != DeviceKind::pad && kind != DeviceKind::joystick) {
            error = in_quotes(spelling.prefix) + " takes no device number";
        } else if (device >= max_pads) {
            error = in_quotes(text) + " is out of range: devices count from 0 to 7";
        } else {
            return Prefix{spelling.prefix, static_cast<std::int8_t>(device)};
        }
        return std::nullopt;
    }
    error = unknown_name("prefix", word, known);
    return std::nullopt;
}

std::optional<Control> parse_control(Prefix prefix, std::string_view name, std::string& error) {
    if (prefix.word == "char") return parse_character(name, error);
    if (prefix.word == "joy") return parse_joystick(prefix, name, error);
    const bool is_key = prefix.word == "key";
    if (const auto key = is_key ? find_key(name) : std::nullopt)
        return make_control(ControlKind::key, prefix, static_cast<int>(*key));

    std::vector<std::string_view> known;
    for (const Spelling& spelling : spellings) {
        if (spelling.prefix != prefix.word) continue;
        if (const auto code = find_name(spelling.names, name))
            return make_control(spelling.kind, prefix, *code);
        known.insert(known.end(), spelling.names.begin(), spelling.names.end());
    }
    if (is_key) {
        known.insert(known.end(), key_names.begin(), key_names.end());
        known.insert(known.end(), modifier_key_names.begin(), modifier_key_names.end());
    }
    const bool is_device = prefix.word == "mouse" || prefix.word == "pad" ||
                           prefix.word == "touch" || prefix.word == "gyro";
    error = unknown_name(std::string{prefix.word}.append(is_device ? " control" : ""), name, known);
    return std::nullopt;
}

std::string prefix_text(Control control) {
    const Spelling* spelling = spelling_of(control.kind);
    if (!spelling) return {};
    return std::string{spelling->prefix}.append(
        control.device < 0 ? "" : std::to_string(control.device));
}

std::string name_text(Control control) {
    std::string text;
    const std::uint32_t code = control.code;
    const Spelling* spelling = spelling_of(control.kind);
    switch (control.kind) {
    case ControlKind::key: return key_name(static_cast<Key>(code));
    case ControlKind::character: {
        const std::size_t index =
            code < 0x80 ? named_characters.find(static_cast<char>(code)) : std::string::npos;
        if (index != std::string::npos) return std::string{character_names[index]};
        append_character(text, code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code);
        return text;
    }
    case ControlKind::joy_button: return text.append("Button").append(std::to_string(code));
    case ControlKind::joy_hat:
        return text.append("Hat").append(std::to_string(code / 4)).append(hat_names[code % 4]);
    case ControlKind::joy_axis: text.append("Axis").append(std::to_string(code)); break;
    default:
        if (spelling && code < spelling->names.size()) text = spelling->names[code];
    }
    if (control.sign != 0) text.push_back(control.sign > 0 ? '+' : '-');
    return text;
}

}  // namespace panbar::detail
