#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <memory>

namespace panbar {

class Fields;
class Stage;

/// Turns a 3D camera to a target. The camera keeps its roll. With the target straight above or
/// below it keeps its yaw too, and with the target at the eye it does not turn.
struct LookAt {
    /// None is what the camera's body stage follows.
    TargetId target{};
    /// From the target to the point that is looked at, in the world's axes.
    Vec3 offset{};
    /// How fast yaw and pitch catch up, per second. 0 is at once.
    Vec2 damping{};
};

void describe(Fields& fields, LookAt& look);
std::shared_ptr<const Stage> make_stage(const LookAt& look);

}  // namespace panbar
