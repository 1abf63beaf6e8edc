#pragma once

#include <panbar/editor/values.hpp>

#include "files/toml.hpp"

namespace panbar::detail {

/// A value to write into a TOML file: one thing, or a list.
struct TomlLiteral {
    /// How one thing is spelled. It is empty for a list.
    std::string text{};
    std::vector<TomlLiteral> items{};
    /// So many of the last items may be left out, as a z that is at its default.
    std::size_t spare = 0;
    /// The first item alone would say the same as the list.
    bool may_be_one = false;

    /// As short as it may be, but always a list if it is one.
    std::string spelled() const;
    /// Whether a file's value says just this.
    bool is_said_by(const toml::node& node) const;
};

/// `old` is what the file says now, by default or not.
TomlLiteral literal_of(const SettingValue& value, const SettingValue* old);

/// In quotes, with whatever could end the string or the line escaped.
std::string toml_string(std::string_view text);
/// In quotes only if it needs them.
std::string toml_key(std::string_view key);

}  // namespace panbar::detail
