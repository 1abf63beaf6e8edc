#include "input/device_state.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace panbar {
namespace detail {

DeviceState::DeviceState(bool primary_is_super)
    : primary{static_cast<std::uint32_t>(primary_is_super ? Modifier::super : Modifier::ctrl)} {
    for (Slot key = 0; key < layout_keys; ++key)
        now.layout[key] = us_character(static_cast<Key>(key));
    now.used.fill(-never);
}

MouseTravel DeviceState::mouse_travel(Time time) const {
    constexpr Time pause = milliseconds(250);
    constexpr double meant = 20;  // Counts: half a millimetre at 1,000 dpi.
    MouseTravel travel = now.travel;
    if (now.motion == Vec2{}) return travel;
    travel.sum = time - travel.moved_at > pause ? now.motion : travel.sum + now.motion;
    travel.moved_at = time;
    if (std::abs(travel.sum.x) + std::abs(travel.sum.y) >= meant) travel = {{}, time, time};
    return travel;
}

void DeviceState::clear_optional() {
    if (!now.had_joystick && !now.had_axis) return;
    std::fill(now.flags.begin() + first_joystick_slot, now.flags.end(), std::uint8_t{0});
    now.levels = {};
}

void DeviceState::begin_frame(Time time) {
    if (now.motion != Vec2{}) now.travel = mouse_travel(time);
    for (; now.touched != 0; now.touched &= now.touched - 1) {
        std::uint8_t* const flags =
            &now.flags[std::size_t{block} * static_cast<unsigned>(std::countr_zero(now.touched))];
#pragma GCC unroll 4
        for (Slot i = 0; i < block; ++i)
            flags[i] &= static_cast<std::uint8_t>(~(pressed | released));
    }
    now.motion = {};
    now.wheel = {};
}

bool DeviceState::set_level(Slot slot, double value) {
    now.had_axis = true;
    if (level(slot) == value) return false;
    now.levels[slot - button_slots] = value;
    set_button(slot, past_threshold(value, 0.5, has(slot, down)));
    const Slot negative = negative_slot(slot);
    set_button(negative, past_threshold(-value, 0.5, has(negative, down)));
    return true;
}

Vec2 whole_notches(Vec2& parts, Vec2 amount) {
    const auto add = [](double& part, double more) {
        if (part * more < 0) part = 0;
        part += more;
        // Ten tenths add up to just under 1.
        const double whole = std::trunc(part * (1 + 1e-6));
        part -= whole;
        return whole;
    };
    return {add(parts.x, amount.x), add(parts.y, amount.y)};
}

bool DeviceState::directed(Slot slot, Control control, std::uint8_t flag) const {
    if (slot >= end_axis_slot) return false;
    if (slot < button_slots) return has(slot, flag);
    return (control.sign >= 0 && has(slot, flag)) ||
           (control.sign <= 0 && has(negative_slot(slot), flag));
}

bool DeviceState::any(Control control, std::uint8_t flag) const {
    bool found = false;
    if (can_be_held(control))
        for_each(control, all_devices,
                 [&](Slot slot, Control one) { found = found || directed(slot, one, flag); });
    return found;
}

bool DeviceState::is_among(Control control, DeviceSet among) const {
    // The key that types a character may not be known before it is pressed.
    bool found = control.kind == ControlKind::character && among.keyboard && among.share == 0;
    for_each(control, among, [&](Slot /*slot*/, Control /*one*/) { found = true; });
    return found;
}

bool DeviceState::holds(Control control, DeviceSet among) const {
    bool found = false;
    for_each(control, among, [&](Slot slot, Control one) {
        found = found || (slot < end_axis_slot && has(slot, reached) &&
                          (slot < button_slots || directed(slot, one, down)));
    });
    return found;
}

}  // namespace detail

bool DeviceSet::has(DeviceKind kind, int device) const {
    const unsigned bit = device >= 0 && device < max_pads ? 1U << static_cast<unsigned>(device) : 0;
    switch (kind) {
    case DeviceKind::keyboard: return keyboard;
    case DeviceKind::mouse: return mouse;
    case DeviceKind::touch: return touch;
    case DeviceKind::pad: return (pads & bit) != 0;
    case DeviceKind::joystick: return (joysticks & bit) != 0;
    }
    return false;
}

void DeviceSet::set(DeviceKind kind, int device, bool included) {
    const unsigned bit = device >= 0 && device < max_pads ? 1U << static_cast<unsigned>(device) : 0;
    const auto with_bit = [&](std::uint8_t bits) {
        return static_cast<std::uint8_t>(included ? bits | bit : bits & ~bit);
    };
    switch (kind) {
    case DeviceKind::keyboard: keyboard = included; break;
    case DeviceKind::mouse: mouse = included; break;
    case DeviceKind::touch: touch = included; break;
    case DeviceKind::pad: pads = with_bit(pads); break;
    case DeviceKind::joystick: joysticks = with_bit(joysticks); break;
    }
}

bool Devices::down(Control control) const {
    return state_->any(control, detail::DeviceState::down);
}
bool Devices::pressed(Control control) const {
    return state_->any(control, detail::DeviceState::pressed);
}
bool Devices::released(Control control) const {
    return state_->any(control, detail::DeviceState::released);
}
Vec2 Devices::cursor() const { return state_->cursor_pixels(); }
bool Devices::focused() const { return state_->now.focused; }
DeviceSet Devices::plugged() const { return state_->now.plugged; }

Vec2 Devices::value(Control control) const {
    if (control.kind == ControlKind::motion) return state_->now.motion;
    if (control.kind == ControlKind::wheel) return state_->now.wheel;
    if (control.kind == ControlKind::cursor) return cursor();
    if (control.kind == ControlKind::touch_position) return state_->touch_pixels();
    if (nature_of(control) == Nature::amount) return {};
    if (nature_of(control) == Nature::button) return {down(control) ? 1.0 : 0.0, 0};
    Vec2 strongest;
    state_->for_each(control, all_devices, [&](detail::Slot slot, Control one) {
        const Vec2 tilt =
            detail::tilt_of(one, [&](detail::Slot axis) { return state_->level(slot + axis); });
        if (dot(tilt, tilt) > dot(strongest, strongest)) strongest = tilt;
    });
    return strongest;
}

}  // namespace panbar
