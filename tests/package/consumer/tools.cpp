// A game with the panels in its own Dear ImGui.

#include <panbar/panbar.hpp>
#include <panbar/panels/panels.hpp>

#include <imgui.h>

namespace pb = panbar;

int main() {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {1280, 720};
    ImGui::GetIO().Fonts->Build();
    pb::Input input;
    pb::Director director;

    pb::Editor editor{{&input, &director}};
    pb::ProjectFile file{editor, "game.toml"};
    pb::Panels panels{editor, &file};

    input.push(pb::events::key(pb::Key::f12, true));
    for (int frame = 1; frame <= 3; ++frame) {
        input.update(pb::milliseconds(16) * frame);
        ImGui::NewFrame();
        panels.draw();
        ImGui::Render();
    }
    const bool drawn = ImGui::GetDrawData()->TotalVtxCount > 0;
    ImGui::DestroyContext();
    return drawn ? 0 : 1;
}
