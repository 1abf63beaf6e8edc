#include <panbar/base/fields.hpp>
#include <panbar/base/hash.hpp>
#include <panbar/base/text.hpp>

#include <gtest/gtest.h>
#include <array>
#include <cmath>

#include "support/random.hpp"

namespace panbar {
namespace {

TEST(Text, NumbersReadBackExactly) {
    test::Random random{2};
    for (int i = 0; i < 2000; ++i) {
        const double value = std::ldexp(random.number(-1, 1), random.integer(-200, 200));
        ASSERT_EQ(parse_number(number_text(value)), value);
    }
    EXPECT_EQ(number_text(100'000), "100000");
    EXPECT_EQ(number_text(-0.0), "0");
    EXPECT_EQ(parse_number("+1.5"), 1.5);
    for (const char* wrong : {"", "nan", "inf", "1,5", "1 ", "+-1", "1e999"})
        EXPECT_FALSE(parse_number(wrong)) << wrong;
}

TEST(Text, EveryCharacterSurvivesUtf8AndMalformedBytesDoNot) {
    for (const char32_t character :
         {U'a', U'\x7F', U'\x80', U'я', U'\x7FF', U'\x800', U'語', U'\U00010000', U'\U0010FFFF'}) {
        std::string text;
        append_character(text, character);
        std::string_view rest = text;
        EXPECT_EQ(take_character(rest), character);
        EXPECT_TRUE(rest.empty());
    }
    for (const char* wrong :
         {"\x80", "\xC0\x80", "\xE8\xAA", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"})
        EXPECT_FALSE(is_utf8(wrong));
}

TEST(Text, AnUnknownNameSuggestsTheNearestAndStaysOnOneLine) {
    constexpr auto known = std::to_array<std::string_view>({"S", "Space", "Escape"});
    EXPECT_EQ(unknown_name("key", "spcae", known), "unknown key 'spcae'; did you mean 'Space'?");
    EXPECT_EQ(unknown_name("key", "Esc", known), "unknown key 'Esc'; did you mean 'Escape'?");
    EXPECT_EQ(in_quotes("a\nb\xFF"), R"('a\x0ab\xff')");
    EXPECT_LT(in_quotes(std::string(10'000, 'x')).size(), 100U);
}

TEST(Problems, NameTheFileLineAndField) {
    EXPECT_EQ(to_string(Problem{Severity::warning, "a.toml", 3, "zones.z", "CAM002", "no camera"}),
              "a.toml:3: warning: zones.z: no camera [CAM002]");
    EXPECT_EQ(to_string(Problem{.message = "wrong"}), "error: wrong");
    EXPECT_FALSE(has_errors({{.severity = Severity::warning}}));
}

TEST(Fields, TheRangeCheckerNamesEachWrongNumberInTheFilesUnits) {
    Problems problems;
    RangeChecker ranges{"camera", problems};
    double fov = degrees(200);
    Vec2 damping{1, std::nan("")};
    Time time = seconds(1);
    ranges.angle({"fov", "degrees", 1, 179}, fov);
    ranges({"time", "s", 0, 5}, time);
    ranges.open({"members"}, 2);
    ranges({"damping", "1/s", 0, 10}, damping);
    ranges.close();
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(to_string(problems[0]), "error: camera.fov: must be at most 179, not 200");
    EXPECT_EQ(to_string(problems[1]), "error: camera.members[2].damping: must be a finite number");
}

TEST(Hasher, DependsOnOrderAndNotOnTheSignOfZero) {
    const auto hash_of = [](Vec2 value) {
        Hasher hasher;
        hasher.add(value);
        return hasher.value();
    };
    EXPECT_NE(hash_of({1, 2}), hash_of({2, 1}));
    EXPECT_EQ(hash_of({0, 1}), hash_of({-0.0, 1}));
}

}  // namespace
}  // namespace panbar
