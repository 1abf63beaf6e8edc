#pragma once

#include <panbar/base/vec.hpp>

#include <optional>

namespace panbar::steer {

/// What a camera that pans and zooms is to do, in this order. Pixels count downwards, and a zoom is
/// the logarithm of a magnification.
struct Nudge {
    Vec2 swipe{};  ///< Of a lone finger.
    Vec2 drag{};   ///< Of the point that was grabbed.
    Vec2 pan{};    ///< Of the whole picture.
    double pinch = 0;
    double twist = 0;
    Vec2 pinch_at{};  ///< What `pinch` and `twist` are about.
    double zoom_at_pointer = 0;
    double zoom_at_middle = 0;
};

/// What one change was, for a model to act on further.
struct Gesture {
    Vec2 pointer_moved{};
    double notches = 0;
    /// Where the hand took hold of the picture, to move it and to zoom it.
    std::optional<Vec2> grabbed_at{};
    std::optional<Vec2> zoomed_at{};
};

}  // namespace panbar::steer
