#pragma once

#include <panbar/input/key.hpp>

#include <cstdint>

namespace panbar {

inline constexpr int max_players = 8;
inline constexpr int max_pads = 8;
inline constexpr int max_joysticks = 8;
inline constexpr int joystick_buttons = 256;
inline constexpr int joystick_axes = 16;
inline constexpr int joystick_hats = 4;

enum class MouseButton : std::uint8_t {
    left,
    right,
    middle,
    back,
    forward,
    extra1,
    extra2,
    extra3
};
inline constexpr int mouse_buttons = 8;

/// Positions on an Xbox pad: `a` is the bottom face button of every pad.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    ls,
    rs,
    lb,
    rb,
    dpad_up,
    dpad_down,
    dpad_left,
    dpad_right,
    misc,
    paddle1,
    paddle2,
    paddle3,
    paddle4,
    touchpad,
};
inline constexpr int pad_buttons = 21;

/// Sticks run from -1 to 1, right and down; triggers from 0 to 1.
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };
inline constexpr int pad_axes = 6;

enum class Stick : std::uint8_t { left, right };

/// A hat is four buttons; a diagonal holds two of them.
enum class HatDirection : std::uint8_t { up, right, down, left };

/// A modifier key on either side. `primary` is Cmd on macOS, else Ctrl.
enum class Modifier : std::uint8_t { ctrl, shift, alt, super, primary };

/// What a binding takes from scrolling: all of it, one direction, or one kind of device.
enum class Scroll : std::uint8_t { all, up, down, left, right, notches, trackpad };

/// What fingers give to a delta. When one movement gives several, `touch:Position` changes first
/// and then these in order, so a zoom about that position keeps the world under both fingers.
enum class TouchGesture : std::uint8_t {
    drag,   ///< A lone finger's movement in framebuffer pixels. Its y obeys `y_up`.
    pan,    ///< The same for the middle of two fingers.
    pinch,  ///< In x, the natural logarithm of the factor by which two fingers spread.
    twist,  ///< In x, the radians by which they turned clockwise.
};

/// `press` is held while any finger makes gestures. The on-screen buttons count on from `screen`.
enum class TouchButton : std::uint8_t { tap, press, screen };
inline constexpr int screen_buttons = 8;
inline constexpr int screen_sticks = 2;

enum class ControlKind : std::uint8_t {
    none,
    key,           ///< `code` is a Key.
    modifier,      ///< A Modifier.
    character,     ///< A code point, in lower case.
    mouse_button,  ///< A MouseButton.
    wheel,         ///< A Scroll.
    motion,
    cursor,
    pad_button,      ///< A PadButton.
    pad_axis,        ///< A PadAxis.
    stick,           ///< A Stick.
    joy_button,      ///< The button's number.
    joy_axis,        ///< The axis's number.
    joy_hat,         ///< 4 times the hat's number, plus a HatDirection.
    gyro,            ///< `gyro:Aim`, in radians.
    flick,           ///< A Stick, as in `flick:Right`; radians in x.
    pinch,           ///< `mouse:Pinch`, a trackpad's; as `TouchGesture::pinch`.
    touch_button,    ///< A TouchButton.
    touch_stick,     ///< The on-screen stick's number.
    touch_gesture,   ///< A TouchGesture.
    touch_position,  ///< The middle of the fingers that make gestures.
};

enum class DeviceKind : std::uint8_t { keyboard, mouse, pad, joystick, touch };

inline constexpr int any_device = -1;

/// One thing that a hand can move: one part of a binding string.
struct Control {
    ControlKind kind = ControlKind::none;
    std::int8_t device = any_device;  ///< Which pad or joystick.
    std::int8_t sign = 0;             ///< For an axis: 1 or -1 for one direction, 0 for both.
    std::uint32_t code = 0;

    friend constexpr bool operator==(Control, Control) = default;
};

/// What a control gives.
enum class Nature : std::uint8_t {
    button,    ///< Down or up.
    level,     ///< One number that stays until it changes.
    stick,     ///< Two such numbers.
    amount,    ///< Changes that add up.
    position,  ///< A place on screen.
};

Nature nature_of(Control control);
DeviceKind device_of(Control control);

}  // namespace panbar
