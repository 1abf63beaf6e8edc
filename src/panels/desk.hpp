#pragma once

#include <panbar/director/director.hpp>
#include <panbar/editor/dragger.hpp>
#include <panbar/editor/press_log.hpp>
#include <panbar/editor/scene_view.hpp>
#include <panbar/input/capture.hpp>
#include <panbar/panels/panels.hpp>

#include <array>
#include <optional>
#include <vector>

#include "shortcuts.hpp"
#include "widgets.hpp"

namespace panbar::detail {

/// Where an output's camera and that camera's target have been, at most 60 times a second.
struct Trace {
    static constexpr Time length = seconds(5);

    struct Sample {
        Time time;
        Vec3 camera;
        std::optional<Vec3> target;
    };

    OutputId output;
    std::vector<Sample> samples{};  ///< The oldest first.
};

/// A binding that "press a key" is about to replace, or with the list's length to add.
struct BindingPlace {
    Bindable target{};
    std::size_t position = 0;
};

/// Gizmos on screen, with the mouse that works them.
struct Easel {
    explicit Easel(Editor& editor) : dragger{editor} {}

    bool dragging() const { return dragger.held() != nullptr; }

    Gizmos gizmos;
    Dragger dragger;
};

/// All that the panels keep.
struct Desk {
    Desk(Editor& edits, ProjectFile* project, PanelSettings wanted);

    /// Shows why an edit was refused, until the next one.
    void report(Problems found);
    /// Keeps what a visitor's widgets change. The use of one widget is one undo step.
    void edit(const Subject& subject, Fields& widgets);

    Editor* editor;
    ProjectFile* file;
    Input* input;
    Director* director;
    PanelSettings settings;
    bool visible = false;
    bool freed_mouse = false;
    std::optional<Panel> to_front;
    std::optional<Panel> in_front;  ///< `to_front`, in the frame that obeys it.
    Shortcuts shortcuts;

    Problems refusal;
    Problems problems;
    std::optional<std::uint64_t> reviewed_revision;
    double reviewed_at = 0;  ///< On Dear ImGui's clock.
    bool widget_drag = false;

    GizmoSettings over_game{.over = main_output};
    Easel game{*editor};
    Easel scene{*editor};
    SceneView scene_view;
    bool scene_open = false;
    bool scene_framed = false;
    CameraId to_look_through;

    std::vector<Trace> traces;
    bool traces_frozen = false;

    /// These two are null with no Input.
    std::unique_ptr<PressLog> presses;
    std::unique_ptr<BindingCapture> capture;
    BindingPlace captured_for;
    std::string typed;  ///< In the popup that asks for a text.
};

void draw_inspector(Desk& desk);
/// Every setting of a subject, with its unit and range.
void draw_settings(Desk& desk, const Subject& subject);
void record_traces(Desk& desk);
void draw_profiler(Desk& desk);
void take_captured(Desk& desk);
void draw_input_map(Desk& desk);
void draw_live_input(Desk& desk);
void find_problems(Desk& desk);
void draw_problems(Desk& desk);
void draw_over_game(Desk& desk);
void draw_scene(Desk& desk);
void draw_gizmo_switches(Desk& desk);

}  // namespace panbar::detail
