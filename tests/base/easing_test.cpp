#include <panbar/base/easing.hpp>

#include <panbar/base/text.hpp>

#include <gtest/gtest.h>
#include <array>
#include <cmath>

namespace panbar {
namespace {

double ease_named(std::string_view name, double t) {
    return ease(static_cast<Ease>(find_name(ease_names(), name).value()), t);
}

TEST(Easing, NamesGiveTheUsualCurves) {
    EXPECT_EQ(ease_names().size(), static_cast<std::size_t>(Ease::in_out_bounce) + 1);
    EXPECT_EQ(ease_named("linear", 0.3), 0.3);
    EXPECT_EQ(ease_named("in_out_quad", 0.25), 0.125);
    EXPECT_EQ(ease_named("in_out_quad", 0.75), 0.875);
    EXPECT_EQ(ease_named("out_cubic", 0.5), 0.875);
    EXPECT_EQ(ease_named("in_quart", 0.5), 0.0625);
    EXPECT_EQ(ease_named("in_quint", 0.5), 0.03125);
    EXPECT_NEAR(ease_named("out_sine", 1.0 / 3), 0.5, 1e-12);
    EXPECT_NEAR(ease_named("in_expo", 0.5), 0.03125, 1e-3);
    EXPECT_NEAR(ease_named("in_circ", 0.6), 0.2, 1e-12);
    EXPECT_NEAR(ease_named("in_back", 0.42), -0.1, 1e-4);
    EXPECT_NEAR(ease_named("out_elastic", 0.15), 1.353, 1e-3);
    EXPECT_NEAR(ease_named("out_bounce", 1 / 2.75), 1, 1e-12);
    EXPECT_NEAR(ease_named("out_bounce", 1.5 / 2.75), 0.75, 1e-12);
    EXPECT_NEAR(ease_named("out_bounce", 2.25 / 2.75), 0.9375, 1e-12);
}

TEST(Easing, EveryCurveGoesFromZeroToOneWithNoStep) {
    for (const std::string_view name : ease_names()) {
        SCOPED_TRACE(name);
        EXPECT_EQ(ease_named(name, std::nan("")), 0);
        EXPECT_EQ(ease_named(name, -1), 0);
        EXPECT_EQ(ease_named(name, 1), 1);
        EXPECT_NEAR(ease_named(name, 1e-12), 0, 1e-5);
        EXPECT_NEAR(ease_named(name, 1 - 1e-12), 1, 1e-5);
        for (int i = 0; i < 1000; ++i)
            ASSERT_NEAR(ease_named(name, i / 1000.0), ease_named(name, (i + 1) / 1000.0), 0.05);
    }
}

TEST(Easing, KeyedCurvePassesItsKeysAndOvershootsNone) {
    const std::array<Vec2, 3> keys{{{0.1, 0.7}, {0.5, 0.7}, {0.8, 1.2}}};
    for (const Vec2 key : keys) EXPECT_DOUBLE_EQ(ease(keys, key.x), key.y);
    EXPECT_DOUBLE_EQ(ease(keys, 0.3), 0.7);
    for (int i = 0; i < 800; ++i)
        ASSERT_LE(ease(keys, i / 1000.0), ease(keys, (i + 1) / 1000.0) + 1e-12);
    for (int i = 800; i < 1000; ++i)
        ASSERT_GE(ease(keys, i / 1000.0), ease(keys, (i + 1) / 1000.0));
    EXPECT_DOUBLE_EQ(ease(std::span<const Vec2>{}, 0.3), 0.3);
}

}  // namespace
}  // namespace panbar
