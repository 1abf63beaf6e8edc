#pragma once

#include <panbar/camera/view.hpp>
#include <panbar/director/output.hpp>
#include <panbar/editor/editor.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace panbar {

enum class GizmoKind : std::uint8_t {
    frame,  ///< What a camera sees: a rectangle, or a frustum.
    dead_zone,
    soft_zone,  ///< Also the hard limit of a follow.
    bounds,     ///< Also what a camera is confined to.
    zone,
    rail,
    target,  ///< A cross, and the line to it from a camera.
};
inline constexpr std::size_t gizmo_kinds = 7;

/// Such as `dead zones`.
std::string_view gizmo_name(GizmoKind kind);

struct GizmoSettings {
    /// By kind.
    std::array<bool, gizmo_kinds> shown{true, true, true, true, true, true, true};
    /// The output over whose picture they are drawn. Only its active camera and the selected one
    /// are then shown, and no frame round the picture itself. None is a scene view, with all.
    OutputId over{};
};

/// Whom a gizmo is about, and how to draw it.
struct GizmoStyle {
    GizmoKind kind = GizmoKind::frame;
    /// A camera, a zone, or with neither a target.
    CameraId camera{};
    ZoneId zone{};
    bool selected = false;
    /// The camera is active, or the zone is occupied.
    bool live = false;

    /// A colour that tells the kinds apart, as `0xRRGGBBAA`.
    std::uint32_t color() const;
};

struct GizmoLine {
    /// In the view's pixels, cut to what it sees.
    Vec2 from{};
    Vec2 to{};
    /// The same two ends in the game's world, for a renderer that tests depth.
    Vec3 world_from{};
    Vec3 world_to{};
    GizmoStyle style{};
};

struct GizmoLabel {
    Vec2 pixel{};  ///< For the text's top left corner.
    /// It lasts until the director's settings change.
    std::string_view text{};
    GizmoStyle style{};
};

/// A part of the selected camera or zone that can be dragged: a point, or an edge of a rectangle.
struct Handle {
    /// How dragging along one direction changes a field's numbers.
    struct Pull {
        Vec3 along{};    ///< The move in the world that is worth 1.
        int start = -1;  ///< The position among the numbers of the coordinate; -1 for no pull.
        int size = -1;   ///< That of the width that goes with it, if there is one.
        int side = 0;    ///< -1 moves the least edge, 1 the most, and 0 both.
    };

    Vec2 pixel{};  ///< Where to draw it.
    /// An edge can be taken anywhere from one of these to the other. A point has `pixel` in both.
    Vec2 from{};
    Vec2 to{};
    GizmoStyle style{};
    std::string_view path{};  ///< Of the field, such as `follow.dead_zone`.
    Vec3 place{};             ///< In the game's world.
    std::array<Pull, 2> pulls{};
    /// The numbers are parts of the view, from 0 to 1.
    bool of_view = false;
};

/// The cameras, zones and targets of an editor's director, as lines, labels and handles for any
/// renderer. Once its lists have grown, `update` does not allocate.
class Gizmos {
public:
    /// How near the cursor must come to a line or a handle, in pixels.
    static constexpr double reach = 7;

    Gizmos();
    Gizmos(Gizmos&& other) noexcept;
    Gizmos& operator=(Gizmos&& other) noexcept;
    ~Gizmos();

    /// Call it after the director's `update`.
    void update(const Editor& editor, const View& view, const GizmoSettings& settings = {});

    const View& view() const;
    std::span<const GizmoLine> lines() const;
    std::span<const GizmoLabel> labels() const;
    std::span<const Handle> handles() const;

    /// The nearest within reach, or null. A point comes before an edge.
    const Handle* handle_at(Vec2 pixel) const;
    /// The nearest line of a camera or a zone within reach, or null.
    const GizmoLine* line_at(Vec2 pixel) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The part of a line in the world that a view sees, for gizmos of your own. The far plane hides
/// none of it, and a 2D view shows it at any z.
std::optional<GizmoLine> view_line(const View& view, Vec3 from, Vec3 to);

/// An output's view in the window's pixels. It differs from `picture.view` where the output has a
/// fixed resolution.
View window_view(const Picture& picture);

}  // namespace panbar
