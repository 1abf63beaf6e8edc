#include <panbar/camera/pose.hpp>

#include <panbar/base/box.hpp>
#include <panbar/base/hash.hpp>

#include "base/inlined.hpp"
#include "camera/soundness.hpp"

namespace panbar {
namespace {

/// The rotation of a camera whose angles are all 0.
Quat level_rotation(UpAxis up) {
    constexpr double root_half = 0.70710678118654752440;
    if (up == UpAxis::x) return {root_half, root_half, 0, 0};
    return up == UpAxis::y ? Quat{} : Quat{root_half, 0, 0, root_half};
}

/// A direction this near to the up axis has no yaw of its own.
constexpr double pole_tolerance = 1e-9;

}  // namespace

Vec3 right_of(Quat rotation) { return inlined::axes_of(rotation).x; }
Vec3 up_of(Quat rotation) { return inlined::axes_of(rotation).y; }
Vec3 forward_of(Quat rotation, const Conventions& conventions) {
    return inlined::axes_of(rotation).z * forward_z(conventions.handedness);
}

Quat from_angles(Angles angles, const Conventions& conventions) {
    const double half = -forward_z(conventions.handedness) / 2;
    const math::SinCos yaw = math::sin_cos(inlined::finite_or(angles.yaw, 0) * half);
    const math::SinCos pitch = math::sin_cos(inlined::finite_or(angles.pitch, 0) * half);
    Quat rotation{yaw.cos * pitch.sin, yaw.sin * pitch.cos, -yaw.sin * pitch.sin,
                  yaw.cos * pitch.cos};
    if (angles.roll != 0) rotation = rotation * rotation_about({0, 0, 1}, angles.roll);
    return conventions.up == UpAxis::y ? rotation : level_rotation(conventions.up) * rotation;
}

Angles to_angles(Quat rotation, const Conventions& conventions) {
    const double sign = -forward_z(conventions.handedness);
    const auto [x, y, z] = axes_of(inverse(level_rotation(conventions.up)) * rotation);
    const double level = inlined::length(Vec2{z.x, z.z});
    const double pitch = sign * math::atan2(-z.y, level);
    if (level < pole_tolerance) return {sign * math::atan2(-x.z, x.x), pitch, 0};
    return {sign * math::atan2(z.x, z.z), pitch, math::atan2(x.y, y.y)};
}

Quat look_along(Vec3 direction, const Conventions& conventions, Quat previous) {
    const Vec3 z = normalized(direction) * forward_z(conventions.handedness);
    if (z == Vec3{}) return previous;
    Vec3 x = inlined::cross(world_up(conventions), z);
    if (inlined::length(x) < pole_tolerance) {
        const Vec3 level =
            right_of(from_angles({.yaw = to_angles(previous, conventions).yaw}, conventions));
        x = level - z * inlined::dot(level, z);
    }
    x = normalized(x);
    return rotation_of({x, inlined::cross(z, x), z});
}

Pose look_at(Vec3 eye, Vec3 target, const Conventions& conventions) {
    return {repaired(eye), look_along(target - eye, conventions, level_rotation(conventions.up))};
}

Pose pose_2d(Vec2 position, double roll) {
    return {with_z(position), roll == 0 ? Quat{} : rotation_about({0, 0, 1}, roll)};
}

double roll_2d(Quat rotation) {
    const Vec3 right = right_of(rotation);
    return math::atan2(right.y, right.x);
}

Vec3 to_world(const Pose& pose, Vec3 local) {
    return pose.position + inlined::rotate(pose.rotation, local);
}

Vec3 to_local(const Pose& pose, Vec3 world) {
    return inlined::rotate(inverse(pose.rotation), world - pose.position);
}

Pose operator*(const Pose& parent, const Pose& local) {
    return {to_world(parent, local.position), parent.rotation * local.rotation};
}

Pose lerp(const Pose& a, const Pose& b, double t) {
    return {inlined::lerp(a.position, b.position, t), slerp(a.rotation, b.rotation, t)};
}

Pose repaired(const Pose& pose, const Pose& fallback) {
    if (is_sound(pose)) return pose;
    return {repaired(pose.position, fallback.position),
            is_unit(pose.rotation) ? pose.rotation : normalized(pose.rotation, fallback.rotation)};
}

void hash(Hasher& hasher, Angles angles) {
    hasher.add(Vec3{angles.yaw, angles.pitch, angles.roll});
}

void hash(Hasher& hasher, Quat rotation) {
    hasher.add(Vec3{rotation.x, rotation.y, rotation.z});
    hasher.add(rotation.w);
}

void hash(Hasher& hasher, const Pose& pose) {
    hasher.add(pose.position);
    hash(hasher, pose.rotation);
}

}  // namespace panbar
