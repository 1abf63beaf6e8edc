#pragma once

// Damping is solved exactly, so one step of any length equals any number of shorter ones.
// `damping` is a rate per second: a gap to a still target shrinks by the factor e in 1 / damping
// seconds. 0 follows rigidly. A step of no, negative or NaN length changes nothing.

namespace panbar {

/// The share of a gap to a still target that is closed in a step, from 0 to 1.
double damped_share(double damping, double seconds);

/// The gap (target - follower) at the end of a step, from the gap at its start, when the target
/// moves at `velocity` throughout.
double damped_gap(double gap, double velocity, double damping, double seconds);

/// The gaps at which a follower stands still.
struct DeadBand {
    double least = 0;
    double most = 0;
};

/// The same with a dead zone: the follower chases only the part of the gap beyond `band`.
double damped_gap(double gap, double velocity, double damping, double seconds, DeadBand band);

}  // namespace panbar
