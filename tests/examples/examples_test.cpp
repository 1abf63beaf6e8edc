#include <gtest/gtest.h>

#include "support/display/xvfb.hpp"

namespace panbar::test {
namespace {

/// Checks that the program draws, that `gesture` changes its picture, and that Escape ends it.
[[maybe_unused]] void play(const std::vector<std::string>& command, const std::string& gesture) {
    const Xvfb& display = Xvfb::get();
    display.xdotool("mousemove 600 300");
    Process process{command};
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
TEST(Examples, Sdl3HeroWalks) { play({EXAMPLE_SDL3}, "keydown d sleep 0.05 keyup d"); }
#endif

#ifdef EXAMPLE_SDL2
TEST(Examples, Sdl2MapIsDragged) { play({EXAMPLE_SDL2}, drag); }
#endif

#ifdef EXAMPLE_PLATFORMER
TEST(Examples, PlatformersJumpIsReboundAndStaysSoInTheNextRun) {
    const Xvfb& display = Xvfb::get();
    const ScratchFolder home;
    const std::vector<std::string> command{"env", "XDG_DATA_HOME=" + home.path().string(),
                                           EXAMPLE_PLATFORMER};
    {
        const Process game{command};
        display.focus("Space jumps");
        EXPECT_TRUE(eventually([&] {
            display.xdotool("key F1 sleep 0.1 key j");
            return contents_of(home.path() / "panbar/platformer/settings.ini") ==
                   "[input]\nkey_jump = key:J, pad:A\n";
        }));
    }
    ASSERT_TRUE(eventually([&] { return display.pixel(600, 300) == 0; }));
    play(command, "key j");
}
#endif

#ifdef EXAMPLE_MODEL_VIEWER
TEST(Examples, ModelIsTurned) { play({EXAMPLE_MODEL_VIEWER}, drag); }
TEST(Examples, ModelsPartIsPicked) { play({EXAMPLE_MODEL_VIEWER}, "mousemove 480 270 click 1"); }

TEST(Examples, ModelIsDrawnAgainAfterItsWindowWasHidden) {
    const Xvfb& display = Xvfb::get();
    const Process viewer{{EXAMPLE_MODEL_VIEWER}};
    const auto drawn = [&] { return display.pixel(600, 300) != 0; };
    ASSERT_TRUE(eventually(drawn));
    display.xdotool("search --name ^panbar.on windowunmap --sync windowmap --sync");
    EXPECT_TRUE(eventually(drawn));
}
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
