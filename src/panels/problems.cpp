#include <panbar/editor/review.hpp>

#include "desk.hpp"

namespace panbar::detail {

// The game may change settings too, so they are reviewed twice a second as well as after an edit.
void find_problems(Desk& desk) {
    const std::uint64_t revision = desk.editor->revision();
    if (desk.reviewed_revision == revision && ImGui::GetTime() < desk.reviewed_at + 0.5) return;
    desk.reviewed_revision = revision;
    desk.reviewed_at = ImGui::GetTime();
    Problems live = review(*desk.editor);
    desk.problems.clear();
    if (desk.file) {
        desk.file->locate(live);
        desk.problems = desk.file->problems();
        // A warning from the reading of the file is found in the running settings again.
        for (const Problem& problem : live)
            std::erase_if(desk.problems, [&](const Problem& read) {
                return read.field == problem.field && read.message == problem.message;
            });
    }
    desk.problems.insert(desk.problems.end(), live.begin(), live.end());
}

void draw_problems(Desk& desk) {
    if (desk.problems.empty()) return show_dim("No problems.");
    const std::vector<Subject> subjects = desk.editor->subjects();
    for (const Problem& problem : desk.problems) {
        const bool is_error = problem.severity == Severity::error;
        ImGui::BeginGroup();
        const char* severity = is_error ? "error" : "warning";
        show_text(problem.code.empty() ? severity : problem.code,
                  is_error ? error_color : warning_color);
        ImGui::SameLine(ems(5));
        ImGui::BeginGroup();
        const ImU32 dim = ImGui::GetColorU32(ImGuiCol_TextDisabled);
        if (!problem.field.empty()) show_wrapped(problem.field, ImGui::GetColorU32(ImGuiCol_Text));
        show_wrapped(problem.message,
                     problem.field.empty() ? ImGui::GetColorU32(ImGuiCol_Text) : dim);
        if (!problem.file.empty())
            show_wrapped(
                problem.file + (problem.line > 0 ? ":" + std::to_string(problem.line) : ""), dim);
        ImGui::EndGroup();
        ImGui::EndGroup();
        const bool clicked = ImGui::IsItemClicked();
        ImGui::Separator();
        if (!clicked) continue;
        for (const Subject& subject : subjects) {
            if (!is_within(problem.field, to_string(subject))) continue;
            desk.editor->select(subject);
            desk.to_front = Panel::inspector;
        }
    }
}

}  // namespace panbar::detail
