#pragma once

#include <panbar/input/event.hpp>

// Every physical control has a number, its slot, by which state and bindings are looked up.

namespace panbar::detail {

using Slot = std::uint32_t;

inline constexpr Slot hat_buttons = 4 * joystick_hats;
inline constexpr Slot joystick_stride = joystick_buttons + hat_buttons;

inline constexpr Slot first_mouse_slot = key_count;
inline constexpr Slot first_touch_slot = first_mouse_slot + mouse_buttons;
inline constexpr Slot touch_press_slot = first_touch_slot + static_cast<Slot>(TouchButton::press);
inline constexpr Slot touch_buttons = static_cast<Slot>(TouchButton::screen) + screen_buttons;
inline constexpr Slot first_pad_slot = first_touch_slot + touch_buttons;
inline constexpr Slot first_joystick_slot = first_pad_slot + max_pads * pad_buttons;
inline constexpr Slot button_slots = first_joystick_slot + max_joysticks * joystick_stride;

inline constexpr Slot first_pad_axis_slot = button_slots;
inline constexpr Slot first_joy_axis_slot = first_pad_axis_slot + max_pads * pad_axes;
inline constexpr Slot first_touch_axis_slot = first_joy_axis_slot + max_joysticks * joystick_axes;
inline constexpr Slot end_axis_slot = first_touch_axis_slot + 2 * screen_sticks;
inline constexpr Slot axis_slots = end_axis_slot - button_slots;

inline constexpr Slot wheel_slot = end_axis_slot;
inline constexpr Slot motion_slot = wheel_slot + 1;
inline constexpr Slot cursor_slot = motion_slot + 1;
inline constexpr Slot touch_position_slot = cursor_slot + 1;
inline constexpr Slot pinch_slot = touch_position_slot + 1;
inline constexpr Slot first_gesture_slot = pinch_slot + 1;
inline constexpr Slot gesture_slots = static_cast<Slot>(TouchGesture::twist) + 1;
inline constexpr Slot first_gyro_slot = first_gesture_slot + gesture_slots;
inline constexpr Slot first_flick_slot = first_gyro_slot + max_pads;
inline constexpr Slot slot_count = first_flick_slot + 2 * max_pads;
inline constexpr Slot no_slot = slot_count;

/// The slot of a button event, or `no_slot` if its numbers are out of range.
constexpr Slot button_slot(EventType type, Slot device, Slot code) {
    if (type == EventType::key) return code - 1 < key_count - 1 ? code : no_slot;
    if (type == EventType::mouse_button)
        return code < mouse_buttons ? first_mouse_slot + code : no_slot;
    if (device >= max_pads) return no_slot;
    if (type == EventType::pad_button)
        return code < pad_buttons ? first_pad_slot + device * pad_buttons + code : no_slot;
    const Slot first = first_joystick_slot + device * joystick_stride;
    if (type == EventType::joy_button) return code < joystick_buttons ? first + code : no_slot;
    return code < hat_buttons ? first + joystick_buttons + code : no_slot;
}

/// The slot of a control that names its device. A stick has the slot of its x axis, and y is the
/// next. Modifiers and characters have none, since each stands for several keys.
Slot slot_of(Control control);
/// A bit for each direction that a control takes of its `binding_slot`.
std::uint8_t cover_of(Control control, Slot slot);
/// These have no events of their own: fingers move them.
constexpr bool is_touch_slot(Slot slot) {
    return (slot >= first_touch_slot && slot < first_pad_slot) ||
           (slot >= first_touch_axis_slot && slot < end_axis_slot);
}
/// The event that puts any other button's or axis's slot back at rest.
Event rest_event(Slot slot);

constexpr bool is_trigger(Control control) {
    return control.kind == ControlKind::pad_axis &&
           control.code >= static_cast<Slot>(PadAxis::left_trigger);
}

inline bool can_be_held(Control control) {
    const Nature nature = nature_of(control);
    return nature == Nature::button || nature == Nature::level;
}

/// The two axes of a stick share their bindings, which are kept under the slot of x.
constexpr Slot binding_slot(Slot slot) {
    const Slot axis = (slot - first_pad_axis_slot) % pad_axes;
    const bool on_pad = slot >= first_pad_axis_slot && slot < first_joy_axis_slot;
    return on_pad && (axis == 1 || axis == 3) ? slot - 1 : slot;
}

}  // namespace panbar::detail
