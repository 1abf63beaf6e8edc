#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/camera/lens.hpp>
#include <panbar/camera/pose.hpp>
#include <panbar/director/arm.hpp>
#include <panbar/director/blend.hpp>
#include <panbar/director/collision.hpp>
#include <panbar/director/compose.hpp>
#include <panbar/director/confine.hpp>
#include <panbar/director/follow.hpp>
#include <panbar/director/group.hpp>
#include <panbar/director/ids.hpp>
#include <panbar/director/look_at.hpp>
#include <panbar/director/offset_follow.hpp>
#include <panbar/director/orbit.hpp>
#include <panbar/director/rail.hpp>
#include <panbar/director/shake.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace panbar {

/// A shot that an output may show. In the project file this is `[cameras.NAME]`.
struct VirtualCamera {
    /// No two cameras share one. A camera without a name is given one, such as `camera1`.
    std::string name{};
    bool enabled = true;
    /// The enabled camera with the highest is active; of equals, the one that was added first.
    int priority = 0;
    /// A zoom of 0 takes the output's.
    Lens lens = Orthographic{.zoom = 0};
    /// Where the camera is before its stages move it: in the world, or on the target that it rides.
    Vec3 position{};
    /// A 2D camera has only roll.
    Angles angles{};
    /// A target whose position and rotation carry the camera.
    TargetId ride{};
    /// The rectangle of the XY plane that the whole view stays in. A view that is the larger is
    /// centred. A rectangle with no area does nothing.
    std::optional<Rect> bounds{};
    /// None is the main output.
    OutputId output{};
    /// What blends to this camera count, and shake while it is active. Stages count game time.
    TimeDomain time_domain = TimeDomain::real;
    /// How the view comes to this camera.
    Blend blend{};
    std::vector<BlendFrom> blends_from{};
    Shake shake{};
    std::optional<Handheld> handheld{};

    // The built-in stages. Each has a line in the table in src/director/virtual_camera.cpp.
    std::optional<Follow> follow{};
    std::optional<OffsetFollow> offset_follow{};
    std::optional<Orbit> orbit{};
    std::optional<Arm> arm{};
    std::optional<Rail> rail{};
    std::optional<Group> group{};
    std::optional<LookAt> look_at{};
    std::optional<Compose> compose{};
    std::optional<Collision> collision{};
    std::optional<Confine> confine{};

    /// Your own stages. Files and tapes do not hold them.
    std::vector<std::shared_ptr<const Stage>> stages{};
};

/// Every setting but the name and your own stages.
void describe(Fields& fields, VirtualCamera& camera);
/// What is wrong with the settings, under paths such as `cameras.chase.follow.damping`.
Problems check(const VirtualCamera& camera);
/// The camera's stages, ours and yours, in the order in which they run.
std::vector<std::shared_ptr<const Stage>> make_stages(const VirtualCamera& camera);

}  // namespace panbar
