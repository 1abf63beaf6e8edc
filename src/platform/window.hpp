#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/input/backend.hpp>

#include <optional>

namespace panbar::platform {

constexpr Vec2 to_vec(Size size) {
    return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

/// Framebuffer pixels for each of the window's units. Nothing for a minimised window.
inline std::optional<Vec2> density(Size pixels, Size units) {
    if (pixels.width <= 0 || pixels.height <= 0 || units.width <= 0 || units.height <= 0) return {};
    return Vec2{to_vec(pixels).x / units.width, to_vec(pixels).y / units.height};
}

constexpr bool shows_cursor(MouseMode mode) {
    return mode == MouseMode::visible || mode == MouseMode::confined;
}

constexpr bool confines_cursor(MouseMode mode) {
    return mode == MouseMode::confined || mode == MouseMode::confined_hidden;
}

}  // namespace panbar::platform
