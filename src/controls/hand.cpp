#include "controls/hand.hpp"

#include <panbar/base/math.hpp>

namespace panbar::steer {

void HandMotion::brake() {
    drag.brake();
    fingers.swipe.brake();
}

void HandMotion::hash(Hasher& hasher) const {
    drag.hash(hasher);
    fingers.swipe.hash(hasher);
    hasher.add(pan.amount);
    hasher.add(zoom.amount);
}

Hand::Hand(ActionMap& map, Wiring& wiring, const Settings& settings, const Action& pan_drag,
           const Action& pan)
    : settings_{settings},
      pointer_{wiring.add(map, fixed_action("pointer", ActionType::position, "mouse:Position"))},
      pan_drag_{wiring.add(map, pan_drag)},
      pan_{wiring.add(map, pan)},
      wheel_{wiring.add(map,
                        wheel_action(settings.trackpad_pan > 0 ? "mouse:Notches" : "mouse:Wheel"))},
      zoom_{wiring.add(map, {.name = "zoom",
                             .type = ActionType::axis,
                             .negative = {"key:Minus", "axis:LeftTrigger+"},
                             .positive = {"key:Equals", "axis:RightTrigger+"},
                             .dead_zone = 0.05})},
      pinch_{wiring.add(map, fixed_action("pinch", ActionType::delta, "mouse:Pinch"))},
      scroll_{settings.trackpad_pan > 0
                  ? wiring.add(map, fixed_action("scroll", ActionType::delta, "mouse:Trackpad"))
                  : ActionId{}},
      fingers_{map, wiring, settings.inertia, settings.twist} {}

Gesture Hand::take(HandMotion& motion, const Change& change, const Scene& scene) const {
    Gesture gesture;
    if (is(change, pointer_, ChangeType::value)) {
        gesture.pointer_moved = change.value - motion.pointer.value_or(change.value);
        motion.pointer = change.value;
        if (motion.drag.held()) {
            motion.drag.move(gesture.pointer_moved, change.time);
            motion.due.drag += gesture.pointer_moved;
        }
    } else if (is(change, pan_drag_, ChangeType::press) && motion.is_over(scene)) {
        motion.drag.grab(change.time);
        gesture.grabbed_at = motion.place(scene);
    } else if (is(change, pan_drag_, ChangeType::release)) {
        motion.drag.let_go(change.time, settings_.inertia);
    } else if (change.action == wheel_.index || change.action == pinch_.index ||
               change.action == scroll_.index) {
        if (change.type == ChangeType::amount && motion.is_over(scene))
            gesture = take_scrolling(motion, change, motion.place(scene));
    } else if (is(change, pan_, ChangeType::value)) {
        motion.pan_tilt = scaled(change.value, scene.downwards);
    } else if (is(change, zoom_, ChangeType::value)) {
        motion.zoom_tilt = change.value.x;
    } else {
        gesture = fingers_.take(motion.fingers, motion.due, change, scene);
    }
    // Coasting would carry away what the hand has taken hold of.
    if (gesture.grabbed_at || gesture.zoomed_at) motion.brake();
    return gesture;
}

Gesture Hand::take_scrolling(HandMotion& motion, const Change& change, Vec2 place) const {
    if (change.action == scroll_.index) {
        motion.due.pan += Vec2{-change.value.x, change.value.y} * settings_.trackpad_pan;
    } else if (change.action == pinch_.index) {
        motion.due.pinch += change.value.x;
        motion.due.pinch_at = place;
    }
    return {.notches = change.action == wheel_.index ? change.value.y : 0, .zoomed_at = place};
}

void Hand::align(HandMotion& motion, const Actions& actions, const Scene& scene) const {
    if (const Vec2 place = actions.value(pointer_); place != Vec2{}) motion.pointer = place;
    if (!actions.held(pan_drag_)) motion.drag.drop();
    fingers_.align(motion.fingers, actions);
    motion.pan_tilt = scaled(actions.value(pan_), scene.downwards);
    motion.zoom_tilt = actions.axis(zoom_);
}

Nudge Hand::advance(HandMotion& motion, double seconds, const Scene& scene) const {
    const Vec2 pan = motion.pan_tilt * (-settings_.stick_pan * scene.area.height * seconds);
    const double zoom = motion.zoom_tilt * math::log(settings_.stick_zoom) * seconds;
    const Vec2 zoomed = motion.zoom.work_off({0, zoom}, settings_.smoothing, seconds);
    Nudge nudge = std::exchange(motion.due, {});
    nudge.swipe += motion.fingers.swipe.coast(settings_.inertia, seconds);
    nudge.drag += motion.drag.coast(settings_.inertia, seconds);
    nudge.pan += motion.pan.work_off(pan, settings_.smoothing, seconds);
    nudge.zoom_at_pointer = zoomed.x;
    nudge.zoom_at_middle = zoomed.y;
    return nudge;
}

Nudge Hand::settle(HandMotion& motion) const {
    motion.drag.settle(settings_.inertia);
    motion.fingers.swipe.settle(settings_.inertia);
    const Vec2 zoomed = motion.zoom.settle(trifling_ratio);
    return {.pan = motion.pan.settle(trifling_pixels),
            .zoom_at_pointer = zoomed.x,
            .zoom_at_middle = zoomed.y};
}

}  // namespace panbar::steer
