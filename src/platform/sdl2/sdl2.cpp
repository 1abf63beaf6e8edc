#include <panbar/platform/sdl2.hpp>

#include <array>

#include "platform/roster.hpp"
#include "platform/sdl/api.hpp"
#include "platform/stopwatch.hpp"

namespace panbar {

Sdl2::Sdl2(Input& input, SDL_Window* window, const SdlSettings& settings)
    : SdlBackend{input, window, settings} {}

namespace sdl {
namespace {

/// SDL2 opens devices by their place in its list. -1 is one that has gone.
int index_of(SDL_JoystickID id) {
    int index = SDL_NumJoysticks() - 1;
    while (index >= 0 && SDL_JoystickGetDeviceInstanceID(index) != id) --index;
    return index;
}

}  // namespace

Time ticks() {
    // SDL2's own clock counts whole milliseconds, which would make frames uneven.
    static const platform::Stopwatch watch{milliseconds(static_cast<double>(SDL_GetTicks64()))};
    return watch.now();
}

// SDL2 stamps an event as it joins the queue. That is its true time only with no window system,
// when events are pushed by the program.
EventTimes::EventTimes(const SdlSettings& /*settings*/)
    : source_{has_no_display() ? Source::sdl : Source::none} {}

std::optional<Time> EventTimes::of(const SDL_Event& event, SDL_Joystick* joystick) const {
    if (source_ == Source::none || joystick || event.common.timestamp == 0) return {};
    const Uint32 age = SDL_GetTicks() - event.common.timestamp;
    return ticks() - milliseconds(age);
}

Abilities abilities() { return {.fine_scrolling = !video_driver_is("x11")}; }

Size pixel_size(SDL_Window* window) {
    Size size;
#if SDL_VERSION_ATLEAST(2, 26, 0)
    SDL_GetWindowSizeInPixels(window, &size.width, &size.height);
#else
    SDL_GL_GetDrawableSize(window, &size.width, &size.height);
#endif
    return size;
}

SDL_Keycode keycode(SDL_Scancode scancode) { return SDL_GetKeyFromScancode(scancode); }

void set_cursor(SDL_Window* window, bool shown, bool relative, bool grabbed) {
    SDL_SetRelativeMouseMode(relative ? SDL_TRUE : SDL_FALSE);
    SDL_SetWindowMouseGrab(window, grabbed ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

bool text_input_active(SDL_Window* /*window*/) { return SDL_IsTextInputActive() == SDL_TRUE; }

void set_text_input(SDL_Window* window, bool on, const SDL_Rect& area) {
    // Before 2.24 this takes a pointer that is not const.
    SDL_Rect field = area;
    if (SDL_RectEmpty(&field) == SDL_FALSE) SDL_SetTextInputRect(&field);
    if (on == text_input_active(window)) return;
    if (on)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

bool start_devices() { return SDL_InitSubSystem(pad_subsystem) == 0; }

std::vector<SDL_JoystickID> attached_devices() {
    std::vector<SDL_JoystickID> ids;
    while (std::ssize(ids) < SDL_NumJoysticks())
        ids.push_back(SDL_JoystickGetDeviceInstanceID(static_cast<int>(ids.size())));
    return ids;
}

bool is_pad(SDL_JoystickID id) { return SDL_IsGameController(index_of(id)) == SDL_TRUE; }
Pad* open_pad(SDL_JoystickID id) { return SDL_GameControllerOpen(index_of(id)); }
SDL_Joystick* open_joystick(SDL_JoystickID id) { return SDL_JoystickOpen(index_of(id)); }

std::string guid_text(SDL_Joystick* joystick) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), text.data(), text.size());
    return text.data();
}

PadStyle style_of(Pad* pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadStyle::nintendo;
    // sdl2-compat says this of a virtual pad, whichever it stands for.
    case SDL_CONTROLLER_TYPE_VIRTUAL:
        return platform::style_of_maker(SDL_GameControllerGetVendor(pad));
    default: return PadStyle::xbox;
    }
}

bool swaps_face_buttons(PadStyle style) {
    return style == PadStyle::nintendo &&
           SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE) == SDL_TRUE;
}

void enable_sensor(Pad* pad, SDL_SensorType sensor, bool on) {
    SDL_GameControllerSetSensorEnabled(pad, sensor, on ? SDL_TRUE : SDL_FALSE);
}

int add_mappings(std::string_view text) {
    return SDL_GameControllerAddMappingsFromRW(
        SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), 1);
}

}  // namespace sdl
}  // namespace panbar
