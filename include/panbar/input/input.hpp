#pragma once

#include <panbar/base/clock.hpp>
#include <panbar/input/action_map.hpp>
#include <panbar/input/handler.hpp>
#include <panbar/input/joining.hpp>
#include <panbar/input/player.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace panbar {

class Hasher;
class Snapshot;

namespace detail {
/// The free part of the queue. A mouse may push 8,000 events a second, so that is inline.
struct Inbox {
    Event* next = nullptr;
    Event* last = nullptr;  ///< An event written here is not queued until room is made for it.
};
}  // namespace detail

struct InputSettings {
    /// From 1 to 8.
    int players = 1;
    /// Whether y is positive upwards for sticks, key directions and mouse motion.
    bool y_up = false;
    /// Whether `key:Primary` is the Super key (Cmd) and not Ctrl.
#ifdef __APPLE__
    bool primary_is_super = true;
#else
    bool primary_is_super = false;
#endif
    /// A mouse movement of more counts than this on one axis is dropped. 0 drops none.
    double motion_limit = 0;
    /// With this many events waiting, mouse movements are merged. If that makes too little room,
    /// later events are lost until the next update, everything is released, and `overflows` grows.
    int queue_limit = 65'536;
    /// After a stall, at most this much game time is made up; the game stands still for the rest.
    Time max_catch_up = milliseconds(250);
    JoinSettings join{};
    /// What `Input::touch` starts as.
    TouchSettings touch{};

    friend bool operator==(const InputSettings&, const InputSettings&) = default;
};

/// `y_up` is not among the fields: in a file it belongs to the world's conventions.
void describe(Fields& fields, InputSettings& settings);
/// Adds what is wrong beyond the ranges: a binding string that cannot join, or too long a list.
void check(const InputSettings& settings, Problems& problems);

/// Turns devices' events into actions. An Input is also its own first player, so a one-player game
/// calls `input.frame()` and `input.push_context(...)`. Use it from one thread, and keep it alive
/// for longer than its back end, step readers and observers.
///
/// Events are evaluated in order, as far as the furthest reader has asked: each step evaluates up
/// to its own end, and `frame()` or `devices()` the rest. Handlers and observers run as that
/// happens. With no step reader, `update` evaluates everything at once.
class Input : public Player {
public:
    explicit Input(const ActionMap& map = {}, const InputSettings& settings = {});
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    // Feeding it

    /// Queues an event. One that changes nothing is ignored, so polled values can be pushed each
    /// frame. So is one that makes no sense, such as NaN or an unknown code.
    void push(const Event& event) {
        Event* const place = inbox_.next;
        *place = event;
        if (place != inbox_.last)
            inbox_.next = place + 1;
        else
            push_when_full();
    }
    void push(std::span<const Event> events);
    /// Queues an event for each character of UTF-8 text.
    void push_text(std::string_view text, Time time = no_time, bool taken = false);
    /// Queues the whole text that an input method is composing; empty when it has ended.
    void push_composition(std::string_view text, int caret, Time time = no_time,
                          bool taken = false);
    /// Call it before pushing the device's `plug` event.
    void set_device_info(DeviceKind kind, int device, const DeviceInfo& info);
    /// Null for none. It gets the present mouse mode and text capture, unless they are the
    /// defaults.
    void set_backend(Backend* backend);
    Backend* backend() const;

    /// Starts a frame that ends at `now`, on the clock of the events' times.
    void update(Time now);

    // Reading it

    int players() const;
    Player player(int index) const;
    Devices devices() const;
    const DeviceInfo& device_info(DeviceKind kind, int device) const;
    const InputSettings& settings() const;
    /// The time of the latest update.
    Time now() const;
    /// When a program that draws on demand must update next, even with no event: `now()` while
    /// a stick drives a delta, and `never` if nothing is waiting.
    Time next_due() const;
    /// How often the queue has overflowed.
    int overflows() const;

    // Time

    /// It stands where evaluation does.
    const Clock& clock() const;
    /// While paused, no steps run and only `always` handlers do. The frame's actions go on.
    void set_paused(bool paused);
    bool paused() const { return clock().paused(); }
    void set_time_scale(double scale);
    /// Stops game time for a length of real time. Presses wait for the next step.
    void hit_stop(Time length);
    /// Moves game time on at once: while paused, by one step's length to run a single step.
    void skip(Time length);

    // The mouse and text

    void set_mouse_mode(MouseMode mode);
    MouseMode mouse_mode() const;
    /// The mode in force: visible while the window has no focus, look is off or text is captured.
    MouseMode actual_mouse_mode() const;
    /// Off, look actions give nothing and the cursor is free, as for a menu.
    void set_look_active(bool active);
    bool look_active() const;
    /// On, look and keys drive no action but those marked `while_typing`, and text is queued.
    /// `area` is the text field in framebuffer pixels, for an input method to put its window near.
    void set_text_capture(bool on, Rect area = {});
    bool text_capture() const;
    /// Moves the queued UTF-8 onto the end of `into`.
    void drain_text(std::string& into);
    /// What an input method is composing, and its caret's place in bytes.
    std::string_view composition() const;
    int composition_caret() const;

    // Joining

    /// While it is on, a press on a device that nobody has gives it to the first absent player. As
    /// it comes on, a player who has all devices keeps only the one that they last used.
    void set_joining(bool on);
    bool joining() const;
    /// Who joined, lost a device or got it back in this frame. It evaluates the whole frame.
    std::span<const PlayerNotice> notices() const;

    // Touch, as evaluated so far

    /// Fingers let go of the on-screen controls. Settings that are out of range change nothing.
    void set_touch(const TouchSettings& settings);
    const TouchSettings& touch() const;
    /// How many are down. They count in the order of landing.
    int fingers() const;
    Finger finger(int index) const;
    /// One that the settings do not have is not `on`.
    ScreenControl screen_stick(int index) const;
    ScreenControl screen_button(int index) const;

    // Routing

    /// Handlers may be added and removed from inside a handler. A new one gets the next event.
    HandlerId add_handler(Handler handler);
    void remove_handler(HandlerId id);
    /// For a UI that reads the platform's events itself: false if this one is the captured mouse's,
    /// or a `before_ui` handler such as a rebinding capture wants it.
    bool ui_may_see(const Event& event) const;
    /// The name of the handler that handled the event now being routed, or else the last one.
    /// It is `UI` for one that came in already taken, and empty if nobody took it.
    std::string_view taken_by() const;

    // Tools

    /// Takes on a changed map whose ids mean what they did (see `ActionMap::assign_by_name`).
    /// Buttons are released, axes carry on, and each player keeps the lists that they changed.
    /// Any Actions view made earlier is invalid.
    void set_map(const ActionMap& map);
    void add_observer(InputObserver& observer);
    void remove_observer(InputObserver& observer);
    /// Asks each observer again when it is due. One calls this when that changes between events.
    void reschedule();
    /// Runs work for an observer between events as if it were being told something, so that the
    /// calls it makes are not reported. Then reschedules.
    void as_consequence(const std::function<void()>& work);
    /// Makes a call that an observer was shown.
    void apply(const InputCall& call);
    /// Evaluates what was pushed up to `time`, within the frame that the next update will end.
    /// This is how a tape puts a call between two events.
    void evaluate_to(Time time);
    /// Set while playing a recording, which already holds the events that Input makes itself.
    void set_replaying(bool replaying);

    /// The running state, with that of every reader. Bindings, settings, handlers and events that
    /// no update has taken in are not part of it, and restoring drops such events. Restoring gives
    /// false and changes nothing if actions or step readers were added or removed since.
    void save(Snapshot& snapshot) const;
    bool restore(const Snapshot& snapshot);
    /// Covers the clock and every action as evaluated so far, and nothing that depends on readers
    /// or on keys that drive no action.
    void hash(Hasher& hasher) const;

private:
    friend class StepReader;
    explicit Input(std::unique_ptr<detail::InputCore> core);

    void push_when_full();

    std::unique_ptr<detail::InputCore> owned_;
    detail::Inbox inbox_;
};

}  // namespace panbar
