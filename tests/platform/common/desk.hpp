#pragma once

#include <gtest/gtest.h>
#include <panbar/input/presets.hpp>

#include <map>

#include "platform/common/window.hpp"
#include "support/display/xvfb.hpp"

namespace panbar::test {

/// The game's window and another one on an X server, and a hand that works them through xdotool.
class Desk : public testing::Test {
protected:
    static constexpr Rect place{100, 80, 400, 300};

    /// Attaches the back end, and waits until the game has the keyboard and the pointer, which is
    /// at (200, 150) in its window. `frame` is what the game does after the pump.
    void start(Input& input, std::function<void()> frame);
    void run_frame();
    [[nodiscard]] bool frames_until(const std::function<bool()>& done);
    /// Runs xdotool, and then frames until the game has had all that it sent.
    void hand(const std::string& words);
    /// Moves the pointer to a point of the game's window.
    void point(int x, int y);
    void lose_focus();
    void regain_focus();

    Xvfb& display = Xvfb::get();
    std::unique_ptr<Window> other = open_window("other", {700, 80, 200, 200});
    std::unique_ptr<Window> window = open_window("game", place);

private:
    Input* input_ = nullptr;
    std::function<void()> frame_;
    int marks_seen_ = 0;
};

/// What a frame's actions gave, summed over all frames.
struct Tally {
    int presses = 0;
    int releases = 0;
    Vec2 amount{};
};

/// A desk whose game only counts.
class RealEvents : public Desk {
protected:
    ~RealEvents() override { window.reset(); }

    ActionId bind(const std::string& binding, ActionType type = ActionType::button);
    /// Makes the Input from `map`, and starts.
    void play(const std::function<void()>& each_frame = {});
    const Tally& tally(ActionId action) { return tallies_[action]; }
    bool held(ActionId action) const { return input->frame().held(action); }

    ActionMap map;
    std::unique_ptr<Input> input;

private:
    std::map<ActionId, Tally> tallies_;
};

}  // namespace panbar::test
