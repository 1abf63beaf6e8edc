#include <panbar/director/director.hpp>
#include <panbar/input/steps.hpp>
#include <panbar/replay/playback.hpp>
#include <panbar/replay/recorder.hpp>

#include "platform/common/desk.hpp"

namespace panbar::test {
namespace {

/// A hero who walks and is dragged, and a camera that follows. Firing shakes it, and captures the
/// mouse.
struct Stroll {
    Stroll() {
        director.resize({400, 300});
        director.add_camera(
            {.name = "chase", .lens = Orthographic{.zoom = 48}, .follow = Follow{.target = hero}});
    }

    /// All of a frame that follows the update.
    void run() {
        for (const Step& step : physics.steps()) {
            body += step.value(move) * (8 * step.seconds()) + step.value(drag);
            director.move(hero, body);
            director.step(step);
            if (step.pressed(fire)) director.shake(0.5);
        }
        director.update(physics.clock());
        if (input.frame().pressed(fire)) input.set_mouse_mode(MouseMode::captured);
    }
    Parts parts() { return {&input, &director}; }

    ActionMap map;
    ActionId move = map.add(wasd_and_left_stick("move"));
    ActionId fire = map.add({.name = "fire", .bindings = {"mouse:Left", "mouse:WheelUp"}});
    ActionId drag =
        map.add({.name = "drag", .type = ActionType::delta, .bindings = {"mouse:Motion"}});
    Input input{map};
    FixedStep physics{input, milliseconds(1)};
    Director director;
    TargetId hero = director.add_target("hero");
    Vec2 body;
};

class RealRecording : public Desk {
protected:
    ~RealRecording() override { window.reset(); }

    /// Plays with keys, buttons, the wheel, motion and the focus, and then closes the windows.
    void record() {
        Recorder recorder{live.parts(), [this](std::string_view lines) {
                              tape += lines;
                              return true;
                          }};
        start(live.input, [&] {
            live.input.update(window->now());
            live.run();
            recorder.frame();
            hashes.push_back(state_hash(live.parts()));
        });
        hand("keydown d click --delay 0 1 mousemove_relative 7 3");
        hand("keydown s click --delay 0 4 mousemove_relative 5 0 mousemove_relative 9 2");
        EXPECT_TRUE(frames_until([&] { return live.director.logical_pose().position.x > 1; }));
        lose_focus();
        display.xdotool("keyup d keyup s");
        regain_focus();
        hand("key a");
        recorder.stop();
        EXPECT_FALSE(recorder.failed());
        window.reset();
        other.reset();
    }

    /// The hash after each frame, as far as the tape plays.
    std::vector<std::uint64_t> replay(bool events_only) const {
        Stroll game;
        Playback playback{game.parts(), tape_from_text(tape), {.events_only = events_only}};
        std::vector<std::uint64_t> seen;
        while (playback.next_frame()) {
            if (events_only) game.run();
            seen.push_back(state_hash(game.parts()));
        }
        return seen;
    }

    Stroll live;
    std::string tape;
    std::vector<std::uint64_t> hashes;
};

TEST_F(RealRecording, ReplaysToTheSameHashesWithNoWindow) {
    record();
    EXPECT_EQ(replay(false), hashes);
    EXPECT_EQ(replay(true), hashes);

    const std::string_view press = "down key:D";
    tape.replace(tape.find(press), press.size(), "down key:W");
    EXPECT_LT(replay(false).size(), hashes.size());
}

}  // namespace
}  // namespace panbar::test
