#pragma once

#include <panbar/editor/editor.hpp>
#include <panbar/editor/gizmos.hpp>
#include <panbar/files/project_file.hpp>
#include <panbar/input/key.hpp>

#include <cstdint>
#include <functional>
#include <memory>

struct ImDrawList;

namespace panbar {

namespace detail {
struct Desk;
}

enum class Panel : std::uint8_t {
    inspector,  ///< Cameras, zones, outputs and the other tables, with the selected one's settings.
    profiler,
    input_map,
    live_input,  ///< Devices, contexts, actions, the virtual device, and what became of each press.
    problems,
    scene,  ///< The gizmos from a view of the editor's own. It has a window to itself.
};

struct PanelSettings {
    /// Shows and hides the panels. `Key::none` leaves that to the game.
    Key toggle = Key::f12;
    /// Draws the game's world under the gizmos of the scene view. The view's pixels are Dear
    /// ImGui's screen coordinates.
    std::function<void(const View& view, ImDrawList& list)> draw_scene{};
};

/// The editor's tools in the game's own Dear ImGui, from version 1.86 on. They start hidden.
///
/// While they show, they free a captured mouse, and take Ctrl+Z, Ctrl+Y, Ctrl+Shift+Z and Ctrl+S
/// (Cmd on macOS) from the editor's Input, and Escape during a drag.
class Panels {
public:
    /// With no file, there is no saving. Both must outlive this.
    explicit Panels(Editor& editor, ProjectFile* file = nullptr, PanelSettings settings = {});
    Panels(const Panels&) = delete;
    Panels& operator=(const Panels&) = delete;
    ~Panels();

    /// Call it in every frame, shown or not: between `ImGui::NewFrame` and `ImGui::Render`, and
    /// after the game's steps and the director's `update`. It also reloads the file.
    void draw();

    bool visible() const;
    void set_visible(bool visible);
    /// Makes them visible with this one in front.
    void show(Panel panel);

    /// Which gizmos lie over the game, and over which output. With none, there are none.
    GizmoSettings& gizmos();

private:
    std::unique_ptr<detail::Desk> desk_;
};

}  // namespace panbar
