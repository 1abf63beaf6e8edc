#pragma once

// What the shared code needs of SDL beyond what both versions spell alike. Each version's
// "sdl_api.hpp" gives the types and the functions that differ only in name, and its sources the
// rest.

#include <panbar/platform/sdl_backend.hpp>

#include <string_view>
#include <vector>

#include "sdl_api.hpp"

namespace panbar::sdl {

enum class Kind : std::uint8_t {
    other,
    key,
    text,
    composition,
    mouse_button,
    motion,
    wheel,
    finger_down,
    finger_motion,
    finger_up,
    finger_cancelled,
    pinch_begin,
    pinch,
    focus,
    resized,
    // The rest are about a device.
    device_added,
    device_removed,
    pad_button,
    pad_axis,
    accelerometer,
    gyro,
    joy_button,
    joy_axis,
    joy_hat,
};

/// An SDL event, in a form that is the same for both versions.
struct Report {
    Kind kind = Kind::other;
    Uint32 window = 0;  ///< 0 if it names none.
    SDL_JoystickID device = 0;
    /// A scancode; the number of a button, axis or hat; or the caret of a composition.
    int code = 0;
    int level = 0;  ///< An axis's value, or a hat's bits.
    bool down = false;
    bool repeat = false;
    /// For a key: it is known to come from the keyboard, and not from SDL's reset on focus loss.
    bool physical = false;
    bool from_finger = false;  ///< A mouse event that SDL made up.
    Vec2 place{};              ///< In the window's units, or for a finger from 0 to 1.
    Vec2 amount{};             ///< Motion, scrolling, or in `x` a pinch's scale.
    SDL_TouchID surface = 0;
    SDL_FingerID finger = 0;
    Vec3 sensed{};       ///< Radians a second, or m/s².
    Time sensor_time{};  ///< 0 if the pad gives none.
    std::string_view text{};
};

Report read(const SDL_Event& event);

inline Kind sensor_kind(int sensor) {
    if (sensor == SDL_SENSOR_ACCEL) return Kind::accelerometer;
    return sensor == SDL_SENSOR_GYRO ? Kind::gyro : Kind::other;
}

Time ticks();

/// Knows when events happened, where SDL or the window system does.
class EventTimes {
public:
    explicit EventTimes(const SdlSettings& settings);

    bool known() const { return source_ != Source::none; }
    /// On the clock of `ticks`. `joystick` is the device that the event is about, if any.
    std::optional<Time> of(const SDL_Event& event, SDL_Joystick* joystick) const;

private:
    enum class Source : std::uint8_t { none, sdl, x11 };

    Source source_ = Source::none;
    std::shared_ptr<void> hook_;  ///< The X11 hook is set while anyone holds this.
};

/// What differs with the version and the video driver.
struct Abilities {
    bool fine_scrolling = false;
    bool pinch = false;
};
Abilities abilities();

inline bool video_driver_is(std::string_view name) {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && name == driver;
}

inline bool has_no_display() { return video_driver_is("offscreen") || video_driver_is("dummy"); }

Size pixel_size(SDL_Window* window);
/// What the key types with no modifier, or a code that is no character.
SDL_Keycode keycode(SDL_Scancode scancode);
void set_cursor(SDL_Window* window, bool shown, bool relative, bool grabbed);
bool text_input_active(SDL_Window* window);
void set_text_input(SDL_Window* window, bool on, const SDL_Rect& area);

bool start_devices();
std::vector<SDL_JoystickID> attached_devices();
bool is_pad(SDL_JoystickID id);
Pad* open_pad(SDL_JoystickID id);
SDL_Joystick* open_joystick(SDL_JoystickID id);
std::string guid_text(SDL_Joystick* joystick);
PadStyle style_of(Pad* pad);
/// Whether SDL names this pad's face buttons by their labels where those differ from an Xbox pad's.
bool swaps_face_buttons(PadStyle style);
void enable_sensor(Pad* pad, SDL_SensorType sensor, bool on);

/// How many mappings it could use.
int add_mappings(std::string_view text);

}  // namespace panbar::sdl
