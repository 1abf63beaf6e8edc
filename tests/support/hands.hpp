#pragma once

#include <panbar/input/steps.hpp>

#include <gmock/gmock.h>
#include <initializer_list>
#include <ostream>

namespace panbar {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(Time time, std::ostream* out) { *out << to_milliseconds(time) << " ms"; }

namespace test {

inline ActionMap map_of(std::initializer_list<Action> actions,
                        std::initializer_list<Context> contexts = {}) {
    ActionMap map;
    for (const Context& context : contexts) map.add_context(context);
    for (const Action& action : actions) map.add(action);
    return map;
}

/// The event that moves a control, named as in a binding string. A pad with no number is pad 0.
inline Event event_for(std::string_view text, Vec2 value, Time time) {
    const Control control = binding(text).control;
    const int device = control.device < 0 ? 0 : control.device;
    const auto make = [&](EventType type, bool is_button) {
        return events::detail::make(time, type, device, static_cast<int>(control.code),
                                    is_button ? Vec2{} : value, is_button && value.x != 0);
    };
    switch (control.kind) {
    case ControlKind::key: return make(EventType::key, true);
    case ControlKind::mouse_button: return make(EventType::mouse_button, true);
    case ControlKind::pad_button: return make(EventType::pad_button, true);
    case ControlKind::joy_button: return make(EventType::joy_button, true);
    case ControlKind::joy_hat: return make(EventType::joy_hat, true);
    case ControlKind::pad_axis: return make(EventType::pad_axis, false);
    case ControlKind::stick: return make(EventType::stick, false);
    case ControlKind::joy_axis: return make(EventType::joy_axis, false);
    case ControlKind::motion: return events::motion(value, time);
    case ControlKind::wheel: return events::wheel(value, time);
    case ControlKind::cursor: return events::cursor(value, time);
    default: fail("no one event moves this control");
    }
}

/// An Input, and hands to work it. Times are milliseconds.
struct Hands {
    explicit Hands(const ActionMap& map, const InputSettings& settings = {})
        : input{map, settings} {}
    Hands(std::initializer_list<Action> actions, std::initializer_list<Context> contexts = {})
        : Hands{map_of(actions, contexts)} {}

    ActionId operator[](std::string_view name) const { return input.map().find(name); }
    ContextId context(std::string_view name) const { return input.map().find_context(name); }

    Hands& push(Event event, double time) {
        event.time = milliseconds(time);
        input.push(event);
        return *this;
    }
    Hands& set(double time, std::string_view control, double x, double y = 0) {
        return push(event_for(control, {x, y}, {}), time);
    }
    Hands& down(double time, std::string_view control) { return set(time, control, 1); }
    Hands& up(double time, std::string_view control) { return set(time, control, 0); }
    Hands& tap(double time, std::string_view control, double length = 10) {
        return down(time, control).up(time + length, control);
    }

    Actions frame_at(double time) {
        input.update(milliseconds(time));
        return input.frame();
    }
    /// The edges of the frame that ends at this time, such as `5 +jump, 9 -jump`.
    std::string edges_at(double time) {
        std::string text;
        for (const Change& change : frame_at(time).changes()) {
            if (change.type != ChangeType::press && change.type != ChangeType::release) continue;
            text.append(text.empty() ? "" : ", ")
                .append(testing::PrintToString(to_milliseconds(change.time)));
            text.append(change.type == ChangeType::press ? " +" : " -")
                .append(input.map().name_of(ActionId{change.action}));
        }
        return text;
    }

    Input input;
};

inline auto is_about(double x, double y, double tolerance = 1e-3) {
    return testing::FieldsAre(testing::DoubleNear(x, tolerance), testing::DoubleNear(y, tolerance));
}

}  // namespace test
}  // namespace panbar
