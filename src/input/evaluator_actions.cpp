#include <algorithm>
#include <cmath>

#include "input/evaluator.hpp"

namespace panbar::detail {
namespace {

/// A repeat that falls further behind than this skips ahead, so that a leap of the clock by years
/// does not hang the program.
constexpr std::int64_t most_repeats = 65'536;

Vec2 times(Vec2 a, Vec2 b) { return {a.x * b.x + 0.0, a.y * b.y + 0.0}; }  // The sum turns -0 to 0.

}  // namespace

Evaluator::State& Evaluator::state_of(std::uint32_t action) {
    Tally& tally = tallies_[action];
    if (tally.state == 0) {
        const bool held = tally.held();
        states_.push_back({.action = action,
                           .held = held,
                           .move = {action},
                           .trigger = {.down = held, .on = held}});
        tally = {.state = static_cast<std::uint32_t>(states_.size())};
        wiring_.note_state(action);
    }
    return states_[tally.state - 1];
}

Vec2 Evaluator::action_factor(const Action& action) {
    return times(action.scale, signs_of(action.invert_x, action.invert_y));
}

Vec2 Evaluator::output_factor(const Action& action) const {
    const Vec2 factor = action_factor(action);
    if (!action.look) return factor;
    return times(factor, signs_of(look_.invert_x, look_.invert_y)) * look_.sensitivity;
}

void Evaluator::set_held(State& state, bool held) {
    if (held == state.held) return;
    state.held = held;
    emit(state.action, held ? ChangeType::press : ChangeType::release);
    const Action* action = situation_->map.get(ActionId{state.action});
    if (!held || !action || action->type != ActionType::button) return;
    situation_->wants_typing = situation_->wants_typing || action->starts_typing;
    if (!state.in_sequences) return;
    moves_.add({state.action}, situation_->now, false);
    fire_sequences();
}

void Evaluator::publish_value(State& state, ChangeType type, Vec2 value) {
    if (value == state.value && (state.valued || type == ChangeType::rate || value == Vec2{}))
        return;
    state.value = value;
    state.valued = state.valued || type == ChangeType::value;
    emit(state.action, type, value);
}

void Evaluator::publish_button(State& state, bool fires, double strength) {
    bool on = state.trigger.on;
    if (state.is_forced) {
        on = state.forced != Vec2{};
        strength = length(state.forced);
    } else if (fires) {
        set_held(state, false);
        set_held(state, true);
    }
    if (state.valued || strength != (on ? 1 : 0)) {
        if (!state.valued) state.value = {-1, 0};  // So that even 0 is sent.
        publish_value(state, ChangeType::value, {strength, 0});
    }
    set_held(state, on);
}

Vec2 Evaluator::injection(State& state) const {
    const bool on = is_on(state.action);
    state.injection_waits =
        state.injected != Vec2{} && (on ? state.injection_waits : !carries(state.action));
    return on && !state.injection_waits ? state.injected : Vec2{};
}

void Evaluator::refresh_button(State& state, bool cancelled) {
    const Action& action = action_at(state.action);
    const bool injected = injection(state) != Vec2{};
    double strength = injected ? std::min(length(state.injected), 1.0) : 0;
    bool down = injected;
    for (const std::uint32_t index : wiring_.of_action(state.action)) {
        const Link& link = wiring_.links[index];
        const Wire& wire = wiring_.wire(link);
        const Control control = wire.binding.control;
        if (link.active && !down && !state.trigger.down) {
            state.device_kind = device_of(control);
            state.device = std::max<std::int8_t>(control.device, 0);
        }
        down = down || link.active;
        if (link.slot < button_slots || link.slot >= end_axis_slot) {
            if (link.active) strength = 1;
        } else if (link.active || (link.wins && !link.engaged)) {
            strength = std::max(strength,
                                length(shape(action, tilt(wire), dead_zone_of(action, control))));
        }
    }

    const Trigger& trigger = action.trigger;
    const Time now = situation_->now;
    bool fires = false;
    if (down != state.trigger.down) {
        const bool charging = state.trigger.due != never;
        if (down)
            state.trigger.go_down(trigger, now,
                                  trigger.type == TriggerType::sequence && take_sequence(state));
        else
            fires = state.trigger.go_up(trigger, now, cancelled);
        situation_->due = std::min(situation_->due, state.trigger.due);
        if (trigger.type == TriggerType::hold && charging != (state.trigger.due != never))
            emit(state.action, ChangeType::charge, {down ? to_seconds(trigger.time) : 0, 0});
    }
    if (trigger.type != TriggerType::press) strength = state.trigger.on ? 1 : 0;
    publish_button(state, fires, strength);
}

// With y down, and of length at most 1.
Vec2 Evaluator::mixed_value(State& state) {
    const Action& action = action_at(state.action);
    Mixer mixer{action};
    for (const std::uint32_t index : wiring_.of_action(state.action)) {
        const Link& link = wiring_.links[index];
        if (!link.active) continue;
        const Wire& wire = wiring_.wire(link);
        const Control control = wire.binding.control;
        if (link.slot < button_slots)
            mixer.add_key(wire.direction);
        else if (nature_of(control) == Nature::stick)
            mixer.offer(shape(action, tilt(wire), dead_zone_of(action, control)));
        else
            mixer.add_axis(wire.direction, tilt(wire).x, dead_zone_of(action, control));
    }
    return mixer.result(state.order);
}

void Evaluator::refresh(std::uint32_t index, bool cancelled) {
    State& state = state_of(index);
    const Action& action = action_at(index);
    if (action.type == ActionType::button) return refresh_button(state, cancelled);

    state.trigger.due = never;
    const Vec2 injected = injection(state);
    if (action.type == ActionType::position) {
        Vec2 place = state.value;
        if (const std::optional<Vec2> pixels = place_of(index))
            place = times(*pixels, output_factor(action));
        if (injected != Vec2{}) place = injected;
        return publish_value(state, ChangeType::value, state.is_forced ? state.forced : place);
    }

    const Vec2 y_sign{1, situation_->settings.y_up ? -1.0 : 1.0};
    Vec2 mixed = mixed_value(state);
    Vec2 value = times(times(mixed, y_sign), output_factor(action));
    // What code gives is in the action's own terms, so it is neither inverted nor scaled.
    if (state.is_forced || std::min(length(injected), 1.0) > length(mixed)) {
        value = state.is_forced ? state.forced : injected / std::max(length(injected), 1.0);
        mixed = times(value, y_sign);
    } else if (action.type == ActionType::delta) {
        value = value * (action.look ? action.look->stick * look_.stick_sensitivity : action.rate);
    }
    publish_value(state, action.type == ActionType::delta ? ChangeType::rate : ChangeType::value,
                  value);
    set_held(state, value != Vec2{});
    if (const Move move = move_of(index, mixed); state.in_sequences && move != state.move) {
        state.move = move;
        moves_.add(move, situation_->now, true);
        if (!cancelled) fire_sequences();
    }
}

// A device is let go of one control at a time, and what lies between is nobody's doing: one of two
// opposite keys, or a stick that has lost its modifier. So a value other than zero waits for
// `forget`, which follows the last of them, or else for the next nanosecond.
void Evaluator::refresh_for_event(std::uint32_t index, bool cancelled) {
    if (!cancelled) return refresh(index, false);
    const ActionType type = action_at(index).type;
    State& state = state_of(index);
    if (type == ActionType::button || type == ActionType::position || mixed_value(state) == Vec2{})
        return refresh(index, true);
    state.trigger.due = situation_->now + Time{1};
    situation_->due = std::min(situation_->due, state.trigger.due);
}

bool Evaluator::take_sequence(State& state) {
    const auto sequence =
        std::partition_point(sequences_.begin(), sequences_.end(),
                             [&](const Sequence& one) { return one.action < state.action; });
    if (sequence == sequences_.end() || sequence->action != state.action ||
        !moves_.completes(*sequence, state.used_moves, situation_->now, choices_.mirrored))
        return false;
    state.used_moves = moves_.count();
    return true;
}

void Evaluator::fire_sequences() {
    for (const Sequence& sequence : sequences_) {
        State& state = state_of(sequence.action);
        if (!sequence.has_bindings && is_on(sequence.action) && take_sequence(state))
            publish_button(state, true, state.trigger.on ? 1 : 0);
    }
}

Time Evaluator::due() const {
    Time first = never;
    for (const State& state : states_) first = std::min(first, state.trigger.due);
    return first;
}

void Evaluator::expire(Time limit) {
    for (State& state : states_) {
        if (state.trigger.due > situation_->now) continue;
        if (action_at(state.action).type != ActionType::button) {
            refresh(state.action, true);
            continue;
        }
        const Trigger& trigger = action_at(state.action).trigger;
        const bool fires = state.trigger.expire(trigger);
        if (trigger.type == TriggerType::hold) emit(state.action, ChangeType::charge);
        const std::int64_t behind =
            fires ? (limit - state.trigger.due).ns / trigger.interval.ns : 0;
        if (behind > most_repeats) state.trigger.due += trigger.interval * (behind - most_repeats);
        publish_button(state, fires, 1);
    }
}

bool Evaluator::has_rate() const {
    return std::any_of(states_.begin(), states_.end(), [&](const State& state) {
        return state.held && action_at(state.action).type == ActionType::delta;
    });
}

void Evaluator::forget(DeviceSet left) {
    for (State& state : states_) {
        const Action* action = situation_->map.get(ActionId{state.action});
        if (!action) continue;
        if (!left.has(state.device_kind, state.device)) state.trigger.forget(action->trigger);
        refresh(state.action, true);
    }
}

void Evaluator::mark_pause(bool paused) {
    emit(ActionId::no_index, ChangeType::pause, {paused ? 1.0 : 0.0, 0});
    if (paused) return;
    for (const State& state : states_)
        if (state.held && (carries(state.action) || state.is_forced))
            emit(state.action, ChangeType::still_held);
}

}  // namespace panbar::detail
