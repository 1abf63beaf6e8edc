#pragma once

#include <panbar/input/input.hpp>

#include <bitset>
#include <cstdint>
#include <vector>

namespace panbar::detail {

enum class Command : std::uint8_t { toggle, undo, redo, save, cancel_drag };

/// Takes the panels' keys from an Input before the UI and the game see them. They come from there
/// because Dear ImGui 1.86 knows no S key and no keyboard layout.
class Shortcuts {
public:
    /// With no Input there are none.
    Shortcuts(Input* input, Key toggle);
    Shortcuts(const Shortcuts&) = delete;
    Shortcuts& operator=(const Shortcuts&) = delete;
    ~Shortcuts();

    bool editing = false;  ///< The panels show, and no text field has the keys.
    bool dragging = false;
    /// What has been asked for since this was last emptied.
    std::vector<Command> commands;

private:
    bool take(const Event& event);
    bool held(Modifier modifier) const;

    Input* input_;
    Key toggle_;
    HandlerId handler_;
    std::bitset<8> modifiers_;  ///< From `Key::left_ctrl` on.
};

}  // namespace panbar::detail
