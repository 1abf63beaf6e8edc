#include <cmath>
#include <list>

#include "platform/sdl/bench.hpp"
#include "platform/sdl/virtual_device.hpp"
#include "support/allocations.hpp"

namespace panbar::test {
namespace {

using SdlDevices = SdlBench;

constexpr VirtualDevice::Model throttle{
    .name = "Test throttle", .is_pad = false, .buttons = 128, .axes = 8, .hats = 4};

TEST_F(SdlDevices, GamepadPluggedInLateDrivesActionsAndLeavesNothingHeld) {
    ActionMap map;
    const ActionId jump = map.add({.name = "jump", .bindings = {"pad:A"}});
    const ActionId move =
        map.add({.name = "move", .type = ActionType::vector, .bindings = {"stick:Left"}});
    input.set_map(map);
    frame();
    {
        const VirtualDevice pad{{}};
        frame();
        EXPECT_EQ(input.devices().plugged().pads, 1);
        EXPECT_EQ(input.devices().plugged().joysticks, 0);
        EXPECT_EQ(input.device_info(DeviceKind::pad, 0).name, "Test pad");
        EXPECT_EQ(input.device_info(DeviceKind::pad, 0).model.size(), 32U);
        EXPECT_EQ(backend->instance_id(DeviceKind::pad, 0), pad.id());

        pad.button(0, true);
        pad.button(0, false);
        pad.button(0, true);
        pad.axis(1, 32767);
        frame();
        EXPECT_EQ(input.frame().presses(jump), 2);
        EXPECT_EQ(input.frame().value(move), (Vec2{0, 1}));
        EXPECT_FALSE(down("joy0:Button0"));
    }
    frame();
    EXPECT_EQ(input.frame().releases(jump), 1);
    EXPECT_EQ(input.frame().value(move), Vec2{});
    EXPECT_EQ(input.devices().plugged().pads, 0);
    EXPECT_EQ(backend->instance_id(DeviceKind::pad, 0), std::nullopt);
}

TEST_F(SdlDevices, PadButtonsAreByPosition) {
    const VirtualDevice pad{{}};
    int number = 0;
    for (const char* name : {"A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB",
                             "DPadUp", "DPadDown", "DPadLeft", "DPadRight"}) {
        frame();
        EXPECT_FALSE(down(std::string{"pad:"} + name)) << name;
        pad.button(number++, true);
        frame();
        EXPECT_TRUE(down(std::string{"pad:"} + name)) << name;
    }
}

TEST_F(SdlDevices, TriggerRestsAtZeroAndReachesOne) {
    const VirtualDevice pad{{}};
    frame();
    EXPECT_EQ(level("axis:RightTrigger"), 0);
    pad.axis(5, 32767);
    frame();
    EXPECT_EQ(level("axis:RightTrigger"), 1);
    pad.axis(5, -32768);
    frame();
    EXPECT_EQ(level("axis:RightTrigger"), 0);
}

TEST_F(SdlDevices, PadsSayWhoseSymbolsTheyHave) {
    const VirtualDevice sony{{.vendor = 0x054C, .product = 0x0CE6}};
    const VirtualDevice nintendo{{.vendor = 0x057E, .product = 0x2009}};
    const VirtualDevice plain{{}};
    frame();
    EXPECT_EQ(input.device_info(DeviceKind::pad, 0).style, PadStyle::playstation);
    EXPECT_EQ(input.device_info(DeviceKind::pad, 1).style, PadStyle::nintendo);
    EXPECT_EQ(input.device_info(DeviceKind::pad, 2).style, PadStyle::xbox);
}

TEST_F(SdlDevices, EachOf128ButtonsAndEachAxisAndHatIsItsOwn) {
    const VirtualDevice stick{throttle};
    frame();
    EXPECT_EQ(input.device_info(DeviceKind::joystick, 0).name, "Test throttle");
    for (int number = 0; number < throttle.buttons; ++number) {
        stick.button(number, true);
        const std::vector<Event>& seen = frame();
        ASSERT_EQ(seen.size(), 1U);
        EXPECT_EQ(to_string(control_of(seen[0])), "joy0:Button" + std::to_string(number));
    }
    stick.axis(7, -32768);
    stick.hat(3, SDL_HAT_RIGHTUP);
    frame();
    EXPECT_EQ(level("joy0:Axis7"), -1);
    EXPECT_TRUE(down("joy0:Hat3Up") && down("joy0:Hat3Right") && !down("joy0:Hat2Up"));
    stick.hat(3, SDL_HAT_LEFT);
    const std::vector<Event>& seen = frame();
    ASSERT_EQ(seen.size(), 3U);
    EXPECT_TRUE(!seen[0].down && !seen[1].down && down("joy0:Hat3Left"));
}

TEST_F(SdlDevices, DeviceThatWasThereFirstReportsItsParkedControls) {
    backend.reset();
    const VirtualDevice stick{throttle};
    stick.axis(2, -32768);
    stick.button(15, true);
    for (SDL_Event event; poll(event);) continue;
    backend.emplace(input, window);
    frame();
    EXPECT_EQ(level("joy0:Axis2"), -1);
    EXPECT_TRUE(down("joy0:Button15"));
}

TEST_F(SdlDevices, JoystickThatReturnsGetsItsOldNumber) {
    std::optional<VirtualDevice> pedals{
        VirtualDevice::Model{.name = "Test pedals", .is_pad = false}};
    std::optional<VirtualDevice> stick{throttle};
    frame();
    stick->button(100, true);
    frame();
    EXPECT_TRUE(down("joy1:Button100"));
    pedals.reset();
    stick.reset();
    frame();
    EXPECT_FALSE(down("joy1:Button100"));
    stick.emplace(throttle);
    frame();
    EXPECT_EQ(input.devices().plugged().joysticks, 0b10);
}

TEST_F(SdlDevices, NinthPadWaitsForANumber) {
    std::list<VirtualDevice> pads;
    for (int i = 0; i < 9; ++i) pads.emplace_back(VirtualDevice::Model{});
    frame();
    pads.back().button(0, true);
    EXPECT_TRUE(frame().empty());
    pads.pop_front();
    frame();
    EXPECT_EQ(backend->instance_id(DeviceKind::pad, 0), pads.back().id());
    EXPECT_TRUE(down("pad0:A"));
}

TEST_F(SdlDevices, AxesComeBackWithTheFocus) {
    const VirtualDevice stick{throttle};
    frame();
    stick.axis(2, 32767);
    frame();
    backend->handle(focus_event(window, false));
    frame();
    EXPECT_EQ(level("joy0:Axis2"), 0);
    backend->handle(focus_event(window, true));
    frame();
    EXPECT_EQ(level("joy0:Axis2"), 1);
}

TEST_F(SdlDevices, RumbleReachesTheMotorsAndLastsUntilChanged) {
    using Motors = std::array<Uint16, 2>;
    const VirtualDevice pad{{}};
    frame();
    backend->set_rumble(0, 1, 0.25);
    const Time start = backend->now();
    ASSERT_TRUE(
        eventually([&] { return frame().empty() && input.now() > start + milliseconds(20); }));
    EXPECT_EQ(pad.motors, (Motors{65535, 16384}));
    backend->set_rumble(0, std::nan(""), 7);
    EXPECT_EQ(pad.motors, (Motors{0, 65535}));
    for (const int absent : {-1, 1, 8}) backend->set_rumble(absent, 1, 1);
    EXPECT_EQ(pad.motors, (Motors{0, 65535}));
    backend.reset();
    EXPECT_EQ(pad.motors, (Motors{0, 0}));
}

TEST_F(SdlDevices, MappingTurnsAJoystickIntoAPad) {
    const VirtualDevice stick{{.name = "Odd pad", .is_pad = false, .vendor = 0x1234, .product = 1}};
    frame();
    const std::string guid = input.device_info(DeviceKind::joystick, 0).model;
    EXPECT_FALSE(backend->add_pad_mappings(""));
    EXPECT_FALSE(backend->add_pad_mappings("not a mapping\n"));
    EXPECT_TRUE(
        backend->add_pad_mappings("\xEF\xBB\xBF" + guid + ",Odd pad,a:b7,platform:Linux,\r\n"));
    stick.button(7, true);
    frame();
    EXPECT_TRUE(down("pad0:A"));
    EXPECT_EQ(input.devices().plugged().joysticks, 0);
}

TEST_F(SdlDevices, DevicesCanBeLeftToTheGame) {
    backend.emplace(input, window, SdlSettings{.devices = false});
    const VirtualDevice pad{{}};
    pad.button(0, true);
    frame();
    EXPECT_EQ(input.devices().plugged().pads, 0);
    EXPECT_FALSE(backend->support().gamepads);
}

TEST_F(SdlDevices, BackEndMayOutliveSdl) {
    input.set_mouse_mode(MouseMode::captured);
    input.set_text_capture(true);
    {
        const VirtualDevice pad{{}};
        frame();
    }
    SDL_DestroyWindow(window);
    SDL_Quit();
    backend->set_rumble(0, 1, 1);
    EXPECT_EQ(backend->framebuffer_size(), Size{});
    backend.reset();
    EXPECT_EQ(input.backend(), nullptr);
}

TEST_F(SdlDevices, SteadyFrameDoesNotAllocate) {
    const VirtualDevice pad{{}};
    const auto play = [&] {
        for (int i = 0; i < 20; ++i) {
            pad.button(0, i % 2 == 0);
            pad.axis(0, static_cast<Sint16>(1000 * i));
            backend->handle(key_event(window, SDL_SCANCODE_W, i % 2 == 0));
            frame();
        }
    };
    play();
    EXPECT_EQ(allocations_in(play), 0);
}

}  // namespace
}  // namespace panbar::test
