#pragma once

#include <panbar/input/names.hpp>

namespace panbar::detail {

/// A text for players. `{0}` and `{1}` in it stand for what is filled in.
struct Phrase {
    const char* context = nullptr;  ///< Null for what is printed on a device in every language.
    const char* text = "";
};

/// Marks a text for xgettext; see po/extract.cmake.
constexpr Phrase translated(const char* context, const char* text) { return {context, text}; }
constexpr Phrase printed(const char* text) { return {nullptr, text}; }

/// The text is empty for a key with no phrase of its own, such as a letter or F1.
Phrase key_phrase(Key key, Platform platform);
/// For modifiers other than `primary`, the mouse, pads and gestures. The text is empty for an
/// unknown code.
Phrase control_phrase(Control control, const Naming& naming);

/// A binding's display name. With no back end, the keyboard is a US one.
std::string name_of(const Binding& binding, const Naming& naming, const Backend* backend,
                    bool primary_is_super);

}  // namespace panbar::detail
