#include "platform/sdl/api.hpp"

namespace panbar::sdl {
namespace {

std::string_view text_of(const char* text) { return text ? text : ""; }

Report finger_report(Kind kind, const SDL_TouchFingerEvent& finger) {
    return {.kind = kind,
            .window = finger.windowID,
            .place = {finger.x, finger.y},
            .surface = finger.touchID,
            .finger = finger.fingerID};
}

Report device_report(const SDL_Event& event) {
    switch (event.type) {
    case SDL_EVENT_JOYSTICK_ADDED:
    case SDL_EVENT_GAMEPAD_ADDED:
        return {.kind = Kind::device_added, .device = event.jdevice.which};
    case SDL_EVENT_JOYSTICK_REMOVED:
        return {.kind = Kind::device_removed, .device = event.jdevice.which};
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return {.kind = Kind::pad_button,
                .device = event.gbutton.which,
                .code = event.gbutton.button,
                .down = event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN};
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return {.kind = Kind::pad_axis,
                .device = event.gaxis.which,
                .code = event.gaxis.axis,
                .level = event.gaxis.value};
    case SDL_EVENT_GAMEPAD_SENSOR_UPDATE:
        return {.kind = sensor_kind(event.gsensor.sensor),
                .device = event.gsensor.which,
                .sensed = {event.gsensor.data[0], event.gsensor.data[1], event.gsensor.data[2]},
                .sensor_time = {static_cast<std::int64_t>(event.gsensor.sensor_timestamp)}};
    case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
    case SDL_EVENT_JOYSTICK_BUTTON_UP:
        return {.kind = Kind::joy_button,
                .device = event.jbutton.which,
                .code = event.jbutton.button,
                .down = event.type == SDL_EVENT_JOYSTICK_BUTTON_DOWN};
    case SDL_EVENT_JOYSTICK_AXIS_MOTION:
        return {.kind = Kind::joy_axis,
                .device = event.jaxis.which,
                .code = event.jaxis.axis,
                .level = event.jaxis.value};
    case SDL_EVENT_JOYSTICK_HAT_MOTION:
        return {.kind = Kind::joy_hat,
                .device = event.jhat.which,
                .code = event.jhat.hat,
                .level = event.jhat.value};
    default: return {};
    }
}

}  // namespace

Report read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        return {.kind = Kind::key,
                .window = event.key.windowID,
                .code = event.key.scancode,
                .down = event.type == SDL_EVENT_KEY_DOWN,
                .repeat = event.key.repeat,
                .physical = event.key.raw != 0};
    case SDL_EVENT_TEXT_INPUT:
        return {
            .kind = Kind::text, .window = event.text.windowID, .text = text_of(event.text.text)};
    case SDL_EVENT_TEXT_EDITING:
        return {.kind = Kind::composition,
                .window = event.edit.windowID,
                .code = event.edit.start,
                .text = text_of(event.edit.text)};
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return {.kind = Kind::mouse_button,
                .window = event.button.windowID,
                .code = event.button.button,
                .down = event.type == SDL_EVENT_MOUSE_BUTTON_DOWN,
                .from_finger = event.button.which == SDL_TOUCH_MOUSEID,
                .place = {event.button.x, event.button.y}};
    case SDL_EVENT_MOUSE_MOTION:
        return {.kind = Kind::motion,
                .window = event.motion.windowID,
                .from_finger = event.motion.which == SDL_TOUCH_MOUSEID,
                .place = {event.motion.x, event.motion.y},
                .amount = {event.motion.xrel, event.motion.yrel}};
    case SDL_EVENT_MOUSE_WHEEL:
        return {.kind = Kind::wheel,
                .window = event.wheel.windowID,
                .amount = Vec2{event.wheel.x, event.wheel.y} *
                          (event.wheel.direction == SDL_MOUSEWHEEL_FLIPPED ? -1 : 1)};
    case SDL_EVENT_FINGER_DOWN: return finger_report(Kind::finger_down, event.tfinger);
    case SDL_EVENT_FINGER_MOTION: return finger_report(Kind::finger_motion, event.tfinger);
    case SDL_EVENT_FINGER_UP: return finger_report(Kind::finger_up, event.tfinger);
    case SDL_EVENT_FINGER_CANCELED: return finger_report(Kind::finger_cancelled, event.tfinger);
#if SDL_VERSION_ATLEAST(3, 4, 0)
    case SDL_EVENT_PINCH_BEGIN: return {.kind = Kind::pinch_begin, .window = event.pinch.windowID};
    case SDL_EVENT_PINCH_UPDATE:
        return {
            .kind = Kind::pinch, .window = event.pinch.windowID, .amount = {event.pinch.scale, 0}};
#endif
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        return {.kind = Kind::focus,
                .window = event.window.windowID,
                .down = event.type == SDL_EVENT_WINDOW_FOCUS_GAINED};
    case SDL_EVENT_WINDOW_RESIZED:
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
        return {.kind = Kind::resized, .window = event.window.windowID};
    default: return device_report(event);
    }
}

}  // namespace panbar::sdl
