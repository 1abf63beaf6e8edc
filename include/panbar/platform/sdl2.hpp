#pragma once

#include <SDL.h>
#include <panbar/platform/sdl_backend.hpp>

namespace panbar {

/// The back end for SDL 2.0.18 and later; link `panbar::sdl2`. See SdlBackend for its use.
class Sdl2 final : public SdlBackend {
public:
    /// With no window, it serves pads and joysticks alone.
    Sdl2(Input& input, SDL_Window* window, const SdlSettings& settings = {});
};

}  // namespace panbar
