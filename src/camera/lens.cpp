#include <panbar/camera/lens.hpp>

#include <panbar/base/box.hpp>
#include <panbar/base/fields.hpp>
#include <panbar/base/hash.hpp>

#include "base/inlined.hpp"
#include "camera/optics.hpp"
#include "camera/soundness.hpp"

#include <algorithm>

namespace panbar {
namespace {

double length_or(double value, double fallback) {
    return std::isnan(value) ? fallback : inlined::clamp(value, -world_limit, world_limit);
}

}  // namespace

Lens repaired(const Lens& lens) {
    constexpr Lens usual;
    Lens sound = lens;
    sound.fov = positive_within(lens.fov, least_fov, most_fov, usual.fov);
    sound.zoom = positive_within(lens.zoom, least_zoom, most_zoom, usual.zoom);
    sound.standoff = length_or(lens.standoff, usual.standoff);
    sound.near_plane = lens.is_perspective() ? positive_within(lens.near_plane, least_plane_gap,
                                                               world_limit, usual.near_plane)
                                             : length_or(lens.near_plane, usual.near_plane);
    sound.far_plane = std::min(lens.far_plane, 2 * world_limit);
    if (!(sound.far_plane - sound.near_plane >= least_plane_gap))
        sound.far_plane = sound.near_plane + std::max(std::abs(sound.near_plane), usual.far_plane);
    return sound;
}

Lens lerp(const Lens& a, const Lens& b, double t) {
    return lens_between(a, b, t, a.zoom == b.zoom ? 0 : math::log(b.zoom / a.zoom));
}

void describe_planes(Fields& fields, double least_near, double& near_plane, double& far_plane) {
    fields(
        {"near", "units", least_near, world_limit, "The distance from the eye to the near plane."},
        near_plane);
    fields({"far", "units", near_plane, 2 * world_limit,
            "The distance from the eye to the far plane."},
           far_plane);
}

void describe(Fields& fields, Lens& lens, bool zoom_may_be_zero) {
    static constexpr Field fov{"fov", "degrees", 0.001, 179,
                               "The vertical field of view; makes the lens perspective."};
    const Field zoom{"zoom", "px/unit", zoom_may_be_zero ? 0 : least_zoom, most_zoom,
                     "Pixels per world unit; makes the lens orthographic."};
    const bool was_perspective = lens.is_perspective();
    const bool has_fov = fields.present(fov, was_perspective);
    if (has_fov) fields.angle(fov, lens.fov);
    const bool has_zoom = fields.present(zoom, !was_perspective);
    if (has_zoom) fields(zoom, lens.zoom);

    // With both keys, the one that was not there before wins; with neither, the one taken away
    // loses.
    const bool perspective = has_fov == has_zoom ? !was_perspective : has_fov;
    if (perspective) {
        lens.projection = Projection::perspective;
    } else {
        bool is_2d = lens.projection != Projection::orthographic;
        fields({.key = "is_2d", .help = "False for an orthographic camera in a 3D world."}, is_2d);
        lens.projection = is_2d ? Projection::planar : Projection::orthographic;
    }
    describe_planes(fields, perspective ? least_plane_gap : -world_limit, lens.near_plane,
                    lens.far_plane);
    if (lens.is_2d())
        fields({.key = "standoff",
                .unit = "units",
                .help = "How far behind its pose a 2D eye stands."},
               lens.standoff);
}

void hash(Hasher& hasher, const Lens& lens) {
    hasher.add(static_cast<int>(lens.projection));
    // Files and tapes hold only the numbers that the projection uses.
    for (const double number : {lens.is_perspective() ? lens.fov : lens.zoom, lens.near_plane,
                                lens.far_plane, lens.is_2d() ? lens.standoff : 0})
        hasher.add(number);
}

}  // namespace panbar
