#pragma once

#include "controls/fingers.hpp"

#include <optional>

namespace panbar::steer {

/// The running state of a Hand.
struct HandMotion {
    std::optional<Vec2> pointer{};
    Drag drag{};
    FingerMotion fingers{};
    Nudge due{};  ///< What is to be done at once.
    Vec2 pan_tilt{};
    double zoom_tilt = 0;
    Backlog pan{};
    Backlog zoom{};  ///< x is at the pointer, and y at the middle.

    bool is_tilted() const { return pan_tilt != Vec2{} || zoom_tilt != 0; }
    bool moving() const {
        return is_tilted() || drag.moving() || fingers.swipe.moving() || pan.moving() ||
               zoom.moving();
    }
    /// With only what the devices say now.
    HandMotion at_rest() const {
        return {.pointer = pointer, .pan_tilt = pan_tilt, .zoom_tilt = zoom_tilt};
    }
    /// Before the pointer has been anywhere, it counts as in the middle.
    Vec2 place(const Scene& scene) const { return pointer.value_or(center(scene.area)); }
    bool is_over(const Scene& scene) const { return contains(scene.area, place(scene)); }
    void brake();
    void hash(Hasher& hasher) const;
};

/// The actions that pan and zoom, which the orbit and pan-zoom controls share.
class Hand {
public:
    struct Settings {
        double stick_pan = 0;
        double stick_zoom = 0;
        double smoothing = 0;
        Time inertia{};
        double trackpad_pan = 0;
        bool twist = false;
    };

    /// `pan_drag` is a button and `pan` a vector, each with the control's own bindings.
    Hand(ActionMap& map, Wiring& wiring, const Settings& settings, const Action& pan_drag,
         const Action& pan);

    Gesture take(HandMotion& motion, const Change& change, const Scene& scene) const;
    void align(HandMotion& motion, const Actions& actions, const Scene& scene) const;
    Nudge advance(HandMotion& motion, double seconds, const Scene& scene) const;
    Nudge settle(HandMotion& motion) const;

private:
    Gesture take_scrolling(HandMotion& motion, const Change& change, Vec2 place) const;

    Settings settings_;
    ActionId pointer_;
    ActionId pan_drag_;
    ActionId pan_;
    ActionId wheel_;
    ActionId zoom_;
    ActionId pinch_;
    ActionId scroll_;
    Fingers fingers_;
};

/// Input counts pixels downwards; these give a movement and a place as the camera counts them.
inline Vec2 camera_drag(Vec2 drag, const Conventions& conventions) {
    return {drag.x, conventions.pixel_y == YDirection::down ? drag.y : -drag.y};
}
inline Vec2 camera_pixel(Vec2 pixel, const Scene& scene, const Conventions& conventions) {
    return center(scene.area) + camera_drag(pixel - center(scene.area), conventions);
}

}  // namespace panbar::steer
