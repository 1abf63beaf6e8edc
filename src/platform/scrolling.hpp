#pragma once

#include <panbar/input/event.hpp>

#include <cmath>

namespace panbar::platform {

/// Tells a trackpad's scrolling from a wheel's, which neither SDL nor GLFW reports. A wheel turns
/// one axis by whole notches, or by eighths if it is a fine one. Anything else starts a trackpad's
/// gesture, which lasts until the scrolling pauses.
class Scrolling {
public:
    bool is_trackpad(Vec2 notches, Time now) {
        constexpr Time pause = milliseconds(250);
        const bool like_a_wheel =
            (notches.x == 0 || notches.y == 0) && std::fmod(notches.x + notches.y, 0.125) == 0;
        if (like_a_wheel && now > gesture_end_) return false;
        gesture_end_ = now + pause;
        return true;
    }

private:
    Time gesture_end_ = -never;
};

}  // namespace panbar::platform
