#include "pixels/raster.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <stdexcept>

namespace playground {
namespace {

/// The first pixel whose centre is at or past an edge. Triangles that share the edge agree on it,
/// so no pixel is drawn twice or missed.
int first_pixel(double edge, double least, double count) {
    return static_cast<int>(std::clamp(std::ceil(edge - 0.5), least, least + count));
}

double x_at(const Vertex& top, const Vertex& bottom, double y) {
    return top.x + (double{bottom.x} - top.x) * (y - top.y) / (double{bottom.y} - top.y);
}

Color tinted_texel(const Image& image, float u, float v, Color tint) {
    const auto index = [](float share, int count) {
        return static_cast<std::size_t>(std::clamp(double{share} * count, 0.0, count - 1.0));
    };
    const std::size_t at =
        4 * (index(v, image.size.height) * image.size.width + index(u, image.size.width));
    const auto part = [&](std::size_t i) { return static_cast<float>(image.bytes[at + i]) / 255; };
    return {tint.r * part(0), tint.g * part(1), tint.b * part(2), tint.a * part(3)};
}

void draw_triangle(std::array<Vertex, 3> corners, const Mesh::Batch& batch, int width,
                   std::vector<Color>& pixels) {
    std::ranges::sort(corners, {}, &Vertex::y);
    const Vertex& a = corners[0];
    const Vertex& b = corners[1];
    const Vertex& c = corners[2];
    const pb::Vec2 to_b{double{b.x} - a.x, double{b.y} - a.y};
    const pb::Vec2 to_c{double{c.x} - a.x, double{c.y} - a.y};
    const double area = to_b.x * to_c.y - to_b.y * to_c.x;
    if (!std::isnormal(area)) return;
    const double per_area = 1 / area;

    const pb::Rect& clip = batch.clip;
    const int end_row = first_pixel(c.y, clip.y, clip.height);
    for (int row = first_pixel(a.y, clip.y, clip.height); row < end_row; ++row) {
        const double y = row + 0.5;
        const auto [left, right] =
            std::minmax({x_at(a, c, y), y < b.y ? x_at(a, b, y) : x_at(b, c, y)});
        const int end = first_pixel(right, clip.x, clip.width);
        for (int column = first_pixel(left, clip.x, clip.width); column < end; ++column) {
            const pb::Vec2 at{column + 0.5 - a.x, y - a.y};
            const auto of_b = static_cast<float>((at.x * to_c.y - at.y * to_c.x) * per_area);
            const auto of_c = static_cast<float>((at.y * to_b.x - at.x * to_b.y) * per_area);
            const auto blend = [&](float at_a, float at_b, float at_c) {
                return at_a + (at_b - at_a) * of_b + (at_c - at_a) * of_c;
            };
            Color color{
                blend(a.color.r, b.color.r, c.color.r), blend(a.color.g, b.color.g, c.color.g),
                blend(a.color.b, b.color.b, c.color.b), blend(a.color.a, b.color.a, c.color.a)};
            if (batch.texture)
                color =
                    tinted_texel(*batch.texture, blend(a.u, b.u, c.u), blend(a.v, b.v, c.v), color);
            Color& pixel = pixels[static_cast<std::size_t>(row) * width + column];
            pixel = mix(pixel, color, std::clamp(color.a, 0.F, 1.F));
        }
    }
}

}  // namespace

Image rasterize(const Mesh& mesh) {
    std::vector<Color> pixels(static_cast<std::size_t>(mesh.size.width) * mesh.size.height);
    for (const Mesh::Batch& batch : mesh.batches) {
        const auto corner = [&](std::size_t index) {
            return mesh.vertices.at(batch.first_vertex + mesh.indices[batch.first_index + index]);
        };
        for (std::size_t i = 0; i + 2 < batch.index_count; i += 3)
            draw_triangle({corner(i), corner(i + 1), corner(i + 2)}, batch, mesh.size.width,
                          pixels);
    }
    Image image{.size = mesh.size};
    image.bytes.reserve(4 * pixels.size());
    for (const Color pixel : pixels)
        for (const float part : {pixel.r, pixel.g, pixel.b, 1.F})
            image.bytes.push_back(to_byte(part));
    return image;
}

void write_png(const Image& image, const std::filesystem::path& path) {
    std::ofstream file{path, std::ios::binary};
    const auto write = [](void* out, void* bytes, int count) {
        static_cast<std::ofstream*>(out)->write(static_cast<const char*>(bytes), count);
    };
    const int encoded = stbi_write_png_to_func(write, &file, image.size.width, image.size.height, 4,
                                               image.bytes.data(), 0);
    if (encoded == 0 || !file.flush()) throw std::runtime_error{"cannot write " + path.string()};
}

}  // namespace playground
