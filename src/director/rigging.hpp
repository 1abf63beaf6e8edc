#pragma once

// What the 3D stages share: values that trail a goal, and the geometry of turning to a point.

#include <panbar/base/fields.hpp>
#include <panbar/director/stage.hpp>

#include "director/framing.hpp"

namespace panbar::detail {

/// What is left of a glide, in world units or radians, when it is taken to be over.
inline constexpr double resting_gap = 1e-9;

/// The gap (goal - follower) after a step in which the goal moved steadily by `moved`. It reaches 0
/// in finite time. With no time to move in, only a rigid follower does.
double trailing_gap(double gap, double moved, double damping, double seconds);

/// A number that trails a goal.
struct Trail {
    double goal = 0;
    double gap = 0;

    double value() const { return goal - gap; }
    /// Goes straight there in a snap.
    void chase(double to, double damping, const StageStep& step);
    void hash(Hasher& hasher) const { hasher.add(Vec2{goal, gap}); }
};

/// A point that trails a goal, at its own rate along each of some axes.
struct PointTrail {
    Vec3 goal{};
    Vec3 gap{};

    Vec3 value() const { return goal - gap; }
    void chase(Vec3 to, Vec3 damping, const StageStep& step, const Axes& axes = {});
    void hash(Hasher& hasher) const {
        hasher.add(goal);
        hasher.add(gap);
    }
};

/// The target, having made the step a snap if it jumped or if the stage has yet to be `placed`.
const TargetMotion* sight(StageStep& step, TargetId id, bool& placed);

/// The point for an aim stage: by its target, or with none, by the shot's subject.
std::optional<Vec3> aim_point(StageStep& step, const Shot& shot, TargetId id, Vec3 offset,
                              bool& placed);

/// The yaw of a target. With no rotation it faces as a camera with no angles does.
double heading_of(Quat rotation, const Conventions& conventions);

/// Moves the eye. A 2D camera keeps its z.
void place_eye(Shot& shot, Vec3 position);

/// The angles at which `direction` is seen along `ray`, which is to the right, to the top and
/// ahead. They have the roll of `previous`, and its yaw at a pole. With no direction they are it.
Angles angles_to_see(Vec3 direction, Vec3 ray, Angles previous, const Conventions& conventions);
/// That ray, for a camera with this rotation.
Vec3 ray_of(Vec3 direction, Quat rotation, const Conventions& conventions);

constexpr Field damping_field(std::string_view help, std::string_view key = "damping") {
    return {key, "1/s", 0, 1e6, help};
}
constexpr Field length_field(std::string_view key, std::string_view help) {
    return {key, "units", 0, world_limit, help};
}
/// A file has a corner and a size, as for a rectangle.
void describe_box(Fields& fields, const Field& field, std::optional<Box>& box);

/// Adds a problem and gives false if a list is too long.
bool check_count(std::string_view key, std::size_t count, std::size_t most, Problems& problems);

}  // namespace panbar::detail
