#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/input/control.hpp>

#include <cstdint>
#include <string>

namespace panbar {

namespace detail {
struct DeviceState;
}

/// Whose symbols are printed on a pad's buttons.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

/// What a back end knows of a pad or joystick. Any of it may be empty.
struct DeviceInfo {
    std::string name{};    ///< The product's name.
    std::string model{};   ///< The same for all devices of one model, such as SDL's GUID.
    std::string serial{};  ///< Tells apart the devices of one model: a serial number or a port.
    PadStyle style = PadStyle::xbox;

    friend bool operator==(const DeviceInfo&, const DeviceInfo&) = default;
};

struct DeviceId {
    DeviceKind kind = DeviceKind::keyboard;
    int number = 0;  ///< Which pad or joystick.

    friend constexpr bool operator==(DeviceId, DeviceId) = default;
};

/// Some of the devices: those that drive a player.
struct DeviceSet {
    bool keyboard = false;
    bool mouse = false;
    bool touch = false;
    std::uint8_t pads = 0;  ///< Bit n is pad n.
    std::uint8_t joysticks = 0;
    /// 0 is the whole keyboard, and n is `JoinSettings::shares[n - 1]`.
    std::uint8_t share = 0;

    bool has(DeviceKind kind, int device = 0) const;
    void set(DeviceKind kind, int device, bool included);

    friend constexpr bool operator==(DeviceSet, DeviceSet) = default;
};

inline constexpr DeviceSet all_devices{true, true, true, 0xFF, 0xFF};

/// The devices as they are, whatever the UI took and whatever is bound. Edges and amounts are
/// those of this frame. A control with no device number means any device.
class Devices {
public:
    explicit Devices(const detail::DeviceState& state) : state_{&state} {}

    /// An axis is down from half way.
    bool down(Control control) const;
    bool pressed(Control control) const;
    bool released(Control control) const;
    /// A level in `x`, a stick, this frame's amount or the cursor, with no dead zone. Of the
    /// amounts it knows only the mouse's motion and wheel.
    Vec2 value(Control control) const;

    bool down(Key key) const { return down(control(key)); }
    bool pressed(Key key) const { return pressed(control(key)); }
    bool released(Key key) const { return released(control(key)); }
    bool down(MouseButton button) const { return down(control(button)); }
    bool pressed(MouseButton button) const { return pressed(control(button)); }
    bool released(MouseButton button) const { return released(control(button)); }
    bool down(PadButton button, int pad = any_device) const { return down(control(button, pad)); }
    bool pressed(PadButton button, int pad = any_device) const {
        return pressed(control(button, pad));
    }
    bool released(PadButton button, int pad = any_device) const {
        return released(control(button, pad));
    }

    /// In framebuffer pixels from the top left.
    Vec2 cursor() const;
    Vec2 motion() const { return value({.kind = ControlKind::motion}); }
    Vec2 wheel() const { return value({.kind = ControlKind::wheel}); }
    bool focused() const;
    DeviceSet plugged() const;

private:
    template <class Code>
    static constexpr Control control(ControlKind kind, Code code, int device) {
        return {.kind = kind,
                .device = static_cast<std::int8_t>(device),
                .code = static_cast<std::uint32_t>(code)};
    }
    static constexpr Control control(Key key) { return control(ControlKind::key, key, any_device); }
    static constexpr Control control(MouseButton button) {
        return control(ControlKind::mouse_button, button, any_device);
    }
    static constexpr Control control(PadButton button, int pad) {
        return control(ControlKind::pad_button, button, pad);
    }

    const detail::DeviceState* state_;
};

}  // namespace panbar
