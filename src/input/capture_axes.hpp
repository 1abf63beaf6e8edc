#pragma once

#include <panbar/input/devices.hpp>
#include <panbar/input/event.hpp>

#include <array>
#include <cstdint>

#include "input/slots.hpp"

namespace panbar::detail {

/// One axis, with its device, and where it stands.
struct Tilt {
    Control axis{};
    double value = 0;

    /// The direction in which it leans.
    Control direction() const {
        return {axis.kind, axis.device, static_cast<std::int8_t>(value < 0 ? -1 : 1), axis.code};
    }
};

/// Where the axis of a slot stands.
Tilt tilt_at(const Devices& devices, Slot slot);

/// The axes that an event moves: two for a stick, and none if it is about no axis.
class Tilts {
public:
    explicit Tilts(const Event& event);

    const Tilt* begin() const { return tilts_.data(); }
    const Tilt* end() const { return tilts_.data() + count_; }
    bool empty() const { return count_ == 0; }

private:
    std::array<Tilt, 2> tilts_{};
    std::size_t count_ = 0;
};

/// A set of axes, each of which stays in it for as long as it leans the way that it did.
class LeaningAxes {
public:
    /// An axis leans while its tilt is at least this.
    void set_level(double level) { level_ = level; }

    /// Adds it if it leans, and otherwise removes it.
    void note(const Tilt& tilt);
    void note_all(const Devices& devices);
    /// Removes it if it no longer leans as it did.
    void follow(const Tilt& tilt);

    bool has(const Tilt& tilt) const { return signs_[index_of(tilt)] != 0; }
    bool leans(const Tilt& tilt) const { return sign_of(tilt) != 0; }

private:
    static std::size_t index_of(const Tilt& tilt) { return slot_of(tilt.axis) - button_slots; }
    std::int8_t sign_of(const Tilt& tilt) const;

    double level_ = 0;
    std::array<std::int8_t, axis_slots> signs_{};
};

}  // namespace panbar::detail
