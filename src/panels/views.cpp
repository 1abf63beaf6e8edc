// Gizmos and their handles, over the game and in the scene view.

#include <algorithm>
#include <cmath>
#include <utility>

#include "desk.hpp"

namespace panbar::detail {
namespace {

constexpr ImU32 shadow_color = IM_COL32(0, 0, 0, 150);

ImU32 color_of(const GizmoStyle& style) {
    const std::uint32_t rgba = style.color();
    return IM_COL32(rgba >> 24U, (rgba >> 16U) & 0xFFU, (rgba >> 8U) & 0xFFU, rgba & 0xFFU);
}

/// The same picture, with pixels counted from the top left.
Conventions from_the_top(Conventions conventions) {
    conventions.pixel_y = YDirection::down;
    return conventions;
}

/// An output's view in Dear ImGui's coordinates, which need not be the framebuffer's pixels.
View on_screen(const Picture& picture) {
    const View view = window_view(picture);
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const double density = std::max(ImGui::GetIO().DisplayFramebufferScale.y, 0.01F);
    const Rect pixels = view.viewport();
    Rect area{pixels.x / density, pixels.y / density, pixels.width / density,
              pixels.height / density};
    if (view.conventions().pixel_y == YDirection::up) area.y = screen.Size.y - area.y - area.height;
    area.x += screen.Pos.x;
    area.y += screen.Pos.y;
    Lens lens = view.lens();
    lens.zoom /= density;
    return {view.pose(), lens, area, from_the_top(view.conventions())};
}

void draw_labels(ImDrawList& list, const Gizmos& gizmos) {
    const Rect area = gizmos.view().viewport();
    std::vector<Rect> taken;
    for (const Handle& handle : gizmos.handles())
        taken.push_back({handle.pixel.x - 4, handle.pixel.y - 4, 8, 8});
    for (const GizmoLabel& label : gizmos.labels()) {
        const std::string text{label.text};
        const Vec2 size = from_imgui(ImGui::CalcTextSize(text.c_str())) + Vec2{6, 2};
        Rect place{std::round(std::min(label.pixel.x, area.x + area.width - size.x)),
                   std::round(std::min(label.pixel.y, area.y + area.height - size.y)), size.x,
                   size.y};
        // One that would cover another or a handle moves up or down, but not far from what it
        // names.
        const auto covers = [&](const Rect& other) {
            return place.x < other.x + other.width && other.x < place.x + place.width &&
                   place.y < other.y + other.height && other.y < place.y + place.height;
        };
        for (const double move : {-size.y - 9, 2 * size.y + 9, -3 * size.y - 9, 4 * size.y + 9})
            if (place.y < area.y || std::any_of(taken.begin(), taken.end(), covers))
                place.y += move;
        if (std::any_of(taken.begin(), taken.end(), covers)) continue;
        taken.push_back(place);
        const Vec2 corner{place.x, place.y};
        list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), shadow_color, 3);
        list.AddText(to_imgui(corner + Vec2{3, 1}), color_of(label.style), text.c_str());
    }
}

void draw_gizmos(ImDrawList& list, const Gizmos& gizmos, const Handle* hot) {
    for (const GizmoLine& line : gizmos.lines())
        list.AddLine(to_imgui(line.from), to_imgui(line.to), shadow_color,
                     line.style.selected ? 4 : 3);
    for (const GizmoLine& line : gizmos.lines())
        list.AddLine(to_imgui(line.from), to_imgui(line.to), color_of(line.style),
                     line.style.selected ? 2 : 1);
    draw_labels(list, gizmos);
    for (const Handle& handle : gizmos.handles()) {
        const double half = &handle == hot ? 5 : 3;
        for (const auto& [reach, color] :
             {std::pair{half + 1, shadow_color},
              std::pair{half, &handle == hot ? IM_COL32_WHITE : color_of(handle.style)}})
            list.AddRectFilled(to_imgui(handle.pixel - Vec2{reach, reach}),
                               to_imgui(handle.pixel + Vec2{reach, reach}), color);
    }
}

/// Works the handles with the left button and draws. Gives whether the mouse is theirs.
bool work(Desk& desk, Easel& easel, ImDrawList& list, const View& view,
          const GizmoSettings& settings, bool hovered) {
    const Vec2 mouse = from_imgui(ImGui::GetIO().MousePos);
    if (easel.dragging()) {
        if (ImGui::IsMousePosValid()) desk.report(easel.dragger.move(mouse));
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) easel.dragger.release();
    }
    easel.gizmos.update(*desk.editor, view, settings);
    const bool free = hovered && !easel.dragging();
    const Handle* hot = free ? easel.gizmos.handle_at(mouse) : nullptr;
    draw_gizmos(list, easel.gizmos, hot);
    const bool near_one = hot != nullptr || (free && easel.gizmos.line_at(mouse) != nullptr);
    if (near_one && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        if (!hot) desk.to_front = Panel::inspector;
        easel.dragger.press(easel.gizmos, mouse);
    }
    if (hot || easel.dragging()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    return near_one || easel.dragging();
}

/// Lines on the world's floor, or on the XY plane in 2D, a power of ten apart. Gives that spacing.
double draw_grid(ImDrawList& list, const View& view, double distance) {
    const double spacing = std::pow(10, std::ceil(std::log10(12 * view.units_per_pixel(distance))));
    const Vec3 up = view.lens().is_2d() ? Vec3{0, 0, 1} : world_up(view.conventions());
    const Vec3 first{up.z, up.x, up.y};
    const Vec3 second = cross(up, first);
    const Vec3 pivot = view.to_world(center(view.viewport()), distance);
    const double across = std::hypot(view.viewport().width, view.viewport().height);
    const int count = static_cast<int>(across * view.units_per_pixel(distance) / spacing / 2) + 2;
    for (const auto& [along, aside] : {std::pair{first, second}, std::pair{second, first}}) {
        for (int i = -count; i <= count; ++i) {
            const double number = std::round(dot(pivot, aside) / spacing) + i;
            const Vec3 middle = aside * (number * spacing) + along * dot(pivot, along);
            const auto line = view_line(view, middle - along * (count * spacing),
                                        middle + along * (count * spacing));
            if (line)
                list.AddLine(to_imgui(line->from), to_imgui(line->to),
                             IM_COL32(255, 255, 255, std::fmod(number, 10) == 0 ? 36 : 14));
        }
    }
    return spacing;
}

void steer(SceneView& scene, bool held_by_gizmo) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0 && !held_by_gizmo)
        scene.zoom(std::pow(1.2, io.MouseWheel), from_imgui(io.MousePos));
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || held_by_gizmo) return;
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift)
        scene.turn(from_imgui(io.MouseDelta));
    else
        scene.pan(from_imgui(io.MouseDelta));
}

}  // namespace

void draw_over_game(Desk& desk) {
    if (!desk.director->settings(desk.over_game.over)) return desk.game.dragger.release();
    const View view = on_screen(desk.director->picture(desk.over_game.over));
    const bool hovered = !ImGui::IsAnyItemActive() &&
                         !ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow |
                                                 ImGuiHoveredFlags_AllowWhenBlockedByPopup);
    // A button that the game already has is not taken from it by passing over a line.
    const bool games =
        ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (work(desk, desk.game, *ImGui::GetBackgroundDrawList(), view, desk.over_game,
             hovered && !games))
        claim_mouse();
}

void draw_scene(Desk& desk) {
    if (ImGui::Button("Show all")) desk.scene_framed = false;
    ImGui::SameLine();
    const ImVec2 legend = ImGui::GetCursorScreenPos();
    ImGui::NewLine();
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const Vec2 size{std::max(room.x, 1.F), std::max(room.y, 1.F)};
    SceneView& scene = desk.scene_view;
    scene.place({corner.x, corner.y, size.x, size.y}, from_the_top(desk.director->conventions()));
    if (!std::exchange(desk.scene_framed, true)) scene.show_all(*desk.editor);
    scene.look_through(*desk.director, std::exchange(desk.to_look_through, {}));

    ImGui::InvisibleButton("scene", to_imgui(size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    steer(scene, desk.scene.dragging());
    const View view = scene.view();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(corner), to_imgui(corner + size), true);
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), IM_COL32(16, 15, 30, 255));
    if (desk.settings.draw_scene) desk.settings.draw_scene(view, list);
    const double spacing = draw_grid(list, view, scene.distance());
    work(desk, desk.scene, list, view, {.shown = desk.over_game.shown}, hovered);
    list.PopClipRect();

    const std::string hint =
        std::string{view.lens().is_2d() ? "Drag to pan" : "Drag to turn, right-drag to pan"} +
        ", scroll to zoom. A square is " + short_number(spacing, 9) + " across.";
    list.AddText({legend.x, legend.y + ImGui::GetStyle().FramePadding.y},
                 ImGui::GetColorU32(ImGuiCol_TextDisabled), hint.c_str());
}

void draw_gizmo_switches(Desk& desk) {
    for (std::size_t i = 0; i < gizmo_kinds; ++i) {
        const auto kind = static_cast<GizmoKind>(i);
        ImGui::PushStyleColor(ImGuiCol_Text, color_of({.kind = kind, .live = true}));
        ImGui::Checkbox(std::string{gizmo_name(kind)}.c_str(), &desk.over_game.shown.at(i));
        ImGui::PopStyleColor();
    }
    show_heading("Over the game");
    if (ImGui::Selectable("not at all", !desk.over_game.over)) desk.over_game.over = {};
    for (const OutputId output : desk.director->outputs()) {
        const ScopedId id{output.index};
        if (text_choice(std::string{"on "}.append(desk.director->name(output)),
                        desk.over_game.over == output))
            desk.over_game.over = output;
    }
}

}  // namespace panbar::detail
