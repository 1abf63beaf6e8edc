#pragma once

#include <panbar/input/action.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace panbar {

enum class ChangeType : std::uint32_t {
    press,
    release,
    value,       ///< An axis, a vector, a position or a button's strength is now `value`.
    amount,      ///< A delta gained `value`.
    rate,        ///< A delta now gains `value` each second.
    charge,      ///< A hold began, and needs `value.x` seconds; 0 when it is given up.
    pause,       ///< The game paused (`value.x` is 1) or went on. It is about no action.
    still_held,  ///< After a pause: this action carries over, and is held.
};

/// One entry of the timeline: what became of an action, and exactly when in real time.
struct alignas(16) Change {
    Time time{};
    std::uint32_t action = 0;  ///< The index of its id.
    ChangeType type = ChangeType::press;
    Vec2 value{};
};

/// What one reader knows of every action. Games read it through Actions; it is public for those
/// who make readings of their own, as from bytes sent by a peer.
struct Readings {
    static constexpr std::uint8_t held = 1;
    static constexpr std::uint8_t pressed = 2;
    static constexpr std::uint8_t released = 4;
    static constexpr std::uint8_t moved = 8;    ///< `value` is a delta's amount in this reading.
    static constexpr std::uint8_t valued = 16;  ///< `value` is a level. With neither, held means 1.
    static constexpr std::uint8_t unused_press = 32;
    static constexpr std::uint8_t button = 64;  ///< Its `value` is a strength.
    static constexpr std::uint8_t delta = 128;

    /// The edges after the first of each kind.
    struct Extra {
        std::uint32_t presses = 0;
        std::uint32_t releases = 0;
    };
    struct Detail {
        Time pressed_at = -never;
        Time released_at = -never;
        Vec2 value{};
    };
    /// A rate or a charge that is under way.
    struct Running {
        std::uint32_t action = 0;
        ChangeType type = ChangeType::rate;
        Time since{};
        Vec2 value{};
    };

    std::vector<std::uint8_t> flags;  ///< One for each action, as are the next two.
    std::vector<Detail> details;
    std::vector<Extra> extras;
    std::vector<Running> running;
    Time now{};  ///< The real time at which the reading ends.
    bool y_up = false;
    /// The part of the timeline that this reading passed.
    const Change* const* timeline = nullptr;
    std::size_t first_change = 0;
    std::size_t end_change = 0;
};

/// One player's actions over one frame or one step. It is a view of its reader, and shows the
/// reader's next frame or step once that is read. An id that names nothing reads as idle.
class Actions {
public:
    explicit Actions(Readings& readings)
        : readings_{&readings}, flags_{readings.flags.data()}, count_{readings.flags.size()} {}

    /// Whether it is held at the end. An axis or a vector is held while it is not zero.
    bool held(ActionId action) const { return has(action, Readings::held); }
    /// Whether it was pressed at least once, however briefly.
    bool pressed(ActionId action) const { return has(action, Readings::pressed); }
    bool released(ActionId action) const { return has(action, Readings::released); }
    int presses(ActionId action) const;
    int releases(ActionId action) const;
    /// The real time of the latest press that this reader saw, now or earlier; else `-never`.
    Time pressed_at(ActionId action) const;
    Time released_at(ActionId action) const;
    /// How long it has been held. In the reading that sees its release, how long it was.
    Time time_held(ActionId action) const;
    /// How far a hold trigger has come, from 0 to 1.
    double progress(ActionId action) const;

    /// A vector, a position or a delta's amount. An axis and a button's strength are in `x`.
    Vec2 value(ActionId action) const;
    double axis(ActionId action) const { return value(action).x; }
    /// The value's length: 1 for a key, and from 0 to 1 for an analog control.
    double strength(ActionId action) const;
    /// An axis or a vector made from the strengths of any actions.
    double axis(ActionId negative, ActionId positive) const;
    Vec2 vector(ActionId left, ActionId right, ActionId up, ActionId down) const;

    /// Gives a delta's amount and uses it up, so that this reader's next look at it gives zero.
    Vec2 take(ActionId action) const;
    /// Whether it was pressed within `window` before the end, by a press that this call has not
    /// used before. If so, uses it up. This is a jump buffer.
    bool take_press(ActionId action, Time window) const;

    /// Every change in order, each with its exact time. Valid until Input is next used.
    std::span<const Change> changes() const;
    /// The real time at which the frame or step ends.
    Time now() const { return readings_->now; }
    /// What a delta is then gaining each second, from sticks and keys.
    Vec2 rate(ActionId action) const;
    /// Whether y is positive upwards; see `InputSettings::y_up`.
    bool y_up() const { return readings_->y_up; }

private:
    bool has(ActionId action, std::uint8_t flag) const {
        return action.index < count_ && (flags_[action.index] & flag) != 0;
    }

    Readings* readings_;
    std::uint8_t* flags_;
    std::size_t count_;
};

}  // namespace panbar
