#pragma once

#include <panbar/base/problem.hpp>

#include <optional>
#include <string_view>
#include <vector>

// toml++ is included only through this header. It asserts on some malformed keys, and reports them
// properly once the assertion is gone. With NDEBUG it would turn that into an assumption.
#define TOML_HEADER_ONLY 1
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ASSERT(condition) static_assert(true)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace panbar::detail {

/// The document, or nothing and one problem: a syntax error, or a limit of Project that it passes.
std::optional<toml::table> parse_toml(std::string_view text, std::string_view file,
                                      Problems& problems);

struct TomlEntry {
    const toml::key* key;
    const toml::node* value;
};

/// A table's entries in the order of the file.
std::vector<TomlEntry> entries_of(const toml::table& table);
/// The value of a key in any letter case, or null.
const toml::node* find_key(const toml::table& table, std::string_view key);

inline int line_of(const toml::source_region& source) {
    return static_cast<int>(source.begin.line);
}

}  // namespace panbar::detail
