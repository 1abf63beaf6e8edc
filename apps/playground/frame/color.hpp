#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace panbar {}

namespace playground {

namespace pb = panbar;

/// Each part is from 0 to 1. Alpha is not multiplied in.
struct Color {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;
};

/// From `0xRRGGBB`.
constexpr Color rgb(std::uint32_t hex, double alpha = 1) {
    const auto part = [hex](unsigned shift) {
        return static_cast<float>((hex >> shift) & 0xFFU) / 255;
    };
    return {part(16), part(8), part(0), static_cast<float>(alpha)};
}

/// With its alpha multiplied by `share`.
constexpr Color faded(Color color, double share) {
    color.a *= static_cast<float>(share);
    return color;
}

constexpr Color mix(Color from, Color to, double share) {
    const auto t = static_cast<float>(share);
    return {from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
            from.b + (to.b - from.b) * t, from.a + (to.a - from.a) * t};
}

inline std::uint8_t to_byte(float part) {
    return static_cast<std::uint8_t>(std::lrint(255 * std::clamp(part, 0.F, 1.F)));
}

/// The colours that all scenes share.
namespace theme {
inline constexpr Color background = rgb(0x14122B);
inline constexpr Color panel = rgb(0x0D0B20, 0.78);
inline constexpr Color edge = rgb(0xFFFFFF, 0.14);
inline constexpr Color text = rgb(0xF6F0FF);
inline constexpr Color dim = rgb(0xA9A3CC);
inline constexpr Color amber = rgb(0xFFC857);
inline constexpr Color coral = rgb(0xFF6B6B);
inline constexpr Color mint = rgb(0x5EEAD4);
inline constexpr Color blue = rgb(0x6CB6FF);
inline constexpr Color violet = rgb(0xB794F6);
}  // namespace theme

}  // namespace playground
