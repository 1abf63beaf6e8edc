#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/hid/map.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hid/record_index.hpp"

namespace panbar::detail::hid {

/// Joysticks and then pads, as positions in a table.
inline constexpr std::size_t stick_count = max_joysticks + max_pads;
constexpr std::size_t stick_position(HidDevice device) {
    return std::size_t{device.number} + (device.kind == DeviceKind::pad ? max_joysticks : 0);
}
constexpr HidDevice stick_at(std::size_t position) {
    return {position < max_joysticks ? DeviceKind::joystick : DeviceKind::pad,
            static_cast<std::uint8_t>(position % max_joysticks)};
}

/// A map with the state that it keeps whether or not it is in use: modes, shifts, places in cycles,
/// and which real device is behind each of its own.
class LoadedMap {
public:
    explicit LoadedMap(HidMap map);

    const HidMap& map() const { return map_; }
    const RecordIndex& index() const { return index_; }

    void plug(HidDevice real, std::string_view product);
    void unplug(HidDevice real);
    /// The map's device that a real one is behind.
    std::optional<HidDevice> seat_of(HidDevice real) const;
    int real_number(HidDevice device) const;

    /// For a trigger on one of the map's devices, in that device's mode and shift.
    std::uint32_t find(HidTrigger trigger) const;
    double shaped(HidDevice device, std::uint16_t axis, double value) const;

    int mode(HidDevice device) const { return state_.modes[position_of(device)]; }
    bool shifted(HidDevice device) const { return state_.shifts[position_of(device)]; }
    void set_state(const HidStep& step);
    /// Takes on the seats and modes of an earlier edition, as far as they still apply.
    void continue_from(const LoadedMap& earlier);
    std::uint16_t& place(std::uint32_t record) { return places_[index_.script(record).place]; }

    static void transfer(auto& self, auto& io) {
        io.value(self.state_);
        io.array(self.places_);
    }
    void hash(Hasher& hasher) const;

private:
    static constexpr std::size_t device_count = stick_count + 2;
    static std::size_t position_of(HidDevice device);
    std::optional<std::size_t> choose_seat(HidDevice real, std::string_view product) const;

    struct State {
        std::array<std::uint8_t, device_count> modes{};
        std::array<bool, device_count> shifts{};
        std::array<std::int8_t, stick_count> real_numbers{};
    };

    HidMap map_;
    RecordIndex index_;
    std::array<std::string_view, stick_count> products_{};
    std::array<bool, stick_count> used_{};  ///< Whether any record is for it.
    std::array<std::array<HidShape, joystick_axes>, stick_count> shapes_{};
    State state_;
    std::vector<std::uint16_t> places_;
};

}  // namespace panbar::detail::hid
