#pragma once

#include <panbar/input/presets.hpp>

#include <algorithm>

#include "support/hands.hpp"
#include "support/random.hpp"

// Random maps, and random hands to play them, for the property tests.

namespace panbar::test {

inline constexpr std::array random_buttons{
    "key:A",      "key:W",  "key:Z",  "key:LeftShift", "key:RightShift", "key:LeftCtrl",
    "mouse:Left", "pad0:A", "pad1:A", "pad0:LB",       "joy0:Button200", "joy0:Hat1Up"};
inline constexpr std::array random_axes{"axis0:LeftX", "axis0:LeftY", "axis1:LeftX",
                                        "axis0:RightTrigger", "joy0:Axis3"};
inline constexpr std::array random_contexts{"one", "two", "three"};

inline std::vector<std::string> random_list(Random& random, int most) {
    constexpr std::array others{
        "key:Shift",   "key:Shift+A",       "key:Ctrl+Shift+A",         "key:Ctrl+char:Z",
        "pad:A",       "pad:LB+A",          "key:Shift+mouse:Left",     "axis:LeftX+",
        "axis:LeftY-", "axis:RightTrigger", "axis:RightTrigger++pad:A", "pad:LB+axis:LeftX-",
        "joy:Axis3"};
    std::vector<std::string> list(static_cast<std::size_t>(random.integer(0, most)));
    for (std::string& text : list)
        text = random.chance(0.5) ? random.pick(random_buttons) : random.pick(others);
    return list;
}

inline ActionMap random_map(Random& random) {
    ActionMap map;
    for (const char* name : random_contexts)
        map.add_context({name, random.integer(0, 1), random.chance(0.5), random.chance(0.5)});
    map.add(wasd_and_left_stick("move"));
    map.add(mouse_and_right_stick("look"));
    for (int i = 0; i < 10; ++i) {
        Action action{.name = "action" + std::to_string(i),
                      .type = static_cast<ActionType>(std::max(0, random.integer(-5, 3)))};
        if (action.type == ActionType::button) {
            action.bindings = random_list(random, 3);
            if (random.chance(0.2)) action.bindings.emplace_back("mouse:WheelUp");
            action.trigger = {.type = static_cast<TriggerType>(std::max(0, random.integer(-4, 7))),
                              .time = milliseconds(40),
                              .delay = milliseconds(30),
                              .interval = milliseconds(17),
                              .steps = {"move.left"}};
            action.starts_typing = random.chance(0.02);
        }
        for (int way = 1; way < direction_count; ++way)
            if (has_direction(action.type, static_cast<Direction>(way)))
                binding_strings(action, static_cast<Direction>(way)) = random_list(random, 2);
        if (action.type == ActionType::delta)
            action.bindings = {"key:Shift+mouse:Motion", "mouse:Wheel", "stick:Left"};
        if (random.chance(0.6))
            action.contexts = {random.pick(random_contexts), random.pick(random_contexts)};
        if (random.chance(0.2)) action.carry_over = random.chance(0.5);
        action.opposites = static_cast<Opposites>(random.integer(0, 2));
        map.add(action);
    }
    return map;
}

inline Event random_event(Random& random, Time time) {
    const int kind = random.integer(0, 99);
    const auto tilt = [&] { return random.chance(0.3) ? 0 : random.number(-1, 1); };
    Event event = event_for(random.pick(random_buttons), {random.chance(0.5) ? 1.0 : 0.0, 0}, time);
    if (kind < 15)
        event = event_for(random.pick(random_axes), {tilt(), 0}, time);
    else if (kind < 20)
        event = events::stick(0, random.chance(0.5) ? Stick::left : Stick::right, {tilt(), tilt()},
                              time);
    else if (kind < 27)
        event = events::motion(Vec2{tilt(), tilt()} * 9, time);
    else if (kind < 30)
        event = events::wheel({0, 2 * tilt()}, time);
    else if (kind < 32)
        event = events::focus(random.chance(0.5), time);
    else if (kind < 34)
        event = events::plug(DeviceKind::pad, random.integer(0, 1), false, time);
    else if (kind < 36)
        event = events::key(Key::w, true, time, random.chance(0.5) ? U'z' : U'w');
    event.taken = random.chance(0.05);
    return event;
}

/// One of the game's calls, chosen by a seed so that it is the same whenever it is made.
inline void random_call(Input& input, std::uint64_t seed, bool rebinds = true) {
    Random random{seed};
    const ContextId context{static_cast<std::uint32_t>(random.integer(0, 2))};
    const ActionId action{static_cast<std::uint32_t>(random.integer(0, 11))};
    const int kind = random.integer(0, rebinds ? 11 : 10);
    if (kind < 4)
        input.push_context(context);
    else if (kind < 7)
        input.pop_context(context);
    else if (kind < 8)
        input.set_text_capture(random.chance(0.3));
    else if (kind < 9)
        input.set_look_active(random.chance(0.7));
    else if (kind < 10)
        input.hit_stop(milliseconds(random.number(0, 30)));
    else if (kind < 11)
        input.inject(action, {random.chance(0.5) ? 0.7 : 0, 0});
    else if (const auto list = random_list(random, 1); !list.empty())
        input.set_bindings(action, std::array{binding(list.front())});
}

struct RandomGame {
    static constexpr Time length = milliseconds(1000);

    explicit RandomGame(std::uint64_t seed) {
        Random random{seed};
        map = random_map(random);
        for (Time time = milliseconds(1); time < length - milliseconds(100);) {
            events.push_back(random_event(random, time));
            if (random.chance(0.8)) time += microseconds(random.integer(1, 12'000));
        }
    }

    /// Pushes the events after one time and up to another.
    void push(Input& input, Time after, Time until) const {
        for (const Event& event : events)
            if (event.time > after && event.time <= until) input.push(event);
    }

    ActionMap map;
    std::vector<Event> events;
};

}  // namespace panbar::test
