#include "controls/fingers.hpp"

namespace panbar::steer {

Fingers::Fingers(ActionMap& map, Wiring& wiring, Time inertia, bool twists)
    : inertia_{inertia},
      middle_{
          wiring.add(map, fixed_action("touch_position", ActionType::position, "touch:Position"))},
      press_{wiring.add(map, fixed_action("touch_press", ActionType::button, "touch:Press"))},
      drag_{wiring.add(map, fixed_action("touch_drag", ActionType::delta, "touch:Drag"))},
      pan_{wiring.add(map, fixed_action("touch_pan", ActionType::delta, "touch:Pan"))},
      pinch_{wiring.add(map, fixed_action("touch_pinch", ActionType::delta, "touch:Pinch"))},
      twist_{twists ? wiring.add(map, fixed_action("touch_twist", ActionType::delta, "touch:Twist"))
                    : ActionId{}} {}

Gesture Fingers::take(FingerMotion& motion, Nudge& due, const Change& change,
                      const Scene& scene) const {
    if (is(change, middle_, ChangeType::value)) motion.middle = change.value;
    if (is(change, press_, ChangeType::release)) motion.swipe.let_go(change.time, inertia_);
    if (is(change, press_, ChangeType::press) && contains(scene.area, motion.middle)) {
        motion.swipe.grab(change.time);
        motion.paired = false;
        return {.grabbed_at = motion.middle};
    }
    if (!motion.swipe.held() || change.type != ChangeType::amount) return {};

    const Vec2 moved = scaled(change.value, scene.downwards);
    Vec2 before = motion.middle;
    if (is(change, drag_, ChangeType::amount)) {
        motion.swipe.move(moved, change.time);
        motion.paired = false;
        due.swipe += moved;
        return {};
    }
    if (is(change, pan_, ChangeType::amount)) {
        due.drag += moved;
        before -= moved;
    } else if (is(change, pinch_, ChangeType::amount)) {
        due.pinch += change.value.x;
    } else if (is(change, twist_, ChangeType::amount)) {
        due.twist += change.value.x;
    } else {
        return {};
    }
    due.pinch_at = motion.middle;
    // Two fingers do not throw, whatever one did before.
    motion.swipe.grab(change.time);
    if (std::exchange(motion.paired, true)) return {};
    return {.grabbed_at = before, .zoomed_at = before};
}

void Fingers::align(FingerMotion& motion, const Actions& actions) const {
    if (!actions.held(press_)) motion.swipe.drop();
}

}  // namespace panbar::steer
