#include <gtest/gtest.h>

#include "support/display/xvfb.hpp"

namespace panbar::test {
namespace {

/// Checks that the program draws, that `gesture` changes its picture, and that Escape ends it.
[[maybe_unused]] void play(const std::string& program, const std::string& gesture) {
    const Xvfb& display = Xvfb::get();
    display.xdotool("mousemove 600 300");
    Process process{{program}};
    const auto drawn = [&] { return display.pixel(600, 300) != 0; };
    ASSERT_TRUE(eventually([&] { return drawn() || !process.running(); }));
    ASSERT_TRUE(process.running()) << process.errors();
    display.focus("^panbar on");

    // A gesture that comes while the window is taking the focus may be dropped, so it is repeated.
    const auto middle = [&] { return display.rows(Xvfb::height / 2 - 50, 100); };
    const auto before = middle();
    EXPECT_TRUE(eventually([&] {
        display.xdotool(gesture);
        return middle() != before;
    }));
    EXPECT_TRUE(eventually([&] {
        display.xdotool("key Escape");
        return !process.running();
    }));
    EXPECT_EQ(process.wait(), 0) << process.errors();
    EXPECT_TRUE(eventually([&] { return !drawn(); }));
}

[[maybe_unused]] constexpr const char* drag =
    "mousemove 600 300 mousedown 1 mousemove 610 300 mousemove 640 320 mouseup 1";

#ifdef EXAMPLE_SDL3
TEST(Examples, Sdl3HeroWalks) { play(EXAMPLE_SDL3, "keydown d sleep 0.05 keyup d"); }
#endif

#ifdef EXAMPLE_SDL2
TEST(Examples, Sdl2MapIsDragged) { play(EXAMPLE_SDL2, drag); }
#endif

#ifdef EXAMPLE_GLFW
TEST(Examples, GlfwCubeIsTurned) { play(EXAMPLE_GLFW, drag); }
#endif

TEST(Examples, OwnBackEndFeedsEventsAndPolledValuesAndGetsRequests) {
    EXPECT_EQ(output_of({EXAMPLE_OWN_BACKEND}),
              "jump at 5 ms\n"
              "frame 2 moves by 1\n"
              "frame 3 moves by 1\n"
              "the mouse is locked\n");
}

}  // namespace
}  // namespace panbar::test
