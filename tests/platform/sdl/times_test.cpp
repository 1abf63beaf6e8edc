#ifdef TEST_SDL3

#include <panbar/input/steps.hpp>

#include "platform/common/desk.hpp"
#include "platform/sdl/sdl.hpp"

namespace panbar::test {
namespace {

class TimesOnX11 : public RealEvents {
protected:
    /// Sends events while the game sleeps, and wakes it 100 ms after the last.
    void send_during_sleep(const std::string& words) {
        ASSERT_TRUE(input->backend()->support().event_times);
        // The server counts whole milliseconds.
        sent_from = window->now() - milliseconds(1);
        display.xdotool(words);
        sent_until = window->now();
        SDL_Delay(100);
        hand("");
    }

    void expect_true_times(Time first, Time second) const {
        EXPECT_GE(first, sent_from);
        EXPECT_GE(second - first, milliseconds(3.9));
        EXPECT_LE(second, sent_until + milliseconds(1));
    }

    Time sent_from;
    Time sent_until;
};

TEST_F(TimesOnX11, KeysFiveMillisecondsApartLandInDifferentSteps) {
    const std::array keys{bind("key:F"), bind("key:J")};
    std::optional<FixedStep> physics;
    std::vector<Time> step_ends;
    play([&] {
        if (!physics) physics.emplace(*input, milliseconds(1));
        for (const Step& step : physics->steps())
            for (const ActionId key : keys)
                if (step.pressed(key)) step_ends.push_back(step.end.real);
    });
    send_during_sleep("keydown --delay 0 f sleep 0.005 keydown --delay 0 j");
    hand("keyup f keyup j");
    ASSERT_EQ(step_ends.size(), 2U);
    expect_true_times(step_ends[0], step_ends[1]);
}

TEST_F(TimesOnX11, MotionHasItsTrueTimeFreeOrCaptured) {
    play();
    std::vector<Time> times;
    input->add_handler({.on_event = [&](const RoutedEvent& event) {
        if (event.type == EventType::motion) times.push_back(event.time);
        return false;
    }});
    for (const MouseMode mode : {MouseMode::visible, MouseMode::captured}) {
        input->set_mouse_mode(mode);
        hand("");
        hand("mousemove_relative 1 0");
        times.clear();
        send_during_sleep("mousemove_relative 3 0 sleep 0.005 mousemove_relative 4 0");
        ASSERT_EQ(times.size(), 2U);
        expect_true_times(times[0], times[1]);
    }
}

TEST_F(TimesOnX11, GameWithItsOwnHookPassesEventsOn) {
    const std::array keys{bind("key:F"), bind("key:J")};
    play();
    SDL_SetX11EventHook(
        [](void* /*user*/, XEvent* event) {
            Sdl3::see_x11_event(event);
            return true;
        },
        nullptr);
    send_during_sleep("key --delay 0 f sleep 0.005 key --delay 0 j");
    expect_true_times(input->frame().pressed_at(keys[0]), input->frame().pressed_at(keys[1]));
}

}  // namespace
}  // namespace panbar::test

#endif
