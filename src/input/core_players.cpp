#include <panbar/base/math.hpp>

#include <algorithm>
#include <utility>

#include "input/core.hpp"
#include "input/player_settings.hpp"

namespace panbar::detail {

bool InputCore::admit_sensed(Event& event) {
    DeviceState::Plain& devices = situation.devices.now;
    switch (event.type) {
    case EventType::gyro:
    case EventType::accelerometer: {
        constexpr double wildest = 1e4;  // No sensor reaches a tenth of this.
        const bool has_length = event.type != EventType::gyro || event.length_ns > 0;
        const bool plausible = length(event.vector()) <= wildest;
        if (event.device >= max_pads || !has_length || !plausible) return false;
        ensure_plugged(DeviceKind::pad, event.device);
        break;
    }
    case EventType::finger:
    case EventType::finger_move: return admit_finger(event);
    case EventType::pinch:
        // A phone's system reports as a pinch what the fingers report already.
        return is_plausible(event.value) && event.value.x > 0 && event.value.x != 1 &&
               fingers.count() == 0;
    case EventType::window:
        return is_plausible(event.value) && event.value.x >= 1 && event.value.y >= 1 &&
               std::exchange(devices.window, event.value) != event.value;
    default: return false;
    }
    progress_.sensing = true;
    return true;
}

bool InputCore::admit_finger(Event& event) {
    const std::optional<Vec2> place = fingers.place_of(event.code);
    if (event.type == EventType::finger_move) return place && is_plausible(event.value);
    if (!event.down) {
        if (place && (event.cancelled || !is_plausible(event.value))) event.value = *place;
        return place.has_value();
    }
    if (event.code == 0xFFFF || !is_plausible(event.value)) return false;
    if (const std::optional<int> other = fingers.displaced_by(event.code))
        process(events::finger_cancel(*other));
    progress_.sensing = true;
    situation.devices.now.used[touch_source] = situation.now;
    return true;
}

void InputCore::act_on_sensed(const Event& event, bool taken) {
    switch (event.type) {
    case EventType::gyro: gyros.on_gyro(event, taken); break;
    case EventType::accelerometer: gyros.on_accelerometer(event); break;
    case EventType::finger_move: fingers.move(event.code, event.value, taken); break;
    case EventType::finger:
        // The finger that joins does nothing else.
        if (event.down)
            fingers.land(event.code, event.value,
                         taken || (party.is_waiting() && party.on_press(touch_press_slot)));
        else
            fingers.lift(event.code, event.value, event.cancelled || taken);
        break;
    case EventType::pinch:
        situation.devices.now.used[mouse_source] = situation.now;
        for (const auto& one : seats_)
            if (!taken) one->evaluator.on_amount(pinch_slot, {math::log(event.value.x), 0});
        break;
    default: break;
    }
}

void InputCore::note_push(const Event& event) {
    const DeviceKind kind = device_of(control_of(event));
    // A throttle that is parked at its end jumps there from 0 when it is first read.
    if (kind == DeviceKind::pad || situation.devices.moved_from.x != 0)
        situation.devices.now.used[source_of({kind, event.device})] = situation.now;
}

void InputCore::note_tilt(const Event& event, Slot slot) {
    const Slot stick = (slot - first_pad_axis_slot) % pad_axes / 2;
    if (event.type != EventType::joy_axis && stick < 2 &&
        flicks.on_stick({ControlKind::stick, static_cast<std::int8_t>(event.device), 0, stick}))
        progress_.sensing = true;
}

void InputCore::note_press(Slot slot) {
    if (!is_typed(slot) && party.on_press(slot)) sync_pads();
}

void InputCore::note_plug(DeviceId device, bool plugged) {
    if (plugged) {
        party.on_plug(device, device_info(device.kind, device.number));
        return;
    }
    if (device.kind == DeviceKind::pad) {
        gyros.on_unplug(device.number);
        requested_pads_[device.number] = {};
    }
    for (int player = 0; player < players(); ++player)
        if (party.last_device(player, false) == device) rumbler.stop(player, 0);
    party.on_unplug(device);
}

void InputCore::cancel_fingers() {
    while (const std::optional<int> id = fingers.first()) process(events::finger_cancel(*id));
}

Time InputCore::sensed_due() const {
    return progress_.sensing ? std::min({flicks.due(), fingers.due(), rumbler.due()}) : never;
}

void InputCore::expire_sensed() {
    flicks.expire();
    rumbler.expire(situation.now);
    while (const std::optional<int> id = fingers.first_silent())
        process(events::finger_cancel(*id));
}

bool InputCore::change_senses(const InputCall& call) {
    if (call.type == InputCallType::set_joining) {
        if (call.on == party.joining()) return false;
        party.set_joining(call.on);
        return true;
    }
    if (call.type == InputCallType::set_touch) {
        if (!call.touch || *call.touch == fingers.settings() || !is_sound(*call.touch))
            return false;
        fingers.set_settings(*call.touch);
        return true;
    }
    if (call.player < 0 || call.player >= players()) return false;
    if (call.type == InputCallType::set_rumble_settings)
        return in_range(call.rumble_settings) &&
               std::exchange(seat(call.player).rumble, call.rumble_settings) !=
                   call.rumble_settings;

    progress_.sensing = true;
    if (call.type == InputCallType::calibrate_gyro) {
        gyros.calibrate(call.player);
    } else if (call.type == InputCallType::stop_rumble) {
        rumbler.stop(call.player, call.rumble.channel);
    } else {
        if (!in_range(call.rumble) || !situation.devices.now.focused ||
            (progress_.clock.paused() && !call.rumble.always))
            return false;
        situation.drives_pads = true;
        rumbler.play(call.player, call.rumble, situation.now);
        situation.due = std::min(situation.due, rumbler.due());
    }
    return true;
}

Motors InputCore::motors(int player) const {
    const double strength = seat(player).rumble.strength;
    const Motors mix = rumbler.mix(player, progress_.horizon);
    return {mix.low * strength, mix.high * strength};
}

std::array<Motors, max_pads> InputCore::pad_speeds() const {
    std::array<Motors, max_pads> speeds{};
    for (int player = 0; player < players() && !rumbler.empty(); ++player) {
        const DeviceId device = party.last_device(player, true);
        if (device.kind != DeviceKind::pad ||
            !party.present(player).has(device.kind, device.number))
            continue;
        const Motors own = motors(player);
        Motors& sum = speeds[device.number];
        sum = {std::min(sum.low + own.low, 1.0), std::min(sum.high + own.high, 1.0)};
    }
    return speeds;
}

Time InputCore::motors_due() const {
    const std::array<Motors, max_pads> speeds = pad_speeds();
    for (int pad = 0; pad < max_pads && backend_; ++pad)
        if (speeds[pad] != requested_pads_[pad].motors) return progress_.frame_end;
    return rumbler.next_bend(progress_.frame_end);
}

void InputCore::sync_pads() {
    if (!situation.drives_pads || !backend_) return;
    const std::array<Motors, max_pads> speeds = pad_speeds();
    for (int pad = 0; pad < max_pads; ++pad) {
        if (!situation.devices.now.plugged.has(DeviceKind::pad, pad)) continue;
        PadRequest& requested = requested_pads_[pad];
        if (std::exchange(requested.motors, speeds[pad]) != speeds[pad])
            backend_->set_rumble(pad, speeds[pad].low, speeds[pad].high);
        if (const bool on = gyros.is_wanted(pad); std::exchange(requested.gyro, on) != on)
            backend_->set_gyro(pad, on);
    }
}

void InputCore::quiet_pads() {
    for (int pad = 0; pad < max_pads; ++pad) {
        const PadRequest requested = std::exchange(requested_pads_[pad], {});
        if (backend_ && requested.motors != Motors{}) backend_->set_rumble(pad, 0, 0);
        if (backend_ && requested.gyro) backend_->set_gyro(pad, false);
    }
}

void InputCore::hash_senses(Hasher& hasher) const {
    party.hash(hasher);
    gyros.hash(hasher);
    flicks.hash(hasher);
    fingers.hash(hasher);
    rumbler.hash(hasher);
}

}  // namespace panbar::detail
