#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <cstddef>
#include <memory>
#include <vector>

namespace panbar {

class Fields;
class Stage;

/// Carries a camera along the `Spline` through some points. Its place on the rail is the sum of
/// `distance`, what `speed` has covered, and the place nearest to `target`. An open rail stops it
/// at either end.
struct Rail {
    static constexpr std::size_t most_points = 1024;

    /// A 2D camera keeps its own z.
    std::vector<Vec3> points{};
    /// Joins the last point to the first.
    bool loop = false;
    TargetId target{};
    /// World units along the rail.
    double distance = 0;
    /// World units per second. The run starts again when the camera is enabled or told to snap.
    double speed = 0;
    /// How fast the camera catches up with the target or a new `distance`, per second. 0 is rigid.
    double damping = 6;
    /// Turns a 3D camera to look along the rail. Its own angles are then from that direction.
    bool face_along = false;
};

void describe(Fields& fields, Rail& rail);
std::shared_ptr<const Stage> make_stage(const Rail& rail);

}  // namespace panbar
