#pragma once

#include <panbar/base/vec.hpp>

#include <cstdint>

namespace panbar {

/// Smooth noise from -1 to 1 that takes about one new value for each unit of `x`. It keeps no
/// state, is the same on every platform and does not repeat. Each seed gives an unrelated curve.
/// Past 2^62, and for NaN, it is 0.
double noise(std::uint64_t seed, double x);
/// Three unrelated curves, for little more than the cost of one. The first is `noise`.
Vec3 noise3(std::uint64_t seed, double x);

}  // namespace panbar
