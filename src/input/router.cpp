#include "input/router.hpp"

#include <panbar/base/problem.hpp>

#include <algorithm>

namespace panbar::detail {

HandlerId Router::add(Handler handler) {
    require(static_cast<bool>(handler.on_event), "a handler needs on_event");
    taken_by_.reserve(handler.name.size());
    const HandlerId id{next_id_++};
    entries_.push_back(std::make_unique<Entry>(Entry{.handler = std::move(handler), .id = id}));
    return id;
}

void Router::remove(HandlerId id) {
    for (const auto& entry : entries_)
        if (entry->id == id) entry->removed = true;
    if (!routing_) end();
}

void Router::begin(Trip& trip) {
    routing_ = true;
    taken_by_.clear();
    trip.handlers = entries_.size();
}

void Router::end() {
    routing_ = false;
    std::erase_if(entries_, [](const auto& entry) { return entry->removed; });
}

bool Router::admits(Entry& entry, const Trip& trip) {
    const bool is_release = trip.button != no_slot && !trip.event.down;
    if (is_release) {
        const bool owed = entry.saw_press[trip.button];
        entry.saw_press[trip.button] = false;
        return owed;
    }
    const Handler& handler = entry.handler;
    if (trip.handled || (trip.paused && !handler.always && handler.route != Route::ui))
        return false;
    if (trip.button != no_slot) entry.saw_press[trip.button] = true;
    return true;
}

void Router::run(Route route, Trip& trip) {
    const EventType type = trip.event.type;
    const bool for_all =
        type == EventType::focus || type == EventType::plug || type == EventType::overflow;
    for (std::size_t i = trip.handlers; i-- > 0;) {
        Entry& entry = *entries_[i];
        if (entry.removed || entry.handler.route != route || !admits(entry, trip)) continue;
        if (entry.handler.on_event(trip.event) && !trip.handled && !for_all) {
            trip.handled = true;
            taken_by_ = entry.handler.name;
        }
    }
}

void Router::take_for_ui(Trip& trip) {
    if (!trip.handled) taken_by_ = "UI";
    trip.handled = true;
}

bool Router::wanted_before_ui(const Event& event) const {
    return std::any_of(entries_.begin(), entries_.end(), [&](const auto& entry) {
        const Handler& handler = entry->handler;
        return !entry->removed && handler.route == Route::before_ui && handler.wants &&
               handler.wants(event);
    });
}

}  // namespace panbar::detail
