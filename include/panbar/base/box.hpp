#pragma once

#include <panbar/base/vec.hpp>

#include <array>

namespace panbar {

/// A box along the axes, between two corners.
struct Box {
    Vec3 least{};
    Vec3 most{};

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// Lengths and coordinates are kept within this, so that their products fit in a float.
inline constexpr double world_limit = 1e15;

/// The point within `world_limit`, with the parts of `fallback` in place of any that are NaN.
Vec3 repaired(Vec3 point, Vec3 fallback = {});
/// The box with its corners in order and within `world_limit`. A bound that is not finite takes
/// the value of the opposite one, or 0.
Box repaired(const Box& box);

Vec3 center(const Box& box);
/// Faces included.
bool contains(const Box& box, Vec3 point);
/// The point of the box that is nearest to `point`.
Vec3 clamp(Vec3 point, const Box& box);
/// The least box that holds both.
Box enclose(const Box& a, const Box& b);
/// Bits 0, 1 and 2 of a corner's index say whether it has the most x, y and z.
std::array<Vec3, 8> corners(const Box& box);

}  // namespace panbar
