#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <memory>

namespace panbar {

class Fields;
class Stage;

/// A third-person arm: a 3D camera over a target's shoulder, which faces where `Director::set_look`
/// says, with no delay. The camera's own angles are added. With no length and no shoulder it is a
/// first-person camera.
struct Arm {
    TargetId target{};
    /// From the target up to the pivot, in world units.
    double height = 1.6;
    /// From the pivot to the picture's right and to its top.
    Vec2 shoulder{0.5, 0};
    /// From the shoulder back to the eye.
    double length = 4;
    /// How fast the pivot catches up to the right, upwards and ahead, per second. 0 is rigid.
    Vec3 damping{};
    /// Adds the target's heading to the yaw.
    bool behind_target = false;
    /// Stands on the other side, and looks back along the look.
    bool in_front = false;
};

void describe(Fields& fields, Arm& arm);
std::shared_ptr<const Stage> make_stage(const Arm& arm);

}  // namespace panbar
