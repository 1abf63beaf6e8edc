// The canvas's batches and text. Its shapes are in shapes.cpp.

#include "frame/canvas.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>

namespace playground {
namespace {

/// A byte that is not UTF-8 shows as the replacement character.
char32_t next_character(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<char32_t> character = pb::take_character(rest);
    text = character ? rest : text.substr(1);
    return character.value_or(U'\uFFFD');
}

int em_pixels(const TextStyle& style) {
    return static_cast<int>(std::lround(std::clamp(style.size, 4.0, 200.0)));
}

}  // namespace

Space Space::within(pb::Vec2 place, pb::Vec2 scale, double radians) const {
    const Space turned{{}, x, y};
    return {to_pixels(place), turned.to_pixels(pb::rotated({scale.x, 0}, radians)),
            turned.to_pixels(pb::rotated({0, scale.y}, radians))};
}

Space space_of(const pb::View& view) {
    const pb::Vec2 origin = view.to_screen(pb::Vec3{}).pixel;
    return {origin, view.to_screen(pb::Vec3{1, 0, 0}).pixel - origin,
            view.to_screen(pb::Vec3{0, 1, 0}).pixel - origin};
}

void Canvas::begin(pb::Size size) {
    mesh_.size = size;
    mesh_.vertices.clear();
    mesh_.indices.clear();
    mesh_.batches.clear();
    fonts_.make_room();
    set_space();
    set_clip(area());
    gradient(area(), theme::background, theme::background);
}

pb::Rect Canvas::area() const { return pb::PixelArea{mesh_.size}.rect; }

void Canvas::set_clip(pb::Rect clip) {
    const double left = std::clamp(std::round(clip.x), 0.0, area().width);
    const double top = std::clamp(std::round(clip.y), 0.0, area().height);
    clip_ = {left, top, std::clamp(std::round(clip.x + clip.width), left, area().width) - left,
             std::clamp(std::round(clip.y + clip.height), top, area().height) - top};
}

void Canvas::use(const std::shared_ptr<const Image>& texture) {
    const std::vector<Mesh::Batch>& batches = mesh_.batches;
    if (!batches.empty() && batches.back().texture == texture && batches.back().clip == clip_)
        return;
    mesh_.batches.push_back({.texture = texture,
                             .clip = clip_,
                             .first_vertex = mesh_.vertices.size(),
                             .first_index = mesh_.indices.size()});
}

int Canvas::add(pb::Vec2 pixel, Color color, pb::Vec2 uv) {
    mesh_.vertices.push_back({static_cast<float>(pixel.x), static_cast<float>(pixel.y), color,
                              static_cast<float>(uv.x), static_cast<float>(uv.y)});
    return static_cast<int>(mesh_.batches.back().vertex_count++);
}

void Canvas::join(int a, int b, int c) {
    for (const int index : {a, b, c}) mesh_.indices.push_back(index);
    mesh_.batches.back().index_count += 3;
}

void Canvas::join(int a, int b, int c, int d) {
    join(a, b, c);
    join(a, c, d);
}

void Canvas::triangles(std::span<const Vertex> vertices, std::span<const int> indices,
                       const std::shared_ptr<const Image>& texture) {
    use(texture);
    Mesh::Batch& batch = mesh_.batches.back();
    mesh_.vertices.insert(mesh_.vertices.end(), vertices.begin(), vertices.end());
    for (const int index : indices)
        mesh_.indices.push_back(static_cast<int>(batch.vertex_count) + index);
    batch.vertex_count += vertices.size();
    batch.index_count += indices.size();
}

double Canvas::text_width(std::string_view text, const TextStyle& style) {
    double width = 0;
    while (!text.empty())
        width += fonts_.glyph(style.face, em_pixels(style), next_character(text)).advance;
    return width;
}

double Canvas::text(std::string_view text, pb::Vec2 place, const TextStyle& style) {
    constexpr double half_cap_height = 0.36;
    const double width = text_width(text, style);
    const std::shared_ptr<const Image> texture = fonts_.texture();
    use(texture);
    pb::Vec2 pen = space_.to_pixels(place);
    pen.x = std::round(pen.x - width * static_cast<int>(style.align) / 2);
    pen.y = std::round(pen.y + half_cap_height * em_pixels(style));
    while (!text.empty()) {
        const Fonts::Glyph& glyph =
            fonts_.glyph(style.face, em_pixels(style), next_character(text));
        const auto corner = [&](double right, double down) {
            const pb::Vec2 part{right * glyph.place.width, down * glyph.place.height};
            const pb::Vec2 texel = pb::Vec2{glyph.place.x, glyph.place.y} + part;
            return add(pb::Vec2{std::round(pen.x), pen.y} + glyph.offset + part, style.color,
                       texel / texture->size.width);
        };
        const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
        join(corners[0], corners[1], corners[2], corners[3]);
        pen.x += glyph.advance;
    }
    return width;
}

void Canvas::panel(pb::Rect rect) {
    constexpr double radius = 10;
    this->rect(rect, theme::panel, radius);
    outline({rect.x + 0.5, rect.y + 0.5, rect.width - 1, rect.height - 1}, theme::edge, 1, radius);
}

}  // namespace playground
