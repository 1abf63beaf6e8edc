#pragma once

#include <panbar/base/time.hpp>

namespace panbar {

class Fields;

/// One effect. Effects that overlap add up, to at most full speed. Times are real time.
struct Rumble {
    double low = 0;   ///< The heavy motor's speed, from 0 to 1.
    double high = 0;  ///< The light motor's.
    /// All of it, with the attack and the fade. `never` runs until it is stopped.
    Time length = seconds(0.2);
    Time attack{};  ///< It rises in a straight line for this long,
    Time fade{};    ///< and falls for this long at its end.
    /// If not 0, it replaces the player's effect of that channel, and can be stopped alone.
    int channel = 0;
    /// Whether it plays while the game is paused, as in a menu.
    bool always = false;

    friend bool operator==(const Rumble&, const Rumble&) = default;
};

/// A player's taste in rumble.
struct RumbleSettings {
    /// Multiplies the mix. 0 turns rumble off.
    double strength = 1;

    friend bool operator==(const RumbleSettings&, const RumbleSettings&) = default;
};

/// The speeds of a pad's two motors, from 0 to 1.
struct Motors {
    double low = 0;
    double high = 0;

    friend bool operator==(Motors, Motors) = default;
};

/// For each player. One more replaces the effect that would end first.
inline constexpr int max_rumbles = 16;

void describe(Fields& fields, Rumble& effect);
void describe(Fields& fields, RumbleSettings& settings);

}  // namespace panbar
