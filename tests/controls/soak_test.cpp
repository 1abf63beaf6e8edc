// A day of play, in long steps. Then a second of short ones must be as exact as on the first day.

#include <panbar/camera/fly_camera.hpp>
#include <panbar/camera/turntable.hpp>
#include <panbar/controls/player_view.hpp>
#include <panbar/director/spline.hpp>
#include <panbar/input/presets.hpp>

#include "director/shoot.hpp"
#include "support/geometry.hpp"

namespace panbar::test {
namespace {

constexpr double whole_day = 86'400;
constexpr int steps_a_day = 8'640;

void pass_a_day(Shoot& shoot, const std::function<void()>& each_frame = {}) {
    shoot.run_to(whole_day, steps_a_day / whole_day, each_frame);
}

TEST(Soak, AFollowABlendAndAWaitAreTheSameBitForBitADayLater) {
    const auto take = [](bool late) {
        Shoot shoot;
        Director& director = shoot.director;
        const CameraId chase = director.add_camera({.follow = Follow{.target = shoot.hero}});
        const CameraId wide =
            director.add_camera({.lens = Orthographic{.zoom = 9}, .position = {7, 0}});
        if (late) {
            shoot.path = [](double t) { return with_z(rotated({9, 0}, t)); };
            pass_a_day(shoot,
                       [&] { director.blend_to(director.active() == chase ? wide : chase); });
            shoot.path = {};
        }
        director.teleport(shoot.hero, {});
        director.cut(wide);
        director.blend_to(chase);
        director.shake(0.9);
        const Completion wait = director.wait(milliseconds(300));
        std::vector<std::tuple<Pose, double, double, bool>> frames;
        for (int frame = 1; frame <= 600; ++frame) {
            director.move(shoot.hero, {0.5 * frame, 0});
            shoot.frame_at(shoot.clock.now().real + milliseconds(1));
            frames.emplace_back(director.logical_pose(), shoot.zoom(), director.trauma(),
                                wait.done());
        }
        return frames;
    };
    EXPECT_TRUE(take(true) == take(false));
}

TEST(Soak, ShakeAndHandheldNoiseStaySmoothAndStrong) {
    // Each is a spline of values from -1 to 1, whose second derivative is at most 4.
    for (const bool held : {false, true}) {
        Shoot shoot;
        VirtualCamera camera{.shake = {.decay = 0, .offset = {1, 0, 0}, .angle = 0}};
        if (held) camera.handheld = Handheld{.offset = {1, 0, 0}, .angle = 0, .frequency = 25};
        shoot.director.add_camera(camera);
        pass_a_day(shoot, [&] { shoot.director.shake(held ? 0 : 1); });
        std::vector<double> places;
        shoot.run_to(whole_day + 1, 2000,
                     [&] { places.push_back(shoot.director.render_pose().position.x); });
        for (std::size_t i = 2; i < places.size(); ++i)
            ASSERT_NEAR(places[i] - places[i - 1], places[i - 1] - places[i - 2],
                        4 * std::pow(25.0 / 2000, 2));
        const auto [least, most] = std::minmax_element(places.begin(), places.end());
        EXPECT_GT(*most - *least, 0.8);
    }
}

TEST(Soak, ALoopedRailIsWhereItsSpeedSays) {
    const Rail rail{.points = {{0, 0, 0}, {9, 0, 0}, {9, 0, 9}}, .loop = true, .speed = 3.7};
    Shoot shoot;
    shoot.director.add_camera({.lens = Perspective{}, .rail = rail});
    pass_a_day(shoot);
    shoot.run_to(whole_day + 1, 1000);
    EXPECT_TRUE(close(shoot.eye(), Spline{rail.points, true}.at(3.7 * (whole_day + 1)), 1e-9));
}

// Each has spun one way, at up to ten turns a second, and still takes a turn of a millionth.
TEST(Soak, YawKeepsItsPrecisionAfterADayOfSpinning) {
    constexpr double turn = 2 * pi * 100.25;
    constexpr double nudge = 1e-6;
    ActionMap map;
    const FirstPersonActions actions = add_first_person(map);
    const Input input{map};
    Shoot shoot;
    PlayerView view{input, shoot.director, shoot.hero, actions.look};
    const CameraId orbit = shoot.director.add_camera(
        {.priority = -1, .lens = Perspective{}, .orbit = Orbit{.target = shoot.hero}});
    FlyCamera fly;
    Turntable turntable;
    double look = 0;
    const auto turn_all = [&](double by) {
        view.turn({by});
        shoot.director.set_look(orbit, {look += by});
        fly.turn({-by, 0});
        turntable = turntable.orbit(by, 0);
    };
    const auto rotations = [&] {
        shoot.frame_at(shoot.clock.now().real);
        return std::array{shoot.director.logical_pose().rotation,
                          shoot.director.pose(orbit).rotation, fly.pose().rotation,
                          turntable.pose().rotation};
    };
    const auto at_dawn = rotations();
    pass_a_day(shoot, [&] { turn_all(turn); });
    const auto at_dusk = rotations();
    turn_all(nudge);
    const auto nudged = rotations();
    for (std::size_t i = 0; i < nudged.size(); ++i) {
        EXPECT_NEAR(angle_between(at_dawn.at(i), at_dusk.at(i)), 0, 1e-5) << i;
        EXPECT_NEAR(angle_between(at_dusk.at(i), nudged.at(i)), nudge, 2e-9) << i;
    }
}

}  // namespace
}  // namespace panbar::test
