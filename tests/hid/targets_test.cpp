#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include "rig.hpp"
#include "support/allocations.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

struct Plane {
    void toggle_gear() { gear_down = !gear_down; }
    void set_roll(double value) { roll = value; }
    void pick(Vec2 position, bool /*drag*/) { picked = position; }
    void slew(Vec2 /*position*/, Vec2 moved) { cursor += moved; }

    bool gear_down = false;
    double roll = 0;
    Vec2 picked;
    Vec2 cursor;
};

TEST(HidHandlers, AllFourKindsBindToMemberFunctionsAndLambdas) {
    Rig rig;
    VirtualDevice& device = rig.device;
    Plane plane;
    int flares = 0;
    // docs: begin
    HidHandlers handlers;
    handlers.command("GEAR", &Plane::toggle_gear, plane)
        .axis("ROLL", &Plane::set_roll, plane)
        .click("PICK", &Plane::pick, plane)
        .motion("SLEW", &Plane::slew, plane)
        .command("FLARE", [&] { ++flares; });
    device.set_handlers("plane", handlers);
    device.set_vehicle("plane");
    // docs: end
    rig.add(
        "bind plane\nmap key:G press GEAR|FLARE\nmap stick:0 axis ROLL\nmap mouse:Left press "
        "PICK\nmap mouse:0 move SLEW");
    rig.tap(0, "key:G")
        .set(10, "joy0:Axis0", -0.5)
        .set(10, "mouse:Position", 7, 8)
        .tap(20, "mouse:Left");
    rig.set(40, "mouse:Motion", 3, 4).frame_at(50);
    EXPECT_THAT(plane, testing::FieldsAre(true, -0.5, Vec2{7, 8}, Vec2{3, 4}));
    EXPECT_EQ(flares, 1);
    EXPECT_TRUE(rig.problems.empty());
}

TEST(HidHandlers, ANameWithNoHandlerIsReportedWhenTheMapIsLoaded) {
    Rig rig;
    rig.device.set_handlers("", HidHandlers{}.command("PAUSE", [] {}));
    rig.device.set_handlers("tank", HidHandlers{}.command("HATCH", [] {}));
    rig.device.set_handlers("tank/gunner", HidHandlers{}.command("FIRE", [] {}));
    rig.device.set_handlers("plane", HidHandlers{}.command("GEAR", [] {}));
    rig.add(
        "bind tank\nmap key:A press PAUSE|HATCH|FIRE\nmap key:B press HACTH|HACTH\nmap stick:0 "
        "axis HATCH");
    EXPECT_EQ((Compiled{{}, rig.problems}.said()),
              "test.map:7: warning: no handler in 'tank': unknown command 'HACTH'; did you mean "
              "'HATCH'?\n"
              "test.map:8: warning: no handler in 'tank': 'HATCH' is sent as axis, but handled as "
              "command\n");
}

TEST(HidHandlers, AMapPutTogetherWronglyIsRefusedAndChangesNothing) {
    Rig rig{"map key:A press GO"};
    const std::vector<void (*)(HidMap&)> faults{
        [](HidMap& map) { map.records[0].step_count = 2; },
        [](HidMap& map) { map.steps[0].name = 1; },
        [](HidMap& map) { map.steps[0].loop = 0; },
        [](HidMap& map) { map.shapes.push_back({.device = the_stick, .axis = 16}); },
    };
    for (const auto fault : faults) {
        HidMap map = map_from("map key:A press WRONG");
        fault(map);
        Problems problems;
        EXPECT_FALSE(rig.device.add_map(map, problems));
        EXPECT_FALSE(rig.device.replace_map(rig.first_map, map, problems));
        EXPECT_TRUE(has_errors(problems));
    }
    rig.tap(0, "key:A");
    EXPECT_EQ(rig.sent_by(20), "0 GO");
}

TEST(HidActions, FixedStepsSeeCommandsAndAxesInTheirOwnStep) {
    Rig rig{
        "bind plane\nmap key:F press FIRE|0.03|/R\nmap key:B press BRAKE_ON/B|BRAKE_OFF/B\n"
        "map stick:0 axis ROLL\nmap mouse:0 move LOOK",
        map_of({{.name = "fire"},
                {.name = "brake"},
                {.name = "roll", .type = ActionType::axis},
                {.name = "look", .type = ActionType::delta}})};
    const ActionId fire = rig["fire"];
    const ActionId brake = rig["brake"];
    const ActionId roll = rig["roll"];
    const ActionId look = rig["look"];
    HidHandlers handlers;
    // docs: begin
    handlers.tap("FIRE", fire);
    handlers.hold("BRAKE_ON", "BRAKE_OFF", brake);
    handlers.axis("ROLL", roll);
    handlers.motion("LOOK", look);
    // docs: end
    rig.device.set_handlers("plane", handlers);
    rig.device.set_vehicle("plane");
    FixedStep physics{rig.input, milliseconds(10)};
    rig.down(5, "key:F")
        .set(15, "joy0:Axis0", 0.5)
        .set(25, "mouse:Motion", 3, 0)
        .up(70, "key:F")
        .tap(75, "key:B");
    rig.input.update(milliseconds(100));
    std::string seen;
    for (const Step& step : physics.steps()) {
        seen.append(step.pressed(fire) ? "f" : "").append(step.held(brake) ? "b" : "");
        seen.append(step.value(look).x == 3 ? "l" : "")
            .append(step.value(roll).x == 0.5 ? "r " : " ");
    }
    EXPECT_EQ(seen, "f r lr fr r r fr br br br ");

    rig.device.set_vehicle("tank");
    const Actions frame = rig.frame_at(110);
    EXPECT_FALSE(frame.held(brake));
    EXPECT_EQ(frame.value(roll), Vec2{});
}

TEST(HidTargets, OneButtonDoesDifferentThingsByVehicleAndStation) {
    Rig rig{"map stick:0 press ANY"};
    rig.add("bind plane\nmap stick:0 press OLD");
    rig.add("bind tank\nmap stick:0 press HATCH");
    rig.add("bind tank/gunner\nmap stick:0 press FIRE");
    const HidMapId last = rig.add("bind plane\nbind glider\nmap stick:0 press AIRBRAKE");
    const auto press_in = [&](std::string_view vehicle, std::string_view station = {}) {
        rig.device.set_vehicle(vehicle, station);
        rig.tap(0, "joy0:Button0", 0);
        return rig.sent_by(0);
    };
    EXPECT_EQ(press_in("plane"), "0 AIRBRAKE");
    EXPECT_EQ(press_in("glider"), "0 AIRBRAKE");
    EXPECT_EQ(press_in("tank", "gunner"), "0 FIRE");
    EXPECT_EQ(press_in("tank", "driver"), "0 HATCH");
    EXPECT_EQ(press_in("boat"), "0 ANY");
    rig.device.remove_map(last);
    EXPECT_FALSE(rig.device.replace_map(last, {}, rig.problems));
    EXPECT_EQ(press_in("plane"), "0 OLD");
}

TEST(HidTargets, AStationsHandlerComesBeforeItsVehiclesAndThatBeforeTheCommonOne) {
    Rig rig{"bind tank\nmap key:A press A|B|C"};
    std::string called;
    const auto note = [&](char letter) { return [&called, letter] { called += letter; }; };
    rig.device.set_vehicle("tank", "gunner");
    rig.device.set_handlers("", HidHandlers{}.command("B", note('x')).command("C", note('c')));
    rig.device.set_handlers("tank", HidHandlers{}.command("A", note('x')).command("B", note('b')));
    rig.device.set_handlers("tank/gunner",
                            HidHandlers{}.command("A", note('x')).command("A", note('a')));
    rig.tap(0, "key:A").frame_at(20);
    EXPECT_EQ(called, "abc");
}

TEST(HidTargets, TheScreenComesFirstAndEachLayerRunsItsOwnScript) {
    Rig rig{
        "bind plane\nmap key:P press HIDDEN\nmap key:P release HIDDEN\nmap key:F press "
        "FIRE|0.1|/R\n"
        "map stick:0 axis HIDDEN\nmap stick:1 axis PITCH\n"
        "map mouse:Left press GRAB\nmap mouse:Left release DROP\nmap key:R release HIDDEN"};
    rig.add(
        "bind game\nmap key:P press PAUSE\nmap stick:0 axis ZOOM\nmap mouse:Left release "
        "CLICK\nmap key:R release R");
    rig.device.set_vehicle("plane");
    rig.device.set_screen("game");
    rig.down(0, "key:F")
        .tap(10, "key:P")
        .set(30, "joy0:Axis0", 1)
        .set(40, "joy0:Axis1", 1)
        .up(150, "key:F");
    rig.tap(200, "mouse:Left").tap(300, "key:R");
    EXPECT_EQ(
        rig.sent_by(400),
        "0 FIRE, 10 PAUSE, 30 ZOOM=1, 40 PITCH=1, 100 FIRE, 200 GRAB, 210 CLICK, 210 DROP, 310 R");
}

TEST(HidTargets, ANewVehicleIsToldTheAxesAndAnOldOneKeepsItsModeAndCycles) {
    Rig rig{
        "bind plane\nmode NAV\nmode AA\nmap key:G press AA|UP/B|DOWN/B\nmap throttle:0 axis "
        "THRUST"};
    rig.add(
        "bind tank\nmap throttle:0 axis SPEED\nmap throttle:1 axis UNTOUCHED\nmap key:G release "
        "NEVER_PRESSED");
    rig.device.set_vehicle("plane");
    rig.down(0, "key:G").set(10, "joy1:Axis0", 0.5).frame_at(20);
    rig.device.set_vehicle("tank");
    EXPECT_EQ(rig.device.mode(the_stick), 0);
    rig.up(25, "key:G").frame_at(30);
    rig.device.set_vehicle("plane");
    EXPECT_EQ(rig.device.mode(the_stick), 1);
    rig.tap(40, "key:G");
    EXPECT_EQ(rig.sent_by(50), "0 UP, 10 THRUST=0.5, 20 SPEED=0.5, 30 THRUST=0.5, 40 DOWN");
}

struct CallLog : HidObserver, InputObserver {
    void on_call(const HidCall& call, Time time) override {
        text.append(number_text(to_milliseconds(time))).append(" ").append(call.target).append(";");
    }
    void on_call(const InputCall& call, Time /*time*/) override {
        if (call.type == InputCallType::inject) text += "inject;";
    }
    std::string text;
};

TEST(HidTargets, AHandlerMayChangeAnythingAndOnlyTheGamesOwnCallsAreReported) {
    Rig rig{"bind plane\nmap key:V press LEAVE|BYE|0.1|LATE\nmap key:V release UP",
            map_of({{.name = "up"}})};
    rig.add("bind tank\nmap key:A press TANK\nmap key:A release UP");
    CallLog calls;
    rig.device.add_observer(calls);
    rig.input.add_observer(calls);
    rig.device.set_handlers("", HidHandlers{}.tap("UP", rig["up"]));
    rig.device.set_handlers("plane", HidHandlers{}.command("LEAVE", [&] {
        rig.device.set_vehicle("tank");
        rig.device.set_handlers("plane", {});
        rig.device.remove_map(rig.first_map);
    }));
    rig.device.set_vehicle("plane");
    rig.down(0, "key:V").down(0, "key:A");
    EXPECT_EQ(rig.sent_by(200), "0 LEAVE, 0 BYE, 0 UP, 0 TANK");
    rig.device.set_vehicle("tank");
    rig.device.apply({.target = "tank/gunner"});
    EXPECT_EQ(rig.sent_by(300), "200 UP");
    EXPECT_EQ(calls.text, "0 plane;200 tank/gunner;");
    rig.input.remove_observer(calls);
}

TEST(HidTargets, ReplacingAMapReleasesByTheOldOneAndKeepsTheModeByName) {
    Rig rig{"mode NAV\nmode AA\nmap key:M press stick:AA\nmap key:B release OFF"};
    rig.tap(0, "key:M").down(20, "key:B").frame_at(30);
    rig.device.replace_map(
        rig.first_map, map_from("mode NAV\nmode AG\nmode AA\nmap key:B release NEW"), rig.problems);
    rig.up(40, "key:B").tap(50, "key:B");
    EXPECT_EQ(rig.sent_by(100), "30 OFF, 60 NEW");
    EXPECT_EQ(rig.device.mode(the_stick), 2);
    rig.device.replace_map(rig.first_map, map_from("mode NAV"), rig.problems);
    EXPECT_EQ(rig.device.mode(the_stick), 0);
}

TEST(HidTargets, ADeviceThatGoesLetsGoOfItsActions) {
    Hands hands{{.name = "brake"}};
    {
        VirtualDevice device{hands.input};
        Problems problems;
        device.set_handlers("", HidHandlers{}.hold("ON", "OFF", hands["brake"]));
        device.add_map(map_from("map key:B press ON"), problems);
        EXPECT_EQ(hands.down(0, "key:B").edges_at(10), "0 +brake");
    }
    EXPECT_EQ(hands.edges_at(20), "10 -brake");
}

/// Two vehicles with every feature, and seeded hands on them.
struct Sortie : Rig {
    Sortie() {
        const std::string common =
            "mode A\nmode B\nmap key:M press B/B|A/B\nmap stick:9 press SHIFT\nmap stick:SHIFT-9 "
            "release NOSHIFT\n"
            "map stick:0 press A ON\nmap stick:0 release A OFF\nmap stick:SHIFT-0 press ON\nmap "
            "stick:SHIFT-0 release OFF\n"
            "map key:SHIFT-F press FIRE|0.03|/R\nmap stick:Hat0Up press X|0.05|Y/B|Z\nmap stick:1 "
            "axis ROLL\n"
            "map stick:1- press ON\nmap stick:1- release OFF\nmap mouse:Left move PAN\nmap "
            "mouse:WheelUp press X\n";
        device.set_handlers(
            "", HidHandlers{}.command("ON", [this] { ++on; }).command("OFF", [this] { --on; }));
        add("bind an_aircraft_with_a_long_name\n" + common);
        add("bind tank/gunner\n" + common);
        device.set_vehicle("tank", "gunner");
    }

    void act(Random& random, double time) {
        const bool down = random.chance(0.5);
        const std::array choices{events::key(Key::m, down),
                                 events::key(Key::f, down),
                                 events::key(Key::left_shift, down),
                                 events::key(Key::right_shift, down),
                                 events::joy_button(0, 0, down),
                                 events::joy_button(0, 9, down),
                                 events::joy_hat(0, 0, HatDirection::up, down),
                                 events::joy_axis(0, 1, random.integer(-2, 2) / 2.0),
                                 events::mouse_button(MouseButton::left, down),
                                 events::motion({1, 2}),
                                 events::wheel({0, 0.5})};
        if (!random.chance(0.02)) {
            push(random.pick(choices), time);
        } else if (random.chance(0.5)) {
            push(down ? events::focus(false) : events::plug(DeviceKind::joystick, 0, false), time);
        } else {
            frame_at(time);
            device.set_vehicle(down ? "tank/gunner" : "an_aircraft_with_a_long_name");
        }
    }
    /// Acts every 7 ms from `start`, with a frame after each `per_frame` acts.
    void fly(std::uint64_t seed, double start, int acts, int per_frame = 2) {
        Random random{seed};
        for (int i = 1; i <= acts; ++i) {
            act(random, start + 7 * i);
            if (i % per_frame == 0 || i == acts) frame_at(start + 7 * i);
        }
    }
    std::uint64_t hash() const {
        Hasher hasher;
        device.hash(hasher);
        return hasher.value();
    }

    int on = 0;
};

TEST(HidPromises, TheFrameRateChangesNothingAndNothingIsLeftOn) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Sortie quick;
        Sortie slow;
        quick.fly(seed, 0, 500, 1);
        slow.fly(seed, 0, 500, 71);
        ASSERT_GT(quick.sent.text.size(), 200U);
        ASSERT_EQ(quick.sent.text, slow.sent.text) << seed;
        ASSERT_EQ(quick.hash(), slow.hash()) << seed;
        quick.push(events::focus(false), 3500).frame_at(4000);
        EXPECT_EQ(quick.on, 0) << seed;
        EXPECT_FALSE(quick.device.shifted(the_stick)) << seed;
        EXPECT_EQ(quick.device.status().due, never) << seed;
    }
}

TEST(HidPromises, ARestoredRunRepeatsExactly) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Sortie sortie;
        Snapshot input;
        Snapshot device;
        sortie.fly(seed, 0, 100);
        sortie.input.save(input);
        sortie.device.save(device);
        const std::uint64_t saved = sortie.hash();
        const auto rest = [&] {
            sortie.sent.text.clear();
            sortie.fly(seed + 100, 700, 300);
            return std::pair{sortie.sent.text, sortie.hash()};
        };
        const auto first = rest();
        ASSERT_NE(first.second, saved);
        ASSERT_TRUE(sortie.input.restore(input) && sortie.device.restore(device));
        ASSERT_EQ(sortie.hash(), saved);
        ASSERT_EQ(rest(), first) << seed;
        sortie.add("bind boat");
        EXPECT_FALSE(sortie.device.restore(device));
    }
}

TEST(HidPromises, RunningSwitchingAndSnapshotsAllocateNothing) {
    Sortie sortie;
    sortie.device.remove_observer(sortie.sent);
    Snapshot snapshot;
    snapshot.reserve(16'384);
    sortie.fly(1, 0, 1000);
    EXPECT_EQ(allocations_in([&] {
                  sortie.device.save(snapshot);
                  sortie.fly(2, 7000, 1000);
                  sortie.device.restore(snapshot);
              }),
              0);
}

}  // namespace
}  // namespace panbar::test
