#include <panbar/camera/view.hpp>

#include "base/lanes.hpp"
#include "camera/optics.hpp"
#include "camera/soundness.hpp"

#include <cstring>

namespace panbar {
namespace {

using inlined::Float4;
using inlined::pick;
using inlined::spread;
using inlined::to_floats;

/// A projection: the point (x, y, z) of the camera's space goes to (x, y, z, z) * scale + offset.
struct ClipMap {
    Float4 scale;
    Float4 offset;
};

/// What a set of conventions makes of a lens's four measures; see `perspective_map`.
struct ClipRules {
    Float4 scale;
    Float4 offset;
    Float4 perspective_scale;
    Float4 orthographic_offset;
};

constexpr unsigned rules_index(const Conventions& conventions) {
    const unsigned depth = static_cast<unsigned>(conventions.depth) +
                           2 * static_cast<unsigned>(conventions.reversed_depth);
    return static_cast<unsigned>(conventions.handedness) +
           2 * (static_cast<unsigned>(conventions.clip_y) + 2 * depth);
}

constexpr std::array<ClipRules, 16> clip_rules = [] {
    std::array<ClipRules, 16> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        const Conventions conventions{.handedness = static_cast<Handedness>(bits % 2),
                                      .clip_y = static_cast<YDirection>(bits / 2 % 2),
                                      .depth = static_cast<DepthRange>(bits / 4 % 2),
                                      .reversed_depth = bits >= 8};
        const float least = conventions.depth == DepthRange::zero_to_one ? 0 : -1;
        const float at_near = conventions.reversed_depth ? 1 : least;
        const float at_far = conventions.reversed_depth ? least : 1;
        const auto forward = static_cast<float>(forward_z(conventions.handedness));
        const float up = conventions.clip_y == YDirection::up ? 1 : -1;
        table[rules_index(conventions)] = {
            Float4{1, up, forward * (at_far - at_near), 0}, Float4{0, 0, at_near - at_far, 0},
            Float4{0, 0, forward * at_far, forward}, Float4{0, 0, at_near, 1}};
    }
    return table;
}();

/// The measures are the scales of x, y and depth, and the offset of depth, for depth from 0 to 1.
inline ClipMap perspective_map(const Lens& lens, const Rect& area, const Conventions& conventions) {
    const double excess =
        conventions.infinite_depth ? 0 : lens.near_plane / (lens.far_plane - lens.near_plane);
    const double focal = focal_length(lens.fov);
    const Float4 measures = to_floats(focal * area.height / area.width, focal, excess,
                                      lens.near_plane + lens.near_plane * excess);
    const ClipRules& rules = clip_rules[rules_index(conventions)];
    return {measures * rules.scale + rules.perspective_scale, spread<3>(measures) * rules.offset};
}

ClipMap clip_map(const View& view) {
    const Lens& lens = view.lens();
    const Rect& area = view.viewport();
    if (lens.is_perspective()) return perspective_map(lens, area, view.conventions());
    const double depth = lens.far_plane - lens.near_plane;
    const Float4 measures =
        to_floats(2 * lens.zoom / area.width,
                  2 * lens.zoom / area.height * mirror_of(lens, view.conventions()), 1 / depth,
                  lens.near_plane / depth);
    const ClipRules& rules = clip_rules[rules_index(view.conventions())];
    return {measures * rules.scale, spread<3>(measures) * rules.offset + rules.orthographic_offset};
}

inline void set_column(Mat4& matrix, std::size_t column, Float4 values) {
    std::memcpy(&matrix.values[4 * column], &values, sizeof values);
}

/// Fills the matrix and gives its last column. The rotation may have any length.
[[gnu::always_inline]] inline Float4 world_to_clip(Mat4& matrix, const ClipMap& map,
                                                   const Quat& rotation, const Vec3& eye) {
    // The nine entries of the rotation's matrix, as its diagonal and those on either side of it.
    const Float4 q = to_floats(rotation.x, rotation.y, rotation.z, rotation.w);
    const Float4 twice = (q + q) / inlined::lane_sum(q * q);
    const Float4 squares = q * twice;
    const Float4 diagonal =
        Float4{1, 1, 1, 0} - (pick<1, 2, 0, 3>(squares) + pick<2, 0, 1, 3>(squares));
    const Float4 mixed = pick<1, 2, 0, 3>(q) * twice;              // xy yz zx
    const Float4 turned = pick<2, 0, 1, 3>(q) * spread<3>(twice);  // wz wx wy
    const Float4 sums = mixed + turned;
    const Float4 differences = mixed - turned;

    const Float4 a = pick<0, 2, 2, 2>(pick<0, 0, 0, 0>(diagonal, differences), sums) * map.scale;
    const Float4 b = pick<0, 2, 1, 1>(pick<0, 0, 1, 1>(sums, diagonal), differences) * map.scale;
    const Float4 c = pick<0, 2, 2, 2>(pick<2, 2, 1, 1>(differences, sums), diagonal) * map.scale;
    set_column(matrix, 0, a);
    set_column(matrix, 1, b);
    set_column(matrix, 2, c);
    const Float4 from = to_floats(eye.x, eye.y, eye.z, 0);
    const Float4 last =
        map.offset - a * spread<0>(from) - b * spread<1>(from) - c * spread<2>(from);
    set_column(matrix, 3, last);
    return last;
}

Mat4 matrix_of(const ClipMap& map, const Quat& rotation, const Vec3& eye) {
    Mat4 matrix;
    world_to_clip(matrix, map, rotation, eye);
    return matrix;
}

[[gnu::noinline]] Mat4 repaired_matrix(const Pose& pose, const Lens& lens, const PixelArea& area,
                                       const Conventions& conventions) {
    return View{pose, lens, area, conventions}.view_projection();
}

}  // namespace

Mat4 View::view_matrix() const {
    return matrix_of({Float4{1, 1, 1, 0}, Float4{0, 0, 0, 1}}, pose_.rotation, eye_);
}

Mat4 View::projection_matrix() const { return matrix_of(clip_map(*this), {}, {}); }

Mat4 View::view_projection() const { return matrix_of(clip_map(*this), pose_.rotation, eye_); }

Mat4 View::inverse_view_projection() const {
    const auto [scale, offset] = clip_map(*this);
    const Axes axes = axes_of(pose_.rotation);
    Mat4 matrix;
    const auto set = [&](std::size_t column, Vec3 vector, double w, double divisor) {
        set_column(
            matrix, column,
            to_floats(vector.x / divisor, vector.y / divisor, vector.z / divisor, w / divisor));
    };
    set(0, axes.x, 0, scale[0]);
    set(1, axes.y, 0, scale[1]);
    // z and w mix only with each other, so theirs is the inverse of a 2 by 2 matrix.
    const double determinant = double{scale[2]} * offset[3] - double{offset[2]} * scale[3];
    set(2, axes.z * offset[3] - eye_ * scale[3], -scale[3], determinant);
    set(3, eye_ * scale[2] - axes.z * offset[2], scale[2], determinant);
    return matrix;
}

Mat4 view_projection(const Pose& pose, const Lens& lens, const PixelArea& area,
                     const Conventions& conventions) {
    Mat4 matrix;
    // The usual case needs no repairs. Whatever is not finite in it ends up in the last column.
    if (lens.is_perspective() && lens.fov >= least_fov && lens.fov <= most_fov &&
        lens.near_plane >= least_plane_gap && lens.far_plane > lens.near_plane &&
        area.rect.width >= 1 && area.rect.height >= 1) [[likely]] {
        const Float4 last = world_to_clip(matrix, perspective_map(lens, area.rect, conventions),
                                          pose.rotation, pose.position);
        if (std::isfinite(inlined::lane_sum(last)[0])) [[likely]]
            return matrix;
    }
    matrix = repaired_matrix(pose, lens, area, conventions);
    return matrix;
}

}  // namespace panbar
