#include <panbar/hid/compiler.hpp>
#include <panbar/hid/virtual_device.hpp>

#include <set>

#include "platform/sdl/bench.hpp"
#include "platform/sdl/virtual_device.hpp"

namespace panbar::test {
namespace {

/// A throttle each of whose buttons holds a lamp on. The last also fires for as long as it is held.
class SdlThrottleMap : public SdlBench {
protected:
    static constexpr VirtualDevice::Model model{
        .name = "Test throttle", .is_pad = false, .buttons = 128, .axes = 8, .hats = 4};

    SdlThrottleMap() {
        std::string text = "device joystick 0 lever\nmap lever:Axis7 axis THRUST\n";
        HidHandlers handlers;
        handlers.axis("THRUST", [this](double value) { thrust = value; });
        handlers.command("FIRE", [this] { ++shots; });
        for (int button = 0; button < model.buttons; ++button) {
            const std::string number = std::to_string(button);
            const std::string control = "map lever:Button" + number;
            text.append(control).append(" press ON").append(number);
            text.append(button == 127 ? "|FIRE|0.002|/R\n" : "\n");
            text.append(control).append(" release OFF").append(number).append("\n");
            handlers.command("ON" + number, [this, button] { lamps.insert(button); });
            handlers.command("OFF" + number, [this, button] { lamps.erase(button); });
        }
        Problems problems;
        device.set_handlers("", handlers);
        device.add_map(compile_map({.text = text}, problems).value_or(HidMap{}), problems);
        for (const Problem& problem : problems) ADD_FAILURE() << to_string(problem);
    }

    std::set<int> lamps;
    double thrust = 0;
    int shots = 0;
    panbar::VirtualDevice device{input};
};

TEST_F(SdlThrottleMap, All128ButtonsDriveItBeforeAndAfterUnpluggingWhichLeavesNothingOn) {
    for (int plugging = 0; plugging < 2; ++plugging) {
        std::optional<VirtualDevice> lever{model};
        frame();
        lever->axis(7, 32767);
        std::set<int> pressed;
        for (int button = 0; button < model.buttons; ++button) {
            lever->button(button, true);
            pressed.insert(button);
            frame();
            ASSERT_EQ(lamps, pressed);
        }
        EXPECT_EQ(thrust, 1);
        shots = 0;
        EXPECT_TRUE(eventually([&] { return frame().empty() && shots > 3; }));

        lever.reset();
        frame();
        EXPECT_EQ(lamps, std::set<int>{});
        EXPECT_EQ(thrust, 0);
        EXPECT_EQ(input.next_due(), never);
    }
}

}  // namespace
}  // namespace panbar::test
