#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace panbar {

// clang-format off
/// A key's position, under its name on a US keyboard. The values are USB usages of the keyboard
/// page, and every usage from 1 to 255 is a key, whether or not it has a name here.
enum class Key : std::uint8_t {  // NOLINT(readability-enum-initial-value): USB numbers them in runs.
    none = 0,
    a = 0x04, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    non_us_hash, semicolon, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen, scroll_lock, pause, insert, home, page_up, del, end, page_down,
    right, left, down, up,
    num_lock, numpad_divide, numpad_multiply, numpad_minus, numpad_plus, numpad_enter,
    numpad1, numpad2, numpad3, numpad4, numpad5, numpad6, numpad7, numpad8, numpad9, numpad0,
    numpad_period, non_us_backslash, menu, power, numpad_equals,
    f13, f14, f15, f16, f17, f18, f19, f20, f21, f22, f23, f24,
    left_ctrl = 0xE0, left_shift, left_alt, left_super,
    right_ctrl, right_shift, right_alt, right_super,
};
// clang-format on

inline constexpr int key_count = 256;

/// The key with a USB usage (SDL's scancodes are these), or `Key::none`.
constexpr Key key_from_usb(int usage) {
    return usage > 0 && usage < key_count ? static_cast<Key>(usage) : Key::none;
}

/// The key's name in binding strings, such as `LeftShift`. One with no name is like `Usb135`.
std::string key_name(Key key);
std::optional<Key> find_key(std::string_view name);

/// What the key types on a US keyboard with no modifier, or 0. The number pad gives 0.
char32_t us_character(Key key);

}  // namespace panbar
