#pragma once

#include <filesystem>

#include "frame/mesh.hpp"

namespace playground {

/// Draws a frame with no display. SDL's software renderer would round each corner to a whole
/// pixel, and so lose the canvas's smooth edges.
Image rasterize(const Mesh& mesh);

/// Throws if the file cannot be written.
void write_png(const Image& image, const std::filesystem::path& path);

}  // namespace playground
