// One step and one frame of each 3D rig. Those that have a size run at ten times it too, where they
// may cost at most ten times as much.

#include <panbar/camera/ray.hpp>
#include <panbar/director/director.hpp>

#include <memory>

#include "harness.hpp"

namespace panbar::bench {
namespace {

constexpr int rig_lap_frames = 256;

Vec2 round_the_lap(double radius, int part, int parts) {
    return rotated({radius, 0}, 2 * pi * part / parts);
}

/// One camera, and targets that circle the origin at a distance of 30.
struct RigWorkload {
    RigWorkload(int target_count, VirtualCamera (*make)(std::span<const TargetId>)) {
        for (int i = 0; i < rig_lap_frames; ++i)
            lap.push_back(with_z(round_the_lap(30, i, rig_lap_frames)));
        for (int i = 0; i < target_count; ++i) director.add_target();
        director.set_cast([](const SphereCast& sphere) {
            return intersect(Ray{sphere.from, sphere.direction},
                             plane_through({0, 0, 3}, {0, 0, -1}));
        });
        camera = director.add_camera(make(director.targets()));
    }

    void play_frame() {
        std::size_t place = ++frame;
        for (const TargetId target : director.targets())
            director.move(target, lap[place++ % lap.size()]);
        director.set_look(camera, {0.01 * static_cast<double>(frame % rig_lap_frames)});
        director.step(clock.advance(nanoseconds(16'666'667)));
        director.update(clock);
        keep(&director.view());
    }

    Director director;
    Clock clock;
    CameraId camera;
    std::vector<Vec3> lap;
    std::size_t frame = 0;
};

template <auto Make, int Targets = 1>
Work prepare_rig() {
    return [workload = std::make_shared<RigWorkload>(Targets, Make)](std::int64_t count) {
        for (std::int64_t i = 0; i < count; ++i) workload->play_frame();
    };
}

VirtualCamera arm_rig(std::span<const TargetId> targets) {
    return {.lens = Perspective{}, .arm = Arm{.target = targets[0]}, .collision = Collision{}};
}

VirtualCamera orbit_rig(std::span<const TargetId> targets) {
    return {.lens = Perspective{}, .orbit = Orbit{.target = targets[0]}, .collision = Collision{}};
}

VirtualCamera compose_rig(std::span<const TargetId> targets) {
    return {.lens = Perspective{},
            .offset_follow = OffsetFollow{.target = targets[0], .offset = {0, 2, 10}},
            .compose = Compose{}};
}

template <int Points>
VirtualCamera rail_rig(std::span<const TargetId> targets) {
    Rail rail{.loop = true, .target = targets[0]};
    for (int i = 0; i < Points; ++i) rail.points.push_back(with_z(round_the_lap(36, i, Points), 5));
    return {.lens = Perspective{}, .rail = rail, .look_at = LookAt{}};
}

VirtualCamera group_rig(std::span<const TargetId> targets) {
    Group group;
    for (const TargetId target : targets) group.members.push_back({target});
    return {.lens = Perspective{}, .group = group};
}

/// A cave with five bays, whose wall the view leans on all the way round.
template <int Corners>
VirtualCamera polygon_rig(std::span<const TargetId> targets) {
    Confine confine;
    for (int i = 0; i < Corners; ++i)
        confine.polygon.push_back(
            round_the_lap(32 + round_the_lap(6, 5 * i, Corners).x, i, Corners));
    return {.lens = Orthographic{.zoom = 96},
            .follow = Follow{.target = targets[0]},
            .confine = confine};
}

RowSettings rig_row(std::string_view name, Work (*prepare)(), std::string_view tenth = {}) {
    return {name, tenth.empty() ? 0.0 : 10.0, tenth, rig_lap_frames, prepare};
}

const Row arm_row{rig_row("rig/arm", prepare_rig<arm_rig>)};
const Row orbit_rig_row{rig_row("rig/orbit", prepare_rig<orbit_rig>)};
const Row compose_row{rig_row("rig/compose", prepare_rig<compose_rig>)};
const Row rail_row{rig_row("rig/rail/24", prepare_rig<rail_rig<24>>)};
const Row long_rail_row{rig_row("rig/rail/240", prepare_rig<rail_rig<240>>, "rig/rail/24")};
const Row group_row{rig_row("rig/group/8", prepare_rig<group_rig, 8>)};
const Row large_group_row{rig_row("rig/group/80", prepare_rig<group_rig, 80>, "rig/group/8")};
const Row polygon_row{rig_row("rig/polygon/24", prepare_rig<polygon_rig<24>>)};
const Row large_polygon_row{
    rig_row("rig/polygon/240", prepare_rig<polygon_rig<240>>, "rig/polygon/24")};

}  // namespace
}  // namespace panbar::bench
