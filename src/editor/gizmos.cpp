#include <panbar/editor/gizmos.hpp>

#include <panbar/director/director.hpp>
#include <panbar/director/spline.hpp>

#include <algorithm>
#include <cmath>

#include "editor/sketch.hpp"

namespace panbar {
namespace {

struct GizmoLook {
    std::string_view name;
    std::uint32_t rgb;
};

constexpr std::array<GizmoLook, gizmo_kinds> gizmo_looks{{{"frames", 0xF2F2F2},
                                                          {"dead zones", 0xFFC857},
                                                          {"soft zones", 0x6CB6FF},
                                                          {"bounds", 0xFF6B6B},
                                                          {"zones", 0xC9A7FF},
                                                          {"rails", 0x5EEAD4},
                                                          {"targets", 0x9BE564}}};

/// How deep a 3D camera's frame is drawn when it has no target to stop at.
constexpr double bare_frame_depth = 4;

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double share = way == Vec2{} ? 0 : dot(point - from, way) / dot(way, way);
    return distance(point, from + way * std::clamp(share, 0.0, 1.0));
}

/// The first of the nearest things within reach that `counts` lets in.
template <class Thing, class Counts>
const Thing* nearest_of(const std::vector<Thing>& things, Vec2 pixel, const Counts& counts) {
    const Thing* nearest = nullptr;
    double least = Gizmos::reach;
    for (const Thing& thing : things) {
        const double gap = distance_to_segment(pixel, thing.from, thing.to);
        if (gap >= least || !counts(thing)) continue;
        least = gap;
        nearest = &thing;
    }
    return nearest;
}

GizmoStyle as_kind(GizmoStyle style, GizmoKind kind) {
    style.kind = kind;
    return style;
}

}  // namespace

namespace detail {

/// A rail as short straight lines. Making them allocates, so they are kept.
struct RailPath {
    std::vector<Vec3> points;
    bool loop = false;
    std::vector<Vec3> samples;

    void follow(const Rail& rail) {
        if (rail.points == points && rail.loop == loop) return;
        points = rail.points;
        loop = rail.loop;
        const Spline spline{points, loop};
        const std::size_t count = 16 * points.size();
        samples.clear();
        for (std::size_t i = 0; count > 0 && i <= count; ++i)
            samples.push_back(
                spline.at(spline.length() * static_cast<double>(i) / static_cast<double>(count)));
    }
};

}  // namespace detail

struct Gizmos::State {
    /// Whether the editor has it, and whether it is selected.
    std::pair<bool, bool> standing(const Editor& editor, const char* table, std::string_view name) {
        asked.table = table;
        asked.name = name;
        return {editor.has(asked), editor.selected() == asked};
    }

    void draw_picture(const Director& director, const VirtualCamera& camera, GizmoStyle style);
    void draw_limits(const Director& director, const VirtualCamera& camera, GizmoStyle style);
    void draw_zone(const Director& director, GizmoStyle style);

    detail::Sketch sketch;
    std::vector<detail::RailPath> rails;  ///< By the index of a camera's id.
    Subject asked;                        ///< Kept for its memory.
};

void Gizmos::State::draw_picture(const Director& director, const VirtualCamera& camera,
                                 GizmoStyle style) {
    const View seen = director.camera_view(style.camera);
    const TargetId target = director.target_of(style.camera);
    const bool flat = seen.lens().is_2d();
    const bool aims = director.placed(target);
    const double to_target = aims ? seen.to_screen(director.position(target)).depth : 0;
    double depth = to_target > 10 * seen.lens().near_plane ? to_target : bare_frame_depth;
    if (flat) depth = seen.lens().standoff;
    const std::array<Vec3, 4> frame = seen.corners(depth);
    const detail::Sheet picture{frame[0], frame[1] - frame[0], frame[3] - frame[0]};

    const OutputId over = sketch.settings.over;
    if (!over || director.picture(over).camera != style.camera) {
        const std::size_t first = sketch.lines.size();
        sketch.rect(picture, {0, 0, 1, 1}, style);
        const std::array<Vec3, 4> back = seen.corners(0);
        for (std::size_t i = 0; i < 4 && !flat; ++i) sketch.line(back.at(i), frame.at(i), style);
        if (!flat && !seen.lens().is_perspective())
            sketch.rect({back[0], picture.x, picture.y}, {0, 0, 1, 1}, style);
        sketch.label(first, director.name(style.camera));
    }
    const bool carried = camera.ride || camera.follow || camera.offset_follow || camera.orbit ||
                         camera.arm || camera.rail || (camera.group && !camera.group->aim);
    if (!carried)
        sketch.point(camera.position - director.origin(), 0, flat ? 2 : 3, style, "position");

    const auto part = [&](Rect rect, GizmoKind kind, const char* path) {
        sketch.rect(picture, rect, as_kind(style, kind), path, true);
    };
    if (const auto& follow = camera.follow) {
        part(follow->dead_zone, GizmoKind::dead_zone, "follow.dead_zone");
        if (const auto& limit = follow->hard_limit)
            part(*limit, GizmoKind::soft_zone, "follow.hard_limit");
    }
    if (camera.compose && !flat) {
        part(camera.compose->dead_zone, GizmoKind::dead_zone, "compose.dead_zone");
        part(camera.compose->soft_zone, GizmoKind::soft_zone, "compose.soft_zone");
    }
    if (aims)
        sketch.line(seen.pose().position, director.position(target),
                    as_kind(style, GizmoKind::target));
}

void Gizmos::State::draw_limits(const Director& director, const VirtualCamera& camera,
                                GizmoStyle style) {
    const Vec3 shift = -director.origin();
    style.kind = GizmoKind::bounds;
    if (camera.bounds) sketch.rect({shift}, *camera.bounds, style, "bounds");
    if (const auto& confine = camera.confine) {
        if (const auto& box = confine->box) sketch.box({shift}, *box, style, "confine.box");
        const std::vector<Vec2>& polygon = confine->polygon;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec3 corner = with_z(polygon[i]) + shift;
            sketch.line(corner, with_z(polygon[(i + 1) % polygon.size()]) + shift, style);
            sketch.point(corner, 2 * static_cast<int>(i), 2, style, "confine.polygon");
        }
    }
    if (!camera.rail) return;
    style.kind = GizmoKind::rail;
    rails.resize(std::max<std::size_t>(rails.size(), style.camera.index + 1));
    detail::RailPath& path = rails[style.camera.index];
    path.follow(*camera.rail);
    for (std::size_t i = 1; i < path.samples.size(); ++i)
        sketch.line(path.samples[i - 1] + shift, path.samples[i] + shift, style);
    for (std::size_t i = 0; i < path.points.size(); ++i)
        sketch.point(path.points[i] + shift, 3 * static_cast<int>(i), 3, style, "rail.points");
}

void Gizmos::State::draw_zone(const Director& director, GizmoStyle style) {
    const Zone& zone = *director.settings(style.zone);
    const Pose space = director.pose(style.zone);
    const Pose turn{{}, space.rotation};
    const std::size_t first = sketch.lines.size();
    if (zone.box)
        sketch.box(space, *zone.box, style, "box");
    else
        sketch.rect({space.position, to_world(turn, {1, 0, 0}), to_world(turn, {0, 1, 0})},
                    zone.area, style, "area");
    sketch.label(first, director.name(style.zone));
    if (zone.bounds && (style.selected || style.live))
        sketch.rect({-director.origin()}, *zone.bounds, as_kind(style, GizmoKind::bounds),
                    "bounds");
}

Gizmos::Gizmos() : state_{std::make_unique<State>()} {}
Gizmos::Gizmos(Gizmos&& other) noexcept = default;
Gizmos& Gizmos::operator=(Gizmos&& other) noexcept = default;
Gizmos::~Gizmos() = default;

void Gizmos::update(const Editor& editor, const View& view, const GizmoSettings& settings) {
    detail::Sketch& sketch = state_->sketch;
    sketch.begin(view, settings);
    if (!editor.parts().director) return;
    const Director& director = *editor.parts().director;
    for (const ZoneId id : director.zones()) {
        const auto [there, selected] = state_->standing(editor, "zones", director.name(id));
        if (there)
            state_->draw_zone(director, {GizmoKind::zone, {}, id, selected, director.occupied(id)});
    }
    for (const CameraId id : director.cameras()) {
        const auto [there, selected] = state_->standing(editor, "cameras", director.name(id));
        const OutputId output = director.output_of(id);
        const bool live = output && director.picture(output).camera == id;
        if (!there || (settings.over && !selected && (!live || output != settings.over))) continue;
        const GizmoStyle style{GizmoKind::frame, id, {}, selected, live};
        state_->draw_limits(director, *director.settings(id), style);
        state_->draw_picture(director, *director.settings(id), style);
    }
    for (const TargetId id : director.targets()) {
        if (!director.placed(id)) continue;
        const std::size_t first = sketch.lines.size();
        sketch.cross_at(director.position(id), {.kind = GizmoKind::target, .live = true});
        sketch.label(first, director.name(id));
    }
}

const View& Gizmos::view() const { return state_->sketch.view; }
std::span<const GizmoLine> Gizmos::lines() const { return state_->sketch.lines; }
std::span<const GizmoLabel> Gizmos::labels() const { return state_->sketch.labels; }
std::span<const Handle> Gizmos::handles() const { return state_->sketch.handles; }

const Handle* Gizmos::handle_at(Vec2 pixel) const {
    const std::vector<Handle>& all = state_->sketch.handles;
    const Handle* point = nearest_of(all, pixel, [](const Handle& it) { return it.from == it.to; });
    return point ? point : nearest_of(all, pixel, [](const Handle& /*edge*/) { return true; });
}

const GizmoLine* Gizmos::line_at(Vec2 pixel) const {
    return nearest_of(state_->sketch.lines, pixel,
                      [](const GizmoLine& line) { return line.style.camera || line.style.zone; });
}

std::string_view gizmo_name(GizmoKind kind) {
    return gizmo_looks.at(static_cast<std::size_t>(kind)).name;
}

std::uint32_t GizmoStyle::color() const {
    return (gizmo_looks.at(static_cast<std::size_t>(kind)).rgb << 8U) |
           (selected || live ? 0xFFU : 0x99U);
}

View window_view(const Picture& picture) {
    if (picture.placement.width <= 0) return picture.view;
    Lens lens = picture.view.lens();
    lens.zoom *= picture.scale;
    return {picture.view.pose(), lens, picture.placement, picture.view.conventions()};
}

}  // namespace panbar
