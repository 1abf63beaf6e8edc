#include <panbar/base/text.hpp>
#include <panbar/input/names.hpp>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "input/characters.hpp"
#include "input/phrases.hpp"

namespace panbar {
namespace {

using detail::Phrase;
using detail::translated;

/// What is filled in is not searched for placeholders itself.
std::string say(const Naming& naming, Phrase phrase,
                std::initializer_list<std::string_view> parts = {}) {
    std::string pattern;
    if (phrase.context && naming.translate) pattern = naming.translate(phrase.context, phrase.text);
    if (pattern.empty()) pattern = phrase.text;
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        const bool braced = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}';
        const std::size_t index = braced ? static_cast<std::size_t>(rest[1] - '0') : parts.size();
        const bool fills = index < parts.size();
        text += fills ? parts.begin()[index] : rest.substr(0, 1);
        rest.remove_prefix(fills ? 3 : 1);
    }
    return text;
}

/// As it is printed on a key.
std::string keycap_text(char32_t character) {
    constexpr char32_t final_sigma = 0x3C2;
    char32_t capital = character;
    for (const char32_t distance : {0x01U, 0x20U, 0x50U})
        if (character != final_sigma && detail::lower_character(character - distance) == character)
            capital = character - distance;
    std::string text;
    append_character(text, capital);
    return text;
}

/// Names the parts of bindings.
struct Namer {
    const Naming* naming;
    const Backend* backend;
    bool primary_is_super;

    std::string key(Key which) const {
        if (const Phrase phrase = detail::key_phrase(which, naming->platform); *phrase.text != 0)
            return say(*naming, phrase);
        if (const char symbol = numpad_symbol(which); symbol != 0)
            // TRANSLATORS: {0} is a digit or a sign, such as 5 or +.
            return say(*naming, translated("input", "Numpad {0}"), {{&symbol, 1}});
        if ((which >= Key::f1 && which <= Key::f12) || (which >= Key::f13 && which <= Key::f24))
            return key_name(which);

        const std::string text = backend ? backend->key_text(which) : "";
        std::string_view rest = text;
        const char32_t typed = take_character(rest).value_or(0);
        if (typed != U' ' && detail::is_printable(typed)) return keycap_text(typed).append(rest);
        if (us_character(which) != 0) return keycap_text(us_character(which));
        // TRANSLATORS: a key with no name; {0} is its number.
        return numbered(translated("input", "Key {0}"), static_cast<std::uint32_t>(which));
    }

    static char numpad_symbol(Key which) {
        if (which == Key::numpad_equals) return '=';
        constexpr std::string_view symbols = "/*-+ 1234567890.";
        const std::size_t index =
            static_cast<std::size_t>(which) - static_cast<std::size_t>(Key::numpad_divide);
        return index < symbols.size() ? symbols[index] : '\0';
    }

    std::string numbered(Phrase phrase, std::uint32_t number) const {
        return say(*naming, phrase, {std::to_string(number)});
    }

    std::string control(Control part) const {
        constexpr std::array hats{
            // TRANSLATORS: a hat is the thumb switch of a joystick; {0} is its number.
            translated("input", "Hat {0} Up"), translated("input", "Hat {0} Right"),
            translated("input", "Hat {0} Down"), translated("input", "Hat {0} Left")};
        if (part.kind == ControlKind::modifier &&
            static_cast<Modifier>(part.code) == Modifier::primary)
            part.code =
                static_cast<std::uint32_t>(primary_is_super ? Modifier::super : Modifier::ctrl);
        switch (part.kind) {
        case ControlKind::key: return key(static_cast<Key>(part.code));
        case ControlKind::character:
            return part.code == U' ' ? key(Key::space) : keycap_text(part.code);
        case ControlKind::joy_button:
            return numbered(translated("input", "Button {0}"), part.code + 1);
        case ControlKind::touch_stick:
            // TRANSLATORS: a stick or a button that is drawn on a touch screen; {0} is its number.
            return numbered(translated("input", "Screen Stick {0}"), part.code + 1);
        case ControlKind::touch_button:
            if (constexpr auto first = static_cast<std::uint32_t>(TouchButton::screen);
                part.code >= first)
                return numbered(translated("input", "Screen Button {0}"), part.code - first + 1);
            return say(*naming, detail::control_phrase(part, *naming));
        case ControlKind::joy_hat: return numbered(hats[part.code % 4], part.code / 4 + 1);
        case ControlKind::joy_axis:
            return numbered(translated("input", "Axis {0}"), part.code + 1)
                .append(part.sign > 0 ? "+" : "")
                .append(part.sign < 0 ? "-" : "");
        default: return say(*naming, detail::control_phrase(part, *naming));
        }
    }

    std::string on_device(std::string name, Control part) const {
        if (part.device == any_device) return name;
        const Phrase phrase = device_of(part) == DeviceKind::pad
                                  // TRANSLATORS: {0} is a control, and {1} the device's number.
                                  ? translated("input", "{0} (Pad {1})")
                                  : translated("input", "{0} (Joystick {1})");
        return say(*naming, phrase, {name, std::to_string(part.device + 1)});
    }

    // A device that the whole chord is on is named once, at the end.
    std::string whole(const Binding& binding) const {
        const std::span<const Control> held = binding.used_modifiers();
        const bool one_device = std::all_of(held.begin(), held.end(), [&](Control part) {
            return part.device == binding.control.device &&
                   device_of(part) == device_of(binding.control);
        });
        std::string name = on_device(control(binding.control), binding.control);
        for (auto part = held.rbegin(); part != held.rend(); ++part) {
            const std::string first =
                one_device ? control(*part) : on_device(control(*part), *part);
            // TRANSLATORS: {0} is held while {1} is pressed, as in Ctrl + S.
            name = say(*naming, translated("input", "{0} + {1}"), {first, name});
        }
        return name;
    }
};

}  // namespace

Platform this_platform() {
#if defined(_WIN32)
    return Platform::windows;
#elif defined(__APPLE__)
    return Platform::macos;
#else
    return Platform::other;
#endif
}

std::string detail::name_of(const Binding& binding, const Naming& naming, const Backend* backend,
                            bool primary_is_super) {
    return Namer{&naming, backend, primary_is_super}.whole(binding);
}

std::string display_name(const Input& input, const Binding& binding, const Naming& naming) {
    return detail::name_of(binding, naming, input.backend(), input.settings().primary_is_super);
}

std::string display_name(const Binding& binding, const Naming& naming) {
    return detail::name_of(binding, naming, nullptr, naming.platform == Platform::macos);
}

std::string display_label(const ActionMap& map, Bindable target, const Naming& naming) {
    constexpr std::array<Phrase, direction_count> ways{
        detail::printed("{0}"),
        // TRANSLATORS: {0} is an action that has directions, such as Move.
        translated("input", "{0} Up"), translated("input", "{0} Down"),
        translated("input", "{0} Left"), translated("input", "{0} Right"), detail::printed("{0} -"),
        detail::printed("{0} +")};
    const Action* action = map.get(target.action);
    if (!action) return {};
    const std::string& label = action->label.empty() ? action->name : action->label;
    return say(naming, ways[static_cast<std::size_t>(target.direction)],
               {say(naming, {"action", label.c_str()})});
}

}  // namespace panbar
