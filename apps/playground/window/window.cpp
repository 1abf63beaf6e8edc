#include <algorithm>
#include <cmath>

#include "frame/tour.hpp"
#include "tools/tools.hpp"
#include "window/run.hpp"
#include "window/screen.hpp"

namespace playground {
namespace {

/// Keeps a display with no vertical sync from using a whole core.
constexpr pb::Time shortest_frame = pb::milliseconds(4);

bool start_display() {
    if (!sdl::start()) return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

int milliseconds_until(pb::Time time, const sdl::Backend& backend) {
    constexpr double longest = 3'600'000;
    return static_cast<int>(
        std::clamp(std::ceil(pb::to_milliseconds(time - backend.now())), 0.0, longest));
}

/// Gives the scene to play next, or `Host::quit`.
int play(int scene, Screen& screen, Canvas& canvas) {
    Host host{scene, make_tools};
    sdl::Backend backend{host.scene().input(), screen.window()};
    for (bool stale = true;; stale = false) {
        for (SDL_Event event; sdl::poll(event);) {
            if (event.type == sdl::quit_event) return Host::quit;
            stale = stale || event.type != sdl::motion_event;
            backend.handle(event);
        }
        const pb::Time now = backend.now();
        host.update(now, backend.framebuffer_size());
        if (const std::optional<int> next = host.request()) return *next;
        if (stale || host.changed()) {
            host.draw(canvas);
            screen.show(canvas.mesh());
        }

        SDL_Delay(
            milliseconds_until(now + std::max(host.scene().frame_time(), shortest_frame), backend));
        SDL_WaitEventTimeout(nullptr, milliseconds_until(host.next_due(), backend));
    }
}

}  // namespace

bool run_in_window(int first_scene) {
    const bool has_display = start_display();
    if (has_display) {
        Canvas canvas;
        Screen screen{Tour::size};
        for (int scene = play(first_scene, screen, canvas); scene != Host::quit;)
            scene = play(scene, screen, canvas);
    }
    SDL_Quit();
    return has_display;
}

}  // namespace playground
