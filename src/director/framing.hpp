#pragma once

// Where a shot's picture lies in the world, and where it lies in the window.

#include <panbar/director/output.hpp>
#include <panbar/director/stage.hpp>

#include "camera/optics.hpp"

namespace panbar::detail {

inline Axes screen_axes(const Shot& shot, const Conventions& conventions) {
    const Axes axes =
        inlined::same(shot.pose.rotation, {}) ? Axes{} : inlined::axes_of(shot.pose.rotation);
    return {axes.x, axes.y * -mirror_of(shot.lens, conventions),
            axes.z * forward_z(conventions.handedness)};
}

inline Vec2 view_size(const Lens& lens, Vec2 pixels, double depth) {
    const Vec2 size = pixels / pixel_scale(lens, pixels.y);
    return lens.is_perspective() ? size * depth : size;
}

inline Vec3 along(const Axes& axes, Vec3 world) {
    return {inlined::dot(world, axes.x), inlined::dot(world, axes.y), inlined::dot(world, axes.z)};
}
inline Vec3 from_axes(const Axes& axes, Vec3 local) {
    return axes.x * local.x + axes.y * local.y + axes.z * local.z;
}

inline bool has_area(const Rect& rect) { return rect.width > 0 && rect.height > 0; }

/// The least and most x and y that a shot sees of the XY plane, measured from its position.
struct Footprint {
    Vec2 least{};
    Vec2 most{};
};

/// Nothing but its position, if it sees the horizon.
Footprint footprint_of(const Shot& shot, Vec2 pixels, const Conventions& conventions);

/// Slides the shot in x and y until all that it sees of the XY plane is within `bounds`. If it sees
/// the horizon, only its position is kept within them.
void keep_within(const Rect& bounds, Shot& shot, Vec2 pixels, const Conventions& conventions);

/// The nearest point of the pixel grid of an orthographic view.
Vec3 on_pixel_grid(Vec3 point, Quat rotation, double zoom);
/// Moves an orthographic shot so that the picture's edges lie on that grid, and gives the
/// `Picture::remainder`.
Vec2 snap_shot(Shot& shot, Vec2 pixels, const Conventions& conventions);

/// The size of an output's picture.
Vec2 picture_size(const Output& output, const Rect& viewport);
/// Fills in a picture's `placement` and `scale`, and gives the viewport of its view.
Rect place_picture(Picture& picture, const Output& output, const Rect& viewport);

}  // namespace panbar::detail
