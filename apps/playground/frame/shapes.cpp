// The canvas's shapes. An edge is made smooth by a strip, one pixel wide, that fades to nothing.

#include <algorithm>
#include <cmath>

#include "frame/canvas.hpp"

namespace playground {
namespace {

/// Points closer than this many pixels are one point, since they give no direction.
constexpr double same_point = 0.05;

/// Enough sides for a circle to be off by under a tenth of a pixel.
int sides_for(double radius, double radians) {
    const double whole_turn = std::clamp(7 * std::sqrt(radius), 8.0, 160.0);
    return std::max(1, static_cast<int>(std::ceil(whole_turn * std::abs(radians) / (2 * pb::pi))));
}

pb::Vec2 on_circle(double radians) { return {std::cos(radians), std::sin(radians)}; }

pb::Vec2 normal_of(pb::Vec2 from, pb::Vec2 to) {
    const pb::Vec2 along = pb::normalized(to - from);
    return {along.y, -along.x};
}

}  // namespace

double Canvas::pixels(double length) const { return std::abs(length) * pb::length(space_.x); }

void Canvas::extend(pb::Vec2 point) {
    const pb::Vec2 pixel = space_.to_pixels(point);
    if (!pb::is_finite(pixel)) return;
    if (path_.empty() || pb::distance(path_.back(), pixel) > same_point) path_.push_back(pixel);
}

void Canvas::close_path() {
    if (path_.size() > 1 && pb::distance(path_.front(), path_.back()) <= same_point)
        path_.pop_back();
}

void Canvas::trace(Points points) {
    for (const pb::Vec2 point : points) extend(point);
}

void Canvas::trace_arc(pb::Vec2 center, pb::Vec2 radii, double from, double to) {
    if (!pb::is_finite(radii) || !std::isfinite(to - from)) return;
    const int sides = sides_for(pixels(std::max(radii.x, radii.y)), to - from);
    for (int i = 0; i <= sides; ++i)
        extend(center + pb::scaled(radii, on_circle(from + (to - from) * i / sides)));
}

void Canvas::trace_rect(pb::Rect rect, double corner_radius) {
    if (rect.width <= 0 || rect.height <= 0) return;
    const double r = std::min({corner_radius, rect.width / 2, rect.height / 2});
    const pb::Vec2 least{rect.x + r, rect.y + r};
    const pb::Vec2 most{rect.x + rect.width - r, rect.y + rect.height - r};
    double angle = 0;
    for (const pb::Vec2 center : {most, {least.x, most.y}, least, {most.x, least.y}}) {
        trace_arc(center, {r, r}, angle, angle + pb::pi / 2);
        angle += pb::pi / 2;
    }
}

/// The step from a point of the path that is one pixel away from both of its sides.
pb::Vec2 Canvas::miter(std::size_t index, bool closed) const {
    const std::size_t count = path_.size();
    const pb::Vec2 before = normal_of(path_[(index + count - 1) % count], path_[index]);
    const pb::Vec2 after = normal_of(path_[index], path_[(index + 1) % count]);
    if (!closed && index == 0) return after;
    if (!closed && index == count - 1) return before;
    const pb::Vec2 mean = (before + after) / 2;
    // The least divisor keeps a sharp corner from growing a spike.
    return mean / std::max(pb::dot(mean, mean), 0.25);
}

void Canvas::fill(Color color, double inset) {
    close_path();
    if (path_.size() >= 3) {
        use({});
        double area = 0;
        for (std::size_t i = 2; i < path_.size(); ++i)
            area += pb::cross(with_z(path_[i - 1] - path_[0]), with_z(path_[i] - path_[0])).z;
        const int first = static_cast<int>(mesh_.batches.back().vertex_count);
        for (std::size_t i = 0; i < path_.size(); ++i) {
            const pb::Vec2 outwards = miter(i, true) * std::copysign(1.0, area);
            add(path_[i] - outwards * inset, color);
            add(path_[i] + outwards * (1 - inset), faded(color, 0));
        }
        const int count = static_cast<int>(path_.size());
        for (int i = 0; i < count; ++i) {
            const int here = first + 2 * i;
            const int next = first + 2 * ((i + 1) % count);
            if (here != first && next != first) join(first, here, next);
            join(here, here + 1, next + 1, next);
        }
    }
    path_.clear();
}

void Canvas::stroke(Color color, double width, bool closed) {
    if (closed) close_path();
    if (path_.size() >= 2) {
        use({});
        const double core = std::max(pixels(width) - 1, 0.0) / 2;
        color = faded(color, std::min(pixels(width), 1.0));
        const int first = static_cast<int>(mesh_.batches.back().vertex_count);
        for (std::size_t i = 0; i < path_.size(); ++i) {
            const pb::Vec2 across = miter(i, closed);
            add(path_[i] - across * (core + 1), faded(color, 0));
            add(path_[i] - across * core, color);
            add(path_[i] + across * core, color);
            add(path_[i] + across * (core + 1), faded(color, 0));
        }
        const int count = static_cast<int>(path_.size());
        for (int i = 0; i < (closed ? count : count - 1); ++i) {
            const int here = first + 4 * i;
            const int next = first + 4 * ((i + 1) % count);
            for (int strip = 0; strip < 3; ++strip)
                join(here + strip, here + strip + 1, next + strip + 1, next + strip);
        }
    }
    path_.clear();
}

void Canvas::rect(pb::Rect rect, Color color, double corner_radius) {
    trace_rect(rect, corner_radius);
    fill(color);
}

void Canvas::outline(pb::Rect rect, Color color, double width, double corner_radius) {
    trace_rect(rect, corner_radius);
    stroke(color, width, true);
}

void Canvas::gradient(pb::Rect rect, Color top, Color bottom) {
    use({});
    const int first = add(space_.to_pixels({rect.x, rect.y}), top);
    add(space_.to_pixels({rect.x + rect.width, rect.y}), top);
    add(space_.to_pixels({rect.x + rect.width, rect.y + rect.height}), bottom);
    add(space_.to_pixels({rect.x, rect.y + rect.height}), bottom);
    join(first, first + 1, first + 2, first + 3);
}

void Canvas::circle(pb::Vec2 center, double radius, Color color) {
    ellipse(center, {radius, radius}, color);
}

void Canvas::ellipse(pb::Vec2 center, pb::Vec2 radii, Color color) {
    trace_arc(center, radii, 0, 2 * pb::pi);
    fill(color);
}

void Canvas::arc(pb::Vec2 center, double radius, Color color, double width, double from,
                 double to) {
    trace_arc(center, {radius, radius}, from, to);
    stroke(color, width, std::abs(to - from) >= 2 * pb::pi);
}

void Canvas::glow(pb::Vec2 center, double radius, Color color) {
    const int rings = pixels(radius) < 40 ? 3 : 10;
    const int sides = pixels(radius) < 40 ? 10 : 32;
    use({});
    const int middle = add(space_.to_pixels(center), color);
    for (int ring = 1; ring <= rings; ++ring) {
        const double out = 1.0 * ring / rings;
        const int first = middle + 1 + (ring - 1) * sides;
        for (int side = 0; side < sides; ++side) {
            add(space_.to_pixels(center + on_circle(2 * pb::pi * side / sides) * (radius * out)),
                faded(color, (1 - out) * (1 - out)));
            const int here = first + side;
            const int next = first + (side + 1) % sides;
            if (ring == 1)
                join(middle, here, next);
            else
                join(here - sides, here, next, next - sides);
        }
    }
}

void Canvas::line(pb::Vec2 from, pb::Vec2 to, Color color, double width) {
    if (pixels(width) < 2.5) {
        polyline(std::array{from, to}, color, width);
        return;
    }
    const double side = std::atan2(to.y - from.y, to.x - from.x) + pb::pi / 2;
    trace_arc(from, {width / 2, width / 2}, side, side + pb::pi);
    trace_arc(to, {width / 2, width / 2}, side + pb::pi, side + 2 * pb::pi);
    fill(color);
}

void Canvas::polyline(Points points, Color color, double width, bool closed) {
    trace(points);
    stroke(color, width, closed);
}

void Canvas::polygon(Points points, Color color) {
    trace(points);
    fill(color);
}

void Canvas::facet(Points points, Color color) {
    trace(points);
    fill(color, 0);
}

void Canvas::ridge(Points points, double peak, double base, Color top, Color bottom) {
    if (peak >= base) return;
    use({});
    const pb::Vec2 one_pixel_up = -pb::normalized(space_.y);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const pb::Vec2 point = points[i];
        const Color color =
            mix(top, bottom, std::clamp((point.y - peak) / (base - peak), 0.0, 1.0));
        const int here = add(space_.to_pixels(point) + one_pixel_up * 1.3, faded(color, 0));
        add(space_.to_pixels(point), color);
        add(space_.to_pixels({point.x, base}), bottom);
        if (i == 0) continue;
        join(here - 3, here, here + 1, here - 2);
        join(here - 2, here + 1, here + 2, here - 1);
    }
}

}  // namespace playground
