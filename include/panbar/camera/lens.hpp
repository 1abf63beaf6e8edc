#pragma once

#include <panbar/base/vec.hpp>

namespace panbar {

class Fields;
class Hasher;

enum class Projection {
    perspective,
    orthographic,  ///< Parallel rays in a 3D world, as in CAD or an isometric game.
    planar,        ///< 2D: orthographic over the XY plane, with y as `Conventions::y_2d` says.
};

/// A lens of any kind: `Lens lens = Perspective{...}` or `Lens lens = Orthographic{...}`.
struct Lens {
    Projection projection = Projection::perspective;
    /// The vertical field of view of a perspective lens, in radians.
    double fov = degrees(45);
    /// Pixels per world unit, for the other kinds.
    double zoom = 1;
    /// Distances from the eye, in world units.
    double near_plane = 0.1;
    double far_plane = 1000;
    /// How far behind its pose the eye of a 2D lens stands, so that z = 0 is between the planes.
    double standoff = 500;

    constexpr bool is_perspective() const { return projection == Projection::perspective; }
    constexpr bool is_2d() const { return projection == Projection::planar; }

    friend constexpr bool operator==(const Lens&, const Lens&) = default;
};

struct Perspective {
    /// The vertical field of view, in radians.
    double fov = Lens{}.fov;
    double near_plane = Lens{}.near_plane;
    double far_plane = Lens{}.far_plane;

    constexpr operator Lens() const {
        return {.fov = fov, .near_plane = near_plane, .far_plane = far_plane};
    }

    friend constexpr bool operator==(const Perspective&, const Perspective&) = default;
};

struct Orthographic {
    /// Pixels per world unit.
    double zoom = Lens{}.zoom;
    double near_plane = Lens{}.near_plane;
    double far_plane = Lens{}.far_plane;
    double standoff = Lens{}.standoff;
    /// False for a camera in a 3D world: its eye is at its pose, and its picture is never mirrored.
    bool is_2d = true;

    constexpr operator Lens() const {
        return {.projection = is_2d ? Projection::planar : Projection::orthographic,
                .zoom = zoom,
                .near_plane = near_plane,
                .far_plane = far_plane,
                .standoff = standoff};
    }
};

/// What `repaired` keeps a lens within.
inline constexpr double least_fov = degrees(0.001);
inline constexpr double most_fov = degrees(179);
inline constexpr double least_zoom = 1e-12;
inline constexpr double most_zoom = 1e12;

/// The lens with every number in range and the far plane beyond the near. A field of view or zoom
/// that is zero, negative or NaN becomes the default, and so does a perspective near plane.
Lens repaired(const Lens& lens);

/// Zoom moves in logarithms (16 to 64 passes 32), and the rest in a line. Lenses of different
/// projections cannot mix, so they cut at 0.5.
Lens lerp(const Lens& a, const Lens& b, double t);

/// The keys `fov`, `zoom`, `is_2d`, `near`, `far` and `standoff`, for the table of whatever has the
/// lens. Giving `fov` or `zoom` picks the projection. A zoom of 0 is for an owner that inherits
/// one.
void describe(Fields& fields, Lens& lens, bool zoom_may_be_zero = false);
void hash(Hasher& hasher, const Lens& lens);

}  // namespace panbar
