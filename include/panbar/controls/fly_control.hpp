#pragma once

#include <panbar/camera/fly_camera.hpp>
#include <panbar/controls/camera_control.hpp>

#include <string>

namespace panbar {

struct FlyControlSettings {
    /// World units per second.
    double speed = 5;
    /// Multiplies the speed while `boost` is held.
    double boost = 4;
    /// How far a notch of the wheel narrows the field of view, in radians.
    double wheel_zoom = degrees(1);
    /// How fast look and zoom catch up with the hand, per second. 0 is at once.
    double smoothing = 0;
    /// How long it takes to gather speed. Let go, it coasts as far as it would fly in this time.
    Time inertia{};
    /// The mouse looks only while its right button is held. Turn it off for a captured mouse.
    bool hold_to_look = true;
    /// The actions are called `fly_move` and so on.
    std::string name = "fly";
    /// The context of the actions. With none, they are always on.
    std::string context{};
};

void describe(Fields& fields, FlyControlSettings& settings);

/// Steers a FlyCamera.
///
///     move   W A S D                      left stick
///     rise   E and Q                      RB and LB
///     look   right button and the mouse   right stick
///     boost  Shift                        LS
///     wheel  the wheel
class FlyControl : public CameraControl {
public:
    explicit FlyControl(ActionMap& map, const FlyCamera& camera = FlyCamera{},
                        const FlyControlSettings& settings = {});

    const FlyCamera& camera() const;
    /// Also stops what was under way.
    void set_camera(const FlyCamera& camera);
};

}  // namespace panbar
