#pragma once

#include <cstdint>

namespace panbar {

class Director;
class Input;
class VirtualDevice;

/// The objects that a run is made of. Leave out those that the game does not have.
struct Parts {
    Input* input = nullptr;
    Director* director = nullptr;
    VirtualDevice* device = nullptr;
};

/// The running state of all of them, as a recording has it on each frame. It is the same on every
/// platform.
std::uint64_t state_hash(const Parts& parts);

/// What the designer set: actions, contexts, cameras, zones, outputs, conventions and the maps in
/// use. A recording has it at its top, to tell when it is played with another project.
std::uint64_t project_hash(const Parts& parts);

}  // namespace panbar
