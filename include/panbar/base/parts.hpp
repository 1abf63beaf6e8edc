#pragma once

namespace panbar {

class Director;
class Input;
class VirtualDevice;

/// The objects that a game is made of, for a recorder, a playback or an editor. Leave out those
/// that the game does not have. Each must outlive what it is given to.
struct Parts {
    Input* input = nullptr;
    Director* director = nullptr;
    VirtualDevice* device = nullptr;
};

}  // namespace panbar
