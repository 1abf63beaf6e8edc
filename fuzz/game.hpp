#pragma once

#include <panbar/input/presets.hpp>

namespace panbar::fuzz {

/// A map with each type of action and each trigger.
inline const ActionMap& every_action() {
    static const ActionMap all = [] {
        ActionMap map;
        add_first_person(map);
        map.add({.name = "steer",
                 .type = ActionType::axis,
                 .bindings = {"joy:Axis0", "pad:LB+axis:LeftX"},
                 .negative = {"key:A"},
                 .positive = {"key:B"},
                 .contexts = {"driving"}});
        map.add({.name = "zoom",
                 .type = ActionType::delta,
                 .bindings = {"key:Ctrl+mouse:Wheel", "touch:Pinch"}});
        map.add({.name = "point", .type = ActionType::position, .bindings = {"mouse:Position"}});
        map.add({.name = "chat",
                 .bindings = {"char:C", "touch:Tap"},
                 .while_typing = true,
                 .starts_typing = true});
        for (int type = 1; type <= static_cast<int>(TriggerType::sequence); ++type)
            map.add({.name = "trigger" + std::to_string(type),
                     .bindings = {"key:B", "key:Shift+A", "mouse:WheelUp", "axis:LeftY-",
                                  "joy:Button1"},
                     .trigger = {.type = static_cast<TriggerType>(type),
                                 .steps = {"move.left", "jump"}},
                     .contexts = {type % 2 == 0 ? "driving" : "menu"}});
        return map;
    }();
    return all;
}

}  // namespace panbar::fuzz
