// The loop over the queue, with the path of buttons inlined into it.

#include <algorithm>

#include "input/characters.hpp"
#include "input/core_routing.hpp"
#include "input/evaluator_buttons.hpp"

namespace panbar::detail {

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

}  // namespace panbar::detail
