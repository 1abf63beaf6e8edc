#include <panbar/camera/pan_zoom_camera.hpp>

#include <panbar/base/fields.hpp>
#include <panbar/base/hash.hpp>

#include "camera/soundness.hpp"

#include <algorithm>

namespace panbar {
namespace {

PanZoomSettings sound_settings(PanZoomSettings settings) {
    constexpr PanZoomSettings usual;
    make_sound_range(settings.least_zoom, settings.most_zoom, {least_zoom, most_zoom},
                     {usual.least_zoom, usual.most_zoom});
    settings.step = settings.step >= 0 ? std::min(settings.step, world_limit) : usual.step;
    return settings;
}

/// 1 where the world's y and the pixels' y grow the same way, or else -1.
double y_agreement(const Conventions& conventions) {
    return conventions.y_2d == conventions.pixel_y ? 1 : -1;
}

/// From the middle of the area to a pixel.
Vec2 from_middle(Vec2 pixel, const PixelArea& area) {
    const Vec2 middle = center(sound_viewport(area.rect));
    return sound_pixel(pixel, middle) - middle;
}

}  // namespace

void describe(Fields& fields, PanZoomSettings& settings) {
    static constexpr std::array<std::string_view, 2> steppings{"add", "multiply"};
    fields({"least_zoom", "px/unit", least_zoom, most_zoom, "Where zooming out stops."},
           settings.least_zoom);
    fields({"most_zoom", "px/unit", settings.least_zoom, most_zoom, "Where zooming in stops."},
           settings.most_zoom);
    fields({.key = "step",
            .least = 0,
            .help = "What a notch of the wheel does to the units per pixel."},
           settings.step);
    fields({.key = "stepping", .help = "Whether a notch adds the step, or multiplies by 1 + step."},
           settings.stepping, steppings);
}

PanZoomCamera::PanZoomCamera(Vec2 center, double zoom, const PanZoomSettings& settings)
    : settings_{sound_settings(settings)} {
    move_to(center);
    set_zoom(zoom > 0 ? zoom : 1);
}

Pose PanZoomCamera::pose() const { return pose_2d(center_, roll_); }

Lens PanZoomCamera::lens() const { return Orthographic{.zoom = zoom_}; }

View PanZoomCamera::view(const PixelArea& area) const {
    return {pose(), lens(), area, settings_.conventions};
}

void PanZoomCamera::move_to(Vec2 center) {
    center_ = xy(repaired(with_z(center), with_z(center_)));
}

void PanZoomCamera::set_zoom(double zoom) {
    zoom_ = positive_within(zoom, settings_.least_zoom, settings_.most_zoom, zoom_);
}

void PanZoomCamera::set_roll(double radians) { roll_ = inlined::finite_or(radians, roll_); }

void PanZoomCamera::pan(Vec2 drag) {
    const Vec2 pixels = scaled(sound_pixel(drag, {}), {1, y_agreement(settings_.conventions)});
    move_to(center_ - rotated(pixels / zoom_, roll_));
}

void PanZoomCamera::zoom_at(double factor, Vec2 cursor, const PixelArea& area) {
    const double before = zoom_;
    set_zoom(zoom_ * sound_factor(factor));
    pan(from_middle(cursor, area) * (1 - zoom_ / before));
}

void PanZoomCamera::wheel(double notches, Vec2 cursor, const PixelArea& area) {
    zoom_at(zoom_after(notches) / zoom_, cursor, area);
}

void PanZoomCamera::twist_at(double radians, Vec2 cursor, const PixelArea& area) {
    if (!std::isfinite(radians)) return;
    const Vec2 arm = from_middle(cursor, area);
    set_roll(roll_ - radians * y_agreement(settings_.conventions));
    pan(arm - rotated(arm, radians));
}

double PanZoomCamera::zoom_after(double notches) const {
    if (!std::isfinite(notches) || notches == 0) return zoom_;
    const double zoom =
        settings_.stepping == ZoomStepping::multiply
            ? zoom_ * math::pow(1 + settings_.step, notches)
            : 1 / std::max(units_per_pixel() - notches * settings_.step, 1 / most_zoom);
    return inlined::clamp(zoom, settings_.least_zoom, settings_.most_zoom);
}

void hash(Hasher& hasher, const PanZoomCamera& camera) {
    hasher.add(camera.center());
    hasher.add(Vec2{camera.zoom(), camera.roll()});
}

}  // namespace panbar
