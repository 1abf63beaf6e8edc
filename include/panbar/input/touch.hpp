#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <cstdint>
#include <vector>

namespace panbar {

class Fields;

/// One more cancels the finger that has been silent longest.
inline constexpr int max_fingers = 10;

/// A stick drawn on the screen. The first is `touch:Stick0`.
struct ScreenStick {
    /// Where a finger takes hold of it, in parts of the window from the top left.
    Rect area{0, 0.4, 0.4, 0.6};
    /// The distance to full tilt, in parts of the window's shorter side.
    double radius = 0.12;
    /// Whether its centre is where the finger lands, and not the middle of the area.
    bool floating = true;

    friend bool operator==(const ScreenStick&, const ScreenStick&) = default;
};

/// A button drawn on the screen. The first is `touch:Button0`. Buttons lie above sticks.
struct ScreenButton {
    /// In parts of the window from the top left.
    Rect area{0.8, 0.7, 0.15, 0.25};

    friend bool operator==(const ScreenButton&, const ScreenButton&) = default;
};

/// A finger that lands on a stick or a button whose action is on belongs to that until it lifts.
/// The other fingers make gestures.
struct TouchSettings {
    /// The longest touch that is a tap.
    Time tap = seconds(0.3);
    /// A finger that goes further than this, in the window's units, is a drag and not a tap.
    double slop = 10;
    /// A finger of which nothing is heard for this long is cancelled. 0 waits for ever.
    Time timeout = seconds(30);
    std::vector<ScreenStick> sticks{};    ///< At most 2.
    std::vector<ScreenButton> buttons{};  ///< At most 8.

    friend bool operator==(const TouchSettings&, const TouchSettings&) = default;
};

/// A finger that is down. Places are framebuffer pixels from the top left.
struct Finger {
    int id = 0;
    Vec2 place{};
    Vec2 start{};
    Time since{};
};

/// What is needed to draw an on-screen stick or button, in framebuffer pixels.
struct ScreenControl {
    Rect area{};
    Vec2 center{};
    Vec2 knob{};        ///< For a button, the centre.
    double radius = 0;  ///< For a button, half of its shorter side.
    bool held = false;
    bool on = false;  ///< It is bound to an action that is on. If not, fingers pass through it.
};

void describe(Fields& fields, ScreenStick& stick);
void describe(Fields& fields, ScreenButton& button);
void describe(Fields& fields, TouchSettings& settings);

}  // namespace panbar
