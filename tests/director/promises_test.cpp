#include "director/film.hpp"
#include "support/allocations.hpp"

#include <algorithm>
#include <limits>

namespace panbar::test {
namespace {

TEST(Promises, SameStepsAndCallsGiveTheSamePoseAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        Film slow{seed};
        Film fast{seed};
        slow.set_up();
        fast.set_up();
        Random random{seed};
        for (int beat = 1; beat <= 30; ++beat) {
            const double time = beat * 0.0731;
            slow.frame_at(time);
            fast.run_to(time, random.number(30, 300));
            for (const OutputId output : slow.director.outputs()) {
                const View& view = slow.director.view(output);
                ASSERT_EQ(view.pose(), fast.director.render_pose(output)) << seed << " " << time;
                ASSERT_EQ(view.lens(), fast.director.view(output).lens()) << seed << " " << time;
            }
            if (beat % 7 != 0) continue;
            const double scale = random.number(0.2, 2);
            for (Film* film : {&slow, &fast}) {
                film->clock.set_scale(scale);
                film->clock.hold(milliseconds(beat * 7));
            }
        }
    }
}

TEST(Promises, CallsBeforeTheFirstStepAfterAHitStopOrAPauseAreTheSameAtAnyFrameRate) {
    for (const bool pauses : {false, true}) {
        const auto take = [pauses](double fps) {
            Shoot shoot;
            Director& director = shoot.director;
            shoot.use_fixed_step(milliseconds(10));
            director.add_camera({});
            const CameraId other = director.add_camera({.position = {100, 0}});
            // The path is asked for in each step, ahead of the director's own.
            shoot.path = [&](double t) {
                if (seconds(t) != seconds(1.01)) return Vec3{};
                director.blend_to(other);
                director.shake(1);
                director.impulse({.push = {1, 0}, .radius = 0});
                director.wait(seconds(0.15), TimeDomain::real).on_completed([&](bool) {
                    director.shake(0.3);
                });
                return Vec3{};
            };
            shoot.run_to(1, fps);
            if (pauses) {
                shoot.clock.set_paused(true);
                shoot.run_to(3.9, fps);
                shoot.clock.advance_to(seconds(4));
                shoot.clock.set_paused(false);
            } else {
                shoot.clock.hold(milliseconds(70));
            }
            shoot.run_to(pauses ? 4.26 : 1.25, fps);
            EXPECT_NEAR(shoot.eye().x, 50, 1e-9) << fps;
            return director.render_pose();
        };
        for (const double fps : {9, 61, 144, 240}) EXPECT_EQ(take(fps), take(30)) << fps;
    }
}

TEST(Promises, AScriptKeepsItsTimesThroughAHitStopAtAnyFrameRate) {
    const auto take = [](double fps) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(10));
        shoot.director.add_camera({});
        shoot.director.wait(seconds(1.03), TimeDomain::real).on_completed([&](bool) {
            shoot.director.shake(1);
        });
        shoot.run_to(1, fps);
        shoot.clock.hold(milliseconds(90));
        shoot.run_to(1.3, fps);
        return shoot.director.trauma();
    };
    for (const double fps : {9, 30, 144, 240}) EXPECT_NEAR(take(fps), 0.7, 1e-12) << fps;
}

TEST(Promises, PositionGivenOnceAFrameOnACircleSpreadsUnderSixTenthsOfAPixel) {
    const auto reached = [](double time, double fps) {
        Shoot shoot;
        shoot.path = [](double t) { return Vec3{5 * std::cos(pi * t) - 5, 5 * std::sin(pi * t)}; };
        shoot.director.add_camera({.follow = bare_follow(shoot.hero, 5)});
        shoot.run_to(time, fps);
        return shoot.eye() * 100;
    };
    for (const double time : {0.5, 1.5, 4.0})
        EXPECT_TRUE(is_close(reached(time, 30), reached(time, 240), 0.6));
}

bool picture_is_finite(const Picture& picture) {
    const auto values = picture.view.view_projection().values;
    return is_finite(picture.logical.position) && is_finite(picture.logical.rotation) &&
           is_finite(picture.remainder) && std::isfinite(picture.trauma + picture.scale) &&
           std::all_of(values.begin(), values.end(), [](float x) { return std::isfinite(x); });
}

void call_with_extremes(Film& film, Random& random) {
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    constexpr std::array extremes{nan,    HUGE_VAL, -HUGE_VAL, 0.0,  -1.0,
                                  1e-300, 1e300,    -1e14,     1e-9, 1.0};
    std::array<double, 4> x{};
    for (double& value : x) value = random.pick(extremes);
    const Vec3 point{x[0], x[1], x[2]};
    const Instant instant{seconds(x[0]), seconds(x[1])};
    Director& director = film.director;
    const CameraId camera = random.pick(director.cameras());
    VirtualCamera settings = *director.settings(camera);
    switch (random.integer(0, 13)) {
    case 0: director.move(film.boat, point, Quat{x[0], x[1], x[2], x[3]}); break;
    case 1: director.teleport(film.hero, point); break;
    case 2: director.step({instant, {seconds(x[2]), seconds(x[3])}}); break;
    case 3: director.update(instant); break;
    case 4: director.set_time(instant); break;
    case 5: director.set_viewport({x[0], x[1], x[2], x[3]}, random.pick(director.outputs())); break;
    case 6: director.blend_to(camera, seconds(x[0])); break;
    case 7: director.shake(x[0]); break;
    case 8: director.impulse({point, point, x[3], seconds(x[1]), x[2]}); break;
    case 9: director.shift_origin(point); break;
    case 10: director.set_accessibility({x[0]}); break;
    case 11: director.resume_at(seconds(x[0])); break;
    case 12:
        settings.angles.pitch = pi / 2;
        settings.lens.zoom = x[0];
        director.set(camera, settings, seconds(x[1]));
        break;
    default:
        settings.position = point;
        settings.bounds = Rect{0, 0, x[3], 1};
        director.set(camera, settings);
        break;
    }
}

TEST(Promises, NoPoseOrMatrixIsEverNaNOrInfinite) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Film film{seed};
        film.set_up();
        Random random{seed};
        film.run_to(2, 40, [&] {
            call_with_extremes(film, random);
            for (const OutputId output : film.director.outputs())
                ASSERT_TRUE(picture_is_finite(film.director.picture(output))) << seed;
            ASSERT_TRUE(is_finite(film.director.position(film.boat))) << seed;
        });
    }
}

TEST(Promises, BoundsHoldForTheWholeViewOrItIsCentred) {
    Random random{5};
    for (int run = 0; run < 60; ++run) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(50));
        const Rect bounds{random.number(-40, 0), random.number(-40, 0), random.number(5, 80),
                          random.number(5, 80)};
        shoot.director.add_camera({.lens = Orthographic{.zoom = random.number(10, 100)},
                                   .ride = shoot.hero,
                                   .bounds = bounds,
                                   .follow = Follow{.target = shoot.hero}});
        shoot.after_step = [&] {
            const Vec3 position{random.number(-60, 60), random.number(-60, 60)};
            shoot.director.move(shoot.hero, position, pose_2d({}, random.number(0, 7)).rotation);
            if (random.chance(0.2)) shoot.director.resize({random.integer(100, 2000), 600});
        };
        shoot.run_to(1, 70, [&] {
            const auto corners = shoot.director.view().corners(1);
            Box seen{corners[0], corners[0]};
            for (const Vec3 corner : corners) seen = enclose(seen, {corner, corner});
            const Vec2 off = xy(center(seen)) - center(bounds);
            const Vec2 room = (Vec2{bounds.width, bounds.height} - xy(seen.most - seen.least)) / 2;
            ASSERT_LE(std::abs(off.x), std::max(room.x, 0.0) + 1e-9) << run;
            ASSERT_LE(std::abs(off.y), std::max(room.y, 0.0) + 1e-9) << run;
        });
    }
}

TEST(Promises, ShakeAndSnappingLeaveTheLogicalPoseAndTheTargetsAlone) {
    int shaken_frames = 0;
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        Film shaken{seed};
        Film calm{seed};
        calm.shakes = false;
        shaken.set_up();
        calm.set_up();
        shaken.run_to(2, 40, [&] {
            calm.frame_at(shaken.clock.now().real);
            for (const OutputId output : calm.director.outputs())
                ASSERT_EQ(shaken.director.logical_pose(output), calm.director.render_pose(output));
            ASSERT_EQ(shaken.director.pose(shaken.hero), calm.director.pose(calm.hero));
            if (shaken.director.render_pose() != shaken.director.logical_pose()) ++shaken_frames;
        });
    }
    EXPECT_GT(shaken_frames, 200);
}

TEST(Promises, ATeleportIsNotAVelocityAndIsNeverInterpolated) {
    Random random{9};
    for (int run = 0; run < 40; ++run) {
        Shoot shoot;
        shoot.use_fixed_step(milliseconds(20));
        const bool told = run % 2 == 0;
        const Vec3 there{random.number(told ? 6 : 30, 500), random.number(-9, 9)};
        const Time when = milliseconds(20 * random.integer(2, 20));
        shoot.director.add_camera({.lens = Orthographic{.zoom = 48}, .blend = linear_blend(9)});
        shoot.director.blend_to(shoot.director.add_camera(
            {.lens = Orthographic{.zoom = 48}, .follow = Follow{.target = shoot.hero}}));
        shoot.path = [&](double t) {
            if (told && seconds(t) == when) shoot.director.teleport(shoot.hero, there);
            return seconds(t) >= when ? there : Vec3{10 * t, 0};
        };
        shoot.run_to(1, 144, [&] {
            if (shoot.stepped.game < when) return;
            ASSERT_EQ(shoot.eye(), there) << run;
            ASSERT_EQ(shoot.director.position(shoot.hero), there) << run;
        });
    }
}

TEST(Promises, ASteadyFrameDoesNotAllocate) {
    Film film{1};
    film.edits = false;
    film.set_up();
    film.run_to(5);
    EXPECT_EQ(allocations_in([&] { film.run_to(15); }), 0);
}

}  // namespace
}  // namespace panbar::test
