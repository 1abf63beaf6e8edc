#pragma once

#include <panbar/base/time.hpp>
#include <panbar/input/control.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace panbar {

/// A device as a map numbers it. A product name can put any real joystick or pad behind it.
struct HidDevice {
    DeviceKind kind = DeviceKind::keyboard;
    std::uint8_t number = 0;

    friend constexpr bool operator==(HidDevice, HidDevice) = default;
};

/// One control of a device.
struct HidControl {
    /// With `none`, `code` is the language's own number: an SDL 1.2 key or mouse button, or a
    /// joystick's button or axis. Otherwise the three fields are those of a Control.
    ControlKind kind = ControlKind::none;
    std::int8_t sign = 0;
    std::uint16_t code = 0;

    friend constexpr bool operator==(HidControl, HidControl) = default;
};

enum class HidEvent : std::uint8_t { press, release, axis, move };

/// Exactly what must happen for a record to run.
struct HidTrigger {
    HidDevice device{};
    HidControl control{};
    HidEvent event = HidEvent::press;
    std::uint16_t modifiers = 0;  ///< The keyboard's, as SDL 1.2 bits.
    bool shift = false;           ///< The virtual shift of a joystick or pad.
    std::uint8_t buttons = 0;     ///< Bit n - 1 is mouse button n, held.
    std::uint8_t mode = 0;

    friend constexpr bool operator==(const HidTrigger&, const HidTrigger&) = default;
};

/// One step of a script. It waits, sets the mode, sets the shift and then sends its name.
struct HidStep {
    Time delay{};  ///< Whole milliseconds.
    std::optional<std::uint8_t> mode{};
    std::optional<bool> shift{};
    /// The one device whose mode or shift it sets. With none, it sets those of all.
    std::optional<HidDevice> device{};
    std::optional<std::uint32_t> name{};  ///< A position in `HidMap::names`.
    bool yields = false;
    std::optional<std::uint32_t> loop{};  ///< The step of its script that comes next.

    friend bool operator==(const HidStep&, const HidStep&) = default;
};

/// Where something was written.
struct HidSource {
    std::uint32_t file = 0;  ///< A position in `HidMap::files`.
    int line = 0;
};

/// A trigger and its script, which is a stretch of `HidMap::steps`.
struct HidRecord {
    HidTrigger trigger{};
    std::uint32_t first_step = 0;
    std::uint32_t step_count = 0;
    HidSource source{};
};

/// How an axis is read by the `axis` records for it or for one of its directions.
struct HidShape {
    HidDevice device{};
    std::uint16_t axis = 0;
    double dead_zone = 0;  ///< From 0 to 0.99. The rest is stretched to reach 1.
    double curve = 1;      ///< The exponent of the response, from 0.1 to 10.
    bool invert = false;
};

/// Puts the joystick or pad whose product name holds `name` behind a device of the map.
struct HidProduct {
    HidDevice device{};
    std::string name{};
};

/// A compiled map. Of two records, shapes or products for one thing, the later holds.
struct HidMap {
    static constexpr int max_modes = 16;
    static constexpr std::size_t max_script_steps = 10'000;

    std::vector<std::string> targets{};  ///< What it binds, sorted.
    std::vector<std::string> modes{};    ///< Their names. A `.hid` has none.
    std::vector<std::string> names{};    ///< The commands, axes and motions that it sends.
    std::vector<std::string> files{};    ///< Those it was read from, the outermost first.
    std::vector<HidStep> steps{};
    std::vector<HidRecord> records{};
    std::vector<HidShape> shapes{};
    std::vector<HidProduct> products{};

    std::span<const HidStep> steps_of(const HidRecord& record) const {
        return std::span{steps}.subspan(record.first_step, record.step_count);
    }
    /// Its name, or else such as `mode0`.
    std::string mode_name(int mode) const;
};

/// Such as `keyboard`, `mouse`, `joystick0` or `gamepad1`.
std::string to_string(HidDevice device);
/// A record's script in the map language, with named scripts spelled out: `FIRE|0.3|/R`.
std::string script_text(const HidMap& map, const HidRecord& record);

}  // namespace panbar
