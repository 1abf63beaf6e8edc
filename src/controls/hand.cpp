#include "controls/hand.hpp"

#include <panbar/base/math.hpp>

namespace panbar::steer {

void HandMotion::hash(Hasher& hasher) const {
    drag.hash(hasher);
    hasher.add(pan.amount);
    hasher.add(zoom.amount);
}

Hand::Hand(ActionMap& map, Wiring& wiring, const Settings& settings, const Action& pan_drag,
           const Action& pan)
    : settings_{settings},
      pointer_{wiring.add(map, {.name = "pointer",
                                .type = ActionType::position,
                                .bindings = {"mouse:Position"},
                                .rebindable = false})},
      pan_drag_{wiring.add(map, pan_drag)},
      pan_{wiring.add(map, pan)},
      wheel_{wiring.add(map, wheel_action())},
      zoom_{wiring.add(map, {.name = "zoom",
                             .type = ActionType::axis,
                             .negative = {"key:Minus", "axis:LeftTrigger+"},
                             .positive = {"key:Equals", "axis:RightTrigger+"},
                             .dead_zone = 0.05})} {}

Gesture Hand::take(HandMotion& motion, const Change& change, const Scene& scene) const {
    Gesture gesture;
    if (is(change, pointer_, ChangeType::value)) {
        gesture.pointer_moved = change.value - motion.pointer.value_or(change.value);
        motion.pointer = change.value;
        if (motion.drag.held()) {
            motion.drag.move(gesture.pointer_moved, change.time);
            motion.dragged += gesture.pointer_moved;
        }
    } else if (is(change, pan_drag_, ChangeType::press) && motion.is_over(scene)) {
        motion.drag.grab(change.time);
        gesture.grabbed = true;
    } else if (is(change, pan_drag_, ChangeType::release)) {
        motion.drag.let_go(change.time, settings_.inertia);
    } else if (is(change, wheel_, ChangeType::amount) && change.value.y != 0 &&
               motion.is_over(scene)) {
        // Coasting would carry the zoom's anchor away from the pointer.
        motion.drag.brake();
        gesture.notches = change.value.y;
    } else if (is(change, pan_, ChangeType::value)) {
        motion.pan_tilt = scaled(change.value, scene.downwards);
    } else if (is(change, zoom_, ChangeType::value)) {
        motion.zoom_tilt = change.value.x;
    }
    return gesture;
}

void Hand::align(HandMotion& motion, const Actions& actions, const Scene& scene) const {
    if (const Vec2 place = actions.value(pointer_); place != Vec2{}) motion.pointer = place;
    if (!actions.held(pan_drag_)) motion.drag.let_go(never, {});
    motion.pan_tilt = scaled(actions.value(pan_), scene.downwards);
    motion.zoom_tilt = actions.axis(zoom_);
}

Nudge Hand::advance(HandMotion& motion, double seconds, const Scene& scene) const {
    const Vec2 pan = motion.pan_tilt * (-settings_.stick_pan * scene.area.height * seconds);
    const double zoom = motion.zoom_tilt * math::log(settings_.stick_zoom) * seconds;
    const Vec2 zoomed = motion.zoom.work_off({0, zoom}, settings_.smoothing, seconds);
    return {
        .drag = std::exchange(motion.dragged, {}) + motion.drag.coast(settings_.inertia, seconds),
        .pan = motion.pan.work_off(pan, settings_.smoothing, seconds),
        .zoom_at_pointer = zoomed.x,
        .zoom_at_middle = zoomed.y};
}

Nudge Hand::settle(HandMotion& motion) const {
    motion.drag.settle(settings_.inertia);
    const Vec2 zoomed = motion.zoom.settle(trifling_ratio);
    return {.pan = motion.pan.settle(trifling_pixels),
            .zoom_at_pointer = zoomed.x,
            .zoom_at_middle = zoomed.y};
}

}  // namespace panbar::steer
