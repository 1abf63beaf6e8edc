#include <panbar/director/director.hpp>
#include <panbar/input/input.hpp>
#include <panbar/replay/playback.hpp>

#include "bytes.hpp"
#include "game.hpp"

void panbar::fuzz::run(std::string_view input) {
    Input hands{every_action(), {.players = 2}};
    Director director;
    director.add_camera({.name = "chase", .follow = Follow{.target = director.add_target("hero")}});
    director.add_camera({.name = "boss", .lens = Perspective{}});
    Playback playback{{&hands, &director},
                      tape_from_text(std::string{input}),
                      {.fps = 10, .step = milliseconds(50)}};
    // A long tape is valid, and only slow.
    if (playback.length() > seconds(3)) return;
    while (playback.next_frame())
        require(is_finite(director.render_pose().position), "a pose is finite");
    playback.seek(playback.now() / 2);
}
