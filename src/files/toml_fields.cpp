#include "files/toml_fields.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>

namespace panbar::detail {
namespace {

std::string joined_path(std::string_view table, std::string_view key) {
    return std::string{table}.append(table.empty() ? "" : ".").append(key);
}

std::string what_it_is(const toml::node& node) {
    if (const auto* text = node.as_string()) return "the text " + in_quotes(text->get());
    if (const auto* list = node.as_array()) return "a list of " + std::to_string(list->size());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (node.is_table()) return "a table";
    return node.is_number() ? "a number" : "a date or a time";
}

/// A table at the top of the file is the game's own, unless its name looks like a slip for ours.
bool is_foreign(const toml::node& node, std::string_view key,
                std::span<const std::string_view> known) {
    return (node.is_table() || node.is_array_of_tables()) &&
           std::none_of(known.begin(), known.end(),
                        [&](std::string_view name) { return is_near_name(key, name); });
}

std::string shape_wanted(Shape shape, std::size_t size) {
    switch (shape) {
    case Shape::pair: return "a number or [x, y]";
    case Shape::triple: return "a number, [x, y] or [x, y, z]";
    case Shape::rect: return "[x, y, width, height]";
    default: return "a list of " + std::to_string(size) + " numbers";
    }
}

}  // namespace

TomlFields::TomlFields(const toml::table& root, Resolver resolve, Problems& problems,
                       std::vector<Project::Place>& places)
    : resolve_{std::move(resolve)},
      problems_{&problems},
      places_{&places},
      levels_{{.table = &root, .path = {}}} {}

TomlFields::Value TomlFields::value_of(std::string_view key) {
    Level& level = levels_.back();
    if (!level.table) return {};
    level.known.emplace_back(key);
    const toml::node* node = find_key(*level.table, key);
    if (!node) return {};
    places_->push_back({joined_path(level.path, key), line_of(node->source())});
    return {node, places_->back().field};
}

// A value that is not a list is its own only item.
TomlFields::Value TomlFields::item_of(const Value& list, std::size_t position) {
    const toml::array* items = list.node->as_array();
    const toml::node* node = items ? items->get(position) : list.node;
    places_->push_back({list.path + "[" + std::to_string(position) + "]", line_of(node->source())});
    return {node, places_->back().field};
}

bool TomlFields::report(const Value& value, std::string message) {
    if (!overwhelmed())
        problems_->push_back({.line = value.node ? line_of(value.node->source()) : 0,
                              .field = value.path,
                              .message = std::move(message)});
    return false;
}

bool TomlFields::expected(const Value& value, std::string_view what) {
    return report(value, std::string{"expected "}.append(what).append(", not ").append(
                             what_it_is(*value.node)));
}

bool TomlFields::has(std::string_view key) const {
    const toml::table* table = levels_.back().table;
    return table != nullptr && find_key(*table, key) != nullptr;
}

void TomlFields::refuse(std::string_view key, std::string message) {
    report(key.empty() ? Value{levels_.back().table, levels_.back().path} : value_of(key),
           std::move(message));
}

bool TomlFields::flag(const Field& field, bool& value) {
    const Value given = value_of(field.key);
    if (!given.node) return false;
    const auto* flag = given.node->as_boolean();
    if (!flag) return expected(given, "true or false");
    value = flag->get();
    return true;
}

bool TomlFields::read_number(const Value& value, const Field& field, bool whole,
                             std::vector<double>& into) {
    const auto* integer = value.node->as_integer();
    const auto* real = value.node->as_floating_point();
    if (!integer && !real) return expected(value, whole ? "a whole number" : "a number");
    const double number = integer ? static_cast<double>(integer->get()) : real->get();
    if (auto error = range_error(field, number)) return report(value, std::move(*error));
    if (whole && number != std::floor(number))
        return report(value, "expected a whole number, not " + number_text(number));
    into.push_back(number);
    return true;
}

bool TomlFields::read_list(const Value& value, const Field& field, std::vector<double>& into) {
    for (const toml::node& item : *value.node->as_array())
        if (!read_number({&item, value.path}, field, false, into)) return false;
    return true;
}

bool TomlFields::numbers(const Field& field, Shape shape, std::span<double> values) {
    const Value given = value_of(field.key);
    if (!given.node) return false;
    const bool single = shape == Shape::number || shape == Shape::integer;
    const bool spreads = shape == Shape::pair || shape == Shape::triple;
    std::vector<double> read;
    if (single || (spreads && given.node->is_number())) {
        if (!read_number(given, field, shape == Shape::integer, read)) return false;
        std::fill(values.begin(), values.end(), read.front());
        return true;
    }
    const toml::array* list = given.node->as_array();
    if (!list || (list->size() != values.size() && (shape != Shape::triple || list->size() != 2)))
        return expected(given, shape_wanted(shape, values.size()));
    if (!read_list(given, field, read)) return false;
    std::copy(read.begin(), read.end(), values.begin());
    return true;
}

bool TomlFields::points(const Field& field, std::size_t width, std::vector<double>& values) {
    const Value given = value_of(field.key);
    if (!given.node) return false;
    if (!given.node->is_array()) return expected(given, "a list of points");
    std::vector<double> read;
    bool right = true;
    for (std::size_t i = 0; i < given.node->as_array()->size(); ++i) {
        const Value point = item_of(given, i);
        const std::size_t size = point.node->is_array() ? point.node->as_array()->size() : 0;
        const bool fits = size == width || (width == 3 && size == 2);
        if (!(fits ? read_list(point, field, read)
                   : expected(point, shape_wanted(Shape::fixed, width))))
            right = false;
        read.resize((i + 1) * width);
    }
    if (right) values = std::move(read);
    return right;
}

bool TomlFields::read_text(const Value& value, std::string& into) {
    if (!value.node) return false;
    if (!value.node->is_string()) return expected(value, "text in quotes");
    into = value.node->as_string()->get();
    return true;
}

bool TomlFields::text(const Field& field, std::string& value) {
    return read_text(value_of(field.key), value);
}

bool TomlFields::texts(const Field& field, std::vector<std::string>& values) {
    const Value given = value_of(field.key);
    if (!given.node) return false;
    if (!given.node->is_array() && !given.node->is_string())
        return expected(given, "a list of texts in quotes");
    std::vector<std::string> read(given.node->is_array() ? given.node->as_array()->size() : 1);
    // An item of the wrong type stays in the list, empty, so that the others keep their positions.
    for (std::size_t i = 0; i < read.size(); ++i) read_text(item_of(given, i), read[i]);
    values = std::move(read);
    return true;
}

bool TomlFields::choice(const Field& field, std::span<const std::string_view> names, int& index) {
    const Value given = value_of(field.key);
    std::string name;
    if (!read_text(given, name)) return false;
    const std::optional<int> found = find_name(names, trim(name));
    if (!found) return report(given, unknown_name("value", name, names));
    index = *found;
    return true;
}

bool TomlFields::reference(const Field& field, std::string_view kind, Id<void>& id) {
    const Value given = value_of(field.key);
    std::string name;
    if (!read_text(given, name)) return false;
    std::string error;
    id = name.empty() ? Id<void>{} : resolve_(kind, name, error);
    return error.empty() || report(given, std::move(error));
}

bool TomlFields::present(const Field& field, bool is_present) {
    return value_of(field.key).node != nullptr || is_present;
}

std::size_t TomlFields::count(const Field& field, std::size_t size) {
    const Value given = value_of(field.key);
    if (!given.node) return size;
    if (given.node->is_array()) return given.node->as_array()->size();
    if (given.node->is_table()) return 1;
    expected(given, "a list of tables");
    return 0;
}

void TomlFields::enter(const Value& value) {
    if (value.node && !value.node->is_table()) expected(value, "a table");
    levels_.push_back({.table = value.node ? value.node->as_table() : nullptr, .path = value.path});
}

void TomlFields::open(const Field& field, std::optional<std::size_t> position) {
    const Value given = value_of(field.key);
    enter(given.node && position ? item_of(given, *position) : given);
}

void TomlFields::close() {
    const Level level = std::move(levels_.back());
    levels_.pop_back();
    if (!level.table) return;
    const std::vector<std::string_view> known{level.known.begin(), level.known.end()};
    std::vector<bool> seen(known.size());
    for (const TomlEntry& entry : entries_of(*level.table)) {
        if (overwhelmed()) return;
        const std::string_view key = entry.key->str();
        const std::optional<int> position = find_name(known, key);
        if (position && !seen[*position]) {
            seen[*position] = true;
            continue;
        }
        if (levels_.empty() && is_foreign(*entry.value, key, known)) continue;
        problems_->push_back({.line = line_of(entry.key->source()),
                              .field = level.path,
                              .message = position
                                             ? "the key " + in_quotes(key) +
                                                   " is given twice; letter case does not count"
                                             : unknown_name("key", key, known)});
    }
}

void TomlFields::each(std::string_view key,
                      const std::function<bool(const std::string& name)>& read) {
    const Value given = value_of(key);
    if (!given.node) return;
    if (!given.node->is_table()) {
        expected(given, std::string{"tables such as ["}.append(key).append(".NAME]"));
        return;
    }
    if (given.node->as_table()->size() > Project::max_named) {
        report(given, "there can be at most 10,000");
        return;
    }
    for (const TomlEntry& entry : entries_of(*given.node->as_table())) {
        if (overwhelmed()) return;
        const std::string name{entry.key->str()};
        if (name.size() > Project::max_name_bytes) {
            report({entry.value, given.path}, "a name has at most 128 bytes");
            continue;
        }
        places_->push_back({joined_path(given.path, name), line_of(entry.key->source())});
        enter({entry.value, places_->back().field});
        const bool goes_on = read(name);
        close();
        if (!goes_on) return;
    }
}

}  // namespace panbar::detail
