// A hero, 1 ms steps and a camera that follows. A and D walk, Space jumps and Escape quits.

#include <panbar/panbar.hpp>
#include <panbar/platform/sdl3.hpp>

namespace pb = panbar;

int main() {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("panbar on SDL3", 960, 540, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);

    pb::Vec2 position;
    double fall = 0;
    const auto draw = [&](const pb::View& view, pb::Vec3 hero) {
        const auto block = [&](pb::Vec3 corner) {
            const auto pixel = pb::convert<SDL_FPoint>(view.to_screen(corner).pixel);
            const SDL_FRect rect{pixel.x, pixel.y, 46, 46};
            SDL_RenderFillRect(renderer, &rect);
        };
        SDL_SetRenderDrawColor(renderer, 20, 18, 43, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 47, 181, 158, 255);
        for (int x = -100; x < 100; ++x) block({1.0 * x, 1, 0});
        SDL_SetRenderDrawColor(renderer, 255, 200, 87, 255);
        block(hero);
        SDL_RenderPresent(renderer);
    };

    pb::ActionMap map;
    const auto jump = map.add({.name = "jump", .bindings = {"key:Space", "pad:A"}});
    const auto move = map.add(pb::wasd_and_left_stick("move"));
    const auto quit = map.add({.name = "quit", .bindings = {"key:Escape"}});

    pb::Input input{map};
    pb::Sdl3 backend{input, window};
    pb::FixedStep physics{input, pb::milliseconds(1)};

    pb::Director director;
    const auto hero = director.add_target("hero");
    director.add_camera({.name = "chase",
                         .lens = pb::Orthographic{.zoom = 48},
                         .follow = pb::Follow{.target = hero}});

    for (bool running = true; running && !input.frame().pressed(quit);) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            backend.handle(event);
            if (event.type == SDL_EVENT_QUIT) running = false;
        }
        input.update(backend.now());
        director.resize(backend.framebuffer_size());
        for (const pb::Step& step : physics.steps()) {
            if (step.pressed(jump) && position.y == 0) fall = -15;
            fall += 40 * step.seconds();
            position += pb::Vec2{8 * step.value(move).x, fall} * step.seconds();
            if (position.y > 0) position.y = fall = 0;
            director.move(hero, position);
            director.step(step);
        }
        director.update(physics.clock());
        draw(director.view(), director.position(hero));
    }
    SDL_Quit();
}
