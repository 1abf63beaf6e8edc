#pragma once

#include <panbar/base/vec.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "frame/color.hpp"

namespace playground {

/// Rows of red, green, blue and alpha bytes, from the top.
struct Image {
    pb::Size size{};
    std::vector<std::uint8_t> bytes{};
    /// Raise it after changing the bytes, and the window uploads them again.
    int version = 0;
};

struct Vertex {
    float x = 0;  ///< In pixels.
    float y = 0;
    Color color{};
    float u = 0;  ///< From 0 to 1 across the texture.
    float v = 0;
};

/// One frame's triangles, in the order in which they are drawn.
struct Mesh {
    struct Batch {
        std::shared_ptr<const Image> texture{};  ///< Null for plain colour.
        pb::Rect clip{};                         ///< Whole pixels, within the frame.
        std::size_t first_vertex = 0;
        std::size_t vertex_count = 0;
        std::size_t first_index = 0;
        std::size_t index_count = 0;
    };

    pb::Size size{};
    std::vector<Vertex> vertices{};
    std::vector<int> indices{};  ///< Each counts from its batch's first vertex.
    std::vector<Batch> batches{};
};

}  // namespace playground
