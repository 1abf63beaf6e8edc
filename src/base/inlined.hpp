#pragma once

// The library's own hot paths call these, which the compiler can inline. The public functions of
// the same names are these too, compiled once with the library's floating-point flags.

#include <panbar/base/math.hpp>
#include <panbar/base/quat.hpp>
#include <panbar/base/vec.hpp>

#include "base/lanes.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace panbar::inlined {

/// c[0] + c[1] x + c[2] x^2 ..., by Horner's rule.
template <std::size_t Index = 0, std::size_t Count>
constexpr double polynomial(double x, const std::array<double, Count>& c) {
    if constexpr (Index + 1 == Count) {
        return c[Index];
    } else {
        return c[Index] + x * polynomial<Index + 1>(x, c);
    }
}

/// Two polynomials of one x at once.
template <std::size_t Index = 0, std::size_t Count>
inline Double2 polynomials(double x, const std::array<double, Count>& a,
                           const std::array<double, Count>& b) {
    const Double2 terms{a[Index], b[Index]};
    if constexpr (Index + 1 == Count) {
        return terms;
    } else {
        return terms + Double2{x, x} * polynomials<Index + 1>(x, a, b);
    }
}

/// Taylor coefficients: 1/first!, sign/(first + stride)!, 1/(first + 2 stride)! and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverse_factorials(int first, int stride, double sign) {
    std::array<double, Count> terms{};
    double factorial = 1;  // Exact in a double up to 22!.
    double numerator = 1;
    int n = 1;
    for (double& term : terms) {
        for (; n <= first; ++n) factorial *= n;
        term = numerator / factorial;
        numerator *= sign;
        first += stride;
    }
    return terms;
}

inline constexpr auto sine_terms = inverse_factorials<8>(3, 2, -1);
inline constexpr auto cosine_terms = inverse_factorials<8>(2, 2, -1);

/// For an angle within an eighth of a turn of 0.
inline math::SinCos sin_cos_reduced(double x) {
    const double square = x * x;
    const Double2 tails = polynomials(square, sine_terms, cosine_terms) * Double2{square, square};
    return {x - x * tails[0], 1 - tails[1]};
}

/// Adding this to a number under 2^51 rounds it to an integer, which lands in the low bits.
inline constexpr double integer_shift = 0x1.8p52;

inline math::SinCos sin_cos(double x) {
    if (!(std::abs(x) < 0x1p20)) [[unlikely]]
        x = std::fmod(x, 2 * pi);
    const double shifted = x * (2 / pi) + integer_shift;
    const double quarters = shifted - integer_shift;
    // pi/2 in three parts. The first two have 33 bits, so their products are exact.
    const auto [s, c] =
        sin_cos_reduced(x - quarters * 0x1.921fb54400000p+0 - quarters * 0x1.0b4611a600000p-34 -
                        quarters * 0x1.3198a2e037073p-69);
    const auto quadrant = std::bit_cast<std::uint64_t>(shifted);
    const math::SinCos turned = (quadrant & 1U) != 0 ? math::SinCos{c, -s} : math::SinCos{s, c};
    return (quadrant & 2U) != 0 ? math::SinCos{-turned.sin, -turned.cos} : turned;
}

inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double dot(const Quat& a, const Quat& b) {
    const Double2 sums =
        Double2{a.x, a.y} * Double2{b.x, b.y} + Double2{a.z, a.w} * Double2{b.z, b.w};
    return sums[0] + sums[1];
}
/// `dot(a, a)`, in fewer instructions for a vector that is in memory.
inline double squared(const Vec3& a) {
    const Double2 flat = Double2{a.x, a.y} * Double2{a.x, a.y};
    return flat[0] + flat[1] + a.z * a.z;
}

inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec2 a) { return std::sqrt(inlined::dot(a, a)); }
inline double length(Vec3 a) { return std::sqrt(inlined::dot(a, a)); }

inline double lerp(double a, double b, double t) { return t == 1 ? b : a + (b - a) * t; }
inline Vec2 lerp(Vec2 a, Vec2 b, double t) { return t == 1 ? b : a + (b - a) * t; }
inline Vec3 lerp(Vec3 a, Vec3 b, double t) { return t == 1 ? b : a + (b - a) * t; }

inline bool is_finite(Vec2 a) { return std::isfinite(a.x) && std::isfinite(a.y); }
inline bool is_finite(Vec3 a) {
    return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
}

/// NaN gives `least`.
inline double clamp(double value, double least, double most) {
    const double raised = value > least ? value : least;
    return raised < most ? raised : most;
}

inline Double2 clamp(Double2 value, Double2 least, Double2 most) {
    const Double2 raised = where(value > least, value, least);
    return where(raised < most, raised, most);
}
inline double finite_or(double value, double fallback) {
    return std::isfinite(value) ? value : fallback;
}

/// `a == b`, in fewer instructions.
inline bool same(const Quat& a, const Quat& b) {
    return both((Double2{a.x, a.y} == Double2{b.x, b.y}) &
                (Double2{a.z, a.w} == Double2{b.z, b.w}));
}

inline Quat multiply(const Quat& a, const Quat& b) {
    return {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
            a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

/// About an axis of length 1.
inline Quat rotation_about_unit(Vec3 axis, double radians) {
    const auto [s, c] = inlined::sin_cos(radians / 2);
    return {axis.x * s, axis.y * s, axis.z * s, c};
}

inline Vec3 rotate(const Quat& q, Vec3 v) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = inlined::cross(axis, v) * 2;
    return v + twice * q.w + inlined::cross(axis, twice);
}

inline Axes axes_of(const Quat& q) {
    const double x = q.x + q.x;
    const double y = q.y + q.y;
    const double z = q.z + q.z;
    return {{1 - (q.y * y + q.z * z), q.x * y + q.w * z, q.x * z - q.w * y},
            {q.x * y - q.w * z, 1 - (q.x * x + q.z * z), q.y * z + q.w * x},
            {q.x * z + q.w * y, q.y * z - q.w * x, 1 - (q.x * x + q.y * y)}};
}

}  // namespace panbar::inlined
