#include "input/action_rules.hpp"

#include <panbar/base/fields.hpp>
#include <panbar/base/text.hpp>

#include <algorithm>

#include "input/sequences.hpp"

namespace panbar::detail {

std::optional<std::string> name_error(std::string_view name) {
    constexpr std::size_t longest = 128;
    const auto allowed = [](char c) {
        return static_cast<unsigned char>(c) >= 0x80 || (c >= 'a' && c <= 'z') ||
               (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    if (name.empty()) return "a name cannot be empty";
    if (name.size() > longest) return "a name has at most 128 bytes";
    if (!std::all_of(name.begin(), name.end(), allowed) || !is_utf8(name))
        return "the name " + in_quotes(name) + " may have only letters, digits, '_' and '-'";
    return std::nullopt;
}

std::optional<std::string> binding_misfit(ActionType type, Direction direction,
                                          const Binding& binding) {
    if (!binding) return "a binding cannot be empty";
    if (!has_direction(type, direction)) return "an action of this type has no such direction";
    const Nature nature = nature_of(binding.control);
    const auto needs = [&](const char* what) { return in_quotes(to_string(binding)).append(what); };
    if (nature == Nature::position) {
        if (type == ActionType::position) return std::nullopt;
        return needs(" is a place, so it needs an action of type \"position\"");
    }
    if (type == ActionType::position) return needs(" is not a place, as mouse:Position is");
    if (direction != Direction::none && (nature == Nature::amount || nature == Nature::stick))
        return needs(" cannot be one direction; list it under bindings");
    const bool clicks = binding.control.kind == ControlKind::wheel && type == ActionType::button;
    if (nature == Nature::amount && type != ActionType::delta && !clicks)
        return needs(" is an amount, so it needs an action of type \"delta\"");
    if (nature == Nature::stick && type == ActionType::axis)
        return needs(" has two axes; use one, such as axis:LeftX, or an action of type \"vector\"");
    if (direction == Direction::none && type == ActionType::vector && nature != Nature::stick)
        return needs(" has no direction; list it under up, down, left or right");
    return std::nullopt;
}

void check_action(const Action& action, const std::string& path, Problems& problems) {
    Action copy = action;
    RangeChecker ranges{path, problems};
    describe(ranges, copy);

    const auto add = [&](std::string_view field, std::string message) {
        problems.push_back(
            {.field = std::string{path}.append(".").append(field), .message = std::move(message)});
    };
    const bool is_button = action.type == ActionType::button;
    if (!is_button && action.trigger.type != TriggerType::press)
        add("trigger", "only a button has a trigger");
    if (!is_button && action.starts_typing)
        add("starts_typing", "only a button can start text capture");
    if (!is_button && action.suspends_gyro)
        add("suspends_gyro", "only a button can suspend the gyro");
    if (action.look && action.type != ActionType::delta)
        add("look", "look needs an action of type \"delta\"");
    if (action.dead_zone && *action.dead_zone < 1 && *action.dead_zone >= action.outer_edge)
        add("outer_edge", "must be greater than dead_zone");
    const std::size_t steps = action.trigger.steps.size();
    if (action.trigger.type == TriggerType::sequence && (steps == 0 || steps > max_sequence_steps))
        add(steps == 0 ? "trigger" : "trigger.steps", "a sequence has from 1 to 16 steps");
    for (const std::string& context : action.contexts)
        if (auto error = name_error(context)) add("context", std::move(*error));
}

}  // namespace panbar::detail
