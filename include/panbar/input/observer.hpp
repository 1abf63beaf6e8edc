#pragma once

#include <panbar/input/action.hpp>
#include <panbar/input/backend.hpp>
#include <panbar/input/binding.hpp>
#include <panbar/input/devices.hpp>
#include <panbar/input/event.hpp>
#include <panbar/input/gyro.hpp>
#include <panbar/input/rumble.hpp>
#include <panbar/input/touch.hpp>

#include <cstdint>
#include <span>

namespace panbar {

/// A player's own taste in look.
struct LookSettings {
    double sensitivity = 1;
    /// Multiplies `sensitivity` for sticks and keys.
    double stick_sensitivity = 1;
    bool invert_x = false;
    bool invert_y = false;
    GyroSettings gyro{};
    FlickSettings flick{};

    friend bool operator==(const LookSettings&, const LookSettings&) = default;
};

void describe(Fields& fields, LookSettings& settings);

/// Each is the function of Player or Input with that name, and says which fields it uses.
enum class InputCallType : std::uint8_t {
    push_context,         ///< player, context
    pop_context,          ///< player, context
    inject,               ///< player, target.action, value
    force,                ///< player, target.action, value
    unforce,              ///< player, target.action
    set_bindings,         ///< player, target, bindings
    set_look,             ///< player, look
    set_mirrored,         ///< player, on
    set_devices,          ///< player, devices
    set_look_active,      ///< on
    set_text_capture,     ///< on
    set_mouse_mode,       ///< mouse_mode
    set_paused,           ///< on
    set_time_scale,       ///< value.x
    hit_stop,             ///< length
    skip,                 ///< length
    set_device_info,      ///< device_kind, device, info
    set_joining,          ///< on
    set_touch,            ///< touch
    calibrate_gyro,       ///< player
    rumble,               ///< player, rumble
    stop_rumble,          ///< player, rumble.channel
    set_rumble_settings,  ///< player, rumble_settings
};

/// A call by the game, as a value. What it points to lasts only as long as the call.
struct InputCall {
    InputCallType type = InputCallType::push_context;
    int player = 0;
    ContextId context{};
    Bindable target{};
    Vec2 value{};
    bool on = false;
    Time length{};
    MouseMode mouse_mode = MouseMode::visible;
    std::span<const Binding> bindings{};
    LookSettings look{};
    DeviceSet devices{};
    DeviceKind device_kind = DeviceKind::pad;
    int device = 0;
    const DeviceInfo* info = nullptr;
    const TouchSettings* touch = nullptr;
    Rumble rumble{};
    RumbleSettings rumble_settings{};
};

/// Listens to an Input. It is told everything in the order of time, and pushing its events and
/// applying its calls in that order to a new Input that is `replaying` gives the same actions.
/// Calls that an observer makes while it is being told something are consequences, and are not
/// reported.
class InputObserver {
public:
    InputObserver() = default;
    InputObserver(const InputObserver&) = delete;
    InputObserver& operator=(const InputObserver&) = delete;
    virtual ~InputObserver() = default;

    /// An event that changed something, just after actions saw it. Its time is final, and `taken`
    /// is set if the UI or a handler before it took it. The cancelled releases that focus loss or
    /// unplugging causes come before that event; a device's first event comes after its `plug`.
    virtual void on_event(const Event& /*event*/) {}
    /// The same event once every handler has had it, when `Input::taken_by` is final. Only the
    /// events that handlers get come here.
    virtual void on_routed(const Event& /*event*/) {}
    /// A call, just after it took effect at `time`.
    virtual void on_call(const InputCall& /*call*/, Time /*time*/) {}
    /// A step reader is about to give this step to the game.
    virtual void on_step(const StepTime& /*step*/) {}
    /// `Input::update` was called. None of the frame's events has been evaluated yet.
    virtual void on_update(Time /*now*/) {}

    /// The real time at which it next wants `on_due`, which comes before any event of that time
    /// or later. Asked again after everything that it is told.
    virtual Time due() const { return never; }
    /// Must move `due` on.
    virtual void on_due(Time /*time*/) {}
};

}  // namespace panbar
