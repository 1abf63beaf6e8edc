#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include <vector>

#include "input/sequences.hpp"
#include "input/shaping.hpp"
#include "input/timeline.hpp"
#include "input/triggers.hpp"
#include "input/wiring.hpp"

namespace panbar::detail {

/// Turns the changes of controls into one player's timeline. Its work is split by stage:
/// evaluator_links.cpp takes controls to links, evaluator_actions.cpp takes links to actions, and
/// evaluator.cpp holds the player's choices.
class Evaluator {
public:
    Evaluator(Situation& situation, DeviceSet own);

    // The controls, after device state has taken the change.
    /// It is defined in evaluator_buttons.hpp.
    template <bool down>
    void on_button(Slot slot, bool cancelled);
    void on_level(Slot slot, bool cancelled);
    void on_motion(Vec2 counts);
    /// How many links the mouse's motion would drive.
    std::size_t motion_links() const;
    /// With one such link: takes movements for as long as none needs clamping, dropping or holding
    /// back, and gives the event at which it stopped. It moves evaluation and device state on.
    const Event* on_plain_motions(const Event* first, const Event* end, Time until);
    void on_wheel(Vec2 amount, Vec2 notches, bool trackpad);
    /// For the slots of the cursor and of `touch:Position`.
    void on_place(Slot slot);
    /// For the slots after those. A finger's movement is in the window's units.
    void on_amount(Slot slot, Vec2 amount);
    /// Whether any of a slot's links is open.
    bool listens_to(Slot slot) const;
    bool suspends_gyro() const;

    Time due() const;
    /// Runs the triggers that are due now. Evaluation is going on until `limit`.
    void expire(Time limit);
    bool has_rate() const;

    /// Call after a change of the map, of the devices present or of the layout.
    void rewire();
    /// Call after a change of anything that switches actions on or off.
    void review();
    /// Lets go of every action, before the map is replaced; `fit` follows.
    void let_go();
    void fit(const ActionMap& old_map);
    /// Ends toggles and taps that came from devices which are not among those left.
    void forget(DeviceSet left);
    void mark_pause(bool paused);

    void push_context(ContextId context);
    void pop_context(ContextId context);
    void inject(ActionId action, Vec2 value);
    void force(ActionId action, std::optional<Vec2> value);
    /// The list must fit the action.
    void set_bindings(Bindable target, std::span<const Binding> bindings);
    void set_look(const LookSettings& look);
    void set_mirrored(bool mirrored) { choices_.mirrored = mirrored; }
    void set_devices(DeviceSet own);

    std::span<const ContextId> contexts() const { return contexts_; }
    std::span<const Binding> bindings(Bindable target) const;
    std::uint64_t bindings_version() const { return bindings_version_; }
    const LookSettings& look() const { return look_; }
    bool mirrored() const { return choices_.mirrored; }
    DeviceSet own_devices() const { return choices_.own; }
    const Wiring& wiring() const { return wiring_; }

    Verdict verdict(ActionId action, const Event& event) const;
    /// Whether an event that the actions have not seen presses, or releases, one of the bindings.
    bool matches(ActionId action, const Event& event, bool press) const;

    void save(SnapshotWriter& io) const;
    /// The situation must be restored first.
    void restore(SnapshotReader& io);
    void hash(Hasher& hasher, Time since) const;

    Timeline timeline{1024};  ///< Enough for a frame of an 8 kHz mouse at 10 fps.

private:
    /// What an action keeps if it is more than a button on buttons.
    struct State {
        std::uint32_t action = 0;
        bool held = false;
        bool valued = false;  ///< Readers take its value from the timeline, and not from `held`.
        bool is_forced = false;
        bool in_sequences = false;
        bool injection_waits = false;                   ///< It was held while the action was off.
        DeviceKind device_kind = DeviceKind::keyboard;  ///< Of the last press.
        std::int8_t device = 0;
        Mixer::Order order{};
        Move move{};
        std::uint64_t used_moves = 0;
        TriggerState trigger{};
        Vec2 value{};
        Vec2 injected{};
        Vec2 forced{};
        Vec2 held_back{};
    };
    /// How a link on an amount adds to its delta. It is zero where the link adds nothing.
    struct Gain {
        Vec2 applied_to(Vec2 amount) const { return {amount.x * factor.x, amount.y * factor.y}; }

        Vec2 factor{};
        double hold_back = 0;
    };
    struct Choices {
        DeviceSet own{};
        bool mirrored = false;
    };

    /// What every action keeps.
    struct Tally {
        bool held() const { return spare >= 0; }

        /// For a plain button: 1 less than its active links, so that the sign tells an edge.
        std::int32_t spare = -1;
        std::uint32_t state = 0;  ///< For any other: 1 more than the index of its State.
    };

    const Action& action_at(std::uint32_t index) const {
        return *situation_->map.get(ActionId{index});
    }
    bool carries(std::uint32_t action) const;
    bool is_on(std::uint32_t action) const;
    State& state_of(std::uint32_t action);
    void emit(std::uint32_t action, ChangeType type, Vec2 value = {}) {
        timeline.push_back({situation_->now, action, type, value});
    }

    /// Activates the link if it wins, or deactivates it if it is active.
    void switch_link(Link& link, bool down, bool cancelled);
    /// The same for one or more links of plain buttons. The timeline must have room for them.
    template <bool down>
    void switch_plain_links(Link* link, const Link* end);
    /// For a slot that has any of Wiring's traits.
    void on_involved_button(Slot slot, bool down, bool cancelled);
    void choose_at_press(Slot slot);
    bool follow_level(Link& link);
    void review_chords(bool cancelled);
    void review_links();
    const Gain& gain_of(const Link& link) const;
    void add_amount(const Link& link, Vec2 amount);
    Vec2 tilt(const Wire& wire) const;

    void refresh(std::uint32_t index, bool cancelled);
    /// The same, after an event has moved some of the action's links.
    void refresh_for_event(std::uint32_t index, bool cancelled);
    Vec2 injection(State& state) const;
    void refresh_button(State& state, bool cancelled);
    Vec2 mixed_value(State& state);
    void publish_button(State& state, bool fires, double strength);
    void publish_value(State& state, ChangeType type, Vec2 value);
    void set_held(State& state, bool held);
    void fire_sequences();
    bool take_sequence(State& state);
    std::optional<Vec2> place_of(std::uint32_t action) const;
    /// The action's own scale and invert; `output_factor` adds the player's.
    static Vec2 action_factor(const Action& action);
    Vec2 output_factor(const Action& action) const;

    void rank_actions();
    void settle();
    static void transfer(auto& self, auto& io);

    Situation* situation_;
    Wiring wiring_;
    std::vector<Tally> tallies_;
    std::vector<State> states_;
    std::vector<ContextId> contexts_;
    Choices choices_;
    MoveHistory moves_;

    std::vector<std::vector<Binding>> lists_;
    std::uint64_t bindings_version_ = 0;
    LookSettings look_;

    // What follows is worked out from the above.
    std::vector<Sequence> sequences_;  ///< By action.
    std::vector<std::vector<ContextId>> contexts_of_;
    std::vector<std::int64_t> context_ranks_;
    std::vector<Standing> standings_;
    std::vector<Gain> gains_;  ///< For the links from the wheel's on.
    /// Each `review` gets a number that is never used again, even after a restore.
    std::uint64_t revision_ = 0;
};

}  // namespace panbar::detail
