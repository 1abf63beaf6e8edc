#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/input/action.hpp>
#include <panbar/input/binding.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace panbar {

/// The designer's actions and contexts, with their default bindings. What is in it is valid.
class ActionMap {
public:
    static constexpr std::size_t max_actions = 65'536;
    static constexpr std::size_t max_contexts = 1'024;
    static constexpr std::size_t max_bindings = 64;  ///< In one list.

    /// For actions written in the program, where a wrong one is the programmer's mistake.
    /// A context that the action names is made if there is none yet. The actions that a sequence
    /// names must be in the map before an Input is made from it.
    ActionId add(const Action& action);
    /// For actions that come from data. Adds nothing and gives no id if there is an error. Each
    /// problem's field is like `actions.jump.bindings[1]`.
    ActionId add(const Action& action, Problems& problems);
    /// Adds a context, or sets the one of that name.
    ContextId add_context(const Context& context);
    ContextId add_context(const Context& context, Problems& problems);

    /// Changes an action and keeps its id. Changes nothing if there is an error.
    bool replace(ActionId id, const Action& action, Problems& problems);
    /// The other ids stay as they are, and this one is never used again.
    void remove(ActionId id);
    /// Takes on the content of another map, while each name that both have keeps its id here.
    void assign_by_name(const ActionMap& other);

    /// Adds the problems that lie between actions: sequence steps that name nothing.
    void check(Problems& problems) const;

    /// These ignore letter case, and give no id for an unknown name.
    ActionId find(std::string_view name) const;
    ContextId find_context(std::string_view name) const;
    /// For an action that the game needs: an unknown name is also an error, with the nearest name.
    ActionId find(std::string_view name, Problems& problems) const;
    /// Such as `jump` or `move.up`.
    Bindable find_bindable(std::string_view name) const;

    /// Null if the id names nothing.
    const Action* get(ActionId id) const;
    const Context* get(ContextId id) const;
    std::string name_of(Bindable bindable) const;
    std::span<const Binding> bindings(Bindable bindable) const;

    /// In the order of adding.
    std::vector<ActionId> actions() const;
    std::vector<ContextId> contexts() const;
    std::vector<Bindable> bindables() const;
    /// One more than the highest index that an action has had.
    std::size_t action_limit() const { return actions_.size(); }

    /// Why a binding cannot drive this list, such as a stick on an axis; or nothing if it can.
    std::optional<std::string> misfit(Bindable bindable, const Binding& binding) const;

private:
    struct Entry {
        Action action;
        std::array<std::vector<Binding>, direction_count> bindings;
        bool removed = false;
    };

    std::optional<Entry> compile(const Action& action, ActionId self, Problems& problems);
    std::size_t rank_of(std::string_view name) const;
    void list_name(ActionId id);

    std::vector<Entry> actions_;
    std::vector<Context> contexts_;
    std::vector<std::uint32_t> by_name_;  ///< Indices of the actions, sorted by name.
};

}  // namespace panbar
