#include <panbar/base/problem.hpp>
#include <panbar/camera/view.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

// Where the compiler has vector types, points go four at a time. Each lane does the same operations
// as the plain loop, so the results are the same bit for bit.
#if defined(__has_builtin)
#if __has_builtin(__builtin_shufflevector)
#define PANBAR_FLOAT_LANES
#endif
#endif

namespace panbar {
namespace {

/// A view in floats. `across` and `down` are scaled to pixels.
struct FloatView {
    FloatPoint eye;
    FloatPoint across;
    FloatPoint down;
    FloatPoint forward;
    FloatPoint middle;
};

template <class Number>
struct Triple {
    Number x;
    Number y;
    Number z;
};

float magnitude(float value) { return std::abs(value); }

#ifdef PANBAR_FLOAT_LANES
using Lanes = float __attribute__((vector_size(16)));
using LaneBits = std::uint32_t __attribute__((vector_size(16)));

Lanes magnitude(Lanes value) {
    return std::bit_cast<Lanes>(std::bit_cast<LaneBits>(value) & 0x7FFFFFFFU);
}

/// Two lanes of `a` and then two of `b`: one instruction on any processor with vectors.
template <int A0, int A1, int B0, int B1>
Lanes pick_lanes(Lanes a, Lanes b) {
    return __builtin_shufflevector(a, b, A0, A1, B0 + 4, B1 + 4);
}

Triple<Lanes> load_four(const FloatPoint* points) {
    Triple<Lanes> raw;  // xyzx yzxy zxyz
    std::memcpy(&raw, points, sizeof raw);
    const Lanes early = pick_lanes<1, 2, 0, 1>(raw.x, raw.y);  // y0 z0 y1 z1
    const Lanes late = pick_lanes<2, 3, 1, 2>(raw.y, raw.z);   // x2 y2 x3 y3
    return {pick_lanes<0, 3, 0, 2>(raw.x, late), pick_lanes<0, 2, 1, 3>(early, late),
            pick_lanes<1, 3, 0, 3>(early, raw.z)};
}

void store_four(const Triple<Lanes>& four, FloatPixel* pixels) {
    const Lanes first = pick_lanes<0, 2, 0, 2>(four.x, four.y);   // x0 x2 y0 y2
    const Lanes second = pick_lanes<0, 2, 1, 3>(four.z, four.x);  // z0 z2 x1 x3
    const Lanes third = pick_lanes<1, 3, 1, 3>(four.y, four.z);   // y1 y3 z1 z3
    const Triple<Lanes> raw{pick_lanes<0, 2, 0, 2>(first, second),
                            pick_lanes<0, 2, 1, 3>(third, first),
                            pick_lanes<1, 3, 1, 3>(second, third)};
    std::memcpy(static_cast<void*>(pixels), &raw, sizeof raw);
}

static_assert(sizeof(Triple<Lanes>) == 4 * sizeof(FloatPoint) &&
              sizeof(FloatPoint) == sizeof(FloatPixel));
#endif

template <bool InPerspective, class Number>
inline Triple<Number> project_floats(const FloatView& view, const Triple<Number>& point) {
    const Triple<Number> from_eye{point.x - view.eye.x, point.y - view.eye.y, point.z - view.eye.z};
    const auto along = [&](const FloatPoint& axis) {
        return from_eye.x * axis.x + from_eye.y * axis.y + from_eye.z * axis.z;
    };
    Triple<Number> seen{along(view.across), along(view.down), along(view.forward)};
    if constexpr (InPerspective) {
        // The addend is lost in rounding, but for a point level with the eye.
        const Number divisor = magnitude(seen.z) + 1e-15f;
        seen.x /= divisor;
        seen.y /= divisor;
    }
    return {seen.x + view.middle.x, seen.y + view.middle.y, seen.z};
}

/// Takes the view by value, so that the compiler knows that writing a pixel does not change it.
template <bool InPerspective>
void project_span(FloatView view, std::span<const FloatPoint> points,
                  std::span<FloatPixel> pixels) {
    std::size_t i = 0;
#ifdef PANBAR_FLOAT_LANES
    for (; i < points.size() / 4 * 4; i += 4)
        store_four(project_floats<InPerspective>(view, load_four(&points[i])), &pixels[i]);
#endif
    for (; i < points.size(); ++i) {
        const auto [x, y, depth] = project_floats<InPerspective>(
            view, Triple<float>{points[i].x, points[i].y, points[i].z});
        pixels[i] = {x, y, depth};
    }
}

}  // namespace

void View::to_screen(std::span<const FloatPoint> points, std::span<FloatPixel> pixels) const {
    require(pixels.size() >= points.size(), "View::to_screen needs a pixel for each point");
    const Vec2 scale = pixels_per_unit();
    const FloatView view{convert<FloatPoint>(eye_), convert<FloatPoint>(right_ * scale.x),
                         convert<FloatPoint>(up_ * scale.y), convert<FloatPoint>(forward_),
                         convert<FloatPoint>(center(viewport_))};
    if (lens_.is_perspective()) {
        project_span<true>(view, points, pixels);
    } else {
        project_span<false>(view, points, pixels);
    }
}

void View::to_world(std::span<const FloatPixel> pixels, std::span<FloatPoint> points) const {
    require(points.size() >= pixels.size(), "View::to_world needs a point for each pixel");
    for (std::size_t i = 0; i < pixels.size(); ++i)
        points[i] = convert<FloatPoint>(to_world(convert<Vec2>(pixels[i]), pixels[i].depth));
}

}  // namespace panbar
