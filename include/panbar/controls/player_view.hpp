#pragma once

#include <panbar/director/blend.hpp>
#include <panbar/director/collision.hpp>
#include <panbar/director/director.hpp>
#include <panbar/input/steps.hpp>

#include <array>
#include <cstdint>
#include <string>

namespace panbar {

/// In the order in which the perspective action goes through them.
enum class Viewpoint : std::uint8_t { first_person, behind, in_front };

struct PlayerViewSettings {
    /// The cameras are called `view_first_person`, `view_behind` and `view_in_front`.
    std::string name = "view";
    /// Whose actions are read.
    int player = 0;
    Viewpoint viewpoint = Viewpoint::first_person;
    /// How far the player can look up and down, in radians.
    double pitch_limit = degrees(89);

    // The rest is for the cameras that the view adds.
    OutputId output{};
    /// The vertical field of view, in radians.
    double fov = degrees(60);
    /// From the target up to the eyes, and from there back to a third-person camera.
    double eye_height = 1.6;
    double distance = 4;
    /// To the right and up, for the camera behind.
    Vec2 shoulder{0.5, 0};
    Collision collision{};
    /// From one viewpoint to the next. It cuts, since a blend would hold look back.
    Blend blend{.time = {}};
};

void describe(Fields& fields, PlayerViewSettings& settings);

/// The view of a player who walks and looks: first person, or third person from behind or in front.
/// A step gets the angles of its own time, and a frame shows the very latest, with no damping.
///
///     for (const Step& step : physics.steps()) {
///         view.step(step);
///         body.walk(view.walk(step.value(move)), step.seconds());
///         director.move(hero, body.position);
///         director.step(step);
///     }
///     view.update(physics);
///     director.update(physics.clock());
class PlayerView {
public:
    /// Adds three cameras on `body` to the director, or uses those of the same names that it has.
    /// `look` is a delta with a `Look`, and `perspective` is a button or none. The input and the
    /// director must outlive the view. Settings that are out of range are a programmer's mistake.
    PlayerView(const Input& input, Director& director, TargetId body, ActionId look,
               ActionId perspective = {}, const PlayerViewSettings& settings = {});

    /// Takes a step's look and perspective presses. Call it before the director's `step`.
    void step(const Step& step) { this->step(step, look_in(step)); }
    /// Shows the look that no step has had yet. Call it before the director's `update`.
    void update(const FixedStep& steps) { update(look_ahead(steps)); }
    void update(const StepReader& steps) { update(look_ahead(steps)); }

    /// For a game that handles look itself, as to orbit or to counter recoil: the turn that the
    /// player asks for. Reading it changes nothing.
    Angles look_in(const Step& step) const;
    Angles look_ahead(const FixedStep& steps) const;
    Angles look_ahead(const StepReader& steps) const;
    /// The view turns by `look` in place of that.
    void step(const Step& step, Angles look);
    void update(Angles look);

    /// Where the player faces, at the last step. Yaw is from -pi to pi.
    Angles angles() const { return state_.angles; }
    /// These keep to the pitch limit, and ignore angles that are not finite.
    void set_angles(Angles angles);
    void turn(Angles by);
    /// The direction that the player faces, of length 1.
    Vec3 forward() const;
    /// A move action's value as a level direction of the world: up on the stick is ahead.
    Vec3 walk(Vec2 move) const;
    /// The rotation for the body's target: the yaw alone.
    Quat heading() const;

    Viewpoint viewpoint() const { return state_.viewpoint; }
    /// Enables that camera, and disables the other two.
    void set_viewpoint(Viewpoint viewpoint);
    CameraId camera(Viewpoint viewpoint) const;
    CameraId camera() const { return camera(viewpoint()); }

    /// The angles and the viewpoint. The cameras are in the director's snapshot, so restore both.
    void save(Snapshot& snapshot) const;
    /// Refuses a snapshot of anything else.
    bool restore(const Snapshot& snapshot);
    void hash(Hasher& hasher) const;

private:
    struct State {
        Angles angles{};
        Viewpoint viewpoint = Viewpoint::first_person;
    };

    /// An action's value with y positive upwards.
    Vec2 upright(Vec2 value) const;
    Angles as_turn(Vec2 look) const;
    Angles limited(Angles angles) const;

    const Input* input_;
    Director* director_;
    ActionId look_;
    ActionId perspective_;
    int player_;
    double pitch_limit_;
    std::array<CameraId, 3> cameras_{};
    State state_;
};

}  // namespace panbar
