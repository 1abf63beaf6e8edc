#include "replay/spelling.hpp"

#include <panbar/base/text.hpp>
#include <panbar/base/vec.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>

namespace panbar::detail {
namespace {

constexpr std::int64_t ns_per_ms = 1'000'000;

void append_digits(std::string& text, std::uint64_t value, int base, std::size_t width) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, base).ptr;
    const auto length = static_cast<std::size_t>(end - digits.data());
    text.append(width > length ? width - length : 0, '0').append(digits.data(), length);
}

std::optional<std::uint64_t> parse_digits(std::string_view text, int base) {
    std::uint64_t value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(std::to_address(text.begin()), end, value, base);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return value;
}

bool is_control_byte(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F; }

}  // namespace

void append_time(std::string& text, Time time) {
    const std::int64_t ns = std::clamp(time, -never, never).ns;
    if (ns < 0) text.push_back('-');
    const auto size = static_cast<std::uint64_t>(ns < 0 ? -ns : ns);
    append_digits(text, size / ns_per_ms, 10, 1);
    if (size % ns_per_ms == 0) return;
    text.push_back('.');
    append_digits(text, size % ns_per_ms, 10, 6);
    text.erase(text.find_last_not_of('0') + 1);
}

std::optional<Time> parse_time(std::string_view text) {
    // A double has too few digits for the nanoseconds of a long run.
    const bool negative = text.starts_with('-');
    const std::string_view size = text.substr(negative ? 1 : 0);
    const std::size_t point = std::min(size.find('.'), size.size());
    const std::string_view decimals = point < size.size() ? size.substr(point + 1) : "0";
    const std::optional<std::uint64_t> whole = parse_digits(size.substr(0, point), 10);
    std::optional<std::uint64_t> part = parse_digits(decimals, 10);
    if (whole && part && decimals.size() <= 6 && *whole <= never.ns / ns_per_ms) {
        for (std::size_t i = decimals.size(); i < 6; ++i) *part *= 10;
        const Time time =
            std::min(Time{static_cast<std::int64_t>(*whole * ns_per_ms + *part)}, never);
        return negative ? -time : time;
    }
    const std::optional<double> number = parse_number(text);
    return number ? std::optional{milliseconds(*number)} : std::nullopt;
}

void append_exact(std::string& text, double number) {
    if (number == 0 && std::signbit(number)) text.push_back('-');
    append_number(text, number);
}

void append_angle(std::string& text, double radians) {
    const double rounded = std::round(to_degrees(radians) * 1e6) / 1e6;
    if (degrees(rounded) == radians) return append_exact(text, rounded);
    append_exact(text, radians);
    text += "rad";
}

std::optional<double> parse_angle(std::string_view text) {
    if (text.size() > 3 && same_name(text.substr(text.size() - 3), "rad"))
        return parse_number(text.substr(0, text.size() - 3));
    const std::optional<double> number = parse_number(text);
    return number ? std::optional{degrees(*number)} : std::nullopt;
}

void append_hash(std::string& text, std::uint64_t hash) { append_digits(text, hash, 16, 16); }

std::optional<std::uint64_t> parse_hex(std::string_view text) { return parse_digits(text, 16); }

std::string character_text(char32_t character) {
    std::string text;
    if (character > U' ' && character < 0xD800 && (character < 0x7F || character > 0xA0)) {
        append_character(text, character);
    } else {
        text = "U+";
        append_digits(text, character, 16, 4);
    }
    return text;
}

std::optional<char32_t> parse_character(std::string_view text) {
    if (text.size() > 2 && same_name(text.substr(0, 2), "u+")) {
        const std::optional<std::uint64_t> code = parse_hex(text.substr(2));
        return code && *code <= 0xFFFFFFFF ? std::optional{static_cast<char32_t>(*code)}
                                           : std::nullopt;
    }
    const std::optional<char32_t> character = take_character(text);
    return text.empty() ? character : std::nullopt;
}

void append_word(std::string& text, std::string_view word) {
    const bool utf8 = is_utf8(word);
    if (utf8 && !word.empty() && word.find_first_of(" \"#=") == std::string_view::npos &&
        !same_name(word, "none") && std::none_of(word.begin(), word.end(), is_control_byte)) {
        text.append(word);
        return;
    }
    text.push_back('"');
    for (const char byte : word) {
        if (is_control_byte(byte) || (!utf8 && static_cast<unsigned char>(byte) >= 0x80)) {
            text += "\\x";
            append_digits(text, static_cast<unsigned char>(byte), 16, 2);
            continue;
        }
        if (byte == '"' || byte == '\\') text.push_back('\\');
        text.push_back(byte);
    }
    text.push_back('"');
}

bool take_quoted(std::string_view& text, std::string& word) {
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == '"') {
            text.remove_prefix(i + 1);
            return true;
        }
        if (text[i] != '\\') {
            word.push_back(text[i]);
            continue;
        }
        const std::string_view escape = text.substr(++i, 3);
        if (escape.starts_with('"') || escape.starts_with('\\')) {
            word.push_back(escape.front());
            continue;
        }
        const auto byte = escape.size() == 3 && escape.front() == 'x' ? parse_hex(escape.substr(1))
                                                                      : std::nullopt;
        if (!byte) return false;
        word.push_back(static_cast<char>(*byte));
        i += 2;
    }
    return false;
}

}  // namespace panbar::detail
