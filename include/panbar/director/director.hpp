#pragma once

#include <panbar/base/clock.hpp>
#include <panbar/base/problem.hpp>
#include <panbar/camera/view.hpp>
#include <panbar/director/accessibility.hpp>
#include <panbar/director/completion.hpp>
#include <panbar/director/output.hpp>
#include <panbar/director/stage.hpp>
#include <panbar/director/virtual_camera.hpp>
#include <panbar/director/zone.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace panbar {

class DirectorObserver;
class Hasher;
class Snapshot;
class Viewport;
struct DirectorCall;

/// Answers with how far the sphere's centre gets before it touches something, or nothing if the way
/// is clear. It must not call the director.
using CastFunction = std::function<std::optional<double>(const SphereCast&)>;

/// Picks, moves and blends virtual cameras. In each step of the game, `move` the targets and call
/// `step`; in each frame, call `update` and draw with `view`.
///
/// Stale ids are harmless: a call with one does nothing, and a question gets a default. So is NaN.
class Director {
public:
    explicit Director(const Conventions& conventions = {});
    Director(Director&& other) noexcept;
    Director& operator=(Director&& other) noexcept;
    ~Director();

    // Time

    /// Moves the cameras, judges the zones, and picks each output's camera. A game with no fixed
    /// step calls `step(clock.advance_to(now))` once a frame.
    void step(const StepTime& time);
    /// Makes each output's picture for the moment that the clock shows.
    void update(const Clock& clock) { update(clock.shown(), clock.holding()); }
    /// For a game with a clock of its own. `hit_stop` says that game time will go on by itself.
    void update(Instant shown, bool hit_stop = false);
    /// When a call such as `shake` or `blend_to` takes effect: at the end of the last step, so make
    /// a
    /// step's calls after its `step`. In a pause it is the last frame; if a step comes before
    /// another frame, what was begun is put off to the real time of that step's end.
    Instant now() const;
    /// Makes the calls up to the next step take effect at another moment, such as that of a key
    /// press. It is not before the start of the last step.
    void set_time(Instant now);
    /// Whether another frame could differ from the last, with the targets at rest and the
    /// clock running or paused as it is.
    bool moving() const;

    // Targets

    /// The target of this name, which is added if there is none. Cameras ignore it until it is
    /// first moved, which is a teleport.
    TargetId add_target(std::string_view name = {});
    /// Where the target is at the end of the coming step. One that is not moved stood still.
    void move(TargetId target, Vec3 position, std::optional<Quat> rotation = {});
    /// Takes any vector type with `x`, `y` and perhaps `z`.
    template <class Point>
        requires requires(Point point) { point.x + point.y; }
    void move(TargetId target, const Point& position) {
        move(target, convert<Vec3>(position), std::nullopt);
    }
    /// Puts it there with no velocity. Its cameras centre on it at once.
    void teleport(TargetId target, Vec3 position, std::optional<Quat> rotation = {});
    /// Where to draw it: between the last two steps, as the cameras are.
    Vec3 position(TargetId target) const;
    Pose pose(TargetId target) const;

    // Cameras, zones and outputs. Settings that fail `check` are a programmer's mistake in `add`,
    // unless `problems` is given to take them; then nothing is added.

    CameraId add_camera(VirtualCamera settings, Problems* problems = nullptr);
    ZoneId add_zone(Zone settings, Problems* problems = nullptr);
    OutputId add_output(Output settings, Problems* problems = nullptr);

    /// Replaces settings while running, or gives their problems and changes nothing. Stages carry
    /// on from where they are. With `ease`, a view that this would move blends over so much real
    /// time: editors and reloading pass one.
    Problems set(CameraId camera, VirtualCamera settings, Time ease = {});
    Problems set(ZoneId zone, Zone settings);
    Problems set(OutputId output, Output settings, Time ease = {});

    /// Its cameras stay where they are.
    void remove(TargetId target);
    /// If it was active, the view blends on from where it is.
    void remove(CameraId camera);
    void remove(ZoneId zone);
    void remove(OutputId output);

    /// These are running state, so they rewind, and `settings` does not show them. They start from
    /// the settings, and follow a change to those.
    void set_enabled(CameraId camera, bool enabled);
    void set_enabled(ZoneId zone, bool enabled);
    void set_priority(CameraId camera, int priority);
    bool enabled(CameraId camera) const;
    bool enabled(ZoneId zone) const;
    /// With the lift of a zone.
    int priority(CameraId camera) const;

    /// Where the camera's stages left it in the last step, with no blend or shake. It is the same
    /// at any frame rate, so a step may steer by it.
    Pose pose(CameraId camera) const;
    /// Sends the camera's stages straight to where they would come to rest.
    void snap(CameraId camera);
    /// The player's look at the end of the coming step, for the camera's stages.
    void set_look(CameraId camera, Angles look);
    /// What the player has turned since the last step. Frames add it until the next step.
    void set_look_remainder(CameraId camera, Angles remainder);

    /// The output's place in the window, in framebuffer pixels; at first 1920 by 1080. An empty
    /// one, as of a minimised window, is ignored.
    void set_viewport(Rect viewport, OutputId output = main_output);
    /// The same, for an output that fills the window.
    void resize(Size size, OutputId output = main_output);

    /// Gives the output that a viewport's camera names that viewport's area, and that camera's lens
    /// to inherit. Call it each frame, in place of `resize`.
    void fit(const Viewport& viewport);

    // Directing

    /// Makes a camera active over priorities and zones until `release`, or until it is disabled.
    /// A time of 0 is the camera's own.
    Completion blend_to(CameraId camera, Time time = {});
    void cut(CameraId camera);
    /// Hands the output back to priorities and zones.
    Completion release(Time time = {}, OutputId output = main_output);
    /// Ends the output's blend at once, unfinished.
    void stop_blend(OutputId output = main_output);
    /// Completes after a time. It changes nothing, so it is no `DirectorCall`.
    Completion wait(Time time, TimeDomain domain = TimeDomain::game);

    /// Adds to the output's trauma, which stays from 0 to 1.
    void shake(double trauma, OutputId output = main_output);
    void impulse(const Impulse& impulse);

    /// The output's camera and trauma at `now()`.
    CameraId active(OutputId output = main_output) const;
    double trauma(OutputId output = main_output) const;

    // The last frame

    const Picture& picture(OutputId output = main_output) const;
    const View& view(OutputId output = main_output) const { return picture(output).view; }
    /// The view of the output that a viewport's camera names, or the viewport's own while that
    /// output has no virtual camera.
    View view(const Viewport& viewport) const;
    Pose logical_pose(OutputId output = main_output) const { return picture(output).logical; }
    Pose render_pose(OutputId output = main_output) const { return view(output).pose(); }
    /// Between window pixels and the world, through the letterbox too. The first gives a point of
    /// the XY plane.
    Vec2 screen_to_world(Vec2 pixel, OutputId output = main_output) const;
    Ray screen_to_ray(Vec2 pixel, OutputId output = main_output) const;
    ScreenPoint world_to_screen(Vec3 point, OutputId output = main_output) const;
    /// Where to draw a sprite on an output that snaps: rounded as the camera was, so that one that
    /// the camera follows does not shiver.
    Vec3 snap_to_pixels(Vec3 point, OutputId output = main_output) const;

    // The world

    void set_cast(CastFunction cast);
    /// The game has moved its origin to this point, by subtracting it from all of its positions.
    /// Nothing on screen changes. Positions in calls and answers are the new ones from now on;
    /// those in settings stay as they were written.
    void shift_origin(Vec3 new_origin);
    /// The sum of the shifts. Subtract it from a position in settings to get the game's.
    Vec3 origin() const;
    void set_accessibility(Accessibility accessibility);
    const Accessibility& accessibility() const;
    void set_conventions(const Conventions& conventions);
    const Conventions& conventions() const;

    // For editors

    /// In the order of adding. A list, name or settings object lasts until the next change to them.
    std::span<const TargetId> targets() const;
    std::span<const CameraId> cameras() const;
    std::span<const ZoneId> zones() const;
    std::span<const OutputId> outputs() const;
    TargetId find_target(std::string_view name) const;
    /// For a target that the game needs: an unknown name is also an error, with the nearest name.
    TargetId find_target(std::string_view name, Problems& problems) const;
    CameraId find_camera(std::string_view name) const;
    ZoneId find_zone(std::string_view name) const;
    OutputId find_output(std::string_view name) const;
    /// Empty for a stale id.
    std::string_view name(TargetId target) const;
    std::string_view name(CameraId camera) const;
    std::string_view name(ZoneId zone) const;
    std::string_view name(OutputId output) const;
    /// Null for a stale id.
    const VirtualCamera* settings(CameraId camera) const;
    const Zone* settings(ZoneId zone) const;
    const Output* settings(OutputId output) const;

    /// What one camera sees at the last frame's moment, active or not, with no blend or shake.
    View camera_view(CameraId camera) const;
    OutputId output_of(CameraId camera) const;
    /// The target of its first stage that has one, or else the one that it rides.
    TargetId target_of(CameraId camera) const;
    TargetId target_of(ZoneId zone) const;
    /// The zone that lifts the camera, if one does.
    ZoneId zone_of(CameraId camera) const;
    /// The zone's own space, at the last step.
    Pose pose(ZoneId zone) const;
    bool occupied(ZoneId zone) const;
    /// Whether the target has been moved yet.
    bool placed(TargetId target) const;
    /// The output's place in the window, as last given.
    Rect viewport(OutputId output = main_output) const;

    // Recording and rewinding

    /// The observer must be removed before it is destroyed.
    void add_observer(DirectorObserver& observer);
    void remove_observer(DirectorObserver& observer);
    void apply(const DirectorCall& call);

    void save(Snapshot& snapshot) const;
    /// Goes back exactly, real time included. Blends and waits that the snapshot does not have
    /// complete unfinished. Refused if a target, camera, stage, zone or output has been added or
    /// removed since. Settings stay as they are now.
    bool restore(const Snapshot& snapshot);
    /// Goes on from another real time, as after a seek. All that counts game time is kept. A blend
    /// that counts real time finishes, and a shake that does keeps its trauma.
    void resume_at(Time real);
    /// `restore`, then `resume_at`: for a rewind during which real time goes on.
    bool seek(const Snapshot& snapshot, Time real);
    void hash(Hasher& hasher) const;

private:
    detail::Studio& changing();

    std::unique_ptr<detail::Studio> studio_;
};

}  // namespace panbar
