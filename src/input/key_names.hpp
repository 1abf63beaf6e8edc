#pragma once

#include <array>
#include <string_view>

namespace panbar::detail {

// clang-format off
/// By USB usage, from that of A.
inline constexpr int first_named_key = 0x04;
inline constexpr auto key_names = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equals", "LeftBracket",
    "RightBracket", "Backslash", "NonUsHash", "Semicolon", "Apostrophe", "Grave", "Comma",
    "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
    "Right", "Left", "Down", "Up",
    "NumLock", "NumpadDivide", "NumpadMultiply", "NumpadMinus", "NumpadPlus", "NumpadEnter",
    "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8",
    "Numpad9", "Numpad0", "NumpadPeriod", "NonUsBackslash", "Menu", "Power", "NumpadEquals",
    "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24",
});

/// By USB usage, from that of the left Ctrl key.
inline constexpr int first_modifier_key = 0xE0;
inline constexpr auto modifier_key_names = std::to_array<std::string_view>({
    "LeftCtrl", "LeftShift", "LeftAlt", "LeftSuper",
    "RightCtrl", "RightShift", "RightAlt", "RightSuper",
});
// clang-format on

}  // namespace panbar::detail
