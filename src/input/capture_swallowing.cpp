#include <algorithm>

#include "input/capture_core.hpp"

namespace panbar::detail {
namespace {

Slot pressed_slot(const Event& event) {
    return event.is_button() ? button_slot(event.type, event.device, event.code) : no_slot;
}

bool is_typed(const Event& event) {
    return event.type == EventType::text || event.type == EventType::composition;
}

}  // namespace

bool CaptureCore::trails(const Event& event) const {
    if (is_typed(event)) return typing_key_ != Key::none;
    if (const Slot slot = pressed_slot(event); slot != no_slot)
        return (event.repeat || !event.down) && swallowed_buttons_[slot];
    const Tilts tilts{event};
    return std::any_of(tilts.begin(), tilts.end(),
                       [&](const Tilt& tilt) { return swallowed_axes_.has(tilt); });
}

bool CaptureCore::swallows(const Event& event, bool capturing) const {
    if (trails(event)) return true;
    if (!capturing || !is_own(event)) return false;
    if (is_typed(event)) return true;

    const Tilts tilts{event};
    const Control control = nature_of(control_of(event)) == Nature::level && !tilts.empty()
                                ? tilts.begin()->direction()
                                : control_of(event);
    if (const Reserved* reserved = reservation(control);
        reserved && reserved->role == Reserved::Role::pass)
        return false;
    if (tilts.empty()) return event.is_button() ? event.down : event.type == EventType::wheel;

    // The UI saw an axis lean before the capture, so it sees it come back.
    const auto any_tilt = [&](const auto& test) {
        return std::any_of(tilts.begin(), tilts.end(), test);
    };
    return !any_tilt([&](const Tilt& tilt) { return resting_.has(tilt); }) ||
           any_tilt([&](const Tilt& tilt) { return resting_.leans(tilt); });
}

bool CaptureCore::wants(const Event& event) const {
    // The press of a button that is not down yet waits in the same frame as this release.
    if (event.is_button() && !event.down && !devices_.down(control_of(event))) {
        Event press = event;
        press.down = true;
        return swallows(press, active());
    }
    return swallows(event, active());
}

void CaptureCore::remember(const Event& event, bool swallowed) {
    for (const Tilt& tilt : Tilts{event}) swallowed_axes_.follow(tilt);
    const Slot slot = pressed_slot(event);
    if (slot == no_slot) return;
    if (!event.repeat) swallowed_buttons_[slot] = event.down && swallowed;
    if (event.type != EventType::key) return;
    const auto key = static_cast<Key>(event.code);
    if (event.down || key == typing_key_) typing_key_ = swallowed_buttons_[slot] ? key : Key::none;
}

}  // namespace panbar::detail
