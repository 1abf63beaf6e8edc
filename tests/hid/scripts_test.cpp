#include "rig.hpp"

namespace panbar::test {
namespace {

TEST(HidScripts, ARepeatHeldForThirtySecondsSends101CommandsAtAnyFrameRate) {
    std::string expected = "0 FIRE";
    for (int i = 1; i <= 100; ++i) expected += ", " + std::to_string(300 * i) + " FIRE";
    for (const int fps : {2, 144}) {
        Rig rig{"map stick:0 press FIRE|0.3|/R"};
        rig.down(0, "joy0:Button0");
        bool held = true;
        for (int frame = 1; frame <= 32 * fps; ++frame) {
            const double time = 1000.0 * frame / fps;
            if (time >= 30'100 && std::exchange(held, false)) rig.up(30'100, "joy0:Button0");
            rig.frame_at(time);
        }
        EXPECT_EQ(rig.sent.text, expected) << fps;
    }
}

TEST(HidScripts, EachStepRunsAtItsExactTimeEvenInOneLongFrame) {
    Rig rig{"map key:G press 0.125|A|0.004|B|C|2|D"};
    rig.tap(0.5, "key:G");
    EXPECT_EQ(rig.sent_by(20), "");
    EXPECT_EQ(rig.input.next_due(), milliseconds(125.5));
    EXPECT_EQ(rig.device.status().due, milliseconds(125.5));
    EXPECT_EQ(rig.sent_by(5000), "125.5 A, 129.5 B, 129.5 C, 2129.5 D");
    EXPECT_EQ(rig.input.next_due(), never);
    EXPECT_EQ(rig.device.status().running, nullptr);
}

TEST(HidScripts, ANewScriptCancelsTheRunningOneButNothingElseDoes) {
    Rig rig{"map key:A press A1|0.1|A2|0.1|A3\nmap key:B press B\nmap stick:0 axis ROLL"};
    rig.tap(0, "key:A").tap(20, "key:Z").set(50, "joy0:Axis0", 1).tap(150, "key:B");
    rig.tap(300, "key:A").tap(350, "key:A");
    EXPECT_EQ(rig.sent_by(1000), "0 A1, 50 ROLL=1, 100 A2, 150 B, 300 A1, 350 A1, 450 A2, 550 A3");
}

TEST(HidScripts, AYieldResumesAtTheNextPressWhateverRunsBetween) {
    Rig rig{"map key:C press A|B/B*|C/B|D/BR\nmap key:X press X"};
    for (int i = 0; i < 5; ++i) rig.tap(100 * i, "key:C");
    rig.tap(500, "key:X").tap(600, "key:C");
    EXPECT_EQ(rig.sent_by(1000), "0 A, 0 B, 100 C, 200 D, 300 B, 400 C, 500 X, 600 D");
}

TEST(HidScripts, ACancelInTheWaitAfterAResumeRewinds) {
    Rig rig{"map key:C press A/B|0.1|B/B|C\nmap key:X press |"};
    rig.tap(0, "key:C").tap(500, "key:C").tap(550, "key:X").tap(700, "key:C").tap(800, "key:C");
    EXPECT_EQ(rig.sent_by(1000), "0 A, 700 A, 900 B");
}

TEST(HidScripts, TheReleaseEndsALoopButACycleKeepsItsPlace) {
    Rig rig{
        "map key:L press ARM|0.1|GO/*|0.1|/R\nmap key:C press 0.05|A/B|B/BR\nmap key:M press "
        "SAFE/B|GO/*|0.1|/R"};
    rig.tap(0, "key:L", 50).tap(200, "key:L", 250);
    EXPECT_EQ(rig.sent_by(1000), "0 ARM, 200 ARM, 300 GO");
    rig.tap(1000, "key:C").tap(1100, "key:C").tap(1200, "key:C");
    EXPECT_EQ(rig.sent_by(2000), "1050 A, 1100 B, 1250 A");
    rig.tap(2000, "key:M").tap(2100, "key:M", 150).tap(2500, "key:M");
    EXPECT_EQ(rig.sent_by(3000), "2000 SAFE, 2100 GO, 2200 GO, 2500 SAFE");
}

TEST(HidScripts, AnotherButtonsReleaseDoesNotEndALoop) {
    Rig rig{"map key:A press A\nmap key:L press GO|0.1|/R"};
    rig.down(0, "key:A").down(10, "key:L").up(20, "key:A").up(250, "key:L");
    EXPECT_EQ(rig.sent_by(1000), "0 A, 10 GO, 110 GO, 210 GO");
}

TEST(HidModes, EachDeviceHasItsOwnMode) {
    Rig rig{
        "mode NAV\nmode AA\nmap key:1 press stick:AA\nmap key:2 press AA\nmap key:3 press NAV\n"
        "map stick:0 press NAV S_NAV\nmap stick:0 press AA S_AA\n"
        "map throttle:0 press NAV T_NAV\nmap throttle:0 press AA T_AA"};
    rig.tap(0, "key:1").tap(20, "joy0:Button0").tap(40, "joy1:Button0");
    EXPECT_EQ(rig.sent_by(100), "20 S_AA, 40 T_NAV");
    EXPECT_EQ(rig.device.mode(the_stick), 1);
    EXPECT_EQ(rig.device.mode({DeviceKind::keyboard}), 0);
    rig.tap(100, "key:2").tap(120, "joy1:Button0").tap(140, "key:3").tap(160, "joy0:Button0");
    EXPECT_EQ(rig.sent_by(200), "120 T_AA, 160 S_NAV");
}

TEST(HidModes, AllSixteenAreDistinct) {
    std::string text;
    for (int i = 0; i < 16; ++i) text += "mode M" + std::to_string(i) + "\n";
    for (int i = 0; i < 16; ++i)
        text +=
            "map stick:0 press M" + std::to_string(i) + " M" + std::to_string((i + 1) % 16) + "\n";
    Rig rig{text};
    for (int i = 1; i <= 17; ++i) {
        rig.tap(20 * i, "joy0:Button0").frame_at(20 * i + 10);
        EXPECT_EQ(rig.device.mode(the_stick), i % 16);
    }
}

TEST(HidModes, EachJoystickHasItsOwnShift) {
    Rig rig{
        "map stick:9 press stick:SHIFT\nmap stick:SHIFT-9 release stick:NOSHIFT\nmap key:S press "
        "SHIFT\n"
        "map stick:0 press S\nmap stick:SHIFT-0 press S_UP\nmap throttle:0 press T\nmap "
        "throttle:SHIFT-0 press T_UP"};
    rig.down(0, "joy0:Button9").tap(20, "joy0:Button0").tap(40, "joy1:Button0");
    EXPECT_EQ(rig.sent_by(60), "20 S_UP, 40 T");
    EXPECT_TRUE(rig.device.shifted(the_stick));
    EXPECT_FALSE(rig.device.shifted(the_throttle));
    rig.up(60, "joy0:Button9").tap(80, "joy0:Button0").tap(100, "key:S").tap(120, "joy1:Button0");
    EXPECT_EQ(rig.sent_by(200), "80 S, 120 T_UP");
}

TEST(HidModes, KeysAndAxesObeyTheirModeList) {
    Rig rig{
        "mode NAV\nmode AA\nmap key:M press AA\nmap key:F press NAV FLAPS\nmap key:F press AA "
        "FLARE\n"
        "map stick:2 axis AA RADAR"};
    rig.tap(0, "key:F")
        .set(20, "joy0:Axis2", 0.25)
        .tap(40, "key:M")
        .tap(60, "key:F")
        .set(80, "joy0:Axis2", 0.5);
    EXPECT_EQ(rig.sent_by(100), "0 FLAPS, 60 FLARE, 80 RADAR=0.5");
}

TEST(HidModes, AKeysCycleOutlastsAModeAndAJoysticksIsPerMode) {
    Rig rig{"mode NAV\nmode AA\nmap key:M press AA/B|NAV/B\nmap stick:0 press ON/B|OFF/B"};
    rig.tap(0, "joy0:Button0")
        .tap(20, "key:M")
        .tap(40, "joy0:Button0")
        .tap(60, "key:M")
        .tap(80, "joy0:Button0");
    EXPECT_EQ(rig.sent_by(100), "0 ON, 40 ON, 80 OFF");
    EXPECT_EQ(rig.device.mode(the_stick), 0);
}

constexpr std::string_view brakes_map =
    "mode NAV\nmode AA\nmap stick:9 press SHIFT\nmap stick:SHIFT-9 release NOSHIFT\nmap key:M "
    "press AA\n"
    "map stick:0 press NAV BRAKE\nmap stick:0 release NAV ROLL_ON\nmap stick:SHIFT-0 release "
    "WRONG\n"
    "map mouse:Left press GRAB\nmap mouse:Left release DROP\nmap key:CTRL-W press IN\nmap "
    "key:CTRL-W release OUT\n";

TEST(HidReleases, AreLookedUpInTheStateJustAfterTheirPress) {
    Rig rig{brakes_map};
    rig.down(0, "joy0:Button0")
        .down(10, "joy0:Button9")
        .tap(20, "key:M")
        .up(40, "joy0:Button0")
        .up(50, "joy0:Button9");
    EXPECT_EQ(rig.sent_by(100), "0 BRAKE, 40 ROLL_ON");
    EXPECT_FALSE(rig.device.shifted(the_stick));
    rig.down(100, "mouse:Left").down(110, "key:LeftCtrl").down(120, "key:W").up(130, "mouse:Left");
    rig.up(140, "key:LeftCtrl").up(150, "key:W");
    EXPECT_EQ(rig.sent_by(200), "100 GRAB, 120 IN, 130 DROP, 150 OUT");
}

TEST(HidReleases, FocusLossUnpluggingAndAChangeOfVehicleEachReleaseOnce) {
    const std::vector<std::function<void(Rig&)>> causes{
        [](Rig& rig) { rig.push(events::focus(false), 50); },
        [](Rig& rig) { rig.unplug(50, 0); },
        [](Rig& rig) { rig.device.set_vehicle("other"); },
    };
    for (const auto& cause : causes) {
        Rig rig{std::string{brakes_map} + "map stick:SHIFT-1 press GUN|0.1|/R"};
        rig.down(0, "joy0:Button0").down(10, "joy0:Button9").down(20, "joy0:Button1").frame_at(50);
        cause(rig);
        rig.up(300, "joy0:Button0").up(300, "joy0:Button9").up(300, "joy0:Button1");
        EXPECT_EQ(rig.sent_by(1000), "0 BRAKE, 20 GUN, 50 ROLL_ON");
        EXPECT_FALSE(rig.device.shifted(the_stick));
    }
}

TEST(HidReleases, ForcedReleasesWithDelaysDoNotCancelEachOtherOrRepeat) {
    Rig rig{"map key:A release 0.5|A_OFF\nmap key:B release 0.5|B_OFF|0.1|/R"};
    rig.down(0, "key:A").down(0, "key:B").push(events::focus(false), 50);
    EXPECT_EQ(rig.sent_by(5000), "50 A_OFF, 550 B_OFF");
    rig.tap(5000, "key:A").frame_at(5100);
    rig.device.set_vehicle("other");
    EXPECT_EQ(rig.sent_by(9000), "5100 A_OFF");
}

TEST(HidReleases, ALoopThatAReleaseStartedEndsWithItsDevice) {
    Rig rig{"map stick:0 release PING|0.1|/R"};
    rig.tap(0, "joy0:Button0").down(20, "joy1:Button0");
    rig.unplug(50, 1);
    rig.unplug(150, 0);
    EXPECT_EQ(rig.sent_by(1000), "10 PING, 110 PING");
}

TEST(HidKeys, EitherSideOrBothMatchAndShareOnePlaceInACycle) {
    Rig rig{
        "map key:SHIFT-X press A/B|B/B|C/B\nmap key:LSHIFT-Y press LEFT_ONLY\nmap key:SHIFT-CTRL-Z "
        "press Z"};
    rig.down(0, "key:LeftShift")
        .tap(10, "key:X")
        .down(30, "key:RightShift")
        .tap(40, "key:X")
        .tap(60, "key:Y");
    rig.down(70, "key:LeftCtrl")
        .down(70, "key:RightCtrl")
        .tap(70, "key:Z")
        .up(80, "key:LeftCtrl")
        .up(80, "key:RightCtrl");
    rig.up(80, "key:LeftShift").tap(90, "key:X");
    EXPECT_EQ(rig.sent_by(200), "10 A, 40 B, 70 Z, 90 C");
}

TEST(HidKeys, ModifiersMatchExactlyAndAKeyIsNotItsOwnModifier) {
    Rig rig{
        "map key:X press X\nmap key:LeftAlt press DOWN\nmap key:LeftAlt release UP\nmap key:MODE-Y "
        "press Y"};
    rig.down(0, "key:LeftAlt")
        .tap(10, "key:X")
        .up(30, "key:LeftAlt")
        .down(40, "key:CapsLock")
        .down(50, "key:X");
    rig.push(events::key_repeat(Key::x), 60).tap(70, "key:Y");
    EXPECT_EQ(rig.sent_by(100), "0 DOWN, 30 UP, 50 X, 70 Y");
}

TEST(HidKeys, NumbersFollowTheLayoutAndOurNamesThePosition) {
    Rig rig{
        "map key:122 press TYPES_Z\nmap key:97 press TYPES_A\nmap key:49 press ONE\nmap key:S "
        "press AT_S"};
    rig.push(events::key(Key::w, true, {}, U'z'), 0)
        .push(events::key(Key::digit1, true, {}, U'&'), 10);
    rig.push(events::key(Key::a, true, {}, U'ф'), 20)
        .push(events::key(Key::s, true, {}, U'o'), 30)
        .down(40, "key:Z");
    EXPECT_EQ(rig.sent_by(100), "0 TYPES_Z, 10 ONE, 20 TYPES_A, 30 AT_S, 40 TYPES_Z");
}

TEST(HidKeys, KeysThatTypeNothingHaveTheirOldNumbers) {
    const Disk keys{
        {"8", "Backspace"},     {"13", "Enter"},      {"27", "Escape"},     {"32", "Space"},
        {"127", "Delete"},      {"256", "Numpad0"},   {"265", "Numpad9"},   {"270", "NumpadPlus"},
        {"271", "NumpadEnter"}, {"273", "Up"},        {"276", "Left"},      {"281", "PageDown"},
        {"282", "F1"},          {"296", "F15"},       {"304", "LeftShift"}, {"305", "RightCtrl"},
        {"308", "LeftAlt"},     {"310", "LeftSuper"}, {"311", "LeftSuper"}, {"312", "RightSuper"},
        {"316", "PrintScreen"}, {"319", "Menu"}};
    for (const auto& [code, name] : keys) {
        Rig rig{"map key:0" + code + " press GO"};
        rig.down(0, "key:" + name);
        EXPECT_EQ(rig.sent_by(10), "0 GO") << name;
    }
}

TEST(HidKeys, TheLastBindingHoldsHoweverItNamesTheKey) {
    Rig rig{
        "map key:Q press OLD\nmap key:113 press NEW_Q\nmap key:119 press OLD\nmap key:W press "
        "NEW_W"};
    rig.tap(0, "key:Q").tap(20, "key:W");
    EXPECT_EQ(rig.sent_by(100), "0 NEW_Q, 20 NEW_W");
}

TEST(HidRouting, APressThatTheUiTookIsNotSeenButAnOwedReleaseIs) {
    Rig rig{
        "map key:W press ON\nmap key:W release OFF\nmap stick:0 axis ROLL\nmap mouse:WheelUp press "
        "ZOOM"};
    const auto taken = [](Event event) {
        event.taken = true;
        return event;
    };
    rig.push(taken(events::key(Key::w, true)), 0).up(10, "key:W");
    rig.down(20, "key:W").push(taken(events::key(Key::w, false)), 30);
    rig.push(taken(events::joy_axis(0, 0, 1)), 40).push(taken(events::wheel({0, 1})), 50);
    EXPECT_EQ(rig.sent_by(100), "20 ON, 30 OFF");
}

TEST(HidRouting, TypingRunsNoKeysScript) {
    Rig rig{"map key:W press ON\nmap key:W release OFF\nmap stick:0 press FIRE"};
    rig.down(0, "key:W").frame_at(10);
    rig.input.set_text_capture(true);
    rig.up(20, "key:W").tap(30, "key:W").tap(50, "joy0:Button0");
    EXPECT_EQ(rig.sent_by(100), "0 ON, 20 OFF, 50 FIRE");
}

}  // namespace
}  // namespace panbar::test
