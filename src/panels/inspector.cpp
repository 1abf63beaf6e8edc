// The list of cameras, zones and other tables, and the selected one's state and settings.

#include <algorithm>

#include "desk.hpp"

namespace panbar::detail {
namespace {

void draw_creation(Desk& desk) {
    Editor& editor = *desk.editor;
    const Director& director = *desk.director;
    const std::span<const TargetId> targets = director.targets();
    if (button_if("Create follow camera", !targets.empty())) {
        // It follows what the view follows now. Its target can be changed below.
        const TargetId followed = director.target_of(director.active());
        desk.report(
            editor.add_follow_camera(director.name(followed).empty() ? targets[0] : followed));
    }
    ImGui::SameLine();
    if (ImGui::Button("Create zone")) desk.report(editor.add_zone_in_view());
    ImGui::SameLine();
    const Subject selected = editor.selected();
    if (button_if("Remove", selected.table == "cameras" || selected.table == "zones"))
        desk.report(editor.remove(selected));
}

bool is_live(const Director* director, const Subject& subject) {
    if (!director) return false;
    if (subject.table == "zones") return director->occupied(director->find_zone(subject.name));
    const CameraId camera =
        subject.table == "cameras" ? director->find_camera(subject.name) : CameraId{};
    return camera && director->active(director->output_of(camera)) == camera;
}

void draw_subject_row(Desk& desk, const char* title, const std::vector<Subject>& subjects) {
    if (subjects.empty()) return;
    ImGui::AlignTextToFramePadding();
    show_dim(title);
    ImGui::SameLine(ems(5));
    ImGui::BeginGroup();
    for (const Subject& subject : subjects) {
        const std::string& name = subject.name.empty() ? subject.table : subject.name;
        if (&subject != &subjects.front()) flow_before(name);
        const ScopedId id{to_string(subject)};
        const bool selected = desk.editor->selected() == subject;
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(selected ? ImGuiCol_ButtonActive
                                                                           : ImGuiCol_FrameBg));
        ImGui::PushStyleColor(ImGuiCol_Text, is_live(desk.director, subject)
                                                 ? good_color
                                                 : ImGui::GetColorU32(ImGuiCol_Text));
        if (text_button(name)) desk.editor->select(subject);
        ImGui::PopStyleColor(2);
    }
    ImGui::EndGroup();
}

void draw_subjects(Desk& desk) {
    const std::vector<Subject> all = desk.editor->subjects();
    const auto those = [&](std::string_view table) {
        std::vector<Subject> some;
        std::copy_if(all.begin(), all.end(), std::back_inserter(some), [&](const Subject& subject) {
            return table.empty() ? subject.name.empty() : subject.table == table;
        });
        return some;
    };
    // A level may have hundreds, which then scroll so as to leave room for the settings.
    const bool many = those("cameras").size() + those("zones").size() > 16;
    if (!many || ImGui::BeginChild("subjects", {0, 6 * ImGui::GetFrameHeightWithSpacing()})) {
        draw_subject_row(desk, "cameras", those("cameras"));
        draw_subject_row(desk, "zones", those("zones"));
        draw_subject_row(desk, "outputs", those("outputs"));
        draw_subject_row(desk, "other", those({}));
    }
    if (many) ImGui::EndChild();
}

void draw_camera_state(Desk& desk, CameraId camera) {
    Director& director = *desk.director;
    const Picture& picture = director.picture(director.output_of(camera));
    const bool active = picture.camera == camera;
    if (active)
        show_text("active", good_color);
    else
        show_dim(director.enabled(camera) ? "not active" : "switched off");
    std::string state = "priority " + std::to_string(director.priority(camera));
    if (const ZoneId zone = director.zone_of(camera))
        state.append(" in ").append(director.name(zone));
    if (active)
        state.append("   blend ")
            .append(short_number(100 * picture.blend_progress, 0))
            .append("%   trauma ")
            .append(short_number(picture.trauma));
    ImGui::SameLine(0, ems(1));
    show_text(state);

    if (ImGui::Button("Look Through")) {
        desk.scene_open = true;
        desk.to_look_through = camera;
    }
    show_tip("Moves the scene view to this camera.");
    ImGui::SameLine();
    if (button_if("Snap to Target", static_cast<bool>(director.target_of(camera))))
        director.snap(camera);
}

}  // namespace

void draw_inspector(Desk& desk) {
    if (desk.director) draw_creation(desk);
    draw_subjects(desk);
    const Subject subject = desk.editor->selected();
    if (!desk.editor->has(subject))
        return show_heading("Select something here, or click its gizmo.");
    show_heading(to_string(subject));
    if (subject.table == "cameras")
        draw_camera_state(desk, desk.director->find_camera(subject.name));
    if (subject.table == "zones") {
        const bool inside = is_live(desk.director, subject);
        show_text(inside ? "its target is inside" : "its target is outside",
                  inside ? good_color : ImGui::GetColorU32(ImGuiCol_TextDisabled));
    }
    const ScopedId id{to_string(subject)};
    if (ImGui::BeginChild("settings")) draw_settings(desk, subject);
    ImGui::EndChild();
}

}  // namespace panbar::detail
