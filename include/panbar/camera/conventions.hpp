#pragma once

#include <panbar/base/vec.hpp>

#include <cstdint>

namespace panbar {

class Fields;

enum class UpAxis : std::uint8_t { x, y, z };
/// A camera has +x to its right and +y above it. It looks along -z in a right-handed world, and
/// along +z in a left-handed one.
enum class Handedness : std::uint8_t { right, left };
/// Which way on screen y grows.
enum class YDirection : std::uint8_t { down, up };
enum class DepthRange : std::uint8_t { zero_to_one, minus_one_to_one };

/// What the game's world and its graphics API expect. In the project file this is `[world]`.
struct Conventions {
    /// What is up in 3D. It decides where yaw turns and what is level.
    UpAxis up = UpAxis::y;
    Handedness handedness = Handedness::right;
    /// The world's y under a 2D lens.
    YDirection y_2d = YDirection::down;
    /// `down` counts pixels from the top left, and `up` from the bottom left.
    YDirection pixel_y = YDirection::down;
    YDirection clip_y = YDirection::up;
    DepthRange depth = DepthRange::zero_to_one;
    /// Puts the near plane at the greatest depth, which spreads a float depth buffer evenly.
    bool reversed_depth = false;
    /// Leaves out the far plane of a perspective lens.
    bool infinite_depth = false;

    static constexpr Conventions opengl() { return {.depth = DepthRange::minus_one_to_one}; }
    static constexpr Conventions vulkan() { return {.clip_y = YDirection::down}; }
    static constexpr Conventions direct3d() { return {}; }
    static constexpr Conventions metal() { return direct3d(); }

    friend constexpr bool operator==(const Conventions&, const Conventions&) = default;
};

void describe(Fields& fields, Conventions& conventions);

/// The unit vector along the up axis.
constexpr Vec3 world_up(const Conventions& conventions) {
    if (conventions.up == UpAxis::x) return {1, 0, 0};
    return conventions.up == UpAxis::y ? Vec3{0, 1, 0} : Vec3{0, 0, 1};
}

/// The z of the direction in which a camera looks, in its own space: -1 or 1.
constexpr double forward_z(Handedness handedness) {
    return handedness == Handedness::right ? -1 : 1;
}

}  // namespace panbar
