#include "director/rigged.hpp"

namespace panbar::test {
namespace {

GroupMember member_at(Director& director, Vec3 place, double weight = 1, double radius = 0) {
    const TargetId target = director.add_target();
    director.move(target, place);
    return {target, weight, radius};
}

TEST(Group, EveryMemberIsOnScreenOnceItHasSettledAtAnyAspect) {
    Random random{4};
    for (int round = 0; round < 300; ++round) {
        Rigged shoot{any_conventions(random)};
        Director& director = shoot.director;
        director.resize({random.integer(60, 4000), random.integer(60, 4000)});
        Group group{.frame_by = static_cast<FrameBy>(random.integer(0, 1)),
                    .padding = random.number(0.001, 0.3),
                    .aim = random.chance(0.3)};
        for (int i = random.integer(1, 6); i > 0; --i)
            group.members.push_back(member_at(director, any_point(random, 5), random.number(0.1, 9),
                                              random.number(0, 3)));
        const Lens lens{.projection = static_cast<Projection>(random.integer(0, 2)),
                        .fov = degrees(random.number(20, 100)),
                        .zoom = 64};
        shoot.rig({.position = any_point(random, 30),
                   .angles = {random.number(-3, 3), random.number(-1.5, 1.5), random.number(-3, 3)},
                   .group = group},
                  lens);
        shoot.frame_at(0.1);
        for (const GroupMember& member : group.members)
            director.move(member.target, any_point(random, 60));
        shoot.run_to(12, 1);
        ASSERT_FALSE(director.moving()) << round;
        for (const GroupMember& member : group.members) {
            for (const Plane& plane : director.view().frustum().planes)
                ASSERT_GE(signed_distance(plane, director.position(member.target)),
                          member.radius - 1e-6)
                    << round;
        }
    }
}

TEST(Group, In2dItZoomsOutNoFurtherThanItMustAndInNoFurtherThanItsLens) {
    Rigged shoot;
    const GroupMember other = member_at(shoot.director, {38, 0}, 1, 1);
    shoot.rig({.group = Group{.members = {{shoot.hero}, other}, .min_zoom = 4}},
              Orthographic{.zoom = 64});
    shoot.frame_at(0.1);
    EXPECT_TRUE(close(shoot.eye(), {19, 0, 0}));
    EXPECT_NEAR(shoot.zoom(), 16, 1e-9);
    shoot.put({38, 0});
    shoot.run_to(0.1 + std::log(2.0) / 4);
    EXPECT_NEAR(shoot.zoom(), 32, 1e-6);
    shoot.put({-5000, 0});
    shoot.run_to(9, 2);
    EXPECT_NEAR(shoot.zoom(), 4, 1e-9);
}

TEST(Group, InPerspectiveItBacksAwayOrZooms) {
    const auto framed = [](FrameBy way, double reach, double max_distance = 0) {
        Rigged shoot;
        const std::vector members{member_at(shoot.director, {0, reach, 0}),
                                  member_at(shoot.director, {0, -reach, 0})};
        shoot.rig({.group = Group{.members = members,
                                  .frame_by = way,
                                  .padding = 0,
                                  .max_distance = max_distance}},
                  Perspective{2 * std::atan(0.25)});
        return Vec2{shoot.eye().z, std::tan(shoot.director.view().lens().fov / 2)};
    };
    EXPECT_TRUE(close(framed(FrameBy::distance, 1), {10, 0.25}));
    EXPECT_TRUE(close(framed(FrameBy::distance, 5), {20, 0.25}));
    EXPECT_TRUE(close(framed(FrameBy::distance, 5, 15), {15, 0.25}));
    EXPECT_TRUE(close(framed(FrameBy::zoom, 5), {10, 0.5}));
    EXPECT_TRUE(close(framed(FrameBy::zoom, 30), {30, 1}));
}

TEST(Group, WeightsPullTheCentreAndNoWeightLeavesAMemberOut) {
    Rigged shoot;
    const std::vector members{member_at(shoot.director, {}, 3), member_at(shoot.director, {8, 4}),
                              member_at(shoot.director, {900, 0}, 0)};
    shoot.rig({.group = Group{.members = members}}, Orthographic{.zoom = 10});
    EXPECT_TRUE(close(shoot.eye(), {2, 1, 0}));
    EXPECT_NEAR(shoot.zoom(), 10, 1e-9);
}

TEST(Group, AMemberWhoJoinsIsEasedTo) {
    Rigged shoot;
    const TargetId late = shoot.director.add_target();
    shoot.rig({.group = Group{.members = {{shoot.hero}, {late}}, .damping = 5}}, Orthographic{});
    shoot.run_to(0.1);
    shoot.director.move(late, {200, 0});
    shoot.run_to(0.3);
    EXPECT_NEAR(shoot.eye().x, 63.212, 1e-3);
}

TEST(Group, AnEmptyGroupWarnsAndLeavesTheCameraAlone) {
    EXPECT_EQ(
        problems_of({.group = Group{}}),
        "warning: cameras.c.group.members: the group is empty, so it does not move the camera\n");
    Rigged shoot;
    shoot.rig({.position = {1, 2, 3}, .group = Group{}});
    shoot.run_to(0.1);
    EXPECT_EQ(shoot.director.logical_pose(), (Pose{{1, 2, 3}}));
    EXPECT_EQ(shoot.director.view().lens(), Lens{});
}

TEST(Group, LimitsThatCannotHoldAreProblems) {
    EXPECT_EQ(problems_of({.group = Group{.members = {{}}, .max_distance = 5}}),
              "error: cameras.c.group.max_distance: must be 0, or at least the distance\n");
    EXPECT_THAT(problems_of({.group = Group{.members = std::vector<GroupMember>(257)}}),
                testing::HasSubstr("at most 256"));
}

}  // namespace
}  // namespace panbar::test
