#pragma once

#include <panbar/editor/gizmos.hpp>

#include <optional>

namespace panbar::detail {

/// A flat space in the world: the place of its origin, and of a step along each axis.
struct Sheet {
    Vec3 origin{};
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};

    Vec3 at(double across, double down) const { return origin + x * across + y * down; }
};

/// Collects shapes in the world as lines, labels and handles in a view. Those with a path get
/// handles if their style is selected.
struct Sketch {
    void begin(const View& seen_from, const GizmoSettings& wanted);

    void line(Vec3 from, Vec3 to, const GizmoStyle& style);
    /// Names the lines from this one on, at the visible end that is nearest to the top left.
    void label(std::size_t first_line, std::string_view text);
    void rect(const Sheet& sheet, Rect rect, const GizmoStyle& style, std::string_view path = {},
              bool of_view = false);
    void box(const Pose& space, const Box& box, const GizmoStyle& style, std::string_view path);
    /// A handle alone, for the coordinates from `first` on. With a `width` of 3, it moves in the
    /// plane of two axes that faces the view most.
    void point(Vec3 place, int first, int width, const GizmoStyle& style, std::string_view path);
    void cross_at(Vec3 place, const GizmoStyle& style);

    View view;
    Frustum frustum;
    GizmoSettings settings;
    std::vector<GizmoLine> lines;
    std::vector<GizmoLabel> labels;
    std::vector<Handle> handles;

private:
    std::optional<GizmoLine> cut(Vec3 from, Vec3 to, const GizmoStyle& style) const;
    void handle(Vec3 from, Vec3 to, Handle handle);
};

}  // namespace panbar::detail
