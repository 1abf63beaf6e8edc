#pragma once

#include <panbar/input/input.hpp>

namespace panbar::test {

/// A player's list, such as `key:Space pad:A`.
inline std::string list_of(const Player& player, std::string_view name) {
    std::string text;
    for (const Binding& one : player.bindings(player.map().find_bindable(name)))
        text.append(text.empty() ? "" : " ").append(to_string(one));
    return text;
}

/// Each problem as it is printed.
inline std::vector<std::string> problem_lines(const Problems& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems) lines.push_back(to_string(problem));
    return lines;
}

/// A small game with two groups, a locked action, and a pad button that two actions share.
inline ActionMap menu_game() {
    ActionMap map;
    map.add({.name = "jump", .bindings = {"key:Space", "pad:A", "key:J"}, .label = "Jump"});
    map.add({.name = "crouch", .bindings = {"key:C", "pad:B"}});
    map.add({.name = "use", .bindings = {"key:E", "pad:A"}});
    map.add({.name = "move",
             .type = ActionType::vector,
             .bindings = {"stick:Left"},
             .up = {"key:W"},
             .down = {"key:S"},
             .label = "Move"});
    map.add({.name = "pause", .bindings = {"key:Escape", "pad:Start"}, .rebindable = false});
    map.add({.name = "horn", .bindings = {"key:H"}, .group = "driving"});
    return map;
}

}  // namespace panbar::test
