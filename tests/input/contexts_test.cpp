#include "support/hands.hpp"

#include <panbar/input/presets.hpp>

namespace panbar::test {
namespace {

Action on_enter(const char* name, const char* context) {
    return {.name = name, .bindings = {"key:Enter"}, .contexts = {context}};
}

Action forward_in(const char* name, const char* context) {
    return {.name = name, .type = ActionType::axis, .positive = {"key:W"}, .contexts = {context}};
}

TEST(Contexts, AcrossASwitchAButtonWaitsAndAnAxisCarriesOn) {
    Hands hands{{on_enter("get_in", "on_foot"), on_enter("get_out", "car"),
                 forward_in("walk", "on_foot"), forward_in("drive", "car")},
                {{.name = "on_foot", .active = true}}};
    hands.down(0, "key:W");
    int got_in = 0;
    for (int time = 16; time < 400; time += 16) {
        if (time == 112) hands.down(100, "key:Enter");
        if (time == 304) hands.up(300, "key:Enter");
        const Actions frame = hands.frame_at(time);
        EXPECT_FALSE(frame.pressed(hands["get_out"]));
        EXPECT_EQ(frame.axis(hands["walk"]) + frame.axis(hands["drive"]), 1);
        got_in += frame.presses(hands["get_in"]);
        if (!frame.pressed(hands["get_in"])) continue;
        hands.input.pop_context(hands.context("on_foot"));
        hands.input.push_context(hands.context("car"));
    }
    EXPECT_EQ(got_in, 1);
    EXPECT_EQ(hands.down(400, "key:Enter").edges_at(416), "400 +get_out");
}

TEST(Contexts, CarryingOverCanBeChangedForEachAction) {
    Hands hands{{.name = "aim", .bindings = {"key:W"}, .contexts = {"c"}, .carry_over = true},
                {.name = "keys",
                 .type = ActionType::axis,
                 .positive = {"key:W"},
                 .contexts = {"c"},
                 .carry_over = false},
                {.name = "stick",
                 .type = ActionType::vector,
                 .bindings = {"stick:Left"},
                 .contexts = {"c"},
                 .carry_over = false},
                {.name = "flick", .bindings = {"axis:LeftX+"}, .contexts = {"c"}}};
    hands.down(0, "key:W").set(0, "stick:Left", 1, 0).frame_at(10);
    hands.input.push_context(hands.context("c"));
    EXPECT_EQ(hands.set(15, "stick:Left", 0.9, 0).edges_at(20), "10 +aim");
    EXPECT_EQ(hands.set(21, "stick:Left", 0.1, 0).set(22, "stick:Left", 0.9, 0).edges_at(30),
              "22 +stick, 22 +flick");
}

TEST(Contexts, OneAboveKeepsItsControlsOnlyIfItIsSetTo) {
    for (const bool keeps : {true, false}) {
        Hands hands{{on_enter("use", "game"),
                     on_enter("accept", "menu"),
                     {.name = "always", .bindings = {"key:Enter"}},
                     {.name = "jump", .bindings = {"key:Space"}, .contexts = {"game"}}},
                    {{.name = "menu", .priority = 1, .keeps_controls = keeps, .active = true},
                     {.name = "game", .active = true}}};
        EXPECT_EQ(
            hands.down(1, "key:Enter").down(2, "key:Space").edges_at(5),
            keeps ? "1 +accept, 1 +always, 2 +jump" : "1 +use, 1 +accept, 1 +always, 2 +jump");
        EXPECT_EQ(hands.input.verdict(hands["use"], events::key(Key::enter, true)),
                  keeps ? Verdict::kept_by_context : Verdict::drives);
    }
}

TEST(Contexts, KeepingIsApartFromTheChordRule) {
    const auto run = [](bool keeps, const char* above, const char* below, bool with_ctrl) {
        Hands hands{{{.name = "above", .bindings = {above}, .contexts = {"a"}},
                     {.name = "below", .bindings = {below}, .contexts = {"b"}}},
                    {{.name = "a", .priority = 1, .keeps_controls = keeps, .active = true},
                     {.name = "b", .active = true}}};
        return hands.set(0, "key:LeftCtrl", with_ctrl ? 1 : 0).down(1, "key:S").edges_at(5);
    };
    EXPECT_EQ(run(true, "key:S", "key:Ctrl+S", true), "1 +above");
    EXPECT_EQ(run(false, "key:S", "key:Ctrl+S", true), "1 +below");
    EXPECT_EQ(run(true, "key:Ctrl+S", "key:S", false), "1 +below");
    EXPECT_EQ(run(false, "key:Ctrl+S", "key:S", true), "1 +above");
}

TEST(Contexts, OfEqualsTheLaterIsAboveAndWhatItTakesIsReleasedAndComesBack) {
    Hands hands{
        {forward_in("walk", "game"), {.name = "up", .bindings = {"key:W"}, .contexts = {"menu"}}},
        {{.name = "game", .active = true}}};
    hands.down(0, "key:W").frame_at(10);
    hands.input.push_context(hands.context("menu"));
    EXPECT_EQ(hands.edges_at(20), "10 -walk");
    hands.input.pop_context(hands.context("menu"));
    hands.input.pop_context(hands.context("menu"));
    EXPECT_EQ(hands.edges_at(30), "20 +walk");
}

TEST(Contexts, LeavingOneCancelsAHoldAndFiresNoRelease) {
    Hands hands{{{.name = "hold",
                  .bindings = {"key:Q"},
                  .trigger = {.type = TriggerType::hold},
                  .contexts = {"c"}},
                 {.name = "throw",
                  .bindings = {"key:Q"},
                  .trigger = {.type = TriggerType::release},
                  .contexts = {"c"}}},
                {{.name = "c", .active = true}}};
    hands.down(0, "key:Q").frame_at(100);
    hands.input.pop_context(hands.context("c"));
    EXPECT_EQ(hands.edges_at(1000), "");
}

TEST(Bindings, ReplacedWhileHeldEndTheActionThen) {
    Hands hands{{.name = "jump", .bindings = {"key:A", "key:B"}}};
    hands.down(0, "key:B").frame_at(50);
    const std::uint64_t version = hands.input.bindings_version();
    EXPECT_FALSE(hands.input.set_bindings(hands["jump"], std::array{binding("mouse:Motion")}));
    EXPECT_TRUE(hands.input.set_bindings(hands["jump"], hands.input.bindings(hands["jump"])));
    EXPECT_EQ(hands.input.bindings_version(), version);
    EXPECT_TRUE(
        hands.input.set_bindings(hands["jump"], hands.input.bindings(hands["jump"]).first(1)));
    EXPECT_EQ(hands.up(80, "key:B").down(120, "key:A").edges_at(200), "50 -jump, 120 +jump");
    hands.input.set_bindings(hands["jump"], std::array{binding("key:C"), binding("key:A")});
    EXPECT_EQ(hands.up(210, "key:A").edges_at(300), "210 -jump");
}

TEST(Maps, ANewOneLeavesNothingStuckAndKeepsThePlayersOwnBindings) {
    Hands hands{{.name = "jump", .bindings = {"key:Space"}},
                {.name = "gone", .bindings = {"key:G"}},
                wasd_and_left_stick("move")};
    FixedStep loop{hands.input, milliseconds(10)};
    hands.input.set_bindings(hands["jump"], std::array{binding("key:F")});
    hands.down(0, "key:F").down(0, "key:G").down(0, "key:D").frame_at(10);
    const ActionId gone = hands["gone"];
    ActionMap map = hands.input.map();
    map.assign_by_name(map_of({{.name = "new", .bindings = {"key:N"}},
                               wasd_and_left_stick("move"),
                               {.name = "jump", .bindings = {"key:J"}}}));
    hands.input.set_map(map);
    hands.up(12, "key:F").down(13, "key:F").down(14, "key:N").input.update(milliseconds(20));
    int new_presses = 0;
    for (const Step& step : loop.steps()) new_presses += step.presses(hands["new"]);
    EXPECT_EQ(new_presses, 1);
    const Actions frame = hands.input.frame();
    EXPECT_TRUE(frame.released(gone) && frame.pressed(hands["jump"]));
    EXPECT_EQ(frame.value(hands["move"]), (Vec2{1, 0}));
}

TEST(Contexts, AKeyCarriesOnAsTheChordThatItWasPressedAs) {
    const ActionMap map = map_of(
        {{.name = "walk", .type = ActionType::axis, .positive = {"key:W"}, .contexts = {"foot"}},
         {.name = "run",
          .type = ActionType::axis,
          .positive = {"key:Shift+W"},
          .contexts = {"foot"}},
         {.name = "boost", .bindings = {"key:Alt+W"}, .contexts = {"foot"}},
         {.name = "close", .bindings = {"key:Ctrl+W"}}});
    const auto on_pushing = [](Hands& hands) {
        hands.frame_at(10);
        hands.input.push_context(hands.context("foot"));
        return hands.edges_at(20);
    };
    EXPECT_EQ(on_pushing(Hands{map}.down(1, "key:W").down(2, "key:LeftCtrl")), "10 +walk");
    EXPECT_EQ(on_pushing(Hands{map}.down(1, "key:W").down(2, "key:LeftShift")), "10 +walk");
    EXPECT_EQ(on_pushing(Hands{map}.down(1, "key:LeftShift").down(2, "key:W")), "10 +run");
    EXPECT_EQ(on_pushing(Hands{map}.down(1, "key:LeftAlt").down(2, "key:W")), "10 +walk");
    EXPECT_EQ(
        on_pushing(Hands{map}.down(1, "key:LeftShift").down(2, "key:W").up(3, "key:LeftShift")),
        "10 +walk");
    EXPECT_EQ(on_pushing(Hands{map}.down(1, "key:LeftCtrl").down(2, "key:W").up(3, "key:LeftCtrl")),
              "");
}

TEST(Contexts, PushingBeforePoppingLeavesAnActionOfBothAlone) {
    Hands hands{{.name = "look_back", .bindings = {"key:C"}, .contexts = {"foot", "car"}}};
    hands.input.push_context(hands.context("foot"));
    EXPECT_EQ(hands.down(1, "key:C").edges_at(10), "1 +look_back");
    hands.input.push_context(hands.context("car"));
    hands.input.pop_context(hands.context("foot"));
    EXPECT_EQ(hands.edges_at(20), "");
}

TEST(Contexts, AnInjectedButtonWaitsForAFreshPressAndAnInjectedAxisCarriesOn) {
    Hands hands{{.name = "jump", .contexts = {"foot"}},
                {.name = "walk", .type = ActionType::axis, .contexts = {"foot"}}};
    const ContextId foot = hands.context("foot");
    hands.input.push_context(foot);
    hands.input.press(hands["jump"]);
    hands.input.press(hands["walk"]);
    hands.input.pop_context(foot);
    EXPECT_EQ(hands.edges_at(10), "0 +jump, 0 +walk, 0 -jump, 0 -walk");
    hands.input.push_context(foot);
    EXPECT_EQ(hands.edges_at(20), "10 +walk");
    hands.input.release(hands["jump"]);
    hands.input.press(hands["jump"]);
    EXPECT_EQ(hands.edges_at(30), "20 +jump");
}

TEST(Maps, AChordOnAnAxisCarriesOnIntoANewOne) {
    Hands hands{{.name = "run", .type = ActionType::axis, .positive = {"key:Shift+W"}}};
    hands.down(1, "key:LeftShift").down(2, "key:W").frame_at(10);
    hands.input.set_map(hands.input.map());
    EXPECT_EQ(hands.frame_at(20).axis(hands["run"]), 1);
}

TEST(Maps, AnActionThatChangesItsTypeAndBackKeepsNoOldValue) {
    Hands hands{{.name = "a", .type = ActionType::vector, .right = {"key:D"}}};
    double time = 0;
    for (const ActionType type : {ActionType::delta, ActionType::vector}) {
        hands.tap(time + 1, "key:D").frame_at(time + 20);
        time += 20;
        ActionMap map = hands.input.map();
        map.assign_by_name(map_of({{.name = "a", .type = type, .right = {"key:D"}}}));
        hands.input.set_map(map);
    }
    EXPECT_EQ(hands.frame_at(60).value(hands["a"]), Vec2{});
}

}  // namespace
}  // namespace panbar::test
