#pragma once

#include <panbar/camera/view.hpp>

#include <initializer_list>
#include <span>
#include <string_view>

#include "frame/fonts.hpp"

namespace playground {

/// Where the canvas's coordinates land in the window. The default is pixels from the top left.
struct Space {
    pb::Vec2 origin{};
    pb::Vec2 x{1, 0};
    pb::Vec2 y{0, 1};

    pb::Vec2 to_pixels(pb::Vec2 point) const { return origin + x * point.x + y * point.y; }
    /// A space within this one, as for drawing a figure about its own origin.
    Space within(pb::Vec2 place, pb::Vec2 scale = {1, 1}, double radians = 0) const;
};

/// The XY plane as a 2D view shows it.
Space space_of(const pb::View& view);

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
    double size = 15;  ///< Pixels to an em, in any space.
    Color color = theme::text;
    Align align = Align::left;
    Face face = Face::regular;
};

/// Collects anti-aliased shapes and text as triangles. Places, widths and radii are in the present
/// space.
class Canvas {
public:
    using Points = std::span<const pb::Vec2>;

    /// Starts a frame, filled with the theme's background.
    void begin(pb::Size size);
    const Mesh& mesh() const { return mesh_; }
    /// The whole window, in pixels.
    pb::Rect area() const;

    /// With no argument, back to pixels.
    void set_space(const Space& space = {}) { space_ = space; }
    const Space& space() const { return space_; }
    /// In pixels. `area()` lifts it.
    void set_clip(pb::Rect clip);

    void rect(pb::Rect rect, Color color, double corner_radius = 0);
    void outline(pb::Rect rect, Color color, double width = 1, double corner_radius = 0);
    /// It has hard edges, so that gradients meet with no seam.
    void gradient(pb::Rect rect, Color top, Color bottom);
    void circle(pb::Vec2 center, double radius, Color color);
    void ellipse(pb::Vec2 center, pb::Vec2 radii, Color color);
    /// Part of a ring. Angles turn from +x towards +y.
    void arc(pb::Vec2 center, double radius, Color color, double width = 1, double from = 0,
             double to = 2 * pb::pi);
    /// A soft light that fades to nothing at `radius`.
    void glow(pb::Vec2 center, double radius, Color color);
    /// With round ends.
    void line(pb::Vec2 from, pb::Vec2 to, Color color, double width = 1);
    void polyline(Points points, Color color, double width = 1, bool closed = false);
    /// Convex, and wound either way.
    void polygon(Points points, Color color);
    void polygon(std::initializer_list<pb::Vec2> points, Color color) {
        polygon(Points{points.begin(), points.size()}, color);
    }
    /// A polygon whose soft edge lies wholly outside it, so that neighbours meet with no seam.
    void facet(Points points, Color color);
    /// Fills from a line that runs left to right down to y = `base`, as for hills or a graph. The
    /// colour is `top` at y = `peak`.
    void ridge(Points points, double peak, double base, Color top, Color bottom);
    /// Ready-made triangles, in pixels whatever the space: for shading, or Dear ImGui's draw lists.
    void triangles(std::span<const Vertex> vertices, std::span<const int> indices,
                   const std::shared_ptr<const Image>& texture = {});

    /// One line of UTF-8, with the middle of its height at `place.y`. Gives its width in pixels.
    double text(std::string_view text, pb::Vec2 place, const TextStyle& style = {});
    double text_width(std::string_view text, const TextStyle& style = {});
    /// The theme's backing for text and meters.
    void panel(pb::Rect rect);

private:
    void use(const std::shared_ptr<const Image>& texture);
    int add(pb::Vec2 pixel, Color color, pb::Vec2 uv = {});
    void join(int a, int b, int c);
    void join(int a, int b, int c, int d);
    double pixels(double length) const;

    // The path is in pixels.
    void trace(Points points);
    void trace_arc(pb::Vec2 center, pb::Vec2 radii, double from, double to);
    void trace_rect(pb::Rect rect, double corner_radius);
    void extend(pb::Vec2 point);
    void close_path();
    pb::Vec2 miter(std::size_t index, bool closed) const;
    void fill(Color color, double inset = 0.5);
    void stroke(Color color, double width, bool closed);

    Mesh mesh_;
    Fonts fonts_;
    Space space_;
    pb::Rect clip_;
    std::vector<pb::Vec2> path_;
};

}  // namespace playground
