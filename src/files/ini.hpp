#pragma once

#include <panbar/input/saved_settings.hpp>

#include <string>
#include <string_view>

// One section of an INI file that belongs to someone else. The text is UTF-8, with any line ends.

namespace panbar::detail {

/// The entries of every section with this name, each with its line. A line there that is neither an
/// entry nor a comment is a problem.
SavedSettings read_section(std::string_view text, std::string_view section, Problems& problems);

/// The text with the section holding these entries. One that has a line takes the place of the
/// value there, one with none is added, and an entry of the text that is not among them goes.
/// Every other byte stays.
std::string with_section(std::string_view text, std::string_view section,
                         const SavedSettings& entries);

/// The line, from 1, that a byte is on.
int line_at(std::string_view text, std::size_t offset);

}  // namespace panbar::detail
