#pragma once

#include <panbar/input/input.hpp>

#include <cstdint>
#include <functional>
#include <string>

namespace panbar {

/// Gives a text in the player's language, as gettext's `pgettext` does. An empty result stands for
/// the text itself. The context is `input` for the texts in po/panbar.pot, and `action` for the
/// game's own labels.
using Translate = std::function<std::string(const char* context, const char* text)>;

/// Whose names the modifier keys have: Alt and Win, Option and Cmd, or Alt and Super.
enum class Platform : std::uint8_t { windows, macos, other };

/// The one that the library was built for.
Platform this_platform();

struct Naming {
    /// With none, names are English.
    Translate translate{};
    Platform platform = this_platform();
    PadStyle pad_style = PadStyle::xbox;
};

/// What to show the player, in UTF-8: `Left Shift`, `Mouse Left`, `Ctrl + S`, `LS Up`, `B (Pad 2)`.
/// It is empty for an empty binding. A key that types something is named by what it types in the
/// player's layout, which the Input's back end is asked each time.
std::string display_name(const Input& input, const Binding& binding, const Naming& naming = {});
/// The same for a US keyboard, where `key:Primary` follows `naming.platform`.
std::string display_name(const Binding& binding, const Naming& naming = {});

/// The action's label, or else its name, with the direction if there is one: `Move Up`.
std::string display_label(const ActionMap& map, Bindable target, const Naming& naming = {});

}  // namespace panbar
