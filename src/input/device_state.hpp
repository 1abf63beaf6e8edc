#pragma once

#include <panbar/input/devices.hpp>

#include <array>
#include <span>
#include <type_traits>

#include "input/sources.hpp"

namespace panbar::detail {

/// An analog control is pressed at a threshold, and released below this part of it.
inline constexpr double release_ratio = 0.75;

constexpr bool past_threshold(double tilt, double threshold, bool was_past) {
    return tilt >= (was_past ? release_ratio * threshold : threshold);
}

/// A wheel that is spun further than this in one event presses a button no more often.
inline constexpr double most_clicks = 256;

/// Adds scrolling to the parts of a notch left over, and gives the whole ones that it completes.
Vec2 whole_notches(Vec2& parts, Vec2 amount);

/// A stick's value, or in `x` that of an axis or of one direction of it. `level(0)` reads the
/// control's own slot and `level(1)` the next.
template <class Level>
Vec2 tilt_of(Control control, const Level& level) {
    if (control.kind == ControlKind::stick || control.kind == ControlKind::touch_stick)
        return {level(0), level(1)};
    if (control.sign == 0) return {level(0), 0};
    const double along = level(0) * control.sign;
    return {along > 0 ? along : 0, 0};
}

/// What the devices are doing, and how much of it has reached the actions.
struct DeviceState {
    static constexpr std::uint8_t down = 1;
    static constexpr std::uint8_t pressed = 2;
    static constexpr std::uint8_t released = 4;
    static constexpr std::uint8_t reached = 8;   ///< Nobody took it before the actions.
    static constexpr std::uint8_t sampled = 16;  ///< A bipolar trigger has given a real value.
    /// A joystick's axis was put to rest, so that even a sample of 0 is news.
    static constexpr std::uint8_t unknown = 32;
    /// Only keys before the number pad type characters that a `char:` binding can name.
    static constexpr Slot layout_keys = static_cast<Slot>(Key::non_us_backslash) + 1;

    /// An axis's own flags are those of its positive direction; these are the negative one's.
    static constexpr Slot negative_slot(Slot axis) { return axis + axis_slots; }

    static constexpr Slot block = 64;
    static constexpr std::size_t blocks = (end_axis_slot + axis_slots + block - 1) / block;
    static_assert(blocks <= 64);

    /// All but what each control has.
    struct Overall {
        std::uint64_t touched = 0;  ///< A bit for each block of flags with an edge in this frame.
        /// The character that each key counts as.
        std::array<char32_t, layout_keys> layout{};
        Vec2 motion{};  ///< This frame's, as is `wheel`.
        Vec2 wheel{};
        Vec2 part_notches{};  ///< Scrolling that has not yet made a whole notch.
        Vec2 cursor{};        ///< In the window's units, as is `pointer`.
        Vec2 pointer{};
        Vec2 touch_place{};
        Vec2 window{1920, 1080};
        Vec2 density{1, 1};
        std::array<Time, source_count> used{};  ///< When each device was last really used.
        MouseTravel travel{};                   ///< Up to this frame.
        bool touched_last = false;              ///< `touch_place` moved after `cursor` did.
        DeviceSet plugged{.keyboard = true, .mouse = true, .touch = true};
        bool focused = true;
        bool layout_learned = false;  ///< Some key event has said what it types.
        bool has_pointer = false;
        bool skip_motion = false;
        /// Until these are set, the flags and levels of those controls are all 0.
        bool had_joystick = false;
        bool had_axis = false;
    };
    struct Plain : Overall {
        std::array<double, axis_slots> levels{};
        std::array<std::uint8_t, blocks * block> flags{};
    };

    explicit DeviceState(bool primary_is_super);

    /// Joysticks and axes are most of the state, so a snapshot has them only once they are in use.
    static void transfer(auto& self, auto& io) {
        auto& state = self.now;
        const std::span flags{state.flags};
        using Part = std::conditional_t<std::is_const_v<std::remove_reference_t<decltype(state)>>,
                                        const Overall, Overall>;
        io.value(static_cast<Part&>(state));
        io.array(flags.first(first_joystick_slot));
        if (state.had_joystick)
            io.array(flags.subspan(first_joystick_slot, button_slots - first_joystick_slot));
        if (state.had_axis) {
            io.array(flags.subspan(button_slots));
            io.array(state.levels);
        }
    }
    /// Comes before a restore, for what the snapshot may not have.
    void clear_optional();

    /// `time` is where the last frame ended.
    void begin_frame(Time time);
    /// Each of these says whether anything changed.
    bool set_button(Slot slot, bool is_down) {
        const std::uint8_t old = now.flags[slot];
        if (((old & down) != 0) == is_down) return false;
        now.touched |= std::uint64_t{1} << (slot / block);
        now.flags[slot] = static_cast<std::uint8_t>((old ^ down) | (is_down ? pressed : released));
        return true;
    }
    bool set_level(Slot slot, double value);
    void set_reached(Slot slot, bool on) {
        now.flags[slot] =
            static_cast<std::uint8_t>((now.flags[slot] & ~reached) | (on ? reached : 0));
    }

    bool has(Slot slot, std::uint8_t flag) const { return (now.flags[slot] & flag) != 0; }
    /// Whether an axis is past half way, in either direction.
    bool is_pushed(Slot axis) const { return has(axis, down) || has(negative_slot(axis), down); }
    double level(Slot slot) const { return now.levels[slot - button_slots]; }
    /// An axis's value before the event that is being routed.
    double earlier_level(Slot slot) const {
        if (slot == moved_slot) return moved_from.x;
        return slot == moved_slot + 1 ? moved_from.y : level(slot);
    }
    double reached_level(Slot slot) const { return has(slot, reached) ? level(slot) : 0; }
    Vec2 cursor_pixels() const {
        return {now.cursor.x * now.density.x, now.cursor.y * now.density.y};
    }
    Vec2 touch_pixels() const { return scaled(now.touch_place, now.density); }
    DeviceSet plugged_among(DeviceSet some) const {
        some.pads &= now.plugged.pads;
        some.joysticks &= now.plugged.joysticks;
        return some;
    }
    /// With this frame's motion, which had come by `time`.
    MouseTravel mouse_travel(Time time) const;
    /// Whether a flag is set for a control, on any key or device that it stands for.
    bool any(Control control, std::uint8_t flag) const;
    bool is_among(Control control, DeviceSet among) const;
    /// Whether the actions see a control held, on one of these devices.
    bool holds(Control control, DeviceSet among) const;

    /// Calls `visit(slot, control)` for each physical control among `devices` that one stands for.
    template <class Visit>
    void for_each(Control control, DeviceSet devices, const Visit& visit) const {
        const DeviceKind kind = device_of(control);
        const auto offer = [&](Control one) {
            const Slot slot = slot_of(one);
            if (devices.share != 0 && slot < key_count && shares[slot] != 0 &&
                shares[slot] != devices.share)
                return;
            if (slot != no_slot && devices.has(kind, one.device < 0 ? 0 : one.device))
                visit(slot, one);
        };
        if (control.kind == ControlKind::modifier) {
            const auto which =
                static_cast<Modifier>(control.code) == Modifier::primary ? primary : control.code;
            for (const Key side : {Key::left_ctrl, Key::right_ctrl})
                offer({.kind = ControlKind::key, .code = static_cast<Slot>(side) + which});
        } else if (control.kind == ControlKind::character) {
            for (Slot key = 0; key < layout_keys; ++key)
                if (now.layout[key] == control.code) offer({.kind = ControlKind::key, .code = key});
        } else if (control.device < 0 &&
                   (kind == DeviceKind::pad || kind == DeviceKind::joystick)) {
            for (control.device = 0; control.device < max_pads; ++control.device) offer(control);
        } else {
            offer(control);
        }
    }

    Plain now;

    Slot moved_slot =
        no_slot;  ///< The axis that moved last, and the old values of it and the next.
    Vec2 moved_from{};
    std::array<std::uint8_t, key_count> shares{};  ///< As `DeviceSet::share`, for each key.
    std::uint32_t primary;                         ///< The Modifier that `primary` stands for.

private:
    bool directed(Slot slot, Control control, std::uint8_t flag) const;
};

}  // namespace panbar::detail
