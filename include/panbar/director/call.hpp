#pragma once

#include <panbar/base/time.hpp>
#include <panbar/director/accessibility.hpp>
#include <panbar/director/output.hpp>
#include <panbar/director/virtual_camera.hpp>
#include <panbar/director/zone.hpp>

#include <memory>
#include <optional>
#include <string>

namespace panbar {

/// A call that changed a director, as a value. A director in the same state that is given the same
/// values through `apply` does the same, bit for bit, with no game and no collision world.
struct DirectorCall {
    /// Each is named for the function of `Director`, and lists the fields that it uses.
    enum class Kind {
        step,                ///< time
        update,              ///< time.end, the instant shown; on, in a hit-stop
        set_time,            ///< time.end
        resume_at,           ///< time.end.real
        cast,                ///< hit: the answer to a cast, ahead of the call that asked
        add_target,          ///< name; target is the result
        remove_target,       ///< target, name
        move,                ///< target, position, rotation
        teleport,            ///< target, position, rotation
        add_camera,          ///< camera_settings; camera is the result
        set_camera,          ///< camera, camera_settings, length; name is the one before
        remove_camera,       ///< camera, name
        enable_camera,       ///< camera, on
        set_priority,        ///< camera, priority
        snap,                ///< camera
        set_look,            ///< camera, angles
        set_look_remainder,  ///< camera, angles
        add_zone,            ///< zone_settings; zone is the result
        set_zone,            ///< zone, zone_settings; name is the one before
        remove_zone,         ///< zone, name
        enable_zone,         ///< zone, on
        add_output,          ///< output_settings; output is the result
        set_output,          ///< output, output_settings, length; name is the one before
        remove_output,       ///< output, name
        set_viewport,        ///< output, viewport; also for `resize`
        blend_to,            ///< camera, length
        cut,                 ///< camera
        release,             ///< output, length
        stop_blend,          ///< output
        shake,               ///< output, trauma
        impulse,             ///< impulse
        shift_origin,        ///< position
        set_accessibility,   ///< accessibility
        set_conventions,     ///< conventions
    };

    Kind kind = Kind::step;
    TargetId target{};
    CameraId camera{};
    ZoneId zone{};
    OutputId output = main_output;
    std::string name{};
    StepTime time{};
    Time length{};
    Vec3 position{};
    std::optional<Quat> rotation{};
    Angles angles{};
    Rect viewport{};
    double trauma = 0;
    std::optional<double> hit{};
    int priority = 0;
    bool on = false;
    Impulse impulse{};
    Accessibility accessibility{};
    Conventions conventions{};
    std::shared_ptr<const VirtualCamera> camera_settings{};
    std::shared_ptr<const Zone> zone_settings{};
    std::shared_ptr<const Output> output_settings{};
};

class DirectorObserver {
public:
    virtual ~DirectorObserver() = default;

    /// Told of each call once it has taken effect, and before the callbacks that it sets off. A
    /// call that was ignored, as for a stale id or NaN, is left out. It may read the director, but
    /// not change it.
    virtual void on_call(const DirectorCall& call) = 0;
    /// Told of a `restore` or a `seek`. No call can stand for one, since a snapshot means something
    /// only to its own director: the calls that follow go on from another state.
    virtual void on_restore() {}
};

}  // namespace panbar
