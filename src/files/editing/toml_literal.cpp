#include "files/editing/toml_literal.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>

namespace panbar::detail {
namespace {

TomlLiteral number_list(std::span<const double> numbers) {
    TomlLiteral list;
    for (const double number : numbers) list.items.push_back({number_text(number)});
    return list;
}

TomlLiteral numbers_literal(const SettingValue& value, const SettingValue* old) {
    const std::vector<double>& numbers = value.numbers;
    TomlLiteral list = number_list(numbers);
    if (value.shape == Shape::number || value.shape == Shape::integer) return list.items.front();
    if (value.shape != Shape::pair && value.shape != Shape::triple) return list;
    list.may_be_one = std::equal(numbers.begin() + 1, numbers.end(), numbers.begin());
    if (value.shape == Shape::triple && old && old->numbers.back() == numbers.back())
        list.spare = 1;
    return list;
}

}  // namespace

std::string toml_string(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string quoted = "\"";
    for (const char next : text) {
        const auto byte = static_cast<unsigned char>(next);
        if (byte < 0x20 || byte == 0x7F) {
            quoted.append("\\u00").append({digits[byte / 16], digits[byte % 16]});
            continue;
        }
        if (next == '"' || next == '\\') quoted += '\\';
        quoted += next;
    }
    return quoted + '"';
}

std::string toml_key(std::string_view key) {
    constexpr std::string_view bare =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const bool plain = !key.empty() && key.find_first_not_of(bare) == std::string_view::npos;
    return plain ? std::string{key} : toml_string(key);
}

std::string TomlLiteral::spelled() const {
    if (!text.empty()) return text;
    std::string list = "[";
    for (std::size_t i = 0; i + spare < items.size(); ++i)
        list.append(i == 0 ? "" : ", ").append(items[i].spelled());
    return list + "]";
}

bool TomlLiteral::is_said_by(const toml::node& node) const {
    if (const auto* string = node.as_string()) return text == toml_string(string->get());
    if (node.is_number()) return parse_number(text) == node.value_or(0.0);
    const toml::array* list = node.as_array();
    return list != nullptr && text.empty() && list->size() <= items.size() &&
           list->size() + spare >= items.size() &&
           std::equal(list->begin(), list->end(), items.begin(),
                      [](const toml::node& theirs, const TomlLiteral& ours) {
                          return ours.is_said_by(theirs);
                      });
}

TomlLiteral literal_of(const SettingValue& value, const SettingValue* old) {
    using Kind = SettingValue::Kind;
    TomlLiteral list;
    switch (value.kind) {
    case Kind::flag: return {value.size != 0 ? "true" : "false"};
    case Kind::numbers: return numbers_literal(value, old);
    case Kind::points:
        for (std::size_t at = 0; at < value.numbers.size(); at += value.size) {
            list.items.push_back(number_list(std::span{value.numbers}.subspan(at, value.size)));
            if (value.size == 3 && value.numbers[at + 2] == 0) list.items.back().spare = 1;
        }
        return list;
    case Kind::texts:
        for (const std::string& text : value.texts) list.items.push_back({toml_string(text)});
        list.may_be_one = list.items.size() == 1;
        return list;
    default: return {toml_string(value.texts.front())};
    }
}

}  // namespace panbar::detail
