#pragma once

#include <panbar/input/event.hpp>

namespace panbar {

/// What a UI takes just now, for one that says so by device, as Dear ImGui does with
/// `WantCaptureKeyboard` and `WantCaptureMouse`.
struct UiWants {
    bool keyboard = false;
    bool mouse = false;  ///< Fingers too.
    bool pads = false;   ///< Joysticks too.

    bool covers(const Event& event) const {
        if (event.type == EventType::text || event.type == EventType::composition) return keyboard;
        if (event.type == EventType::finger || event.type == EventType::finger_move) return mouse;
        const Control control = control_of(event);
        if (control.kind == ControlKind::none) return false;
        const DeviceKind device = device_of(control);
        if (device == DeviceKind::pad || device == DeviceKind::joystick) return pads;
        return device == DeviceKind::keyboard ? keyboard : mouse;
    }
};

}  // namespace panbar
