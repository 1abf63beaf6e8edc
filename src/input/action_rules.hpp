#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/input/action.hpp>
#include <panbar/input/binding.hpp>

// What makes one action valid, apart from the map that it is in.

namespace panbar::detail {

/// Why a name cannot be that of an action or a context, or nothing.
std::optional<std::string> name_error(std::string_view name);
std::optional<std::string> binding_misfit(ActionType type, Direction direction,
                                          const Binding& binding);
/// Adds the problems of everything but the name and the binding strings.
void check_action(const Action& action, const std::string& path, Problems& problems);

}  // namespace panbar::detail
