#pragma once

#include <panbar/input/input.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace panbar::platform {

/// Gives the platform's pads, or its joysticks, the numbers that Input knows them by. A device that
/// returns gets its old number if that is free, so that `joy1:` bindings survive a loose cable.
class Roster {
public:
    static constexpr int size = max_pads;
    static_assert(max_joysticks == size);

    Roster(Input& input, DeviceKind kind) : input_{input}, kind_{kind} {}

    std::optional<int> number_of(std::int64_t id) const {
        for (int number = 0; number < size; ++number)
            if (ids_.at(number) == id) return number;
        return {};
    }

    std::optional<std::int64_t> id_of(int number) const {
        return number >= 0 && number < size ? ids_.at(number) : std::nullopt;
    }

    /// Tells Input of the device, and gives its number. Nothing if all are in use.
    std::optional<int> plug(std::int64_t id, const DeviceInfo& info, Time time) {
        std::optional<int> chosen;
        for (int number = 0; number < size; ++number) {
            if (ids_.at(number)) continue;
            if (!chosen || (infos_.at(number) == info && infos_.at(*chosen) != info))
                chosen = number;
        }
        if (!chosen) return {};
        ids_.at(*chosen) = id;
        infos_.at(*chosen) = info;
        input_.set_device_info(kind_, *chosen, info);
        input_.push(events::plug(kind_, *chosen, true, time));
        return chosen;
    }

    void unplug(int number, Time time) {
        ids_.at(number).reset();
        input_.push(events::plug(kind_, number, false, time));
    }

    bool full() const {
        return std::ranges::find(ids_, std::optional<std::int64_t>{}) == ids_.end();
    }
    const DeviceInfo& info(int number) const { return infos_.at(number); }

private:
    Input& input_;
    DeviceKind kind_;
    std::array<std::optional<std::int64_t>, size> ids_{};
    std::array<DeviceInfo, size> infos_{};  ///< Of each number's latest device.
};

/// For a pad of which only its maker's USB id is known.
constexpr PadStyle style_of_maker(unsigned vendor) {
    constexpr unsigned sony = 0x054C;
    constexpr unsigned nintendo = 0x057E;
    if (vendor == sony) return PadStyle::playstation;
    return vendor == nintendo ? PadStyle::nintendo : PadStyle::xbox;
}

/// The four events for a hat's position, releases first. SDL and GLFW use the same bits: 1 is up,
/// 2 right, 4 down and 8 left.
inline std::array<Event, 4> hat_events(int joystick, int hat, unsigned bits) {
    std::array<Event, 4> result{};
    std::size_t count = 0;
    for (const bool down : {false, true})
        for (unsigned way = 0; way < 4; ++way)
            if ((((bits >> way) & 1U) != 0) == down)
                result.at(count++) =
                    events::joy_hat(joystick, hat, static_cast<HatDirection>(way), down);
    return result;
}

}  // namespace panbar::platform
