#pragma once

#include <panbar/input/handler.hpp>

#include <bitset>
#include <memory>
#include <vector>

#include "input/slots.hpp"

namespace panbar::detail {

/// Keeps the handlers, and takes an event through them one stage at a time.
class Router {
public:
    /// One event's way through the stages.
    struct Trip {
        RoutedEvent event;
        Slot button = no_slot;  ///< For a press or a release.
        bool paused = false;
        bool handled = false;
        std::size_t handlers = 0;  ///< Those added since it began are left out.
    };

    HandlerId add(Handler handler);
    void remove(HandlerId id);
    bool empty() const { return entries_.empty(); }

    void begin(Trip& trip);
    void run(Route route, Trip& trip);
    /// The UI answered before the event was pushed.
    void take_for_ui(Trip& trip);
    void end();

    bool wanted_before_ui(const Event& event) const;
    std::string_view taken_by() const { return taken_by_; }

private:
    struct Entry {
        Handler handler;
        HandlerId id;
        bool removed = false;
        std::bitset<button_slots> saw_press{};
    };

    static bool admits(Entry& entry, const Trip& trip);

    /// By pointer, so that a handler stays in place while it adds others.
    std::vector<std::unique_ptr<Entry>> entries_;
    std::uint32_t next_id_ = 0;
    bool routing_ = false;
    std::string taken_by_;
};

}  // namespace panbar::detail
