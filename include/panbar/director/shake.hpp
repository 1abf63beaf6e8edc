#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <cstddef>

namespace panbar {

class Fields;

/// What an output's trauma does to the view while a camera is active. Each amount is the most, at
/// trauma 1.
struct Shake {
    /// Trauma lost per second.
    double decay = 1.5;
    /// World units across the picture, down it and, in 3D, into it.
    Vec3 offset{0.5, 0.5, 0};
    /// Roll, in radians.
    double angle = 0.05;
    /// Yaw and pitch of a perspective camera, in radians.
    Vec2 turn{0.02, 0.02};
    /// New directions per second.
    double frequency = 25;
    /// The amounts are scaled by trauma to this power, so that light hits stay subtle.
    double exponent = 2;
    /// Scales what the camera feels of impulses.
    double impulse_gain = 1;
    /// Keeps the shaken view within the camera's bounds, confinement and collision.
    bool confined = false;
    /// Picks the noise.
    int seed = 0;
};

/// The steady drift of a camera that someone holds. It fades in and out with blends.
struct Handheld {
    /// The most, in world units across the picture, down it and, in 3D, into it.
    Vec3 offset{0.02, 0.02, 0};
    /// The most roll, in radians.
    double angle = degrees(0.3);
    /// The most yaw and pitch of a perspective camera, in radians.
    Vec2 turn{degrees(0.6), degrees(0.6)};
    /// New directions per second.
    double frequency = 0.6;
};

/// A blow at a place in the world. It pushes every view near it along a direction, and rings out.
struct Impulse {
    /// A director keeps so many. One more replaces the one that would end first.
    static constexpr std::size_t most_at_once = 32;

    Vec3 position{};
    /// The direction, and in world units the size, of the first push at `position`.
    Vec3 push{};
    /// The push fades smoothly to nothing at this distance. 0 is felt in full everywhere.
    double radius = 20;
    Time time = milliseconds(500);
    /// Swings to and fro per second.
    double frequency = 8;
};

void describe(Fields& fields, Shake& shake);
void describe(Fields& fields, Handheld& handheld);
void describe(Fields& fields, Impulse& impulse);

}  // namespace panbar
