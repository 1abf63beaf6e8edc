#include <panbar/base/clock.hpp>

#include <gtest/gtest.h>
#include <cmath>

#include "support/random.hpp"

namespace panbar {
namespace {

TEST(Time, RoundsToTheNearestNanosecondAndSaturates) {
    EXPECT_EQ(seconds(0.3).ns, 300'000'000);
    EXPECT_EQ(milliseconds(-9.5).ns, -9'500'000);
    EXPECT_EQ(seconds(1.0 / 60).ns, 16'666'667);
    EXPECT_EQ(seconds(1e300), never);
    EXPECT_EQ(seconds(-HUGE_VAL), -never);
    EXPECT_EQ(seconds(std::nan("")), Time{});
}

TEST(Clock, PauseScaleHoldAndSkipChangeOnlyGameTime) {
    Clock clock;
    clock.advance_to(seconds(1));
    clock.set_scale(0.5);
    EXPECT_EQ(clock.advance(seconds(1)).seconds(), 0.5);
    clock.set_paused(true);
    EXPECT_EQ(clock.advance(seconds(1)).seconds(), 0);
    EXPECT_EQ(clock.real_at(seconds(2)), never);
    clock.skip(seconds(0.5));
    clock.set_paused(false);
    clock.hold(seconds(1));
    clock.advance(seconds(3));
    EXPECT_EQ(clock.now(), (Instant{seconds(6), seconds(3)}));
}

TEST(Clock, TimeThatRunsBackwardsAndANanScaleChangeNothing) {
    Clock clock;
    clock.advance_to(seconds(2));
    clock.set_scale(std::nan(""));
    EXPECT_EQ(clock.advance_to(seconds(1)).real_seconds(), 0);
    EXPECT_EQ(clock.advance(seconds(1)).seconds(), 1);
}

TEST(Clock, GameTimeDoesNotDependOnHowOftenItIsAdvanced) {
    test::Random random{1};
    for (int run = 0; run < 200; ++run) {
        Clock once;
        once.set_scale(random.number(0.01, 20));
        Clock often = once;
        for (int i = 0; i < 50; ++i) often.advance(microseconds(random.number(0, 20'000)));
        once.advance_to(often.now().real);
        ASSERT_EQ(once.now(), often.now());

        const Time game = once.now().game + milliseconds(1);
        ASSERT_GE(once.game_at(once.real_at(game)), game);
        ASSERT_LT(once.game_at(once.real_at(game) - nanoseconds(1)), game);
    }
}

}  // namespace
}  // namespace panbar
