#pragma once

#include <SDL3/SDL.h>
#include <panbar/platform/sdl_backend.hpp>

namespace panbar {

/// The back end for SDL 3.2 and later; link `panbar::sdl3`. See SdlBackend for its use.
class Sdl3 final : public SdlBackend {
public:
    /// With no window, it serves pads and joysticks alone.
    Sdl3(Input& input, SDL_Window* window, const SdlSettings& settings = {});

    /// For a game that has an X11 event hook of its own: call this from it, with every event.
    static void see_x11_event(const XEvent* event);
};

}  // namespace panbar
