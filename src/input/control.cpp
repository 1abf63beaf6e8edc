#include <panbar/input/event.hpp>

namespace panbar {

Nature nature_of(Control control) {
    switch (control.kind) {
    case ControlKind::pad_axis:
    case ControlKind::joy_axis: return Nature::level;
    case ControlKind::touch_stick:
    case ControlKind::stick: return Nature::stick;
    case ControlKind::gyro:
    case ControlKind::flick:
    case ControlKind::pinch:
    case ControlKind::touch_gesture:
    case ControlKind::wheel:
    case ControlKind::motion: return Nature::amount;
    case ControlKind::touch_position:
    case ControlKind::cursor: return Nature::position;
    default: return Nature::button;
    }
}

DeviceKind device_of(Control control) {
    switch (control.kind) {
    case ControlKind::mouse_button:
    case ControlKind::wheel:
    case ControlKind::motion:
    case ControlKind::pinch:
    case ControlKind::cursor: return DeviceKind::mouse;
    case ControlKind::gyro:
    case ControlKind::flick:
    case ControlKind::pad_button:
    case ControlKind::pad_axis:
    case ControlKind::stick: return DeviceKind::pad;
    case ControlKind::joy_button:
    case ControlKind::joy_axis:
    case ControlKind::joy_hat: return DeviceKind::joystick;
    case ControlKind::touch_button:
    case ControlKind::touch_stick:
    case ControlKind::touch_gesture:
    case ControlKind::touch_position: return DeviceKind::touch;
    default: return DeviceKind::keyboard;
    }
}

Control control_of(const Event& event) {
    const auto plain = [&](ControlKind kind) { return Control{.kind = kind, .code = event.code}; };
    const auto numbered = [&](ControlKind kind) {
        const auto device = static_cast<std::int8_t>(event.device < 127 ? event.device : 127);
        return Control{.kind = kind, .device = device, .code = event.code};
    };
    switch (event.type) {
    case EventType::key: return plain(ControlKind::key);
    case EventType::mouse_button: return plain(ControlKind::mouse_button);
    case EventType::pad_button: return numbered(ControlKind::pad_button);
    case EventType::joy_button: return numbered(ControlKind::joy_button);
    case EventType::joy_hat: return numbered(ControlKind::joy_hat);
    case EventType::pad_axis: return numbered(ControlKind::pad_axis);
    case EventType::stick: return numbered(ControlKind::stick);
    case EventType::joy_axis: return numbered(ControlKind::joy_axis);
    case EventType::motion: return {.kind = ControlKind::motion};
    case EventType::cursor:
    case EventType::pointer: return {.kind = ControlKind::cursor};
    case EventType::wheel: return {.kind = ControlKind::wheel};
    case EventType::gyro: return numbered(ControlKind::gyro);
    case EventType::pinch: return {.kind = ControlKind::pinch};
    default: return {};
    }
}

}  // namespace panbar
