// A map viewer that draws only when something changes. Drag to pan, scroll to zoom about the
// pointer, and Escape quits.

#define SDL_MAIN_HANDLED
#include <panbar/panbar.hpp>
#include <panbar/platform/sdl2.hpp>

namespace pb = panbar;

namespace {

void draw(SDL_Renderer* renderer, const pb::View& view) {
    SDL_SetRenderDrawColor(renderer, 20, 18, 43, 255);
    SDL_RenderClear(renderer);
    for (int y = -8; y < 8; ++y) {
        for (int x = -8; x < 8; ++x) {
            const pb::Vec3 corner{64.0 * x, 64.0 * y, 0};
            const auto least = pb::convert<SDL_FPoint>(view.to_screen(corner).pixel);
            const auto most =
                pb::convert<SDL_FPoint>(view.to_screen(corner + pb::Vec3{60, 60, 0}).pixel);
            const SDL_FRect tile{least.x, least.y, most.x - least.x, most.y - least.y};
            SDL_SetRenderDrawColor(renderer, 140 + 12 * x, 140 + 12 * y, 190, 255);
            SDL_RenderFillRectF(renderer, &tile);
        }
    }
    SDL_RenderPresent(renderer);
}

}  // namespace

int main() {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(960, 540, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "panbar on SDL2");
    SDL_RenderSetVSync(renderer, 1);

    pb::ActionMap map;
    const auto quit = map.add({.name = "quit", .bindings = {"key:Escape"}});
    pb::PanZoomControl control{map};

    pb::Input input{map};
    pb::Sdl2 backend{input, window};

    for (bool running = true; running && !input.frame().pressed(quit);) {
        if (!control.moving()) backend.wait();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            backend.handle(event);
            if (event.type == SDL_QUIT) running = false;
        }
        input.update(backend.now());
        control.update(input.frame(), backend.framebuffer_size());
        draw(renderer, control.camera().view(backend.framebuffer_size()));
    }
    SDL_Quit();
}
