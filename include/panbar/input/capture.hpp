#pragma once

#include <panbar/input/rebinding.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace panbar {

namespace detail {
class CaptureCore;
}

/// A control that is never captured, whichever class is asked for.
struct Reserved {
    enum class Role : std::uint8_t {
        pass,    ///< It goes on to the UI and the game, as a debug key should.
        cancel,  ///< It ends the capture with nothing.
        clear,   ///< It ends the capture and asks for the slot to be emptied.
    };

    Control control{};
    Role role = Role::pass;
};

/// Escape and the pad's Back cancel, Backspace and Delete clear, and F8 and F12 pass.
std::vector<Reserved> usual_reserved();

struct CaptureSettings {
    /// Only this player's devices are captured or swallowed, so the others play on.
    int player = 0;
    /// In real time from `begin`. 0 waits for ever.
    Time timeout = seconds(5);
    /// The tilt at which an axis is captured.
    double axis_threshold = 0.6;
    /// Gathers up to four controls, until one of them is let go.
    bool chords = false;
    /// Captures the mouse wheel too, where the action can use it.
    bool wheel = false;
    std::vector<Reserved> reserved = usual_reserved();
};

/// `reserved` is not among the fields.
void describe(Fields& fields, CaptureSettings& settings);

enum class CaptureOutcome : std::uint8_t {
    captured,
    cleared,
    /// By a reserved control, the timeout, focus loss, the class's last device leaving, or
    /// `cancel`.
    cancelled,
};

struct CaptureResult {
    CaptureOutcome outcome = CaptureOutcome::cancelled;
    BindingSlot slot{};  ///< What `begin` was given.
    /// Empty unless captured. A pad's matches any pad; a joystick's names its device.
    Binding binding{};
};

/// "Press a key": waits for the player to press something, and changes no binding itself. It runs
/// before the UI and while the game is paused, and keeps from both what is pressed meanwhile, up to
/// its release. What was held at the start is ignored until it has been let go.
///
///     if (clicked) capture.begin(slot);
///     if (const auto result = capture.take(); result && result->outcome != cancelled)
///         rebinder.rebind(result->slot, result->binding);
///
/// Keep it for as long as the menu, and destroy it before its Input.
class BindingCapture {
public:
    explicit BindingCapture(Input& input, const CaptureSettings& settings = {});
    BindingCapture(const BindingCapture&) = delete;
    BindingCapture& operator=(const BindingCapture&) = delete;
    ~BindingCapture();

    const CaptureSettings& settings() const;
    /// Settings that are out of range are the programmer's mistake.
    void set_settings(const CaptureSettings& settings);

    /// Listens from the next update on, for something that can drive the slot's list: a whole
    /// stick for a vector's own list, and a whole axis for an axis's. It drops a capture that is
    /// under way and a result that was not taken.
    void begin(BindingSlot slot);
    /// The same for any button or axis direction of a class.
    void begin(DeviceClass device_class) { begin({.device_class = device_class}); }
    void cancel();

    /// From `begin` until it ends.
    bool active() const;
    /// What `begin` was last given.
    BindingSlot slot() const;
    /// Until the timeout, from the latest update: `never` if there is none, and 0 if not active.
    Time time_left() const;
    /// Gives the result once, when the capture has ended. Call it after the frame's steps, since
    /// during a capture it evaluates the whole frame.
    std::optional<CaptureResult> take();

private:
    std::unique_ptr<detail::CaptureCore> core_;
};

}  // namespace panbar
