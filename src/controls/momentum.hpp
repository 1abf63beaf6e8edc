#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

namespace panbar::steer {

/// The part of what the hand asked for that the camera has yet to do.
struct Backlog {
    Vec2 amount{};

    /// Gives what is done in a stretch of time, during which `gain` is added at a steady rate.
    Vec2 work_off(Vec2 gain, double smoothing, double seconds);
    /// Gives all that is left, if that is less than `trifle`.
    Vec2 settle(double trifle);
    bool moving() const { return amount != Vec2{}; }
};

/// A drag, in pixels, which may coast after it is let go.
class Drag {
public:
    bool held() const { return held_; }
    bool moving() const { return !held_ && velocity_ != Vec2{}; }

    void grab(Time time);
    void move(Vec2 pixels, Time time);
    void let_go(Time time, Time inertia);
    /// Lets go with no throw, if it is held.
    void drop() { let_go(never, {}); }
    /// Ends the coasting, but not a drag that is held.
    void brake();

    /// Gives how far it coasts in a stretch of time.
    Vec2 coast(Time inertia, double seconds);
    void settle(Time inertia);
    void hash(Hasher& hasher) const;

private:
    bool held_ = false;
    Time moved_at_{};
    Vec2 velocity_{};
};

/// Less than these is not seen.
inline constexpr double trifling_pixels = 0.02;
inline constexpr double trifling_ratio = 2e-5;  ///< Also as an angle.

}  // namespace panbar::steer
