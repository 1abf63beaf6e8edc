#pragma once

#include <panbar/base/easing.hpp>
#include <panbar/base/time.hpp>
#include <panbar/director/ids.hpp>

#include <cstddef>
#include <vector>

namespace panbar {

class Fields;

/// How the view gets from the pose on screen to a camera. Zoom moves in logarithms, and rotation
/// goes the short way. Between perspective and orthographic, the subject's size changes evenly.
struct Blend {
    static constexpr std::size_t most_keys = 16;

    /// 0 cuts.
    Time time = milliseconds(500);
    Ease curve = Ease::in_out_quad;
    /// If there are any, the curve goes through these (t, value) instead: see `ease`.
    std::vector<Vec2> keys{};
    /// Starts at the speed that the view had, so that an interrupted blend has no kink.
    bool carry_velocity = false;
    /// In 3D, goes round the subject and not through it.
    bool swing = false;
    /// Keeps the view within the new camera's bounds, confinement and collision all the way. A view
    /// that starts outside of them jumps in, so this is for two cameras on one subject.
    bool confined = false;
};

/// The blend to use in place of a camera's own when the view comes from one other camera.
struct BlendFrom {
    CameraId camera{};
    Blend blend{};
};

void describe(Fields& fields, Blend& blend);
void describe(Fields& fields, BlendFrom& from);

}  // namespace panbar
