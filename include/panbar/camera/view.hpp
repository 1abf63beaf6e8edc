#pragma once

#include <panbar/base/mat4.hpp>
#include <panbar/camera/conventions.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>
#include <panbar/camera/ray.hpp>

#include <array>
#include <span>

namespace panbar {

/// Where a view is drawn: a whole window (`{800, 600}` or a `Size`), or a rectangle of one, in
/// pixels. A side under 1 pixel counts as 1.
struct PixelArea {
    constexpr PixelArea(Rect part) : rect{part} {}
    constexpr PixelArea(Size window) : PixelArea{window.width, window.height} {}
    constexpr PixelArea(int width, int height)
        : rect{0, 0, static_cast<double>(width), static_cast<double>(height)} {}

    Rect rect;
};

/// Where a point of the world is drawn.
struct ScreenPoint {
    /// In the window. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
    Vec2 pixel{};
    /// How far in front of the eye the point is, along the view direction, in world units.
    double depth = 0;
    /// The point is not in front of the eye. `pixel` is then still on the side of the viewport's
    /// centre that the point is on, for an arrow that leads to it.
    bool behind = false;
    /// The point is within the viewport and between the planes.
    bool visible = false;
};

/// A point of a mesh, and where it is drawn. `depth` is as in `ScreenPoint`: if it is not above 0,
/// the point is behind the eye.
struct FloatPoint {
    float x = 0;
    float y = 0;
    float z = 0;
};
struct FloatPixel {
    float x = 0;
    float y = 0;
    float depth = 0;
};

/// A pose and a lens in a rectangle of the window: the matrices, and all that must agree with them.
/// It is a plain value. What it is given is repaired, so nothing that it gives is NaN or infinite.
class View {
public:
    View() : View{Pose{}, Lens{}, Size{1, 1}} {}
    /// Pixels in and out are the window's, also where the view covers only a part of it.
    View(const Pose& pose, const Lens& lens, const PixelArea& area,
         const Conventions& conventions = {});

    const Pose& pose() const { return pose_; }
    const Lens& lens() const { return lens_; }
    const Rect& viewport() const { return viewport_; }
    const Conventions& conventions() const { return conventions_; }
    double aspect() const { return viewport_.width / viewport_.height; }

    /// The pose's position, but for a 2D lens, which stands back from it.
    Vec3 eye() const { return eye_; }
    /// The directions in the world of the screen's right, of its top, and into it.
    Vec3 right() const { return right_; }
    Vec3 up() const { return up_; }
    Vec3 forward() const { return forward_; }

    Mat4 view_matrix() const;
    Mat4 projection_matrix() const;
    /// Projection times view.
    Mat4 view_projection() const;
    /// From clip space back to the world, for shaders that start from a depth buffer.
    Mat4 inverse_view_projection() const;

    /// The same view of a world whose origin has moved to `origin`. For a large world, draw with
    /// `relative_to(eye())` and subtract the eye from each position while it is still a double.
    View relative_to(Vec3 origin) const;

    ScreenPoint to_screen(Vec3 world) const;
    /// Many finite points at once, in floats. `pixels` must be at least as long as `points`.
    void to_screen(std::span<const FloatPoint> points, std::span<FloatPixel> pixels) const;

    /// The point that is drawn at a pixel, `depth` in front of the eye.
    Vec3 to_world(Vec2 pixel, double depth) const;
    /// Many points at once, in floats. `points` must be at least as long as `pixels`.
    void to_world(std::span<const FloatPixel> pixels, std::span<FloatPoint> points) const;
    /// For a 2D view: the point of the XY plane that is drawn at a pixel.
    Vec2 to_world(Vec2 pixel) const;

    /// From the eye through a pixel. Rays of an orthographic lens are parallel, and start level
    /// with the eye, or at the near plane if that is behind it.
    Ray ray(Vec2 pixel) const;
    /// How much of the world one pixel covers, `depth` in front of the eye.
    double units_per_pixel(double depth) const;

    Frustum frustum() const;
    /// The viewport's corners in the world at a depth: top left, top right, bottom right, bottom
    /// left.
    std::array<Vec3, 4> corners(double depth) const;

private:
    Vec2 pixels_per_unit() const;
    Vec3 sideways(Vec2 pixel) const;

    Pose pose_;
    Lens lens_;
    Rect viewport_;
    Conventions conventions_;
    Vec3 eye_;
    Vec3 right_;
    Vec3 up_;
    Vec3 forward_;
    double focal_ = 1;  ///< Pixels per unit; in perspective, at depth 1.
};

/// `View{...}.view_projection()`, for when nothing else of the view is wanted.
Mat4 view_projection(const Pose& pose, const Lens& lens, const PixelArea& area,
                     const Conventions& conventions = {});

}  // namespace panbar
