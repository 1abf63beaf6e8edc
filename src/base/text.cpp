#include <panbar/base/text.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <memory>
#include <numeric>

namespace panbar {
namespace {

constexpr std::size_t longest_quote = 80;

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// The cells that one suggestion may fill, so that a file of many wrong names is refused quickly.
constexpr std::size_t most_effort = 100'000;

// Insertions, deletions, changes and swaps of neighbours each count as one edit. It gives up once
// there must be `enough`.
std::size_t edits_between(std::string_view a, std::string_view b, std::size_t enough,
                          std::size_t& effort) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= enough) return enough;
    std::array<std::array<std::uint8_t, longest_quote + 1>, 3> rows{};
    std::uint8_t* row = rows[0].data();
    std::uint8_t* above = rows[1].data();
    std::uint8_t* two_above = rows[2].data();
    std::iota(row, row + b.size() + 1, std::uint8_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(two_above, above);
        std::swap(above, row);
        row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int edits = std::min(std::min(above[j], row[j - 1]) + 1,
                                 above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits = std::min(edits, two_above[j - 2] + 1);
            row[j] = static_cast<std::uint8_t>(edits);
        }
        effort += b.size();
        if (*std::min_element(row, row + b.size() + 1) >= enough) return enough;
    }
    return row[b.size()];
}

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(std::to_address(text.begin()), end, value);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return value;
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view without_bom(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::transform(lower.begin(), lower.end(), lower.begin(), lower_letter);
    return lower;
}

bool same_name(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

bool name_before(std::string_view a, std::string_view b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) {
        return static_cast<unsigned char>(lower_letter(x)) <
               static_cast<unsigned char>(lower_letter(y));
    });
}

std::optional<int> find_name(std::span<const std::string_view> names, std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i)
        if (same_name(names[i], name)) return static_cast<int>(i);
    return std::nullopt;
}

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known) {
    std::string message = "unknown ";
    message.append(what).append(" ").append(in_quotes(name));
    const std::string typed = lower_case(name.substr(0, longest_quote));
    std::string_view nearest;
    std::size_t fewest = 4 * (longest_quote + 1);
    std::size_t effort = 0;
    for (const std::string_view candidate : known) {
        if (effort > most_effort) break;
        if (candidate.empty()) continue;
        const std::string lower = lower_case(candidate.substr(0, longest_quote));
        effort += lower.size();
        // A name that was cut short or spelled out, such as Esc or Spacebar, counts as very near.
        const bool extends = std::min(typed.size(), lower.size()) >= 3 &&
                             (lower.starts_with(typed) || typed.starts_with(lower));
        const std::size_t edits =
            edits_between(typed, lower, extends ? fewest : (fewest + 3) / 4, effort);
        const std::size_t cost = extends ? edits : edits * 4;
        if (cost < fewest) {
            fewest = cost;
            nearest = candidate;
        }
    }
    if (!nearest.empty()) message.append("; did you mean ").append(in_quotes(nearest)).append("?");
    return message;
}

bool is_near_name(std::string_view a, std::string_view b) {
    if (std::max(a.size(), b.size()) > longest_quote) return false;
    const std::size_t too_many = std::min(a.size(), b.size()) < 6 ? 2 : 3;
    std::size_t effort = 0;
    return edits_between(lower_case(a), lower_case(b), too_many, effort) < too_many;
}

std::string in_quotes(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string result = "'";
    while (!text.empty() && result.size() <= longest_quote) {
        const auto byte = static_cast<unsigned char>(text.front());
        const std::optional<char32_t> character = take_character(text);
        if (character && *character >= U' ' && *character != 0x7F) {
            append_character(result, *character);
            continue;
        }
        if (!character) text.remove_prefix(1);
        result.append("\\x").append({digits[byte / 16], digits[byte % 16]});
    }
    return result.append(text.empty() ? "'" : "...'");
}

std::string number_text(double value) {
    std::string text;
    append_number(text, value);
    return text;
}

void append_number(std::string& text, double value) {
    std::array<char, 48> buffer{};
    // 100000 reads better than 1e+05, though it is longer.
    const bool plain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
    const auto result =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0,
                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    text.append(buffer.data(), result.ptr);
}

std::optional<double> parse_number(std::string_view text) {
    const std::optional<double> value = parse_whole_text<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parse_integer(std::string_view text) { return parse_whole_text<int>(text); }

std::optional<char32_t> take_character(std::string_view& text) {
    if (text.empty()) return std::nullopt;
    const auto lead = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(lead));
    const std::size_t length = std::max<std::size_t>(ones, 1);
    if (ones == 1 || length > 4 || length > text.size()) return std::nullopt;
    char32_t character = lead & (0x7FU >> ones);
    for (const char next : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) return std::nullopt;
        character = character << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[length - 1] || character > 0x10FFFF || surrogate) return std::nullopt;
    text.remove_prefix(length);
    return character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) return text.push_back(static_cast<char>(character));
    unsigned more = 1U + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
    text.push_back(static_cast<char>(0xFF80U >> more | character >> (6 * more)));
    while (more-- > 0) text.push_back(static_cast<char>(0x80U | (character >> (6 * more) & 0x3FU)));
}

bool is_utf8(std::string_view text) {
    while (!text.empty())
        if (!take_character(text)) return false;
    return true;
}

}  // namespace panbar
