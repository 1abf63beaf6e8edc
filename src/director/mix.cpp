#include "director/mix.hpp"

#include "director/framing.hpp"

#include <algorithm>

namespace panbar::detail {
namespace {

/// Nearer to a pole than this, yaw and roll say little about a rotation.
constexpr double steepest_level_pitch = degrees(85);
/// tan(fov / 2) of the perspective that stands in for parallel rays. A point as far behind the
/// subject as the picture is high is drawn within a thousandth of its true place.
constexpr double flattest_spread = 5e-4;
/// Where the subject is taken to be, in front of a 3D camera that has none.
constexpr double usual_subject_depth = 10;

inline std::optional<Vec3> mixed_subject(const Shot& a, const Shot& b, double t) {
    if (a.subject && b.subject) return inlined::lerp(*a.subject, *b.subject, t);
    return b.subject ? b.subject : a.subject;
}

Quat mixed_rotation(const Quat& from, const Quat& to, double weight, const Route& route,
                    const Conventions& conventions) {
    if (inlined::same(from, to)) return to;
    if (!route.turn)
        return slerp({}, to * inverse(route.goal), weight) * slerp(from, route.goal, weight);
    const Angles a = to_angles(from, conventions);
    const Angles b = to_angles(to, conventions);
    const auto turned = [weight](double start, double end, double planned) {
        return start + (planned + wrap_angle(end - start - planned)) * weight;
    };
    return from_angles({turned(a.yaw, b.yaw, route.turn->yaw), lerp(a.pitch, b.pitch, weight),
                        turned(a.roll, b.roll, route.turn->roll)},
                       conventions);
}

// The 3D camera that draws the same picture of the XY plane. For y down it looks from behind.
Shot as_3d(Shot shot, const Conventions& conventions) {
    if (!shot.lens.is_2d()) return shot;
    if (!shot.subject) shot.subject = shot.pose.position;
    if (mirror_of(shot.lens, conventions) < 0)
        shot.pose.rotation = shot.pose.rotation * Quat{1, 0, 0, 0};
    shot.pose.position -= forward_of(shot.pose.rotation, conventions) * shot.lens.standoff;
    shot.lens.projection = Projection::orthographic;
    return shot;
}

/// A shot, told by how its subject looks.
struct Appearance {
    double height = 1;    ///< Of the picture at the subject, in world units.
    double spread = 0;    ///< tan(fov / 2), and 0 for parallel rays.
    Vec2 place{};         ///< Of the subject, from the picture's centre, in picture heights.
    double near_gap = 0;  ///< From the subject to each plane.
    double far_gap = 0;
};

Appearance appearance_of(const Shot& shot, Vec3 subject, double pixels,
                         const Conventions& conventions) {
    const Lens& lens = shot.lens;
    const Vec3 local = to_local(shot.pose, subject);
    double depth = local.z * forward_z(conventions.handedness);
    if (lens.is_perspective()) depth = std::max(depth, lens.near_plane);
    const double height = view_size(lens, {pixels, pixels}, depth).y;
    return {height, lens.is_perspective() ? height / (2 * depth) : 0, xy(local) / height,
            lens.near_plane - depth, lens.far_plane - depth};
}

// A dolly zoom: the eye draws back as the rays close up, and the subject's size goes its own way.
void dolly(Shot& shot, const Shot& from, const Shot& to, double weight, double pixels,
           const Conventions& conventions) {
    const double forward = forward_z(conventions.handedness);
    const Shot& deep = to.lens.is_perspective() ? to : from;
    const Vec3 ahead = to_world(deep.pose, {0, 0, forward * usual_subject_depth});
    const Vec3 first = from.subject.value_or(to.subject.value_or(ahead));
    const Vec3 last = to.subject.value_or(first);
    const Appearance a = appearance_of(from, first, pixels, conventions);
    const Appearance b = appearance_of(to, last, pixels, conventions);

    const double t = std::clamp(weight, 0.0, 1.0);
    const double height = a.height * math::pow(b.height / a.height, t);
    const double spread = std::max(lerp(a.spread, b.spread, t), flattest_spread);
    const double depth = height / (2 * spread);
    const Vec3 subject = lerp(first, last, t);
    const Vec3 local = with_z(lerp(a.place, b.place, t) * height, forward * depth);
    // An orthographic eye may stand far back, and its near plane with it.
    const double least_near = std::min(deep.lens.near_plane, depth);
    shot.subject = subject;
    shot.pose.position = subject - rotate(shot.pose.rotation, local);
    shot.lens = Perspective{2 * math::atan(spread),
                            std::max(depth + lerp(a.near_gap, b.near_gap, t), least_near),
                            depth + lerp(a.far_gap, b.far_gap, t)};
}

// The subject keeps its place in the turning camera's own space, so the camera goes round it.
Vec3 swung_position(const Shot& from, const Shot& to, double weight, Vec3 subject, Quat rotation) {
    const Vec3 first = to_local(from.pose, from.subject.value_or(subject));
    const Vec3 last = to_local(to.pose, to.subject.value_or(subject));
    return subject - rotate(rotation, lerp(first, last, weight));
}

Shot mix_alike(const Shot& from, const Shot& to, double weight, const Route& route, double height,
               const Conventions& conventions) {
    const double ratio = to.lens.zoom / from.lens.zoom;
    const double log_ratio = ratio == route.zoom_ratio ? route.log_zoom_ratio : math::log(ratio);
    Shot shot{{inlined::lerp(from.pose.position, to.pose.position, weight),
               mixed_rotation(from.pose.rotation, to.pose.rotation, weight, route, conventions)},
              lens_between(from.lens, to.lens, weight, log_ratio),
              mixed_subject(from, to, weight)};
    const bool deep = from.lens.is_perspective() || to.lens.is_perspective();
    if (deep && (route.dolly || from.lens.projection != to.lens.projection)) {
        dolly(shot, from, to, weight, height, conventions);
    } else if (route.swing && shot.subject && !shot.lens.is_2d()) {
        shot.pose.position = swung_position(from, to, weight, *shot.subject, shot.pose.rotation);
    }
    return shot;
}

}  // namespace

Shot interpolate(const Shot& a, const Shot& b, double t) {
    if (t == 1 || a.lens.projection != b.lens.projection) return b;
    return {lerp(a.pose, b.pose, t), a.lens == b.lens ? b.lens : lerp(a.lens, b.lens, t),
            mixed_subject(a, b, t), b.aimed};
}

Route plan_route(const Shot& from, const Shot& to, const Conventions& conventions) {
    const double ratio = to.lens.zoom / from.lens.zoom;
    Route route{.goal = to.pose.rotation, .zoom_ratio = ratio, .log_zoom_ratio = math::log(ratio)};
    if (from.lens.is_2d() && to.lens.is_2d()) return route;
    route.goal = as_3d(to, conventions).pose.rotation;
    const Angles a = to_angles(as_3d(from, conventions).pose.rotation, conventions);
    const Angles b = to_angles(route.goal, conventions);
    if (std::max(std::abs(a.pitch), std::abs(b.pitch)) <= steepest_level_pitch)
        route.turn = Angles{wrap_angle(b.yaw - a.yaw), 0, wrap_angle(b.roll - a.roll)};
    return route;
}

Shot mix(const Shot& from, const Shot& to, double weight, const Route& route, double height,
         const Conventions& conventions) {
    if (weight == 0) return from;
    if (from.lens.is_2d() == to.lens.is_2d())
        return mix_alike(from, to, weight, route, height, conventions);
    return mix_alike(as_3d(from, conventions), as_3d(to, conventions), weight, route, height,
                     conventions);
}

Drift drift_between(const Shot& a, const Shot& b, double seconds) {
    if (a.lens.projection != b.lens.projection) return {};
    return {(b.pose.position - a.pose.position) / seconds,
            a.pose.rotation == b.pose.rotation
                ? Vec3{}
                : rotation_vector(b.pose.rotation * inverse(a.pose.rotation)) / seconds,
            a.subject && b.subject ? (*b.subject - *a.subject) / seconds : Vec3{},
            (b.lens.fov - a.lens.fov) / seconds, math::log(b.lens.zoom / a.lens.zoom) / seconds};
}

void add_drift(Shot& shot, const Drift& drift, double seconds) {
    if (seconds == 0) return;
    shot.pose.position += drift.linear * seconds;
    if (drift.angular != Vec3{})
        shot.pose.rotation =
            rotation_about(drift.angular, length(drift.angular) * seconds) * shot.pose.rotation;
    if (shot.subject) *shot.subject += drift.subject * seconds;
    if (drift.fov == 0 && drift.log_zoom == 0) return;
    shot.lens.fov = std::clamp(shot.lens.fov + drift.fov * seconds, least_fov, most_fov);
    shot.lens.zoom =
        std::clamp(shot.lens.zoom * math::exp(drift.log_zoom * seconds), least_zoom, most_zoom);
}

}  // namespace panbar::detail
