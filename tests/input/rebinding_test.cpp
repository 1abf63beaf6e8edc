#include <panbar/input/rebinding.hpp>
#include <panbar/input/saved_settings.hpp>

#include "support/binding_lists.hpp"
#include "support/hands.hpp"
#include "support/random.hpp"

namespace panbar::test::rebinding {
namespace {

using enum ConflictPolicy;
using enum RebindOutcome;
using testing::ElementsAre;
using testing::IsEmpty;

struct Rebinding : testing::Test {
    Bindable row(std::string_view name) const { return hands.input.map().find_bindable(name); }
    BindingSlot key(std::string_view name, int index = 0) const {
        return {row(name), DeviceClass::keyboard_mouse, index};
    }
    BindingSlot pad(std::string_view name, int index = 0) const {
        return {row(name), DeviceClass::pad, index};
    }
    std::string list(std::string_view name) const { return list_of(hands.input, name); }

    Hands hands{menu_game(), {.players = 2}};
    Rebinder rebinder{hands.input};
};

TEST_F(Rebinding, SlotIsTheNthBindingOfItsClass) {
    EXPECT_EQ(rebinder.get(key("jump")), binding("key:Space"));
    EXPECT_EQ(rebinder.get(key("jump", 1)), binding("key:J"));
    EXPECT_EQ(rebinder.get(pad("jump")), binding("pad:A"));
    EXPECT_FALSE(rebinder.get(pad("jump", 1)));
    EXPECT_FALSE(rebinder.get({row("jump"), DeviceClass::joystick}));
    EXPECT_EQ(class_of(binding("mouse:Left")), DeviceClass::keyboard_mouse);
    EXPECT_EQ(class_of(binding("axis:LeftY-")), DeviceClass::pad);
    EXPECT_EQ(class_of(binding("key:Shift+joy0:Hat0Up")), DeviceClass::joystick);
}

TEST_F(Rebinding, ReplacesInPlaceAppendsAndClears) {
    const RebindResult result = rebinder.rebind(key("jump"), binding("key:F"));
    EXPECT_TRUE(result.applied());
    EXPECT_EQ(result.previous, binding("key:Space"));
    EXPECT_FALSE(result.conflict_with);
    EXPECT_EQ(list("jump"), "key:F pad:A key:J");
    rebinder.rebind(pad("jump", 5), binding("pad:Y"));
    rebinder.rebind({row("jump"), DeviceClass::joystick}, binding("joy1:Button7"));
    EXPECT_EQ(list("jump"), "key:F pad:A key:J pad:Y joy1:Button7");
    EXPECT_EQ(rebinder.clear(key("jump")).previous, binding("key:F"));
    EXPECT_EQ(list("jump"), "pad:A key:J pad:Y joy1:Button7");
}

TEST_F(Rebinding, InputInAnotherSlotOfTheListChangesPlaces) {
    rebinder.rebind(key("jump"), binding("key:J"));
    EXPECT_EQ(list("jump"), "key:J pad:A key:Space");
}

TEST_F(Rebinding, SwapGivesTheOtherThePreviousBinding) {
    const RebindResult result = rebinder.rebind(key("jump"), binding("key:C"));
    EXPECT_EQ(result.outcome, applied);
    EXPECT_EQ(result.conflict_with, row("crouch"));
    EXPECT_EQ(list("jump"), "key:C pad:A key:J");
    EXPECT_EQ(list("crouch"), "key:Space pad:B");
}

TEST_F(Rebinding, SwapFromAnEmptySlotOnlyTakes) {
    rebinder.rebind(key("use", 1), binding("key:C"));
    EXPECT_EQ(list("crouch"), "pad:B");
}

TEST_F(Rebinding, SwapNeverGivesWhatDoesNotFitOrWhatTheOtherHas) {
    rebinder.rebind(pad("crouch"), binding("axis:LeftY+"));
    EXPECT_EQ(list("move"), "");
    rebinder.rebind(pad("use", 1), binding("pad:X"));
    rebinder.rebind(pad("jump"), binding("pad:X"));
    EXPECT_EQ(list("use"), "key:E pad:A");
}

TEST_F(Rebinding, UnbindAllowAndReject) {
    RebindResult result = rebinder.rebind(key("jump"), binding("key:C"), reject);
    EXPECT_EQ(result.outcome, in_use);
    EXPECT_EQ(result.conflict_with, row("crouch"));
    EXPECT_THAT(rebinder.changed(), IsEmpty());

    result = rebinder.rebind(key("jump"), binding("key:C"), allow);
    EXPECT_EQ(result.conflict_with, row("crouch"));
    EXPECT_EQ(list("crouch"), "key:C pad:B");
    EXPECT_THAT(rebinder.conflicts(row("use"), binding("key:C")),
                ElementsAre(row("jump"), row("crouch")));

    rebinder.rebind(key("use"), binding("key:C"), unbind);
    EXPECT_EQ(list("jump") + "|" + list("crouch") + "|" + list("use"),
              "pad:A key:J|pad:B|key:C pad:A");
}

TEST_F(Rebinding, ConflictsStayWithinTheGroupAndThePlayer) {
    EXPECT_FALSE(rebinder.rebind(key("horn"), binding("key:Space")).conflict_with);
    EXPECT_TRUE(rebinder.rebind(key("horn"), binding("key:Escape")).applied());
    Rebinder{hands.input, 1}.rebind(key("jump"), binding("key:C"));
    EXPECT_THAT(rebinder.changed(), ElementsAre(row("horn")));
    EXPECT_EQ(list_of(hands.input.player(1), "crouch"), "key:Space pad:B");
}

TEST_F(Rebinding, DirectionsRebindLikeActions) {
    EXPECT_EQ(rebinder.rebind(key("move.up"), binding("key:S")).conflict_with, row("move.down"));
    EXPECT_EQ(list("move.down"), "key:W");
    EXPECT_THAT(hands.down(1, "key:S").frame_at(16).value(hands["move"]), is_about(0, -1));
}

TEST_F(Rebinding, LockedActionNeverLosesABindingWhateverThePolicy) {
    for (const ConflictPolicy policy : {ConflictPolicy::swap, unbind, allow, reject}) {
        EXPECT_EQ(rebinder.rebind(key("pause"), binding("key:P"), policy).outcome, locked);
        const RebindResult result = rebinder.rebind(key("jump"), binding("key:Escape"), policy);
        EXPECT_EQ(result.outcome, in_use);
        EXPECT_EQ(result.conflict_with, row("pause"));
    }
    EXPECT_EQ(rebinder.clear(key("pause")).outcome, locked);
    EXPECT_EQ(rebinder.set(row("pause"), {}).outcome, locked);
    EXPECT_EQ(rebinder.set(row("jump"), std::array{binding("pad1:Start")}).outcome, in_use);
    EXPECT_THAT(rebinder.changed(), IsEmpty());
}

TEST_F(Rebinding, WhatDoesNotFitIsRefusedAndTakesNothing) {
    EXPECT_EQ(rebinder.rebind(key("jump"), binding("pad:B")).outcome, misfit);
    EXPECT_EQ(rebinder.rebind(key("move"), binding("key:C")).outcome, misfit);
    EXPECT_EQ(rebinder.rebind(key("jump", -1), binding("key:C")).outcome, misfit);
    EXPECT_EQ(rebinder.rebind({}, binding("key:C")).outcome, misfit);
    EXPECT_EQ(rebinder.set(row("jump"), std::array{binding("mouse:Motion")}).outcome, misfit);
    EXPECT_THAT(rebinder.changed(), IsEmpty());

    rebinder.set(row("use"), std::vector(ActionMap::max_bindings, binding("pad:X")));
    EXPECT_EQ(rebinder.rebind(key("use"), binding("key:C")).outcome, misfit);
    EXPECT_EQ(list("crouch"), "key:C pad:B");
}

TEST_F(Rebinding, SetResetAndDiffers) {
    EXPECT_TRUE(rebinder.set(row("jump"), std::array{binding("key:C")}).applied());
    rebinder.clear(key("move.up"));
    rebinder.clear(key("move.down"));
    rebinder.clear(pad("move"));
    EXPECT_THAT(rebinder.changed(),
                ElementsAre(row("jump"), row("move"), row("move.up"), row("move.down")));
    rebinder.reset(row("move.up"));
    EXPECT_FALSE(rebinder.differs(row("move.up")));
    EXPECT_TRUE(rebinder.differs(row("move.down")));
    rebinder.reset(hands["move"]);
    EXPECT_THAT(rebinder.changed(), ElementsAre(row("jump")));
    rebinder.reset_all();
    EXPECT_EQ(list("jump"), "key:Space pad:A key:J");
}

TEST_F(Rebinding, ClearingAndBindingTheDefaultAgainIsNoDifference) {
    rebinder.clear(key("crouch"));
    rebinder.rebind(key("crouch"), binding("key:C"));
    EXPECT_EQ(list("crouch"), "key:C pad:B");
}

TEST_F(Rebinding, VersionChangesOnlyWhenSomethingDid) {
    std::uint64_t version = rebinder.version();
    EXPECT_EQ(rebinder.rebind(pad("jump"), binding("pad:A")).outcome, unchanged);
    EXPECT_EQ(rebinder.rebind(key("crouch", 1), binding("key:C")).outcome, unchanged);
    EXPECT_EQ(rebinder.clear(pad("jump", 1)).outcome, unchanged);
    EXPECT_EQ(rebinder.set(row("horn"), std::array{binding("key:H")}).outcome, unchanged);
    rebinder.rebind(key("jump"), binding("key:C"), reject);
    rebinder.reset_all();
    EXPECT_EQ(rebinder.version(), version);
    rebinder.clear(key("jump"));
    EXPECT_NE(rebinder.version(), version);
    version = rebinder.version();
    rebinder.reset_all();
    EXPECT_NE(rebinder.version(), version);
}

TEST_F(Rebinding, ChangeReachesTheFrameAndTheStepsFromTheNextUpdate) {
    FixedStep physics{hands.input, milliseconds(1)};
    rebinder.rebind(key("jump"), binding("key:F"));
    hands.tap(1, "key:Space", 2).tap(5, "key:F", 2).input.update(milliseconds(16));
    int presses = 0;
    for (const Step& step : physics.steps()) presses += step.presses(hands["jump"]);
    EXPECT_EQ(presses, 1);
    EXPECT_EQ(hands.input.frame().pressed_at(hands["jump"]), milliseconds(5));
    EXPECT_EQ(hands.input.frame().presses(hands["jump"]), 1);
}

TEST(RebindingCases, RebindWhileHeld) {
    Hands hands{{.name = "jump", .bindings = {"key:A", "key:B"}}};
    EXPECT_EQ(hands.down(0, "key:B").edges_at(50), "0 +jump");
    Rebinder{hands.input}.set(hands["jump"], std::array{binding("key:A")});
    EXPECT_EQ(hands.up(80, "key:B").down(120, "key:A").edges_at(130), "50 -jump, 120 +jump");
}

TEST(SameInput, IsWhatOneMovementCanSetOff) {
    const auto expect = [](bool same, const char* a, const char* b) {
        EXPECT_EQ(same_input(binding(a), binding(b)), same) << a << " and " << b;
        EXPECT_EQ(same_input(binding(b), binding(a)), same) << b << " and " << a;
    };
    for (const auto& [a, b] : {std::pair{"pad:A", "pad3:A"},
                               {"key:Shift", "key:RightShift"},
                               {"key:Primary+S", "key:LeftCtrl+S"},
                               {"key:Ctrl+Alt+S", "key:Alt+Ctrl+S"},
                               {"char:Z", "key:Z"},
                               {"char:Z", "char:z"},
                               {"axis:LeftX", "axis0:LeftX-"},
                               {"stick:Right", "axis:RightY+"},
                               {"axis:LeftTrigger", "axis:LeftTrigger+"},
                               {"mouse:Wheel", "mouse:WheelUp"},
                               {"joy:Button159", "joy2:Button159"}})
        expect(true, a, b);
    for (const auto& [a, b] : {std::pair{"pad0:A", "pad1:A"},
                               {"key:LeftShift", "key:RightShift"},
                               {"key:Ctrl", "key:Shift"},
                               {"key:Ctrl+S", "key:S"},
                               {"key:Ctrl+S", "key:Ctrl+Shift+S"},
                               {"char:1", "key:Numpad1"},
                               {"axis:LeftX+", "axis:LeftX-"},
                               {"axis:LeftX", "axis:LeftY"},
                               {"stick:Left", "axis:RightX"},
                               {"mouse:WheelUp", "mouse:WheelDown"},
                               {"mouse:Left", "pad:A"},
                               {"joy0:Axis0", "joy0:Axis1"},
                               {"joy0:Button0", "joy0:Button128"}})
        expect(false, a, b);
    EXPECT_FALSE(same_input({}, {}));

    const Input mac{{}, {.primary_is_super = true}};
    EXPECT_TRUE(same_input(binding("key:Primary"), binding("key:LeftSuper"), &mac));
    EXPECT_FALSE(same_input(binding("key:Primary"), binding("key:LeftCtrl"), &mac));
}

void expect_survives_save_and_load(const Input& input) {
    SavedSettings saved;
    save_settings(input, saved);
    Input restarted{input.map()};
    Problems problems;
    load_settings(restarted, saved, problems);
    EXPECT_THAT(problem_lines(problems), IsEmpty());
    for (const Bindable target : input.map().bindables()) {
        const std::string name = input.map().name_of(target);
        EXPECT_EQ(list_of(restarted, name), list_of(input, name)) << name;
    }
}

TEST(RebindingProperty, AnySeriesKeepsLocksFreesTheInputAndSurvivesSaveAndLoad) {
    constexpr std::array inputs{
        "key:Space",   "key:C",      "key:E",     "key:W",       "key:S",         "key:Escape",
        "key:H",       "char:C",     "key:Shift", "mouse:Left",  "key:LeftShift", "key:Ctrl+S",
        "pad:A",       "pad1:A",     "pad:B",     "pad:Start",   "pad0:Start",    "pad:LB+A",
        "axis:LeftY-", "stick:Left", "char:,",    "joy0:Axis2+", "joy:Axis2",     "joy0:Hat1Up"};
    ActionMap map = menu_game();
    map.add({.name = "back", .bindings = {"key:Escape", "pad:B"}});
    const std::vector<Bindable> rows = map.bindables();
    int taken = 0;
    for (int seed = 0; seed < 20 && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        Input input{map};
        const Rebinder rebinder{input};
        for (int turn = 0; turn < 60; ++turn) {
            const Binding chosen = binding(random.pick(inputs));
            const BindingSlot slot{random.pick(rows), class_of(chosen), random.integer(0, 2)};
            const auto policy = static_cast<ConflictPolicy>(random.integer(0, 3));
            if (random.chance(0.1)) rebinder.clear(slot);
            if (random.chance(0.05)) rebinder.reset(random.pick(rows));
            if (random.chance(0.05)) rebinder.set(slot.target, std::array{chosen});

            const std::uint64_t version = rebinder.version();
            const RebindResult result = rebinder.rebind(slot, chosen, policy);
            EXPECT_EQ(rebinder.version() != version, result.applied());
            EXPECT_EQ(list_of(input, "pause"), "key:Escape pad:Start");
            if (result.applied()) {
                EXPECT_THAT(input.bindings(slot.target), testing::Contains(chosen));
            }
            if (result.applied() && policy != allow) {
                EXPECT_THAT(rebinder.conflicts(slot.target, chosen), IsEmpty());
                taken += result.conflict_with ? 1 : 0;
            }
            if (turn % 6 == 5) expect_survives_save_and_load(input);
        }
    }
    EXPECT_GT(taken, 50);
}

}  // namespace
}  // namespace panbar::test::rebinding
