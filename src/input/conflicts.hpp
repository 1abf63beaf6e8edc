#pragma once

#include <panbar/input/rebinding.hpp>

// The rules that rebinding and the loading of saved lists share.

namespace panbar::detail {

/// Whether each slot of every class holds the same, however the classes are interleaved.
bool same_slots(std::span<const Binding> a, std::span<const Binding> b);

bool uses_input(const Input& input, std::span<const Binding> list, const Binding& binding);

/// The other lists in the target's group.
std::vector<Bindable> rivals_of(const ActionMap& map, Bindable target);

/// Whether `target`, given `list`, would use the input of another's binding, which by default it
/// does not. An input that the designer gave to both is thus never at stake.
bool newly_uses(const Input& input, Bindable target, std::span<const Binding> list,
                const Binding& theirs);

/// The first locked list in the group from which `list` would newly take an input, if any.
Bindable locked_holder(const Input& input, Bindable target, std::span<const Binding> list);

}  // namespace panbar::detail
