#include <panbar/camera/view.hpp>

#include "camera/optics.hpp"
#include "camera/soundness.hpp"

#include <utility>

namespace panbar {
namespace {

/// The entries of a projection matrix that are not always 0. A point (x, y, z) of the camera's
/// space goes to (x * x_scale, y * y_scale, z * z_scale + z_offset, z * w_scale + w_offset).
struct ClipMap {
    double x_scale = 0;
    double y_scale = 0;
    double z_scale = 0;
    double w_scale = 0;
    double z_offset = 0;
    double w_offset = 0;
};

[[gnu::always_inline]] inline ClipMap clip_map(const Lens& lens, double width, double height,
                                               const Conventions& conventions) {
    double at_near = conventions.depth == DepthRange::zero_to_one ? 0 : -1;
    double at_far = 1;
    if (conventions.reversed_depth) std::swap(at_near, at_far);
    const double range = at_far - at_near;
    const double slope = range / (lens.far_plane - lens.near_plane);
    const double forward = forward_z(conventions.handedness);

    const double scale = 2 * pixel_scale(lens, height);
    ClipMap map{.x_scale = scale / width, .y_scale = scale / height};
    if (conventions.clip_y == YDirection::down) map.y_scale = -map.y_scale;
    if (!lens.is_perspective()) {
        map.y_scale *= mirror_of(lens, conventions);
        map.z_scale = forward * slope;
        map.z_offset = at_near - slope * lens.near_plane;
        map.w_offset = 1;
    } else if (conventions.infinite_depth) {
        map.z_scale = forward * at_far;
        map.w_scale = forward;
        map.z_offset = -range * lens.near_plane;
    } else {
        map.z_scale = forward * (at_far + slope * lens.near_plane);
        map.w_scale = forward;
        map.z_offset = -(slope * lens.near_plane) * lens.far_plane;
    }
    return map;
}

using Column = std::array<double, 4>;

[[gnu::always_inline]] inline Mat4 from_columns(const Column& a, const Column& b, const Column& c,
                                                const Column& d) {
    Mat4 matrix;
    for (std::size_t row = 0; row < 4; ++row) {
        matrix.values[row] = static_cast<float>(a[row]);
        matrix.values[4 + row] = static_cast<float>(b[row]);
        matrix.values[8 + row] = static_cast<float>(c[row]);
        matrix.values[12 + row] = static_cast<float>(d[row]);
    }
    return matrix;
}

[[gnu::always_inline]] inline Mat4 world_to_clip(const ClipMap& map, const Axes& axes, Vec3 eye) {
    const auto column = [&](double x, double y, double z) {
        return Column{x * map.x_scale, y * map.y_scale, z * map.z_scale, z * map.w_scale};
    };
    const Column a = column(axes.x.x, axes.y.x, axes.z.x);
    const Column b = column(axes.x.y, axes.y.y, axes.z.y);
    const Column c = column(axes.x.z, axes.y.z, axes.z.z);
    Column d{0, 0, map.z_offset, map.w_offset};
    for (std::size_t row = 0; row < 4; ++row)
        d[row] -= a[row] * eye.x + b[row] * eye.y + c[row] * eye.z;
    return from_columns(a, b, c, d);
}

Column column_of(Vec3 vector, double w) { return {vector.x, vector.y, vector.z, w}; }

ClipMap clip_map(const View& view) {
    return clip_map(view.lens(), view.viewport().width, view.viewport().height, view.conventions());
}

/// A quick test that `repaired` would leave alone all that the matrix takes from the lens.
bool is_sound_for_matrix(const Lens& lens) {
    if (!(lens.far_plane - lens.near_plane >= least_plane_gap && lens.far_plane <= world_limit))
        return false;
    if (lens.is_perspective())
        return lens.fov >= least_fov && lens.fov <= most_fov && lens.near_plane >= least_plane_gap;
    return lens.zoom >= least_zoom && lens.zoom <= most_zoom && lens.near_plane >= -world_limit &&
           std::abs(lens.standoff) <= world_limit;
}

}  // namespace

Mat4 View::view_matrix() const {
    return world_to_clip({.x_scale = 1, .y_scale = 1, .z_scale = 1, .w_offset = 1},
                         axes_of(pose_.rotation), eye_);
}

Mat4 View::projection_matrix() const { return world_to_clip(clip_map(*this), {}, {}); }

Mat4 View::view_projection() const {
    return world_to_clip(clip_map(*this), axes_of(pose_.rotation), eye_);
}

Mat4 View::inverse_view_projection() const {
    const ClipMap map = clip_map(*this);
    const Axes axes = axes_of(pose_.rotation);
    // z and w mix only with each other, so theirs is the inverse of a 2 by 2 matrix.
    const double determinant = map.z_scale * map.w_offset - map.z_offset * map.w_scale;
    const auto mixed = [&](double z, double w) {
        return column_of((axes.z * z + eye_ * w) / determinant, w / determinant);
    };
    return from_columns(column_of(axes.x / map.x_scale, 0), column_of(axes.y / map.y_scale, 0),
                        mixed(map.w_offset, -map.w_scale), mixed(-map.z_offset, map.z_scale));
}

Mat4 view_projection(const Pose& pose, const Lens& lens, const PixelArea& area,
                     const Conventions& conventions) {
    if (!is_sound(pose) || !is_sound_for_matrix(lens)) [[unlikely]] {
        return View{pose, lens, area, conventions}.view_projection();
    }
    const ClipMap map =
        clip_map(lens, sound_side(area.rect.width), sound_side(area.rect.height), conventions);
    const Axes axes = inlined::axes_of(pose.rotation);
    return world_to_clip(map, axes, eye_of(pose, axes, lens, conventions));
}

}  // namespace panbar
