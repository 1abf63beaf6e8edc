#include <panbar/base/fields.hpp>
#include <panbar/base/text.hpp>
#include <panbar/input/action_map.hpp>

#include <algorithm>

#include "input/action_rules.hpp"
#include "input/sequences.hpp"

namespace panbar {
namespace {

template <class Kind>
Id<Kind> id_at(std::size_t index) {
    return {static_cast<std::uint32_t>(index)};
}

std::vector<Binding> compile_list(const Action& action, Direction direction,
                                  const std::string& path, Problems& problems) {
    const std::vector<std::string>& strings = binding_strings(action, direction);
    if (strings.empty()) return {};
    const std::string field = std::string{path}.append(".").append(
        direction == Direction::none ? "bindings" : direction_name(direction));
    if (strings.size() > ActionMap::max_bindings) {
        problems.push_back({.field = field, .message = "a list has at most 64 bindings"});
        return {};
    }
    if (!has_direction(action.type, direction)) {
        const char* type = direction >= Direction::negative ? "\"axis\"" : R"("vector" or "delta")";
        problems.push_back(
            {.field = field,
             .message = std::string{"this direction needs an action of type "} + type});
        return {};
    }
    std::vector<Binding> list;
    for (std::size_t i = 0; i < strings.size(); ++i) {
        std::string error;
        if (const auto parsed = parse_binding(strings[i], &error)) {
            error = detail::binding_misfit(action.type, direction, *parsed).value_or("");
            list.push_back(*parsed);
        }
        if (!error.empty())
            problems.push_back(
                {.field = std::string{field}.append("[").append(std::to_string(i)).append("]"),
                 .message = error});
    }
    return list;
}

}  // namespace

std::optional<ActionMap::Entry> ActionMap::compile(const Action& action, ActionId self,
                                                   Problems& problems) {
    const std::size_t before = problems.size();
    const std::string path = "actions." + action.name;
    if (auto error = detail::name_error(action.name))
        problems.push_back({.field = path, .message = std::move(*error)});
    if (const ActionId other = find(action.name); other && other != self)
        problems.push_back({.field = path,
                            .message = "there is already an action named " +
                                       in_quotes(get(other)->name) +
                                       ", and letter case does not count"});
    if (!self && actions_.size() >= max_actions)
        problems.push_back({.field = path, .message = "a map has at most 65,536 actions"});
    if (contexts_.size() + action.contexts.size() > max_contexts &&
        !std::all_of(action.contexts.begin(), action.contexts.end(), [&](const std::string& name) {
            return static_cast<bool>(find_context(name));
        }))
        problems.push_back(
            {.field = path + ".context", .message = "a map has at most 1,024 contexts"});
    detail::check_action(action, path, problems);

    Entry entry{.action = action, .bindings = {}};
    for (std::size_t i = 0; i < direction_count; ++i)
        entry.bindings[i] = compile_list(action, static_cast<Direction>(i), path, problems);
    if (problems.size() > before) return std::nullopt;
    for (const std::string& name : action.contexts)
        if (!find_context(name)) contexts_.push_back({.name = name});
    return entry;
}

ActionId ActionMap::add(const Action& action) {
    Problems problems;
    const ActionId id = add(action, problems);
    if (!id) fail(to_string(problems.front()));
    return id;
}

ActionId ActionMap::add(const Action& action, Problems& problems) {
    std::optional<Entry> entry = compile(action, {}, problems);
    if (!entry) return {};
    const auto id = id_at<Action>(actions_.size());
    actions_.push_back(std::move(*entry));
    list_name(id);
    return id;
}

ContextId ActionMap::add_context(const Context& context) {
    Problems problems;
    const ContextId id = add_context(context, problems);
    if (!id) fail(to_string(problems.front()));
    return id;
}

ContextId ActionMap::add_context(const Context& context, Problems& problems) {
    const std::size_t before = problems.size();
    const std::string path = "contexts." + context.name;
    Context copy = context;
    RangeChecker ranges{path, problems};
    describe(ranges, copy);
    if (auto error = detail::name_error(context.name))
        problems.push_back({.field = path, .message = std::move(*error)});
    const ContextId id = find_context(context.name);
    if (!id && contexts_.size() >= max_contexts)
        problems.push_back({.field = path, .message = "a map has at most 1,024 contexts"});
    if (problems.size() > before) return {};
    if (id) {
        contexts_[id.index] = std::move(copy);
        return id;
    }
    contexts_.push_back(std::move(copy));
    return id_at<Context>(contexts_.size() - 1);
}

bool ActionMap::replace(ActionId id, const Action& action, Problems& problems) {
    if (!get(id)) return false;
    std::optional<Entry> entry = compile(action, id, problems);
    if (!entry) return false;
    remove(id);
    actions_[id.index] = std::move(*entry);
    list_name(id);
    return true;
}

void ActionMap::remove(ActionId id) {
    if (!get(id)) return;
    std::erase(by_name_, id.index);
    actions_[id.index] = {.action = {}, .bindings = {}, .removed = true};
}

void ActionMap::assign_by_name(const ActionMap& other) {
    if (this == &other) return;
    // A context that the other map lacks stays, with no actions, so that its id is harmless.
    for (const Context& context : other.contexts_) add_context(context);
    for (const ActionId id : actions())
        if (!other.find(get(id)->name)) remove(id);
    for (const Entry& entry : other.actions_) {
        if (entry.removed) continue;
        if (const ActionId id = find(entry.action.name)) {
            actions_[id.index] = entry;
        } else {
            actions_.push_back(entry);
            list_name(id_at<Action>(actions_.size() - 1));
        }
    }
}

void ActionMap::check(Problems& problems) const {
    const std::size_t before = problems.size();
    for (const Entry& entry : actions_) {
        if (problems.size() - before >= max_problems) return;
        const Trigger& trigger = entry.action.trigger;
        if (trigger.type != TriggerType::sequence) continue;
        for (std::size_t i = 0; i < trigger.steps.size(); ++i) {
            std::string error;
            if (detail::parse_sequence_step(*this, trigger.steps[i], error)) continue;
            problems.push_back({.field = "actions." + entry.action.name + ".trigger.steps[" +
                                         std::to_string(i) + "]",
                                .message = error});
        }
    }
}

std::size_t ActionMap::rank_of(std::string_view name) const {
    const auto place = std::lower_bound(by_name_.begin(), by_name_.end(), name,
                                        [&](std::uint32_t index, std::string_view wanted) {
                                            return name_before(actions_[index].action.name, wanted);
                                        });
    return static_cast<std::size_t>(place - by_name_.begin());
}

void ActionMap::list_name(ActionId id) {
    const auto rank = static_cast<std::ptrdiff_t>(rank_of(actions_[id.index].action.name));
    by_name_.insert(by_name_.begin() + rank, id.index);
}

ActionId ActionMap::find(std::string_view name) const {
    const std::size_t rank = rank_of(name);
    const bool found =
        rank < by_name_.size() && same_name(actions_[by_name_[rank]].action.name, name);
    return found ? ActionId{by_name_[rank]} : ActionId{};
}

ActionId ActionMap::find(std::string_view name, Problems& problems) const {
    if (const ActionId id = find(name)) return id;
    std::vector<std::string_view> names;
    names.reserve(by_name_.size());
    for (const std::uint32_t index : by_name_) names.emplace_back(actions_[index].action.name);
    problems.push_back({.message = unknown_name("action", name, names)});
    return {};
}

ContextId ActionMap::find_context(std::string_view name) const {
    for (std::size_t i = 0; i < contexts_.size(); ++i)
        if (same_name(contexts_[i].name, name)) return id_at<Context>(i);
    return {};
}

Bindable ActionMap::find_bindable(std::string_view name) const {
    const std::size_t dot = name.find('.');
    const ActionId id = find(name.substr(0, dot));
    if (!id || dot == std::string_view::npos) return id;
    for (int i = 1; i < direction_count; ++i) {
        const auto direction = static_cast<Direction>(i);
        if (same_name(direction_name(direction), name.substr(dot + 1)) &&
            has_direction(get(id)->type, direction))
            return {id, direction};
    }
    return {};
}

const Action* ActionMap::get(ActionId id) const {
    return id.index < actions_.size() && !actions_[id.index].removed ? &actions_[id.index].action
                                                                     : nullptr;
}

const Context* ActionMap::get(ContextId id) const {
    return id.index < contexts_.size() ? &contexts_[id.index] : nullptr;
}

std::string ActionMap::name_of(Bindable bindable) const {
    const Action* action = get(bindable.action);
    if (!action) return {};
    if (bindable.direction == Direction::none) return action->name;
    return std::string{action->name}.append(".").append(direction_name(bindable.direction));
}

std::span<const Binding> ActionMap::bindings(Bindable bindable) const {
    if (!get(bindable.action)) return {};
    return actions_[bindable.action.index].bindings[static_cast<std::size_t>(bindable.direction)];
}

std::vector<ActionId> ActionMap::actions() const {
    std::vector<ActionId> ids;
    for (std::size_t i = 0; i < actions_.size(); ++i)
        if (!actions_[i].removed) ids.push_back(id_at<Action>(i));
    return ids;
}

std::vector<ContextId> ActionMap::contexts() const {
    std::vector<ContextId> ids(contexts_.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = id_at<Context>(i);
    return ids;
}

std::vector<Bindable> ActionMap::bindables() const {
    std::vector<Bindable> all;
    for (const ActionId id : actions())
        for (int i = 0; i < direction_count; ++i)
            if (has_direction(get(id)->type, static_cast<Direction>(i)))
                all.emplace_back(id, static_cast<Direction>(i));
    return all;
}

std::optional<std::string> ActionMap::misfit(Bindable bindable, const Binding& binding) const {
    const Action* action = get(bindable.action);
    if (!action) return "there is no such action";
    return detail::binding_misfit(action->type, bindable.direction, binding);
}

}  // namespace panbar
