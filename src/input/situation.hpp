#pragma once

#include <panbar/input/input.hpp>

#include <algorithm>
#include <span>

#include "input/device_state.hpp"
#include "input/typing.hpp"

namespace panbar::detail {

class Evaluator;

/// What the evaluation of every player's actions shares.
struct Situation {
    Situation(ActionMap actions, InputSettings input_settings)
        : map{std::move(actions)},
          settings{std::move(input_settings)},
          devices{settings.primary_is_super} {}

    bool looking() const { return look_active && !typing.state.on; }
    /// Call after any player's devices may have changed.
    void find_owners();
    std::span<Evaluator* const> owners_of(DeviceId device) const {
        const auto& list = owners[source_of(device)];
        return {list.begin(), std::find(list.begin(), list.end(), nullptr)};
    }

    Time now{};        ///< Where evaluation stands.
    Time due = never;  ///< No trigger or observer is due before this.
    bool look_active = true;
    bool wants_typing = false;  ///< An action that starts text capture was just pressed.
    ActionMap map;
    InputSettings settings;
    DeviceState devices;
    Typing typing;
    std::vector<Evaluator*> players;
    /// For each source, the players who have it, and then nulls.
    std::array<std::array<Evaluator*, max_players + 1>, source_count> owners{};
    /// A gyro or a flick stick has been bound, or a pad has rumbled. Until then they cost nothing.
    bool drives_pads = false;
};

}  // namespace panbar::detail
