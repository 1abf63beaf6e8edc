#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/input/input.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What players have set, as pairs of strings for a game's own store. `SettingsFile`, in
// panbar/files/settings_file.hpp, keeps the same pairs in an INI file.

namespace panbar {

/// Such as `key_jump` and `key:F, pad:A`. The letter case of neither matters. The keys of the
/// second player start with `player1.`, and so on.
struct SavedSetting {
    std::string key{};
    std::string value{};
    int line = 0;  ///< For naming problems, if it came from a file.

    friend bool operator==(const SavedSetting&, const SavedSetting&) = default;
};

using SavedSettings = std::vector<SavedSetting>;

/// A default binding that was left out because the player had given its input to another action, as
/// when an update adds an action on a key that they already use.
struct Clash {
    int player = 0;
    Bindable loser{};
    Binding binding{};
    Bindable holder{};

    friend bool operator==(const Clash&, const Clash&) = default;
};

/// Brings `saved` up to date with every player's look and rumble, and the lists that they changed.
/// Pairs that this build does not know stay, so pass in what was loaded.
void save_settings(const Input& input, SavedSettings& saved);

/// Gives every player the saved lists and settings. A list with no pair gets its default, and any
/// other setting with none stays as it is. A bad pair is skipped with an error. What an update
/// of the game can cause is a warning: a clash, or a list that is skipped because its action is
/// gone or a lock forbids it. Other unknown keys are passed over.
std::vector<Clash> load_settings(Input& input, std::span<const SavedSetting> saved,
                                 Problems& problems);

namespace detail {
using Describe = std::function<void(Fields&)>;
void save_described(const Describe& describe, std::string_view prefix, SavedSettings& saved);
void load_described(const Describe& describe, std::string_view prefix,
                    std::span<const SavedSetting> saved, Problems& problems);
}  // namespace detail

/// The same for the flags, choices, numbers and pairs of any settings that have a `describe`, such
/// as the director's Accessibility. Each key starts with `prefix`.
template <class Settings>
void save_fields(Settings settings, SavedSettings& saved, std::string_view prefix = {}) {
    detail::save_described([&](Fields& fields) { describe(fields, settings); }, prefix, saved);
}

/// Gives `settings` with the saved values in it.
template <class Settings>
[[nodiscard]] Settings load_fields(Settings settings, std::span<const SavedSetting> saved,
                                   Problems& problems, std::string_view prefix = {}) {
    detail::load_described([&](Fields& fields) { describe(fields, settings); }, prefix, saved,
                           problems);
    return settings;
}

}  // namespace panbar
