#pragma once

#include <panbar/base/time.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// How a tape spells each kind of value. Whatever is appended parses back as the very same value.

namespace panbar::detail {

/// Milliseconds, to the nanosecond.
void append_time(std::string& text, Time time);
std::optional<Time> parse_time(std::string_view text);

/// Keeps the sign of zero.
void append_exact(std::string& text, double number);

/// Degrees; or radians followed by `rad`, for an angle that no short number of degrees gives.
void append_angle(std::string& text, double radians);
std::optional<double> parse_angle(std::string_view text);

/// Sixteen hexadecimal digits.
void append_hash(std::string& text, std::uint64_t hash);
std::optional<std::uint64_t> parse_hex(std::string_view text);

/// The character itself, or such as `U+000D` for one that does not show.
std::string character_text(char32_t character);
std::optional<char32_t> parse_character(std::string_view text);

/// As it is if it is one plain word, and otherwise in double quotes with `\"`, `\\` and `\xHH`.
void append_word(std::string& text, std::string_view word);
/// Moves a quoted word from the front of `text` onto `word`. False if it is malformed.
bool take_quoted(std::string_view& text, std::string& word);

}  // namespace panbar::detail
