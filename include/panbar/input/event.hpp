#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>
#include <panbar/input/control.hpp>

#include <cstdint>

namespace panbar {

/// The time of an event whose true time is not known. It is stamped just after the last update.
inline constexpr Time no_time = -never;

enum class EventType : std::uint8_t {
    key,           ///< `code` is a Key.
    mouse_button,  ///< A MouseButton.
    pad_button,    ///< A PadButton.
    joy_button,
    joy_hat,  ///< 4 times the hat's number, plus a HatDirection.
    motion,   ///< `value` is the mouse's movement in counts, right and down.
    /// `value` is the cursor's place in the window, in the window's own units from its top left.
    cursor,
    /// As `cursor`, from a back end that has no motion events: the movement is worked out from it.
    pointer,
    wheel,     ///< `value` is in notches; x is positive to the right, y away from the player.
    pad_axis,  ///< `code` is a PadAxis, and `value.x` its value.
    stick,     ///< `code` is a Stick: both of its axes at once.
    joy_axis,
    text,  ///< `character` was typed.
    /// The text that an input method is composing. With `character` 0 it starts afresh, and `code`
    /// is the caret's place in characters. Otherwise it grows by `character`.
    composition,
    focus,     ///< `down` is whether the window has it.
    plug,      ///< `code` is a DeviceKind, and `down` whether it came or went.
    density,   ///< `value` is framebuffer pixels for each of the window's units.
    recenter,  ///< The cursor may jump, so the next movement is not the player's. Input makes
               ///< these.
    overflow,  ///< Events were lost after this one. Input makes these.
    /// How fast a pad turned over the `length()` before this time: `vector()` is radians a second,
    /// anticlockwise about its right (x), its top face (y) and the way to the player (z).
    gyro,
    /// `vector()` is in m/s² on the gyro's axes. A pad that lies flat gives about (0, 9.8, 0).
    accelerometer,
    /// A finger landed or lifted. `code` is any number that no other finger has while it is down,
    /// and `value` its place, as for `cursor`.
    finger,
    finger_move,
    pinch,   ///< On a trackpad: `value.x` is the factor by which the fingers spread.
    window,  ///< `value` is the window's size in its own units, which places on-screen controls.
};

/// One thing that a device did. Make them with the functions below.
struct Event {
    Time time = no_time;
    EventType type = EventType::key;
    std::uint8_t device = 0;  ///< Which pad or joystick.
    std::uint16_t code = 0;
    /// For a key: what it types in the player's layout with no modifier, or 0 if unknown.
    char32_t character = 0;
    Vec2 value{};
    bool down = false;
    bool repeat = false;  ///< The keyboard's own repeat of a held key.
    /// The UI took it. Device state still sees it, and a release still reaches whoever saw the
    /// press.
    bool taken = false;
    /// A release that the player did not make, as on focus loss. It completes no trigger.
    bool cancelled = false;
    bool trackpad = false;  ///< The scrolling came from a trackpad and not a wheel.
    /// The trigger rests at -1, and reads 0 until its first real sample. Input converts it.
    bool bipolar = false;
    /// Fills what would be padding, so that making an event takes fewer stores.
    std::uint16_t spare = 0;
    float z = 0;  ///< A sensor's third axis.
    std::uint32_t length_ns = 0;

    constexpr Vec3 vector() const { return {value.x, value.y, static_cast<double>(z)}; }
    constexpr Time length() const { return {length_ns}; }
    constexpr bool is_button() const { return type <= EventType::joy_hat; }

    friend constexpr bool operator==(const Event&, const Event&) = default;
};

static_assert(sizeof(Event) <= 48);

/// The control that an event is about. Its kind is `none` if there is none.
Control control_of(const Event& event);

namespace events {
namespace detail {
// A number too large for its field becomes one that Input ignores.
constexpr Event make(Time time, EventType type, int device, int code, Vec2 value, bool down) {
    return {.time = time,
            .type = type,
            .device = static_cast<std::uint8_t>(device >= 0 && device < 0xFF ? device : 0xFF),
            .code = static_cast<std::uint16_t>(code >= 0 && code < 0xFFFF ? code : 0xFFFF),
            .value = value,
            .down = down};
}
}  // namespace detail

constexpr Event key(Key which, bool down, Time time = no_time, char32_t character = 0) {
    Event event = detail::make(time, EventType::key, 0, static_cast<int>(which), {}, down);
    event.character = character;
    return event;
}
constexpr Event key_repeat(Key which, Time time = no_time, char32_t character = 0) {
    Event event = key(which, true, time, character);
    event.repeat = true;
    return event;
}
constexpr Event mouse_button(MouseButton button, bool down, Time time = no_time) {
    return detail::make(time, EventType::mouse_button, 0, static_cast<int>(button), {}, down);
}
constexpr Event motion(Vec2 counts, Time time = no_time) {
    return detail::make(time, EventType::motion, 0, 0, counts, false);
}
constexpr Event cursor(Vec2 place, Time time = no_time) {
    return detail::make(time, EventType::cursor, 0, 0, place, false);
}
constexpr Event pointer(Vec2 place, Time time = no_time) {
    return detail::make(time, EventType::pointer, 0, 0, place, false);
}
constexpr Event wheel(Vec2 notches, Time time = no_time, bool trackpad = false) {
    Event event = detail::make(time, EventType::wheel, 0, 0, notches, false);
    event.trackpad = trackpad;
    return event;
}
constexpr Event pad_button(int pad, PadButton button, bool down, Time time = no_time) {
    return detail::make(time, EventType::pad_button, pad, static_cast<int>(button), {}, down);
}
constexpr Event pad_axis(int pad, PadAxis axis, double value, Time time = no_time) {
    return detail::make(time, EventType::pad_axis, pad, static_cast<int>(axis), {value, 0}, false);
}
/// A trigger that runs from -1 at rest to 1.
constexpr Event bipolar_trigger(int pad, PadAxis axis, double raw, Time time = no_time) {
    Event event = pad_axis(pad, axis, raw, time);
    event.bipolar = true;
    return event;
}
constexpr Event stick(int pad, Stick which, Vec2 value, Time time = no_time) {
    return detail::make(time, EventType::stick, pad, static_cast<int>(which), value, false);
}
constexpr Event joy_button(int joystick, int button, bool down, Time time = no_time) {
    return detail::make(time, EventType::joy_button, joystick, button, {}, down);
}
constexpr Event joy_hat(int joystick, int hat, HatDirection way, bool down, Time time = no_time) {
    const int code = hat >= 0 && hat < joystick_hats ? 4 * hat + static_cast<int>(way) : -1;
    return detail::make(time, EventType::joy_hat, joystick, code, {}, down);
}
constexpr Event joy_axis(int joystick, int axis, double value, Time time = no_time) {
    return detail::make(time, EventType::joy_axis, joystick, axis, {value, 0}, false);
}
constexpr Event text(char32_t character, Time time = no_time) {
    return {.time = time, .type = EventType::text, .character = character};
}
constexpr Event focus(bool has_focus, Time time = no_time) {
    return detail::make(time, EventType::focus, 0, 0, {}, has_focus);
}
constexpr Event plug(DeviceKind kind, int device, bool plugged, Time time = no_time) {
    return detail::make(time, EventType::plug, device, static_cast<int>(kind), {}, plugged);
}
constexpr Event density(Vec2 pixels_per_unit, Time time = no_time) {
    return detail::make(time, EventType::density, 0, 0, pixels_per_unit, false);
}
/// `length` is the time since the pad's previous sample, by its own clock if it has one. More than
/// a second counts as a second.
constexpr Event gyro(int pad, Vec3 spin, Time length, Time time = no_time) {
    constexpr std::int64_t longest = 1'000'000'000;
    Event event = detail::make(time, EventType::gyro, pad, 0, xy(spin), false);
    event.z = static_cast<float>(spin.z);
    if (length.ns > 0)
        event.length_ns = static_cast<std::uint32_t>(length.ns < longest ? length.ns : longest);
    return event;
}
constexpr Event accelerometer(int pad, Vec3 acceleration, Time time = no_time) {
    Event event = detail::make(time, EventType::accelerometer, pad, 0, xy(acceleration), false);
    event.z = static_cast<float>(acceleration.z);
    return event;
}
/// `id` is from 0 to 65,534.
constexpr Event finger(int id, Vec2 place, bool down, Time time = no_time) {
    return detail::make(time, EventType::finger, 0, id, place, down);
}
constexpr Event finger_move(int id, Vec2 place, Time time = no_time) {
    return detail::make(time, EventType::finger_move, 0, id, place, false);
}
/// The system took the finger away. That is no tap.
constexpr Event finger_cancel(int id, Time time = no_time) {
    Event event = finger(id, {}, false, time);
    event.cancelled = true;
    return event;
}
constexpr Event pinch(double factor, Time time = no_time) {
    return detail::make(time, EventType::pinch, 0, 0, {factor, 0}, false);
}
constexpr Event window(Vec2 size, Time time = no_time) {
    return detail::make(time, EventType::window, 0, 0, size, false);
}

}  // namespace events
}  // namespace panbar
