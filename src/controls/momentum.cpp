#include "controls/momentum.hpp"

#include <panbar/base/damping.hpp>

#include <utility>

namespace panbar::steer {
namespace {

/// A drag's velocity is a mean over the recent past, which fades at this rate per second.
constexpr double drag_forgetting = 25;
/// A pointer that rested this long before it was let go was put down, and not thrown.
constexpr Time drag_rest = milliseconds(80);

}  // namespace

Vec2 Backlog::work_off(Vec2 gain, double smoothing, double seconds) {
    const Vec2 asked = amount + gain;
    if (smoothing == 0) {
        amount = {};
    } else if (seconds > 0) {
        amount = {damped_gap(amount.x, gain.x / seconds, smoothing, seconds),
                  damped_gap(amount.y, gain.y / seconds, smoothing, seconds)};
    }
    return asked - amount;
}

Vec2 Backlog::settle(double trifle) {
    return length(amount) >= trifle ? Vec2{} : std::exchange(amount, {});
}

void Drag::grab(Time time) {
    held_ = true;
    moved_at_ = time;
    velocity_ = {};
}

void Drag::move(Vec2 pixels, Time time) {
    const double seconds = to_seconds(time - std::exchange(moved_at_, time));
    const double share = damped_share(drag_forgetting, seconds);
    velocity_ =
        velocity_ * (1 - share) + pixels * (seconds > 0 ? share / seconds : drag_forgetting);
}

void Drag::let_go(Time time, Time inertia) {
    if (!std::exchange(held_, false)) return;
    if (time - moved_at_ >= drag_rest) velocity_ = {};
    settle(inertia);
}

void Drag::brake() {
    if (!held_) velocity_ = {};
}

Vec2 Drag::coast(Time inertia, double seconds) {
    if (!moving()) return {};
    const Vec2 lost = velocity_ * damped_share(1 / to_seconds(inertia), seconds);
    velocity_ -= lost;
    return lost * to_seconds(inertia);
}

void Drag::settle(Time inertia) {
    if (!(length(velocity_) * to_seconds(inertia) >= trifling_pixels)) brake();
}

void Drag::hash(Hasher& hasher) const {
    hasher.add(held_);
    hasher.add(velocity_);
}

}  // namespace panbar::steer
