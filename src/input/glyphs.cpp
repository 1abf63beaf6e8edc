#include <panbar/input/prompts.hpp>

#include <algorithm>
#include <array>

#include "input/control_names.hpp"

// Games name their files after these, so none may ever change.

namespace panbar {
namespace {

/// One for each PadStyle.
using StyledGlyphs = std::array<std::string_view, 3>;
constexpr StyledGlyphs pad_folders{"xbox/", "playstation/", "nintendo/"};
/// In the order of PadButton. The buttons after these are the same on every pad.
constexpr auto button_glyphs = std::to_array<StyledGlyphs>({
    {"a", "cross", "b"},
    {"b", "circle", "a"},
    {"x", "square", "y"},
    {"y", "triangle", "x"},
    {"back", "share", "minus"},
    {"guide", "ps", "home"},
    {"start", "options", "plus"},
    {"ls", "l3", "ls"},
    {"rs", "r3", "rs"},
    {"lb", "l1", "l"},
    {"rb", "r1", "r"},
});
constexpr auto trigger_glyphs =
    std::to_array<StyledGlyphs>({{"lt", "l2", "zl"}, {"rt", "r2", "zr"}});

/// A control's name in a binding string, as `left_shift` for `LeftShift`.
std::string snake_name(Control control) {
    const std::string name = detail::name_text(control);
    std::string text;
    bool in_word = false;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && in_word) text.push_back('_');
        if (letter == '+' || letter == '-')
            text.append(letter == '+' ? "_positive" : "_negative");
        else
            text.push_back(capital ? static_cast<char>(letter - 'A' + 'a') : letter);
        in_word = !capital;
    }
    return text;
}

std::string pad_glyph(Control control, std::size_t style) {
    constexpr auto ways =
        std::to_array<std::string_view>({"_left", "_x", "_right", "_up", "_y", "_down"});
    const std::size_t code = control.code;
    const auto stick = [](std::size_t which) -> std::string {
        return which == 0 ? "left_stick" : "right_stick";
    };
    switch (control.kind) {
    case ControlKind::pad_button:
        return code < button_glyphs.size() ? std::string{button_glyphs[code][style]}
                                           : snake_name(control);
    case ControlKind::pad_axis:
        if (code >= 4) return std::string{trigger_glyphs[code % 2][style]};
        return stick(code / 2).append(
            ways[code % 2 * 3 + std::clamp<int>(control.sign, -1, 1) + 1]);
    case ControlKind::gyro: return "gyro";
    default: return stick(code);
    }
}

std::string character_glyph(char32_t character) {
    for (int usage = 1; usage < key_count; ++usage)
        if (character != 0 && us_character(key_from_usb(usage)) == character)
            return snake_name(
                {.kind = ControlKind::key, .code = static_cast<std::uint32_t>(usage)});
    return "blank";
}

}  // namespace

std::string glyph_id(Control control, PadStyle style) {
    if (control.kind == ControlKind::none) return {};
    if (control.kind == ControlKind::character) return "keyboard/" + character_glyph(control.code);
    const std::size_t index = static_cast<std::size_t>(style) % pad_folders.size();
    switch (device_of(control)) {
    case DeviceKind::pad: return std::string{pad_folders[index]} + pad_glyph(control, index);
    case DeviceKind::mouse: return "mouse/" + snake_name(control);
    case DeviceKind::joystick: return "joystick/" + snake_name(control);
    case DeviceKind::touch: return "touch/" + snake_name(control);
    default: return "keyboard/" + snake_name(control);
    }
}

}  // namespace panbar
