#include <panbar/director/sequence.hpp>

#include "director/shoot.hpp"

#include <gmock/gmock.h>

namespace pb = panbar;

namespace panbar::test {
namespace {

struct Cued : Shoot {
    CameraId chase = director.add_camera({});
    CameraId boss = director.add_camera({.position = {100, 0}});
    std::vector<bool> told;

    Completion watched(Completion completion) {
        completion.on_completed([this](bool finished) { told.push_back(finished); });
        return completion;
    }
};

TEST(Completion, RunsUntilTheBlendEndsAndSaysOnceThatItFinished) {
    Cued shoot;
    const Completion blend = shoot.watched(shoot.director.blend_to(shoot.boss, seconds(1)));
    shoot.run_to(0.99);
    EXPECT_TRUE(blend.running());
    EXPECT_FALSE(blend.finished());
    shoot.run_to(2);
    EXPECT_TRUE(blend.done());
    EXPECT_THAT(shoot.told, testing::ElementsAre(true));
    shoot.watched(blend);
    EXPECT_THAT(shoot.told, testing::ElementsAre(true, true));
    EXPECT_EQ(shoot.director.active(), shoot.boss);
}

TEST(Completion, IsUnfinishedWhenItsBlendIsCutShort) {
    const std::vector<std::function<void(Cued&, const Completion&)>> endings{
        [](Cued&, const Completion& blend) { blend.stop(); },
        [](Cued& shoot, const Completion&) { shoot.director.release(); },
        [](Cued& shoot, const Completion&) { shoot.director.cut(shoot.chase); },
        [](Cued& shoot, const Completion&) { shoot.director.remove(shoot.boss); },
        [](Cued& shoot, const Completion&) { shoot.director.set_enabled(shoot.boss, false); },
    };
    for (const auto& ending : endings) {
        Cued shoot;
        const Completion blend = shoot.watched(shoot.director.blend_to(shoot.boss));
        shoot.run_to(0.2);
        ending(shoot, blend);
        EXPECT_TRUE(blend.done());
        shoot.run_to(1);
        EXPECT_THAT(shoot.told, testing::ElementsAre(false));
    }
}

TEST(Completion, StopCutsToTheCameraAndAnOldHandleStopsNothing) {
    Cued shoot;
    const Completion blend = shoot.director.blend_to(shoot.boss);
    shoot.run_to(0.1);
    blend.stop();
    shoot.run_to(0.11);
    EXPECT_EQ(shoot.eye().x, 100);
    const Completion back = shoot.director.release();
    blend.stop();
    EXPECT_TRUE(back.running());
    EXPECT_FALSE(blend.finished());
}

TEST(Completion, AskingAgainJoinsTheBlendAndWithNothingToDoItIsFinished) {
    Cued shoot;
    EXPECT_TRUE(shoot.director.release().finished());
    const Completion first = shoot.director.blend_to(shoot.boss);
    shoot.run_to(0.5, 60, [&] { shoot.director.blend_to(shoot.boss); });
    EXPECT_TRUE(first.finished());
    EXPECT_EQ(shoot.eye().x, 100);
    const Completion refused = shoot.director.blend_to(CameraId{});
    EXPECT_TRUE(refused.done() && !refused.finished());
}

TEST(Completion, CallbackMayRemoveEverythingAndStartMore) {
    Cued shoot;
    Director& director = shoot.director;
    const Completion waiting = shoot.watched(director.wait(seconds(9)));
    director.blend_to(shoot.boss).on_completed([&](bool) {
        director.remove(shoot.boss);
        director.remove(shoot.hero);
        waiting.stop();
        shoot.watched(director.release());
    });
    shoot.run_to(2);
    EXPECT_THAT(shoot.told, testing::ElementsAre(false, true));
    EXPECT_EQ(shoot.eye().x, 0);
}

TEST(Completion, OutlivesItsDirectorAndItsOutput) {
    Completion blend;
    {
        Cued shoot;
        const OutputId map = shoot.director.add_output({});
        shoot.director.add_camera({.output = map});
        shoot.watched(shoot.director.blend_to(shoot.director.add_camera({.output = map})));
        shoot.director.remove(map);
        EXPECT_THAT(shoot.told, testing::ElementsAre(false));
        blend = shoot.director.blend_to(shoot.boss);
    }
    blend.stop();
    EXPECT_TRUE(blend.done() && !blend.finished());
}

TEST(Completion, WaitsCountTheirOwnTime) {
    Cued shoot;
    const Completion game = shoot.director.wait(seconds(1));
    const Completion real = shoot.director.wait(seconds(1), TimeDomain::real);
    shoot.clock.set_scale(0.5);
    shoot.run_to(1.9);
    EXPECT_TRUE(real.finished());
    EXPECT_TRUE(game.running());
    shoot.run_to(2);
    EXPECT_TRUE(game.finished());
}

// docs: begin
pb::Sequence reveal(pb::Director& director, pb::CameraId boss) {
    co_await director.blend_to(boss, pb::seconds(1.5));
    co_await director.wait(pb::seconds(3));
    director.release();
}
// docs: end

TEST(Sequence, BossSceneKeepsItsTimesAtAnyFrameRate) {
    for (const double fps : {9, 144}) {
        Cued shoot;
        shoot.use_fixed_step(milliseconds(10));
        const Sequence scene = reveal(shoot.director, shoot.boss);
        shoot.run_to(4.49, fps);
        EXPECT_EQ(shoot.eye().x, 100);
        EXPECT_FALSE(scene.done());
        shoot.run_to(4.75, fps);
        EXPECT_NEAR(shoot.eye().x, 50, 1e-9);
        EXPECT_TRUE(scene.done());
    }
}

TEST(Sequence, DestroyedWhileWaitingIsNeverResumed) {
    Cued shoot;
    Sequence scene = reveal(shoot.director, shoot.boss);
    shoot.run_to(2);
    scene = {};
    shoot.run_to(6);
    EXPECT_EQ(shoot.director.active(), shoot.boss);
}

Sequence note_outcome(Cued& shoot) {
    const bool finished = co_await shoot.director.blend_to(shoot.boss);
    shoot.told.push_back(finished);
}

TEST(Sequence, IsToldThatItsBlendWasCutShort) {
    Cued shoot;
    const Sequence scene = note_outcome(shoot);
    shoot.run_to(0.1);
    shoot.director.remove(shoot.boss);
    EXPECT_THAT(shoot.told, testing::ElementsAre(false));
}

}  // namespace
}  // namespace panbar::test
