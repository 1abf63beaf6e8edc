#include "widgets.hpp"

#include <panbar/base/text.hpp>

#include <cmath>

namespace panbar::detail {
namespace {

ImVec2 size_of_text(std::string_view text) {
    const std::string whole{text};
    return ImGui::CalcTextSize(whole.c_str());
}

void put_text(ImVec2 place, std::string_view text) {
    const std::string whole{text};
    ImGui::GetWindowDrawList()->AddText(place, ImGui::GetColorU32(ImGuiCol_Text), whole.c_str());
}

int grow_text(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = text.data();
    return 0;
}

}  // namespace

void show_text(std::string_view text) { ImGui::TextUnformatted(std::string{text}.c_str()); }

void show_text(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    show_text(text);
    ImGui::PopStyleColor();
}

void show_dim(std::string_view text) { show_text(text, ImGui::GetColorU32(ImGuiCol_TextDisabled)); }

void show_wrapped(std::string_view text, ImU32 color) {
    ImGui::PushTextWrapPos();
    show_text(text, color);
    ImGui::PopTextWrapPos();
}

void show_heading(std::string_view text) {
    ImGui::Spacing();
    show_dim(text);
    ImGui::Separator();
}

void show_tip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive())
        ImGui::SetTooltip("%s", std::string{text}.c_str());
}

bool text_choice(std::string_view text, bool selected, float width) {
    ImVec2 place = ImGui::GetCursorScreenPos();
    const bool chosen = ImGui::Selectable("##choice", selected, 0, {width, 0});
    place.y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - ImGui::GetFontSize()) / 2;
    put_text(place, text);
    return chosen;
}

bool text_button(std::string_view text) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const bool pressed = ImGui::Button("##button", {size_of_text(text).x + 2 * padding.x, 0});
    put_text({ImGui::GetItemRectMin().x + padding.x, ImGui::GetItemRectMin().y + padding.y}, text);
    return pressed;
}

bool button_if(const char* label, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    return pressed;
}

void flow_before(std::string_view text) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x <
        size_of_text(text).x + 2 * ImGui::GetStyle().FramePadding.x)
        ImGui::NewLine();
}

std::string short_number(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return number_text(std::round(value * scale) / scale + 0.0);
}

bool text_field(const char* id, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
    return ImGui::InputTextWithHint(id, hint, text.data(), text.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, grow_text, &text);
}

std::optional<std::string> ask_for_text(const char* label, std::string& typed) {
    if (ImGui::Button(label)) {
        typed.clear();
        ImGui::OpenPopup(label);
    }
    if (!ImGui::BeginPopup(label)) return std::nullopt;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(ems(14));
    const bool done = text_field("##typed", typed, "Type, then press Enter",
                                 ImGuiInputTextFlags_EnterReturnsTrue);
    if (done) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!done || trim(typed).empty()) return std::nullopt;
    return std::string{trim(typed)};
}

void claim_mouse() {
#if IMGUI_VERSION_NUM >= 18800
    ImGui::SetNextFrameWantCaptureMouse(true);
#else
    ImGui::CaptureMouseFromApp(true);
#endif
}

}  // namespace panbar::detail
