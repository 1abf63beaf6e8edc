#pragma once

#include <panbar/base/time.hpp>

namespace panbar {

/// Maps real time to game time. Both start at 0. A change takes effect at `now()`, and game time
/// is computed from the last change, so it does not depend on how often the clock is advanced.
class Clock {
public:
    /// Moves on to a real time, and gives the stretch passed. An earlier time changes nothing.
    StepTime advance_to(Time real);
    /// Moves on by a length of real time.
    StepTime advance(Time length) { return advance_to(now_.real + length); }

    Instant now() const { return now_; }
    /// The moment that a frame drawn now should show: game time is `lag` behind.
    Instant shown() const { return {now_.real, now_.game - lag_}; }
    /// With fixed steps the lag is one step, so that a frame always lies between the last two.
    void set_lag(Time lag) { lag_ = lag; }

    void set_paused(bool paused);
    bool paused() const { return paused_; }
    /// Game seconds for each real second, from 0 to 1,000. NaN is ignored.
    void set_scale(double scale);
    double scale() const { return scale_; }
    /// Stops game time for a length of real time: a hit-stop. Of two that overlap, the later end
    /// holds.
    void hold(Time length);
    /// Whether game time stands still for a hit-stop alone, and so will go on by itself.
    bool holding() const;
    /// Moves game time on at once, paused or not: a single step.
    void skip(Time length);

    /// The first real time at which game time reaches `game`, if nothing changes. It is never
    /// before the last change, and is `never` while game time stands still.
    Time real_at(Time game) const;
    /// The game time at a real time after the last change, if nothing changes.
    Time game_at(Time real) const;

private:
    void anchor_here();

    Instant now_{};
    Instant anchor_{};  ///< The last change.
    Time resume_{};     ///< The real time from which game time runs again.
    Time lag_{};
    double scale_ = 1;
    bool paused_ = false;
};

}  // namespace panbar
