#pragma once

// Quick tests for values that `repaired` would leave as they are. NaN fails each of them.

#include <panbar/base/box.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>

#include "base/inlined.hpp"

namespace panbar {

inline bool is_unit(const Quat& rotation) {
    return std::abs(inlined::dot(rotation, rotation) - 1) < 1e-14;
}

inline bool is_sound(const Pose& pose) {
    return is_unit(pose.rotation) &&
           inlined::dot(pose.position, pose.position) <= world_limit * world_limit;
}

}  // namespace panbar
