#include <panbar/base/hash.hpp>
#include <panbar/base/math.hpp>

#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <limits>

namespace panbar::math_test {
namespace {

using Exact = long double;
using test::Random;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// sin(x + quarters pi/2). Some C libraries reduce with only 66 bits of pi, so this does it first.
Exact exact_sine(double x, int quarters) {
    constexpr std::array<Exact, 3> quarter_turn{0x1.921fb54442000p+0, 0x1.a308d3131a000p-41,
                                                -0x1.d747f23e32ed7p-83};
    const Exact count = std::round(x / quarter_turn[0]);
    Exact rest = x;
    for (const Exact part : quarter_turn) rest -= count * part;
    const auto quadrant = static_cast<unsigned>(static_cast<int>(count) + quarters) % 4;
    const Exact value = quadrant % 2 == 0 ? std::sin(rest) : std::cos(rest);
    return quadrant < 2 ? value : -value;
}

double ulps_between(double ours, Exact exact) {
    const int exponent = exact == 0 ? -1074 : std::max(std::ilogb(exact) - 52, -1074);
    return static_cast<double>(std::abs(ours - exact) / std::ldexp(Exact{1}, exponent));
}

/// A number whose size is spread evenly over the powers of two.
double any_size(Random& random, int least, int most) {
    const double mantissa = random.number(1, 2);
    return std::ldexp(mantissa, random.integer(least, most));
}

double either_sign(Random& random, double size) { return random.chance(0.5) ? size : -size; }

double any_angle(Random& random) {
    if (random.chance(0.4)) return random.number(-7, 7);
    if (random.chance(0.5)) return either_sign(random, any_size(random, -40, 19));
    // Next to a zero of sin or cos, where a poor reduction shows.
    return random.integer(-600'000, 600'000) * (pi / 2);
}

double any_fraction(Random& random) {
    if (random.chance(0.5)) return random.number(-1, 1);
    const double tiny = any_size(random, -50, -2);
    return either_sign(random, random.chance(0.5) ? tiny : 1 - tiny);
}

class Accuracy : public testing::Test {
protected:
    void SetUp() override {
        if (std::numeric_limits<Exact>::digits < 64) GTEST_SKIP() << "long double is too short";
    }

    /// `error` draws an argument and gives its error. Prints the figure that docs/math.md quotes.
    template <class Error>
    static void expect_within(const char* name, double bound, Error error) {
        Random random{1};
        double worst = 0;
        for (int i = 0; i < 100'000; ++i) {
            const double ulps = error(random);
            ASSERT_LE(ulps, bound) << name << ", sample " << i;
            worst = std::max(worst, ulps);
        }
        std::cout << name << ": " << worst << " ulp\n";
    }

    template <class Draw, class Oracle>
    static void expect_within(const char* name, double bound, double (*ours)(double), Draw draw,
                              Oracle exact) {
        expect_within(name, bound, [&](Random& random) {
            const double x = draw(random);
            return ulps_between(ours(x), exact(x));
        });
    }
};

TEST_F(Accuracy, SineCosineAndTangent) {
    expect_within("sin", 3, math::sin, any_angle, [](double x) { return exact_sine(x, 0); });
    expect_within("cos", 3, math::cos, any_angle, [](double x) { return exact_sine(x, 1); });
    expect_within("tan", 5, math::tan, any_angle,
                  [](double x) { return exact_sine(x, 0) / exact_sine(x, 1); });
}

TEST_F(Accuracy, InverseFunctions) {
    expect_within("atan2", 3, [](Random& random) {
        const int spread = random.chance(0.8) ? 3 : 400;
        const double y = either_sign(random, any_size(random, -spread, spread));
        const double x = either_sign(random, any_size(random, -spread, spread));
        return ulps_between(math::atan2(y, x), std::atan2(Exact{y}, Exact{x}));
    });
    const auto other_side = [](Exact x) { return std::sqrt((1 - x) * (1 + x)); };
    expect_within("asin", 4, math::asin, any_fraction,
                  [&](Exact x) { return std::atan2(x, other_side(x)); });
    expect_within("acos", 4, math::acos, any_fraction,
                  [&](Exact x) { return std::atan2(other_side(x), x); });
}

TEST_F(Accuracy, Exponentials) {
    const auto draw = [](Random& random) {
        return random.chance(0.4) ? random.number(-745, 709.7)
                                  : either_sign(random, any_size(random, -20, 5));
    };
    expect_within("exp", 2, math::exp, draw, [](Exact x) { return std::exp(x); });
    expect_within("expm1", 3, math::expm1, draw, [](Exact x) { return std::expm1(x); });
}

TEST_F(Accuracy, Logarithms) {
    const auto positive = [](Random& random) {
        return random.chance(0.5) ? any_size(random, -1074, 1023) : 1 + any_fraction(random);
    };
    const auto above_minus_one = [](Random& random) {
        return random.chance(0.3) ? any_size(random, -200, 200) : any_fraction(random);
    };
    expect_within("log", 1, math::log, positive, [](Exact x) { return std::log(x); });
    expect_within("log1p", 2, math::log1p, above_minus_one, [](Exact x) { return std::log1p(x); });
}

TEST_F(Accuracy, Powers) {
    expect_within("pow", 3, [](Random& random) {
        const double base = any_size(random, -15, 15);
        const double exponent = random.number(-50, 50);
        return ulps_between(math::pow(base, exponent), std::pow(Exact{base}, Exact{exponent}));
    });
}

TEST(Math, AgreesWithTheCLibraryInEveryQuadrant) {
    for (int i = -100; i <= 100; ++i) {
        const double x = i * 0.1;
        EXPECT_NEAR(math::sin_cos(x).sin, std::sin(x), 1e-15);
        EXPECT_NEAR(math::sin_cos(x).cos, std::cos(x), 1e-15);
        EXPECT_NEAR(math::atan(x), std::atan(x), 1e-15);
    }
}

TEST(Math, HugeAnglesStayOnTheUnitCircle) {
    for (const double x : {0x1p20, -1e9, 1e18, 1e308}) {
        const auto [s, c] = math::sin_cos(x);
        EXPECT_NEAR(s * s + c * c, 1, 1e-15);
    }
    EXPECT_NEAR(math::sin(1e9), 0.5458434494486996, 1e-7);
}

TEST(Math, PlainValuesAreExact) {
    EXPECT_EQ(math::sin(0), 0);
    EXPECT_EQ(math::cos(0), 1);
    EXPECT_EQ(math::sin(pi / 2), 1);
    EXPECT_EQ(math::exp(0), 1);
    EXPECT_EQ(math::log(1), 0);
    EXPECT_EQ(math::pow(4, 0.5), 2);
    EXPECT_EQ(math::pow(2, 10), 1024);
    EXPECT_EQ(math::pow(-2, 3), -8);
    EXPECT_EQ(math::atan2(0, 0), 0);
    EXPECT_EQ(math::atan2(0, -1), pi);
    EXPECT_EQ(math::atan2(-1, 0), -pi / 2);
    EXPECT_EQ(math::asin(1.0000001), pi / 2);
    EXPECT_EQ(math::acos(-1.0000001), pi);
}

TEST(Math, EndsOfTheRangeGiveTheirLimits) {
    EXPECT_EQ(math::exp(710), infinity);
    EXPECT_EQ(math::exp(-infinity), 0);
    EXPECT_EQ(math::expm1(-infinity), -1);
    EXPECT_EQ(math::log(0), -infinity);
    EXPECT_EQ(math::log(infinity), infinity);
    EXPECT_EQ(math::log1p(-1), -infinity);
    EXPECT_EQ(math::log1p(infinity), infinity);
    EXPECT_EQ(math::pow(0, 0.5), 0);
    EXPECT_EQ(math::pow(0, -1), infinity);
    EXPECT_EQ(math::pow(0.5, infinity), 0);
    EXPECT_EQ(math::pow(2, 1e308), infinity);
    EXPECT_EQ(math::atan2(infinity, infinity), pi / 4);
}

TEST(Math, NoAnswerIsNaN) {
    for (const auto function : {math::sin, math::cos, math::tan, math::asin, math::acos, math::atan,
                                math::exp, math::expm1, math::log, math::log1p})
        EXPECT_TRUE(std::isnan(function(not_a_number)));
    for (const double result :
         {math::sin(infinity), math::log(-1), math::log1p(-2), math::pow(-1, 0.5),
          math::pow(not_a_number, 3), math::pow(3, not_a_number)})
        EXPECT_TRUE(std::isnan(result));
}

TEST(Math, GivesTheSameBitsOnEveryPlatform) {
    Hasher hasher;
    for (int i = 1; i <= 2000; ++i) {
        const double x = i / 64.0;
        for (const double result :
             {math::sin(x), math::cos(-x), math::tan(x), math::atan2(x, 7 - x), math::asin(1 / x),
              math::exp(x), math::expm1(-x), math::log(x), math::log1p(x), math::pow(x, 1.75)})
            hasher.add(result);
    }
    EXPECT_EQ(hasher.value(), 10941240154741494073U);
}

}  // namespace
}  // namespace panbar::math_test
