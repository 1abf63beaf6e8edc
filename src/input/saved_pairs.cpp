#include "input/saved_pairs.hpp"

#include <panbar/base/fields.hpp>
#include <panbar/base/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace panbar::detail {
namespace {

bool has_key(const SavedSetting& pair, std::string_view key) {
    return same_name(trim(pair.key), key);
}

bool is_saved(Shape shape) {
    return shape == Shape::number || shape == Shape::integer || shape == Shape::pair;
}

std::optional<std::string> read_number(const Field& field, Shape shape, std::string_view text,
                                       double& value) {
    const std::optional<double> number = parse_number(text);
    if (!number) return "must be a number such as 1 or 0.5, not " + in_quotes(text);
    if (shape == Shape::integer && std::floor(*number) != *number)
        return "must be a whole number, not " + in_quotes(text);
    value = *number;
    return range_error(field, *number);
}

class PairWriter final : public FieldWalker {
public:
    PairWriter(std::string_view prefix, SavedSettings& saved) : prefix_{prefix}, saved_{&saved} {}

    bool flag(const Field& field, bool& value) override {
        put_pair(*saved_, prefix_ + path_of(field), value ? "true" : "false");
        return false;
    }
    bool numbers(const Field& field, Shape shape, std::span<double> values) override {
        if (!is_saved(shape)) return false;
        std::string text = number_text(values.front());
        if (values.back() != values.front()) text.append(" ").append(number_text(values.back()));
        put_pair(*saved_, prefix_ + path_of(field), text);
        return false;
    }
    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override {
        if (static_cast<std::size_t>(index) < names.size())
            put_pair(*saved_, prefix_ + path_of(field), std::string{names[index]});
        return false;
    }

private:
    std::string prefix_;
    SavedSettings* saved_;
};

class PairReader final : public FieldWalker {
public:
    PairReader(std::string_view prefix, std::span<const SavedSetting> saved, Problems& problems)
        : prefix_{prefix}, saved_{saved}, problems_{&problems} {}

    bool flag(const Field& field, bool& value) override {
        constexpr auto words =
            std::to_array<std::string_view>({"false", "true", "0", "1", "no", "yes", "off", "on"});
        return read(field, [&](std::string_view text) -> std::optional<std::string> {
            const std::optional<int> index = find_name(words, text);
            if (!index) return "must be true or false, not " + in_quotes(text);
            value = *index % 2 == 1;
            return std::nullopt;
        });
    }

    bool numbers(const Field& field, Shape shape, std::span<double> values) override {
        if (!is_saved(shape)) return false;
        return read(field, [&](std::string_view text) {
            // A comma would be taken for a decimal one, so a space parts x from y.
            const std::size_t gap =
                shape == Shape::pair ? text.find_first_of(" \t") : std::string_view::npos;
            const std::string_view second =
                gap == std::string_view::npos ? text : trim(text.substr(gap));
            Vec2 read;
            std::optional<std::string> error =
                read_number(field, shape, text.substr(0, gap), read.x);
            if (!error) error = read_number(field, shape, second, read.y);
            if (error) return error;
            values.front() = read.x;
            values.back() = read.y;
            return error;
        });
    }

    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override {
        return read(field, [&](std::string_view text) -> std::optional<std::string> {
            const std::optional<int> found = find_name(names, text);
            if (!found) return unknown_name("value", text, names);
            index = *found;
            return std::nullopt;
        });
    }

private:
    /// `take` stores a value or says what is wrong with it. The last good pair wins.
    template <class Take>
    bool read(const Field& field, const Take& take) {
        const std::string key = prefix_ + path_of(field);
        bool taken = false;
        for (const SavedSetting& pair : saved_) {
            if (!has_key(pair, key)) continue;
            if (std::optional<std::string> error = take(trim(pair.value)))
                report(*problems_, pair, std::move(*error));
            else
                taken = true;
        }
        return taken;
    }

    std::string prefix_;
    std::span<const SavedSetting> saved_;
    Problems* problems_;
};

}  // namespace

std::optional<std::string_view> after_prefix(std::string_view key, std::string_view prefix) {
    key = trim(key);
    if (!same_name(key.substr(0, prefix.size()), prefix)) return std::nullopt;
    return key.substr(prefix.size());
}

void put_pair(SavedSettings& saved, const std::string& key, std::optional<std::string> value) {
    const auto matches = [&](const SavedSetting& pair) { return has_key(pair, key); };
    auto end = saved.end();
    if (value) {
        const auto last = std::find_if(saved.rbegin(), saved.rend(), matches);
        if (last == saved.rend()) return saved.push_back({key, std::move(*value)});
        last->value = std::move(*value);
        end = last.base() - 1;
    }
    saved.erase(std::remove_if(saved.begin(), end, matches), end);
}

void report(Problems& problems, const SavedSetting& pair, std::string message, Severity severity) {
    // The key came from outside, so it is shown as any such text is, less the quotes.
    const std::string key = in_quotes(trim(pair.key));
    problems.push_back({.severity = severity,
                        .line = pair.line,
                        .field = key.substr(1, key.size() - 2),
                        .message = std::move(message)});
}

void save_described(const Describe& describe, std::string_view prefix, SavedSettings& saved) {
    PairWriter writer{prefix, saved};
    describe(writer);
}

void load_described(const Describe& describe, std::string_view prefix,
                    std::span<const SavedSetting> saved, Problems& problems) {
    PairReader reader{prefix, saved, problems};
    describe(reader);
}

}  // namespace panbar::detail
