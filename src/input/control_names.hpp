#pragma once

#include <panbar/input/control.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace panbar::detail {

/// What stands before the colon in a binding string, such as `pad1`.
struct Prefix {
    std::string_view word;
    std::int8_t device = any_device;
};

std::optional<Prefix> parse_prefix(std::string_view text, std::string& error);
/// The name has no sign.
std::optional<Control> parse_control(Prefix prefix, std::string_view name, std::string& error);

/// Such as `pad1`.
std::string prefix_text(Control control);
/// Such as `LeftY-`.
std::string name_text(Control control);

}  // namespace panbar::detail
