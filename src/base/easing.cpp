#include <panbar/base/easing.hpp>

#include <panbar/base/math.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace panbar {
namespace {

enum class EaseFamily { quad, cubic, quart, quint, sine, expo, circ, back, elastic, bounce };

// Rises as 2^(10 t), moved and stretched so that it starts at 0 with no step.
double exponential_rise(double t) { return math::expm1(t * 6.931471805599453) / 1023; }

// A ball dropped from 1 that keeps a quarter of its height at each bounce.
double ball_height(double t) {
    double from_top = t * 2.75;
    double half_flight = 1;
    while (from_top > half_flight && half_flight > 0.125) {
        from_top -= half_flight * 1.5;
        half_flight /= 2;
    }
    return half_flight * half_flight - from_top * from_top;
}

double ease_in(EaseFamily family, double t) {
    constexpr double overshoot = 1.70158;  // Dips 10% below 0.
    switch (family) {
    case EaseFamily::quad: return t * t;
    case EaseFamily::cubic: return t * t * t;
    case EaseFamily::quart: return (t * t) * (t * t);
    case EaseFamily::quint: return (t * t) * (t * t) * t;
    case EaseFamily::sine: return 1 - math::cos(t * (pi / 2));
    case EaseFamily::expo: return exponential_rise(t);
    case EaseFamily::circ: return 1 - std::sqrt(1 - t * t);
    case EaseFamily::back: return t * t * (t + overshoot * (t - 1));
    case EaseFamily::elastic: return exponential_rise(t) * math::cos((1 - t) * (2 * pi / 0.3));
    case EaseFamily::bounce: return ball_height(1 - t);
    }
    return t;
}

// The keys with (0, 0) before them and (1, 1) after.
Vec2 knot_at(std::span<const Vec2> keys, std::size_t index) {
    if (index == 0) return {};
    return index > keys.size() ? Vec2{1, 1} : keys[index - 1];
}

double chord_after(std::span<const Vec2> keys, std::size_t index) {
    const Vec2 chord = knot_at(keys, index + 1) - knot_at(keys, index);
    return chord.x > 0 ? chord.y / chord.x : 0;
}

// The harmonic mean of the chords is at most twice the lesser, so each piece is monotone.
double slope_at_knot(std::span<const Vec2> keys, std::size_t index) {
    if (index == 0) return chord_after(keys, 0);
    const double before = chord_after(keys, index - 1);
    if (index > keys.size()) return before;
    const double after = chord_after(keys, index);
    return before * after > 0 ? 2 / (1 / before + 1 / after) : 0;
}

}  // namespace

std::span<const std::string_view> ease_names() {
    // clang-format off
    static constexpr std::array<std::string_view, 31> names{
        "linear",
        "in_quad", "out_quad", "in_out_quad",
        "in_cubic", "out_cubic", "in_out_cubic",
        "in_quart", "out_quart", "in_out_quart",
        "in_quint", "out_quint", "in_out_quint",
        "in_sine", "out_sine", "in_out_sine",
        "in_expo", "out_expo", "in_out_expo",
        "in_circ", "out_circ", "in_out_circ",
        "in_back", "out_back", "in_out_back",
        "in_elastic", "out_elastic", "in_out_elastic",
        "in_bounce", "out_bounce", "in_out_bounce"};
    // clang-format on
    return names;
}

double ease(Ease curve, double t) {
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    const int index = static_cast<int>(curve) - 1;
    if (index < 0) return t;
    const auto family = static_cast<EaseFamily>(index / 3);
    if (index % 3 == 0) return ease_in(family, t);
    if (index % 3 == 1) return 1 - ease_in(family, 1 - t);
    return t < 0.5 ? ease_in(family, 2 * t) / 2 : 1 - ease_in(family, 2 - 2 * t) / 2;
}

double ease(std::span<const Vec2> keys, double t) {
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    const auto next = std::find_if(keys.begin(), keys.end(), [t](Vec2 key) { return key.x > t; });
    const auto piece = static_cast<std::size_t>(next - keys.begin());
    const Vec2 from = knot_at(keys, piece);
    const Vec2 chord = knot_at(keys, piece + 1) - from;
    const double s = (t - from.x) / chord.x;
    const double bend = slope_at_knot(keys, piece) * (1 - s) - slope_at_knot(keys, piece + 1) * s;
    const double value = from.y + chord.y * s * s * (3 - 2 * s) + chord.x * s * (1 - s) * bend;
    return std::isfinite(value) ? value : t;
}

}  // namespace panbar
