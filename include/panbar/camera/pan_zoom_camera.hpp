#pragma once

#include <panbar/camera/view.hpp>

namespace panbar {

/// What a notch of the wheel does to the world units that one pixel covers.
enum class ZoomStepping {
    add,       ///< Adds or takes away `step`.
    multiply,  ///< Multiplies or divides by 1 + `step`, which feels the same at every zoom.
};

struct PanZoomSettings {
    /// The range of the zoom, in pixels per unit: from 10 units a pixel down to 0.001.
    double least_zoom = 0.1;
    double most_zoom = 1000;
    double step = 0.1;
    ZoomStepping stepping = ZoomStepping::add;
    Conventions conventions{};

    friend bool operator==(const PanZoomSettings&, const PanZoomSettings&) = default;
};

/// All but the conventions, which belong to the world.
void describe(Fields& fields, PanZoomSettings& settings);

/// A 2D camera for maps, canvases and editors. It ignores what is NaN, so it is always valid. It is
/// a plain value: a copy is a snapshot.
class PanZoomCamera {
public:
    explicit PanZoomCamera(Vec2 center = {}, double zoom = 1, const PanZoomSettings& settings = {});

    const PanZoomSettings& settings() const { return settings_; }
    /// The point of the world in the middle of the view.
    Vec2 center() const { return center_; }
    /// Pixels per world unit.
    double zoom() const { return zoom_; }
    double units_per_pixel() const { return 1 / zoom_; }
    /// Radians, from the world's +x towards its +y.
    double roll() const { return roll_; }

    Pose pose() const;
    Lens lens() const;
    View view(const PixelArea& area) const;

    void move_to(Vec2 center);
    /// Clamped to its range. Zero, negative or NaN does nothing.
    void set_zoom(double zoom);
    void set_roll(double radians);

    /// Moves the world by `drag` pixels on screen.
    void pan(Vec2 drag);
    /// Multiplies the zoom, and keeps what is under the cursor there, at the ends of the range too.
    void zoom_at(double factor, Vec2 cursor, const PixelArea& area);
    /// Zooms at the cursor by notches of a wheel; positive goes in.
    void wheel(double notches, Vec2 cursor, const PixelArea& area);
    /// Turns the world about the cursor, from the pixels' x axis towards their y axis.
    void twist_at(double radians, Vec2 cursor, const PixelArea& area);

    /// The zoom that `wheel` would give.
    double zoom_after(double notches) const;

    friend bool operator==(const PanZoomCamera&, const PanZoomCamera&) = default;

private:
    PanZoomSettings settings_;
    Vec2 center_;
    double zoom_ = 1;
    double roll_ = 0;
};

void hash(Hasher& hasher, const PanZoomCamera& camera);

}  // namespace panbar
