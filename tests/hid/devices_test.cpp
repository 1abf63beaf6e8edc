#include "rig.hpp"

namespace panbar::test {
namespace {

TEST(HidMouse, MotionGoesByTheButtonsAndModifiersHeld) {
    Rig rig{
        "map mouse:Motion move AIM\nmap mouse:Left move PAN\nmap mouse:Left-Right move DOLLY\n"
        "map mouse:ALT-Left move ORBIT"};
    const auto move = [&](double time) -> Hands& { return rig.set(time, "mouse:Motion", 1, 0); };
    move(0).down(1, "mouse:Left");
    move(10).down(11, "mouse:Right");
    move(20).up(21, "mouse:Right").down(21, "key:RightAlt");
    move(30).up(31, "mouse:Left");
    move(40);
    EXPECT_EQ(rig.sent_by(100), "0 AIM, 10 PAN, 20 DOLLY, 30 ORBIT");
}

TEST(HidMouse, ClicksAndMotionKnowWhereTheMouseWas) {
    Rig rig{"map mouse:Left release 0.1|PICK\nmap key:P press PICK\nmap mouse:Left move PAN"};
    std::vector<std::tuple<double, double, bool>> picks;
    std::vector<double> pan;
    HidHandlers handlers;
    handlers.click("PICK", [&](Vec2 at, bool drag) { picks.emplace_back(at.x, at.y, drag); });
    handlers.motion("PAN", [&](Vec2 at, Vec2 by) { pan = {at.x, at.y, by.x, by.y}; });
    rig.device.set_handlers("", handlers);
    rig.push(events::density({2, 2}), 0).push(events::pointer({10, 20}), 0).tap(0, "mouse:Left");
    rig.push(events::pointer({50, 50}), 50)
        .down(200, "mouse:Left")
        .push(events::pointer({53, 48}), 210);
    rig.up(220, "mouse:Left").tap(400, "mouse:Left").tap(600, "key:P").frame_at(1000);
    const decltype(picks) expected{
        {20, 40, false}, {106, 96, true}, {106, 96, false}, {-1, -1, false}};
    EXPECT_EQ(picks, expected);
    EXPECT_THAT(pan, testing::ElementsAre(106, 96, 3, -2));
}

TEST(HidMouse, TheWheelIsAPressForEachWholeNotch) {
    Rig rig{
        "map mouse:4 press IN|0.1|/R\nmap mouse:WheelDown press OUT\nmap mouse:WheelLeft release "
        "BACK"};
    rig.set(0, "mouse:Wheel", 0, 2)
        .set(10, "mouse:Wheel", 0, -0.5)
        .set(20, "mouse:Wheel", -1, -0.5);
    EXPECT_EQ(rig.sent_by(1000), "0 IN, 0 IN, 20 OUT, 20 BACK");
}

TEST(HidSticks, EveryControlOfEveryJoystickIsDistinct) {
    std::string text;
    std::vector<std::string> controls;
    for (const std::string number : {"0", "7"}) {
        text.append("device joystick ").append(number).append(" joy").append(number).append("\n");
        const std::string joy = "joy" + number;
        for (int i = 0; i < joystick_buttons; ++i)
            controls.push_back(joy + ":Button" + std::to_string(i));
        for (int i = 0; i < joystick_axes; ++i)
            controls.push_back(joy + ":Axis" + std::to_string(i));
        for (int i = 0; i < joystick_hats; ++i)
            for (const char* way : {"Up", "Right", "Down", "Left"})
                controls.push_back(joy + ":Hat" + std::to_string(i) + way);
    }
    for (const std::string& control : controls)
        text.append("map ").append(control).append(" press ON_").append(control).append("\n");
    Rig rig{text};
    for (const std::string& control : controls) {
        rig.tap(0, control, 0);
        EXPECT_EQ(rig.sent_by(0), "0 ON_" + control);
    }
}

TEST(HidSticks, AnAxisIsRawUnlessItHasAShape) {
    Rig rig{
        "map stick:0 axis RAW\nmap stick:1 axis SHAPED\nshape stick:1 dead_zone 0.5 curve 2 "
        "invert"};
    rig.set(0, "joy0:Axis0", 0.01).set(10, "joy0:Axis1", 0.25).set(20, "joy0:Axis1", 1);
    rig.set(30, "joy0:Axis1", -0.5).set(40, "joy0:Axis1", 0.1);
    EXPECT_EQ(rig.sent_by(50), "0 RAW=0.01, 20 SHAPED=-1, 30 SHAPED=0");
    double value = 0;
    rig.device.set_handlers("", HidHandlers{}.axis("SHAPED", [&](double x) { value = x; }));
    rig.set(50, "joy0:Axis1", -0.75).frame_at(60);
    EXPECT_NEAR(value, 0.25, 1e-12);
}

TEST(HidSticks, ADirectionOfAnAxisIsAnAxisOrAButton) {
    Rig rig{
        "map stick:Axis1- axis GAS\nmap stick:1+ axis BRAKE\n"
        "map stick:2+ press UP\nmap stick:2+ release UP_END\nmap stick:2- press DOWN"};
    rig.set(0, "joy0:Axis1", -0.5).set(10, "joy0:Axis1", 0.25);
    EXPECT_EQ(rig.sent_by(20), "0 GAS=0.5, 10 BRAKE=0.25, 10 GAS=0");
    rig.set(20, "joy0:Axis2", 0.45)
        .set(30, "joy0:Axis2", 0.5)
        .set(40, "joy0:Axis2", 0.4)
        .set(50, "joy0:Axis2", -1);
    EXPECT_EQ(rig.sent_by(60), "30 UP, 50 UP_END, 50 DOWN");
}

TEST(HidSticks, AGamepadHasItsNamesAShiftAndADeadZone) {
    Rig rig{
        "device gamepad 1 pad\nmap pad:LB press pad:SHIFT\nmap pad:SHIFT-A press EJECT\n"
        "map pad:RightY axis PITCH\nmap pad:RightTrigger press FIRE\nmap pad:LeftTrigger axis "
        "BRAKE"};
    rig.set(0, "stick1:Right", 1, 0.1).set(10, "stick1:Right", 0, -1).tap(20, "axis1:RightTrigger");
    rig.set(30, "axis1:LeftTrigger", 0.125)
        .down(40, "pad1:LB")
        .down(50, "pad0:A")
        .down(60, "pad1:A");
    rig.push(events::focus(false), 70);
    EXPECT_EQ(rig.sent_by(100),
              "10 PITCH=-1, 20 FIRE, 30 BRAKE=0.125, 60 EJECT, 70 PITCH=0, 70 BRAKE=0");
}

TEST(HidSticks, AThrottleStaysOnFocusLossAndCentresOnUnplugging) {
    Rig rig{"map throttle:0 axis THROTTLE\nmap throttle:1 axis RUDDER"};
    rig.set(0, "joy1:Axis0", -0.75)
        .set(0, "joy1:Axis1", 1)
        .push(events::focus(false), 10)
        .push(events::focus(true), 20);
    EXPECT_EQ(rig.sent_by(30), "0 THROTTLE=-0.75, 0 RUDDER=1");
    rig.set(30, "joy1:Axis0", -0.75).set(30, "joy1:Axis1", 0);
    rig.unplug(40, 1);
    EXPECT_EQ(rig.sent_by(50), "30 RUDDER=0, 40 THROTTLE=0");
}

constexpr std::string_view two_sticks_map =
    "map stick:0 press STICK\nmap throttle:0 press THROTTLE\n";

TEST(HidProducts, ANamedStickDoesNotDependOnTheOrderOfPlugging) {
    for (const char* names :
         {"product stick ace stick\nproduct throttle Ace Lever", "product throttle Ace Lever"}) {
        for (const int lever : {0, 1}) {
            Rig rig{std::string{two_sticks_map} + names};
            for (const int number : {0, 1})
                rig.plug(0, number, number == lever ? "Acme  ACE  Lever 2" : "Acme Ace Stick");
            rig.push(events::joy_button(lever, 0, true), 10)
                .push(events::joy_button(1 - lever, 0, true), 20);
            EXPECT_EQ(rig.sent_by(30), "10 THROTTLE, 20 STICK") << names << lever;
            EXPECT_EQ(rig.device.real_device(the_throttle), lever);
        }
    }
}

TEST(HidProducts, AStrangerTakesNoNamedPlaceAndAStickReturnsUnderAnyNumber) {
    Rig rig{std::string{two_sticks_map} + "product stick Ace\nproduct throttle Ace Lever"};
    rig.plug(0, 0, "Pedals");
    rig.plug(0, 1, "Ace Lever");
    rig.tap(10, "joy0:Button0").tap(20, "joy1:Button0");
    rig.unplug(40, 1);
    EXPECT_EQ(rig.sent_by(50), "20 THROTTLE");
    EXPECT_EQ(rig.device.real_device(the_throttle), any_device);
    rig.plug(50, 5, "Ace Lever");
    rig.tap(60, "joy5:Button0");
    EXPECT_EQ(rig.sent_by(100), "60 THROTTLE");
}

TEST(HidProducts, TwinsGoInTheOrderOfPluggingAndKeepTheirPlacesOverAnEdit) {
    const std::string text =
        std::string{two_sticks_map} + "product stick Twin\nproduct throttle Twin";
    Rig rig{text};
    rig.plug(0, 4, "Twin");
    rig.plug(0, 2, "Twin");
    rig.frame_at(10);
    rig.device.replace_map(rig.first_map, map_from(text), rig.problems);
    rig.tap(10, "joy4:Button0").tap(20, "joy2:Button0");
    EXPECT_EQ(rig.sent_by(100), "10 STICK, 20 THROTTLE");
}

TEST(HidProducts, ADeviceWithNoNameKeepsItsNumberAndALateMapFindsThosePluggedBefore) {
    Rig rig;
    rig.plug(0, 3, "Ace Lever");
    rig.tap(0, "joy0:Button0").frame_at(10);
    rig.add(std::string{two_sticks_map} + "product stick Ace Stick\nproduct throttle Ace Lever");
    rig.tap(10, "joy0:Button0").tap(20, "joy3:Button0");
    EXPECT_EQ(rig.sent_by(100), "10 STICK, 20 THROTTLE");
}

}  // namespace
}  // namespace panbar::test
