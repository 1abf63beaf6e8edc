#include "platform/sdl/api.hpp"

namespace panbar::sdl {
namespace {

Vec2 whole(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

Report finger_report(Kind kind, const SDL_TouchFingerEvent& touch) {
    return {.kind = kind,
            .window = touch.windowID,
            .place = {touch.x, touch.y},
            .surface = touch.touchId,
            .finger = touch.fingerId};
}

Report window_report(const SDL_WindowEvent& event) {
    const bool gained = event.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (gained || event.event == SDL_WINDOWEVENT_FOCUS_LOST)
        return {.kind = Kind::focus, .window = event.windowID, .down = gained};
    const bool resized = event.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                         event.event == SDL_WINDOWEVENT_DISPLAY_CHANGED;
    return {.kind = resized ? Kind::resized : Kind::other, .window = event.windowID};
}

Report sensor_report(const SDL_ControllerSensorEvent& event) {
    Report report{.kind = sensor_kind(event.sensor),
                  .device = event.which,
                  .sensed = {event.data[0], event.data[1], event.data[2]}};
#if SDL_VERSION_ATLEAST(2, 26, 0)
    report.sensor_time = microseconds(static_cast<double>(event.timestamp_us));
#endif
    return report;
}

Report control_report(Kind kind, SDL_JoystickID device, int code, int level) {
    return {.kind = kind, .device = device, .code = code, .level = level, .down = level != 0};
}

Report device_report(const SDL_Event& event) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED:
    case SDL_CONTROLLERDEVICEADDED:
        return {.kind = Kind::device_added,
                .device = SDL_JoystickGetDeviceInstanceID(event.jdevice.which)};
    case SDL_JOYDEVICEREMOVED: return {.kind = Kind::device_removed, .device = event.jdevice.which};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return control_report(Kind::pad_button, event.cbutton.which, event.cbutton.button,
                              event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0);
    case SDL_CONTROLLERAXISMOTION:
        return control_report(Kind::pad_axis, event.caxis.which, event.caxis.axis,
                              event.caxis.value);
    case SDL_CONTROLLERSENSORUPDATE: return sensor_report(event.csensor);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return control_report(Kind::joy_button, event.jbutton.which, event.jbutton.button,
                              event.type == SDL_JOYBUTTONDOWN ? 1 : 0);
    case SDL_JOYAXISMOTION:
        return control_report(Kind::joy_axis, event.jaxis.which, event.jaxis.axis,
                              event.jaxis.value);
    case SDL_JOYHATMOTION:
        return control_report(Kind::joy_hat, event.jhat.which, event.jhat.hat, event.jhat.value);
    default: return {};
    }
}

}  // namespace

Report read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return {.kind = Kind::key,
                .window = event.key.windowID,
                .code = event.key.keysym.scancode,
                .down = event.type == SDL_KEYDOWN,
                .repeat = event.key.repeat != 0};
    case SDL_TEXTINPUT:
        return {.kind = Kind::text, .window = event.text.windowID, .text = event.text.text};
    case SDL_TEXTEDITING:
        return {.kind = Kind::composition,
                .window = event.edit.windowID,
                .code = event.edit.start,
                .text = event.edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        return {.kind = Kind::composition,
                .window = event.editExt.windowID,
                .code = event.editExt.start,
                .text = event.editExt.text};
#endif
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return {.kind = Kind::mouse_button,
                .window = event.button.windowID,
                .code = event.button.button,
                .down = event.type == SDL_MOUSEBUTTONDOWN,
                .from_finger = event.button.which == SDL_TOUCH_MOUSEID,
                .place = whole(event.button.x, event.button.y)};
    case SDL_MOUSEMOTION:
        return {.kind = Kind::motion,
                .window = event.motion.windowID,
                .from_finger = event.motion.which == SDL_TOUCH_MOUSEID,
                .place = whole(event.motion.x, event.motion.y),
                .amount = whole(event.motion.xrel, event.motion.yrel)};
    case SDL_MOUSEWHEEL:
        return {.kind = Kind::wheel,
                .window = event.wheel.windowID,
                .amount = Vec2{event.wheel.preciseX, event.wheel.preciseY} *
                          (event.wheel.direction == SDL_MOUSEWHEEL_FLIPPED ? -1 : 1)};
    case SDL_FINGERDOWN: return finger_report(Kind::finger_down, event.tfinger);
    case SDL_FINGERMOTION: return finger_report(Kind::finger_motion, event.tfinger);
    case SDL_FINGERUP: return finger_report(Kind::finger_up, event.tfinger);
    case SDL_WINDOWEVENT: return window_report(event.window);
    default: return device_report(event);
    }
}

}  // namespace panbar::sdl
