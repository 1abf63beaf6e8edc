#include "hid/controls.hpp"

#include <panbar/base/text.hpp>

#include "input/characters.hpp"
#include "input/control_names.hpp"

namespace panbar::detail::hid {
namespace {

/// The keys that type nothing, by the number that the language has for each.
constexpr std::array<std::uint16_t, key_count> fixed_key_codes = [] {
    std::array<std::uint16_t, key_count> codes{};
    const auto from = [&](std::uint16_t code, std::initializer_list<Key> keys) {
        for (const Key key : keys) codes[static_cast<std::size_t>(key)] = code++;
    };
    using enum Key;
    from(8, {backspace, tab});
    from(13, {enter});
    from(19, {pause});
    from(27, {escape});
    from(32, {space});
    from(127, {del});
    from(256, {numpad0, numpad1, numpad2, numpad3, numpad4, numpad5, numpad6, numpad7, numpad8});
    from(265, {numpad9, numpad_period, numpad_divide, numpad_multiply, numpad_minus, numpad_plus});
    from(271, {numpad_enter, numpad_equals, up, down, right, left, insert, home, end, page_up});
    from(281, {page_down, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15});
    from(300, {num_lock, caps_lock, scroll_lock, right_shift, left_shift, right_ctrl, left_ctrl});
    from(307, {right_alt, left_alt, right_super, left_super});
    from(316, {print_screen});
    from(319, {menu, power});
    return codes;
}();

std::optional<Control> parse_unsigned_control(DeviceKind device, std::string_view name,
                                              std::string& error) {
    if (device == DeviceKind::keyboard) return parse_control({"key"}, name, error);
    if (device == DeviceKind::mouse) return parse_control({"mouse"}, name, error);
    if (device == DeviceKind::joystick) return parse_control({"joy"}, name, error);
    if (const auto axis = parse_control({"axis"}, name, error)) return axis;
    const std::string as_axis = error;
    const std::optional<Control> button = parse_control({"pad"}, name, error);
    const std::string lower = lower_case(name);
    if (lower.starts_with("left") || lower.starts_with("right")) error = as_axis;
    return button;
}

std::optional<HidControl> fit_control(Control control, HidEvent event) {
    const auto code = static_cast<std::uint16_t>(control.code);
    const bool is_edge = event == HidEvent::press || event == HidEvent::release;
    HidControl fitted{.kind = control.kind, .sign = control.sign, .code = code};
    bool fits = is_edge && control.sign == 0;
    switch (control.kind) {
    case ControlKind::key:
    case ControlKind::joy_hat:
    case ControlKind::pad_button: break;
    case ControlKind::joy_button: fitted = {.code = code}; break;
    case ControlKind::mouse_button:
        fitted = {.code = mouse_code(static_cast<MouseButton>(code))};
        fits = control.sign == 0;
        break;
    case ControlKind::wheel:
        fitted = {.code = wheel_code(static_cast<Scroll>(code))};
        fits = fits && fitted.code != 0;
        break;
    case ControlKind::motion:
        fitted = {};
        fits = event == HidEvent::move && control.sign == 0;
        break;
    case ControlKind::joy_axis:
    case ControlKind::pad_axis:
        fits = true;
        if (is_edge && fitted.sign == 0) fitted.sign = 1;
        if (control.kind == ControlKind::joy_axis && fitted.sign == 0) fitted = {.code = code};
        break;
    default: fits = false;
    }
    return fits ? std::optional{fitted} : std::nullopt;
}

}  // namespace

unsigned modifier_bit(Key key) {
    for (const ModifierPair& pair : modifier_pairs) {
        if (key == pair.left_key) return pair.left;
        if (key == pair.right_key) return pair.right();
    }
    return 0;
}

unsigned without_sides(unsigned modifiers) {
    for (const ModifierPair& pair : modifier_pairs)
        if ((modifiers & pair.both()) == pair.right()) modifiers ^= pair.both();
    return modifiers;
}

std::array<std::uint16_t, 2> key_codes(Key key, char32_t character) {
    constexpr std::uint16_t left_super_code = 311;
    if (const std::uint16_t fixed = fixed_key_codes[static_cast<std::size_t>(key)]; fixed != 0) {
        // SDL 1.2 called these keys META on a Mac and SUPER elsewhere.
        if (key == Key::left_super) return {fixed, left_super_code};
        if (key == Key::right_super) return {fixed, left_super_code + 1};
        return {fixed, 0};
    }
    const auto us = static_cast<std::uint16_t>(us_character(key));
    const char32_t typed = lower_character(character);
    // The numbers reach only to the end of Latin-1; other scripts go by the US layout.
    if (typed <= U' ' || typed > 0xFF) return {us, 0};
    // A French top row types no digits unless shifted, but has them printed on it.
    const bool digit = key >= Key::digit1 && key <= Key::digit0;
    return {static_cast<std::uint16_t>(typed), digit ? us : std::uint16_t{0}};
}

std::uint16_t mouse_code(MouseButton button) {
    constexpr std::array<std::uint16_t, mouse_buttons> codes{1, 3, 2, 6, 7, 8, 9, 10};
    return codes[static_cast<std::size_t>(button)];
}

std::uint16_t wheel_code(Scroll way) {
    switch (way) {
    case Scroll::up: return 4;
    case Scroll::down: return 5;
    case Scroll::left: return 11;
    case Scroll::right: return 12;
    default: return 0;
    }
}

std::optional<HidControl> find_control(DeviceKind device, std::string_view name, HidEvent event,
                                       std::string& error) {
    const bool has_sign = name.size() > 1 && (name.ends_with('+') || name.ends_with('-'));
    std::optional<Control> control =
        parse_unsigned_control(device, name.substr(0, name.size() - (has_sign ? 1 : 0)), error);
    if (!control) return std::nullopt;
    if (has_sign) control->sign = name.ends_with('+') ? 1 : -1;
    const std::optional<HidControl> fitted = fit_control(*control, event);
    if (fitted) return fitted;
    error = in_quotes(name);
    if (control->kind == ControlKind::modifier) {
        error += " is two keys: name a side, as in LeftShift";
    } else if (event == HidEvent::axis) {
        error += " is not an axis";
    } else {
        error += event == HidEvent::move ? " is neither Motion nor a button" : " is not a button";
    }
    return std::nullopt;
}

std::string control_name(HidControl control) {
    return name_text({.kind = control.kind, .sign = control.sign, .code = control.code});
}

}  // namespace panbar::detail::hid
