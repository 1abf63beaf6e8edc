#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <memory>
#include <optional>

namespace panbar {

class Fields;
class Stage;

/// Moves a camera after a target, without turning it. Where a setting has three parts, they are
/// across the picture, down it, and into it. A 2D camera keeps its own z.
struct Follow {
    TargetId target{};
    /// The part of the view, from 0 to 1 and from the top left, in which the target moves without
    /// moving the camera. With no width or height, the target is centred on that axis.
    Rect dead_zone{0.4, 0.4, 0.2, 0.2};
    /// How fast the camera catches up, per second. 0 follows rigidly.
    Vec3 damping{6, 6, 6};
    /// The camera leads the target by this many seconds of its velocity.
    Vec3 lookahead{0.25, 0, 0};
    /// The longest lead, in world units. 0 is no limit.
    Vec3 max_lookahead{3, 1, 3};
    /// How fast the lead changes, per second. 0 is at once.
    double lookahead_smoothing = 3;
    /// A target that goes further in one step has teleported, and is centred at once. 0 is never.
    double snap_distance = 20;
    /// The part of the view that the target never leaves, however fast it is. Bounds still hold.
    std::optional<Rect> hard_limit{};
    /// From the target to the point that is followed, in the world's axes.
    Vec3 offset{};
    /// How far back from that point a 3D camera stands, in world units.
    double distance = 10;
};

void describe(Fields& fields, Follow& follow);
std::shared_ptr<const Stage> make_stage(const Follow& follow);

}  // namespace panbar
