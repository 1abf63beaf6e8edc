#include "hid/words.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <memory>
#include <string>

namespace panbar::detail::hid {
namespace {

/// How many bytes of white space the text starts with. A no-break space counts: it comes with
/// text that was pasted from a web page.
std::size_t blank_length(std::string_view text) {
    if (text.starts_with("\xC2\xA0")) return 2;
    return std::string_view{" \t\v\f"}.find(text.front()) == std::string_view::npos ? 0 : 1;
}

struct Digits {
    bool negative = false;
    std::string text;
};

/// Takes off the sign and the underscores. Gives no digits if one of them is out of place.
Digits digits_of(std::string_view text, std::string_view alphabet = "0123456789") {
    Digits digits{.negative = text.starts_with('-'), .text = {}};
    if (digits.negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.starts_with('-')) return {};
    const auto is_digit = [&](std::size_t i) {
        return i < text.size() && alphabet.find(text[i]) != std::string_view::npos;
    };
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '_') {
            digits.text += text[i];
        } else if (i == 0 || !is_digit(i - 1) || !is_digit(i + 1)) {
            return {};
        }
    }
    return digits;
}

std::optional<std::int64_t> integer_in_base(std::string_view text, bool negative, int base) {
    std::int64_t value = 0;
    const char* begin = std::to_address(text.begin());
    const auto result = std::from_chars(begin, begin + text.size(), value, base);
    if (result.ec != std::errc{} || result.ptr != begin + text.size() || text.starts_with('-'))
        return std::nullopt;
    return negative ? -value : value;
}

}  // namespace

std::string_view take_line(std::string_view& text) {
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    const std::string_view line{text.begin(), std::find_if(text.begin(), text.end(), ends_line)};
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

Words words_of(std::string_view line) {
    Words words;
    while (!line.empty()) {
        std::size_t length = 0;
        while (length < line.size() && blank_length(line.substr(length)) == 0) ++length;
        if (length > 0) words.push_back(line.substr(0, length));
        line.remove_prefix(length > 0 ? length : blank_length(line));
    }
    return words;
}

Words split(std::string_view text, char separator) {
    Words pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

bool has_control_character(std::string_view line) {
    return std::any_of(line.begin(), line.end(), [](char c) {
        return static_cast<unsigned char>(c) < ' ' && blank_length({&c, 1}) == 0;
    });
}

std::optional<std::int64_t> read_decimal(std::string_view text) {
    const Digits digits = digits_of(text);
    return integer_in_base(digits.text, digits.negative, 10);
}

std::optional<std::int64_t> read_integer(std::string_view text) {
    const Digits digits = digits_of(lower_case(text), "0123456789abcdefox");
    const std::string_view number = digits.text;
    if (number.starts_with("0x")) return integer_in_base(number.substr(2), digits.negative, 16);
    if (number.starts_with("0o")) return integer_in_base(number.substr(2), digits.negative, 8);
    if (number.starts_with("0b")) return integer_in_base(number.substr(2), digits.negative, 2);
    const std::optional<std::int64_t> value = integer_in_base(number, digits.negative, 10);
    // 010 could be meant as 8 or as 10.
    return number.starts_with('0') && value != 0 ? std::nullopt : value;
}

std::optional<double> read_delay(std::string_view text) {
    const Digits digits = digits_of(text);
    const char* end = digits.text.data() + digits.text.size();
    double value = 0;
    const auto result = std::from_chars(digits.text.data(), end, value);
    if (result.ec == std::errc::invalid_argument || result.ptr != end || text.ends_with(')'))
        return std::nullopt;
    if (result.ec != std::errc{} || !std::isfinite(value))
        return std::numeric_limits<double>::quiet_NaN();
    return digits.negative ? -value : value;
}

}  // namespace panbar::detail::hid
