#pragma once

#include <imgui.h>

#include <array>
#include <string>

namespace panbar::test {

/// A Dear ImGui context whose one text field asks for the keyboard once. Nothing is drawn.
class TextField {
public:
    TextField() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.ConfigFlags = ImGuiConfigFlags_NoMouseCursorChange;
        io.DisplaySize = {400, 300};
        io.Fonts->Build();
    }
    TextField(const TextField&) = delete;
    TextField& operator=(const TextField&) = delete;
    ~TextField() { ImGui::DestroyContext(); }

    void run_frame() {
        ImGui::NewFrame();
        ImGui::Begin("chat");
        if (!was_active_) ImGui::SetKeyboardFocusHere();
        ImGui::InputText("message", text_.data(), text_.size());
        was_active_ = was_active_ || ImGui::IsItemActive();
        ImGui::End();
        ImGui::EndFrame();
    }

    std::string text() const { return text_.data(); }

private:
    std::array<char, 64> text_{};
    bool was_active_ = false;
};

}  // namespace panbar::test
