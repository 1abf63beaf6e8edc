#pragma once

#include <span>
#include <string>
#include <vector>

#include "files/toml.hpp"

namespace panbar::detail {

/// A key, or a position in a list of tables.
struct TomlStep {
    std::string key{};
    std::optional<std::size_t> position{};
    /// Letter case counts in looking for it.
    bool exact = false;

    friend bool operator==(const TomlStep& a, const TomlStep& b) {
        return a.key == b.key && a.position == b.position;
    }
};
using TomlPath = std::vector<TomlStep>;

/// How many steps two paths start with alike.
std::size_t shared_steps(const TomlPath& a, const TomlPath& b);

/// Bytes of the text, from `begin` up to `end`.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A header, or a key with its value; or an item of an inline table or a list.
struct TomlStatement {
    TomlPath path{};
    TextSpan span{};  ///< Without indentation, comment and comma.
    bool is_header = false;
    /// The steps of its path that the header above it gives.
    std::size_t depth = 0;
};

/// A TOML text, and where in it each thing is written.
class TomlOutline {
public:
    /// If the text is not TOML, it has an empty root and `problems` says why.
    TomlOutline(std::string text, Problems& problems);

    const std::string& text() const { return text_; }
    const toml::table& root() const { return root_; }
    /// In the order of the text.
    const std::vector<TomlStatement>& statements() const { return statements_; }

    struct Found {
        const toml::node* node = nullptr;  ///< Null unless the whole path is there.
        TomlPath path{};        ///< All of it, with the file's spelling where it has one.
        std::size_t depth = 0;  ///< How many of those steps are there.
        /// The innermost inline table that holds its place, and the steps to that.
        const toml::node* braces = nullptr;
        std::size_t braces_depth = 0;
    };
    Found find(const TomlPath& path) const;

    TextSpan span_of(const toml::node& node) const;
    /// False for a table that headers or dotted keys make, and for a list of such tables.
    bool is_value(const toml::node& node) const;
    /// Those of an inline table or of a list in brackets. Their paths start inside it.
    std::vector<TomlStatement> items_of(const toml::node& node) const;

    std::size_t line_start(std::size_t at) const;
    /// Before its line break.
    std::size_t line_end(std::size_t at) const;
    std::size_t after_blanks(std::size_t at) const;
    /// The next comma, if only white space and comments come before it.
    std::optional<std::size_t> comma_after(std::size_t at) const;

private:
    std::size_t offset_of(toml::source_position position) const;
    void collect(const toml::node& node, TomlPath& path, std::vector<TomlStatement>& into) const;
    std::size_t header_end(std::size_t begin) const;

    std::string text_;
    toml::table root_;
    std::vector<std::size_t> lines_;
    std::vector<TomlStatement> statements_;
};

}  // namespace panbar::detail
