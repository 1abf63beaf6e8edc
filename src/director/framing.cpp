#include "director/framing.hpp"

#include <algorithm>
#include <cmath>

namespace panbar::detail {
namespace {

double within_or_between(double value, double least, double most) {
    return least <= most ? inlined::clamp(value, least, most) : (least + most) / 2;
}

// Halves go one way for either sign, and so does what is only a rounding short of one: a camera and
// the target that it follows must land on the same side.
double to_whole_pixel(double pixels) { return std::floor(pixels + 0.500001) - pixels; }

bool has_fixed_resolution(const Output& output) {
    return output.resolution.width > 0 && output.resolution.height > 0;
}

}  // namespace

Footprint footprint_of(const Shot& shot, Vec2 pixels, const Conventions& conventions) {
    const Axes axes = screen_axes(shot, conventions);
    const Vec2 half = view_size(shot.lens, pixels, 1) / 2;
    const bool perspective = shot.lens.is_perspective();
    if (!perspective && axes.z.x == 0 && axes.z.y == 0) {
        const Vec2 reach{std::abs(axes.x.x) * half.x + std::abs(axes.y.x) * half.y,
                         std::abs(axes.x.y) * half.x + std::abs(axes.y.y) * half.y};
        return {-reach, reach};
    }

    Footprint seen{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}}) {
        const Vec3 sideways = from_axes(axes, with_z(corner));
        const Vec3 start = perspective ? Vec3{} : sideways;
        const Vec3 direction = perspective ? axes.z + sideways : axes.z;
        const double reach = -(shot.pose.position.z + start.z) / direction.z;
        if (!(std::abs(reach) < world_limit) || (perspective && reach < 0)) return {};
        const Vec3 hit = start + direction * reach;
        seen = {{std::min(seen.least.x, hit.x), std::min(seen.least.y, hit.y)},
                {std::max(seen.most.x, hit.x), std::max(seen.most.y, hit.y)}};
    }
    return seen;
}

void keep_within(const Rect& bounds, Shot& shot, Vec2 pixels, const Conventions& conventions) {
    const auto [least, most] = footprint_of(shot, pixels, conventions);
    Vec3& position = shot.pose.position;
    position.x =
        within_or_between(position.x, bounds.x - least.x, bounds.x + bounds.width - most.x);
    position.y =
        within_or_between(position.y, bounds.y - least.y, bounds.y + bounds.height - most.y);
}

Vec3 on_pixel_grid(Vec3 point, Quat rotation, double zoom) {
    const Axes axes = inlined::axes_of(rotation);
    const Vec3 pixels = along(axes, point) * zoom;
    return point + from_axes(axes, {to_whole_pixel(pixels.x), to_whole_pixel(pixels.y), 0}) / zoom;
}

Vec2 snap_shot(Shot& shot, Vec2 pixels, const Conventions& conventions) {
    const double zoom = shot.lens.zoom;
    const Axes axes = screen_axes(shot, conventions);
    const Vec3 odd_halves{std::fmod(pixels.x / 2, 1), std::fmod(pixels.y / 2, 1), 0};
    const Vec3 exact = shot.pose.position;
    shot.pose.position =
        on_pixel_grid(exact, shot.pose.rotation, zoom) + from_axes(axes, odd_halves) / zoom;
    const Vec3 taken = along(axes, exact - shot.pose.position) * zoom;
    return {taken.x, -taken.y * pixel_up(conventions)};
}

Vec2 picture_size(const Output& output, const Rect& viewport) {
    if (!has_fixed_resolution(output)) return {viewport.width, viewport.height};
    return {static_cast<double>(output.resolution.width),
            static_cast<double>(output.resolution.height)};
}

Rect place_picture(Picture& picture, const Output& output, const Rect& viewport) {
    if (!has_fixed_resolution(output)) {
        picture.scale = 1;
        picture.placement = viewport;
        return viewport;
    }
    const Vec2 size = picture_size(output, viewport);
    const double fit = std::min(viewport.width / size.x, viewport.height / size.y);
    picture.scale = output.whole_scale && fit >= 1 ? std::floor(fit) : fit;
    const Vec2 scaled_size = size * picture.scale;
    const auto margin = [](double spare) { return std::floor(std::max(spare, 0.0) / 2); };
    picture.placement = {viewport.x + margin(viewport.width - scaled_size.x),
                         viewport.y + margin(viewport.height - scaled_size.y), scaled_size.x,
                         scaled_size.y};
    return {0, 0, size.x, size.y};
}

}  // namespace panbar::detail
