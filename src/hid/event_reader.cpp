#include "hid/event_reader.hpp"

#include <panbar/input/input.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "hid/controls.hpp"
#include "input/device_state.hpp"

namespace panbar::detail::hid {
namespace {

void set_bits(std::uint16_t& bits, unsigned which, bool on) {
    bits = static_cast<std::uint16_t>(on ? bits | which : bits & ~which);
}

Control axis_control(HidDevice real, std::size_t axis) {
    return {.kind = real.kind == DeviceKind::pad ? ControlKind::pad_axis : ControlKind::joy_axis,
            .device = static_cast<std::int8_t>(real.number),
            .code = static_cast<std::uint32_t>(axis)};
}

Edge stick_edge(Control button) {
    const ControlKind kind =
        button.kind == ControlKind::joy_button ? ControlKind::none : button.kind;
    return {.button = button,
            .names = {{{kind, button.sign, static_cast<std::uint16_t>(button.code)}}}};
}

}  // namespace

void EventReader::read(const Event& event) {
    if (event.repeat) return;
    switch (event.type) {
    case EventType::key: on_key(event); break;
    case EventType::mouse_button: on_mouse_button(event); break;
    case EventType::wheel: on_wheel(event); break;
    case EventType::motion: on_motion(event); break;
    case EventType::pad_button:
    case EventType::joy_button:
    case EventType::joy_hat: on_edge(stick_edge(control_of(event)), event.down, event); break;
    case EventType::pad_axis:
    case EventType::joy_axis: on_axis(control_of(event), event.value.x, event); break;
    case EventType::stick: {
        const HidDevice pad{DeviceKind::pad, event.device};
        on_axis(axis_control(pad, std::size_t{event.code} * 2), event.value.x, event);
        on_axis(axis_control(pad, std::size_t{event.code} * 2 + 1), event.value.y, event);
        break;
    }
    case EventType::focus:
    case EventType::overflow:
        if (event.down) break;
        for (Layer& layer : *layers_) layer.stop_loop(all_devices);
        break;
    default: break;
    }
}

void EventReader::on_edge(Edge edge, bool down, const Event& event) {
    edge.cancelled = event.cancelled && !down;
    if (!down) {
        for (Layer& layer : *layers_) layer.release(edge);
        return;
    }
    if (event.taken) return;
    bool release_wanted = false;
    for (Layer& layer : *layers_) {
        const Layer::Interest interest = layer.press(edge, release_wanted);
        if (interest.press) return;
        release_wanted = release_wanted || interest.release;
    }
}

void EventReader::on_key(const Event& event) {
    const auto key = static_cast<Key>(event.code);
    const unsigned own_bit = modifier_bit(key);
    Edge edge{.button = {.kind = ControlKind::key, .code = event.code},
              .names = {{{.kind = ControlKind::key, .code = event.code}}},
              .modifiers = static_cast<std::uint16_t>(state_.modifiers & ~own_bit)};
    for (const std::uint16_t code : key_codes(key, event.character))
        if (code != 0) edge.names[edge.name_count++] = {.code = code};
    set_bits(state_.modifiers, own_bit, event.down);
    if (!event.down || !outlet_->input->text_capture()) on_edge(edge, event.down, event);
}

Edge EventReader::mouse_edge(Control button, std::uint16_t code) const {
    return {.button = button,
            .names = {{{.code = code}}},
            .modifiers = state_.modifiers,
            .pointer = {outlet_->input->devices().cursor(), state_.drag}};
}

void EventReader::on_mouse_button(const Event& event) {
    const std::uint16_t code = mouse_code(static_cast<MouseButton>(event.code));
    const Edge edge = mouse_edge({.kind = ControlKind::mouse_button, .code = event.code}, code);
    // A drag that starts on the UI is the UI's wherever it goes.
    set_bits(state_.mouse_buttons, 1U << (code - 1U), event.down && !event.taken);
    if (state_.mouse_buttons == 0) state_.drag = false;
    on_edge(edge, event.down, event);
}

void EventReader::on_wheel(const Event& event) {
    if (event.taken) return;
    const Vec2 notches = whole_notches(state_.part_notches, event.value);
    const auto click = [&](double count, Scroll way) {
        const Control wheel{.kind = ControlKind::wheel, .code = static_cast<std::uint32_t>(way)};
        for (auto left = static_cast<int>(std::min(std::abs(count), most_clicks)); left > 0;
             --left) {
            const Edge edge = mouse_edge(wheel, wheel_code(way));
            on_edge(edge, true, event);
            on_edge(edge, false, event);
        }
    };
    click(notches.y, notches.y > 0 ? Scroll::up : Scroll::down);
    click(notches.x, notches.x > 0 ? Scroll::right : Scroll::left);
}

void EventReader::on_motion(const Event& event) {
    state_.drag = state_.mouse_buttons != 0;
    if (event.taken) return;
    const auto buttons =
        static_cast<std::uint8_t>(state_.mouse_buttons % (1U << unsigned{highest_held_button}));
    for (Layer& layer : *layers_)
        if (layer.move_mouse(state_.modifiers, buttons, event.value)) return;
}

void EventReader::on_axis(Control control, double value, const Event& event) {
    Axis& axis = state_.axes[stick_position(real_device_of(control))][control.code];
    // A joystick's axis may be a throttle, which has no rest to go back to.
    const bool stays = event.taken || (event.cancelled && control.kind == ControlKind::joy_axis);
    if (!stays) {
        const double before = std::exchange(axis.value, value);
        axis.known = true;
        for (Layer& layer : *layers_)
            if (layer.move_axis(control, before, value)) break;
    }

    const std::int8_t side = value < 0 ? -1 : 1;
    const bool down = past_threshold(std::abs(value), 0.5, axis.pressed == side);
    const std::int8_t pressed = down ? side : std::int8_t{0};
    control.sign = std::exchange(axis.pressed, pressed);
    if (control.sign == pressed) return;
    if (control.sign != 0) on_edge(stick_edge(control), false, event);
    control.sign = pressed;
    if (down) on_edge(stick_edge(control), true, event);
}

void EventReader::unplug(HidDevice real) {
    auto& axes = state_.axes[stick_position(real)];
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        if (axes[axis].value != 0) on_axis(axis_control(real, axis), 0, {});
    axes = {};
    DeviceSet gone;
    gone.set(real.kind, real.number, true);
    for (Layer& layer : *layers_) layer.stop_loop(gone);
}

void EventReader::announce_axes(Layer& layer) {
    const Layer& screen = layers_->front();
    for (std::size_t stick = 0; stick < stick_count; ++stick) {
        for (std::size_t number = 0; number < joystick_axes; ++number) {
            const Axis& axis = state_.axes[stick][number];
            const Control control = axis_control(stick_at(stick), number);
            if (axis.known && (&layer == &screen || !screen.binds_axis(control)))
                layer.move_axis(control, std::nullopt, axis.value);
        }
    }
}

void EventReader::hash(Hasher& hasher) const {
    for (std::size_t stick = 0; stick < stick_count; ++stick) {
        for (std::size_t number = 0; number < joystick_axes; ++number) {
            const Axis& axis = state_.axes[stick][number];
            if (!axis.known && axis.pressed == 0) continue;
            hasher.add(stick * joystick_axes + number);
            hasher.add(axis.value);
            hasher.add(axis.pressed);
        }
    }
    hasher.add(state_.part_notches);
    hasher.add(state_.modifiers);
    hasher.add(state_.mouse_buttons);
    hasher.add(state_.drag);
}

}  // namespace panbar::detail::hid
