#include "input/slots.hpp"

#include <array>

namespace panbar::detail {

Slot slot_of(Control control) {
    const Slot device = static_cast<std::uint8_t>(control.device);
    const Slot code = control.code;
    const auto axis = [&](Slot first, Slot count, Slot index) {
        return device < max_pads && index < count ? first + device * count + index : no_slot;
    };
    switch (control.kind) {
    case ControlKind::key: return button_slot(EventType::key, 0, code);
    case ControlKind::mouse_button: return button_slot(EventType::mouse_button, 0, code);
    case ControlKind::pad_button: return button_slot(EventType::pad_button, device, code);
    case ControlKind::joy_button: return button_slot(EventType::joy_button, device, code);
    case ControlKind::joy_hat: return button_slot(EventType::joy_hat, device, code);
    case ControlKind::pad_axis: return axis(first_pad_axis_slot, pad_axes, code);
    case ControlKind::stick:
        return code < 2 ? axis(first_pad_axis_slot, pad_axes, 2 * code) : no_slot;
    case ControlKind::joy_axis: return axis(first_joy_axis_slot, joystick_axes, code);
    case ControlKind::wheel: return wheel_slot;
    case ControlKind::motion: return motion_slot;
    case ControlKind::cursor: return cursor_slot;
    case ControlKind::gyro: return axis(first_gyro_slot, 1, code);
    case ControlKind::flick: return axis(first_flick_slot, 2, code);
    case ControlKind::pinch: return pinch_slot;
    case ControlKind::touch_button: return code < touch_buttons ? first_touch_slot + code : no_slot;
    case ControlKind::touch_stick:
        return code < screen_sticks ? first_touch_axis_slot + 2 * code : no_slot;
    case ControlKind::touch_gesture:
        return code < gesture_slots ? first_gesture_slot + code : no_slot;
    case ControlKind::touch_position: return touch_position_slot;
    default: return no_slot;
    }
}

std::uint8_t cover_of(Control control, Slot slot) {
    // In the order of Scroll.
    constexpr std::array<std::uint8_t, 7> scroll_covers{0xFF, 0x11, 0x22, 0x44, 0x88, 0x0F, 0xF0};
    if (control.kind == ControlKind::wheel)
        return scroll_covers[control.code % scroll_covers.size()];
    if (control.kind == ControlKind::stick) return 0x0F;
    if (nature_of(control) != Nature::level) return 1;
    const unsigned sides = (control.sign <= 0 ? 1U : 0U) | (control.sign >= 0 ? 2U : 0U);
    return static_cast<std::uint8_t>(binding_slot(slot) == slot ? sides : sides << 2U);
}

Event rest_event(Slot slot) {
    const auto make = [&](EventType type, Slot first, Slot stride) {
        return Event{.type = type,
                     .device = static_cast<std::uint8_t>((slot - first) / stride),
                     .code = static_cast<std::uint16_t>((slot - first) % stride),
                     .cancelled = true};
    };
    if (slot < first_mouse_slot) return make(EventType::key, 0, key_count);
    if (slot < first_pad_slot)
        return make(EventType::mouse_button, first_mouse_slot, mouse_buttons);
    if (slot < first_joystick_slot) return make(EventType::pad_button, first_pad_slot, pad_buttons);
    if (slot >= first_joy_axis_slot)
        return make(EventType::joy_axis, first_joy_axis_slot, joystick_axes);
    if (slot >= first_pad_axis_slot) {
        Event axis = make(EventType::pad_axis, first_pad_axis_slot, pad_axes);
        if (axis.code >= static_cast<int>(PadAxis::left_trigger)) return axis;
        // A stick comes to rest in one move, and not by way of one of its axes.
        axis.type = EventType::stick;
        axis.code /= 2;
        return axis;
    }
    Event event = make(EventType::joy_button, first_joystick_slot, joystick_stride);
    if (event.code >= joystick_buttons) {
        event.type = EventType::joy_hat;
        event.code = static_cast<std::uint16_t>(event.code - joystick_buttons);
    }
    return event;
}

}  // namespace panbar::detail
