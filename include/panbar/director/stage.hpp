#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/base/problem.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>
#include <panbar/director/accessibility.hpp>
#include <panbar/director/ids.hpp>

#include <cstddef>
#include <new>
#include <optional>
#include <type_traits>

// A virtual camera is a chain of stages. Ours and yours are written against this header alone.
//
// Stages work in the coordinates that settings are written in. The director applies a shift of the
// origin at its own edge, so a stage never sees one and has nothing to do about it.

namespace panbar {

namespace detail {
struct Studio;

/// The part of a camera's state that its stages may ask for.
struct StageFacts {
    Vec2 pixels{1, 1};
    Angles look{};
    Vec3 pushed{};
};
}  // namespace detail

/// What a camera shows, as it passes from stage to stage.
struct Shot {
    Pose pose{};
    Lens lens{};
    /// The point that the shot is of. Later stages may use it as their pivot, and blends swing
    /// round it and keep its size.
    std::optional<Vec3> subject{};
    /// It has been turned to the subject, so a stage that moves it must turn it again.
    bool aimed = false;
};

/// Stages run in this order. Within a phase, ours run before yours.
enum class Phase { body, aim, collide, confine };

/// A target during a step, in which it moves in a straight line.
struct TargetMotion {
    /// At the step's start. In a step of no length, and in a frame, it is the same as `pose`.
    Pose before{};
    /// At the step's end, or at the moment that a frame shows.
    Pose pose{};
    /// Units per second. In a step of no length, that of the step before.
    Vec3 velocity{};
    /// It was placed for the first time or teleported. Pass this on with `StageStep::snap`.
    bool teleported = false;
};

/// A question to the game's collision world: how far can this sphere go?
struct SphereCast {
    Vec3 from{};
    /// Of length 1.
    Vec3 direction{};
    double length = 0;
    double radius = 0;
    /// Who asks, and about whom, so that the game can skip the player.
    CameraId camera{};
    TargetId target{};
};

/// What a stage may ask, in a step or a frame.
class StageContext {
public:
    CameraId camera() const { return camera_; }
    /// The size in pixels of the picture that the camera's output draws. It is at least 1 by 1.
    Vec2 viewport() const { return facts_->pixels; }
    const Conventions& conventions() const { return *conventions_; }
    const Accessibility& accessibility() const { return *accessibility_; }
    /// What the game gave to `Director::set_look`. In a frame, the remainder is added.
    Angles look() const { return facts_->look; }

    /// Null if the target was removed or has not been placed yet: stay where you are. The answer
    /// lasts until your stage returns.
    const TargetMotion* target(TargetId id) const;

    /// How far the sphere's centre gets before it touches something, from 0 to the cast's length.
    /// Nothing if the way is clear, or the game gave no function. `camera` is filled in, and so is
    /// `target` if it is none.
    std::optional<double> cast(SphereCast sphere) const;

    /// The directions in the world of the picture's right (x), its bottom (y), and into it (z).
    Axes screen_axes(const Shot& shot) const;
    /// The picture's width and height in world units, `depth` in front of the eye.
    Vec2 view_size(const Lens& lens, double depth) const;

protected:
    friend detail::Studio;
    StageContext() = default;

private:
    detail::Studio* studio_ = nullptr;
    const Conventions* conventions_ = nullptr;
    const Accessibility* accessibility_ = nullptr;
    CameraId camera_{};
    const detail::StageFacts* facts_ = nullptr;
    double seconds_ = 0;
    /// A frame's, which places the targets.
    std::optional<double> between_steps_{};

    friend class StageStep;
    friend class StageFrame;
};

/// One step, for one camera.
class StageStep : public StageContext {
public:
    /// Game time. It is 0 in a pause, and when the director lets a change such as a resize show
    /// between steps; nothing that is damped may move then.
    double seconds() const { return seconds_; }

    /// Go straight to where you would come to rest. True in a stage's first step, when the camera
    /// is enabled or told to snap, and once an earlier stage has called `snap`.
    bool snapped() const { return snapped_; }
    /// Makes this step a snap, because a target jumped. Frames do not interpolate across it.
    void snap(TargetId jumped);

    /// Says that the stage will move the camera later, though it may not have in this step, so that
    /// `Director::moving` stays true.
    void keep_moving() { restless_ = true; }

    /// The camera's finished shot of the step before.
    const Shot& previous() const { return *previous_; }
    /// How far the confine phase and the bounds moved that shot. A stage that remembers a position
    /// adds this to it, so as to go on from where the camera really is.
    Vec3 pushed() const { return facts_->pushed; }

private:
    friend detail::Studio;
    StageStep() = default;

    const Shot* previous_ = nullptr;

    bool snapped_ = false;
    bool restless_ = false;
};

/// One frame, for the camera that an output shows.
class StageFrame : public StageContext {
public:
    /// Where the frame lies between the last two steps, from 0 to 1.
    double fraction() const { return between_steps_.value_or(1); }

private:
    friend detail::Studio;
    StageFrame() = default;
};

/// A stage as the director holds it. Derive from `StageWith`.
class Stage {
public:
    virtual ~Stage() = default;

    virtual Phase phase() const = 0;
    /// Whom the stage is about. A zone with no target of its own takes its camera's first.
    virtual TargetId target() const { return {}; }
    /// Adds what is wrong with the settings, beyond the range of each number. A problem's field is
    /// a key of the stage's own table. A camera with an error is refused.
    virtual void check(Problems& /*problems*/) const {}

    /// A stage that does not override `frame` may say so, which spares the director a copy of its
    /// state in each step.
    virtual bool changes_frames() const { return true; }

    /// How the state is kept. Stages whose states are of one type give the same object.
    struct StateKind {
        std::size_t size;
        void (*create)(void* state);
    };
    virtual const StateKind& state_kind() const = 0;
    virtual void step_with(StageStep& step, Shot& shot, void* state) const = 0;
    virtual void frame_with(const StageFrame& frame, Shot& shot, const void* before,
                            const void* after) const = 0;
    virtual void hash_with(Hasher& hasher, const void* state) const = 0;
};

/// The base of a stage. The object holds settings and never changes. All that does change is in
/// `State`, which the director keeps, saves and rewinds. It starts as `State{}`, and carries over
/// when the camera's settings are replaced by ones with the same kinds of stage.
template <class State>
class StageWith : public Stage {
public:
    /// Changes the shot. The first stage is given the pose and lens of the camera's settings, in
    /// every step. If the result is not finite, the camera stays where it was.
    virtual void step(StageStep& step, Shot& shot, State& state) const = 0;

    /// Changes the shot that a frame has interpolated, keeping nothing: to apply the newest look,
    /// or to cast once more. It is given the states after the last two steps. In the collide and
    /// confine phases it runs again on the shaken shot, if shake is confined.
    virtual void frame(const StageFrame& /*frame*/, Shot& /*shot*/, const State& /*before*/,
                       const State& /*after*/) const {}

    /// Adds what later steps depend on to `Director::hash`, so that two runs are told apart before
    /// it shows. A state that is one number, time or vector needs no override.
    virtual void hash_state([[maybe_unused]] Hasher& hasher,
                            [[maybe_unused]] const State& state) const {
        if constexpr (requires { hasher.add(state); }) hasher.add(state);
    }

private:
    const StateKind& state_kind() const final {
        static_assert(std::is_trivially_copyable_v<State>, "a snapshot copies a stage's state");
        static_assert(alignof(State) <= 16);
        static constexpr StateKind kind{sizeof(State), [](void* state) { new (state) State{}; }};
        return kind;
    }
    void step_with(StageStep& context, Shot& shot, void* state) const final {
        step(context, shot, *static_cast<State*>(state));
    }
    void frame_with(const StageFrame& context, Shot& shot, const void* before,
                    const void* after) const final {
        frame(context, shot, *static_cast<const State*>(before), *static_cast<const State*>(after));
    }
    void hash_with(Hasher& hasher, const void* state) const final {
        hash_state(hasher, *static_cast<const State*>(state));
    }
};

}  // namespace panbar
