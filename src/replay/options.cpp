#include "replay/options.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "replay/spelling.hpp"

namespace panbar::detail {
namespace {

constexpr int most_tables = 1024;

std::vector<std::string_view> comma_separated(std::string_view text) {
    std::vector<std::string_view> items;
    for (std::size_t start = 0; !text.empty() && start <= text.size();
         start += items.back().size() + 1)
        items.push_back(text.substr(start, text.find(',', start) - start));
    return items;
}

}  // namespace

const Words::Word* Options::given(const Field& field) {
    return words_->take_option(known_.emplace_back(path_of(field)));
}

bool Options::refuse(const Field& field, const std::string& message) {
    words_->refuse(path_of(field) + ": " + message);
    return false;
}

void Options::finish() {
    if (!words_->reading()) return;
    const std::vector<std::string_view> known{known_.begin(), known_.end()};
    for (const Words::Word& word : words_->all())
        if (!word.used && !word.key.empty() && !find_name(known, word.key))
            return words_->refuse(unknown_name("key", word.key, known));
}

bool Options::text(const Field& field, std::string& value) {
    return words_->option(known_.emplace_back(path_of(field)), value, true) && words_->reading();
}

bool Options::texts(const Field& field, std::vector<std::string>& values) {
    std::string all;
    for (const std::string& value : values) all.append(all.empty() ? "" : ",").append(value);
    if (!text(field, all)) return false;
    const std::vector<std::string_view> items = comma_separated(all);
    values.assign(items.begin(), items.end());
    return true;
}

bool Options::choice(const Field& field, std::span<const std::string_view> names, int& index) {
    std::string name{static_cast<std::size_t>(index) < names.size() ? names[index] : ""};
    if (!text(field, name)) return false;
    const std::optional<int> found = find_name(names, name);
    if (!found) return refuse(field, unknown_name("value", name, names));
    index = *found;
    return true;
}

bool Options::flag(const Field& field, bool& value) {
    constexpr std::array<std::string_view, 4> names{"false", "true", "off", "on"};
    int index = value ? 1 : 0;
    if (!choice(field, names, index)) return false;
    value = index % 2 == 1;
    return true;
}

bool Options::reference(const Field& field, std::string_view kind, Id<void>& id) {
    std::string name{words_->reading() ? "" : words_->name_of(kind, id)};
    if (!text(field, name)) return false;
    id = name.empty() ? Id<void>{} : words_->find(kind, name);
    return true;
}

bool Options::list(const Field& field, bool are_angles, std::vector<double>& values) {
    std::string all;
    for (const double value : values)
        (are_angles ? append_angle : append_exact)(all.append(all.empty() ? "" : ","), value);
    if (!text(field, all)) return false;
    values.clear();
    for (const std::string_view item : comma_separated(all)) {
        const std::optional<double> value = are_angles ? parse_angle(item) : parse_number(item);
        if (!value) return refuse(field, "expected a number, not " + in_quotes(item));
        const auto error = range_error(
            field, are_angles ? parse_number(item).value_or(to_degrees(*value)) : *value);
        if (error && ranged_) return refuse(field, *error);
        values.push_back(*value);
    }
    return true;
}

bool Options::group(const Field& field, Shape shape, bool are_angles, std::span<double> values) {
    std::vector<double> read{values.begin(), values.end()};
    if (!list(field, are_angles, read)) return false;
    if (read.size() == 1 && (shape == Shape::pair || shape == Shape::triple))
        read.resize(values.size(), double{read.front()});
    if (read.size() != values.size() && (shape != Shape::triple || read.size() != 2))
        return refuse(field, values.size() == 1 ? "expected one number"
                                                : "expected " + std::to_string(values.size()) +
                                                      " numbers with commas between");
    if (shape == Shape::integer && read.front() != std::floor(read.front()))
        return refuse(field, "expected a whole number");
    std::copy(read.begin(), read.end(), values.begin());
    return true;
}

bool Options::numbers(const Field& field, Shape shape, std::span<double> values) {
    return group(field, shape, false, values);
}

bool Options::angles(const Field& field, Shape shape, std::span<double> radians) {
    return group(field, shape, true, radians);
}

bool Options::points(const Field& field, std::size_t width, std::vector<double>& values) {
    std::vector<double> read = values;
    if (!list(field, false, read)) return false;
    if (read.size() % width != 0)
        return refuse(field, "expected " + std::to_string(width) + " numbers for each point");
    values = std::move(read);
    return true;
}

bool Options::present(const Field& field, bool is_present) {
    if (!words_->reading()) {
        if (!is_present) words_->next_word().append(path_of(field)).append("=none");
        return is_present;
    }
    if (const Words::Word* word = given(field))
        return word->quoted || !same_name(word->text, "none");
    const std::string table = path_of(field) + ".";
    return is_present ||
           std::any_of(words_->all().begin(), words_->all().end(), [&](const Words::Word& word) {
               return same_name(word.key.substr(0, table.size()), table);
           });
}

std::size_t Options::count(const Field& field, std::size_t size) {
    std::string number = std::to_string(size);
    if (!text(field, number)) return size;
    const int wanted = parse_integer(number).value_or(-1);
    if (wanted >= 0 && wanted <= most_tables) return static_cast<std::size_t>(wanted);
    refuse(field, "expected how many there are, up to 1,024");
    return size;
}

}  // namespace panbar::detail
