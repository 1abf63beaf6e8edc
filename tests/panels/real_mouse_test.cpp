#include <gtest/gtest.h>

#include <fstream>

#include "support/display/xvfb.hpp"

namespace panbar::test {
namespace {

std::string project_with_zone_at(std::string_view x) {
    return std::string{R"(# A view that stands still, with 20 pixels to a unit.
[cameras.still]
priority = 100
zoom = 20
blend.time = 0
shake = { offset = 0, angle = 0 }

[music]  # the game's own
track = "dusk"

[zones.marked]
camera = "still"
target = "hero"
area = [)"}
        .append(x)
        .append(", -5, 10, 10]  # left of the middle\n");
}

TEST(RealMouse, DragsAZoneUndoesRedoesAndSavesThatOneValue) {
    const Xvfb& display = Xvfb::get();
    Process program{{PLAYGROUND}};
    const std::filesystem::path file = program.folder() / "playground-1.toml";
    std::ofstream{file} << project_with_zone_at("-20");
    const auto shows = [&](int x, int y, std::uint32_t color) {
        return eventually([&] { return display.pixel(x, y) == color || !program.running(); }) &&
               program.running();
    };
    // The handle in the middle of the zone, which is white under the cursor.
    const auto zone_is_at = [&](int x) { return shows(x, 360, 0xC9A7FF); };
    const auto cursor_is_on = [&](int x, int y) { return shows(x, y, 0xFFFFFF); };

    // SDL remakes its window for the renderer, so only one with a picture keeps the keyboard.
    ASSERT_TRUE(eventually([&] { return display.pixel(640, 200) != 0; })) << program.errors();
    display.focus("panbar playground");
    display.xdotool("mousemove 20 600 key F12");
    ASSERT_TRUE(shows(1200, 68, 0x28244A)) << "no title bar; " << program.errors();
    display.xdotool("mousemove 240 400 click 1");
    ASSERT_TRUE(zone_is_at(340));
    display.xdotool("mousemove 340 360");
    ASSERT_TRUE(cursor_is_on(340, 360));
    display.xdotool("mousedown 1 mousemove 370 380 mousemove 410 360 mouseup 1 mousemove 20 600");
    ASSERT_TRUE(zone_is_at(410));
    display.xdotool("key ctrl+z");
    ASSERT_TRUE(zone_is_at(340));
    display.xdotool("key ctrl+y");
    ASSERT_TRUE(zone_is_at(410));
    EXPECT_EQ(contents_of(file), project_with_zone_at("-20"));
    display.xdotool("key ctrl+s");
    ASSERT_TRUE(eventually([&] { return contents_of(file) != project_with_zone_at("-20"); }));
    EXPECT_EQ(contents_of(file), project_with_zone_at("-16.5"));

    std::ofstream{file} << project_with_zone_at("-25");
    EXPECT_TRUE(zone_is_at(240));
}

}  // namespace
}  // namespace panbar::test
