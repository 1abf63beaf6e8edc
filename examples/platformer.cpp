// A game on SDL2 whose bindings and camera are in platformer.toml. A and D walk, and Space jumps.
// F1 asks for another key to jump with, which is kept for the next run. Escape quits.

#define SDL_MAIN_HANDLED
#include <panbar/files/project.hpp>
#include <panbar/files/settings_file.hpp>
#include <panbar/panbar.hpp>
#include <panbar/platform/sdl2.hpp>

namespace pb = panbar;

namespace {

/// The path of a file in a folder that SDL has named.
std::string path_in(char* folder, const char* file) {
    const std::string start = folder ? folder : "";
    SDL_free(folder);
    return start + file;
}

void draw(SDL_Renderer* renderer, const pb::View& view, pb::Vec3 hero) {
    const auto block = [&](pb::Vec3 corner, SDL_Color color) {
        const pb::Vec2 pixel = view.to_screen(corner).pixel;
        const auto at = pb::convert<SDL_FPoint>(pixel);
        const auto size =
            pb::convert<SDL_FPoint>(view.to_screen(corner + pb::Vec3{0.95, 0.95, 0}).pixel - pixel);
        const SDL_FRect rect{at.x, at.y, size.x, size.y};
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRectF(renderer, &rect);
    };
    SDL_SetRenderDrawColor(renderer, 20, 18, 43, 255);
    SDL_RenderClear(renderer);
    for (int x = -100; x < 100; ++x) block({1.0 * x, 1, 0}, {47, 181, 158, 255});
    block(hero, {255, 200, 87, 255});
    SDL_RenderPresent(renderer);
}

}  // namespace

int main() {
    pb::Problems problems;
    const auto project = pb::load_project(path_in(SDL_GetBasePath(), "platformer.toml"), problems);
    if (!pb::flush_problems(problems) || !project) return 1;

    pb::Input input{project->actions, project->input};
    pb::Director director;
    pb::install(*project, input);
    pb::install(*project, director);
    const auto jump = input.map().find("jump", problems);
    const auto walk = input.map().find("walk", problems);
    const auto rebind = input.map().find("rebind", problems);
    const auto quit = input.map().find("quit", problems);
    const auto hero = director.find_target("hero", problems);
    if (!pb::flush_problems(problems)) return 1;

    pb::SettingsFile settings{path_in(SDL_GetPrefPath("panbar", "platformer"), "settings.ini")};
    settings.load(input, problems);

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(960, 540, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_RenderSetVSync(renderer, 1);
    pb::Sdl2 backend{input, window};
    pb::FixedStep physics{input, pb::milliseconds(1)};

    pb::Rebinder rebinder{input};
    pb::BindingCapture capture{input};
    const pb::BindingSlot jump_key{jump, pb::DeviceClass::keyboard_mouse, 0};

    pb::Vec2 position;
    double fall = 0;
    for (bool running = true; running && !input.frame().pressed(quit);) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            backend.handle(event);
            if (event.type == SDL_QUIT) running = false;
        }
        input.update(backend.now());
        director.resize(backend.framebuffer_size());
        for (const pb::Step& step : physics.steps()) {
            // A press just before landing counts too.
            if (position.y == 0 && step.take_press(jump, pb::milliseconds(100))) fall = -15;
            fall += 40 * step.seconds();
            position += pb::Vec2{8 * step.axis(walk), fall} * step.seconds();
            if (position.y > 0) position.y = fall = 0;
            director.move(hero, position);
            director.step(step);
        }
        director.update(physics.clock());

        if (input.frame().pressed(rebind)) capture.begin(jump_key);
        if (const auto got = capture.take(); got && got->outcome == pb::CaptureOutcome::captured) {
            rebinder.rebind(got->slot, got->binding);
            settings.save(input, problems);
        }
        const std::string key = pb::display_name(input, rebinder.get(jump_key));

        const std::string title =
            "panbar on SDL2: " + (capture.active() ? "press a key" : key + " jumps, F1 rebinds");
        if (title != SDL_GetWindowTitle(window)) SDL_SetWindowTitle(window, title.c_str());
        pb::flush_problems(problems);
        draw(renderer, director.view(), director.position(hero));
    }
    SDL_Quit();
}
