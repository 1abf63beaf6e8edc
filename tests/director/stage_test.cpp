#include <panbar/base/damping.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/director/call.hpp>

#include "director/shoot.hpp"

#include <gmock/gmock.h>

namespace pb = panbar;

namespace panbar::test {
namespace {

// docs: begin
/// Widens the view with the target's speed.
class SpeedZoom : public pb::StageWith<double> {
public:
    explicit SpeedZoom(pb::TargetId target) : target_{target} {}

    pb::Phase phase() const override { return pb::Phase::aim; }

    void step(pb::StageStep& step, pb::Shot& shot, double& speed) const override {
        if (const auto* target = step.target(target_)) {
            const double share = step.snapped() ? 1 : pb::damped_share(2, step.seconds());
            speed = pb::lerp(speed, pb::length(target->velocity), share);
        }
        shot.lens.zoom /= 1 + speed / 10;
    }

private:
    pb::TargetId target_;
};
// docs: end

TEST(UsersStage, BlendsRewindsAndSurvivesAChangeOfSettings) {
    Shoot shoot;
    Director& director = shoot.director;
    const TargetId hero = shoot.hero;
    director.add_camera({.lens = Orthographic{.zoom = 48}});
    // docs: begin
    const auto racing = director.add_camera({.lens = pb::Orthographic{.zoom = 48},
                                             .follow = pb::Follow{.target = hero},
                                             .stages = {std::make_shared<SpeedZoom>(hero)}});
    // docs: end
    const auto own_zoom = [](double t) { return 48 / (2 - std::exp(-2 * t)); };
    shoot.path = along_x(10);
    shoot.run_to(1);
    director.blend_to(racing);
    Snapshot snapshot;
    director.save(snapshot);
    const Clock saved = shoot.clock;
    for (int take = 0; take < 2; ++take) {
        shoot.run_to(1.25);
        EXPECT_NEAR(shoot.zoom(), std::sqrt(48 * own_zoom(1.25)), 1e-6);
        VirtualCamera settings = *director.settings(racing);
        settings.stages = {std::make_shared<SpeedZoom>(hero)};
        director.set(racing, settings);
        shoot.run_to(2);
        EXPECT_NEAR(shoot.zoom(), own_zoom(2), 1e-6);
        ASSERT_TRUE(director.restore(snapshot));
        shoot.clock = saved;
    }
}

struct ProbeState {
    int steps = 0;
};

/// A stage that does what a test says.
class Probe : public StageWith<ProbeState> {
public:
    using InStep = std::function<void(StageStep&, Shot&)>;
    using InFrame = std::function<void(const StageFrame&, Shot&, int before, int after)>;

    Probe(Phase phase, InStep in_step, InFrame in_frame = {})
        : phase_{phase}, in_step_{std::move(in_step)}, in_frame_{std::move(in_frame)} {}

    Phase phase() const override { return phase_; }
    void step(StageStep& step, Shot& shot, ProbeState& state) const override {
        if (step.seconds() > 0) ++state.steps;
        if (in_step_) in_step_(step, shot);
    }
    void frame(const StageFrame& frame, Shot& shot, const ProbeState& before,
               const ProbeState& after) const override {
        if (in_frame_) in_frame_(frame, shot, before.steps, after.steps);
    }

private:
    Phase phase_;
    InStep in_step_;
    InFrame in_frame_;
};

TEST(Stages, RunByPhaseWithOursFirst) {
    Shoot shoot;
    const auto digit = [](Phase phase, double value) {
        return std::make_shared<Probe>(phase, [value](StageStep&, Shot& shot) {
            shot.pose.position.x = shot.pose.position.x * 10 + value;
        });
    };
    shoot.director.teleport(shoot.hero, {1, 0});
    shoot.director.add_camera({.follow = bare_follow(shoot.hero, 0),
                               .stages = {digit(Phase::confine, 5), digit(Phase::aim, 3), nullptr,
                                          digit(Phase::collide, 4), digit(Phase::body, 2)}});
    shoot.frame_at(0.1);
    EXPECT_EQ(shoot.eye().x, 12345);
}

TEST(Stages, FrameSeesBothStatesAndTheNewestLookButKeepsNothing) {
    Shoot shoot;
    shoot.use_fixed_step(milliseconds(10));
    shoot.path = along_x(100);
    const auto in_frame = [&](const StageFrame& frame, Shot& shot, int before, int after) {
        shot.pose.position = {frame.look().yaw, lerp(before, after, frame.fraction()),
                              frame.target(shoot.hero)->pose.position.x};
    };
    const CameraId camera = shoot.director.add_camera(
        {.stages = {std::make_shared<Probe>(Phase::aim, nullptr, in_frame)}});
    shoot.director.set_look(camera, {.yaw = 1});
    shoot.frame_at(0.052);
    shoot.director.set_look_remainder(camera, {.yaw = 0.25});
    shoot.frame_at(0.054);
    EXPECT_TRUE(is_close(shoot.eye(), {1.25, 4.4, 4.4}));
    shoot.frame_at(0.06);
    EXPECT_TRUE(is_close(shoot.eye(), {1, 5, 5}));
}

TEST(Stages, ResultThatIsNotFiniteLeavesTheCameraWhereItWas) {
    Shoot shoot;
    const auto spoil = [](StageStep& step, Shot& shot) {
        const double nan = std::nan("");
        if (step.seconds() > 0) shot = {{{nan, nan, nan}, {nan, 0, 0, 0}}, {.fov = nan}, Vec3{nan}};
    };
    shoot.director.add_camera({.lens = Perspective{},
                               .position = {1, 2, 3},
                               .stages = {std::make_shared<Probe>(Phase::body, spoil)}});
    shoot.run_to(0.1);
    EXPECT_EQ(shoot.director.render_pose(), (Pose{{1, 2, 3}}));
}

struct CallLog : DirectorObserver {
    std::vector<DirectorCall> calls;
    void on_call(const DirectorCall& call) override { calls.push_back(call); }
};

TEST(Stages, CastsAreInTheGamesCoordinatesAndReplayWithNoWorld) {
    const auto feeler = [](StageStep& step, Shot& shot) {
        shot.pose.position.x = step.cast({{1, 0}, {1, 0}, 50, 0.2}).value_or(50);
    };
    Shoot shoot;
    Shoot replay;
    CallLog log;
    shoot.director.add_observer(log);
    shoot.director.shift_origin({0, 100});
    const CameraId camera =
        shoot.director.add_camera({.stages = {std::make_shared<Probe>(Phase::collide, feeler)}});
    std::optional<double> wall;
    shoot.director.set_cast([&](const SphereCast& cast) {
        EXPECT_EQ(cast.from, (Vec3{1, -100}));
        EXPECT_EQ(cast.camera, camera);
        return wall;
    });
    std::vector<double> seen;
    for (const double answer : {7.0, -1.0, 99.0, std::nan(""), 3.0}) {
        wall = answer;
        shoot.frame_at(shoot.clock.now().real + seconds(1));
        seen.push_back(shoot.eye().x);
    }
    EXPECT_THAT(seen, testing::ElementsAre(7, 0, 50, 50, 3));

    std::vector<double> replayed;
    for (const DirectorCall& call : log.calls) {
        replay.director.apply(call);
        if (call.kind == DirectorCall::Kind::update) replayed.push_back(replay.eye().x);
    }
    EXPECT_EQ(replayed, seen);
    shoot.director.remove_observer(log);
}

TEST(Stages, AddingOneSnapsItAloneAndEndsOldSnapshots) {
    Shoot shoot;
    VirtualCamera settings{.follow = bare_follow(shoot.hero, 1)};
    const CameraId camera = shoot.director.add_camera(settings);
    shoot.put({10, 0});
    shoot.run_to(0.5);
    const Vec3 before = shoot.eye();
    Snapshot snapshot;
    shoot.director.save(snapshot);
    std::vector<bool> snaps;
    settings.stages = {std::make_shared<Probe>(
        Phase::aim, [&](StageStep& step, Shot&) { snaps.push_back(step.snapped()); })};
    shoot.director.set(camera, settings);
    shoot.frame_at(0.5);
    EXPECT_EQ(shoot.eye(), before);
    EXPECT_THAT(snaps, testing::ElementsAre(true, false));
    EXPECT_FALSE(shoot.director.restore(snapshot));
}

}  // namespace
}  // namespace panbar::test
