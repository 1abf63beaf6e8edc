#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <memory>

namespace panbar {

class Fields;
class Stage;

/// Turns a 3D camera to keep a target in a part of the picture. Zones are parts of the view, from 0
/// to 1 and from the top left. The camera keeps its roll.
struct Compose {
    /// None is what the camera's body stage follows.
    TargetId target{};
    /// From the target to the point that is framed, in the world's axes.
    Vec3 offset{};
    /// Here the target moves without turning the camera. It may be a line or a point. After a snap
    /// the target is at its centre.
    Rect dead_zone{0.45, 0.45, 0.1, 0.1};
    /// Here the camera eases the target back to the dead zone. The target never leaves it.
    Rect soft_zone{0.1, 0.1, 0.8, 0.8};
    /// How fast it eases, across and down, per second. 0 is at once.
    Vec2 damping{6, 6};
};

void describe(Fields& fields, Compose& compose);
std::shared_ptr<const Stage> make_stage(const Compose& compose);

}  // namespace panbar
