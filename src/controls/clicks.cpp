#include <panbar/controls/clicks.hpp>

#include <utility>

#include "controls/wiring.hpp"

namespace panbar {

Clicks::Clicks(ActionMap& map, const std::string& name, const std::string& context) {
    using steer::fixed_action;
    steer::Wiring wiring{name, context};
    // A trigger, since losing the focus releases the button and completes none.
    Action release = fixed_action("release", ActionType::button, "mouse:Left");
    release.trigger.type = TriggerType::release;
    pointer_ = wiring.add(map, fixed_action("pointer", ActionType::position, "mouse:Position"));
    press_ = wiring.add(map, fixed_action("press", ActionType::button, "mouse:Left"));
    release_ = wiring.add(map, release);
    finger_ = wiring.add(map, fixed_action("finger", ActionType::position, "touch:Position"));
    tap_ = wiring.add(map, fixed_action("tap", ActionType::button, "touch:Tap"));
}

std::optional<Vec2> Clicks::update(const Actions& actions) {
    using steer::is;
    std::optional<Vec2> click;
    for (const Change& change : actions.changes()) {
        if (is(change, pointer_, ChangeType::value)) pointer_at_ = change.value;
        if (is(change, finger_, ChangeType::value)) finger_at_ = change.value;
        if (is(change, press_, ChangeType::press)) pressed_at_ = pointer_at_;
        if (pressed_at_ && distance(*pressed_at_, pointer_at_) > slop) pressed_at_.reset();
        if (is(change, release_, ChangeType::press) && pressed_at_)
            click = std::exchange(pressed_at_, std::nullopt);
        if (is(change, tap_, ChangeType::press)) click = finger_at_;
    }
    pointer_at_ = actions.value(pointer_);
    return click;
}

}  // namespace panbar
