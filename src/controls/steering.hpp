#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/controls/camera_control.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace panbar::steer {

/// What a model may know of the frame.
struct Scene {
    Rect area{0, 0, 1, 1};
    /// Multiplies a stick's or a look's value to make its y positive downwards.
    Vec2 downwards{1, 1};
};

/// CameraControl's functions, for any model.
class Steering {
public:
    virtual ~Steering() = default;

    virtual bool update(const Actions& actions, const PixelArea& area) = 0;
    virtual bool moving() const = 0;
    virtual void stop() = 0;
    virtual void save(Snapshot& snapshot) const = 0;
    virtual bool restore(const Snapshot& snapshot) = 0;
    virtual void hash(Hasher& hasher) const = 0;
};

/// Runs a model through time. Its state is moved on only to the instants of its own actions'
/// changes and, while it moves, in ticks from there. A frame shows a copy that is moved on by the
/// rest, so frames leave no trace.
///
/// A model has a `Camera`, and a `Motion` that is at rest by default and has `moving` and `hash`.
/// Its functions are `wants` and `take` for a change, `advance` for a stretch of time, `settle` to
/// end what has all but ended, and `align` to take the actions' levels after missed frames.
template <class Model>
class Steered final : public Steering {
public:
    using Camera = typename Model::Camera;
    using Motion = typename Model::Motion;

    Steered(Model model, const Camera& camera)
        : model_{std::move(model)}, state_{.camera = camera, .shown = camera} {}

    Model& model() { return model_; }
    const Camera& camera() const { return state_.shown; }

    void restart(const Camera& camera, const Motion& motion = {}) {
        state_.camera = camera;
        state_.shown = camera;
        state_.motion = motion;
        state_.time = state_.now;
    }

    bool update(const Actions& actions, const PixelArea& area) override {
        const Scene scene{View{{}, {}, area}.viewport(), {1, actions.y_up() ? -1.0 : 1.0}};
        for (const Change& change : actions.changes()) {
            if (!model_.wants(change)) continue;
            const double rest = tick_to(change.time, scene);
            model_.advance(state_.camera, state_.motion, rest, scene);
            state_.time = change.time;
            model_.take(state_.camera, state_.motion, change, scene);
            model_.advance(state_.camera, state_.motion, 0, scene);
        }
        state_.now = actions.now();
        const double rest = tick_to(state_.now, scene);
        model_.align(state_.motion, actions, scene);

        state_.shown = state_.camera;
        Motion motion = state_.motion;
        if (rest > 0) model_.advance(state_.shown, motion, rest, scene);
        const std::pair picture{state_.shown, scene.area};
        return std::exchange(told_, picture) != picture;
    }

    bool moving() const override { return state_.motion.moving(); }
    void stop() override { restart(state_.shown); }

    void save(Snapshot& snapshot) const override {
        SnapshotWriter{snapshot, this, 0}.value(state_);
    }

    bool restore(const Snapshot& snapshot) override {
        SnapshotReader reader{snapshot};
        if (!reader.fits(this, 0)) return false;
        reader.value(state_);
        return true;
    }

    void hash(Hasher& hasher) const override {
        using panbar::hash;
        hash(hasher, state_.shown);
        state_.motion.hash(hasher);
    }

private:
    static constexpr Time tick = milliseconds(4);
    static constexpr Time longest_stall = seconds(1);

    struct State {
        Camera camera;
        Camera shown;
        Motion motion{};
        Time time{};  ///< Of `camera` and `motion`.
        Time now{};   ///< Of `shown`.
    };

    /// Runs the whole ticks before `end`, and gives the seconds that are left.
    double tick_to(Time end, const Scene& scene) {
        state_.time = std::clamp(state_.time, end - longest_stall, end);
        for (; moving() && end - state_.time >= tick; state_.time += tick) {
            model_.advance(state_.camera, state_.motion, to_seconds(tick), scene);
            model_.settle(state_.camera, state_.motion, scene);
        }
        if (!moving()) state_.time = end;
        return to_seconds(end - state_.time);
    }

    Model model_;
    State state_;
    /// What the last update showed. It is about the screen, which a snapshot does not rewind.
    std::optional<std::pair<Camera, Rect>> told_;
};

/// The steering of a control that was made with this model.
template <class Model>
Steered<Model>& steered(Steering& steering) {
    return static_cast<Steered<Model>&>(steering);
}

}  // namespace panbar::steer
