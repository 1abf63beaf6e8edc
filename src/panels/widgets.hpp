#pragma once

// The few things that every panel draws. Only calls that mean the same in Dear ImGui 1.86 and 1.92
// are used anywhere, so the flags and thickness of AddRect and AddPolyline are not.

#include <panbar/base/vec.hpp>

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>

namespace panbar::detail {

inline constexpr ImU32 good_color = IM_COL32(94, 234, 212, 255);
inline constexpr ImU32 warning_color = IM_COL32(255, 200, 87, 255);
inline constexpr ImU32 error_color = IM_COL32(255, 107, 107, 255);

/// So many times the font's height.
inline float ems(float count) { return count * ImGui::GetFontSize(); }
inline ImVec2 to_imgui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Vec2 from_imgui(ImVec2 point) { return {point.x, point.y}; }

// Text from a game or a file is never given to Dear ImGui as a format or a label.
void show_text(std::string_view text);
void show_text(std::string_view text, ImU32 color);
void show_dim(std::string_view text);
void show_wrapped(std::string_view text, ImU32 color);
void show_heading(std::string_view text);
/// For the item before.
void show_tip(std::string_view text);
/// A row to choose, or with a width a part of one. Give each an id of its own first.
bool text_choice(std::string_view text, bool selected, float width = 0);
bool text_button(std::string_view text);
bool button_if(const char* label, bool enabled);
/// Goes on in the same line if an item of this text still fits.
void flow_before(std::string_view text);

/// With at most so many decimals.
std::string short_number(double value, int decimals = 2);
/// A field for text of any length. It gives true as the text changes.
bool text_field(const char* id, std::string& text, const char* hint = "",
                ImGuiInputTextFlags flags = 0);
/// A button that opens a popup to type in. Gives the text when Enter is pressed there.
std::optional<std::string> ask_for_text(const char* label, std::string& typed);
/// Keeps the game from getting the mouse in the next frame.
void claim_mouse();

/// Pushes an id for as long as it lives.
class ScopedId {
public:
    explicit ScopedId(std::string_view id) {
        const std::string text = std::string{"/"}.append(id);
        ImGui::PushID(text.c_str());
    }
    explicit ScopedId(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
    ScopedId(const ScopedId&) = delete;
    ScopedId& operator=(const ScopedId&) = delete;
    ~ScopedId() { ImGui::PopID(); }
};

}  // namespace panbar::detail
