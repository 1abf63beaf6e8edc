#include "frame/solids.hpp"

#include <panbar/base/box.hpp>

#include <algorithm>

namespace playground {
namespace {

/// Keeps the part of a polygon, or of a line of two corners, where `height` is not negative.
template <class Height>
void cut(std::vector<pb::Vec3>& corners, std::vector<pb::Vec3>& kept, Height height) {
    kept.clear();
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const pb::Vec3 next = corners[(i + 1) % count];
        const double here = height(corners[i]);
        const double there = height(next);
        const bool line_going_back = count == 2 && i == 1;
        if (here >= 0) kept.push_back(corners[i]);
        if ((here >= 0) != (there >= 0) && !line_going_back)
            kept.push_back(pb::lerp(corners[i], next, here / (here - there)));
    }
    corners.swap(kept);
}

}  // namespace

void Solids::face(std::span<const pb::Vec3> corners, Color color) {
    if (corners.size() < 3) return;
    const pb::Vec3 normal =
        pb::normalized(pb::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const pb::Vec3 sight =
        view_.lens().is_perspective() ? corners[0] - view_.eye() : view_.forward();
    if (pb::dot(normal, sight) >= 0) return;
    // Light wraps round, so that faces in shade still differ.
    const double facing = (pb::dot(normal, pb::normalized(lighting_.to_light)) + 1) / 2;
    const Color black{0, 0, 0, color.a};
    add(corners, mix(black, color, pb::lerp(lighting_.ambient, 1, facing * facing)), 0);
}

void Solids::box(const pb::Pose& center, pb::Vec3 size, Color color) {
    using Side = std::array<std::size_t, 4>;
    std::array<pb::Vec3, 8> corners = pb::corners({size * -0.5, size * 0.5});
    for (pb::Vec3& corner : corners) corner = pb::to_world(center, corner);
    for (const Side& side : {Side{0, 4, 6, 2}, Side{1, 3, 7, 5}, Side{0, 1, 5, 4}, Side{2, 6, 7, 3},
                             Side{0, 2, 3, 1}, Side{4, 5, 7, 6}})
        face(std::array{corners[side[0]], corners[side[1]], corners[side[2]], corners[side[3]]},
             color);
}

void Solids::line(pb::Vec3 from, pb::Vec3 to, Color color, double width) {
    add(std::array{from, to}, color, width);
}

void Solids::add(std::span<const pb::Vec3> corners, Color color, double line_width) {
    corners_.assign(corners.begin(), corners.end());
    cut(corners_, kept_, [&](pb::Vec3 point) {
        return pb::dot(point - view_.eye(), view_.forward()) - view_.lens().near_plane;
    });
    if (corners_.size() < 2) return;

    pb::Vec3 middle;
    const std::size_t first = pixels_.size();
    for (const pb::Vec3 corner : corners_) {
        pixels_.push_back(view_.to_screen(corner).pixel);
        middle += corner / static_cast<double>(corners_.size());
    }
    // Distance, unlike depth, does not reorder shapes as the view turns.
    const double depth = view_.lens().is_perspective()
                             ? pb::distance(middle, view_.eye())
                             : pb::dot(middle - view_.eye(), view_.forward());
    if (lighting_.fog_depth > 0)
        color = mix(color, faded(lighting_.fog, color.a),
                    std::clamp(depth / lighting_.fog_depth, 0.0, 1.0));
    shapes_.push_back({depth, first, corners_.size(), color, line_width});
}

void Solids::draw(Canvas& canvas) {
    std::sort(shapes_.begin(), shapes_.end(), [](const Shape& a, const Shape& b) {
        return std::pair{-a.depth, a.first} < std::pair{-b.depth, b.first};
    });
    for (const Shape& shape : shapes_) {
        const Canvas::Points points = std::span{pixels_}.subspan(shape.first, shape.count);
        if (shape.line_width > 0)
            canvas.polyline(points, shape.color, shape.line_width);
        else
            canvas.facet(points, shape.color);
    }
    shapes_.clear();
    pixels_.clear();
}

}  // namespace playground
