#include "files/editing/toml_patch.hpp"

#include <algorithm>

namespace panbar::detail {
namespace {

/// The keys of a part of a path, with dots between them.
std::string dotted(const TomlPath& path, std::size_t from, std::size_t to) {
    std::string keys;
    for (std::size_t i = from; i < to; ++i)
        if (!path[i].position) keys.append(keys.empty() ? "" : ".").append(toml_key(path[i].key));
    return keys;
}

bool starts_with(const TomlPath& path, const TomlPath& start) {
    return shared_steps(path, start) == start.size();
}

TomlPath first_steps(TomlPath path, std::size_t count) {
    path.resize(count);
    return path;
}

}  // namespace

TomlPatch::TomlPatch(std::string text)
    : outline_{std::move(text), problems_},
      line_break_{outline_.text().find("\r\n") == std::string::npos ? "\n" : "\r\n"} {}

void TomlPatch::apply(Splices splices) {
    if (splices.empty() || !problems_.empty()) return;
    std::sort(splices.begin(), splices.end(),
              [](const Splice& a, const Splice& b) { return a.span.begin > b.span.begin; });
    std::string changed = text();
    for (const auto& [span, with] : splices)
        changed.replace(span.begin, span.end - span.begin, with);
    outline_ = TomlOutline{std::move(changed), problems_};
}

void TomlPatch::respell(const toml::node& node, const TomlLiteral& value, Splices& splices) const {
    const toml::array* list = node.as_array();
    if (!list && value.may_be_one) return respell(node, value.items.front(), splices);
    if (value.is_said_by(node)) return;
    const bool fits = list != nullptr && value.text.empty() && list->size() <= value.items.size() &&
                      list->size() + value.spare >= value.items.size();
    if (!fits) {
        // One number has set z too, so z is not at its default.
        TomlLiteral whole = value;
        if (node.is_number()) whole.spare = 0;
        splices.push_back({outline_.span_of(node), whole.spelled()});
        return;
    }
    for (std::size_t i = 0; i < list->size(); ++i) respell(*list->get(i), value.items[i], splices);
}

// A list over several lines may have comments, so it gains or loses one item at a time.
bool TomlPatch::fit_length(const toml::node& node, const TomlLiteral& value) {
    const toml::array* list = node.as_array();
    const TextSpan span = outline_.span_of(node);
    if (!list || !value.text.empty() || span.end <= outline_.line_end(span.begin)) return false;
    const bool too_long = list->size() > value.items.size();
    if (!too_long && list->size() + value.spare >= value.items.size()) return false;
    std::size_t same = 0;
    while (same < std::min(list->size(), value.items.size()) &&
           value.items[same].is_said_by(*list->get(same)))
        ++same;
    if (too_long)
        erase_item(node, same);
    else
        insert_item(node, same, value.items[same].spelled());
    return problems_.empty();
}

void TomlPatch::set(const TomlPath& path, const TomlLiteral& value) {
    TomlOutline::Found found = outline_.find(path);
    if (!found.node) return insert(found, value.spelled());
    while (fit_length(*found.node, value)) found = outline_.find(path);
    if (!problems_.empty()) return;
    Splices splices;
    respell(*found.node, value, splices);
    apply(std::move(splices));
}

void TomlPatch::add_table(const TomlPath& path) {
    if (const auto found = outline_.find(path); !found.node) insert(found, std::nullopt);
}

void TomlPatch::resize(const TomlPath& path, std::size_t size) {
    while (problems_.empty()) {
        const TomlOutline::Found found = outline_.find(path);
        const toml::array* list = found.node ? found.node->as_array() : nullptr;
        if (!found.node) {
            insert(found, "[]");
        } else if (!list) {
            if (size == 1) return;
            erase(path, true);
        } else if (list->size() == size) {
            return;
        } else if (outline_.is_value(*list)) {
            if (list->size() < size)
                insert_item(*list, list->size(), "{}");
            else
                erase_item(*list, list->size() - 1);
        } else if (list->size() < size) {
            add_header(found.path, "[[" + dotted(found.path, 0, found.path.size()) + "]]");
        } else {
            TomlPath last = found.path;
            last.push_back({.position = list->size() - 1});
            erase_statements(last, found.path.size() - 1);
        }
    }
}

void TomlPatch::insert(const TomlOutline::Found& place, const std::optional<std::string>& value) {
    const TomlPath& path = place.path;
    const auto pair_from = [&](std::size_t depth) {
        return dotted(path, depth, path.size()) + " = " + value.value_or("{}");
    };
    if (place.braces)
        return insert_item(*place.braces, outline_.items_of(*place.braces).size(),
                           pair_from(place.braces_depth));

    // After the last line of the nearest table that is there, if it has lines of its own.
    const TomlPath nearest = first_steps(path, place.depth);
    const bool is_its_key = value && place.depth + 1 == path.size();
    const std::vector<TomlStatement>& all = outline_.statements();
    const auto last = std::find_if(all.rbegin(), all.rend(), [&](const TomlStatement& line) {
        return starts_with(line.path, nearest) &&
               (line.depth < place.depth || (is_its_key && line.depth == place.depth));
    });
    if (last != all.rend()) return add_line(*last, pair_from(last->depth));

    const std::size_t depth = value ? path.size() - 1 : path.size();
    add_header(path,
               "[" + dotted(path, 0, depth) + "]" + (value ? line_break_ + pair_from(depth) : ""));
}

void TomlPatch::add_line(const TomlStatement& after, const std::string& line) {
    const std::size_t start = outline_.line_start(after.span.begin);
    const std::size_t end = outline_.line_end(after.span.end);
    apply({{{end, end}, line_break_ + text().substr(start, after.span.begin - start) + line}});
}

// It goes at the end of the section that holds the last of its nearest relatives.
void TomlPatch::add_header(const TomlPath& path, const std::string& lines) {
    const std::vector<TomlStatement>& all = outline_.statements();
    std::size_t relative = 0;
    for (std::size_t i = 0; i < all.size(); ++i)
        if (shared_steps(all[i].path, path) >= shared_steps(all[relative].path, path)) relative = i;
    while (relative + 1 < all.size() && !all[relative + 1].is_header) ++relative;
    if (relative + 1 < all.size()) {
        const std::size_t end = outline_.line_end(all[relative].span.end);
        return apply({{{end, end}, line_break_ + line_break_ + lines}});
    }
    const bool is_empty = outline_.line_start(0) == text().size();
    std::string gap = is_empty || text().ends_with('\n') ? "" : line_break_;
    if (!is_empty && !text().ends_with("\n" + line_break_)) gap += line_break_;
    apply({{{text().size(), text().size()}, gap + lines + line_break_}});
}

void TomlPatch::insert_item(const toml::node& container, std::size_t position,
                            const std::string& item) {
    const std::vector<TomlStatement> items = outline_.items_of(container);
    const TextSpan whole = outline_.span_of(container);
    if (items.empty()) {
        if (container.is_table()) return apply({{whole, "{ " + item + " }"}});
        return apply({{{whole.begin + 1, whole.begin + 1}, item}});
    }
    const TextSpan beside = items[std::min(position, items.size() - 1)].span;
    const std::size_t start = outline_.line_start(beside.begin);
    const bool has_own_line = outline_.after_blanks(start) == beside.begin;
    const std::string gap =
        has_own_line ? line_break_ + text().substr(start, beside.begin - start) : " ";
    if (position < items.size()) return apply({{{beside.begin, beside.begin}, item + "," + gap}});

    const std::size_t end = outline_.line_end(beside.end);
    const std::optional<std::size_t> comma = outline_.comma_after(beside.end);
    if (!has_own_line || whole.end <= end || comma > end)
        return apply({{{beside.end, beside.end}, "," + gap + item}});
    // The last item keeps the comment on its line.
    const std::string rest = text().substr(beside.end, end - beside.end);
    apply({{{beside.end, end}, comma ? rest + gap + item + "," : "," + rest + gap + item}});
}

// With the blanks after it, and with its line if nothing else is on that.
TomlPatch::Splice TomlPatch::removal(TextSpan span) const {
    span.end = outline_.after_blanks(span.end);
    const std::size_t start = outline_.line_start(span.begin);
    if (outline_.after_blanks(start) != span.begin || outline_.line_end(span.end) != span.end)
        return {span};
    return {{start, std::min(text().find('\n', span.end), text().size() - 1) + 1}};
}

void TomlPatch::erase_item(const toml::node& container, std::size_t position) {
    const std::vector<TomlStatement> items = outline_.items_of(container);
    const TextSpan span = items[position].span;
    if (items.size() == 1 && container.is_table())
        return apply({{outline_.span_of(container), "{}"}});
    if (const auto comma = outline_.comma_after(span.end)) {
        if (*comma == outline_.after_blanks(span.end))
            return apply({removal({span.begin, *comma + 1})});
        return apply({removal(span), {{*comma, *comma + 1}}});
    }
    // A list may end in a comma, so the one before it need only go from the same line.
    const auto before =
        position > 0 ? outline_.comma_after(items[position - 1].span.end) : std::nullopt;
    if (before && outline_.after_blanks(*before + 1) == span.begin)
        return apply({{{*before, span.end}}});
    apply({removal(span)});
}

// If the table at `kept_depth` would go with them, the first statement is replaced by that table.
void TomlPatch::erase_statements(const TomlPath& path, std::size_t kept_depth) {
    Splices splices;
    const TomlStatement* first = nullptr;
    bool parent_stays = kept_depth == 0;
    const std::vector<TomlStatement>& all = outline_.statements();
    for (const TomlStatement& line : all) {
        if (!starts_with(line.path, path)) {
            parent_stays = parent_stays || shared_steps(line.path, path) >= kept_depth;
            continue;
        }
        if (!first) first = &line;
        splices.push_back(removal(line.span));
        // The blank line that set a table apart goes with its header.
        TextSpan& gone = splices.back().span;
        if (line.is_header && text()[gone.end - 1] == '\n' &&
            std::string_view{text()}.substr(0, gone.begin).ends_with("\n" + line_break_))
            gone.begin -= line_break_.size();
    }
    if (first && !parent_stays)
        splices.front() = {first->span, first->is_header
                                            ? "[" + dotted(path, 0, kept_depth) + "]"
                                            : dotted(path, first->depth, kept_depth) + " = {}"};
    apply(std::move(splices));
}

void TomlPatch::erase_in_braces(const TomlPath& path, bool keep_parent) {
    for (auto found = outline_.find(path); found.node && problems_.empty();
         found = outline_.find(path)) {
        const TomlPath inner{found.path.begin() + static_cast<std::ptrdiff_t>(found.braces_depth),
                             found.path.end()};
        const std::vector<TomlStatement> items = outline_.items_of(*found.braces);
        const auto item = std::find_if(items.begin(), items.end(), [&](const TomlStatement& other) {
            return starts_with(other.path, inner);
        });
        erase_item(*found.braces, static_cast<std::size_t>(item - items.begin()));
    }
    if (keep_parent) add_table(first_steps(path, path.size() - 1));
}

void TomlPatch::erase(const TomlPath& path, bool keep_parent) {
    const TomlOutline::Found found = outline_.find(path);
    // Only `resize` shortens a list.
    if (!found.node || path.back().position) return;
    if (found.braces) return erase_in_braces(path, keep_parent);
    erase_statements(found.path, keep_parent ? found.path.size() - 1 : 0);
}

}  // namespace panbar::detail
