#include <panbar/base/box.hpp>

#include "base/inlined.hpp"

#include <algorithm>

namespace panbar {
namespace {

/// Applies `pick` to the x parts, the y parts and the z parts.
template <class Pick>
Vec3 part_by_part(Vec3 a, Vec3 b, Pick pick) {
    return {pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)};
}

Vec3 lesser_parts(Vec3 a, Vec3 b) {
    return part_by_part(a, b, [](double p, double q) { return std::min(p, q); });
}

Vec3 greater_parts(Vec3 a, Vec3 b) {
    return part_by_part(a, b, [](double p, double q) { return std::max(p, q); });
}

}  // namespace

Vec3 repaired(Vec3 point, Vec3 fallback) {
    return part_by_part(point, fallback, [](double part, double other) {
        return inlined::clamp(std::isnan(part) ? other : part, -world_limit, world_limit);
    });
}

Box repaired(const Box& box) {
    const auto bound = [](double own, double opposite) {
        return inlined::finite_or(own, inlined::finite_or(opposite, 0));
    };
    const Vec3 a = repaired(part_by_part(box.least, box.most, bound));
    const Vec3 b = repaired(part_by_part(box.most, box.least, bound));
    return {lesser_parts(a, b), greater_parts(a, b)};
}

Vec3 center(const Box& box) { return (box.least + box.most) / 2; }

bool contains(const Box& box, Vec3 point) { return clamp(point, box) == point; }

Vec3 clamp(Vec3 point, const Box& box) {
    return lesser_parts(box.most, greater_parts(box.least, point));
}

Box enclose(const Box& a, const Box& b) {
    return {lesser_parts(a.least, b.least), greater_parts(a.most, b.most)};
}

std::array<Vec3, 8> corners(const Box& box) {
    std::array<Vec3, 8> all;
    for (unsigned i = 0; i < all.size(); ++i) {
        all[i] = {(i & 1U) != 0 ? box.most.x : box.least.x,
                  (i & 2U) != 0 ? box.most.y : box.least.y,
                  (i & 4U) != 0 ? box.most.z : box.least.z};
    }
    return all;
}

}  // namespace panbar
