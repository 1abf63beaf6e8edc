#pragma once

namespace panbar {

class Fields;

/// The player's say over camera motion. Trauma is not affected, so gameplay may read it.
struct Accessibility {
    static constexpr double most_shake_scale = 2;

    /// Scales trauma shake, hand-held noise and impulses. 0 turns them off.
    double shake_scale = 1;
    /// Turns them off too, and removes lookahead.
    bool reduce_motion = false;

    friend constexpr bool operator==(Accessibility, Accessibility) = default;
};

void describe(Fields& fields, Accessibility& accessibility);

}  // namespace panbar
