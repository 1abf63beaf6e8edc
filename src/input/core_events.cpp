#include <algorithm>
#include <utility>

#include "input/characters.hpp"
#include "input/core.hpp"
#include "input/evaluator_buttons.hpp"

namespace panbar::detail {
namespace {

bool is_mouse(const Event& event) {
    const Control control = control_of(event);
    return control.kind != ControlKind::none && device_of(control) == DeviceKind::mouse;
}

}  // namespace

template <class Act>
void InputCore::route(Event event, Slot button, const Act& act) {
    event.time = situation.now;
    const bool hidden_from_ui = actual_mouse_mode() == MouseMode::captured && is_mouse(event);
    const bool ui_took = event.taken && (!hidden_from_ui || replaying);
    Router::Trip trip{
        .event = {event, *this}, .button = button, .paused = progress_.clock.paused()};
    acted_ = false;
    router.begin(trip);
    router.run(Route::before_ui, trip);
    if (ui_took) router.take_for_ui(trip);
    // A release that the UI is owed reaches it even so.
    if (!hidden_from_ui || (button != no_slot && !event.down)) router.run(Route::ui, trip);

    trip.event.taken = trip.handled;
    for (const auto& one : seats_) one->first_change = one->evaluator.timeline.size();
    act(trip.handled);
    for (const auto& one : seats_) one->end_change = one->evaluator.timeline.size();
    acted_ = true;
    start_typing_if_wanted();
    tell_observers([&](InputObserver& observer) { observer.on_event(trip.event); });

    router.run(Route::input, trip);
    router.run(Route::unhandled, trip);
    router.end();
    tell_observers([&](InputObserver& observer) { observer.on_routed(trip.event); });
}

template <class Act>
inline void InputCore::deliver(const Event& event, Slot button, const Act& act) {
    if (is_heard() || event.taken) return route(event, button, act);
    act(false);
    start_typing_if_wanted();
}

void InputCore::start_typing() {
    situation.wants_typing = false;
    change({.type = InputCallType::set_text_capture, .on = true});
}

void InputCore::ensure_plugged(DeviceKind kind, int device) {
    if (!situation.devices.now.plugged.has(kind, device))
        process_plug(events::plug(kind, device, true));
}

// A `char:` binding follows the layout. In a script that has no Latin letters, a key counts as its
// US letter, as it does for the system's own shortcuts, unless what it types is itself bound.
void InputCore::learn_character(const Event& event) {
    situation.devices.now.layout_learned = true;
    if (event.code >= DeviceState::layout_keys) return;
    const auto any_seat = [&](const auto& test) {
        return std::any_of(seats_.begin(), seats_.end(),
                           [&](const auto& one) { return test(one->evaluator.wiring()); });
    };
    char32_t character = lower_character(event.character);
    const bool foreign = is_other_script(character) && !any_seat([&](const Wiring& wiring) {
                             return wiring.binds_character(character);
                         });
    if (foreign || !is_printable(character)) character = us_character(static_cast<Key>(event.code));
    char32_t& known = situation.devices.now.layout[event.code];
    if (known == character) return;
    known = character;
    if (any_seat([](const Wiring& wiring) { return wiring.binds_characters(); })) rewire_all();
}

void InputCore::process_repeat(Event event) {
    const Slot slot = button_slot(event.type, event.device, event.code);
    if (event.type != EventType::key || !event.down ||
        !situation.devices.has(slot, DeviceState::down))
        return;
    event.taken =
        situation.typing.on_key(static_cast<Key>(slot), true, situation.now) || event.taken;
    deliver(event, no_slot, [](bool /*taken*/) {});
}

// Apart, since a loop would take registers from the first owner's path.
template <bool down>
[[gnu::noinline]] void InputCore::act_for_other_owners(Slot slot, bool cancelled) {
    for (Evaluator* const* owner = &situation.owners[button_sources[slot]][1]; *owner; ++owner)
        (*owner)->on_button<down>(slot, cancelled);
}

template <bool down>
[[gnu::always_inline]] inline void InputCore::act_on_button(Slot slot, bool cancelled) {
    situation.devices.set_reached(slot, down);
    Evaluator* first = &seats_.front()->evaluator;
    if (players() > 1) [[unlikely]] {
        const auto& owners = situation.owners[button_sources[slot]];
        if (owners[1]) act_for_other_owners<down>(slot, cancelled);
        if (owners[0]) first = owners[0];
    }
    first->on_button<down>(slot, cancelled);
    if (down && party.is_waiting()) [[unlikely]]
        note_press(slot);
}

// Apart from `move_button`, whose usual path then keeps everything in registers.
[[gnu::noinline]] void InputCore::route_button(Event event, Slot slot, bool composing) {
    event.taken = event.taken || composing;
    route(event, slot, [&](bool taken) {
        if (!event.down)
            act_on_button<false>(slot, event.cancelled);
        else if (!taken)
            act_on_button<true>(slot, false);
    });
}

template <bool down>
[[gnu::always_inline]] inline void InputCore::move_button(const Event& event, Slot slot) {
    DeviceState& devices = situation.devices;
    if (down && slot >= first_pad_slot)
        ensure_plugged(slot < first_joystick_slot ? DeviceKind::pad : DeviceKind::joystick,
                       event.device);
    if (!devices.set_button(slot, down)) return;
    if (down && !is_typed(slot)) devices.now.used[button_sources[slot]] = situation.now;

    if (slot < first_mouse_slot) {
        if (down && (event.character != 0 || devices.now.layout_learned)) learn_character(event);
        if (situation.typing.on_key(static_cast<Key>(slot), down, situation.now)) [[unlikely]]
            return route_button(event, slot, true);
    }
    if (event.taken || is_heard()) [[unlikely]]
        return route_button(event, slot, false);
    act_on_button<down>(slot, event.cancelled);
    start_typing_if_wanted();
}

[[gnu::always_inline]] inline void InputCore::process_button(const Event& event) {
    const Slot slot = button_slot(event.type, event.device, event.code);
    if (slot == no_slot) [[unlikely]]
        return;
    if (event.repeat) [[unlikely]]
        process_repeat(event);
    else if (event.down)
        move_button<true>(event, slot);
    else
        move_button<false>(event, slot);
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

inline void InputCore::process_motion(const Event& event) {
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

void InputCore::process(const Event& event) {
    if (event.is_button()) return process_button(event);
    switch (event.type) {
    case EventType::motion: return process_motion(event);
    case EventType::cursor:
    case EventType::pointer: return process_cursor(event);
    case EventType::pad_axis:
    case EventType::stick:
    case EventType::joy_axis: return process_level(event);
    case EventType::plug: return process_plug(event);
    default: return process_other(event);
    }
}

// A fast mouse sends long runs of movements. While nobody listens to events and one action takes
// them, they need none of the work between the queue and that action.
bool InputCore::process_plain_motions() {
    if (is_heard() || situation.devices.now.skip_motion || situation.settings.motion_limit > 0)
        return false;
    Evaluator* taker = nullptr;
    for (const auto& one : seats_) {
        const std::size_t links = one->evaluator.motion_links();
        if (links > (taker ? 0 : 1)) return false;
        if (links > 0) taker = &one->evaluator;
    }
    if (!taker) return false;
    const Event* first = queue_.next();
    const Event* stop =
        taker->on_plain_motions(first, queue_.end(), std::min(limit_, situation.due - Time{1}));
    queue_.move_to(stop);
    return stop != first;
}

[[gnu::noinline]] void InputCore::process_next() {
    const Event* const event = queue_.next();
    if (event->type == EventType::motion && process_plain_motions()) return;
    queue_.move_to(event + 1);
    process(*event);
}

[[gnu::noinline]] bool InputCore::reach(Time time) {
    time = std::max(std::min(time == no_time ? progress_.unknown_time : time, progress_.horizon),
                    situation.now);
    if (situation.due <= time) run_due(std::min(time, limit_));
    if (time > limit_) return false;
    situation.now = time;
    return true;
}

void InputCore::evaluate_while_clock_stands(Time limit) {
    if (evaluating_) return;
    const Scoped evaluating{evaluating_, true};
    limit_ = limit;
    for (const Event* event = queue_.next(); event != queue_.end();) {
        // Most events come in order, with nothing due among them.
        if (event->time.ns >= situation.now.ns && event->time.ns <= limit_.ns &&
            event->time.ns < situation.due.ns) [[likely]] {
            situation.now = event->time;
        } else if (!reach(event->time)) {
            break;
        }
        if (event->is_button()) {
            queue_.move_to(event + 1);
            process_button(*event++);
        } else {
            process_next();
            event = queue_.next();
        }
    }
    if (situation.due <= limit_) run_due(limit_);
    situation.now = std::max(situation.now, limit_);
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
