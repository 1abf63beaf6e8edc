#pragma once

#include "platform/glfw/api.hpp"
#include "platform/roster.hpp"

namespace panbar::glfw {

/// Finds GLFW's pads and joysticks and reads them, all by polling: GLFW's one joystick callback is
/// left to the game.
class PolledDevices {
public:
    explicit PolledDevices(Input& input)
        : pads_{input, DeviceKind::pad}, joysticks_{input, DeviceKind::joystick} {}
    PolledDevices(const PolledDevices&) = delete;
    PolledDevices& operator=(const PolledDevices&) = delete;
    ~PolledDevices();

    void find(Time time);
    /// The events of the controls that have moved since the last call, or since `forget`.
    std::span<const Event> changes();
    /// Takes every control to be at rest, as Input does after a loss of focus.
    void forget();

    std::optional<int> id_of(DeviceKind kind, int number) const;

private:
    /// What was last sent of one device.
    struct Sent {
        std::array<bool, joystick_buttons> buttons{};
        std::array<float, joystick_axes> axes{};
        std::array<unsigned char, joystick_hats> hats{};
    };

    void read_pad(int id, int number);
    void read_joystick(int id, int number);

    platform::Roster pads_;
    platform::Roster joysticks_;
    std::array<Sent, GLFW_JOYSTICK_LAST + 1> sent_{};
    std::vector<Event> changes_;
};

}  // namespace panbar::glfw
