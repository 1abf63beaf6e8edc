#pragma once

#include "controls/momentum.hpp"
#include "controls/steering.hpp"
#include "controls/wiring.hpp"

#include <optional>

namespace panbar::steer {

/// What a camera that pans and zooms is to do, in this order. Pixels count downwards, and a
/// zoom is the logarithm of a magnification.
struct Nudge {
    Vec2 drag{};  ///< Of the point that was grabbed.
    Vec2 pan{};   ///< Of the whole picture.
    double zoom_at_pointer = 0;
    double zoom_at_middle = 0;
};

/// The running state of a Hand.
struct HandMotion {
    std::optional<Vec2> pointer{};
    Drag drag{};
    Vec2 dragged{};
    Vec2 pan_tilt{};
    double zoom_tilt = 0;
    Backlog pan{};
    Backlog zoom{};  ///< x is at the pointer, and y at the middle.

    bool is_tilted() const { return pan_tilt != Vec2{} || zoom_tilt != 0; }
    bool moving() const { return is_tilted() || drag.moving() || pan.moving() || zoom.moving(); }
    /// With only what the devices say now.
    HandMotion at_rest() const {
        return {.pointer = pointer, .pan_tilt = pan_tilt, .zoom_tilt = zoom_tilt};
    }
    /// Before the pointer has been anywhere, it counts as in the middle.
    Vec2 place(const Scene& scene) const { return pointer.value_or(center(scene.area)); }
    bool is_over(const Scene& scene) const { return contains(scene.area, place(scene)); }
    void hash(Hasher& hasher) const;
};

/// What one change was, for the model to act on further.
struct Gesture {
    Vec2 pointer_moved{};
    bool grabbed = false;
    double notches = 0;
};

/// The actions that pan and zoom, which the orbit and pan-zoom controls share.
class Hand {
public:
    struct Settings {
        double stick_pan = 0;
        double stick_zoom = 0;
        double smoothing = 0;
        Time inertia{};
    };

    /// `pan_drag` is a button and `pan` a vector, each with the control's own bindings.
    Hand(ActionMap& map, Wiring& wiring, const Settings& settings, const Action& pan_drag,
         const Action& pan);

    Gesture take(HandMotion& motion, const Change& change, const Scene& scene) const;
    void align(HandMotion& motion, const Actions& actions, const Scene& scene) const;
    Nudge advance(HandMotion& motion, double seconds, const Scene& scene) const;
    Nudge settle(HandMotion& motion) const;

private:
    Settings settings_;
    ActionId pointer_;
    ActionId pan_drag_;
    ActionId pan_;
    ActionId wheel_;
    ActionId zoom_;
};

/// Input counts pixels downwards; these give a movement and a place as the camera counts them.
inline Vec2 camera_drag(Vec2 drag, const Conventions& conventions) {
    return {drag.x, conventions.pixel_y == YDirection::down ? drag.y : -drag.y};
}
inline Vec2 camera_pixel(Vec2 pixel, const Scene& scene, const Conventions& conventions) {
    return center(scene.area) + camera_drag(pixel - center(scene.area), conventions);
}

}  // namespace panbar::steer
