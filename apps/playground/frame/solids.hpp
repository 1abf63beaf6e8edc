#pragma once

#include "frame/canvas.hpp"

namespace playground {

/// Draws flat-shaded 3D shapes on a canvas, the farthest first. There is no depth buffer, so cut
/// a large shape into pieces, and `draw` a floor before adding what stands on it.
class Solids {
public:
    struct Lighting {
        pb::Vec3 to_light{0.45, 0.8, 0.4};
        double ambient = 0.45;
        Color fog = theme::background;
        /// The depth at which all is fog. 0 is none.
        double fog_depth = 0;
    };

    void begin(const pb::View& view) { view_ = view; }
    void set_lighting(const Lighting& lighting) { lighting_ = lighting; }

    /// Flat and convex. It is seen from the side on which its corners run anticlockwise.
    void face(std::span<const pb::Vec3> corners, Color color);
    void box(const pb::Pose& center, pb::Vec3 size, Color color);
    /// `width` is in pixels.
    void line(pb::Vec3 from, pb::Vec3 to, Color color, double width = 1);
    /// Draws what has been added, and forgets it.
    void draw(Canvas& canvas);

private:
    struct Shape {
        double depth = 0;
        std::size_t first = 0;
        std::size_t count = 0;
        Color color{};
        double line_width = 0;  ///< 0 for a face.
    };

    void add(std::span<const pb::Vec3> corners, Color color, double line_width);

    pb::View view_;
    Lighting lighting_;
    std::vector<Shape> shapes_;
    std::vector<pb::Vec2> pixels_;
    std::vector<pb::Vec3> corners_;
    std::vector<pb::Vec3> kept_;
};

}  // namespace playground
