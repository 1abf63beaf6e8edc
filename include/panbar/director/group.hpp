#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/director/ids.hpp>

#include <cstddef>
#include <memory>
#include <vector>

namespace panbar {

class Fields;
class Stage;

struct GroupMember {
    TargetId target{};
    /// Its pull on the group's centre. 0 leaves it out, as does a target that is gone or unplaced.
    double weight = 1;
    /// The sphere round it that is kept on screen, in world units.
    double radius = 1;
};

/// How a perspective camera makes room. An orthographic one always zooms.
enum class FrameBy { distance, zoom };

/// Centres a camera on the weighted mean of some targets, and keeps them all on screen. The
/// camera's own lens and `distance` are the closest that it comes.
struct Group {
    static constexpr std::size_t most_members = 256;

    std::vector<GroupMember> members{};
    FrameBy frame_by = FrameBy::distance;
    /// The share of the view that is kept clear at each edge.
    double padding = 0.1;
    /// How fast the centre and the size catch up, per second. 0 is at once.
    double damping = 6;
    double zoom_damping = 4;
    /// How far back from the centre a 3D camera stands at least, in world units.
    double distance = 10;
    /// Limits on making room. Past them, members may leave the screen. 0 is no limit.
    double min_zoom = 0;
    double max_distance = 0;
    /// In radians. A camera that has zoomed out to this backs away for the rest.
    double max_fov = degrees(90);
    /// A 3D camera turns to the group from where it is, in place of following it.
    bool aim = false;
};

void describe(Fields& fields, GroupMember& member);
void describe(Fields& fields, Group& group);
std::shared_ptr<const Stage> make_stage(const Group& group);

}  // namespace panbar
