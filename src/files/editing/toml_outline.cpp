#include "files/editing/toml_outline.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <tuple>

namespace panbar::detail {

std::size_t shared_steps(const TomlPath& a, const TomlPath& b) {
    return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first -
                                    a.begin());
}

TomlOutline::TomlOutline(std::string text, Problems& problems)
    : text_{std::move(text)},
      root_{parse_toml(text_, {}, problems).value_or(toml::table{})},
      lines_{text_.size() - without_bom(text_).size()} {
    for (std::size_t at = 0; at < text_.size(); ++at)
        if (text_[at] == '\n') lines_.push_back(at + 1);

    TomlPath path;
    collect(root_, path, statements_);
    for (TomlStatement& statement : statements_)
        statement.span.begin = after_blanks(line_start(statement.span.begin));
    // toml++ gives the place of `[a.b]` to the table `a` too. The header is the longest path's.
    std::sort(statements_.begin(), statements_.end(), [](const auto& a, const auto& b) {
        return std::pair{a.span.begin, b.path.size()} < std::pair{b.span.begin, a.path.size()};
    });
    statements_.erase(
        std::unique(statements_.begin(), statements_.end(),
                    [](const auto& a, const auto& b) { return a.span.begin == b.span.begin; }),
        statements_.end());
    std::size_t depth = 0;
    for (TomlStatement& statement : statements_) {
        if (statement.is_header) depth = statement.path.size();
        statement.depth = depth;
    }
}

// toml++ counts lines and columns from 1, and a column is a character.
std::size_t TomlOutline::offset_of(toml::source_position position) const {
    if (position.line == 0 || position.line > lines_.size()) return text_.size();
    std::string_view rest = std::string_view{text_}.substr(lines_[position.line - 1]);
    for (toml::source_index column = 1; column < position.column; ++column) take_character(rest);
    return text_.size() - rest.size();
}

TextSpan TomlOutline::span_of(const toml::node& node) const {
    return {offset_of(node.source().begin), offset_of(node.source().end)};
}

bool TomlOutline::is_value(const toml::node& node) const {
    if (node.is_array_of_tables()) return is_value(node.as_array()->front());
    return !node.is_table() || text_[offset_of(node.source().begin)] == '{';
}

std::size_t TomlOutline::header_end(std::size_t begin) const {
    char quote = 0;
    std::size_t at = begin;
    for (; at < text_.size() && (quote != 0 || text_[at] != ']'); ++at) {
        if (quote == '"' && text_[at] == '\\')
            ++at;
        else if (text_[at] == quote)
            quote = 0;
        else if (quote == 0 && (text_[at] == '"' || text_[at] == '\''))
            quote = text_[at];
    }
    return std::min(text_.find_first_not_of(']', at), text_.size());
}

void TomlOutline::collect(const toml::node& node, TomlPath& path,
                          std::vector<TomlStatement>& into) const {
    const auto visit = [&](TomlStep step, const toml::node& child) {
        path.push_back(std::move(step));
        const TextSpan span = span_of(child);
        if (is_value(child)) {
            into.push_back({path, span});
        } else {
            const std::size_t first = after_blanks(line_start(span.begin));
            if (child.is_table() && text_[first] == '[')
                into.push_back({path, {first, header_end(first)}, true});
            collect(child, path, into);
        }
        path.pop_back();
    };
    if (const toml::table* table = node.as_table())
        for (const auto& [key, child] : *table) visit({std::string{key.str()}}, child);
    if (const toml::array* list = node.as_array())
        for (std::size_t i = 0; i < list->size(); ++i) visit({.position = i}, *list->get(i));
}

std::vector<TomlStatement> TomlOutline::items_of(const toml::node& node) const {
    std::vector<TomlStatement> items;
    TomlPath path;
    collect(node, path, items);
    // A dotted key is no header, though its line may start with the bracket of a list.
    std::erase_if(items, [](const TomlStatement& item) { return item.is_header; });
    std::sort(items.begin(), items.end(),
              [](const auto& a, const auto& b) { return a.span.begin < b.span.begin; });
    std::size_t separator = span_of(node).begin;
    for (TomlStatement& item : items) {
        if (node.is_table()) item.span.begin = after_blanks(separator + 1);
        separator = comma_after(item.span.end).value_or(item.span.end);
    }
    return items;
}

TomlOutline::Found TomlOutline::find(const TomlPath& path) const {
    Found found{.node = &root_};
    for (TomlStep step : path) {
        const toml::node* parent = found.node;
        const toml::table* table = parent ? parent->as_table() : nullptr;
        // One table may stand for a list of one.
        if (table != nullptr && step.position == 0U) continue;
        if (table && parent != &root_ && is_value(*table)) {
            found.braces = table;
            found.braces_depth = found.depth;
        }
        found.node = nullptr;
        if (step.position && parent && parent->is_array())
            found.node = parent->as_array()->get(*step.position);
        if (table && !step.position) {
            const auto entry = std::find_if(table->begin(), table->end(), [&](const auto& other) {
                return step.exact ? other.first.str() == step.key
                                  : same_name(other.first.str(), step.key);
            });
            if (entry != table->end()) {
                step.key = entry->first.str();
                found.node = &entry->second;
            }
        }
        if (found.node) ++found.depth;
        found.path.push_back(std::move(step));
    }
    return found;
}

std::size_t TomlOutline::line_start(std::size_t at) const {
    const auto next = std::upper_bound(lines_.begin(), lines_.end(), at);
    return next == lines_.begin() ? lines_.front() : *std::prev(next);
}

std::size_t TomlOutline::line_end(std::size_t at) const {
    return std::min(text_.find_first_of("\r\n", at), text_.size());
}

std::size_t TomlOutline::after_blanks(std::size_t at) const {
    return std::min(text_.find_first_not_of(" \t", at), text_.size());
}

std::optional<std::size_t> TomlOutline::comma_after(std::size_t at) const {
    for (; (at = text_.find_first_not_of(" \t\r\n", at)) != std::string::npos; at = line_end(at)) {
        if (text_[at] == ',') return at;
        if (text_[at] != '#') break;
    }
    return std::nullopt;
}

}  // namespace panbar::detail
