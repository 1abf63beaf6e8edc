#pragma once

// The way of one event through the handlers, the actions and the observers.

#include "input/core.hpp"

namespace panbar::detail {

inline bool is_mouse(const Event& event) {
    const Control control = control_of(event);
    return control.kind != ControlKind::none && device_of(control) == DeviceKind::mouse;
}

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

}  // namespace panbar::detail
