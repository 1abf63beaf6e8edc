#include <panbar/base/problem.hpp>
#include <panbar/camera/view.hpp>

#include "base/lanes.hpp"
#include "camera/optics.hpp"

#include <algorithm>
#include <cstring>

namespace panbar {
namespace {

using inlined::Float4;
using inlined::pick;
using inlined::spread;

/// Four points, one in each lane.
struct FourPoints {
    Float4 x;
    Float4 y;
    Float4 z;
};

static_assert(sizeof(FourPoints) == 4 * sizeof(FloatPoint) &&
              sizeof(FloatPoint) == sizeof(FloatPixel));

FourPoints four_of(Vec3 point) { return {spread(point.x), spread(point.y), spread(point.z)}; }

/// A view in floats. `across` and `down` are scaled to pixels.
struct FloatView {
    FourPoints eye;
    FourPoints across;
    FourPoints down;
    FourPoints forward;
    FourPoints middle;
};

/// The four floats from the one at `index`.
inline Float4 load_floats(const FloatPoint* points, std::size_t index) {
    Float4 floats;
    std::memcpy(&floats, reinterpret_cast<const std::byte*>(points) + index * sizeof(float),
                sizeof floats);
    return floats;
}

inline FourPoints load_four(const FloatPoint* points) {
    // Loads that overlap put two points' parts in the first and last lanes.
    const auto part = [&](std::size_t i) {
        return pick<0, 3, 0, 3>(load_floats(points, i), load_floats(points, i + 6));
    };
    return {part(0), part(1), part(2)};
}

inline void store_four(const FourPoints& four, FloatPixel* pixels) {
    const Float4 first = pick<0, 2, 0, 2>(four.x, four.y);   // x0 x2 y0 y2
    const Float4 second = pick<0, 2, 1, 3>(four.z, four.x);  // z0 z2 x1 x3
    const Float4 third = pick<1, 3, 1, 3>(four.y, four.z);   // y1 y3 z1 z3
    const auto store = [&](std::size_t index, Float4 floats) {
        std::memcpy(reinterpret_cast<std::byte*>(pixels) + index * sizeof floats, &floats,
                    sizeof floats);
    };
    store(0, pick<0, 2, 0, 2>(first, second));
    store(1, pick<0, 2, 1, 3>(third, first));
    store(2, pick<1, 3, 1, 3>(second, third));
}

template <bool InPerspective>
inline FourPoints project_four(const FloatView& view, const FourPoints& points) {
    const FourPoints from_eye{points.x - view.eye.x, points.y - view.eye.y, points.z - view.eye.z};
    const auto along = [&](const FourPoints& axis) {
        return from_eye.x * axis.x + from_eye.y * axis.y + from_eye.z * axis.z;
    };
    FourPoints seen{along(view.across), along(view.down), along(view.forward)};
    if constexpr (InPerspective) {
        // The addend is lost in rounding, but for a point level with the eye.
        const Float4 divisor = inlined::magnitude(seen.z) + spread(least_depth);
        seen.x = seen.x / divisor;
        seen.y = seen.y / divisor;
    }
    return {seen.x + view.middle.x, seen.y + view.middle.y, seen.z};
}

/// `count` is a multiple of 4.
template <bool InPerspective>
void project_fours(const FloatView& view, const FloatPoint* points, FloatPixel* pixels,
                   std::size_t count) {
    for (std::size_t i = 0; i < count; i += 4)
        store_four(project_four<InPerspective>(view, load_four(points + i)), pixels + i);
}

}  // namespace

void View::to_screen(std::span<const FloatPoint> points, std::span<FloatPixel> pixels) const {
    require(pixels.size() >= points.size(), "View::to_screen needs a pixel for each point");
    const Vec2 scale = pixels_per_unit();
    const FloatView view{four_of(eye_), four_of(right_ * scale.x), four_of(up_ * scale.y),
                         four_of(forward_), four_of(with_z(center(viewport_)))};
    const auto project = lens_.is_perspective() ? project_fours<true> : project_fours<false>;
    const std::size_t rest = points.size() % 4;
    const std::size_t whole = points.size() - rest;
    project(view, points.data(), pixels.data(), whole);

    std::array<FloatPoint, 4> last_points;
    std::array<FloatPixel, 4> last_pixels;
    std::copy_n(points.data() + whole, rest, last_points.data());
    project(view, last_points.data(), last_pixels.data(), last_points.size());
    std::copy_n(last_pixels.data(), rest, pixels.data() + whole);
}

void View::to_world(std::span<const FloatPixel> pixels, std::span<FloatPoint> points) const {
    require(points.size() >= pixels.size(), "View::to_world needs a point for each pixel");
    for (std::size_t i = 0; i < pixels.size(); ++i)
        points[i] = convert<FloatPoint>(to_world(convert<Vec2>(pixels[i]), pixels[i].depth));
}

}  // namespace panbar
