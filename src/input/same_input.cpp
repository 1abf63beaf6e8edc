#include <panbar/base/text.hpp>
#include <panbar/input/rebinding.hpp>

#include <algorithm>
#include <utility>

#include "input/characters.hpp"
#include "input/slots.hpp"

namespace panbar {
namespace {

Control with_primary_resolved(Control control, const Input* input) {
    if (control.kind == ControlKind::modifier &&
        control.code == static_cast<std::uint32_t>(Modifier::primary))
        control.code = static_cast<std::uint32_t>(
            input && input->settings().primary_is_super ? Modifier::super : Modifier::ctrl);
    return control;
}

bool key_types(Key key, char32_t character, const Input* input) {
    const bool on_number_pad = key >= Key::num_lock && key <= Key::numpad_period;
    if (on_number_pad) return false;
    const std::string text = input && input->backend() ? input->backend()->key_text(key) : "";
    std::string_view rest = text;
    const char32_t typed = detail::lower_character(take_character(rest).value_or(0));
    const bool counts_as_us = !detail::is_printable(typed) || detail::is_other_script(typed);
    return typed == character || (counts_as_us && us_character(key) == character);
}

bool same_control(Control a, Control b, const Input* input) {
    a = with_primary_resolved(a, input);
    b = with_primary_resolved(b, input);
    if (a.kind > b.kind) std::swap(a, b);
    if (a.kind == ControlKind::key && b.kind == ControlKind::modifier)
        return a.code == static_cast<std::uint32_t>(Key::left_ctrl) + b.code ||
               a.code == static_cast<std::uint32_t>(Key::right_ctrl) + b.code;
    if (a.kind == ControlKind::key && b.kind == ControlKind::character)
        return key_types(static_cast<Key>(a.code), b.code, input);

    if (a.device != b.device && a.device != any_device && b.device != any_device) return false;
    a.device = b.device = 0;
    const detail::Slot one = detail::slot_of(a);
    const detail::Slot other = detail::slot_of(b);
    if (one == detail::no_slot) return a.kind != ControlKind::none && a == b;
    return detail::binding_slot(one) == detail::binding_slot(other) &&
           (detail::cover_of(a, one) & detail::cover_of(b, other)) != 0;
}

}  // namespace

DeviceClass class_of(Control control) {
    switch (device_of(control)) {
    case DeviceKind::pad: return DeviceClass::pad;
    case DeviceKind::joystick: return DeviceClass::joystick;
    default: return DeviceClass::keyboard_mouse;
    }
}

bool same_input(const Binding& a, const Binding& b, const Input* input) {
    const auto within = [input](std::span<const Control> some, std::span<const Control> all) {
        return std::all_of(some.begin(), some.end(), [&](Control one) {
            return std::any_of(all.begin(), all.end(),
                               [&](Control other) { return same_control(one, other, input); });
        });
    };
    return same_control(a.control, b.control, input) &&
           within(a.used_modifiers(), b.used_modifiers()) &&
           within(b.used_modifiers(), a.used_modifiers());
}

}  // namespace panbar
