#pragma once

#include <panbar/input/saved_settings.hpp>

#include <optional>

namespace panbar::detail {

/// What follows `prefix` in a key, in any letter case; nothing if it does not start so.
std::optional<std::string_view> after_prefix(std::string_view key, std::string_view prefix);

/// Sets a key's value, or with no value removes it. Of several pairs with the key, the last stays.
void put_pair(SavedSettings& saved, const std::string& key, std::optional<std::string> value);

/// Whether a key is of a kind that `save_settings` may leave out: a list's, or any key of a player
/// whom this game does not have.
bool is_optional_key(std::string_view key, int players);

/// Adds a problem about a pair.
void report(Problems& problems, const SavedSetting& pair, std::string message,
            Severity severity = Severity::error);

}  // namespace panbar::detail
