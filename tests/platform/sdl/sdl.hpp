#pragma once

// The SDL under test, under SDL3's names.

#ifdef TEST_SDL3
#include <panbar/platform/sdl3.hpp>

namespace panbar::test {
using Sdl = Sdl3;
using ButtonState = bool;
}  // namespace panbar::test

#else
#include <panbar/platform/sdl2.hpp>

namespace panbar::test {
using Sdl = Sdl2;
using ButtonState = Uint8;
}  // namespace panbar::test

#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_TEXT_INPUT SDL_TEXTINPUT
#define SDL_EVENT_TEXT_EDITING SDL_TEXTEDITING
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_MOUSE_WHEEL SDL_MOUSEWHEEL
#define SDL_EVENT_FINGER_DOWN SDL_FINGERDOWN
#define SDL_EVENT_FINGER_MOTION SDL_FINGERMOTION
#define SDL_EVENT_FINGER_UP SDL_FINGERUP
#define SDL_INIT_GAMEPAD SDL_INIT_GAMECONTROLLER
#define SDL_JOYSTICK_TYPE_GAMEPAD SDL_JOYSTICK_TYPE_GAMECONTROLLER
#define SDL_CloseJoystick SDL_JoystickClose
#define SDL_GetJoystickID SDL_JoystickInstanceID
#define SDL_SetJoystickVirtualAxis SDL_JoystickSetVirtualAxis
#define SDL_SetJoystickVirtualButton SDL_JoystickSetVirtualButton
#define SDL_SetJoystickVirtualHat SDL_JoystickSetVirtualHat
#define SDL_UpdateJoysticks SDL_JoystickUpdate
#endif

namespace panbar::test {

inline SDL_Window* create_window(const char* title, Rect place) {
    const SDL_Rect at{static_cast<int>(place.x), static_cast<int>(place.y),
                      static_cast<int>(place.width), static_cast<int>(place.height)};
#ifdef TEST_SDL3
    SDL_Window* window = SDL_CreateWindow(title, at.w, at.h, SDL_WINDOW_HIDDEN);
    SDL_SetWindowPosition(window, at.x, at.y);
    SDL_ShowWindow(window);
    return window;
#else
    return SDL_CreateWindow(title, at.x, at.y, at.w, at.h, 0);
#endif
}

/// Whether this is SDL2's interface over SDL3, whose patch numbers start at 50.
inline bool is_sdl2_compat() {
#ifdef TEST_SDL3
    return false;
#else
    SDL_version version{};
    SDL_GetVersion(&version);
    return version.patch >= 50;
#endif
}

// NOLINTNEXTLINE(readability-redundant-casting): SDL2 gives an integer.
inline bool poll(SDL_Event& event) { return static_cast<bool>(SDL_PollEvent(&event)); }

}  // namespace panbar::test
