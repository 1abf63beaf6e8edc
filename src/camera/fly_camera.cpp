#include <panbar/camera/fly_camera.hpp>

#include <panbar/base/fields.hpp>
#include <panbar/base/hash.hpp>

#include "camera/soundness.hpp"

namespace panbar {
namespace {

FlySettings sound_settings(FlySettings settings) {
    constexpr FlySettings usual;
    make_sound_range(settings.narrowest_fov, settings.widest_fov, {least_fov, most_fov},
                     {usual.narrowest_fov, usual.widest_fov});
    settings.pitch_limit = sound_pitch_limit(settings.pitch_limit, usual.pitch_limit);
    return settings;
}

/// A bearing as the yaw of `Angles`, and also the other way round.
double mirrored_yaw(double yaw) { return degrees(-90) - yaw; }

}  // namespace

void describe(Fields& fields, FlySettings& settings) {
    fields.angle({"fov", "degrees", 0.001, 179, "The vertical field of view at the start."},
                 settings.lens.fov);
    fields.angle({"narrowest_fov", "degrees", 0.001, 179, "Where zooming in stops."},
                 settings.narrowest_fov);
    fields.angle({"widest_fov", "degrees", 0.001, 179, "Where zooming out stops."},
                 settings.widest_fov);
    fields.angle({"pitch_limit", "degrees", 0, 90, "How far from level it may look."},
                 settings.pitch_limit);
    describe_planes(fields, least_plane_gap, settings.lens.near_plane, settings.lens.far_plane);
}

FlyCamera::FlyCamera(Vec3 position, const FlySettings& settings)
    : settings_{sound_settings(settings)},
      position_{repaired(position)},
      fov_{repaired(settings.lens).fov} {
    zoom(0);
}

Vec3 FlyCamera::forward() const { return forward_of(pose().rotation, settings_.conventions); }
Vec3 FlyCamera::right() const { return right_of(pose().rotation); }
Vec3 FlyCamera::up() const { return up_of(pose().rotation); }

Pose FlyCamera::pose() const {
    return {position_,
            from_angles({.yaw = mirrored_yaw(yaw_), .pitch = pitch_}, settings_.conventions)};
}

Lens FlyCamera::lens() const {
    return repaired(Perspective{fov_, settings_.lens.near_plane, settings_.lens.far_plane});
}

View FlyCamera::view(const PixelArea& area) const {
    return {pose(), lens(), area, settings_.conventions};
}

void FlyCamera::move_to(Vec3 position) { position_ = repaired(position, position_); }

void FlyCamera::move(Vec3 distances) {
    const Vec3 by = repaired(distances);
    const Quat rotation = pose().rotation;
    move_to(position_ + (right_of(rotation) * by.x + world_up(settings_.conventions) * by.y +
                         forward_of(rotation, settings_.conventions) * by.z));
}

void FlyCamera::set_angles(double yaw, double pitch) {
    yaw_ = inlined::finite_or(yaw, yaw_);
    if (!std::isnan(pitch))
        pitch_ = inlined::clamp(pitch, -settings_.pitch_limit, settings_.pitch_limit);
}

void FlyCamera::turn(Vec2 radians) { set_angles(yaw_ + radians.x, pitch_ - radians.y); }

void FlyCamera::look_at(Vec3 target) {
    const Quat rotation = look_along(target - position_, settings_.conventions, pose().rotation);
    const Angles angles = to_angles(rotation, settings_.conventions);
    set_angles(yaw_ + wrap_angle(mirrored_yaw(angles.yaw) - yaw_), angles.pitch);
}

void FlyCamera::zoom(double radians) {
    if (!std::isnan(radians))
        fov_ = inlined::clamp(fov_ - radians, settings_.narrowest_fov, settings_.widest_fov);
}

void hash(Hasher& hasher, const FlyCamera& camera) {
    hasher.add(camera.position());
    hasher.add(Vec3{camera.yaw(), camera.pitch(), camera.fov()});
}

}  // namespace panbar
