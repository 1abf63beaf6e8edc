#include "input/conflicts.hpp"

#include <algorithm>

namespace panbar::detail {

bool same_slots(std::span<const Binding> a, std::span<const Binding> b) {
    const auto by_class = [](std::span<const Binding> list) {
        std::vector<Binding> sorted;
        for (const Binding& binding : list)
            sorted.insert(std::find_if(sorted.begin(), sorted.end(),
                                       [&](const Binding& other) {
                                           return class_of(other) > class_of(binding);
                                       }),
                          binding);
        return sorted;
    };
    return std::equal(a.begin(), a.end(), b.begin(), b.end()) || by_class(a) == by_class(b);
}

bool uses_input(const Input& input, std::span<const Binding> list, const Binding& binding) {
    return std::any_of(list.begin(), list.end(),
                       [&](const Binding& own) { return same_input(own, binding, &input); });
}

std::vector<Bindable> rivals_of(const ActionMap& map, Bindable target) {
    const Action* action = map.get(target.action);
    if (!action) return {};
    std::vector<Bindable> rivals = map.bindables();
    std::erase_if(rivals, [&](Bindable other) {
        return other == target || map.get(other.action)->group != action->group;
    });
    return rivals;
}

bool newly_uses(const Input& input, Bindable target, std::span<const Binding> list,
                const Binding& theirs) {
    return uses_input(input, list, theirs) &&
           !uses_input(input, input.map().bindings(target), theirs);
}

Bindable locked_holder(const Input& input, Bindable target, std::span<const Binding> list) {
    const ActionMap& map = input.map();
    for (const Bindable other : rivals_of(map, target)) {
        if (map.get(other.action)->rebindable) continue;
        for (const Binding& theirs : map.bindings(other))
            if (newly_uses(input, target, list, theirs)) return other;
    }
    return {};
}

}  // namespace panbar::detail
