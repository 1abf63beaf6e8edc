#pragma once

#include <panbar/base/box.hpp>
#include <panbar/base/vec.hpp>

#include <array>
#include <optional>

namespace panbar {

struct Ray {
    Vec3 origin{};
    /// Of length 1.
    Vec3 direction{0, 0, -1};

    Vec3 at(double distance) const;
};

/// The points p with dot(normal, p) + offset = 0. The default is the XY plane.
struct Plane {
    /// Of length 1.
    Vec3 normal{0, 0, 1};
    double offset = 0;
};

Plane plane_through(Vec3 point, Vec3 normal);
/// Positive on the side that the normal points to.
double signed_distance(const Plane& plane, Vec3 point);

/// How far along the ray it first meets the thing, if it does. From inside a box, that is 0.
std::optional<double> intersect(const Ray& ray, const Plane& plane);
std::optional<double> intersect(const Ray& ray, const Box& box);

/// What a view can see.
struct Frustum {
    /// Left, right, bottom, top, near and far, with their normals inwards. With infinite depth the
    /// far plane is beyond every point of the world.
    std::array<Plane, 6> planes{};
};

bool contains(const Frustum& frustum, Vec3 point);
/// For culling: false only if none of the sphere or box is inside.
bool may_see(const Frustum& frustum, Vec3 center, double radius);
bool may_see(const Frustum& frustum, const Box& box);

}  // namespace panbar
