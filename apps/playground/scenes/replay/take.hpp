#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <string>
#include <vector>

#include "frame/canvas.hpp"

namespace playground::replay {

/// A recording, and what the scene noted at each of its frames.
struct Take {
    struct Frame {
        pb::Time time;
        std::size_t tape_size = 0;  ///< Up to the end of its lines.
        pb::Vec2 puck;
        bool dashed = false;
    };

    pb::Time length() const { return frames.empty() ? pb::Time{} : frames.back().time; }

    std::string tape;
    std::vector<Frame> frames;
};

// Each shows the take as it stands after so many frames.

/// The puck's way behind it and, dotted, ahead of it. It draws in the rink's space.
void draw_trail(Canvas& canvas, const Take& take, std::size_t played);
/// The last lines of the tape.
void draw_lines(Canvas& canvas, const Take& take, std::size_t played, pb::Vec2 corner);

}  // namespace playground::replay
