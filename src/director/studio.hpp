#pragma once

#include <panbar/director/call.hpp>
#include <panbar/director/director.hpp>

#include "director/chain.hpp"
#include "director/framing.hpp"
#include "director/registry.hpp"
#include "director/tickets.hpp"
#include "director/transition.hpp"

#include <utility>

// All that a director holds. Positions in here are those of the settings: the origin is added on
// the way in and taken off on the way out.

namespace panbar {

using CallKind = DirectorCall::Kind;

struct Target {
    std::string name;
};

namespace detail {

struct TargetEntry {
    Target settings;
    /// What a stage was last told of it, outside of a step that has a length.
    TargetMotion sighted{};
};

struct TargetState {
    /// In the last step. It is `teleported` until the cameras have seen it.
    TargetMotion motion{};
    /// As given for the coming step.
    Pose next{};
    bool placed = false;
    /// The last step is not to be interpolated.
    bool jumped = false;

    /// Standing at a point between the last two steps.
    TargetMotion at(double fraction) const;
};

/// What a zone changes of a camera's picture.
struct Restyle {
    double zoom = 0;
    double fov = 0;
    Rect bounds{};

    friend bool operator==(const Restyle&, const Restyle&) = default;
};

/// Of two claims to an output, the greater wins.
struct Rank {
    int priority = 0;
    /// When the zone that makes the claim was entered, counting from 1; 0 for a camera's own.
    std::uint64_t entered = 0;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

struct CameraEntry {
    VirtualCamera settings;
    Chain chain;
    /// From the settings.
    Pose pose{};
    OutputId output{};
    /// Within `choose`: the zone that is ahead.
    ZoneId candidate{};
};

struct CameraState : StageFacts {
    /// At the last two steps.
    Shot before{};
    Shot shot{};
    /// From its settings, its zone and its output: what the first stage is given, and the bounds,
    /// which are empty if there are none.
    Shot plain{};
    Rect bounds{};
    /// Where the target that it rides was last.
    Pose mount{};

    Angles look_remainder{};
    ZoneId zone{};
    std::optional<Restyle> restyle{};
    int priority = 0;
    bool enabled = true;
    /// It snaps at every change until it has been stepped, so the order of setting up is free.
    bool fresh = true;
    /// It has snapped since the zones were last judged.
    bool snapped = false;
    /// A stage has said that it is not at rest.
    bool restless = false;
};

struct ZoneEntry {
    Zone settings;
    /// From the settings. There is no restyle if they change nothing.
    Pose pose{};
    std::optional<Restyle> restyle{};
};

struct ZoneState {
    /// As `Rank::entered`, and 0 while it is empty.
    std::uint64_t entered = 0;
    bool enabled = true;
};

/// A zone that neither turns nor rides, and its place in the world.
struct FixedZone {
    TargetId target{};
    ZoneId zone{};
    Box box{};
};

/// The fixed zones of one target.
struct Lookout {
    TargetId target{};
    std::span<const FixedZone> zones{};
    /// Strictly within this, the target enters and leaves none of them.
    Box calm{};
};

/// The zones as steps test them, made from the settings when `layout + revision` was `made`.
struct Watches {
    std::vector<FixedZone> fixed;
    std::vector<Lookout> lookouts;
    /// The others, each with its target, or with none if that does not exist.
    std::vector<std::pair<ZoneId, TargetId>> carried;
    std::uint64_t made = 0;
    /// Whether each lookout's `calm` holds. A rewind ends that.
    bool fresh = false;
};

/// What a call says about the blend that it sets off.
struct BlendRequest {
    bool asked = false;
    bool cut = false;
    Time length{};
};

struct OutputEntry {
    Output settings;
    /// Within `choose`: the camera that is ahead, and what a call asked of the blend to it.
    CameraId candidate{};
    Rank rank{};
    BlendRequest request{};
};

struct OutputState {
    Rect viewport{0, 0, 1920, 1080};
    Vec2 pixels{1920, 1080};
    CameraId active{};
    CameraId forced{};
    Transition transition{};
    Trauma trauma{};
    Picture picture{};
};

struct StudioState {
    Instant now{};
    /// The last step that had a length in game time, and the end of the last of any length.
    StepTime step{};
    Instant stepped_to{};
    Instant shown{};
    Vec3 origin{};
    /// How many times the zones have been judged with one being entered.
    std::uint64_t entries = 0;
    /// The game has said what time it is; it has drawn a frame; a shot has been on for some time.
    bool timed = false;
    bool framed = false;
    bool started = false;
    /// Something has changed that the cameras and zones have yet to see.
    bool unsettled = false;
    bool zone_has_ridden = false;
    /// A call has been made since the last frame.
    bool undrawn = true;
    /// The game was paused between the last two frames.
    bool frozen = false;
    /// `now` is the time of a frame in a pause.
    bool now_is_a_frame = false;
};

struct Studio {
    StudioState state;
    Registry<Target, TargetEntry, TargetState> targets;
    Registry<VirtualCamera, CameraEntry, CameraState> cameras;
    Registry<Zone, ZoneEntry, ZoneState> zones;
    Registry<Output, OutputEntry, OutputState> outputs;
    /// Each zone's space in the world, by its index. It follows from the settings, and so is in no
    /// snapshot, until a zone has ridden a target.
    std::vector<Pose> zone_spaces;
    std::vector<Blow> blows;
    /// While `pooled`, the states of all chains in the order of their cameras, so that a snapshot
    /// of them is one copy. A step brings that about.
    std::vector<Chain::Cell> cells;
    bool pooled = false;
    Watches watches;

    Conventions conventions;
    Accessibility accessibility;
    CastFunction cast_function;
    /// Answers from `apply`, for the casts of the call that comes next.
    std::vector<std::optional<double>> answers;
    std::size_t answers_used = 0;
    std::vector<DirectorObserver*> observers;
    Tickets tickets;
    /// These count up, and are never rewound: changes to the state's shape, changes to settings,
    /// and blends and waits.
    std::uint64_t layout = 0;
    std::uint64_t revision = 0;
    std::uint64_t serials = 0;
    /// The game's code is running in the middle of a call.
    bool locked = false;
    Picture no_picture;

    Pose for_game(const Pose& pose) const { return {pose.position - state.origin, pose.rotation}; }

    // call.cpp
    Studio& unlocked() {
        require(!locked, "a stage, cast function or observer may not change its director");
        return *this;
    }
    void tell(const DirectorCall& call);
    /// Out of line, so that a call with no observer has no `DirectorCall` on its stack.
    template <class MakeCall>
    [[gnu::noinline]] void tell_made(const MakeCall& make_call) {
        tell(make_call());
    }
    /// Ends a call: tells the observers, then runs the callbacks that are due.
    template <class MakeCall>
    void finish(const MakeCall& make_call, bool changes_picture = true) {
        state.undrawn = changes_picture;
        if (!observers.empty()) tell_made(make_call);
        answers.clear();
        answers_used = 0;
        if (!tickets.open().empty()) deliver();
    }
    std::optional<double> cast(SphereCast sphere);

    // stepping.cpp
    void step(StepTime time);
    void pass_to_frame(Instant shown, bool hit_stop);
    /// Lets the cameras and zones see what has changed, with no time passing.
    void settle();
    void shift_times(Instant by);
    /// Where a game time lies between the last two steps.
    double fraction_at(Time game) const {
        return share_of(game - state.step.begin.game, state.step.end.game - state.step.begin.game);
    }

    // running.cpp
    void advance_cameras(double seconds);
    /// Takes up changes, in a step of no length.
    void refresh_cameras();
    void refresh_camera(CameraId id, bool snap = false);
    /// Takes each camera through a step. If that has a length, those that are off sit it out.
    void run_cameras(std::span<const CameraId> ids, StageStep& step, bool snap);
    static inline void run_stage(Chain& chain, Chain::Link& link, StageStep& step, Shot& shot);
    /// Runs the stages of the confine phase, which are `links`, and then the bounds.
    void confine_camera(CameraState& camera, Chain& chain, std::span<Chain::Link> links,
                        StageStep& step) const;
    Shot camera_shot(CameraId id, double fraction) const;
    /// Runs the frame half of the camera's stages from a phase on, and then its bounds.
    void retouch(CameraId id, Shot& shot, double fraction, Phase first);
    void prepare(StageContext& context);
    void keep_in_bounds(const CameraState& camera, Shot& shot) const;

    // director.cpp, outputs.cpp, rewinding.cpp
    /// Works out again all that follows from the settings.
    void take_up_settings();
    void measure_output(OutputId id);
    void pool_cells();
    bool read(const Snapshot& snapshot);

    // cameras.cpp
    void place_camera(CameraId id);

    // zones.cpp
    void place_zone(ZoneId id);
    TargetId target_of(CameraId id) const;
    TargetId target_of(const Zone& zone) const;
    /// Whether any zone was entered or left.
    bool judge_zones();
    /// The same, when nothing but targets has moved since.
    bool follow_zones();

    // choosing.cpp
    Rank rank_of(CameraId id) const;
    /// Gives each camera its zone and each output its camera, and starts the blends.
    void choose();
    /// Takes hold of the view as it is now, as the start of a blend.
    Transition departure(OutputId id);
    void begin_blend(OutputId id, const Transition& transition);
    /// Hides what a change of settings did to the output's view behind a blend.
    void ease_change(OutputId id, Transition transition, Time ease);
    void stop_blend(OutputId id);
    Completion direct(OutputId id, CameraId forced, BlendRequest request);
    void judge_blend_tickets();
    void deliver();

    // drawing.cpp
    /// Its lens is yet to be repaired.
    Shot blended(OutputId id, const Shot& to, Instant at, double progress);
    Shot logical_shot(OutputId id, Instant at);
    Sway held_sway(OutputId id, Instant at, bool perspective) const;
    void draw(OutputId id, Instant at);
};

}  // namespace detail
}  // namespace panbar
