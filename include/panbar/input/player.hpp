#pragma once

#include <panbar/input/actions.hpp>
#include <panbar/input/joining.hpp>
#include <panbar/input/observer.hpp>

#include <cstdint>
#include <span>

namespace panbar {

class ActionMap;
struct Naming;
struct Prompt;

namespace detail {
class InputCore;
}

/// What the press of a control does to an action, or why it does nothing.
enum class Verdict : std::uint8_t {
    drives,     ///< The action has the control; its trigger decides the rest.
    not_bound,  ///< Not to this control, or the device is not this player's.
    context_off,
    kept_by_context,  ///< A context above binds the control too.
    typing,
    look_off,
    modifier_missing,
    longer_chord,
    forced,
    waiting,  ///< For a fresh press, or for an analog control to pass its threshold.
};

/// One player's contexts, bindings and actions. It is a handle, and is valid while its Input is.
/// Each change takes effect where evaluation stands: made in a step, it affects the next step.
class Player {
public:
    int index() const { return index_; }
    const ActionMap& map() const;

    /// The actions from the previous update to the latest. Read it after the frame's steps, since
    /// it evaluates the whole frame.
    Actions frame() const;

    /// Pushing one that is on moves it above its equals. Popping one that is off does nothing.
    void push_context(ContextId context) const;
    void pop_context(ContextId context) const;
    /// Those that are on, in the order of pushing.
    std::span<const ContextId> contexts() const;
    bool has_context(ContextId context) const;

    /// Acts as one more binding that stays at `value`, so contexts and triggers apply: for bots
    /// and on-screen controls. Zero lets go. For a delta it adds that amount once.
    void inject(ActionId action, Vec2 value) const;
    void press(ActionId action) const { inject(action, {1, 0}); }
    void release(ActionId action) const { inject(action, {}); }
    /// Sets the result itself, whatever bindings, contexts and triggers say, until `unforce`.
    /// For a delta, `value` is a rate.
    void force(ActionId action, Vec2 value) const;
    void unforce(ActionId action) const;

    /// This player's bindings. They start as the map's.
    std::span<const Binding> bindings(Bindable target) const;
    /// Replaces the whole list, with no regard for locks or conflicts. Gives false and changes
    /// nothing if the list is too long or a binding does not fit the action.
    bool set_bindings(Bindable target, std::span<const Binding> bindings) const;
    /// Changes when any of this player's bindings does, and only then.
    std::uint64_t bindings_version() const;

    const LookSettings& look() const;
    /// Settings that are out of range change nothing.
    void set_look(const LookSettings& settings) const;
    /// Whether `forward` in a sequence is to the left.
    bool mirrored() const;
    void set_mirrored(bool mirrored) const;

    /// The devices that drive this player. The first player starts with all, the others with none.
    DeviceSet own_devices() const;
    void set_devices(DeviceSet devices) const;
    /// Whether a control is on one of them, and for a key, not in another's share of the keyboard.
    bool owns(Control control) const;
    /// Gives up the player's devices and their place, and ends their rumble.
    void leave() const { set_devices({}); }
    Presence presence() const;
    /// The one that they last really used: stick noise and a knock on the mouse do not count.
    /// Until they use one it is their first pad, or else their keyboard.
    DeviceId last_device() const;

    /// Plays on the player's `last_device`, if that is a pad. Focus loss, pausing and the loss of
    /// the pad end it. An effect that is out of range does nothing.
    void rumble(const Rumble& effect) const;
    /// Channel 0 stands for all of the player's effects.
    void stop_rumble(int channel = 0) const;
    /// The mix at the latest update, times the strength.
    Motors motors() const;
    const RumbleSettings& rumble_settings() const;
    /// Settings that are out of range change nothing.
    void set_rumble_settings(const RumbleSettings& settings) const;

    /// Measures the drift of the player's pads, over the next second for which each lies still.
    /// The gyro must be bound and enabled, since its sensor runs only then.
    void calibrate_gyro() const;
    GyroStatus gyro_status() const;

    /// Meant for the moment at which an observer or a late handler is told of the event.
    Verdict verdict(ActionId action, const Event& event) const;

protected:
    Player(detail::InputCore* core, int index) : core_{core}, index_{index} {}
    detail::InputCore& core() const { return *core_; }

private:
    friend class Input;
    friend Prompt prompt(const Player& player, Bindable target, const Naming& naming);

    detail::InputCore* core_;
    int index_;
};

}  // namespace panbar
