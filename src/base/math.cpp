#include <panbar/base/math.hpp>

#include "base/inlined.hpp"

#include <algorithm>
#include <limits>

// Each function reduces its argument exactly to a short interval, and sums a Taylor series there
// until the next term is below half a unit in the last place.

namespace panbar::math {
namespace {

using inlined::polynomial;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// A number as the sum of two doubles, for about 106 bits.
struct Wide {
    double high = 0;
    double low = 0;
};

// The high part has 40 bits, so its product with any exponent is exact.
constexpr Wide ln2{0x1.62e42fefa4000p-1, -0x1.8432a1b0e2634p-43};
constexpr Wide quarter_turn{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

/// atan(k / 8).
constexpr std::array<double, 9> arc_of_eighths{0,
                                               0x1.fd5ba9aac2f6ep-4,
                                               0x1.f5b75f92c80ddp-3,
                                               0x1.6f61941e4def1p-2,
                                               0x1.dac670561bb4fp-2,
                                               0x1.1e00babdefeb4p-1,
                                               0x1.4978fa3269ee1p-1,
                                               0x1.700a7c5784634p-1,
                                               0x1.921fb54442d18p-1};

/// 1/3, 1/5, 1/7 ...: the series of both atan and atanh.
template <std::size_t Count>
constexpr std::array<double, Count> inverse_odds() {
    std::array<double, Count> terms{};
    for (std::size_t i = 0; i < Count; ++i) terms[i] = 1 / static_cast<double>(2 * i + 3);
    return terms;
}

constexpr auto atan_terms = inverse_odds<7>();
constexpr auto atanh_terms = inverse_odds<11>();
constexpr auto exp_terms = inlined::inverse_factorials<12>(2, 1, 1);

Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

Wide halves_of(double a) {
    const double spread = a * (0x1p27 + 1);
    const double high = spread - (spread - a);
    return {high, a - high};
}

inline Wide exact_product(double a, double b) {
    const Wide p = halves_of(a);
    const Wide q = halves_of(b);
    const double product = a * b;
    return {product, p.high * q.high - product + p.high * q.low + p.low * q.high + p.low * q.low};
}

/// For x from 0 to 1.
double atan_of_fraction(double x) {
    // Below 1/8 and a half, rounding down keeps the sum from cancelling.
    const auto eighths = static_cast<std::size_t>(x * 8 + 0.25);
    const double base = static_cast<double>(eighths) / 8;
    const double t = (x - base) / (1 + x * base);
    return arc_of_eighths[eighths] + (t - t * t * t * polynomial(-t * t, atan_terms));
}

/// For a normal result.
double two_to_the(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52U);
}

/// e^x as 2^exponent (1 + excess).
struct Exponential {
    int exponent = 0;
    double excess = 0;
};

inline Exponential split_exp(Wide x) {
    const double k = (x.high * (1 / ln2.high) + inlined::integer_shift) - inlined::integer_shift;
    const double r = (x.high - k * ln2.high) + (x.low - k * ln2.low);
    return {static_cast<int>(k), r + r * r * polynomial(r, exp_terms)};
}

double exp_of_wide(Wide x) {
    if (!(std::abs(x.high) < 750)) {
        if (std::isnan(x.high)) return x.high;
        return x.high > 0 ? infinity : 0;
    }
    const auto [exponent, excess] = split_exp(x);
    // In two factors, so that a result near either end of the range is rounded once.
    return (1 + excess) * two_to_the(exponent / 2) * two_to_the(exponent - exponent / 2);
}

/// For a positive, finite x.
Wide wide_log(double x) {
    // The bits of a normal number, less those of the root of a half, have its exponent at the top.
    const bool denormal = x < std::numeric_limits<double>::min();
    const auto bits = std::bit_cast<std::int64_t>(denormal ? x * 0x1p54 : x);
    const std::int64_t doublings = (bits - std::bit_cast<std::int64_t>(0x1.6a09e667f3bcdp-1)) >> 52;
    const auto mantissa = std::bit_cast<double>(bits - doublings * (std::int64_t{1} << 52));
    const auto exponent = static_cast<double>(doublings - (denormal ? 54 : 0));
    // log m = 2 atanh s, where s = (m - 1) / (m + 1).
    const Wide divisor = exact_sum(mantissa, 1);
    const double s = (mantissa - 1) / divisor.high;
    const Wide back = exact_product(s, divisor.high);
    const double s_low = (mantissa - 1 - back.high - back.low - s * divisor.low) / divisor.high;
    const double square = s * s;
    const double tail = s_low * (1 + square) + s * square * polynomial(square, atanh_terms);
    const Wide head = exact_sum(exponent * ln2.high, 2 * s);
    return exact_sum(head.high, head.low + exponent * ln2.low + 2 * tail);
}

}  // namespace

SinCos sin_cos(double radians) { return inlined::sin_cos(radians); }
double sin(double radians) { return inlined::sin_cos(radians).sin; }
double cos(double radians) { return inlined::sin_cos(radians).cos; }

double tan(double radians) {
    const SinCos both = inlined::sin_cos(radians);
    return both.sin / both.cos;
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return not_a_number;
    const double across = std::abs(x);
    const double along = std::abs(y);
    double angle = 0;
    if (along > across) {
        const double from_axis = std::copysign(atan_of_fraction(across / along), x);
        angle = quarter_turn.high - (from_axis - quarter_turn.low);
    } else {
        if (along != 0) angle = atan_of_fraction(along == across ? 1 : along / across);
        if (std::signbit(x)) angle = 2 * quarter_turn.high - (angle - 2 * quarter_turn.low);
    }
    return std::copysign(angle, y);
}

double atan(double x) { return atan2(x, 1); }

double asin(double x) {
    x = std::clamp(x, -1.0, 1.0);
    return atan2(x, std::sqrt((1 - x) * (1 + x)));
}

double acos(double x) {
    x = std::clamp(x, -1.0, 1.0);
    return atan2(std::sqrt((1 - x) * (1 + x)), x);
}

double exp(double x) { return exp_of_wide({x, 0}); }

double expm1(double x) {
    if (std::abs(x) < ln2.high / 2) return x + x * x * polynomial(x, exp_terms);
    if (!(std::abs(x) < 40)) return exp(x) - 1;
    const auto [exponent, excess] = split_exp({x, 0});
    const double scale = two_to_the(exponent);
    return (scale - 1) + scale * excess;
}

double log(double x) {
    if (x > 0) return x < infinity ? wide_log(x).high : x;
    return x == 0 ? -infinity : not_a_number;
}

double log1p(double x) {
    const Wide sum = exact_sum(1, x);
    if (sum.high <= 0 || !std::isfinite(x)) return log(sum.high);
    const Wide rounded = wide_log(sum.high);
    return rounded.high + (rounded.low + sum.low / sum.high);
}

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) return 1;
    if (exponent == 1) return base;
    if (exponent == 2) return base * base;
    if (base < 0) {
        if (exponent != std::floor(exponent)) return not_a_number;
        const double size = pow(-base, exponent);
        return std::abs(std::fmod(exponent, 2)) == 1 ? -size : size;
    }
    if (base == 0 || !std::isfinite(base)) return exp(exponent * log(base));
    const Wide logarithm = wide_log(base);
    const Wide product = exact_product(exponent, logarithm.high);
    return exp_of_wide({product.high, product.low + exponent * logarithm.low});
}

}  // namespace panbar::math
