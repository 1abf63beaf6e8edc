#pragma once

#include "files/editing/toml_literal.hpp"
#include "files/editing/toml_outline.hpp"

namespace panbar::detail {

/// Changes a TOML text in place. Every byte that a change does not need stays as it was, and no
/// comment is lost unless it lies inside a value that goes. What is added takes the manner of its
/// neighbours: a line under a header, a dotted key, or an item in braces.
class TomlPatch {
public:
    explicit TomlPatch(std::string text);

    const std::string& text() const { return outline_.text(); }
    const toml::table& root() const { return outline_.root(); }
    /// Why the text is not TOML. From then on nothing changes it.
    const Problems& problems() const { return problems_; }

    /// Tables on the way to it are made.
    void set(const TomlPath& path, const TomlLiteral& value);
    /// Makes an empty one if there is none.
    void add_table(const TomlPath& path);
    /// Gives a list of tables its length, with empty tables at the end.
    void resize(const TomlPath& path, std::size_t size);
    /// With `keep_parent`, the table that held it is still there afterwards.
    void erase(const TomlPath& path, bool keep_parent);

private:
    struct Splice {
        TextSpan span;
        std::string text{};
    };
    using Splices = std::vector<Splice>;

    void apply(Splices splices);
    void respell(const toml::node& node, const TomlLiteral& value, Splices& splices) const;
    bool fit_length(const toml::node& node, const TomlLiteral& value);
    void insert(const TomlOutline::Found& place, const std::optional<std::string>& value);
    void add_line(const TomlStatement& after, const std::string& line);
    void add_header(const TomlPath& path, const std::string& lines);
    void insert_item(const toml::node& container, std::size_t position, const std::string& item);
    void erase_item(const toml::node& container, std::size_t position);
    Splice removal(TextSpan span) const;
    void erase_statements(const TomlPath& path, std::size_t kept_depth);
    void erase_in_braces(const TomlPath& path, bool keep_parent);

    Problems problems_;
    TomlOutline outline_;
    std::string line_break_;
};

}  // namespace panbar::detail
