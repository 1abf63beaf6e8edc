#include <panbar/panels/panels.hpp>

#include <algorithm>
#include <utility>

#include "desk.hpp"

namespace panbar {
namespace detail {

Desk::Desk(Editor& edits, ProjectFile* project, PanelSettings wanted)
    : editor{&edits},
      file{project},
      input{edits.parts().input},
      director{edits.parts().director},
      settings{std::move(wanted)},
      shortcuts{input, settings.toggle} {
    if (!input) return;
    presses = std::make_unique<PressLog>(*input, edits.parts().device);
    capture =
        std::make_unique<BindingCapture>(*input, CaptureSettings{.chords = true, .wheel = true});
}

void Desk::report(Problems found) {
    std::erase_if(found, [](const Problem& it) { return it.severity != Severity::error; });
    refusal = std::move(found);
}

void Desk::edit(const Subject& subject, Fields& widgets) {
    if (ImGui::IsAnyItemActive() && !editor->dragging()) {
        editor->begin_drag();
        widget_drag = true;
    }
    const std::uint64_t before = editor->revision();
    Problems found = editor->edit(subject, widgets);
    if (!found.empty() || editor->revision() != before) report(std::move(found));
}

namespace {

void run_command(Desk& desk, Command command) {
    Editor& editor = *desk.editor;
    if (command == Command::undo) desk.report(editor.undo());
    if (command == Command::redo) desk.report(editor.redo());
    if (command == Command::cancel_drag) {
        desk.game.dragger.cancel();
        desk.scene.dragger.cancel();
    }
    if (command == Command::save && desk.file) {
        if (!desk.file->save() || !desk.file->problems().empty()) desk.to_front = Panel::problems;
        desk.reviewed_revision.reset();
    }
}

void draw_toolbar(Desk& desk) {
    const Editor& editor = *desk.editor;
    if (button_if("Undo", !editor.undo_name().empty())) run_command(desk, Command::undo);
    show_tip(editor.undo_name());
    ImGui::SameLine();
    if (button_if("Redo", !editor.redo_name().empty())) run_command(desk, Command::redo);
    show_tip(editor.redo_name());
    if (desk.file) {
        const bool unsaved = !editor.unsaved().empty();
        ImGui::SameLine();
        if (button_if("Save", unsaved)) run_command(desk, Command::save);
        show_tip(desk.file->path());
        ImGui::SameLine();
        if (button_if("Revert", unsaved)) desk.file->revert();
        show_tip("Goes back to what the file has. This can be undone.");
    }
    if (!desk.director) return;
    ImGui::SameLine();
    if (ImGui::Button("Gizmos")) ImGui::OpenPopup("gizmos");
    if (ImGui::BeginPopup("gizmos")) {
        draw_gizmo_switches(desk);
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    ImGui::Checkbox("Scene view", &desk.scene_open);
}

void draw_tab(Desk& desk, Panel panel, const std::string& label, void (*draw)(Desk&)) {
    const auto flags =
        desk.in_front == panel ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None;
    if (!ImGui::BeginTabItem(label.c_str(), nullptr, flags)) return;
    // The reason for a refusal has two lines of its own, so that nothing moves under the mouse.
    if (ImGui::BeginChild("panel", {0, -2 * ImGui::GetTextLineHeightWithSpacing()})) draw(desk);
    ImGui::EndChild();
    ImGui::EndTabItem();
}

void draw_status(const Desk& desk) {
    ImGui::Separator();
    const ImU32 dim = ImGui::GetColorU32(ImGuiCol_TextDisabled);
    if (!desk.refusal.empty())
        show_wrapped(desk.refusal.front().field + ": " + desk.refusal.front().message, error_color);
    else if (desk.file && has_errors(desk.file->problems()))
        show_wrapped(desk.file->path() + " has problems.", error_color);
    else if (desk.file && !desk.editor->unsaved().empty())
        show_wrapped(desk.file->path() + " has changes to save.", warning_color);
    else if (desk.file)
        show_wrapped("Changes will be saved to " + desk.file->path() + ".", dim);
}

void draw_windows(Desk& desk) {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const float margin = ems(0.8F);
    const float top = screen.WorkPos.y + ems(3.8F);
    const float width = std::min(ems(34), screen.WorkSize.x - 2 * margin);
    const float height = std::max(screen.WorkSize.y - ems(9.6F), ems(20));
    const float left = screen.WorkPos.x + screen.WorkSize.x - margin - width;
    ImGui::SetNextWindowPos({left, top}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({width, height}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("panbar", nullptr, ImGuiWindowFlags_NoScrollbar)) {
        draw_toolbar(desk);
        if (ImGui::BeginTabBar("panels")) {
            const std::size_t count = desk.problems.size();
            // A panel may ask for another as it is drawn.
            desk.in_front = std::exchange(desk.to_front, std::nullopt);
            draw_tab(desk, Panel::inspector, "Inspector", draw_inspector);
            if (desk.director) draw_tab(desk, Panel::profiler, "Profiler", draw_profiler);
            if (desk.input) draw_tab(desk, Panel::input_map, "Input Map", draw_input_map);
            if (desk.input) draw_tab(desk, Panel::live_input, "Live Input", draw_live_input);
            draw_tab(desk, Panel::problems,
                     (count == 0 ? "Problems" : "Problems (" + std::to_string(count) + ")") +
                         "###problems",
                     draw_problems);

            ImGui::EndTabBar();
        }
        draw_status(desk);
    }
    ImGui::End();

    if (!desk.director || !desk.scene_open) return desk.scene.dragger.release();
    const float scene_left = screen.WorkPos.x + margin;
    ImGui::SetNextWindowPos({scene_left, top}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({std::max(left - margin - scene_left, ems(20)), height},
                             ImGuiCond_FirstUseEver);
    if (ImGui::Begin("panbar scene view", &desk.scene_open,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse))
        draw_scene(desk);
    ImGui::End();
}

}  // namespace
}  // namespace detail

Panels::Panels(Editor& editor, ProjectFile* file, PanelSettings settings)
    : desk_{std::make_unique<detail::Desk>(editor, file, std::move(settings))} {}

Panels::~Panels() { set_visible(false); }

bool Panels::visible() const { return desk_->visible; }

void Panels::set_visible(bool visible) {
    detail::Desk& desk = *desk_;
    if (std::exchange(desk.visible, visible) == visible) return;
    desk.shortcuts.editing = visible;
    desk.shortcuts.dragging = false;
    desk.game.dragger.release();
    desk.scene.dragger.release();
    if (std::exchange(desk.widget_drag, false)) desk.editor->end_drag();
    desk.traces.clear();
    if (desk.capture) desk.capture->cancel();
    if (!desk.input) return;
    if (std::exchange(desk.freed_mouse, false)) desk.input->set_look_active(true);
    if (visible && desk.input->mouse_mode() == MouseMode::captured && desk.input->look_active()) {
        desk.input->set_look_active(false);
        desk.freed_mouse = true;
    }
}

void Panels::show(Panel panel) {
    set_visible(true);
    if (panel == Panel::scene)
        desk_->scene_open = true;
    else
        desk_->to_front = panel;
}

GizmoSettings& Panels::gizmos() { return desk_->over_game; }

void Panels::draw() {
    detail::Desk& desk = *desk_;
    if (desk.presses) desk.presses->update();
    if (desk.file) desk.file->update();
    for (const detail::Command command : std::exchange(desk.shortcuts.commands, {})) {
        if (command == detail::Command::toggle) set_visible(!desk.visible);
        detail::run_command(desk, command);
    }
    if (!desk.visible) return;

    detail::take_captured(desk);
    detail::find_problems(desk);
    if (desk.director) {
        detail::record_traces(desk);
        detail::draw_over_game(desk);
    }
    detail::draw_windows(desk);

    // A click may go straight from one widget to another.
    const bool other_widget = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (desk.widget_drag && (!ImGui::IsAnyItemActive() || other_widget)) {
        desk.widget_drag = false;
        if (!desk.game.dragging() && !desk.scene.dragging()) desk.editor->end_drag();
    }
    desk.shortcuts.editing = !ImGui::GetIO().WantTextInput;
    desk.shortcuts.dragging = desk.game.dragging() || desk.scene.dragging();
}

}  // namespace panbar
