#include "platform/scrolling.hpp"

#include <gtest/gtest.h>

namespace panbar::test {
namespace {

TEST(Scrolling, WholeNotchInsideAGestureIsStillTheTrackpads) {
    platform::Scrolling scrolling;
    EXPECT_TRUE(scrolling.is_trackpad({0, 0.3}, milliseconds(0)));
    EXPECT_TRUE(scrolling.is_trackpad({0, 1}, milliseconds(200)));
    EXPECT_TRUE(scrolling.is_trackpad({0, 2}, milliseconds(400)));
    EXPECT_FALSE(scrolling.is_trackpad({0, 1}, milliseconds(700)));
}

TEST(Scrolling, OnlyATrackpadMovesBothAxesAtOnce) {
    EXPECT_TRUE(platform::Scrolling{}.is_trackpad({1, 1}, {}));
    EXPECT_FALSE(platform::Scrolling{}.is_trackpad({-1, 0}, {}));
}

}  // namespace
}  // namespace panbar::test
