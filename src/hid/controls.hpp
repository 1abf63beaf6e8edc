#pragma once

#include <panbar/hid/map.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The language numbers keys, mouse buttons and modifiers as SDL 1.2 did. This is where its numbers
// meet our controls.

namespace panbar::detail::hid {

inline constexpr int highest_code = 4095;
/// The highest mouse button that can be asked for as held.
inline constexpr int highest_held_button = 7;

/// A modifier key. The bit of its right side is the next above that of its left.
struct ModifierPair {
    std::string_view word;
    Key left_key;
    Key right_key;
    unsigned left;

    constexpr unsigned right() const { return left << 1U; }
    constexpr unsigned both() const { return left | right(); }
};

inline constexpr std::array<ModifierPair, 4> modifier_pairs{{
    {"SHIFT", Key::left_shift, Key::right_shift, 0x001},
    {"CTRL", Key::left_ctrl, Key::right_ctrl, 0x040},
    {"ALT", Key::left_alt, Key::right_alt, 0x100},
    {"META", Key::left_super, Key::right_super, 0x400},
}};
// These three compile, but no event ever has them.
inline constexpr unsigned num_bit = 0x1000;
inline constexpr unsigned caps_bit = 0x2000;
inline constexpr unsigned mode_bit = 0x4000;

/// 0 for a key that is no modifier.
unsigned modifier_bit(Key key);
/// With each right side moved to the left.
unsigned without_sides(unsigned modifiers);

/// The numbers that a key answers to, given what it types. Either may be 0, for none.
std::array<std::uint16_t, 2> key_codes(Key key, char32_t character);
std::uint16_t mouse_code(MouseButton button);
/// 0 unless it is one direction.
std::uint16_t wheel_code(Scroll way);

/// Whether there can be several, each with a shift of its own.
constexpr bool is_stick(DeviceKind kind) {
    return kind == DeviceKind::joystick || kind == DeviceKind::pad;
}

/// The control that has this name in binding strings, as a record for `event` holds it: by the
/// language's own number wherever that says the same.
std::optional<HidControl> find_control(DeviceKind device, std::string_view name, HidEvent event,
                                       std::string& error);
/// For a control that has no number.
std::string control_name(HidControl control);

}  // namespace panbar::detail::hid
