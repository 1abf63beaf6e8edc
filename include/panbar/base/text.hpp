#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// What all of the text formats share. Nothing here depends on the C locale.

namespace panbar {

/// Without the spaces, tabs and line ends at either side.
std::string_view trim(std::string_view text);
/// Without a UTF-8 byte-order mark at the start.
std::string_view without_bom(std::string_view text);

/// With the ASCII letters in lower case.
std::string lower_case(std::string_view text);
/// Whether two names differ at most in the case of ASCII letters.
bool same_name(std::string_view a, std::string_view b);
/// The order of names, in which those that are the same are equal.
bool name_before(std::string_view a, std::string_view b);
/// The position of a name in a list, in any letter case.
std::optional<int> find_name(std::span<const std::string_view> names, std::string_view name);

/// `unknown <what> 'name'; did you mean 'nearest'?`, with the known name that needs fewest edits.
/// Of many hundreds of names, only the first are tried.

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known);
/// Whether a slip of the hand would make one name of the other: one edit, or two in a long name.
bool is_near_name(std::string_view a, std::string_view b);
/// In single quotes for a message, cut short if long, with control characters escaped.
std::string in_quotes(std::string_view text);

/// The shortest text that reads back as the same number.
std::string number_text(double value);
void append_number(std::string& text, double value);
/// A finite decimal number that takes up the whole text.
std::optional<double> parse_number(std::string_view text);
/// A decimal integer that takes up the whole text.
std::optional<int> parse_integer(std::string_view text);

/// Takes one character off the front of UTF-8 text. Nothing if it is empty or malformed there.
std::optional<char32_t> take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
bool is_utf8(std::string_view text);

}  // namespace panbar
