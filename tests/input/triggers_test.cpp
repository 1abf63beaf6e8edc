#include "support/hands.hpp"

#include <panbar/input/presets.hpp>

namespace panbar::test {
namespace {

Action triggered(const Trigger& trigger) {
    return {.name = "a", .bindings = {"key:Q", "key:E"}, .trigger = trigger};
}

TEST(Triggers, ReleaseFiresOnLettingGoButNotOnFocusLoss) {
    Hands hands{triggered({.type = TriggerType::release})};
    EXPECT_EQ(hands.tap(0, "key:Q", 900)
                  .down(950, "key:Q")
                  .push(events::focus(false), 960)
                  .edges_at(1000),
              "900 +a, 900 -a");
}

TEST(Triggers, TapFiresOnlyWithinItsTime) {
    Hands hands{triggered({.type = TriggerType::tap})};
    EXPECT_EQ(hands.tap(0, "key:Q", 200).tap(300, "key:E", 201).edges_at(1000), "200 +a, 200 -a");
}

TEST(Triggers, HoldIsPressedAtItsExactTimeAndShowsProgress) {
    Hands hands{triggered({.type = TriggerType::hold})};
    EXPECT_EQ(hands.down(5, "key:Q").frame_at(105).progress(hands["a"]), 0.25);
    EXPECT_EQ(hands.input.next_due(), milliseconds(405));
    EXPECT_EQ(hands.up(200, "key:Q").frame_at(210).progress(hands["a"]), 0);
    EXPECT_EQ(hands.input.next_due(), never);
    EXPECT_EQ(hands.down(300, "key:Q").down(400, "key:E").up(500, "key:Q").edges_at(2000),
              "700 +a");
    EXPECT_EQ(hands.input.frame().progress(hands["a"]), 1);
}

TEST(Triggers, MultiTapNeedsQuickTapsCloseTogether) {
    Hands hands{triggered({.type = TriggerType::multi_tap})};
    EXPECT_EQ(hands.tap(0, "key:Q", 50).tap(350, "key:E", 50).tap(450, "key:E", 50).edges_at(900),
              "400 +a, 400 -a");
    EXPECT_EQ(hands.tap(1000, "key:Q", 50).tap(1351, "key:Q", 50).edges_at(1900), "");
    EXPECT_EQ(hands.tap(2000, "key:Q", 201).tap(2300, "key:Q", 50).edges_at(2900), "");

    Hands running{triggered({.type = TriggerType::multi_tap, .on_press = true})};
    EXPECT_EQ(running.tap(0, "key:Q", 50).tap(100, "key:Q", 700).edges_at(900), "100 +a, 800 -a");
}

TEST(Triggers, RepeatPressesAgainAfterItsDelay) {
    Hands hands{triggered({.type = TriggerType::repeat})};
    EXPECT_EQ(hands.tap(0, "key:Q", 450).edges_at(1000),
              "0 +a, 300 -a, 300 +a, 400 -a, 400 +a, 450 -a");
    EXPECT_LT(hands.down(1000, "key:Q").frame_at(1e12).presses(hands["a"]), 70'000);
}

TEST(Triggers, ToggleFlipsAndEndsWhenItsDeviceOrFocusGoes) {
    Hands hands{
        {.name = "a", .bindings = {"key:Q", "pad:A"}, .trigger = {.type = TriggerType::toggle}}};
    EXPECT_EQ(hands.tap(0, "key:Q")
                  .tap(20, "key:Q")
                  .tap(40, "key:Q")
                  .push(events::focus(false), 60)
                  .edges_at(100),
              "0 +a, 20 -a, 40 +a, 60 -a");
    hands.tap(100, "pad1:A")
        .tap(110, "pad0:B")
        .push(events::plug(DeviceKind::pad, 0, false), 130)
        .push(events::plug(DeviceKind::pad, 1, false), 140);
    EXPECT_EQ(hands.edges_at(200), "100 +a, 140 -a");
}

struct Fighter : Hands {
    Fighter()
        : Hands{wasd_and_left_stick("move"),
                {.name = "punch", .bindings = {"key:J"}},
                {.name = "fireball",
                 .trigger = {.type = TriggerType::sequence,
                             .steps = {"move.down", "move.down_forward", "move.forward", "punch"}}},
                {.name = "dash",
                 .bindings = {"key:K"},
                 .trigger = {.type = TriggerType::sequence,
                             .steps = {"move.back", "move.forward"}}}} {}

    int roll_at(double start, const char* forward, double punch) {
        down(start, "key:S")
            .down(start + 1000, forward)
            .up(start + 1050, "key:S")
            .tap(start + punch, "key:J")
            .tap(start + punch + 20, "key:J");
        return up(start + 1900, forward).frame_at(start + 2000).presses((*this)["fireball"]);
    }
};

TEST(Triggers, ASequenceFiresOnceWhenItsStepsComeInOrderAndInTime) {
    Fighter fighter;
    EXPECT_EQ(fighter.roll_at(0, "key:D", 1500), 1);
    EXPECT_EQ(fighter.input.frame().pressed_at(fighter["fireball"]), milliseconds(1500));
    EXPECT_EQ(fighter.roll_at(2000, "key:D", 1501), 0);
    EXPECT_EQ(fighter.roll_at(4000, "key:A", 1100), 0);
    fighter.input.set_mirrored(true);
    EXPECT_EQ(fighter.roll_at(6000, "key:A", 1100), 1);
}

TEST(Triggers, ASequenceTakesAStickAndEndsOnItsOwnBinding) {
    Fighter fighter;
    EXPECT_FALSE(fighter.tap(0, "key:K").frame_at(20).pressed(fighter["dash"]));
    fighter.set(30, "stick:Left", -0.9, 0.2)
        .set(40, "stick:Left", 0.1, 0)
        .set(50, "stick:Left", 0.9, -0.3)
        .down(60, "key:K");
    EXPECT_TRUE(fighter.frame_at(100).held(fighter["dash"]));
}

TEST(Chords, TheLongestHeldAtThePressWinsAndKeepsTheKey) {
    const ActionMap map = map_of(
        {{.name = "one", .bindings = {"key:A"}}, {.name = "two", .bindings = {"key:Shift+A"}}});
    EXPECT_EQ(Hands{map}
                  .down(0, "key:A")
                  .down(50, "key:LeftShift")
                  .up(100, "key:LeftShift")
                  .up(150, "key:A")
                  .edges_at(200),
              "0 +one, 150 -one");
    EXPECT_EQ(Hands{map}
                  .down(0, "key:RightShift")
                  .down(50, "key:A")
                  .up(100, "key:RightShift")
                  .up(150, "key:A")
                  .edges_at(200),
              "50 +two, 100 -two");
}

TEST(Chords, EqualsAllFireAndModifiersKeepTheirOwnActions) {
    Hands hands{{.name = "sprint", .bindings = {"key:Shift"}},
                {.name = "a", .bindings = {"key:Shift+X"}},
                {.name = "b", .bindings = {"mouse:Left+key:X"}}};
    hands.down(1, "key:LeftShift")
        .down(2, "key:RightShift")
        .down(3, "mouse:Left")
        .down(4, "key:X")
        .up(5, "key:LeftShift")
        .up(6, "key:RightShift");
    EXPECT_EQ(hands.edges_at(16), "1 +sprint, 4 +a, 4 +b, 6 -sprint, 6 -a");
}

TEST(Chords, OnAnyPadMeansOnOnePadAndAnAxisCanBeAModifier) {
    Hands hands{{.name = "a", .bindings = {"pad:LB+A"}},
                {.name = "b", .bindings = {"axis:LeftTrigger++pad:B"}}};
    EXPECT_EQ(hands.down(1, "pad0:LB").tap(2, "pad1:A", 1).tap(4, "pad0:A", 1).edges_at(6),
              "4 +a, 5 -a");
    EXPECT_EQ(hands.set(7, "axis:LeftTrigger", 0.6)
                  .down(8, "pad:B")
                  .set(9, "axis:LeftTrigger", 0.3)
                  .edges_at(16),
              "8 +b, 9 -b");
}

TEST(Chords, MotionAndSticksGoToTheLongestChordHeldNow) {
    Hands hands{
        {.name = "orbit",
         .type = ActionType::delta,
         .bindings = {"mouse:Right+Motion", "mouse:Middle+Motion"}},
        {.name = "pan", .type = ActionType::delta, .bindings = {"key:Shift+mouse:Right+Motion"}},
        wasd_and_left_stick("move"),
        {.name = "lean", .type = ActionType::axis, .bindings = {"pad:LB+axis:LeftX"}}};
    hands.set(1, "mouse:Motion", 1)
        .down(2, "mouse:Right")
        .down(2, "mouse:Middle")
        .set(3, "mouse:Motion", 10)
        .down(4, "key:LeftShift")
        .set(5, "mouse:Motion", 100);
    EXPECT_EQ(hands.set(6, "stick:Left", 1, 0).tap(7, "pad:LB", 1).edges_at(16),
              "6 +move, 7 -move, 7 +lean, 8 +move, 8 -lean");
    EXPECT_EQ(hands.input.frame().value(hands["orbit"]).x, 10);
    EXPECT_EQ(hands.input.frame().value(hands["pan"]).x, 100);
}

TEST(Chords, AShortcutFollowsTheLayoutAndAKeyKeepsItsPosition) {
    Hands hands{map_of({{.name = "undo", .bindings = {"key:Primary+char:Z"}},
                        {.name = "forward", .bindings = {"key:W"}}}),
                {.primary_is_super = true}};
    double time = 0;
    const auto type = [&](Key key, char32_t character) {
        time += 10;
        hands.push(events::key(key, true, {}, character), time)
            .push(events::key(key, false, {}, character), time);
        const Actions frame = hands.frame_at(time);
        return std::string{frame.pressed(hands["undo"]) ? "undo" : ""}.append(
            frame.pressed(hands["forward"]) ? "forward" : "");
    };
    for (const char32_t character : {U'w', U'z', U'ц'})
        EXPECT_EQ(type(Key::w, character), "forward");
    hands.down(time, "key:LeftSuper");
    EXPECT_EQ(type(Key::z, U'z'), "undo");
    EXPECT_EQ(type(Key::w, U'Z'), "undo");
    EXPECT_EQ(type(Key::z, U'w'), "");
    EXPECT_EQ(type(Key::z, U'я'), "undo");
    EXPECT_EQ(type(Key::w, U'ц'), "forward");
}

TEST(Triggers, NoSequenceIsCompletedByFocusLossOrAContext) {
    const auto sequence = [](const char* name, std::vector<std::string> steps) {
        return Action{.name = name,
                      .trigger = {.type = TriggerType::sequence, .steps = std::move(steps)}};
    };
    Action move = wasd_and_left_stick("move");
    move.contexts = {"foot"};
    const ActionMap map = map_of({move, sequence("roll", {"move.down_forward", "move.down"}),
                                  sequence("hop", {"move.down_forward", "move.neutral"})},
                                 {{.name = "foot", .active = true}});
    Hands unfocused{map};
    unfocused.down(1, "key:D").down(2, "key:S").push(events::focus(false), 3);
    EXPECT_EQ(unfocused.edges_at(10), "1 +move, 3 -move");

    Hands switched{map};
    switched.down(1, "key:D").down(2, "key:S").frame_at(10);
    switched.input.pop_context(switched.context("foot"));
    EXPECT_EQ(switched.edges_at(20), "10 -move");

    Hands played{map};
    played.down(1, "key:D").down(2, "key:S").up(3, "key:D").up(4, "key:S");
    EXPECT_EQ(played.edges_at(10), "1 +move, 3 +roll, 3 -roll, 4 -move, 4 +hop, 4 -hop");
}

}  // namespace
}  // namespace panbar::test
