#pragma once

#include <panbar/panels/panels.hpp>

#include <imgui.h>

#include "editor/studio.hpp"
#include "support/display/process.hpp"
#include "tools/ui.hpp"

namespace panbar::test {

/// Works the panels as a person does: finds words on the screen, and clicks and types there.
struct Designer : Studio {
    Designer() {
        director.set_viewport({0, 0, 800, 600});
        tap(Key::f12);
    }

    void draw(int frames = 1) {
        for (int left = frames; left > 0 || ui.busy(); --left) {
            frame();
            hands.frame_at(to_milliseconds(now));
            ui.begin_frame(screen);
            ImGui::GetIO().DisplayFramebufferScale = {density, density};
            panels.draw();
            if (!sought.empty()) ImGui::GetForegroundDrawList()->AddText({}, ~0U, sought.c_str());
            ui.end_frame();
        }
    }

    /// The middle of the topmost place that shows a text. It is found by its glyphs, which are
    /// drawn once more in front of all else to learn what they are.
    std::optional<Vec2> find(const std::string& text) {
        sought = text;
        draw(2);
        sought.clear();
        const ImDrawData& data = *ImGui::GetDrawData();
        const ImVector<ImDrawVert>& glyphs = data.CmdLists[data.CmdListsCount - 1]->VtxBuffer;
        const auto alike = [](const ImDrawVert& a, const ImDrawVert& b) {
            return a.uv.x == b.uv.x && a.uv.y == b.uv.y;
        };
        std::optional<Vec2> found;
        for (int i = 0; i + 1 < data.CmdListsCount; ++i) {
            const ImVector<ImDrawVert>& all = data.CmdLists[i]->VtxBuffer;
            const auto* at =
                std::search(all.begin(), all.end(), glyphs.begin(), glyphs.end(), alike);
            if (at == all.end()) continue;
            const Vec2 middle =
                convert<Vec2>(at->pos) / 2 + convert<Vec2>(at[glyphs.Size - 2].pos) / 2;
            if (!found || middle.y < found->y) found = middle;
        }
        return found;
    }
    Vec2 place_of(const std::string& text) {
        const std::optional<Vec2> place = find(text);
        EXPECT_TRUE(place) << "the screen does not show " << text;
        return place.value_or(Vec2{});
    }

    void send(const Event& event, int frames = 2) {
        hands.input.push(event);
        draw(frames);
    }
    void tap(Key key) {
        for (const bool down : {true, false}) send(events::key(key, down));
    }
    void chord(Key key) {
        send(events::key(Key::left_ctrl, true));
        tap(key);
        send(events::key(Key::left_ctrl, false));
    }
    void type(std::string_view text) {
        for (const char letter : text) send(events::text(static_cast<char32_t>(letter)), 1);
        tap(Key::enter);
    }
    void button(bool down, MouseButton which = MouseButton::left) {
        send(events::mouse_button(which, down));
    }
    void click(Vec2 place, MouseButton which = MouseButton::left) {
        send(events::cursor(place));
        for (const bool down : {true, false}) button(down, which);
    }
    void click(const std::string& text) { click(place_of(text)); }
    void drag(Vec2 from, Vec2 to) {
        send(events::cursor(from));
        button(true);
        for (const double share : {0.3, 0.6, 1.0}) send(events::cursor(lerp(from, to, share)));
        button(false);
    }

    /// Tall enough for all of a camera's settings, with the game's picture at its top left.
    Size screen{1400, 1500};
    float density = 1;
    std::string sought;
    View scene_view;
    ScratchFolder folder;
    playground::Ui ui{hands.input};
    ProjectFile file{editor, (folder.path() / "game.toml").string()};
    Panels panels{editor, &file, {.draw_scene = [this](const View& view, ImDrawList& /*list*/) {
                      scene_view = view;
                  }}};
};

}  // namespace panbar::test
