#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <memory>
#include <optional>

namespace panbar {

class Fields;
class Stage;

/// Brings an orbit home once the player has left it alone.
struct Recenter {
    /// Game time with no look before it starts.
    Time wait = seconds(1);
    /// How fast it returns, per second. 0 is at once.
    double damping = 3;
};

/// Swings a 3D camera round a target as `Director::set_look` changes, with no delay. Its home is
/// the camera's own yaw and pitch. Look past a limit is dropped, so turning back acts at once.
struct Orbit {
    TargetId target{};
    /// From the target to the pivot, in the world's axes.
    Vec3 offset{};
    /// From the pivot to the eye, in world units.
    double distance = 6;
    /// How fast the pivot catches up to the right, upwards and ahead, per second. 0 is rigid.
    Vec3 damping{10, 10, 10};
    /// The least and the most pitch, in radians. Below 0 the camera looks down from above.
    Vec2 pitch_range{degrees(-85), degrees(85)};
    /// The least and the most yaw from home, in radians. A whole turn is no limit.
    Vec2 yaw_range{-pi, pi};
    /// Home turns with the target's heading, so that recentring ends behind it.
    bool behind_target = false;
    std::optional<Recenter> recenter{};
};

void describe(Fields& fields, Recenter& recenter);
void describe(Fields& fields, Orbit& orbit);
std::shared_ptr<const Stage> make_stage(const Orbit& orbit);

}  // namespace panbar
