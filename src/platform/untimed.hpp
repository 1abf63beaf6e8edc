#pragma once

#include <panbar/input/input.hpp>

namespace panbar::platform {

/// The time for an event that has none and arrives at `now`. It goes just after the last update, so
/// that this frame's steps see it. But a program that slept until the event may have last updated
/// long ago, and a press dated then would at once count as a hold; so it goes back only so far.
inline Time untimed(const Input& input, Time now) {
    constexpr Time furthest_back = milliseconds(50);
    return now - input.now() > furthest_back ? now - furthest_back : no_time;
}

}  // namespace panbar::platform
