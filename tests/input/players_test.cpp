#include <panbar/base/snapshot.hpp>
#include <panbar/input/capture.hpp>
#include <panbar/input/saved_settings.hpp>

#include "input/couch.hpp"

namespace panbar::test {
namespace {

ActionMap party_map() {
    return map_of({{.name = "jump", .bindings = {"key:Space", "key:Enter", "pad:A"}},
                   {.name = "menu", .bindings = {"key:Escape", "pad:Start"}},
                   {.name = "honk", .bindings = {"pad:B"}, .contexts = {"driving"}}},
                  {{.name = "driving"}});
}

InputSettings open_to(int players) { return {.players = players, .join = {.open = true}}; }

/// The players who pressed an action in this frame, such as `02`.
std::string who_pressed(const Couch& couch, std::string_view action) {
    std::string text;
    for (int index = 0; index < couch.input.players(); ++index)
        if (couch.player(index).frame().pressed(couch[action])) text += std::to_string(index);
    return text;
}

/// This frame's notices, such as `lost 1`.
std::string notices_of(const Couch& couch) {
    constexpr std::array types{"joined ", "lost ", "returned ", "refused "};
    std::string text;
    for (const PlayerNotice& notice : couch.input.notices())
        text.append(types.at(static_cast<std::size_t>(notice.type)))
            .append(std::to_string(notice.player));
    return text;
}

void join_two(Couch& couch, const char* first_serial = "", const char* second_serial = "") {
    couch.plug(0, {.name = "Pad", .serial = first_serial});
    couch.plug(1, {.name = "Pad", .serial = second_serial});
    couch.press("pad0:A");
    couch.press("pad1:A");
}

TEST(Players, OnePlayerHasEveryDevice) {
    Couch couch{party_map()};
    for (const char* control : {"key:Space", "pad0:A", "pad7:A"}) {
        couch.press(control);
        EXPECT_EQ(who_pressed(couch, "jump"), "0") << control;
        EXPECT_EQ(notices_of(couch), "");
    }
    EXPECT_EQ(couch.pads.requests, 0);
}

TEST(Players, APressJoinsAndDoesNothingElse) {
    Couch couch{party_map(), open_to(2)};
    EXPECT_EQ(couch.player(0).presence(), Presence::absent);
    couch.move("pad3:A", 1);
    EXPECT_EQ(notices_of(couch), "joined 0");
    EXPECT_FALSE(couch.input.frame().held(couch["jump"]));
    couch.move("pad3:A", 0);
    couch.press("mouse:Left");
    EXPECT_EQ(couch.player(1).own_devices(), (DeviceSet{.keyboard = true, .mouse = true}));
    couch.press("pad3:A");
    EXPECT_EQ(who_pressed(couch, "jump"), "0");
    couch.press("key:Space");
    EXPECT_EQ(who_pressed(couch, "jump"), "1");

    couch.press("pad4:A");
    EXPECT_EQ(notices_of(couch), "refused -1");
    couch.player(0).leave();
    couch.press("pad4:A");
    EXPECT_EQ(notices_of(couch), "joined 0");
}

TEST(Players, OnlyTheListedButtonsJoinAndOnlyWhileItIsOpen) {
    Couch couch{party_map(),
                {.players = 2, .join = {.open = true, .buttons = {"pad:Start", "touch:Press"}}}};
    couch.press("pad0:A");
    EXPECT_EQ(notices_of(couch), "");
    couch.send(events::finger(0, {5, 5}, true));
    EXPECT_EQ(couch.player(0).own_devices(), DeviceSet{.touch = true});
    couch.input.set_joining(false);
    couch.press("pad0:Start");
    EXPECT_EQ(notices_of(couch), "");
    couch.input.set_joining(true);
    couch.press("pad0:Start");
    EXPECT_EQ(notices_of(couch), "joined 1");
}

TEST(Players, OpeningLeavesTheFirstPlayerWhatTheyHold) {
    Couch couch{party_map(), {.players = 2}};
    couch.press("key:Space");
    couch.press("pad2:Start");
    couch.input.set_joining(true);
    EXPECT_EQ(couch.input.own_devices(), DeviceSet{.pads = 0b100});
}

TEST(Players, EightHaveTheirOwnBindingsContextsAndSteps) {
    Couch couch{party_map(), open_to(8)};
    FixedStep loop{couch.input, milliseconds(1)};
    for (int pad = 0; pad < 8; ++pad) couch.press("pad" + std::to_string(pad) + ":X");
    couch.player(5).push_context(couch.context("driving"));
    couch.player(6).set_bindings(couch["jump"], std::array{binding("pad:B")});
    for (int pad = 0; pad < 8; ++pad) couch.tap(85, "pad" + std::to_string(pad) + ":B", 1);
    couch.input.update(milliseconds(90));
    std::string jumped;
    for (const Step& step : loop.steps())
        for (int index = 0; index < 8; ++index)
            if (step.player(index).pressed(couch["jump"])) jumped += std::to_string(index);
    EXPECT_EQ(jumped, "6");
    EXPECT_EQ(who_pressed(couch, "honk"), "5");
    couch.send(events::pad_button(8, PadButton::b, true));
    EXPECT_EQ(notices_of(couch) + who_pressed(couch, "honk"), "");
}

TEST(Players, TwoShareAKeyboard) {
    const InputSettings settings{
        .players = 2,
        .join = {.open = true,
                 .shares = {{.keys = {"key:Space"}}, {.keys = {"key:Enter"}, .mouse = true}}}};
    Couch couch{party_map(), settings};
    couch.press("key:Escape");
    EXPECT_EQ(notices_of(couch), "");
    couch.press("key:Enter");
    couch.press("key:Space");
    EXPECT_TRUE(couch.player(0).own_devices().mouse);
    EXPECT_FALSE(couch.player(1).own_devices().mouse);
    couch.press("key:Space");
    EXPECT_EQ(who_pressed(couch, "jump"), "1");
    couch.press("key:Enter");
    EXPECT_EQ(who_pressed(couch, "jump"), "0");
    couch.press("key:Escape");
    EXPECT_EQ(who_pressed(couch, "menu"), "01");

    BindingCapture capture{couch.input};
    capture.begin({couch["jump"]});
    couch.wait();
    couch.press("key:Space");
    EXPECT_TRUE(capture.active());
    couch.press("key:J");
    EXPECT_EQ(capture.take().value_or(CaptureResult{}).binding, binding("key:J"));
}

TEST(Players, IdenticalPadsKeepTheirPlayersAndTheirSettings) {
    SavedSettings saved;
    {
        Couch earlier{party_map(), open_to(2)};
        earlier.player(1).set_bindings(earlier["jump"], std::array{binding("pad:X")});
        save_settings(earlier.input, saved);
    }
    Couch couch{party_map(), open_to(2)};
    Problems problems;
    load_settings(couch.input, saved, problems);
    join_two(couch);
    couch.move("pad0:A", 1);
    couch.unplug(0);
    EXPECT_EQ(notices_of(couch), "lost 0");
    EXPECT_EQ(couch.player(0).presence(), Presence::lost);
    EXPECT_EQ(couch.input.frame().releases(couch["jump"]), 1);
    couch.press("pad1:X");
    EXPECT_EQ(who_pressed(couch, "jump"), "1");
    couch.plug(5, {.name = "Pad"});
    EXPECT_EQ(notices_of(couch), "returned 0");
    couch.press("pad5:A");
    EXPECT_EQ(who_pressed(couch, "jump"), "0");
}

TEST(Players, ASerialFindsItsPlayerWhateverNumberItGets) {
    Couch couch{party_map(), open_to(2)};
    join_two(couch, "first", "second");
    couch.unplug(0);
    couch.unplug(1);
    couch.plug(0, {.name = "Pad", .serial = "second"});
    EXPECT_EQ(notices_of(couch), "returned 1");
    couch.plug(1, {.name = "Pad", .serial = "a stranger's"});
    EXPECT_EQ(notices_of(couch), "");
    couch.plug(2, {.name = "Pad", .serial = "first"});
    EXPECT_EQ(notices_of(couch), "returned 0");
    EXPECT_EQ(couch.player(0).own_devices(), DeviceSet{.pads = 0b100});
    EXPECT_EQ(couch.player(1).own_devices(), DeviceSet{.pads = 0b001});
}

TEST(Players, AnotherPadTakesALostOnesPlaceWithAPress) {
    Couch couch{party_map(), open_to(2)};
    join_two(couch);
    couch.input.set_joining(false);
    couch.unplug(1);
    couch.plug(1, {.name = "Another make"});
    EXPECT_EQ(couch.player(1).presence(), Presence::lost);
    couch.press("pad1:A");
    EXPECT_EQ(notices_of(couch), "returned 1");
    EXPECT_EQ(who_pressed(couch, "jump"), "");
}

TEST(Players, OneWhoLeftWhileLostIsNotBroughtBack) {
    Couch couch{party_map(), open_to(2)};
    join_two(couch);
    couch.unplug(1);
    couch.player(1).leave();
    couch.plug(1, {.name = "Pad"});
    EXPECT_EQ(couch.player(1).presence(), Presence::absent);
}

TEST(Players, ALonePlayerIsToldOnlyOfThePadInUse) {
    Couch couch{party_map()};
    couch.plug(0);
    couch.plug(1);
    couch.press("pad1:A");
    couch.unplug(0);
    EXPECT_EQ(notices_of(couch), "");
    couch.unplug(1);
    EXPECT_EQ(notices_of(couch), "lost 0");
    couch.press("key:Space");
    EXPECT_EQ(notices_of(couch), "returned 0");
    EXPECT_EQ(who_pressed(couch, "jump"), "0");
    EXPECT_EQ(couch.input.own_devices(), all_devices);
}

TEST(Players, APadThatLeavesInMidCaptureEndsIt) {
    Couch couch{party_map(), open_to(2)};
    join_two(couch);
    BindingCapture capture{couch.input, {.player = 1}};
    capture.begin({couch["jump"], DeviceClass::pad});
    couch.wait();
    couch.unplug(0);
    EXPECT_TRUE(capture.active());
    couch.unplug(1);
    ASSERT_FALSE(capture.active());
    EXPECT_EQ(capture.take().value_or(CaptureResult{.outcome = CaptureOutcome::captured}).outcome,
              CaptureOutcome::cancelled);
}

TEST(Players, ASnapshotHoldsWhoHasWhat) {
    Couch couch{party_map(), open_to(2)};
    join_two(couch);
    couch.unplug(1);
    Snapshot snapshot;
    couch.input.save(snapshot);
    couch.plug(1, {.name = "Pad"});
    couch.player(0).leave();
    ASSERT_TRUE(couch.input.restore(snapshot));
    EXPECT_EQ(couch.player(1).presence(), Presence::lost);
    couch.press("pad0:A");
    EXPECT_EQ(who_pressed(couch, "jump"), "0");
    couch.plug(4, {.name = "Pad"});
    EXPECT_EQ(notices_of(couch), "returned 1");

    couch.input.save(snapshot);
    couch.player(0).set_devices(couch.player(1).own_devices());
    couch.player(1).leave();
    ASSERT_TRUE(couch.input.restore(snapshot));
    couch.press("pad4:A");
    EXPECT_EQ(who_pressed(couch, "jump"), "1");
}

TEST(Players, EachOnesTasteIsSaved) {
    const LookSettings look{
        .gyro = {.sensitivity = {2.5, 1.5}, .space = GyroSpace::local, .steady_below = degrees(3)},
        .flick = {.time = seconds(0.05)}};
    Couch first{party_map(), open_to(2)};
    first.player(1).set_look(look);
    first.player(1).set_rumble_settings({.strength = 0.25});
    SavedSettings saved;
    save_settings(first.input, saved);
    EXPECT_THAT(saved, testing::IsSupersetOf({SavedSetting{"player1.gyro.sensitivity", "2.5 1.5"},
                                              SavedSetting{"gyro.sensitivity", "1"},
                                              SavedSetting{"player1.rumble.strength", "0.25"}}));
    for (const char* bad : {"1 -1", "1,5", "1 2 3", ""})
        saved.push_back({"player1.gyro.sensitivity", bad});
    saved.push_back({"player1.gyro.space", "world"});

    Couch second{party_map(), open_to(2)};
    Problems problems;
    load_settings(second.input, saved, problems);
    EXPECT_EQ(problems.size(), 5U);
    EXPECT_EQ(second.player(1).look(), look);
    EXPECT_EQ(second.player(0).look(), LookSettings{});
    EXPECT_EQ(second.player(1).rumble_settings().strength, 0.25);
    EXPECT_EQ(second.player(0).rumble_settings().strength, 1);
}

TEST(Players, SettingsThatCannotWorkAreNamed) {
    Problems problems;
    check({.join = {.buttons = {"stick:Left", "pad:LB+A", "touch:Tap"},
                    .shares = {{.keys = {"key:W"}}, {.keys = {"key:W", "pad:A"}}}},
           .touch = {.sticks = {{}, {}, {}}}},
          problems);
    std::vector<std::string> fields;
    for (const Problem& problem : problems) fields.push_back(problem.field);
    EXPECT_THAT(fields, testing::ElementsAre("input.touch.sticks", "input.join.buttons[0]",
                                             "input.join.buttons[1]", "input.join.buttons[2]",
                                             "input.join.shares[1].keys[0]",
                                             "input.join.shares[1].keys[1]"));
}

}  // namespace
}  // namespace panbar::test
