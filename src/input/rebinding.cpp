#include <panbar/input/rebinding.hpp>

#include <algorithm>
#include <utility>

#include "input/conflicts.hpp"
#include "input/core.hpp"

namespace panbar {
namespace {

/// Where a slot's binding is in its list; the list's size if the slot is empty.
std::size_t position_of(std::span<const Binding> list, BindingSlot slot) {
    int index = 0;
    for (std::size_t i = 0; i < list.size(); ++i)
        if (class_of(list[i]) == slot.device_class && index++ == slot.index) return i;
    return list.size();
}

/// Takes an input out of a list, and leaves `substitute`, or a gap, where it first was.
void take_input(const Input& input, std::vector<Binding>& list, const Binding& taken,
                Binding substitute) {
    for (Binding& own : list)
        if (same_input(own, taken, &input)) own = std::exchange(substitute, {});
}

}  // namespace

Binding Rebinder::get(BindingSlot slot) const {
    const std::span<const Binding> list = player_.bindings(slot.target);
    const std::size_t position = position_of(list, slot);
    return position < list.size() ? list[position] : Binding{};
}

bool Rebinder::locked(Bindable target) const {
    const Action* action = player_.map().get(target.action);
    return action != nullptr && !action->rebindable;
}

std::vector<Bindable> Rebinder::conflicts(Bindable target, const Binding& binding) const {
    std::vector<Bindable> others = detail::rivals_of(player_.map(), target);
    std::erase_if(others, [&](Bindable other) {
        return !detail::uses_input(*input_, player_.bindings(other), binding);
    });
    return others;
}

// A list that has its default slots again is the default list itself, as it will be after a
// restart.
bool Rebinder::store(Bindable target, std::span<const Binding> bindings) const {
    if (detail::same_slots(bindings, player_.bindings(target))) return false;
    const std::span<const Binding> defaults = player_.map().bindings(target);
    return player_.set_bindings(target,
                                detail::same_slots(bindings, defaults) ? defaults : bindings);
}

RebindResult Rebinder::rebind(BindingSlot slot, const Binding& binding,
                              ConflictPolicy policy) const {
    const ActionMap& map = player_.map();
    const Binding previous = get(slot);
    if (locked(slot.target)) return {RebindOutcome::locked, {}, previous};

    const std::span<const Binding> before = player_.bindings(slot.target);
    const Binding spare = same_input(previous, binding, input_) ? Binding{} : previous;
    std::vector<Binding> own(before.begin(), before.end());
    own.emplace_back();
    take_input(*input_, own, binding, spare);
    own[position_of(before, slot)] = binding;
    std::erase(own, Binding{});
    if (slot.index < 0 || (binding && class_of(binding) != slot.device_class) ||
        !detail::can_bind(map, slot.target, own))
        return {RebindOutcome::misfit, {}, previous};
    if (previous == binding || detail::same_slots(own, before))
        return {RebindOutcome::unchanged, {}, previous};

    const std::vector<Bindable> others = conflicts(slot.target, binding);
    for (const Bindable other : others)
        if (locked(other)) return {RebindOutcome::in_use, other, previous};
    const Bindable first = others.empty() ? Bindable{} : others.front();
    if (first && policy == ConflictPolicy::reject) return {RebindOutcome::in_use, first, previous};

    for (const Bindable other : others) {
        if (policy == ConflictPolicy::allow) break;
        const std::span<const Binding> held = player_.bindings(other);
        std::vector<Binding> theirs(held.begin(), held.end());
        const bool swaps = policy == ConflictPolicy::swap && !map.misfit(other, spare) &&
                           !detail::uses_input(*input_, own, spare) &&
                           !detail::uses_input(*input_, theirs, spare) &&
                           !detail::locked_holder(*input_, other, {&spare, 1});
        take_input(*input_, theirs, binding, swaps ? spare : Binding{});
        std::erase(theirs, Binding{});
        store(other, theirs);
    }
    store(slot.target, own);
    return {RebindOutcome::applied, first, previous};
}

RebindResult Rebinder::set(Bindable target, std::span<const Binding> bindings) const {
    if (locked(target)) return {RebindOutcome::locked};
    if (!detail::can_bind(player_.map(), target, bindings)) return {RebindOutcome::misfit};
    if (const Bindable holder = detail::locked_holder(*input_, target, bindings))
        return {RebindOutcome::in_use, holder};
    return {store(target, bindings) ? RebindOutcome::applied : RebindOutcome::unchanged};
}

void Rebinder::reset(Bindable target) const {
    if (!locked(target)) store(target, player_.map().bindings(target));
}

void Rebinder::reset(ActionId action) const {
    for (int i = 0; i < direction_count; ++i) reset(Bindable{action, static_cast<Direction>(i)});
}

void Rebinder::reset_all() const {
    for (const Bindable target : changed()) reset(target);
}

bool Rebinder::differs(Bindable target) const {
    return !detail::same_slots(player_.bindings(target), player_.map().bindings(target));
}

std::vector<Bindable> Rebinder::changed() const {
    std::vector<Bindable> lists = player_.map().bindables();
    std::erase_if(lists, [&](Bindable target) { return !differs(target); });
    return lists;
}

}  // namespace panbar
