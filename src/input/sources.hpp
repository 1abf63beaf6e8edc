#pragma once

#include <panbar/input/devices.hpp>

#include <array>
#include <cstddef>

#include "input/slots.hpp"

// Every device has a number, its source, by which its last use is looked up.

namespace panbar::detail {

inline constexpr std::size_t mouse_source = 1;
inline constexpr std::size_t touch_source = 2;
inline constexpr std::size_t first_pad_source = 3;
inline constexpr std::size_t first_joystick_source = first_pad_source + max_pads;
inline constexpr std::size_t source_count = first_joystick_source + max_joysticks;

constexpr std::size_t source_of(DeviceId device) {
    const auto number = static_cast<std::size_t>(device.number);
    switch (device.kind) {
    case DeviceKind::mouse: return mouse_source;
    case DeviceKind::touch: return touch_source;
    case DeviceKind::pad: return first_pad_source + number;
    case DeviceKind::joystick: return first_joystick_source + number;
    default: return 0;
    }
}

constexpr DeviceId device_of_source(std::size_t source) {
    if (source >= first_joystick_source)
        return {DeviceKind::joystick, static_cast<int>(source - first_joystick_source)};
    if (source >= first_pad_source)
        return {DeviceKind::pad, static_cast<int>(source - first_pad_source)};
    if (source == touch_source) return {DeviceKind::touch};
    return {source == mouse_source ? DeviceKind::mouse : DeviceKind::keyboard};
}

/// A table, since every press looks here.
inline constexpr auto button_sources = [] {
    std::array<std::uint8_t, button_slots> sources{};
    for (Slot slot = first_mouse_slot; slot < button_slots; ++slot) {
        std::size_t source = slot < first_touch_slot ? mouse_source : touch_source;
        if (slot >= first_joystick_slot)
            source = first_joystick_source + (slot - first_joystick_slot) / joystick_stride;
        else if (slot >= first_pad_slot)
            source = first_pad_source + (slot - first_pad_slot) / pad_buttons;
        sources[slot] = static_cast<std::uint8_t>(source);
    }
    return sources;
}();

/// Tells a hand on the mouse from a knock on the desk.
struct MouseTravel {
    Vec2 sum{};  ///< Of the movement that has gone on with no pause.
    Time moved_at = -never;
    Time real_at = -never;  ///< When the sum was last large enough to be meant.
};

}  // namespace panbar::detail
