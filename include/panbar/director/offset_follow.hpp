#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <memory>

namespace panbar {

class Fields;
class Stage;

/// The axes that an offset from a target is in.
enum class OffsetAxes {
    world,
    heading,  ///< They turn with the target about the world's up, and stay level.
    target,   ///< They pitch and roll with it too.
};

/// Holds a camera at an offset from a target. The camera's own angles are in the same axes.
struct OffsetFollow {
    TargetId target{};
    /// From the target to the eye, in world units. A 2D camera keeps its own z.
    Vec3 offset{};
    OffsetAxes axes = OffsetAxes::world;
    /// How fast the camera catches up along each of those axes, per second. 0 follows rigidly.
    Vec3 damping{6, 6, 6};
    /// How fast the axes catch up with the target's turning, per second. 0 is at once.
    double turn_damping = 6;
};

void describe(Fields& fields, OffsetFollow& follow);
std::shared_ptr<const Stage> make_stage(const OffsetFollow& follow);

}  // namespace panbar
