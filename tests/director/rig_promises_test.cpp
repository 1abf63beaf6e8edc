// What every rig must hold to.

#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include "director/rigged.hpp"
#include "support/allocations.hpp"

namespace panbar::test {
namespace {

/// Each damped stage, at 5/s. All stand about 10 from the hero, and keep up with one who runs
/// right.
std::vector<VirtualCamera> damped_rigs(const Rigged& shoot) {
    const TargetId hero = shoot.hero;
    const Vec3 five{5, 5, 5};
    const Vec3 back = shoot.point(0, 2, -10);
    const OffsetFollow follow{hero, back, OffsetAxes::heading, five, 5};
    const Arm arm{.target = hero, .length = 10, .damping = {5, 4, 3}};
    return {
        {.name = "offset_follow", .offset_follow = follow},
        {.name = "orbit",
         .orbit = Orbit{.target = hero, .distance = 10, .damping = five, .recenter = Recenter{}}},
        {.name = "arm", .arm = arm},
        {.name = "rail",
         .rail = Rail{.points = {back - shoot.point(40, 0, 0), back, back + shoot.point(90, 0, 0)},
                      .target = hero,
                      .damping = 5}},
        {.name = "group_by_distance", .group = Group{.members = {{hero, 1, 4}}, .damping = 5}},
        {.name = "group_by_zoom",
         .group = Group{.members = {{hero, 1, 4}}, .frame_by = FrameBy::zoom, .damping = 5}},
        {.name = "look_at", .offset_follow = follow, .look_at = LookAt{.damping = {5, 5}}},
        {.name = "compose",
         .offset_follow = follow,
         .compose = Compose{.target = hero, .damping = {5, 5}}},
        {.name = "collision", .arm = arm, .collision = Collision{.damping = 5}},
        {.name = "confine",
         .offset_follow = follow,
         .look_at = LookAt{},
         .confine = Confine{.box = Box{five * -30, five * 30}}},
    };
}

/// One of those, with 100 pixels to a unit at the hero and a wall 9 behind the origin.
struct RigRun : Rigged {
    RigRun(std::size_t index, const Conventions& world) : Rigged{world} {
        director.set_cast([this](const SphereCast& sphere) {
            return intersect(Ray{sphere.from, sphere.direction},
                             plane_through(point(0, 0, -9), point(0, 0, 1)));
        });
        use_fixed_step(milliseconds(20));
        rig(damped_rigs(*this).at(index), Perspective{2 * std::atan(0.3)});
    }

    void run_on_a_line() {
        path = [this](double t) { return point(10 * t, 0, 0); };
    }
    void run_in_a_circle() {
        path = [this](double t) {
            return point(5 * std::sin(pi * t), 0, 5 - 5 * std::cos(pi * t));
        };
    }
};

void for_each_rig(const std::function<void(std::size_t, const Conventions&)>& test) {
    const std::vector<VirtualCamera> rigs = damped_rigs(Rigged{});
    for (std::size_t i = 0; i < rigs.size(); ++i) {
        SCOPED_TRACE(rigs[i].name);
        test(i, all_worlds.at(i % all_worlds.size()));
    }
}

TEST(Rigs, TheSameStepsGiveTheSamePictureAtAnyFrameRate) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        for (const auto route : {&RigRun::run_on_a_line, &RigRun::run_in_a_circle}) {
            const auto take = [&](double fps, double unevenness) {
                Random random{index};
                RigRun run{index, world};
                (run.*route)();
                std::vector<std::pair<Pose, Lens>> pictures;
                for (const double instant : {0.333, 0.707, 1.251}) {
                    while (run.clock.now().real < seconds(instant))
                        run.frame_at(
                            std::min(seconds(instant),
                                     run.clock.now().real +
                                         seconds((1 + random.number(-1, 1) * unevenness) / fps)));
                    pictures.emplace_back(run.director.render_pose(), run.director.view().lens());
                }
                return pictures;
            };
            const auto first = take(30, 0);
            for (const double fps : {60, 144, 240}) EXPECT_EQ(take(fps, 0.25), first);
        }
    });
}

TEST(Rigs, AFixedStepTargetKeepsItsPlaceOnScreenToAThousandthOfAPixel) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        RigRun run{index, world};
        run.run_on_a_line();
        run.run_to(5, 5);
        Vec2 last = run.hero_on_screen();
        const auto stays = [&] {
            ASSERT_TRUE(close(run.hero_on_screen(), last, 1e-3));
            last = run.hero_on_screen();
        };
        run.run_to(5.5, 144, stays);
        run.run_to(5.6, 10, stays);
        run.run_to(5.7, 144, stays);
        EXPECT_TRUE(contains(Rect{0, 0, 800, 600}, last));
    });
}

TEST(Rigs, TheyMoveAlikeForAnyUpAxisAndHandedness) {
    for_each_rig([](std::size_t index, const Conventions& /*world*/) {
        const auto take = [index](const Conventions& world) {
            RigRun run{index, world};
            run.run_in_a_circle();
            run.director.set_look(run.camera, {0.3, -0.2});
            run.run_to(1.41, 5);
            return std::pair{run.hero_on_screen(), run.facing()};
        };
        const auto [pixel, facing] = take({});
        for (const Conventions& world : all_worlds) {
            EXPECT_TRUE(close(take(world).first, pixel, 1e-6));
            EXPECT_TRUE(close(take(world).second, facing, 1e-6));
        }
    });
}

TEST(Rigs, ATeleportIsNotAVelocityAndARemovedTargetLeavesThemWhereTheyAre) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        RigRun run{index, world};
        run.run_to(0.2, 10);  // The wall is thin, and so is waited for at first.
        const Pose start = run.director.logical_pose();
        run.run_in_a_circle();
        run.run_to(0.7, 10);
        run.path = {};
        run.director.teleport(run.hero, run.point(30, 0, 0));
        run.run_to(0.8, 90, [&] {
            ASSERT_TRUE(close(run.eye(), start.position + run.point(30, 0, 0), 1e-6));
            ASSERT_NEAR(angle_between(run.director.logical_pose().rotation, start.rotation), 0,
                        1e-6);
        });

        run.director.move(run.hero, run.point(33, 0, 0));
        run.run_to(0.86);
        const Pose left = run.director.pose(run.camera);
        run.director.remove(run.hero);
        run.run_to(1.5, 10);
        EXPECT_TRUE(close(run.eye(), left.position, 0.1));
        EXPECT_GT(distance(run.eye(), start.position + run.point(33, 0, 0)), 1);
    });
}

TEST(Rigs, TheyComeToRestAndAllocateNothing) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        RigRun run{index, world};
        run.run_in_a_circle();
        run.director.set_look(run.camera, {0.3, -0.2});
        run.run_to(0.1);
        EXPECT_EQ(allocations_in([&] { run.run_to(0.7); }), 0);
        EXPECT_TRUE(run.director.moving());
        run.path = {};
        run.run_to(11, 2);
        EXPECT_FALSE(run.director.moving());
    });
}

TEST(Rigs, StepsOfNoLengthAndShakeChangeNothing) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        const auto take = [&](bool disturbed) {
            RigRun run{index, world};
            run.run_in_a_circle();
            run.after_step = [&] {
                if (!disturbed) return;
                run.director.step({run.stepped, run.stepped});
                run.director.shake(0.2);
            };
            run.run_to(0.75, 20);
            return run.director.logical_pose();
        };
        EXPECT_TRUE(close(take(true).position, take(false).position));
        EXPECT_NEAR(angle_between(take(true).rotation, take(false).rotation), 0, 1e-9);
    });
}

TEST(Rigs, TheyRewindExactly) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        RigRun run{index, world};
        run.run_in_a_circle();
        run.run_to(0.5, 10);
        Snapshot snapshot;
        run.director.save(snapshot);
        const auto saved = std::pair{run.clock, run.stepped};
        const auto take = [&] {
            Hasher hasher;
            run.director.set_look(run.camera, {1, 0.1});
            run.run_to(1.7, 13, [&] { run.director.hash(hasher); });
            return hasher.value();
        };
        const std::uint64_t first = take();
        ASSERT_TRUE(run.director.restore(snapshot));
        std::tie(run.clock, run.stepped) = saved;
        EXPECT_EQ(take(), first);
    });
}

TEST(Rigs, NothingIsEverNaNAndTheyRecoverFromWildInput) {
    for_each_rig([](std::size_t index, const Conventions& world) {
        Random random{index};
        RigRun run{index, world};
        run.director.set_cast(
            [&](const SphereCast& /*sphere*/) { return std::optional{wild_number(random)}; });
        for (int i = 0; i < 200; ++i) {
            const Vec3 turn = wild_point(random);
            run.director.move(run.hero, wild_point(random), Quat{turn.x, turn.y, turn.z, 1});
            run.director.set_look(run.camera,
                                  {wild_number(random), wild_number(random), wild_number(random)});
            run.director.resize({random.integer(0, 2), random.integer(0, 3000)});
            run.frame_at(run.clock.now().real + milliseconds(random.integer(-10, 40)));
            run.director.set_look_remainder(run.camera, {turn.x, turn.y, turn.z});
            run.director.update(run.clock);
            ASSERT_TRUE(is_valid(run.director.view())) << i;
        }
        run.director.set_cast({});
        run.director.resize({800, 600});
        run.director.set_look(run.camera, {});
        run.director.move(run.hero, {}, Quat{});
        run.run_to(to_seconds(run.clock.now().real) + 14, 1);
        EXPECT_LT(length(run.eye()), 20);
        EXPECT_TRUE(run.director.world_to_screen({}).visible);
    });
}

}  // namespace
}  // namespace panbar::test
