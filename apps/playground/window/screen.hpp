#pragma once

#include <map>

#include "window/sdl.hpp"

namespace playground {

/// A window, and SDL's renderer to draw meshes in it.
class Screen {
public:
    /// Throws if there can be no window.
    explicit Screen(pb::Size size);

    SDL_Window* window() const { return window_.get(); }
    void show(const Mesh& mesh);

private:
    template <class Thing>
    using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

    struct Upload {
        Owned<SDL_Texture> texture{nullptr, SDL_DestroyTexture};
        int version = 0;
    };

    SDL_Texture* texture_for(const std::shared_ptr<const Image>& image);

    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    std::map<std::shared_ptr<const Image>, Upload> uploads_;
    std::vector<SDL_Vertex> vertices_;
};

}  // namespace playground
