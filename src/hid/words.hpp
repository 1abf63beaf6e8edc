#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// The lexical rules of the map language.

namespace panbar::detail::hid {

using Words = std::vector<std::string_view>;

/// Takes one line off the front of the text, with its end: LF, CRLF or CR.
std::string_view take_line(std::string_view& text);
/// The stretches between runs of white space.
Words words_of(std::string_view line);
/// Empty pieces are kept.
Words split(std::string_view text, char separator);
bool has_control_character(std::string_view line);

// Numbers may have a sign, and single underscores between their digits.

std::optional<std::int64_t> read_decimal(std::string_view text);
/// Decimal with no leading zero, or `0x`, `0o` or `0b`.
std::optional<std::int64_t> read_integer(std::string_view text);
/// Unlike `parse_number` it gives NaN for `nan`, `inf` and what a double cannot hold, since those
/// are wrong delays and not names.
std::optional<double> read_delay(std::string_view text);

}  // namespace panbar::detail::hid
