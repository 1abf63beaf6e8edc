#pragma once

#include <panbar/base/box.hpp>
#include <panbar/base/problem.hpp>
#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <optional>
#include <string>

namespace panbar {

class Fields;

/// Lifts a camera while a target is inside an area, edges included. The camera's own settings are
/// never changed. In the project file this is `[zones.NAME]`.
struct Zone {
    /// No two zones share one. A zone without a name is given one, such as `zone1`.
    std::string name{};
    bool enabled = true;
    CameraId camera{};
    /// None is the target of the zone's camera.
    TargetId target{};
    /// In the zone's own space, at any z.
    Rect area{};
    /// For 3D, in place of `area`.
    std::optional<Box> box{};
    /// The origin of the zone's space: in the world, or on the target that it rides.
    Vec3 position{};
    /// How that space is turned, in radians: an area about z, and a box about the world's up.
    double angle = 0;
    /// A target whose position and rotation carry the zone.
    TargetId ride{};
    /// The camera has at least this. On a tie a zone beats a plain camera, and a zone that was
    /// entered later beats one entered earlier.
    int priority = 10;
    /// These replace the camera's own; 0 and none leave them. `fov` is in radians.
    double zoom = 0;
    double fov = 0;
    std::optional<Rect> bounds{};
};

/// Every setting but the name.
void describe(Fields& fields, Zone& zone);
/// What is wrong with the settings, under paths such as `zones.arena.zoom`.
Problems check(const Zone& zone);

}  // namespace panbar
