#pragma once

#include <panbar/input/control.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace panbar {

/// A control, or a chord: a control that counts only while others are held. A default one is empty.
struct Binding {
    static constexpr std::size_t max_modifiers = 3;

    /// What is pressed or moved: the last part of the string.
    Control control{};
    /// What must be held, in the order written. Those not in use come last, and are `none`.
    std::array<Control, max_modifiers> modifiers{};

    explicit operator bool() const { return control.kind != ControlKind::none; }
    std::span<const Control> used_modifiers() const;

    friend bool operator==(const Binding&, const Binding&) = default;
};

/// Reads a string such as `key:Ctrl+S`. If it is wrong, gives nothing and says why in `error`.
std::optional<Binding> parse_binding(std::string_view text, std::string* error = nullptr);
/// For strings written in the program, where a wrong one is the programmer's mistake.
Binding binding(std::string_view text);

/// The string in its usual spelling. It reads back as the same binding, and never holds a comma,
/// a space, a quote, `#`, `;` or `=`.
std::string to_string(const Binding& binding);
std::string to_string(Control control);

}  // namespace panbar
