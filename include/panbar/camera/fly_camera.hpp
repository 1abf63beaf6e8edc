#pragma once

#include <panbar/camera/view.hpp>

namespace panbar {

struct FlySettings {
    /// The lens that the camera starts with.
    Perspective lens{};
    /// The fields of view, in radians, between which it zooms.
    double narrowest_fov = degrees(1);
    double widest_fov = degrees(90);
    /// How far from level it may look, in radians.
    double pitch_limit = degrees(89);
    Conventions conventions{};

    friend bool operator==(const FlySettings&, const FlySettings&) = default;
};

/// All but the conventions, which belong to the world.
void describe(Fields& fields, FlySettings& settings);

/// A camera that goes anywhere and never rolls. It ignores what is NaN, so it is always valid. It
/// is a plain value: a copy is a snapshot.
class FlyCamera {
public:
    /// Level, and looking along -z by the default conventions.
    explicit FlyCamera(Vec3 position = {}, const FlySettings& settings = {});

    const FlySettings& settings() const { return settings_; }
    Vec3 position() const { return position_; }
    /// A compass bearing in radians, never wrapped: 0 faces +x (+y, if x is up), it grows to the
    /// right, and it starts at `degrees(-90)`.
    double yaw() const { return yaw_; }
    /// Radians above level.
    double pitch() const { return pitch_; }
    double fov() const { return fov_; }

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const;

    Pose pose() const;
    Lens lens() const;
    View view(const PixelArea& area) const;

    void move_to(Vec3 position);
    /// Moves to its right (x), along the world's up (y), and the way that it looks (z).
    void move(Vec3 distances);

    /// Pitch is clamped.
    void set_angles(double yaw, double pitch);
    /// Turns as a mouse moves: x to the right and y downwards, in radians.
    void turn(Vec2 radians);
    /// Straight up or down, it keeps its yaw and stops at the pitch limit.
    void look_at(Vec3 target);

    /// Narrows the field of view, within its range.
    void zoom(double radians);

    friend bool operator==(const FlyCamera&, const FlyCamera&) = default;

private:
    FlySettings settings_;
    Vec3 position_;
    double yaw_ = degrees(-90);
    double pitch_ = 0;
    double fov_;
};

void hash(Hasher& hasher, const FlyCamera& camera);

}  // namespace panbar
