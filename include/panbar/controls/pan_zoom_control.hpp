#pragma once

#include <panbar/camera/pan_zoom_camera.hpp>
#include <panbar/controls/camera_control.hpp>

#include <string>

namespace panbar {

/// What a notch of the wheel does is a setting of the camera.
struct PanZoomControlSettings {
    /// Heights of the view per second at full tilt.
    double stick_pan = 1;
    /// What a second of a trigger multiplies the zoom by.
    double stick_zoom = 3;
    /// How fast the wheel and the sticks catch up with the hand, per second. 0 is at once. A drag
    /// is never smoothed, since the world must stay under the pointer.
    double smoothing = 0;
    /// A drag that is let go on the move coasts as far as it would go in this time.
    Time inertia{};
    /// Pixels that a notch of a trackpad's scrolling pans. At 0 it zooms as the wheel does, since
    /// not every back end reports a trackpad's pinch.
    double trackpad_pan = 0;
    /// Two fingers also turn the picture.
    bool twist = false;
    /// The actions are called `pan_zoom_pan` and so on.
    std::string name = "pan_zoom";
    /// The context of the actions. With none, they are always on.
    std::string context{};
};

void describe(Fields& fields, PanZoomControlSettings& settings);

/// Steers a PanZoomCamera.
///
///     pan_drag  left, middle or right button   pan   arrows    left stick
///     wheel     the wheel, about the pointer   zoom  = and -   triggers
///
/// One finger pans, and two pan and pinch. A trackpad's pinch zooms about the pointer.
class PanZoomControl : public CameraControl {
public:
    explicit PanZoomControl(ActionMap& map, const PanZoomCamera& camera = PanZoomCamera{},
                            const PanZoomControlSettings& settings = {});

    const PanZoomCamera& camera() const;
    /// Also stops what was under way.
    void set_camera(const PanZoomCamera& camera);
};

}  // namespace panbar
