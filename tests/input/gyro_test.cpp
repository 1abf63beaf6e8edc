#include <panbar/base/math.hpp>

#include <functional>

#include "input/couch.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

ActionMap aiming_map() {
    ActionMap map;
    // docs: begin
    map.add({.name = "look",
             .type = ActionType::delta,
             .bindings = {"mouse:Motion", "gyro:Aim", "flick:Right"},
             .look = Look{}});
    map.add({.name = "ratchet", .bindings = {"pad:B"}, .suspends_gyro = true});
    // docs: end
    return map;
}

/// A pad whose sensors report 250 times a second.
struct Aiming : Couch {
    explicit Aiming(const GyroSettings& settings = {}) : Couch{aiming_map()} {
        input.set_look({.gyro = settings});
    }

    /// `spin` gives degrees a second at a time in seconds. The result is the view's turn in
    /// degrees.
    Vec2 run(double length, const std::function<Vec3(double)>& spin, int fps = 60) {
        const Time start = input.now();
        const Time end = start + seconds(length);
        Vec2 turned;
        for (Time next = start + milliseconds(4); input.now() < end;) {
            const Time frame = std::min(input.now() + seconds(1.0 / fps), end);
            for (; next <= frame; next += milliseconds(4)) {
                input.push(events::accelerometer(0, up * 9.8, next));
                input.push(events::gyro(0, spin(to_seconds(next - start)) * degrees(1),
                                        milliseconds(4), next));
            }
            input.update(frame);
            turned += input.frame().value((*this)["look"]);
        }
        return turned / degrees(1);
    }
    Vec2 run(double length, Vec3 spin) {
        return run(length, [spin](double /*time*/) { return spin; });
    }

    Vec3 up{0, 1, 0};
};

TEST(Gyro, APadTurned90DegreesTurnsTheView90AtAnyFrameRate) {
    const auto there_and_stop = [](double time) {
        return Vec3{0, time < 1 ? -90 * (1 - math::cos(2 * pi * time)) : 0, 0};
    };
    for (const GyroSpace space : {GyroSpace::player, GyroSpace::local})
        for (const int fps : {30, 240})
            EXPECT_THAT(Aiming{{.space = space}}.run(1.5, there_and_stop, fps),
                        is_about(90, 0, 1e-3));
}

TEST(Gyro, HasItsOwnSensitivityAndInvert) {
    Aiming pad;
    pad.input.set_look({.sensitivity = 7, .invert_x = true, .gyro = {.sensitivity = {2, 3}}});
    EXPECT_THAT(pad.run(0.1, {100, -100, 0}), is_about(20, -30));
    pad.input.set_look({.gyro = {.invert_y = true}});
    EXPECT_THAT(pad.run(0.1, {100, -100, 0}), is_about(10, 10));
}

TEST(Gyro, PlayerSpaceTurnsAboutTheVerticalHoweverThePadIsHeld) {
    for (const double lean : {0.0, 40.0, 90.0}) {
        const Vec3 up{0, math::cos(degrees(lean)), -math::sin(degrees(lean))};
        Aiming player;
        Aiming local{{.space = GyroSpace::local, .steady_below = 0}};
        player.up = local.up = up;
        EXPECT_THAT(player.run(0.5, up * -180), is_about(90, 0)) << lean;
        EXPECT_THAT(local.run(0.5, up * -180), is_about(90 * up.y, 0)) << lean;
    }
}

TEST(Gyro, AStillPadStopsDriftingOnceCalibrated) {
    for (const bool unasked : {false, true}) {
        Random random{7};
        const auto biased = [&](double /*time*/) {
            return Vec3{1 + random.number(-0.3, 0.3), 1 + random.number(-0.3, 0.3), -1};
        };
        Aiming pad{{.auto_calibrate = unasked}};
        EXPECT_EQ(pad.input.gyro_status(), GyroStatus::absent);
        EXPECT_GT(length(pad.run(unasked ? 0.9 : 2, biased)), 1);
        EXPECT_EQ(pad.input.gyro_status(), GyroStatus::uncalibrated);
        if (!unasked) pad.input.calibrate_gyro();
        pad.run(1.5, biased);
        EXPECT_EQ(pad.input.gyro_status(), GyroStatus::calibrated);
        EXPECT_LT(length(pad.run(4, biased)) / 4, 0.05);
    }
}

TEST(Gyro, SlowAimingByHandIsNotTakenForDrift) {
    Aiming pad;
    const auto trembling = [](double time) {
        return Vec3{0, -2 + math::sin(2 * pi * 8 * time), 0};
    };
    const Vec2 turned = pad.run(3, trembling);
    EXPECT_THAT(turned + pad.run(0.8, Vec3{}), is_about(6, 0, 0.01));
    pad.input.calibrate_gyro();
    pad.run(2, [](double time) { return Vec3{30 * math::sin(9 * time), 0, 0}; });
    EXPECT_EQ(pad.input.gyro_status(), GyroStatus::calibrating);
}

TEST(Gyro, SteadyingCalmsATremorAndDelaysNoFastTurn) {
    const auto swing = [](const GyroSettings& settings) {
        Aiming pad{settings};
        double last = 0;
        for (int half = 0; half < 10; ++half)
            last = pad.run(0.04, {0, half % 2 == 0 ? 2.0 : -2.0, 0}).x;
        return last;
    };
    EXPECT_NEAR(swing({.steady_below = 0}), 0.08, 1e-9);
    EXPECT_LT(std::abs(swing({})), 0.02);
    EXPECT_THAT(Aiming{}.run(0.004, {0, -50, 0}), is_about(0.2, 0, 1e-9));
}

TEST(Gyro, GivesNothingWhileSuspendedUnfocusedOrInAMenu) {
    Aiming pad;
    const auto turn = [&] { return pad.run(0.1, {0, -100, 0}).x; };
    pad.move("pad0:B", 1);
    EXPECT_EQ(turn(), 0);
    pad.move("pad0:B", 0);
    pad.send(events::focus(false));
    EXPECT_EQ(turn(), 0);
    pad.send(events::focus(true));
    pad.input.set_look_active(false);
    EXPECT_EQ(turn(), 0);
    pad.input.set_look_active(true);
    EXPECT_NEAR(turn(), 10, 1e-9);
}

TEST(Gyro, TheSensorRunsOnlyWhileItIsBoundAndEnabled) {
    Aiming pad;
    pad.plug(2);
    EXPECT_TRUE(pad.pads.gyros[2]);
    pad.input.set_look({.gyro = {.enabled = false}});
    EXPECT_FALSE(pad.pads.gyros[2]);
    pad.input.set_look({});
    EXPECT_TRUE(pad.pads.gyros[2]);
    pad.input.set_bindings(pad["look"], {});
    EXPECT_FALSE(pad.pads.gyros[2]);
}

TEST(Gyro, AWildSampleIsIgnored) {
    Aiming pad;
    for (const double wild : {std::nan(""), 1e30}) {
        pad.send(events::accelerometer(0, {wild, 0, 0}));
        pad.send(events::gyro(0, {0, wild, 0}, milliseconds(4)));
        EXPECT_EQ(pad.input.frame().value(pad["look"]), Vec2{});
    }
    EXPECT_THAT(pad.run(0.1, {0, -100, 0}), is_about(10, 0));
}

/// Runs frames up to a time in milliseconds, and gives the degrees that they turned.
double turned_until(Hands& hands, double end, double frame = 10) {
    double sum = 0;
    for (double time = to_milliseconds(hands.input.now()); time < end;) {
        time = std::min(time + frame, end);
        sum += hands.frame_at(time).value(hands["look"]).x;
    }
    return to_degrees(sum);
}

TEST(FlickStick, TurnsToWhereItPointsAndThenFollowsTheSweep) {
    for (const double frame : {1000.0 / 30, 1000.0 / 240}) {
        Hands hands{aiming_map()};
        hands.set(0, "stick:Right", 1, 0);
        EXPECT_NEAR(turned_until(hands, 50.5, frame), 67.5, 1e-9);
        EXPECT_LE(hands.input.next_due(), milliseconds(52));
        EXPECT_NEAR(turned_until(hands, 200, frame), 22.5, 1e-9);
        EXPECT_EQ(hands.input.next_due(), never);
        // Through straight back, where the angle wraps.
        hands.set(201, "stick:Right", 0.7, 0.7).set(202, "stick:Right", -0.7, 0.7);
        hands.set(203, "stick:Right", -0.1, 0.75).set(204, "stick:Right", 0, 0);
        EXPECT_NEAR(turned_until(hands, 400, frame), 135, 1e-9);
    }
}

TEST(FlickStick, ReadsBothAxesOfOneReportTogether) {
    Hands hands{aiming_map()};
    hands.set(0, "axis:RightX", -0.92).set(0, "axis:RightY", 0.92);
    EXPECT_NEAR(turned_until(hands, 2), -135 * (1 - 0.99 * 0.99), 1e-9);
}

TEST(FlickStick, AFlickThatTheUiTookIsUsedUp) {
    Hands hands{aiming_map()};
    Event taken = events::stick(0, Stick::right, {1, 0});
    taken.taken = true;
    EXPECT_EQ(turned_until(hands.push(taken, 0), 10), 0);
    EXPECT_EQ(turned_until(hands.set(10, "stick:Right", 0.99, 0), 200), 0);
    EXPECT_EQ(turned_until(hands.set(200, "stick:Right", 0, 0), 220), 0);
    EXPECT_NEAR(turned_until(hands.set(220, "stick:Right", 1, 0), 400), 90, 1e-9);
}

TEST(FlickStick, AheadAndHalfWayTurnNothing) {
    Hands hands{aiming_map()};
    hands.set(0, "stick:Right", 0.05, -1)
        .set(10, "stick:Right", 0, 0)
        .set(20, "stick:Right", 0.8, 0);
    EXPECT_EQ(turned_until(hands, 200), 0);
}

}  // namespace
}  // namespace panbar::test
