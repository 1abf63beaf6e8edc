#include <panbar/camera/view.hpp>

#include "camera/optics.hpp"
#include "camera/soundness.hpp"

#include <algorithm>

namespace panbar {
namespace {

double sound_depth(double depth) { return repaired(Vec3{depth}).x; }

}  // namespace

View::View(const Pose& pose, const Lens& lens, const PixelArea& area,
           const Conventions& conventions)
    : pose_{is_sound(pose) ? pose : repaired(pose)},
      lens_{repaired(lens)},
      viewport_{sound_viewport(area.rect)},
      conventions_{conventions},
      focal_{pixel_scale(lens_, viewport_.height)} {
    const Axes axes = inlined::axes_of(pose_.rotation);
    right_ = axes.x;
    up_ = axes.y * mirror_of(lens_, conventions);
    forward_ = axes.z * forward_z(conventions.handedness);
    eye_ = lens_.is_2d() ? pose_.position - forward_ * lens_.standoff : pose_.position;
}

View View::relative_to(Vec3 origin) const {
    return {{pose_.position - repaired(origin), pose_.rotation}, lens_, viewport_, conventions_};
}

Vec2 View::pixels_per_unit() const { return {focal_, focal_ * pixel_up(conventions_)}; }

/// From the view's axis to a pixel, in the world; in perspective, at depth 1.
Vec3 View::sideways(Vec2 pixel) const {
    const Vec2 middle = center(viewport_);
    const Vec2 offset = sound_pixel(pixel, middle) - middle;
    const Vec2 scale = pixels_per_unit();
    return right_ * (offset.x / scale.x) + up_ * (offset.y / scale.y);
}

ScreenPoint View::to_screen(Vec3 world) const {
    const Vec3 from_eye = world - eye_;
    const double depth = inlined::dot(from_eye, forward_);
    Vec2 offset = scaled(Vec2{inlined::dot(from_eye, right_), inlined::dot(from_eye, up_)},
                         pixels_per_unit());
    if (lens_.is_perspective()) offset = offset / std::max(std::abs(depth), least_depth);
    const Vec2 pixel = center(viewport_) + offset;
    if (!inlined::is_finite(pixel) || !std::isfinite(depth))
        return {.pixel = center(viewport_), .behind = true};

    const bool endless = conventions_.infinite_depth && lens_.is_perspective();
    return {.pixel = pixel,
            .depth = depth,
            .behind = depth <= 0 && depth < lens_.near_plane,
            .visible = depth >= lens_.near_plane && (endless || depth <= lens_.far_plane) &&
                       contains(viewport_, pixel)};
}

Vec3 View::to_world(Vec2 pixel, double depth) const {
    depth = sound_depth(depth);
    return eye_ +
           (forward_ * depth + sideways(pixel) * (lens_.is_perspective() ? std::abs(depth) : 1));
}

Vec2 View::to_world(Vec2 pixel) const {
    const Ray through = ray(pixel);
    return xy(repaired(through.at(intersect(through, Plane{}).value_or(0))));
}

Ray View::ray(Vec2 pixel) const {
    if (lens_.is_perspective()) return {eye_, normalized(forward_ + sideways(pixel))};
    return {to_world(pixel, std::min(lens_.near_plane, 0.0)), forward_};
}

double View::units_per_pixel(double depth) const {
    return (lens_.is_perspective() ? std::abs(sound_depth(depth)) : 1) / focal_;
}

Frustum View::frustum() const {
    const auto side = [&](Vec3 inwards, double pixels) {
        const double reach = pixels / 2 / focal_;
        return lens_.is_perspective() ? plane_through(eye_, inwards + forward_ * reach)
                                      : plane_through(eye_ - inwards * reach, inwards);
    };
    const bool endless = conventions_.infinite_depth && lens_.is_perspective();
    return {{side(right_, viewport_.width), side(-right_, viewport_.width),
             side(up_, viewport_.height), side(-up_, viewport_.height),
             plane_through(eye_ + forward_ * lens_.near_plane, forward_),
             plane_through(eye_ + forward_ * (endless ? 4 * world_limit : lens_.far_plane),
                           -forward_)}};
}

std::array<Vec3, 4> View::corners(double depth) const {
    const Vec2 middle = center(viewport_);
    const double x = viewport_.width / 2;
    const double y = viewport_.height / 2 * pixel_up(conventions_);
    return {to_world(middle + Vec2{-x, y}, depth), to_world(middle + Vec2{x, y}, depth),
            to_world(middle + Vec2{x, -y}, depth), to_world(middle + Vec2{-x, -y}, depth)};
}

}  // namespace panbar
