#pragma once

#include <string_view>

// The lines of a `.hid`, by their first character. docs/map-language.md gives their fields.

namespace panbar::detail::hid {

inline constexpr char target_line = '=';
inline constexpr char step_line = '@';
inline constexpr char record_line = '+';
// CSP has none of these.
inline constexpr char named_record_line = '&';
inline constexpr char scope_line = '^';
inline constexpr char product_line = '%';
inline constexpr char shape_line = '~';

/// In the order of DeviceKind.
inline constexpr std::string_view device_letters = "KMGJ";
/// In the order of HidEvent.
inline constexpr std::string_view event_letters = "PRAM";

}  // namespace panbar::detail::hid
