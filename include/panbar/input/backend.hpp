#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/input/key.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace panbar {

enum class MouseMode : std::uint8_t {
    visible,
    hidden,
    captured,  ///< Hidden, and its motion never stops at an edge: for mouse look.
    confined,  ///< Kept inside the window.
    confined_hidden,
};

/// What a back end can do. A request for anything else is harmless.
struct Support {
    bool event_times = false;  ///< Events carry the time at which they happened.
    bool captured_mouse = false;
    bool confined_mouse = false;
    bool text = false;
    bool composition = false;
    bool key_names = false;
    bool gamepads = false;
    bool joysticks = false;
    bool pad_mappings = false;
    bool rumble = false;
    bool gyro = false;
    bool touch = false;
    bool trackpad_scroll = false;  ///< It tells a trackpad's scrolling from a wheel's.
    bool trackpad_pinch = false;
};

/// Takes Input's requests to the platform. Events go the other way, through `Input::push`.
/// Override what the platform can do, and give the object to `Input::set_backend`.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    virtual Support support() const { return {}; }

    /// Called only when the mode changes.
    virtual void set_mouse_mode(MouseMode /*mode*/) {}
    /// Text capture starts or ends. `area` is the text field in framebuffer pixels, near which an
    /// input method puts its window; it may be empty.
    virtual void set_text_input(bool /*on*/, Rect /*area*/) {}
    /// The speeds of a pad's two motors, from 0 to 1, until the next call.
    virtual void set_rumble(int /*pad*/, double /*low*/, double /*high*/) {}
    virtual void set_gyro(int /*pad*/, bool /*on*/) {}
    /// Takes the text of a gamecontrollerdb.txt, and says whether it could be used.
    virtual bool add_pad_mappings(std::string_view /*text*/) { return false; }
    /// What the key types in the player's layout, in UTF-8; empty if nothing or unknown.
    virtual std::string key_text(Key /*key*/) const { return {}; }
};

}  // namespace panbar
