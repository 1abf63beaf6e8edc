#include "platform/glfw/devices.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace panbar::glfw {
namespace {

/// In GLFW's order. Its axes are in ours.
constexpr std::array pad_button_order{
    PadButton::a,          PadButton::b,         PadButton::x,        PadButton::y,
    PadButton::lb,         PadButton::rb,        PadButton::back,     PadButton::start,
    PadButton::guide,      PadButton::ls,        PadButton::rs,       PadButton::dpad_up,
    PadButton::dpad_right, PadButton::dpad_down, PadButton::dpad_left};

std::string_view or_empty(const char* text) { return text ? text : ""; }

/// Digits 8 to 11 of a GUID are the maker's USB id, low byte first.
PadStyle style_of(std::string_view guid) {
    const std::string_view maker = guid.substr(std::min<std::size_t>(8, guid.size()), 4);
    unsigned swapped = 0;
    std::from_chars(maker.data(), maker.data() + maker.size(), swapped, 16);
    return platform::style_of_maker(((swapped & 0xFFU) << 8U) | (swapped >> 8U));
}

template <class Value>
std::span<const Value> polled(const Value* (*get)(int, int*), int id, int limit) {
    int count = 0;
    const Value* values = get(id, &count);
    return {values, static_cast<std::size_t>(std::min(count, limit))};
}

template <class Value>
bool changed(Value& sent, Value value) {
    return std::exchange(sent, value) != value;
}

}  // namespace

PolledDevices::~PolledDevices() {
    for (platform::Roster* roster : {&pads_, &joysticks_})
        for (int number = 0; number < platform::Roster::size; ++number)
            if (roster->id_of(number)) roster->unplug(number, no_time);
}

void PolledDevices::find(Time time) {
    const auto roster_for = [this](int id) -> platform::Roster* {
        if (glfwJoystickPresent(id) == GLFW_FALSE) return nullptr;
        return glfwJoystickIsGamepad(id) == GLFW_TRUE ? &pads_ : &joysticks_;
    };
    // Those that left come first, so that one that has moved to another id finds its number free.
    for (platform::Roster* roster : {&pads_, &joysticks_}) {
        for (int number = 0; number < platform::Roster::size; ++number) {
            const auto id = static_cast<int>(roster->id_of(number).value_or(-1));
            if (id >= 0 && (roster_for(id) != roster ||
                            roster->info(number).model != or_empty(glfwGetJoystickGUID(id))))
                roster->unplug(number, time);
        }
    }
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; ++id) {
        platform::Roster* roster = roster_for(id);
        if (roster == nullptr || roster->number_of(id) || roster->full()) continue;
        const std::string_view guid = or_empty(glfwGetJoystickGUID(id));
        const char* name = roster == &pads_ ? glfwGetGamepadName(id) : glfwGetJoystickName(id);
        sent_.at(id) = {};
        roster->plug(id,
                     {.name = std::string{or_empty(name)},
                      .model = std::string{guid},
                      .style = style_of(guid)},
                     time);
    }
}

std::span<const Event> PolledDevices::changes() {
    changes_.clear();
    for (int number = 0; number < platform::Roster::size; ++number) {
        if (const auto id = id_of(DeviceKind::pad, number)) read_pad(*id, number);
        if (const auto id = id_of(DeviceKind::joystick, number)) read_joystick(*id, number);
    }
    return changes_;
}

void PolledDevices::forget() { sent_ = {}; }

void PolledDevices::read_pad(int id, int number) {
    GLFWgamepadstate state{};
    if (glfwGetGamepadState(id, &state) == GLFW_FALSE) return;
    Sent& sent = sent_.at(id);
    for (const Stick stick : {Stick::left, Stick::right}) {
        const auto x = 2 * static_cast<std::size_t>(stick);
        const bool x_moved = changed(sent.axes.at(x), state.axes[x]);
        if (changed(sent.axes.at(x + 1), state.axes[x + 1]) || x_moved)
            changes_.push_back(events::stick(number, stick, {state.axes[x], state.axes[x + 1]}));
    }
    for (const PadAxis trigger : {PadAxis::left_trigger, PadAxis::right_trigger}) {
        const auto axis = static_cast<std::size_t>(trigger);
        if (changed(sent.axes.at(axis), state.axes[axis]))
            changes_.push_back(events::bipolar_trigger(number, trigger, state.axes[axis]));
    }
    for (std::size_t i = 0; i < pad_button_order.size(); ++i)
        if (const bool down = state.buttons[i] == GLFW_PRESS; changed(sent.buttons.at(i), down))
            changes_.push_back(events::pad_button(number, pad_button_order.at(i), down));
}

void PolledDevices::read_joystick(int id, int number) {
    Sent& sent = sent_.at(id);
    const auto axes = polled(glfwGetJoystickAxes, id, joystick_axes);
    for (int i = 0; i < std::ssize(axes); ++i)
        if (changed(sent.axes.at(i), axes[i]))
            changes_.push_back(events::joy_axis(number, i, axes[i]));
    // By default GLFW repeats each hat as four last buttons. A rebinding should get the hat.
    const auto hats = polled(glfwGetJoystickHats, id, joystick_hats);
    for (int i = 0; i < std::ssize(hats); ++i)
        if (changed(sent.hats.at(i), hats[i]))
            for (const Event& event : platform::hat_events(number, i, hats[i]))
                changes_.push_back(event);
    const auto buttons = polled(glfwGetJoystickButtons, id, joystick_buttons);
    for (int i = 0; i < std::ssize(buttons); ++i)
        if (const bool down = buttons[i] == GLFW_PRESS; changed(sent.buttons.at(i), down))
            changes_.push_back(events::joy_button(number, i, down));
}

std::optional<int> PolledDevices::id_of(DeviceKind kind, int number) const {
    if (kind != DeviceKind::pad && kind != DeviceKind::joystick) return {};
    const auto id = (kind == DeviceKind::pad ? pads_ : joysticks_).id_of(number);
    return id ? std::optional{static_cast<int>(*id)} : std::nullopt;
}

}  // namespace panbar::glfw
