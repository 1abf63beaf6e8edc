#include <algorithm>
#include <utility>

#include "input/core.hpp"
#include "input/player_settings.hpp"

namespace panbar::detail {
namespace {

std::size_t info_index(DeviceKind kind, int device) {
    const bool numbered = kind == DeviceKind::pad || kind == DeviceKind::joystick;
    if (!numbered || device < 0 || device >= max_pads) return max_pads + max_joysticks;
    return static_cast<std::size_t>(kind == DeviceKind::pad ? device : max_pads + device);
}

bool change_player(Evaluator& player, const ActionMap& map, const InputCall& call) {
    switch (call.type) {
    case InputCallType::push_context:
        player.push_context(call.context);
        return map.get(call.context) != nullptr;
    case InputCallType::pop_context:
        player.pop_context(call.context);
        return map.get(call.context) != nullptr;
    case InputCallType::inject:
    case InputCallType::force:
    case InputCallType::unforce:
        if (!is_plausible(call.value) || !map.get(call.target.action)) return false;
        if (call.type == InputCallType::inject)
            player.inject(call.target.action, call.value);
        else
            player.force(call.target.action, call.type == InputCallType::force
                                                 ? std::optional{call.value}
                                                 : std::nullopt);
        return true;
    case InputCallType::set_bindings:
        if (!can_bind(map, call.target, call.bindings)) return false;
        player.set_bindings(call.target, call.bindings);
        return true;
    case InputCallType::set_look:
        if (call.look == player.look() || !in_range(call.look)) return false;
        player.set_look(call.look);
        return true;
    case InputCallType::set_mirrored:
        if (call.on == player.mirrored()) return false;
        player.set_mirrored(call.on);
        return true;
    case InputCallType::set_devices: player.set_devices(call.devices); return true;
    default: return false;
    }
}

}  // namespace

bool can_bind(const ActionMap& map, Bindable target, std::span<const Binding> bindings) {
    const Action* action = map.get(target.action);
    return action != nullptr && has_direction(action->type, target.direction) &&
           bindings.size() <= ActionMap::max_bindings &&
           std::none_of(bindings.begin(), bindings.end(), [&](const Binding& binding) {
               return map.misfit(target, binding).has_value();
           });
}

void InputCore::apply(const InputCall& call) {
    if (!change(call)) return;
    if (call.type == InputCallType::set_devices) {
        party.forget(call.player);
        if (call.devices == DeviceSet{}) rumbler.stop(call.player, 0);
    }
    sync_pads();
    if (telling_ == 0) {
        InputCall shown = call;
        // The caller's list may have been the player's own, which is gone now.
        if (call.type == InputCallType::set_bindings)
            shown.bindings = seat(call.player).evaluator.bindings(call.target);
        tell_observers([&](InputObserver& observer) { observer.on_call(shown, situation.now); });
    }
    start_typing_if_wanted();
}

// Says whether the call is worth telling of.
bool InputCore::change(const InputCall& call) {
    switch (call.type) {
    case InputCallType::set_look_active:
        if (std::exchange(situation.look_active, call.on) == call.on) return false;
        review_all();
        sync_backend();
        return true;
    case InputCallType::set_text_capture:
        if (situation.typing.state.on == call.on) return false;
        situation.typing.set_on(call.on);
        review_all();
        sync_backend();
        return true;
    case InputCallType::set_mouse_mode:
        if (std::exchange(progress_.mouse_mode, call.mouse_mode) == call.mouse_mode) return false;
        sync_backend();
        return true;
    case InputCallType::set_device_info: {
        const std::size_t index = info_index(call.device_kind, call.device);
        if (!call.info || index + 1 == infos_.size()) return false;
        infos_[index] = *call.info;
        return true;
    }
    case InputCallType::set_joining:
    case InputCallType::set_touch:
    case InputCallType::calibrate_gyro:
    case InputCallType::rumble:
    case InputCallType::stop_rumble:
    case InputCallType::set_rumble_settings: return change_senses(call);
    case InputCallType::set_paused:
    case InputCallType::set_time_scale:
    case InputCallType::hit_stop:
    case InputCallType::skip: return change_clock(call);
    default:
        return call.player >= 0 && call.player < players() &&
               change_player(seat(call.player).evaluator, situation.map, call);
    }
}

bool InputCore::change_clock(const InputCall& call) {
    Clock& changed = progress_.clock;
    changed.advance_to(situation.now);
    if (call.type == InputCallType::set_paused) {
        if (changed.paused() == call.on) return false;
        changed.set_paused(call.on);
        if (call.on) rumbler.pause();
        for (const auto& one : seats_) one->evaluator.mark_pause(call.on);
    } else if (call.type == InputCallType::set_time_scale) {
        if (std::isnan(call.value.x) || changed.scale() == call.value.x) return false;
        changed.set_scale(call.value.x);
    } else if (call.type == InputCallType::hit_stop) {
        changed.hold(call.length);
    } else {
        changed.skip(call.length);
    }
    // The next step now ends at another time, which evaluation must not pass.
    if (evaluating_) limit_ = situation.now;
    return true;
}

void InputCore::review_all() {
    for (const auto& one : seats_) one->evaluator.review();
}

void InputCore::rewire_all() {
    for (const auto& one : seats_) one->evaluator.rewire();
}

void InputCore::set_map(const ActionMap& map) {
    require(map.action_limit() >= situation.map.action_limit(),
            "set_map needs a map that was made from the one in use; see ActionMap::assign_by_name");
    ActionMap other = map;
    for (const auto& one : seats_) one->evaluator.let_go();
    std::swap(other, situation.map);
    for (const auto& one : seats_) {
        for (const auto& reader : one->readers)
            if (reader) reader->fit(situation.map);
        one->evaluator.fit(other);
    }
    ++layout_;
    sync_pads();
}

const DeviceInfo& InputCore::device_info(DeviceKind kind, int device) const {
    return infos_[info_index(kind, device)];
}

MouseMode InputCore::actual_mouse_mode() const {
    return situation.devices.now.focused && situation.looking() ? progress_.mouse_mode
                                                                : MouseMode::visible;
}

void InputCore::sync_backend() {
    sync_pads();
    const MouseMode mode = actual_mouse_mode();
    if (std::exchange(requested_mode_, mode) != mode) {
        // The events that wait are from before the change, so the jump comes after them.
        if (!replaying) push({.time = progress_.horizon, .type = EventType::recenter});
        if (backend_) backend_->set_mouse_mode(mode);
    }
    const bool text = situation.typing.state.on;
    if (std::exchange(requested_text_, text) != text && backend_)
        backend_->set_text_input(text, text_area_);
}

void InputCore::set_text_area(Rect area) {
    if (std::exchange(text_area_, area) != area && requested_text_ && backend_)
        backend_->set_text_input(true, area);
}

void InputCore::set_backend(Backend* backend) {
    quiet_pads();
    backend_ = backend;
    if (!backend) return;
    sync_pads();
    if (requested_mode_ != MouseMode::visible) {
        push({.time = progress_.horizon, .type = EventType::recenter});
        backend->set_mouse_mode(requested_mode_);
    }
    if (requested_text_) backend->set_text_input(true, text_area_);
}

}  // namespace panbar::detail
