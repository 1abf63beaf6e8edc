#include <algorithm>
#include <utility>

#include "input/characters.hpp"
#include "input/core_routing.hpp"

namespace panbar::detail {

void InputCore::start_typing() {
    situation.wants_typing = false;
    change({.type = InputCallType::set_text_capture, .on = true});
}

void InputCore::ensure_plugged(DeviceKind kind, int device) {
    if (!situation.devices.now.plugged.has(kind, device))
        process_plug(events::plug(kind, device, true));
}

void InputCore::process_level(Event event) {
    const Control control = control_of(event);
    const Slot slot = slot_of(control);
    if (slot == no_slot || std::isnan(event.value.x) || std::isnan(event.value.y)) return;
    DeviceState& devices = situation.devices;
    const bool is_stick = event.type == EventType::stick;
    if (event.bipolar) {
        if (event.value.x == 0 && !devices.has(slot, DeviceState::sampled)) return;
        devices.now.flags[slot] |= DeviceState::sampled;
        event.value.x = (event.value.x + 1) / 2;
        event.bipolar = false;
    }
    event.value = {std::clamp(event.value.x, is_trigger(control) ? 0.0 : -1.0, 1.0) + 0.0,
                   is_stick ? std::clamp(event.value.y, -1.0, 1.0) + 0.0 : 0};
    if (event.value != Vec2{}) ensure_plugged(device_of(control), event.device);

    devices.moved_slot = slot;
    devices.moved_from = {devices.level(slot),
                          slot + 1 < end_axis_slot ? devices.level(slot + 1) : 0};
    const auto is_pushed = [&] {
        return devices.is_pushed(slot) || (is_stick && devices.is_pushed(slot + 1));
    };
    const bool was_pushed = is_pushed();
    const bool x_moved = devices.set_level(slot, event.value.x);
    const bool y_moved = is_stick && devices.set_level(slot + 1, event.value.y);
    const bool was_unknown = devices.has(slot, DeviceState::unknown) &&
                             devices.now.plugged.has(DeviceKind::joystick, event.device);
    if (!x_moved && !y_moved && (!was_unknown || event.cancelled)) return;
    devices.now.flags[slot] &= static_cast<std::uint8_t>(~DeviceState::unknown);
    if (event.cancelled && event.type == EventType::joy_axis)
        devices.now.flags[slot] |= DeviceState::unknown;
    if (!was_pushed && is_pushed()) note_push(event);
    if (situation.drives_pads) note_tilt(event, slot);
    deliver(event, no_slot, [&](bool taken) {
        devices.set_reached(slot, !taken);
        if (is_stick) devices.set_reached(slot + 1, !taken);
        for (Evaluator* owner : situation.owners_of({device_of(control), event.device}))
            owner->on_level(binding_slot(slot), event.cancelled || taken);
    });
}

void InputCore::process_motion(const Event& event) {
    DeviceState::Plain& devices = situation.devices.now;
    if (!is_plausible(event.value) || event.value == Vec2{}) return;
    if (devices.skip_motion || situation.settings.motion_limit > 0) {
        const bool too_large = event.code != merged_motion &&
                               past_motion_limit(event.value, situation.settings.motion_limit);
        if ((std::exchange(devices.skip_motion, false) || too_large) && !replaying) return;
    }
    devices.motion += event.value;
    deliver(event, no_slot, [&](bool taken) {
        if (taken) return;
        for (const auto& one : seats_) one->evaluator.on_motion(event.value);
    });
}

void InputCore::process_cursor(const Event& event) {
    DeviceState::Plain& devices = situation.devices.now;
    if (!is_plausible(event.value)) return;
    // A captured pointer is at no place on screen.
    const bool is_pointer = event.type == EventType::pointer;
    if (event.value != devices.cursor &&
        !(is_pointer && actual_mouse_mode() == MouseMode::captured)) {
        devices.cursor = event.value;
        devices.touched_last = false;
        Event cursor = event;
        cursor.type = EventType::cursor;
        deliver(cursor, no_slot, [&](bool /*taken*/) {
            for (const auto& one : seats_) one->evaluator.on_place(cursor_slot);
        });
    }
    if (!is_pointer) return;
    Event motion = event;
    motion.type = EventType::motion;
    motion.value = event.value - std::exchange(devices.pointer, event.value);
    if (std::exchange(devices.has_pointer, true))
        process_motion(motion);
    else
        devices.skip_motion = false;
}

void InputCore::release(DeviceSet which) {
    if (which.touch) cancel_fingers();
    for (Slot slot = 0; slot < end_axis_slot; ++slot) {
        const DeviceState& devices = situation.devices;
        if (slot < button_slots ? !devices.has(slot, DeviceState::down) : devices.level(slot) == 0)
            continue;
        if (is_touch_slot(slot)) continue;
        const Event event = rest_event(slot);
        if (which.has(device_of(control_of(event)), event.device)) process(event);
    }
    const DeviceSet left{!which.keyboard, !which.mouse, !which.touch,
                         static_cast<std::uint8_t>(~which.pads),
                         static_cast<std::uint8_t>(~which.joysticks)};
    for (const auto& one : seats_) one->evaluator.forget(left);
}

void InputCore::process_plug(const Event& event) {
    const auto kind = static_cast<DeviceKind>(event.code);
    DeviceSet& plugged = situation.devices.now.plugged;
    if (event.code > static_cast<int>(DeviceKind::touch) || event.device >= max_pads) return;
    if (plugged.has(kind, event.device) == event.down) return;
    if (!event.down) {
        DeviceSet gone;
        gone.set(kind, event.device, true);
        release(gone);
        for (Slot axis = 0; kind == DeviceKind::pad && axis < pad_axes; ++axis)
            situation.devices.now
                .flags[first_pad_axis_slot + event.device * Slot{pad_axes} + axis] &=
                static_cast<std::uint8_t>(~DeviceState::sampled);
    }
    // A keyboard, a mouse or a touch screen may be one of several, so the kind is never gone.
    if (kind == DeviceKind::pad || kind == DeviceKind::joystick) {
        plugged.set(kind, event.device, event.down);
        situation.devices.now.had_joystick |= kind == DeviceKind::joystick;
        note_plug({kind, event.device}, event.down);
        for (Evaluator* owner : situation.owners_of({kind, event.device})) owner->rewire();
    }
    sync_pads();
    deliver(event, no_slot, [](bool /*taken*/) {});
}

void InputCore::process_other(const Event& event) {
    DeviceState::Plain& devices = situation.devices.now;
    const auto announce = [&] { deliver(event, no_slot, [](bool /*taken*/) {}); };
    switch (event.type) {
    case EventType::wheel:
        if (!is_plausible(event.value) || event.value == Vec2{}) return;
        devices.wheel += event.value;
        devices.used[mouse_source] = situation.now;
        return deliver(event, no_slot, [&](bool taken) {
            if (taken) return;
            const Vec2 notches = whole_notches(situation.devices.now.part_notches, event.value);
            for (const auto& one : seats_)
                one->evaluator.on_wheel(event.value, notches, event.trackpad);
        });
    case EventType::text:
        if (!is_printable(event.character)) return;
        return deliver(event, no_slot, [&](bool taken) {
            situation.typing.on_text(event.character, taken, situation.now);
        });
    case EventType::composition:
        if (event.character != 0 && !is_printable(event.character)) return;
        situation.typing.on_composition(event, situation.now);
        return announce();
    case EventType::focus:
        // Even a second loss releases, since a window with no focus can still be clicked.
        if (!event.down) release(all_devices);
        if (std::exchange(devices.focused, event.down) == event.down && event.down) return;
        situation.typing.drop_composition();
        rumbler.clear();
        devices.skip_motion = true;
        sync_backend();
        return announce();
    case EventType::density:
        if (!is_plausible(event.value) || event.value.x <= 0 || event.value.y <= 0 ||
            event.value == devices.density)
            return;
        devices.density = event.value;
        for (const auto& one : seats_) one->evaluator.on_place(cursor_slot);
        return announce();
    case EventType::recenter: devices.skip_motion = true; return;
    case EventType::overflow:
        ++progress_.overflows;
        release(all_devices);
        return announce();
    default:
        if (Event sensed = event; admit_sensed(sensed))
            deliver(sensed, no_slot, [&](bool taken) { act_on_sensed(sensed, taken); });
    }
}

bool InputCore::ui_may_see(const Event& event) const {
    const bool is_release = event.is_button() && !event.down;
    if (actual_mouse_mode() == MouseMode::captured && is_mouse(event) && !is_release) return false;
    return !router.wanted_before_ui(event);
}

bool InputCore::event_changes(const Event& event, ActionId action, int player,
                              ChangeType type) const {
    const Seat& one = seat(player);
    if (!acted_) return one.evaluator.matches(action, event, type == ChangeType::press);
    const Timeline& timeline = one.evaluator.timeline;
    return std::any_of(
        timeline.begin() + one.first_change, timeline.begin() + one.end_change,
        [&](const Change& change) { return change.action == action.index && change.type == type; });
}

}  // namespace panbar::detail
