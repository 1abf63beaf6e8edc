#pragma once

#include <panbar/base/box.hpp>
#include <panbar/camera/view.hpp>

#include <optional>

namespace panbar {

struct TurntableSettings {
    /// The vertical field of view, in radians. An orthographic turntable shows as much of its
    /// target's plane as a perspective one would.
    double fov = degrees(40);
    /// How far from level the eye may go, in radians. `degrees(90)` allows a true top view.
    double pitch_limit = degrees(89);
    bool orthographic = false;
    /// Lets the eye go into the box, with a near plane that follows the distance, and lets the
    /// target go out of it by up to the greatest distance.
    bool go_inside = false;
    Conventions conventions{};
    /// Any direction to turn about, in place of the up axis of the conventions.
    std::optional<Vec3> up{};

    /// Z up, orthographic, with a true top view and free to go inside.
    static constexpr TurntableSettings cad() {
        return {.pitch_limit = degrees(90),
                .orthographic = true,
                .go_inside = true,
                .conventions = {.up = UpAxis::z}};
    }

    friend bool operator==(const TurntableSettings&, const TurntableSettings&) = default;
};

/// All but the conventions, which belong to the world.
void describe(Fields& fields, TurntableSettings& settings);

enum class StandardView { front, back, left, right, top, bottom, isometric };

/// A camera that circles a subject, for viewers and CAD. It is immutable: each change returns a new
/// turntable, so many threads may read one. Every turntable is valid, whatever it was made from.
/// Its limits and clip planes scale with the subject's box, so that all sizes behave alike.
class Turntable {
public:
    /// Framed on the box from -1 to 1.
    Turntable();
    /// Repairs the box, clamps `target` into it, and clamps `distance` and `pitch` into range.
    Turntable(Vec3 target, double distance, double yaw, double pitch, const Box& subject,
              const TurntableSettings& settings = {});

    /// Faces the front of the box, from where its bounding sphere fits the narrower side of the
    /// view with 15% to spare. An aspect (width / height) that is not positive and finite counts
    /// as 1.
    static Turntable framed_on(const Box& subject, double aspect,
                               const TurntableSettings& settings = {});

    const TurntableSettings& settings() const { return settings_; }
    const Box& subject() const { return subject_; }
    /// Half the box's diagonal, and at least 0.001.
    double radius() const { return radius_; }

    /// The point that is circled and looked at.
    Vec3 target() const { return target_; }
    double distance() const { return distance_; }
    /// Radians, never wrapped. A positive yaw takes the eye to the right.
    double yaw() const { return yaw_; }
    /// Radians above level.
    double pitch() const { return pitch_; }
    /// Where the line from the target to the eye leaves the box, plus 0.02 radii; with
    /// `go_inside`, 0.00001 radii.
    double least_distance() const;
    /// 20 radii, and more for a lens that is narrower than the default.
    double most_distance() const { return most_distance_; }

    Vec3 eye() const;
    /// The directions in the world of the screen's right, of its top, and into it.
    Vec3 right() const;
    Vec3 up() const { return up_; }
    Vec3 forward() const { return -to_eye_; }
    /// The unit vector towards a head light, which is above and a little left of the eye.
    Vec3 light_direction() const;

    Pose pose() const;
    /// The height matters to an orthographic lens only, whose zoom is in pixels.
    Lens lens(double viewport_height) const;
    View view(const PixelArea& area) const;
    Mat4 view_projection(const PixelArea& area) const;

    /// Yaw is free and pitch is clamped.
    [[nodiscard]] Turntable orbit(double delta_yaw, double delta_pitch) const;
    /// The same, keeping a point of the model where it is on screen while no clamp acts.
    [[nodiscard]] Turntable orbit_about(Vec3 point, double delta_yaw, double delta_pitch) const;

    /// Moves what is at the target's depth by `drag` pixels on screen.
    [[nodiscard]] Turntable pan(Vec2 drag, double viewport_height) const;
    /// Moves a point of the model by `drag` pixels on screen.
    [[nodiscard]] Turntable pan_about(Vec3 point, Vec2 drag, double viewport_height) const;

    /// Multiplies the distance: a factor below 1 goes closer. Zero, negative or NaN does nothing.
    [[nodiscard]] Turntable zoom(double factor) const;
    /// The same, keeping what is under the pointer there while no clamp acts.
    [[nodiscard]] Turntable zoom_anchored(double factor, Vec2 pointer, const PixelArea& area) const;
    /// The same, keeping a point of the model where it is on screen while no clamp acts.
    [[nodiscard]] Turntable zoom_about(Vec3 point, double factor) const;

    /// `framed_on`, with these settings.
    [[nodiscard]] Turntable reset(const Box& subject, double aspect) const;
    /// The same view of another box. It moves only as far as the new limits demand.
    [[nodiscard]] Turntable with_subject(const Box& subject) const;
    [[nodiscard]] Turntable with_settings(const TurntableSettings& settings) const;
    /// Fits a part of the subject in the view, from the same direction: "frame this".
    [[nodiscard]] Turntable framing(const Box& part, double aspect) const;
    /// Looks at the same target from one side, as far as the pitch limit allows.
    [[nodiscard]] Turntable facing(StandardView side) const;

    friend bool operator==(const Turntable&, const Turntable&) = default;

private:
    Turntable(const Turntable& from, double yaw, double pitch);
    void aim(double yaw, double pitch);
    void place(Vec3 target, double distance);
    Turntable keeping_picture(Vec3 target, double distance) const;
    Vec3 across_screen(Vec2 drag, double depth, double viewport_height) const;

    TurntableSettings settings_;
    Box subject_;
    Axes level_;  ///< Right, up and to the eye, at yaw 0 and pitch 0.
    Vec3 target_;
    Vec3 to_eye_;
    Vec3 up_;
    double radius_ = 0;
    double most_distance_ = 0;
    double distance_ = 0;
    double yaw_ = 0;
    double pitch_ = 0;
};

/// From `a` at 0 to `b` at 1: yaw goes the short way, and the distance in logarithms.
Turntable lerp(const Turntable& a, const Turntable& b, double t);

void hash(Hasher& hasher, const Turntable& turntable);

}  // namespace panbar
