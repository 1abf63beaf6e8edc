#pragma once

#include <panbar/input/action.hpp>
#include <panbar/input/event.hpp>

#include <cstdint>
#include <functional>
#include <string>

namespace panbar {

namespace detail {
class InputCore;
}

/// An event on its way through the handlers.
class RoutedEvent : public Event {
public:
    RoutedEvent(const Event& event, const detail::InputCore& core) : Event{event}, core_{&core} {}

    /// After the UI: whether this very event pressed the action. Before that, when actions have
    /// not seen it yet: whether it presses one of the action's bindings.
    bool presses(ActionId action, int player = 0) const;
    bool releases(ActionId action, int player = 0) const;

private:
    const detail::InputCore* core_;
};

/// The stages in the order in which they run. Actions see an event between `ui` and `input`.
enum class Route : std::uint8_t { before_ui, ui, input, unhandled };

/// Gets events one by one. Within a stage, the handler added last runs first. A release goes to
/// exactly the handlers that saw the press, whoever handles it and paused or not.
struct Handler {
    /// For the panel that says who took a press.
    std::string name{};
    Route route = Route::input;
    /// Whether it runs while the game is paused. The `ui` stage always does.
    bool always = false;
    /// Returns whether it handled the event, which then goes no further.
    std::function<bool(const RoutedEvent&)> on_event{};
    /// For `before_ui`: whether it would handle this event. See `Input::ui_may_see`.
    std::function<bool(const Event&)> wants{};
};

using HandlerId = Id<Handler>;

}  // namespace panbar
