#include <panbar/input/presets.hpp>

namespace panbar {

Action wasd_and_left_stick(std::string_view name) {
    return {.name = std::string{name},
            .type = ActionType::vector,
            .bindings = {"stick:Left"},
            .up = {"key:W"},
            .down = {"key:S"},
            .left = {"key:A"},
            .right = {"key:D"}};
}

Action mouse_and_right_stick(std::string_view name) {
    return {.name = std::string{name},
            .type = ActionType::delta,
            .bindings = {"mouse:Motion", "stick:Right"},
            .look = Look{}};
}

FirstPersonActions add_first_person(ActionMap& map) {
    const auto button = [&](const char* name, const char* key, const char* pad) {
        return map.add({.name = name, .bindings = {key, pad}});
    };
    FirstPersonActions actions{
        .move = map.add(wasd_and_left_stick("move")),
        .look = map.add(mouse_and_right_stick("look")),
        .jump = button("jump", "key:Space", "pad:A"),
        .sprint = button("sprint", "key:LeftShift", "pad:LS"),
        .crouch = button("crouch", "key:LeftCtrl", "pad:B"),
        .inventory = button("inventory", "key:E", "pad:Y"),
        .perspective = button("perspective", "key:F5", "pad:RS"),
        .fire = button("fire", "mouse:Left", "axis:RightTrigger+"),
        .aim = button("aim", "mouse:Right", "axis:LeftTrigger+"),
        .hotbar = {},
    };
    for (std::size_t i = 0; i < actions.hotbar.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        actions.hotbar[i] = map.add({.name = "hotbar" + number, .bindings = {"key:" + number}});
    }
    return actions;
}

}  // namespace panbar
