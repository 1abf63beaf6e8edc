#include <panbar/base/snapshot.hpp>

#include <cmath>

#include "input/couch.hpp"

namespace panbar::test {
namespace {

/// Two players, with pads 0 and 1.
struct Rumbling : testing::Test, Couch {
    Rumbling() : Couch{{}, {.players = 2, .join = {.open = true}}} {
        for (int pad = 0; pad < 2; ++pad) plug(pad);
        press("pad0:A");
        press("pad1:A");
    }
};

constexpr Rumble endless{.low = 0.5, .length = never};

TEST_F(Rumbling, EffectsAddUpAndEndOnTime) {
    player(1).rumble({.low = 0.5, .high = 0.25, .length = milliseconds(100)});
    wait(50);
    player(1).rumble({.low = 0.75, .high = 0.25, .length = milliseconds(100)});
    EXPECT_THAT(pads.motors[1], is_about(1, 0.5));
    EXPECT_EQ(input.next_due(), input.now() + milliseconds(50));
    wait(50);
    EXPECT_THAT(pads.motors[1], is_about(0.75, 0.25));
    wait(50);
    EXPECT_EQ(pads.motors[1], Motors{});
    EXPECT_EQ(input.next_due(), never);
    EXPECT_EQ(pads.requests, 4);
}

TEST_F(Rumbling, RisesFallsAndObeysTheStrength) {
    input.set_rumble_settings({.strength = 0.5});
    input.rumble({.low = 1,
                  .length = milliseconds(400),
                  .attack = milliseconds(100),
                  .fade = milliseconds(200)});
    for (const double level : {0.5, 1.0, 1.0, 1.0, 0.75, 0.5, 0.25, 0.0}) {
        wait(50);
        EXPECT_NEAR(pads.motors[0].low, level / 2, 1e-9);
        EXPECT_EQ(input.motors(), pads.motors[0]);
    }
    input.rumble(endless);
    input.set_rumble_settings({.strength = 0});
    EXPECT_EQ(pads.motors[0], Motors{});
}

TEST_F(Rumbling, AChannelIsReplacedAndStoppedAlone) {
    input.rumble(endless);
    for (const double speed : {0.9, 0.2})
        input.rumble({.high = speed, .length = never, .channel = 7});
    EXPECT_THAT(pads.motors[0], is_about(0.5, 0.2));
    input.stop_rumble(7);
    EXPECT_THAT(pads.motors[0], is_about(0.5, 0));
    input.stop_rumble();
    EXPECT_EQ(pads.motors[0], Motors{});
}

TEST_F(Rumbling, FocusLossEndsItForGood) {
    input.rumble(endless);
    send(events::focus(false));
    input.rumble(endless);
    EXPECT_EQ(pads.motors[0], Motors{});
    send(events::focus(true));
    EXPECT_EQ(pads.motors[0], Motors{});
}

TEST_F(Rumbling, APauseEndsAllButAMenusEffects) {
    input.rumble(endless);
    input.set_paused(true);
    input.rumble(endless);
    input.rumble({.high = 1, .always = true});
    EXPECT_THAT(pads.motors[0], is_about(0, 1));
}

TEST_F(Rumbling, APadThatLeavesInMidEffectComesBackStill) {
    input.rumble(endless);
    unplug(0);
    pads.motors = {};
    plug(0);
    wait();
    EXPECT_EQ(input.presence(), Presence::present);
    EXPECT_EQ(pads.motors[0], Motors{});
    input.rumble(endless);
    EXPECT_EQ(pads.motors[0].low, 0.5);
}

TEST_F(Rumbling, APlayerWhoLeavesTakesTheirEffectsAlong) {
    input.rumble(endless);
    input.leave();
    EXPECT_EQ(pads.motors[0], Motors{});
    press("pad0:A");
    EXPECT_EQ(pads.motors[0], Motors{});
}

TEST_F(Rumbling, AnEffectShorterThanAFrameIsFeltForOne) {
    FixedStep loop{input, milliseconds(1)};
    input.update(input.now() + milliseconds(30));
    bool first = true;
    for ([[maybe_unused]] const Step& step : loop.steps())
        if (std::exchange(first, false)) input.rumble({.low = 1, .length = milliseconds(5)});
    EXPECT_EQ(pads.motors[0].low, 1);
    EXPECT_EQ(input.next_due(), input.now());
    wait();
    EXPECT_EQ(pads.motors[0], Motors{});
}

TEST_F(Rumbling, NonsenseDoesNothingAndOneTooManyReplacesTheShortest) {
    input.rumble({.low = std::nan("")});
    input.rumble({.low = 2});
    input.rumble({.low = 1, .length = seconds(-1)});
    EXPECT_EQ(pads.requests, 0);
    input.rumble({.high = 1, .length = seconds(1)});
    for (int i = 0; i < max_rumbles; ++i) input.rumble({.low = 0.01, .length = seconds(2)});
    EXPECT_THAT(pads.motors[0], is_about(0.16, 0));
}

TEST_F(Rumbling, RestoringBringsTheMotorsIntoLine) {
    std::array<Snapshot, 2> snapshots;
    input.save(snapshots[0]);
    input.rumble(endless);
    input.save(snapshots[1]);
    ASSERT_TRUE(input.restore(snapshots[0]));
    EXPECT_EQ(pads.motors[0], Motors{});
    ASSERT_TRUE(input.restore(snapshots[1]));
    EXPECT_EQ(pads.motors[0].low, 0.5);
}

TEST(Rumble, GoesToThePadInTheHandsAndIsHarmlessWithNone) {
    Couch couch{{}};
    couch.input.rumble(endless);
    couch.press("pad0:A");
    couch.press("pad1:A");
    couch.wait();
    EXPECT_EQ(couch.pads.motors[0], Motors{});
    EXPECT_EQ(couch.pads.motors[1].low, 0.5);
    couch.press("key:A");
    couch.wait();
    EXPECT_EQ(couch.pads.motors[1], Motors{});
    couch.press("pad1:A");
    couch.wait();
    couch.input.set_backend(nullptr);
    EXPECT_EQ(couch.pads.motors[1], Motors{});
}

}  // namespace
}  // namespace panbar::test
