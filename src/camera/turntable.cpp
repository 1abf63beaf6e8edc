#include <panbar/camera/turntable.hpp>

#include <panbar/base/fields.hpp>
#include <panbar/base/hash.hpp>

#include "camera/optics.hpp"
#include "camera/soundness.hpp"

#include <algorithm>

namespace panbar {
namespace {

// Lengths, in radii.
constexpr double eye_clearance = 0.02;
constexpr double closest_inside = 1e-5;
constexpr double farthest_eye = 20;
constexpr double near_share = 0.01;
constexpr double farthest_plane = 50;
constexpr double framing_margin = 1.15;

constexpr double least_radius = 1e-3;

TurntableSettings sound_settings(TurntableSettings settings) {
    constexpr TurntableSettings usual;
    settings.fov = positive_within(settings.fov, least_fov, most_fov, usual.fov);
    settings.pitch_limit = sound_pitch_limit(settings.pitch_limit, usual.pitch_limit);
    return settings;
}

Axes level_axes(const TurntableSettings& settings) {
    const Conventions& conventions = settings.conventions;
    Axes axes = axes_of(from_angles({}, conventions));
    // They lie along the world's axes, and rounding makes that exact.
    for (Vec3* axis : {&axes.x, &axes.y, &axes.z}) {
        *axis = {std::round(axis->x), std::round(axis->y), std::round(axis->z)};
        if (settings.up)
            *axis = rotate(rotation_between(world_up(conventions), *settings.up), *axis);
    }
    axes.z = axes.z * -forward_z(conventions.handedness);
    return axes;
}

double radius_of(const Box& box) {
    return std::max(distance(box.least, box.most) / 2, least_radius);
}

double framing_distance(double radius, double aspect, double fov) {
    const double tangent =
        positive_within(inlined::finite_or(aspect, 1), 1 / most_pixels, 1, 1) / focal_length(fov);
    return framing_margin * radius * std::sqrt(1 + tangent * tangent) / tangent;
}

/// How far a line goes from a point between two walls before it meets one, if that is under
/// `limit`.
inline double wall_distance(double from, double rate, double least, double most, double limit) {
    // A line along the walls divides by 0, and the infinity or NaN is not under any limit.
    const double reach = std::abs(((rate > 0 ? most : least) - from) / rate);
    return reach < limit ? reach : limit;
}

}  // namespace

void describe(Fields& fields, TurntableSettings& settings) {
    fields.angle({"fov", "degrees", 0.001, 179, "The vertical field of view."}, settings.fov);
    fields.angle({"pitch_limit", "degrees", 0, 90, "How far from level the eye may go."},
                 settings.pitch_limit);
    fields({.key = "orthographic", .help = "Draws with parallel rays."}, settings.orthographic);
    fields({.key = "go_inside",
            .help = "Lets the eye into the subject's box, and the target out of it."},
           settings.go_inside);
    fields({.key = "up", .help = "A direction to turn about, in place of the world's up."},
           settings.up);
}

Turntable::Turntable() : Turntable{framed_on({{-1, -1, -1}, {1, 1, 1}}, 1)} {}

Turntable::Turntable(Vec3 target, double distance, double yaw, double pitch, const Box& subject,
                     const TurntableSettings& settings)
    : settings_{sound_settings(settings)},
      subject_{repaired(subject)},
      level_{level_axes(settings_)},
      target_{center(subject_)},
      radius_{radius_of(subject_)},
      most_distance_{
          farthest_eye * radius_ *
          std::max(1.0, focal_length(settings_.fov) / focal_length(TurntableSettings{}.fov))},
      distance_{framing_distance(radius_, 1, settings_.fov)} {
    aim(inlined::finite_or(yaw, 0), std::isnan(pitch) ? 0 : pitch);
    place(target, distance);
}

/// The hot path of `orbit`, which copies only what it does not then overwrite.
Turntable::Turntable(const Turntable& from, double yaw, double pitch)
    : settings_{from.settings_},
      subject_{from.subject_},
      level_{from.level_},
      target_{from.target_},
      radius_{from.radius_},
      most_distance_{from.most_distance_} {
    aim(yaw, pitch);
    distance_ = std::max(from.distance_, least_distance());
}

void Turntable::aim(double yaw, double pitch) {
    yaw_ = yaw;
    pitch_ = std::isnan(pitch)
                 ? 0
                 : inlined::clamp(pitch, -settings_.pitch_limit, settings_.pitch_limit);
    const math::SinCos round = inlined::sin_cos(yaw_);
    const math::SinCos above = inlined::sin_cos(pitch_);
    const Vec3 outwards = level_.x * round.sin + level_.z * round.cos;
    to_eye_ = outwards * above.cos + level_.y * above.sin;
    up_ = level_.y * above.cos - outwards * above.sin;
}

/// What is NaN stays as it was.
void Turntable::place(Vec3 target, double distance) {
    target = repaired(target, target_);
    target_ = clamp(target, subject_);
    if (settings_.go_inside) {
        const double outside = length(target - target_);
        target_ =
            outside <= most_distance_ ? target : lerp(target_, target, most_distance_ / outside);
    }
    distance_ = inlined::clamp(std::isnan(distance) ? distance_ : distance, least_distance(),
                               most_distance_);
}

Turntable Turntable::framed_on(const Box& subject, double aspect,
                               const TurntableSettings& settings) {
    return Turntable{{}, 0, 0, 0, subject, settings}.framing(subject, aspect);
}

double Turntable::least_distance() const {
    if (settings_.go_inside) return closest_inside * radius_;
    double exit =
        wall_distance(target_.x, to_eye_.x, subject_.least.x, subject_.most.x, most_distance_);
    exit = wall_distance(target_.y, to_eye_.y, subject_.least.y, subject_.most.y, exit);
    exit = wall_distance(target_.z, to_eye_.z, subject_.least.z, subject_.most.z, exit);
    return exit + eye_clearance * radius_;
}

Vec3 Turntable::eye() const { return target_ + to_eye_ * distance_; }

Vec3 Turntable::right() const {
    return cross(up_, to_eye_) * -forward_z(settings_.conventions.handedness);
}

Vec3 Turntable::light_direction() const {
    return normalized(to_eye_ * 0.85 + up_ * 0.35 - right() * 0.25);
}

Pose Turntable::pose() const {
    return {eye(),
            rotation_of({right(), up_, forward() * forward_z(settings_.conventions.handedness)})};
}

Lens Turntable::lens(double viewport_height) const {
    Lens lens{.fov = settings_.fov,
              .near_plane = near_share * radius_,
              .far_plane = most_distance_ * (farthest_plane / farthest_eye)};
    if (settings_.orthographic) {
        lens.zoom = pixel_scale(lens, sound_side(viewport_height)) / distance_;
        lens.projection = Projection::orthographic;
    }
    if (settings_.go_inside) {
        // Going closer with parallel rays only magnifies, so the whole subject stays in the
        // picture.
        const double before_subject =
            dot(center(subject_) - eye(), forward()) - (1 + eye_clearance) * radius_;
        lens.near_plane = settings_.orthographic ? std::min(lens.near_plane, before_subject)
                                                 : near_share * std::min(radius_, distance_);
    }
    return repaired(lens);
}

View Turntable::view(const PixelArea& area) const {
    return {pose(), lens(area.rect.height), area, settings_.conventions};
}

Mat4 Turntable::view_projection(const PixelArea& area) const {
    return view(area).view_projection();
}

/// Places the target. If that is outside the box but the line of sight passes through it, the
/// target slides along that line into the box, which changes nothing on screen.
Turntable Turntable::keeping_picture(Vec3 target, double distance) const {
    if (!settings_.go_inside && !contains(subject_, target)) {
        const std::optional<double> ahead = intersect({target, -to_eye_}, subject_);
        const double slide = ahead ? *ahead : -intersect({target, to_eye_}, subject_).value_or(0);
        target -= to_eye_ * slide;
        if (!settings_.orthographic) distance += slide;
    }
    Turntable placed = *this;
    placed.place(target, distance);
    return placed;
}

Turntable Turntable::orbit(double delta_yaw, double delta_pitch) const {
    return {*this, inlined::finite_or(yaw_ + delta_yaw, yaw_),
            std::isnan(delta_pitch) ? pitch_ : pitch_ + delta_pitch};
}

Turntable Turntable::orbit_about(Vec3 point, double delta_yaw, double delta_pitch) const {
    const Turntable turned = orbit(delta_yaw, delta_pitch);
    if (!is_finite(point)) return turned;
    const Vec3 arm = target_ - point;
    return turned.keeping_picture(point + turned.right() * dot(arm, right()) +
                                      turned.up_ * dot(arm, up_) +
                                      turned.to_eye_ * dot(arm, to_eye_),
                                  distance_);
}

Turntable Turntable::pan(Vec2 drag, double viewport_height) const {
    Turntable panned = *this;
    panned.place(target_ - across_screen(drag, distance_, viewport_height), distance_);
    return panned;
}

Turntable Turntable::pan_about(Vec3 point, Vec2 drag, double viewport_height) const {
    const double depth = settings_.orthographic ? distance_ : dot(eye() - point, to_eye_);
    return keeping_picture(
        target_ - across_screen(drag, depth > 0 ? depth : distance_, viewport_height), distance_);
}

/// The move in the world that looks like `drag` pixels at a depth.
Vec3 Turntable::across_screen(Vec2 drag, double depth, double viewport_height) const {
    const Vec2 units = sound_pixel(drag, {}) *
                       (depth / pixel_scale({.fov = settings_.fov}, sound_side(viewport_height)));
    return right() * units.x + up_ * (units.y * pixel_up(settings_.conventions));
}

Turntable Turntable::zoom(double factor) const {
    Turntable zoomed = *this;
    zoomed.place(target_, distance_ * sound_factor(factor));
    return zoomed;
}

Turntable Turntable::zoom_anchored(double factor, Vec2 pointer, const PixelArea& area) const {
    const Vec3 anchor = view(area).to_world(pointer, distance_);
    Turntable zoomed = zoom(factor);
    zoomed.place(lerp(target_, anchor, 1 - zoomed.distance_ / distance_), zoomed.distance_);
    return zoomed;
}

Turntable Turntable::zoom_about(Vec3 point, double factor) const {
    const Turntable zoomed = zoom(factor);
    if (!is_finite(point)) return zoomed;
    return keeping_picture(lerp(target_, point, 1 - zoomed.distance_ / distance_),
                           zoomed.distance_);
}

Turntable Turntable::reset(const Box& subject, double aspect) const {
    return framed_on(subject, aspect, settings_);
}

Turntable Turntable::with_subject(const Box& subject) const {
    return {target_, distance_, yaw_, pitch_, subject, settings_};
}

Turntable Turntable::with_settings(const TurntableSettings& settings) const {
    return {target_, distance_, yaw_, pitch_, subject_, settings};
}

Turntable Turntable::framing(const Box& part, double aspect) const {
    const Box box = repaired(part);
    Turntable framed = *this;
    framed.place(center(box), framing_distance(radius_of(box), aspect, settings_.fov));
    return framed;
}

Turntable Turntable::facing(StandardView side) const {
    // Yaw and pitch. The isometric pitch is that of a cube's diagonal.
    const std::array<Vec2, 7> angles{{{0, 0},
                                      {pi, 0},
                                      {-pi / 2, 0},
                                      {pi / 2, 0},
                                      {0, pi / 2},
                                      {0, -pi / 2},
                                      {pi / 4, math::atan(std::sqrt(0.5))}}};
    const Vec2 wanted = angles[static_cast<std::size_t>(side)];
    return {*this, wanted.x, wanted.y};
}

Turntable lerp(const Turntable& a, const Turntable& b, double t) {
    if (!(t > 0)) return a;
    if (t >= 1) return b;
    TurntableSettings settings = t < 0.5 ? a.settings() : b.settings();
    settings.fov = lerp(a.settings().fov, b.settings().fov, t);
    return {lerp(a.target(), b.target(), t),
            a.distance() * math::pow(b.distance() / a.distance(), t),
            a.yaw() + wrap_angle(b.yaw() - a.yaw()) * t,
            lerp(a.pitch(), b.pitch(), t),
            {lerp(a.subject().least, b.subject().least, t),
             lerp(a.subject().most, b.subject().most, t)},
            settings};
}

void hash(Hasher& hasher, const Turntable& turntable) {
    for (const Vec3 point :
         {turntable.target(), turntable.subject().least, turntable.subject().most})
        hasher.add(point);
    hasher.add(Vec3{turntable.distance(), turntable.yaw(), turntable.pitch()});
}

}  // namespace panbar
