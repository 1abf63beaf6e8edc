#pragma once

#include <panbar/input/input.hpp>

#include <array>
#include <memory>
#include <vector>

#include "input/evaluator.hpp"
#include "input/fingers.hpp"
#include "input/flicks.hpp"
#include "input/gyros.hpp"
#include "input/party.hpp"
#include "input/queue.hpp"
#include "input/router.hpp"
#include "input/rumbler.hpp"

namespace panbar::detail {

/// What is behind an Input: the parts, and the one way in which events flow through them.
/// core.cpp moves time on, core_buttons.cpp and core_events.cpp take each event through the parts,
/// and core_calls.cpp applies the game's calls. core_players.cpp joins on the parts for players,
/// sensors and rumble.
class InputCore {
public:
    /// One player's evaluator, and the readers of its timeline. The first is the frame's.
    struct Seat {
        Seat(Situation& situation, DeviceSet own) : evaluator{situation, own} {}

        Evaluator evaluator;
        std::vector<std::unique_ptr<Reader>> readers;  ///< Null where a step reader has gone.
        std::size_t first_change = 0;  ///< What the event that is being routed changed.
        std::size_t end_change = 0;
        RumbleSettings rumble{};
    };
    /// What is copied whole into a snapshot.
    struct Progress {
        Time horizon{};        ///< How far evaluation may go.
        Time unknown_time{};   ///< For the admitted events that have none.
        Time frame_begin{};    ///< The update before the latest.
        Time frame_end{};      ///< The latest update.
        bool started = false;  ///< There has been an update.
        /// Evaluation has gone on past `frame_end`, into a frame that no update has ended yet.
        bool in_next_frame = false;
        bool frame_closed = true;  ///< The frame's readers have all that they will get.
        MouseMode mouse_mode = MouseMode::visible;
        /// A sensor, a finger, a flick or rumble has been used. Until then they cost nothing.
        bool sensing = false;
        int overflows = 0;
        Clock clock{};
    };

    InputCore(const ActionMap& map, const InputSettings& settings);

    void push(const Event& event) { queue_.push(event); }
    void open(Inbox& inbox) { queue_.open(inbox); }
    void update(Time now);
    void evaluate_to(Time time);
    /// Evaluates up to a time that is at most the horizon. Inside a handler it does nothing.
    void evaluate(Time limit);
    /// The same, but stops early if a handler changes the clock.
    void evaluate_while_clock_stands(Time limit);
    Actions frame(int player);
    Time next_due() const;
    const Clock& clock();

    std::size_t add_reader(bool pauses);
    void remove_reader(std::size_t index);
    Instant& reader_time(std::size_t index) { return reader_times_[index]; }
    Reader& reader(std::size_t index, int player) const { return *seat(player).readers[index]; }
    /// Reads every player's timeline up to a step's end.
    StepTime finish_step(std::size_t index, Instant end);

    void apply(const InputCall& call);
    void set_map(const ActionMap& map);
    void set_backend(Backend* backend);
    void set_text_area(Rect area);
    MouseMode actual_mouse_mode() const;
    const DeviceInfo& device_info(DeviceKind kind, int device) const;

    void add_observer(InputObserver& observer);
    void remove_observer(InputObserver& observer);
    void reschedule();
    void as_consequence(const std::function<void()>& work);

    bool ui_may_see(const Event& event) const;
    /// See `RoutedEvent::presses`.
    bool event_changes(const Event& event, ActionId action, int player, ChangeType type) const;

    void save(Snapshot& snapshot) const;
    bool restore(const Snapshot& snapshot);
    void hash(Hasher& hasher);

    Motors motors(int player) const;

    Seat& seat(int player) const;
    int players() const { return situation.settings.players; }
    const Progress& progress() const { return progress_; }
    Backend* backend() const { return backend_; }
    bool is_evaluating() const { return evaluating_; }

    Situation situation;
    Router router;
    Party party{situation};
    Gyros gyros{situation};
    Flicks flicks{situation};
    Fingers fingers{situation};
    Rumbler rumbler{situation.settings.players};
    bool replaying = false;

private:
    void begin_frame();
    void close_frame();
    void trim(Seat& seat) const;
    void run_due(Time limit);

    /// Moves evaluation on to an event's time, once that is clamped. False if it is past the limit.
    bool reach(Time time);
    void process_next();
    void process(const Event& event);
    bool process_plain_motions();
    void process_button(const Event& event);
    void route_button(Event event, Slot slot, bool composing);
    template <bool down>
    void move_button(const Event& event, Slot slot);
    template <bool down>
    void act_on_button(Slot slot, bool cancelled);
    template <bool down>
    void act_for_other_owners(Slot slot, bool cancelled);
    void process_repeat(Event event);
    void process_level(Event event);
    void process_motion(const Event& event);
    void process_cursor(const Event& event);
    void process_other(const Event& event);
    void process_plug(const Event& event);
    void ensure_plugged(DeviceKind kind, int device);
    void learn_character(const Event& event);
    void release(DeviceSet which);
    /// Takes an event through the handlers, with `act(taken)` where the actions see it.
    template <class Act>
    void deliver(const Event& event, Slot button, const Act& act);
    template <class Act>
    void route(Event event, Slot button, const Act& act);
    /// Whether anyone listens to single events.
    bool is_heard() const { return !router.empty() || !observers_.empty(); }
    void start_typing();
    void start_typing_if_wanted() {
        if (situation.wants_typing) start_typing();
    }

    /// Says whether an event of a sensor, a finger or the window is to be delivered.
    bool admit_sensed(Event& event);
    bool admit_finger(Event& event);
    void act_on_sensed(const Event& event, bool taken);
    /// An axis has just gone past half way.
    void note_push(const Event& event);
    void note_tilt(const Event& event, Slot slot);
    /// A recording leaves such a key out, so it must not join or count as a use of the keyboard.
    bool is_typed(Slot slot) const { return situation.typing.state.on && slot < first_mouse_slot; }
    void note_press(Slot slot);
    void note_plug(DeviceId device, bool plugged);
    void cancel_fingers();
    Time sensed_due() const;
    void expire_sensed();
    bool change_senses(const InputCall& call);
    std::array<Motors, max_pads> pad_speeds() const;
    /// When a pad's motors next need a new speed.
    Time motors_due() const;
    void sync_pads();
    void quiet_pads();
    void hash_senses(Hasher& hasher) const;

    bool change(const InputCall& call);
    bool change_clock(const InputCall& call);
    void review_all();
    void rewire_all();
    void sync_backend();
    template <class Tell>
    void tell_observers(const Tell& tell);
    static void transfer(auto& self, auto& io);

    Progress progress_;
    Queue queue_;
    std::vector<std::unique_ptr<Seat>> seats_;
    std::vector<Instant> reader_times_;
    int step_readers_ = 0;
    Time limit_{};  ///< That of the evaluation under way.
    bool evaluating_ = false;
    bool acted_ = false;  ///< The actions have seen the event that is being routed.
    std::uint64_t layout_ = 0;

    std::vector<InputObserver*> observers_;  ///< Null where one left while they were being told.
    int telling_ = 0;

    Backend* backend_ = nullptr;
    MouseMode requested_mode_ = MouseMode::visible;
    bool requested_text_ = false;
    Rect text_area_{};
    struct PadRequest {
        Motors motors{};
        bool gyro = false;
    };
    std::array<PadRequest, max_pads> requested_pads_{};
    std::array<DeviceInfo, max_pads + max_joysticks + 1> infos_{};  ///< The last stays empty.
};

/// Whether `Player::set_bindings` would take this list.
bool can_bind(const ActionMap& map, Bindable target, std::span<const Binding> bindings);

/// Sets a value until the end of a scope, even one left by a handler's exception.
template <class Value>
class Scoped {
public:
    Scoped(Value& place, Value value) : place_{&place}, before_{place} { place = value; }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { *place_ = before_; }

private:
    Value* place_;
    Value before_;
};

template <class Tell>
void InputCore::tell_observers(const Tell& tell) {
    if (observers_.empty()) return;
    {
        const Scoped telling{telling_, telling_ + 1};
        // NOLINTNEXTLINE(modernize-loop-convert): by index, since an observer may add another.
        for (std::size_t i = 0, count = observers_.size(); i < count; ++i)
            if (observers_[i]) tell(*observers_[i]);
    }
    if (telling_ == 0) std::erase(observers_, nullptr);
    reschedule();
}

}  // namespace panbar::detail
