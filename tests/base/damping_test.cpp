#include <panbar/base/damping.hpp>

#include "support/geometry.hpp"

#include <algorithm>

namespace panbar::damping_test {
namespace {

using namespace test;

TEST(Damping, ClosesTheSameGapAtAnyFrameRate) {
    for (const int frames : {3, 12, 24}) {
        double gap = 100;
        for (int i = 0; i < frames; ++i) gap = damped_gap(gap, 0, 5, 0.2 / frames);
        EXPECT_NEAR(100 - gap, 63.212, 0.001);
    }
    EXPECT_NEAR(100 - damped_gap(100, 0, 5, 2), 99.995, 0.001);
}

TEST(Damping, ZeroIsRigidAndNoTimeChangesNothing) {
    EXPECT_EQ(damped_gap(7, 3, 0, 0.1), 0);
    EXPECT_EQ(damped_gap(7, 3, 0, 0.1, {-1, 2}), 2);
    EXPECT_EQ(damped_gap(0, 3, 0, 0.5, {-1, 2}), 1.5);
    for (const double seconds : {0.0, -1.0, not_a_number}) {
        EXPECT_EQ(damped_gap(7, 3, 5, seconds), 7);
        EXPECT_EQ(damped_gap(7, 3, 5, seconds, {-1, 1}), 7);
        EXPECT_EQ(damped_share(5, seconds), 0);
    }
}

TEST(Damping, ExtremeRatesGiveTheirLimits) {
    EXPECT_NEAR(damped_gap(7, 3, 1e-300, 1), 10, 1e-12);
    EXPECT_NEAR(damped_gap(7, -3, 1e300, 1, {-1, 1}), -1, 1e-12);
}

TEST(Damping, OneLongStepThroughADeadZoneEqualsTheEquationSolvedInSmallOnes) {
    Random random{1};
    for (int run = 0; run < 200; ++run) {
        const DeadBand band{random.number(-2, 0), random.number(0, 2)};
        const double start = random.number(-6, 6);
        const double velocity = random.chance(0.1) ? 0 : random.number(-15, 15);
        const double damping = random.number(0.5, 10);

        const auto slope = [&](double gap) {
            return velocity - damping * (gap - std::clamp(gap, band.least, band.most));
        };
        double integrated = start;
        for (int i = 0; i < 2000; ++i)
            integrated += slope(integrated + slope(integrated) / 4000) / 2000;
        double in_parts = start;
        for (int i = 0; i < 7; ++i)
            in_parts = damped_gap(in_parts, velocity, damping, 1.0 / 7, band);

        const double at_once = damped_gap(start, velocity, damping, 1, band);
        ASSERT_NEAR(at_once, integrated, 1e-4);
        ASSERT_NEAR(at_once, in_parts, 1e-12);
    }
}

}  // namespace
}  // namespace panbar::damping_test
