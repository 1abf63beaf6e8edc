#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/view.hpp>
#include <panbar/director/ids.hpp>

#include <string>

namespace panbar {

/// One picture, such as the main view, a minimap or a player's half of the screen. Each has its own
/// active camera, blend and trauma. In the project file this is `[outputs.NAME]`.
struct Output {
    /// No two outputs share one. An output without a name is given one, such as `output1`.
    std::string name{};
    /// What a camera with a zoom of 0 takes, and what is shown until there is a camera.
    Lens lens = Orthographic{};
    /// Draws an orthographic view from a whole pixel, so that pixel art does not shimmer.
    bool pixel_snap = false;
    /// A fixed size for the picture, such as 320 by 180, which is then scaled into the viewport.
    /// 0 is the viewport's own size.
    Size resolution{};
    /// Scales a fixed resolution by a whole number, if it fits at least once.
    bool whole_scale = true;
};

/// Every setting but the name.
void describe(Fields& fields, Output& output);
/// What is wrong with the settings, under paths such as `outputs.map.resolution`.
Problems check(const Output& output);

/// What an output showed in the last frame.
struct Picture {
    /// To draw with: its pose is the render pose, with shake and pixel snapping. With a fixed
    /// resolution its viewport is that size, for drawing into a texture.
    View view{};
    /// The pose without shake and snapping.
    Pose logical{};
    /// Where the picture goes in the window. With a fixed resolution, the rest is the letterbox.
    Rect placement{};
    /// Window pixels for each of the picture's.
    double scale = 1;
    /// What snapping took off the camera's position, in the picture's pixels. To scroll by
    /// sub-pixels, draw the picture moved by minus this times `scale`.
    Vec2 remainder{};
    /// The camera that was shown or blended to, if the output had one.
    CameraId camera{};
    /// The share of the blend's time that had passed. 1 when there is no blend.
    double blend_progress = 1;
    double trauma = 0;
};

}  // namespace panbar
