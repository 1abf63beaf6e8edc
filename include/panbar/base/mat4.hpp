#pragma once

#include <array>
#include <cstddef>

namespace panbar {

/// A matrix for a graphics API: 16 floats, column after column, for column vectors. The same bytes
/// are the row-major matrix for row vectors that DirectXMath and System.Numerics use.
struct Mat4 {
    std::array<float, 16> values{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    /// For `glUniformMatrix4fv`, `glm::make_mat4` or a copy into a buffer.
    constexpr const float* data() const { return values.data(); }
    constexpr float at(std::size_t row, std::size_t column) const {
        return values[4 * column + row];
    }

    friend constexpr bool operator==(const Mat4&, const Mat4&) = default;
};

}  // namespace panbar
