#pragma once

#include <panbar/base/parts.hpp>

#include <cstdint>

namespace panbar {

/// The running state of all the parts, as a recording has it on each frame. It is the same on every
/// platform.
std::uint64_t state_hash(const Parts& parts);

/// What the designer set: actions, contexts, cameras, zones, outputs, conventions and the maps in
/// use. A recording has it at its top, to tell when it is played with another project.
std::uint64_t project_hash(const Parts& parts);

}  // namespace panbar
