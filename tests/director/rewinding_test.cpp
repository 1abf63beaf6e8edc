#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/director/call.hpp>

#include "director/film.hpp"
#include "support/allocations.hpp"

#include <set>

namespace panbar::test {
namespace {

std::uint64_t director_hash(const Director& director) {
    Hasher hasher;
    director.hash(hasher);
    return hasher.value();
}

TEST(Rewinding, SaveRunRestoreAndRunAgainGivesTheSameHashes) {
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        Film film{seed};
        film.edits = false;
        film.set_up();
        film.run_to(Random{seed}.number(0, 1.5));
        Snapshot snapshot;
        film.director.save(snapshot);
        const auto saved = std::pair{film.clock, film.stepped};
        const auto take = [&] {
            std::vector hashes{director_hash(film.director)};
            film.run_to(2.5, 47, [&] { hashes.push_back(director_hash(film.director)); });
            return hashes;
        };
        const auto first = take();
        bool restored = false;
        EXPECT_EQ(allocations_in([&] {
                      restored = film.director.restore(snapshot);
                      film.director.save(snapshot);
                  }),
                  0);
        ASSERT_TRUE(restored);
        std::tie(film.clock, film.stepped) = saved;
        ASSERT_EQ(take(), first) << seed;
    }
}

TEST(Rewinding, StagesAndRidingZonesComeBackWhetherOrNotAStepFollowedTheLastEdit) {
    for (const bool edits_first : {false, true}) {
        Director director;
        const TargetId hero = director.add_target("hero");
        director.add_camera({.follow = Follow{.target = hero, .dead_zone = {}}});
        const CameraId edited =
            director.add_camera({.priority = 1, .follow = Follow{.target = hero}});
        const ZoneId aura = director.add_zone({.camera = edited, .ride = hero});
        const auto run = [&](int first, int end) {
            for (int i = first; i < end; ++i) {
                const auto at = [](int step) {
                    return Instant{milliseconds(10) * step, milliseconds(10) * step};
                };
                director.move(hero, Vec3{0.1 * i * i, 0, 0});
                director.step({at(i), at(i + 1)});
                director.update(at(i + 1));
            }
            return director_hash(director);
        };
        const auto edit = [&] { director.set(edited, *director.settings(edited)); };
        run(0, 5);
        if (edits_first) edit();
        Snapshot snapshot;
        director.save(snapshot);
        const std::uint64_t first = run(5, 10);
        if (!edits_first) edit();
        ASSERT_TRUE(director.restore(snapshot));
        EXPECT_DOUBLE_EQ(director.pose(aura).position.x, 1.6);
        EXPECT_EQ(run(5, 10), first);
    }
}

/// Passes each call on to another director, and compares the two.
struct Understudy : DirectorObserver {
    const Director* lead = nullptr;
    Shoot shoot;
    std::set<DirectorCall::Kind> kinds;
    int differences = 0;

    void on_call(const DirectorCall& call) override {
        shoot.director.apply(call);
        kinds.insert(call.kind);
        if (director_hash(shoot.director) != director_hash(*lead)) ++differences;
    }
};

TEST(Calls, EveryOneReplaysToTheSameHash) {
    std::set<DirectorCall::Kind> kinds;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Film film{seed};
        Director& director = film.director;
        Understudy understudy;
        understudy.lead = &director;
        director.add_observer(understudy);
        film.set_up();
        const CameraId camera = director.cameras()[0];
        director.blend_to(camera).on_completed([&](bool) { director.shake(0.5); });
        director.set_look(camera, {1, 2, 3});
        director.set_look_remainder(camera, {0.1});
        film.run_to(2, 30);
        director.set_time(film.clock.now());
        director.set(film.map, {.lens = Orthographic{.zoom = 5}});
        director.resume_at(seconds(2.01));
        director.remove(film.boat);
        director.remove(film.map);
        film.run_to(2.2, 30);
        EXPECT_EQ(understudy.differences, 0) << seed;
        kinds.merge(understudy.kinds);
        director.remove_observer(understudy);
    }
    // All but `cast`, which is tested with the stages.
    EXPECT_EQ(kinds.size(), static_cast<std::size_t>(DirectorCall::Kind::set_conventions));
}

TEST(Rewinding, HashTellsRunsApart) {
    const std::vector<std::function<void(Shoot&, CameraId)>> changes{
        [](Shoot&, CameraId) {},
        [](Shoot& shoot, CameraId) { shoot.director.move(shoot.hero, {1e-9, 0}); },
        [](Shoot& shoot, CameraId) { shoot.director.shake(0.01); },
        [](Shoot& shoot, CameraId) { shoot.director.impulse({}); },
        [](Shoot& shoot, CameraId) { shoot.director.resize({801, 600}); },
        [](Shoot& shoot, CameraId camera) { shoot.director.cut(camera); },
        [](Shoot& shoot, CameraId camera) { shoot.director.set_priority(camera, 1); },
        [](Shoot& shoot, CameraId camera) { shoot.director.set_look(camera, {1}); },
    };
    std::set<std::uint64_t> hashes;
    for (const auto& change : changes) {
        Shoot shoot;
        change(shoot, shoot.director.add_camera({}));
        hashes.insert(director_hash(shoot.director));
    }
    EXPECT_EQ(hashes.size(), changes.size());
}

TEST(Rewinding, HashSeesAStagesStateBeforeItShows) {
    // The hero comes back within the dead zone, and leaves only the lookahead different.
    const auto take = [](double detour) {
        Shoot shoot;
        shoot.director.add_camera({.follow = Follow{.target = shoot.hero}});
        shoot.path = [detour](double t) { return Vec3{t < 0.15 ? detour : 0, 0}; };
        shoot.run_to(0.4, 10);
        return std::pair{shoot.eye(), director_hash(shoot.director)};
    };
    EXPECT_EQ(take(1).first, take(2).first);
    EXPECT_NE(take(1).second, take(2).second);

    struct Stopwatch : StageWith<double> {
        double rate = 0;
        Phase phase() const override { return Phase::body; }
        void step(StageStep& step, Shot& /*shot*/, double& total) const override {
            total += rate * step.seconds();
        }
    };
    const auto hash_at = [](double rate) {
        Shoot shoot;
        const auto stage = std::make_shared<Stopwatch>();
        stage->rate = rate;
        shoot.director.add_camera({.stages = {stage}});
        shoot.frame_at(1.0);
        return director_hash(shoot.director);
    };
    EXPECT_NE(hash_at(1), hash_at(2));
}

TEST(Rewinding, ObserversAreToldOfARestoreOrASeekButNotOfARefusal) {
    struct Counter : DirectorObserver {
        int restores = 0;
        void on_call(const DirectorCall& /*call*/) override {}
        void on_restore() override { ++restores; }
    } counter;
    Director director;
    director.add_observer(counter);
    Snapshot snapshot;
    EXPECT_FALSE(director.restore(snapshot));
    director.save(snapshot);
    EXPECT_TRUE(director.restore(snapshot) && director.seek(snapshot, seconds(1)));
    EXPECT_EQ(counter.restores, 2);
    director.remove_observer(counter);
}

TEST(Rewinding, IsRefusedAfterSomethingWasAddedOrRemovedAndByAnotherDirector) {
    Shoot shoot;
    Director& director = shoot.director;
    Snapshot snapshot;
    EXPECT_FALSE(director.restore(snapshot));
    const std::vector<std::function<void()>> changes{
        [&] { director.add_camera({}); }, [&] { director.remove(director.cameras()[0]); },
        [&] { director.add_zone({}); },   [&] { director.remove(director.zones()[0]); },
        [&] { director.add_output({}); }, [&] { director.remove(director.outputs()[1]); },
        [&] { director.add_target(); },   [&] { director.remove(shoot.hero); },
    };
    for (const auto& change : changes) {
        director.save(snapshot);
        EXPECT_FALSE(Shoot{}.director.restore(snapshot));
        change();
        director.shake(0.1);
        const std::uint64_t before = director_hash(director);
        EXPECT_FALSE(director.seek(snapshot, seconds(1)));
        EXPECT_EQ(director_hash(director), before);
    }
}

TEST(Rewinding, KeepsSettingsThatChangedSince) {
    Shoot shoot;
    const CameraId camera = shoot.director.add_camera({});
    shoot.frame_at(1.0);
    Snapshot snapshot;
    shoot.director.save(snapshot);
    shoot.director.set(camera, {.position = {5, 0}});
    ASSERT_TRUE(shoot.director.restore(snapshot));
    shoot.director.update(shoot.clock);
    EXPECT_EQ(shoot.eye().x, 5);
}

TEST(Rewinding, OrphanedHandlesCompleteUnfinishedAndOthersGoOn) {
    Shoot shoot;
    Director& director = shoot.director;
    director.add_camera({});
    const CameraId other = director.add_camera({.position = {100, 0}});
    const Completion old_wait = director.wait(seconds(5));
    const Completion old_blend = director.blend_to(other);
    shoot.run_to(0.1);
    Snapshot snapshot;
    director.save(snapshot);
    shoot.run_to(0.2);
    ASSERT_TRUE(director.restore(snapshot));
    EXPECT_TRUE(old_blend.running());

    const Completion new_wait = director.wait(seconds(5));
    std::optional<bool> told;
    director.release().on_completed([&](bool finished) { told = finished; });
    ASSERT_TRUE(director.restore(snapshot));
    EXPECT_EQ(told, false);
    EXPECT_TRUE(new_wait.done() && !new_wait.finished());
    EXPECT_TRUE(old_wait.running());
    EXPECT_EQ(director.active(), other);
}

TEST(Seeking, KeepsGameTimeFinishesARealBlendAndKeepsRealTrauma) {
    for (const TimeDomain domain : {TimeDomain::real, TimeDomain::game}) {
        Shoot shoot;
        Director& director = shoot.director;
        const CameraId zoned = director.add_camera({.follow = bare_follow(shoot.hero, 0)});
        const ZoneId zone = director.add_zone({.camera = zoned, .area = {-1, -1, 2, 2}});
        const CameraId forced = director.add_camera(
            {.position = {100, 0}, .time_domain = domain, .blend = linear_blend(1)});
        director.blend_to(forced);
        director.shake(0.9);
        shoot.run_to(0.2);
        Snapshot snapshot;
        director.save(snapshot);
        director.release();
        shoot.put({50, 0});
        shoot.run_to(9);

        ASSERT_TRUE(director.seek(snapshot, seconds(9)));
        EXPECT_EQ(director.now(), (Instant{seconds(9), seconds(0.2)}));
        EXPECT_NEAR(director.trauma(), 0.6, 1e-12);
        const Instant next{seconds(9.1), seconds(0.3)};
        director.step({director.now(), next});
        director.update(next);
        EXPECT_EQ(director.active(), forced);
        EXPECT_TRUE(director.occupied(zone));
        EXPECT_NEAR(shoot.eye().x, domain == TimeDomain::real ? 100 : 30, 1e-9);
        EXPECT_NEAR(director.trauma(), 0.45, 1e-12);
    }
}

}  // namespace
}  // namespace panbar::test
