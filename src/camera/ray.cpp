#include <panbar/camera/ray.hpp>

#include "base/inlined.hpp"

#include <algorithm>
#include <limits>

namespace panbar {

Vec3 Ray::at(double distance) const { return origin + direction * distance; }

Plane plane_through(Vec3 point, Vec3 normal) {
    const Vec3 unit = normalized(normal, Plane{}.normal);
    return {unit, -inlined::dot(unit, point)};
}

double signed_distance(const Plane& plane, Vec3 point) {
    return inlined::dot(plane.normal, point) + plane.offset;
}

std::optional<double> intersect(const Ray& ray, const Plane& plane) {
    const double along =
        -signed_distance(plane, ray.origin) / inlined::dot(plane.normal, ray.direction);
    if (along >= 0 && std::isfinite(along)) return along;
    return std::nullopt;
}

std::optional<double> intersect(const Ray& ray, const Box& box) {
    double enter = 0;
    double leave = std::numeric_limits<double>::max();
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double to_least = box.least.*axis - ray.origin.*axis;
        const double to_most = box.most.*axis - ray.origin.*axis;
        const double rate = ray.direction.*axis;
        if (!(to_least <= to_most) || std::isnan(rate)) return std::nullopt;
        if (rate != 0) {
            enter = std::max(enter, (rate > 0 ? to_least : to_most) / rate);
            leave = std::min(leave, (rate > 0 ? to_most : to_least) / rate);
        } else if (to_least > 0 || to_most < 0) {
            return std::nullopt;
        }
    }
    if (enter <= leave) return enter;
    return std::nullopt;
}

bool contains(const Frustum& frustum, Vec3 point) { return may_see(frustum, point, 0); }

bool may_see(const Frustum& frustum, Vec3 center, double radius) {
    return std::all_of(frustum.planes.begin(), frustum.planes.end(), [&](const Plane& plane) {
        return signed_distance(plane, center) >= -radius;
    });
}

bool may_see(const Frustum& frustum, const Box& box) {
    return std::all_of(frustum.planes.begin(), frustum.planes.end(), [&](const Plane& plane) {
        const Vec3 innermost{plane.normal.x > 0 ? box.most.x : box.least.x,
                             plane.normal.y > 0 ? box.most.y : box.least.y,
                             plane.normal.z > 0 ? box.most.z : box.least.z};
        return signed_distance(plane, innermost) >= 0;
    });
}

}  // namespace panbar
