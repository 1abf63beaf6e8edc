#include <panbar/base/noise.hpp>

#include <cmath>

namespace panbar {
namespace {

constexpr std::uint64_t noise_stride = 0x9E3779B97F4A7C15;

std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32U)) * 0xD6E8FEB86659FD93;
    return (bits ^ (bits >> 32U)) * 0xD6E8FEB86659FD93;
}

// Each part is from -2^63 to 2^63, and leads with its own third of the bits.
inline Vec3 lattice_value(std::uint64_t point) {
    const std::uint64_t bits = scrambled(point);
    const auto part = [bits](unsigned skipped) {
        return static_cast<double>(static_cast<std::int64_t>(bits << skipped));
    };
    return {part(0), part(21), part(42)};
}

}  // namespace

// A cubic B-spline over random values. Its weights are positive and sum to 1, so it stays in range,
// and unlike eased value noise it does not come to a stop at each whole number.
Vec3 noise3(std::uint64_t seed, double x) {
    if (!(std::abs(x) < 0x1p62)) return {};
    auto cell = static_cast<std::int64_t>(x);
    if (static_cast<double>(cell) > x) --cell;
    const double t = x - static_cast<double>(cell);
    const double u = 1 - t;
    const std::uint64_t point =
        scrambled(seed + noise_stride) + static_cast<std::uint64_t>(cell) * noise_stride;
    return (lattice_value(point - noise_stride) * (u * u * u) +
            lattice_value(point) * (4 - 3 * t * t * (1 + u)) +
            lattice_value(point + noise_stride) * (4 - 3 * u * u * (1 + t)) +
            lattice_value(point + 2 * noise_stride) * (t * t * t)) /
           (6 * 0x1p63);
}

double noise(std::uint64_t seed, double x) { return noise3(seed, x).x; }

}  // namespace panbar
