#pragma once

#include <panbar/base/time.hpp>
#include <panbar/input/devices.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace panbar {

class Fields;

/// The part of a keyboard that one player has. Keys that no share lists work for all who have one.
struct KeyShare {
    /// Such as `key:W`.
    std::vector<std::string> keys{};
    /// Whether the mouse comes with it.
    bool mouse = false;

    friend bool operator==(const KeyShare&, const KeyShare&) = default;
};

/// While joining is open, a press on a device that nobody has gives it to the first absent player.
struct JoinSettings {
    /// Whether it starts open, with every player absent.
    bool open = false;
    /// The presses that join, such as `pad:Start` or `touch:Press`. With none, any does.
    std::vector<std::string> buttons{};
    /// At most 8. With none, the keyboard and the mouse join as one.
    std::vector<KeyShare> shares{};

    friend bool operator==(const JoinSettings&, const JoinSettings&) = default;
};

enum class Presence : std::uint8_t {
    absent,  ///< They have no device.
    present,
    lost,  ///< Their pad or joystick is unplugged, and their place is kept.
};

enum class NoticeType : std::uint8_t {
    joined,
    lost,
    returned,  ///< The lost device is back, or another has taken its place.
    refused,   ///< A press would have joined, but every place is taken. It is about no player.
};

/// What a device did to the list of players.
struct PlayerNotice {
    Time time{};
    NoticeType type = NoticeType::joined;
    int player = -1;
    DeviceId device{};
};

void describe(Fields& fields, KeyShare& share);
void describe(Fields& fields, JoinSettings& settings);

}  // namespace panbar
