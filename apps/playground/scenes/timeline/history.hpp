#pragma once

#include <panbar/base/time.hpp>

#include <array>
#include <deque>
#include <optional>

#include "frame/canvas.hpp"

namespace playground::timeline {

inline constexpr std::size_t button_count = 2;

/// One frame or one step, and what it read of each button.
struct Reading {
    pb::Time begin{};
    pb::Time end{};
    std::array<bool, button_count> pressed{};
    std::array<bool, button_count> held{};
};

struct Press {
    std::size_t button = 0;
    pb::Time down{};
    std::optional<pb::Time> up{};
};

/// Each list is in the order of time.
struct History {
    std::deque<Press> presses;
    std::deque<Reading> frames;
    std::deque<Reading> steps;
};

/// Draws three lanes, of events, frames and steps, over a stretch of real time. The marks on the
/// axis are `tick` apart, and count from `zero`.
struct Chart {
    pb::Rect area{};
    pb::Time begin{};
    pb::Time end{};
    pb::Time zero{};
    pb::Time tick{};

    void draw(Canvas& canvas, const History& history) const;
};

}  // namespace playground::timeline
