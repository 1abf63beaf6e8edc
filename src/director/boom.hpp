#pragma once

#include "director/rigging.hpp"

namespace panbar::detail {

/// The state of a camera that the player's look swings round a pivot: an orbit or an arm.
///
/// A frame shows the pivot between the last two steps, as it does the target, but the look as it is
/// now. So look has no delay, and all else stays smooth.
struct Boom {
    PointTrail pivot{};
    Angles angles{};
    /// What the game's look was when they were worked out.
    Angles look{};
    /// How much of the last step's turn was not the player's.
    Angles drift{};
    /// What the stage gave at either end of the last step.
    Pose earlier{};
    Pose pose{};
    /// Flips in each step. The director makes both states the same in a snap, by any stage.
    bool tick = false;
    bool placed = false;

    /// What the player has turned since then, the short way round.
    Angles turned(const StageContext& context) const;
    /// Moves the pivot. `damping` is to the right, upwards and ahead.
    void follow(Vec3 goal, Vec3 damping, const StageStep& step);
    /// Takes up new angles, of which the player's look made the change `by_look`, and places the
    /// shot. `reach` is from the pivot to the eye: to the right, to the top and back.
    void swing(const StageStep& step, Shot& shot, Angles to, Angles by_look, Vec3 reach);
    /// Turns a frame's shot on by `ahead`, and with it what later stages did to the shot.
    void redraw(const StageFrame& frame, Shot& shot, const Boom& before, Angles ahead,
                Vec3 reach) const;
    void hash(Hasher& hasher) const;
};

}  // namespace panbar::detail
