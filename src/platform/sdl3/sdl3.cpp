#include <panbar/platform/sdl3.hpp>

#include <array>

#include "platform/sdl/api.hpp"
#include "platform/x11/server_times.hpp"

namespace panbar {

Sdl3::Sdl3(Input& input, SDL_Window* window, const SdlSettings& settings)
    : SdlBackend{input, window, settings} {}

void Sdl3::see_x11_event(const XEvent* event) { x11::see(event, sdl::ticks); }

namespace sdl {
namespace {

bool SDLCALL x11_hook(void* /*user*/, XEvent* event) {
    Sdl3::see_x11_event(event);
    return true;
}

std::shared_ptr<void> hold_x11_hook() {
    static std::weak_ptr<void> holders;
    SDL_SetX11EventHook(x11_hook, nullptr);
    if (!holders.expired()) return holders.lock();
    std::shared_ptr<void> first{nullptr,
                                [](void* /*none*/) { SDL_SetX11EventHook(nullptr, nullptr); }};
    holders = first;
    return first;
}

/// Of SDL's drivers only Linux's evdev has the kernel's times; the others poll. They all sign one
/// byte of the GUID, which evdev leaves at 0.
bool has_true_times([[maybe_unused]] SDL_Joystick* joystick) {
#ifdef SDL_PLATFORM_LINUX
    constexpr int driver_signature = 14;
    return SDL_GetJoystickGUID(joystick).data[driver_signature] == 0;
#else
    return false;
#endif
}

}  // namespace

Time ticks() { return nanoseconds(static_cast<std::int64_t>(SDL_GetTicksNS())); }

EventTimes::EventTimes(const SdlSettings& settings) {
    for (const char* driver : {"wayland", "cocoa", "windows", "kmsdrm"})
        if (video_driver_is(driver) || has_no_display()) source_ = Source::sdl;
    if (!video_driver_is("x11") || !x11::available()) return;
    source_ = Source::x11;
    if (settings.x11_hook) hook_ = hold_x11_hook();
}

std::optional<Time> EventTimes::of(const SDL_Event& event, SDL_Joystick* joystick) const {
    const Time stamp = nanoseconds(static_cast<std::int64_t>(event.common.timestamp));
    if (stamp == Time{}) return {};
    if (joystick) return has_true_times(joystick) ? std::optional{stamp} : std::nullopt;
    if (source_ == Source::x11) return x11::true_time(stamp);
    return source_ == Source::sdl ? std::optional{stamp} : std::nullopt;
}

Abilities abilities() {
    const bool recent = SDL_VERSION_ATLEAST(3, 4, 0) && SDL_GetVersion() >= SDL_VERSIONNUM(3, 4, 0);
    return {.fine_scrolling = recent || !video_driver_is("x11"),
            .pinch = recent && !video_driver_is("windows")};
}

Size pixel_size(SDL_Window* window) {
    Size size;
    SDL_GetWindowSizeInPixels(window, &size.width, &size.height);
    return size;
}

SDL_Keycode keycode(SDL_Scancode scancode) {
    return SDL_GetKeyFromScancode(scancode, SDL_KMOD_NONE, false);
}

void set_cursor(SDL_Window* window, bool shown, bool relative, bool grabbed) {
    SDL_SetWindowRelativeMouseMode(window, relative);
    SDL_SetWindowMouseGrab(window, grabbed);
    if (shown)
        SDL_ShowCursor();
    else
        SDL_HideCursor();
}

bool text_input_active(SDL_Window* window) { return SDL_TextInputActive(window); }

void set_text_input(SDL_Window* window, bool on, const SDL_Rect& area) {
    if (!SDL_RectEmpty(&area)) SDL_SetTextInputArea(window, &area, 0);
    if (on == text_input_active(window)) return;
    if (on)
        SDL_StartTextInput(window);
    else
        SDL_StopTextInput(window);
}

bool start_devices() { return SDL_InitSubSystem(pad_subsystem); }

std::vector<SDL_JoystickID> attached_devices() {
    int count = 0;
    SDL_JoystickID* list = SDL_GetJoysticks(&count);
    std::vector<SDL_JoystickID> ids(list, list + count);
    SDL_free(list);
    return ids;
}

bool is_pad(SDL_JoystickID id) { return SDL_IsGamepad(id); }
Pad* open_pad(SDL_JoystickID id) { return SDL_OpenGamepad(id); }
SDL_Joystick* open_joystick(SDL_JoystickID id) { return SDL_OpenJoystick(id); }

std::string guid_text(SDL_Joystick* joystick) {
    std::array<char, 33> text{};
    SDL_GUIDToString(SDL_GetJoystickGUID(joystick), text.data(), text.size());
    return text.data();
}

PadStyle style_of(Pad* pad) {
    switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS: return PadStyle::playstation;
    case SDL_GAMEPAD_BUTTON_LABEL_B: return PadStyle::nintendo;
    default: return PadStyle::xbox;
    }
}

bool swaps_face_buttons(PadStyle /*style*/) { return false; }

void enable_sensor(Pad* pad, SDL_SensorType sensor, bool on) {
    SDL_SetGamepadSensorEnabled(pad, sensor, on);
}

int add_mappings(std::string_view text) {
    return SDL_AddGamepadMappingsFromIO(SDL_IOFromConstMem(text.data(), text.size()), true);
}

}  // namespace sdl
}  // namespace panbar
