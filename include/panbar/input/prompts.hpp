#pragma once

#include <panbar/input/names.hpp>

#include <string>
#include <vector>

namespace panbar {

/// What to tell a player to press. It is empty if none of their devices has a binding.
struct Prompt {
    DeviceId device{};
    /// One; or for a whole axis or vector that is on keys or buttons, one for each direction.
    std::vector<Binding> bindings{};
    /// As `display_name` gives it, in the style of the player's pad: `Cross`, `Ctrl + S`, `W A S
    /// D`.
    std::string name{};
    /// A `glyph_id` for each control in the name, in the same order.
    std::vector<std::string> glyphs{};

    explicit operator bool() const { return !bindings.empty(); }
};

/// The player's first binding on their `last_device`, where the keyboard and the mouse count as
/// one. If it has none, that on another of their devices. `naming.pad_style` is not used.
///
/// It allocates, so a game that must not asks again only when `last_device` or `bindings_version`
/// has changed.
Prompt prompt(const Player& player, Bindable target, const Naming& naming = {});

/// The name of a control's picture, such as `playstation/cross` or `keyboard/left_shift`. It is the
/// same in every language and version of panbar, and is safe as a relative path. A key is that of a
/// US keyboard here; a prompt's follows the player's layout.
std::string glyph_id(Control control, PadStyle style = PadStyle::xbox);

}  // namespace panbar
