#include <panbar/base/noise.hpp>

#include <gtest/gtest.h>
#include <algorithm>
#include <cmath>

namespace panbar {
namespace {

TEST(Noise, IsSmoothCentredAndUsesItsRangeEvenAfterAYear) {
    for (const double start : {-1000.0, 25 * 86400 * 365.0}) {
        double sum = 0;
        double largest = 0;
        for (int i = 0; i < 40000; ++i) {
            const double x = start + i * 0.05;
            const double value = noise(7, x);
            ASSERT_NEAR(noise(7, x + 0.001), value, 0.002);
            sum += value;
            largest = std::max(largest, std::abs(value));
        }
        EXPECT_NEAR(sum / 40000, 0, 0.05);
        EXPECT_GT(largest, 0.9);
        EXPECT_LE(largest, 1);
    }
}

TEST(Noise, NeighbouringSeedsAreUnrelated) {
    for (const double lag : {-1.0, 0.0, 1.0}) {
        double product = 0;
        for (int i = 0; i < 10000; ++i) product += noise(0, i) * noise(1, i + lag);
        EXPECT_NEAR(product / 10000, 0, 0.01);
    }
}

TEST(Noise, ThreeCurvesAreUnrelatedAndAsStrongAsOne) {
    for (const double lag : {0.0, 1.0, 2.0}) {
        Vec3 products;
        Vec3 squares;
        for (int i = 0; i < 10000; ++i) {
            const Vec3 a = noise3(3, i);
            const Vec3 b = noise3(3, i + lag);
            products += scaled(a, {b.y, b.z, b.x}) / 10000;
            squares += scaled(a, a) / 10000;
        }
        EXPECT_LT(length(products), 0.01);
        // A third, from each even draw, times the squares of the weights 1/6, 4/6 and 1/6.
        EXPECT_LT(distance(squares, Vec3{1, 1, 1} / 6), 0.01);
    }
}

TEST(Noise, IsZeroWhereItHasNoValue) {
    EXPECT_EQ(noise(1, std::nan("")), 0);
    EXPECT_EQ(noise(1, -1e300), 0);
}

}  // namespace
}  // namespace panbar
