#pragma once

#include <panbar/camera/turntable.hpp>
#include <panbar/controls/camera_control.hpp>

#include <functional>
#include <optional>
#include <string>

namespace panbar {

struct OrbitControlSettings {
    /// Radians for each pixel dragged.
    double drag_turn = degrees(0.3);
    /// Radians per second at full tilt.
    double stick_turn = degrees(120);
    /// Heights of the view per second at full tilt.
    double stick_pan = 1;
    /// What a notch of the wheel, and a second of a trigger, divide the distance by.
    double wheel_zoom = 1.15;
    double stick_zoom = 3;
    /// How fast turning, the wheel and the sticks catch up with the hand, per second. 0 is at
    /// once. A pan by dragging is never smoothed, since the model must stay under the pointer.
    double smoothing = 0;
    /// A drag that is let go on the move coasts as far as it would go in this time.
    Time inertia{};
    /// Pixels that a notch of a trackpad's scrolling pans. At 0 it zooms as the wheel does, since
    /// not every back end reports a trackpad's pinch.
    double trackpad_pan = 0;
    /// How long `glide_to` and the reset action take.
    Time glide = seconds(0.3);
    /// The actions are called `orbit_turn` and so on.
    std::string name = "orbit";
    /// The context of the actions. With none, they are always on.
    std::string context{};
};

void describe(Fields& fields, OrbitControlSettings& settings);

/// Steers a Turntable.
///
///     turn_drag  left button                              turn  arrows      right stick
///     pan_drag   right or middle button, Shift and left   pan               left stick
///     wheel      the wheel, about the pointer             zoom  = and -     triggers
///     reset      Home, RS
///
/// One finger turns, and two pan and pinch. A trackpad's pinch zooms about the pointer.
class OrbitControl : public CameraControl {
public:
    /// Where a ray first meets the model, if it does.
    using Picker = std::function<std::optional<Vec3>(const Ray&)>;

    explicit OrbitControl(ActionMap& map, const Turntable& camera = {},
                          const OrbitControlSettings& settings = {});

    const Turntable& camera() const;
    /// Also stops what was under way.
    void set_camera(const Turntable& camera);
    /// Eases there, unless the player takes over first: for "frame this" and standard views.
    void glide_to(const Turntable& camera);
    /// Makes drags and the wheel work about the point of the model that is under the pointer. It
    /// is asked as a drag begins and for each movement of the wheel.
    void set_picker(Picker picker);
};

}  // namespace panbar
