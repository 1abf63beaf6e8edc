#pragma once

#include <panbar/base/problem.hpp>

#include <cstddef>

// Settings that are valid, but cannot be what was meant. All of these problems are warnings.
//
//   CAM001  a blend, a shake or a follow that belongs to no camera
//   CAM002  a zone with no camera
//   CAM003  bounds, an area or a box that is empty
//   CAM004  a stage or a zone with no target
//   INP001  two actions that one press sets off together

namespace panbar {

class ActionMap;
class Director;
class Editor;
class Input;

/// Only so many bindings of a map are compared with each other.
inline constexpr std::size_t most_reviewed_bindings = 4096;

/// Finds bindings of one group that use the same input, unless their triggers differ or their
/// actions share no context. `input` is as for `same_input`.
Problems review(const ActionMap& map, const Input* input = nullptr);
/// Every camera and zone, with the warnings of `check` too.
Problems review(const Director& director);
/// Both, less what the editor has removed.
Problems review(const Editor& editor);

}  // namespace panbar
