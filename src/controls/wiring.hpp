#pragma once

// What the controls share in their settings and in adding their actions.

#include <panbar/base/fields.hpp>
#include <panbar/input/action_map.hpp>
#include <panbar/input/actions.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace panbar::steer {

/// The actions of one control.
class Wiring {
public:
    Wiring(const std::string& name, std::string context)
        : prefix_{name + "_"}, context_{std::move(context)} {}

    /// Settings that are out of range are the programmer's mistake.
    template <class Settings>
    explicit Wiring(Settings settings) : Wiring{settings.name, settings.context} {
        Problems problems;
        RangeChecker checker{settings.name, problems};
        describe(checker, settings);
        if (has_errors(problems)) fail(to_string(problems.front()));
    }

    /// Adds an action under the control's name and context, unless the map has one of that name.
    ActionId add(ActionMap& map, Action action) {
        action.name = prefix_ + action.name;
        action.group = prefix_.substr(0, prefix_.size() - 1);
        if (!context_.empty()) action.contexts = {context_};
        const ActionId existing = map.find(action.name);
        const ActionId id = existing ? existing : map.add(action);
        indices_.push_back(id.index);
        return id;
    }

    bool wants(const Change& change) const {
        return change.type != ChangeType::pause &&
               std::find(indices_.begin(), indices_.end(), change.action) != indices_.end();
    }

private:
    std::string prefix_;
    std::string context_;
    std::vector<std::uint32_t> indices_;
};

inline bool is(const Change& change, ActionId action, ChangeType type) {
    return change.action == action.index && change.type == type;
}

inline Action on_arrows(Action action) {
    action.up = {"key:Up"};
    action.down = {"key:Down"};
    action.left = {"key:Left"};
    action.right = {"key:Right"};
    return action;
}

/// An action that makes sense on one control only.
inline Action fixed_action(const char* name, ActionType type, const char* binding) {
    return {.name = name, .type = type, .bindings = {binding}, .rebindable = false};
}

inline Action wheel_action(const char* binding = "mouse:Wheel") {
    return {.name = "wheel", .type = ActionType::delta, .bindings = {binding}};
}

/// The keys that the settings of every control have.
template <class Settings>
void describe_shared(Fields& fields, Settings& settings) {
    fields(
        {"smoothing", "1/s", 0, 1e6, "How fast the camera catches up with the hand; 0 is at once."},
        settings.smoothing);
    fields({"inertia", "s", 0, 60, "Let go, it coasts as far as it would go in this time."},
           settings.inertia);
    fields({.key = "name", .help = "What the names of its actions start with."}, settings.name);
    fields({.key = "context", .help = "The context of its actions."}, settings.context);
}

/// The keys of the controls that pan and zoom.
template <class Settings>
void describe_hand(Fields& fields, Settings& settings) {
    fields({"trackpad_pan", "px", 0, 1e4,
            "How far a notch of a trackpad's scrolling pans; at 0 it zooms."},
           settings.trackpad_pan);
    fields({"stick_pan", "views/s", 0, 1e3, "How fast a stick or a key pans."}, settings.stick_pan);
    fields({"stick_zoom", "", 1e-3, 1e3, "How much a second of a trigger or a key magnifies."},
           settings.stick_zoom);
}

}  // namespace panbar::steer
