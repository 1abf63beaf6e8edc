#pragma once

#include <panbar/director/director.hpp>

#include <gtest/gtest.h>
#include <cmath>
#include <functional>
#include <ostream>

namespace panbar::test {

/// Where the hero is at a game time in seconds.
using HeroPath = std::function<Vec3(double)>;

/// A follow with no dead zone, lookahead or snap distance.
inline Follow bare_follow(TargetId target, double damping) {
    return {.target = target,
            .dead_zone = {},
            .damping = {damping, damping, damping},
            .lookahead = {},
            .snap_distance = 0};
}

inline Blend linear_blend(double length) {
    return {.time = seconds(length), .curve = Ease::linear};
}

inline testing::AssertionResult is_close(Vec3 a, Vec3 b, double tolerance = 1e-6) {
    if (distance(a, b) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << a.x << ", " << a.y << ", " << a.z << ") is not ("
                                       << b.x << ", " << b.y << ", " << b.z << ")";
}

/// A game with an 800 by 600 window and a hero who starts at the origin.
struct Shoot {
    Director director;
    Clock clock;
    TargetId hero = director.add_target("hero");
    /// With none, the hero stays where he was put.
    HeroPath path;
    /// With no length, there is one step a frame.
    Time step_length{};
    Instant stepped{};
    std::function<void()> after_step;

    explicit Shoot(const Conventions& conventions = {}) : director{conventions} {
        director.resize({800, 600});
        director.move(hero, {});
    }

    void use_fixed_step(Time length) {
        step_length = length;
        clock.set_lag(length);
    }

    void frame_at(Time real) {
        const StepTime passed = clock.advance_to(real);
        if (step_length == Time{}) step(passed);
        while (step_length > Time{} && stepped.game + step_length <= clock.now().game) {
            const Time game = stepped.game + step_length;
            step({stepped, {clock.real_at(game), game}});
        }
        director.update(clock);
    }
    /// One frame, however far off.
    void frame_at(double real) { frame_at(seconds(real)); }

    /// Frames up to and at a real time.
    void run_to(double real, double fps = 60, const std::function<void()>& each_frame = {}) {
        const Time start = clock.now().real;
        for (int frame = 1; clock.now().real < seconds(real); ++frame) {
            frame_at((std::min)(start + seconds(frame / fps), seconds(real)));
            if (each_frame) each_frame();
        }
    }

    /// Puts the hero somewhere, in no time and with no teleport.
    void put(Vec3 position) {
        director.move(hero, position);
        frame_at(clock.now().real);
    }

    Vec3 eye() const { return director.logical_pose().position; }
    double zoom() const { return director.view().lens().zoom; }
    Vec2 hero_on_screen() const { return director.world_to_screen(director.position(hero)).pixel; }

private:
    void step(const StepTime& time) {
        if (path) director.move(hero, path(to_seconds(time.end.game)));
        director.step(time);
        stepped = time.end;
        if (after_step) after_step();
    }
};

inline HeroPath along_x(double speed) {
    return [speed](double t) { return Vec3{speed * t, 0, 0}; };
}

}  // namespace panbar::test
