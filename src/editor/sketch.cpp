#include "editor/sketch.hpp"

#include <algorithm>
#include <cmath>

namespace panbar {
namespace {

std::optional<GizmoLine> cut_to(const View& view, const Frustum& frustum, Vec3 from, Vec3 to) {
    const std::size_t planes = view.lens().is_2d() ? 4 : 5;
    double first = 0;
    double last = 1;
    for (const Plane& plane : std::span{frustum.planes}.first(planes)) {
        const double a = signed_distance(plane, from);
        const double b = signed_distance(plane, to);
        if (a < 0 && b < 0) return std::nullopt;
        if (a < 0) first = std::max(first, a / (a - b));
        if (b < 0) last = std::min(last, a / (a - b));
    }
    if (first > last) return std::nullopt;
    const Vec3 start = lerp(from, to, first);
    const Vec3 end = lerp(from, to, last);
    return GizmoLine{view.to_screen(start).pixel, view.to_screen(end).pixel, start, end};
}

}  // namespace

std::optional<GizmoLine> view_line(const View& view, Vec3 from, Vec3 to) {
    return cut_to(view, view.frustum(), from, to);
}

namespace detail {

void Sketch::begin(const View& seen_from, const GizmoSettings& wanted) {
    view = seen_from;
    frustum = view.frustum();
    settings = wanted;
    lines.clear();
    labels.clear();
    handles.clear();
}

std::optional<GizmoLine> Sketch::cut(Vec3 from, Vec3 to, const GizmoStyle& style) const {
    if (!settings.shown.at(static_cast<std::size_t>(style.kind))) return std::nullopt;
    std::optional<GizmoLine> seen = cut_to(view, frustum, from, to);
    if (seen) seen->style = style;
    return seen;
}

void Sketch::line(Vec3 from, Vec3 to, const GizmoStyle& style) {
    if (const auto seen = cut(from, to, style)) lines.push_back(*seen);
}

void Sketch::label(std::size_t first_line, std::string_view text) {
    if (first_line >= lines.size()) return;
    const double down = view.conventions().pixel_y == YDirection::down ? 1 : -1;
    Vec2 best = lines[first_line].from;
    for (const GizmoLine& line : std::span{lines}.subspan(first_line))
        for (const Vec2 end : {line.from, line.to})
            if (end.x + down * end.y < best.x + down * best.y) best = end;
    labels.push_back({best + Vec2{5, 4 * down}, text, lines[first_line].style});
}

void Sketch::handle(Vec3 from, Vec3 to, Handle handle) {
    if (!handle.style.selected || handle.path.empty()) return;
    const auto seen = cut(from, to, handle.style);
    if (!seen) return;
    handle.from = seen->from;
    handle.to = seen->to;
    handle.place = lerp(seen->world_from, seen->world_to, 0.5);
    handle.pixel = view.to_screen(handle.place).pixel;
    handles.push_back(handle);
}

void Sketch::rect(const Sheet& sheet, Rect rect, const GizmoStyle& style, std::string_view path,
                  bool of_view) {
    // Each side is -1, 0 or 1: the least edge, the middle or the most.
    const auto at = [&](int across, int down) {
        return sheet.at(rect.x + rect.width * (across + 1) / 2,
                        rect.y + rect.height * (down + 1) / 2);
    };
    const auto grip = [&](Vec3 from, Vec3 to, Handle::Pull first, Handle::Pull second) {
        handle(from, to,
               {.style = style, .path = path, .pulls = {first, second}, .of_view = of_view});
    };
    const auto pull_x = [&](int side) { return Handle::Pull{sheet.x, 0, 2, side}; };
    const auto pull_y = [&](int side) { return Handle::Pull{sheet.y, 1, 3, side}; };
    // The most corner comes first, since it is the one that can open an empty rectangle.
    for (const int side : {1, -1}) {
        for (const int other : {1, -1})
            grip(at(side, other), at(side, other), pull_x(side), pull_y(other));
        line(at(side, -1), at(side, 1), style);
        line(at(-1, side), at(1, side), style);
        grip(at(side, -1), at(side, 1), pull_x(side), {});
        grip(at(-1, side), at(1, side), pull_y(side), {});
    }
    grip(at(0, 0), at(0, 0), pull_x(0), pull_y(0));
}

namespace {

/// Of three axes, the two that lie most across the line of sight.
std::array<int, 2> facing_axes(const std::array<Vec3, 3>& axes, Vec3 sight) {
    int deepest = 2;
    for (int axis = 0; axis < 2; ++axis)
        if (std::abs(dot(axes.at(axis), sight)) > std::abs(dot(axes.at(deepest), sight)))
            deepest = axis;
    return {(deepest + 1) % 3, (deepest + 2) % 3};
}

constexpr std::array<Vec3, 3> unit_axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

}  // namespace

void Sketch::box(const Pose& space, const Box& box, const GizmoStyle& style,
                 std::string_view path) {
    const std::array<Vec3, 8> points = corners(box);
    for (unsigned corner = 0; corner < 8; ++corner)
        for (const unsigned bit : {1U, 2U, 4U})
            if ((corner & bit) == 0)
                line(to_world(space, points.at(corner)), to_world(space, points.at(corner | bit)),
                     style);

    std::array<Vec3, 3> axes{};
    std::transform(unit_axes.begin(), unit_axes.end(), axes.begin(),
                   [&](Vec3 axis) { return to_world({{}, space.rotation}, axis); });
    const Vec3 middle = to_world(space, center(box));
    const auto pull = [&](int axis, int side) {
        return Handle::Pull{axes.at(axis), axis, axis + 3, side};
    };
    const auto [first, second] = facing_axes(axes, view.forward());
    handle(middle, middle,
           {.style = style, .path = path, .pulls = {pull(first, 0), pull(second, 0)}});
    for (int axis = 0; axis < 3; ++axis) {
        const double half = dot(box.most - box.least, unit_axes.at(axis)) / 2;
        for (const int side : {1, -1}) {
            const Vec3 face = middle + axes.at(axis) * (half * side);
            handle(face, face, {.style = style, .path = path, .pulls = {pull(axis, side), {}}});
        }
    }
}

void Sketch::point(Vec3 place, int first, int width, const GizmoStyle& style,
                   std::string_view path) {
    const auto [a, b] = width == 3 ? facing_axes(unit_axes, view.forward()) : std::array{0, 1};
    handle(place, place,
           {.style = style,
            .path = path,
            .pulls = {Handle::Pull{unit_axes.at(a), first + a},
                      Handle::Pull{unit_axes.at(b), first + b}}});
}

void Sketch::cross_at(Vec3 place, const GizmoStyle& style) {
    const double arm = 6 * view.units_per_pixel(view.to_screen(place).depth);
    for (const Vec3 way : {view.right(), view.up()})
        line(place - way * arm, place + way * arm, style);
}

}  // namespace detail
}  // namespace panbar
