#include <panbar/files/project.hpp>
#include <panbar/replay/parts.hpp>

#include <gtest/gtest.h>

namespace panbar::test {
namespace {

// No key has its default.
constexpr std::string_view every_stage = R"([cameras.c]
fov = 60
blend = { swing = true, confined = true }
handheld = { offset = [1, 2, 3], angle = 4, turn = [5, 6], frequency = 7 }
offset_follow = { target = "a", offset = [1, 2, 3], axes = "heading", damping = 2, turn_damping = 3 }
look_at = { target = "b", offset = [0, 1, 0], damping = [4, 5] }
collision = { radius = 0.3, damping = 2, grace = 0.25, thin = 0.5 }
confine = { box = [-1, -2, -3, 10, 20, 30], polygon = [[0, 0], [9, 0], [0, 9]] }

[cameras.c.orbit]
target = "a"
offset = [0, 2, 0]
distance = 7
damping = [1, 2, 3]
pitch_range = [-60, 10]
yaw_range = [-90, 45]
behind_target = true
recenter = { wait = 2, damping = 5 }

[cameras.c.arm]
target = "b"
height = 2
shoulder = [-1, 0.25]
length = 3
damping = 8
behind_target = true
in_front = true

[cameras.c.rail]
points = [[0, 1, 2], [5, 1, 2], [5, 1, 9]]
loop = true
target = "a"
distance = -2
speed = 3
damping = 4
face_along = true

[cameras.c.group]
members = [{ target = "a" }, { target = "b", weight = 2, radius = 3 }]
frame_by = "zoom"
padding = 0.2
damping = 1
zoom_damping = 2
distance = 3
min_zoom = 4
max_distance = 50
max_fov = 100
aim = true

[cameras.c.compose]
target = "a"
offset = [0, 0, 1]
dead_zone = [0.25, 0.5, 0.125, 0]
soft_zone = [0, 0, 1, 1]
damping = [2, 3]
)";

VirtualCamera every_stage_in_code(TargetId a, TargetId b) {
    return {
        .name = "c",
        .lens = Perspective{degrees(60)},
        .blend = {.swing = true, .confined = true},
        .handheld = Handheld{{1, 2, 3}, degrees(4), {degrees(5), degrees(6)}, 7},
        .offset_follow = OffsetFollow{a, {1, 2, 3}, OffsetAxes::heading, {2, 2, 2}, 3},
        .orbit = Orbit{a,
                       {0, 2, 0},
                       7,
                       {1, 2, 3},
                       {degrees(-60), degrees(10)},
                       {degrees(-90), degrees(45)},
                       true,
                       Recenter{seconds(2), 5}},
        .arm = Arm{b, 2, {-1, 0.25}, 3, {8, 8, 8}, true, true},
        .rail = Rail{{{0, 1, 2}, {5, 1, 2}, {5, 1, 9}}, true, a, -2, 3, 4, true},
        .group = Group{{{a}, {b, 2, 3}}, FrameBy::zoom, 0.2, 1, 2, 3, 4, 50, degrees(100), true},
        .look_at = LookAt{b, {0, 1, 0}, {4, 5}},
        .compose = Compose{a, {0, 0, 1}, {0.25, 0.5, 0.125, 0}, {0, 0, 1, 1}, {2, 3}},
        .collision = Collision{0.3, 2, seconds(0.25), 0.5},
        .confine = Confine{Box{{-1, -2, -3}, {9, 18, 27}}, {{0, 0}, {9, 0}, {0, 9}}}};
}

TEST(ProjectRigs, EveryKeyOfEveryStageIsReadAsInCode) {
    Problems problems;
    const Project project = parse_project(every_stage, "p", problems).value_or(Project{});
    for (const Problem& problem : problems) ADD_FAILURE() << to_string(problem);
    Director from_file;
    install(project, from_file);
    Director in_code;
    const TargetId a = in_code.add_target("a");
    in_code.add_camera(every_stage_in_code(a, in_code.add_target("b")));
    EXPECT_EQ(project_hash({.director = &from_file}), project_hash({.director = &in_code}));
}

TEST(ProjectRigs, BadOnesAreNamedAtTheirLines) {
    const auto first_problem = [](std::string_view stage) {
        Problems problems;
        parse_project(std::string{"[cameras.c]\nfov = 60\n"}.append(stage), "p", problems);
        return problems.empty() ? "" : to_string(problems.front());
    };
    EXPECT_EQ(first_problem("confine.polygon = [[0, 0], [9, 9], [9, 0], [0, 5]]"),
              "p:3: error: cameras.c.confine.polygon: crosses or touches itself: the edge from "
              "polygon[0] meets the edge from polygon[2]");
    EXPECT_EQ(first_problem("rail.points = [[1, 2, 3]]"),
              "p:3: warning: cameras.c.rail.points: a rail needs two different points to move the "
              "camera");
    EXPECT_EQ(first_problem("group.members = []"),
              "p:3: warning: cameras.c.group.members: the group is empty, so it does not move the "
              "camera");
    EXPECT_EQ(first_problem("orbit.pitch_range = [10, -60]"),
              "p:3: error: cameras.c.orbit.pitch_range: the least angle must come first");
}

}  // namespace
}  // namespace panbar::test
