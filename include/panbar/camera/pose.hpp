#pragma once

#include <panbar/base/quat.hpp>
#include <panbar/base/vec.hpp>
#include <panbar/camera/conventions.hpp>

namespace panbar {

class Hasher;

/// Where a camera or another thing is, and how it is turned. A 2D pose has z = 0 and turns about z.
struct Pose {
    Vec3 position{};
    /// From its own space to the world's.
    Quat rotation{};

    friend constexpr bool operator==(const Pose&, const Pose&) = default;
};

/// A rotation as people think of it, in radians. The signs mean the same in either handedness.
/// With all at 0 a camera is level, with +x to its right (+y, if x is up).
struct Angles {
    double yaw = 0;    ///< Positive turns left, about the world's up.
    double pitch = 0;  ///< Positive looks up.
    double roll = 0;   ///< Positive lifts the right side.

    friend constexpr bool operator==(Angles, Angles) = default;
};

/// The directions of a camera in the world.
Vec3 right_of(Quat rotation);
Vec3 up_of(Quat rotation);
Vec3 forward_of(Quat rotation, const Conventions& conventions = {});

Quat from_angles(Angles angles, const Conventions& conventions = {});
/// Yaw and roll are from -pi to pi. Looking straight up or down, roll is 0.
Angles to_angles(Quat rotation, const Conventions& conventions = {});

/// The rotation with no roll that looks along a direction of any length. Straight up or down, it
/// keeps the yaw of `previous`; with no direction at all, it is `previous`.
Quat look_along(Vec3 direction, const Conventions& conventions = {}, Quat previous = {});
Pose look_at(Vec3 eye, Vec3 target, const Conventions& conventions = {});

/// A 2D pose. A positive roll turns the camera's x axis towards the world's +y.
Pose pose_2d(Vec2 position, double roll = 0);
double roll_2d(Quat rotation);

/// A point of the pose's own space in the world's, and back.
Vec3 to_world(const Pose& pose, Vec3 local);
Vec3 to_local(const Pose& pose, Vec3 world);
/// The pose in the world of something that rides `parent` at `local`.
Pose operator*(const Pose& parent, const Pose& local);

/// Moves in a line and turns the short way. Exactly `a` at 0 and exactly `b` at 1.
Pose lerp(const Pose& a, const Pose& b, double t);

/// The pose with a finite position and a rotation of length 1; what is NaN comes from `fallback`.
Pose repaired(const Pose& pose, const Pose& fallback = {});

void hash(Hasher& hasher, Angles angles);
void hash(Hasher& hasher, Quat rotation);
void hash(Hasher& hasher, const Pose& pose);

}  // namespace panbar
