#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "platform/sdl/sdl.hpp"
#include "support/display/xvfb.hpp"

namespace panbar::test {

inline SDL_Event made_up(Uint32 type, SDL_Window* window) {
    SDL_Event event{};
    event.type = type;
    // Events of keys, text, the mouse and the window have it at this place.
    event.window.windowID = SDL_GetWindowID(window);
    return event;
}

inline SDL_Event focus_event(SDL_Window* window, bool gained) {
#ifdef TEST_SDL3
    return made_up(gained ? SDL_EVENT_WINDOW_FOCUS_GAINED : SDL_EVENT_WINDOW_FOCUS_LOST, window);
#else
    SDL_Event event = made_up(SDL_WINDOWEVENT, window);
    event.window.event = gained ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    return event;
#endif
}

inline SDL_Event key_event(SDL_Window* window, SDL_Scancode scancode, bool down) {
    SDL_Event event = made_up(down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, window);
#ifdef TEST_SDL3
    event.key.scancode = scancode;
#else
    event.key.keysym.scancode = scancode;
#endif
    return event;
}

/// A back end on a window that never has the keyboard, fed by virtual devices and made-up events.
class SdlBench : public testing::Test, public InputObserver {
protected:
    SdlBench() {
        Xvfb::get();
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_InitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMEPAD);
        window = SDL_CreateWindow("bench",
#ifdef TEST_SDL2
                                  0, 0,
#endif
                                  400, 300, SDL_WINDOW_HIDDEN);
        input.add_observer(*this);
        backend.emplace(input, window);
        frame();
    }
    ~SdlBench() override {
        backend.reset();
        SDL_Quit();
    }

    /// Runs a frame, and gives its events.
    const std::vector<Event>& frame() {
        seen_.clear();
        for (SDL_Event event; poll(event);) backend->handle(event);
        input.update(backend->now());
        return seen_;
    }
    double level(std::string_view control) const {
        return input.devices().value(binding(control).control).x;
    }
    bool down(std::string_view control) const {
        return input.devices().down(binding(control).control);
    }

    SDL_Window* window;
    Input input;
    std::optional<Sdl> backend;

private:
    void on_event(const Event& event) override { seen_.push_back(event); }

    std::vector<Event> seen_;
};

}  // namespace panbar::test
