#include <panbar/base/math.hpp>

#include "input/couch.hpp"
#include "support/allocations.hpp"

namespace panbar::test {
namespace {

Action gesture_on(const char* name, const char* control) {
    return {.name = name, .type = ActionType::delta, .bindings = {control}};
}

/// A window of 1,000 by 500, with a stick at its left and a button at its right.
struct Touching : testing::Test, Couch {
    Touching()
        : Couch{map_of({{.name = "tap", .bindings = {"touch:Tap"}},
                        {.name = "press", .bindings = {"touch:Press"}},
                        {.name = "place",
                         .type = ActionType::position,
                         .bindings = {"mouse:Position", "touch:Position"}},
                        gesture_on("drag", "touch:Drag"),
                        gesture_on("pan", "touch:Pan"),
                        gesture_on("pinch", "touch:Pinch"),
                        gesture_on("twist", "touch:Twist"),
                        {.name = "move", .type = ActionType::vector, .bindings = {"touch:Stick0"}},
                        {.name = "jump", .bindings = {"touch:Button0"}, .contexts = {"playing"}}},
                       {{.name = "playing", .active = true}})} {
        input.set_touch({.sticks = {{.area = {0, 0.5, 0.3, 0.5}, .radius = 0.1}},
                         .buttons = {{.area = {0.8, 0.8, 0.2, 0.2}}}});
        send(events::window({1000, 500}));
    }

    void land(int id, Vec2 place) { send(events::finger(id, place, true)); }
    void slide(int id, Vec2 place) { send(events::finger_move(id, place)); }
    void lift(int id, Vec2 place) { send(events::finger(id, place, false)); }
    Vec2 value(std::string_view action) const { return input.frame().value((*this)[action]); }
    bool held(std::string_view action) const { return input.frame().held((*this)[action]); }
    int taps() const { return input.frame().presses((*this)["tap"]); }

    void hold_everything() {
        land(0, {500, 100});
        land(1, {100, 400});
        slide(1, {200, 400});
        land(2, {900, 450});
        ASSERT_TRUE(held("press") && held("jump") && value("move") != Vec2{});
    }
    void expect_nothing_held() const {
        EXPECT_FALSE(held("press") || held("jump") || value("move") != Vec2{});
        EXPECT_EQ(input.fingers(), 0);
        EXPECT_EQ(taps(), 0);
    }
};

TEST_F(Touching, ATapIsShortAndStill) {
    land(3, {500, 100});
    lift(3, {504, 103});
    EXPECT_EQ(taps(), 1);
    EXPECT_EQ(value("place"), (Vec2{504, 103}));
    EXPECT_EQ(value("drag"), Vec2{});
    land(3, {500, 100});
    wait(400);
    lift(3, {500, 100});
    EXPECT_EQ(taps(), 0);
    move("mouse:Position", 7, 8);
    EXPECT_EQ(value("place"), (Vec2{7, 8}));
}

TEST_F(Touching, ADragLosesNothingToTheSlopAndIsInPixels) {
    send(events::density({2, 2}));
    land(0, {500, 100});
    slide(0, {506, 100});
    EXPECT_EQ(value("drag"), Vec2{});
    slide(0, {515, 105});
    EXPECT_EQ(value("drag"), (Vec2{30, 10}));
    EXPECT_EQ(input.finger(0).place, (Vec2{1030, 210}));
    lift(0, {500, 100});
    EXPECT_EQ(value("drag"), (Vec2{-30, -10}));
    EXPECT_EQ(taps(), 0);
}

TEST_F(Touching, TwoFingersPanPinchAndTwistAndAThirdDoesNothing) {
    land(0, {500, 100});
    land(1, {600, 100});
    slide(1, {500, 300});
    EXPECT_EQ(value("drag"), Vec2{});
    EXPECT_EQ(value("pan"), (Vec2{-50, 100}));
    EXPECT_THAT(value("pinch"), is_about(math::log(2), 0, 1e-12));
    EXPECT_THAT(value("twist"), is_about(pi / 2, 0, 1e-12));
    land(2, {700, 100});
    slide(2, {750, 150});
    EXPECT_TRUE(input.frame().changes().empty());
    slide(1, {500, 100});
    EXPECT_THAT(value("pinch"), is_about(-math::log(200), 0, 1e-12));
    lift(0, {500, 100});
    EXPECT_EQ(taps(), 0);
}

TEST_F(Touching, TheStickFloatsAndKeepsItsFinger) {
    land(0, {100, 400});
    EXPECT_FALSE(held("press"));
    slide(0, {130, 400});
    EXPECT_THAT(value("move"), is_about(0.5, 0));
    slide(0, {100, 0});
    EXPECT_THAT(value("move"), is_about(0, -1));
    EXPECT_EQ(input.screen_stick(0).knob, (Vec2{100, 350}));
    land(1, {200, 400});
    slide(1, {290, 400});
    EXPECT_THAT(value("move"), is_about(0, -1));
    lift(0, {100, 0});
    EXPECT_EQ(value("move"), Vec2{});
    EXPECT_FALSE(input.screen_stick(1).on);
}

TEST_F(Touching, AButtonWhoseActionIsOffLetsFingersThrough) {
    land(0, {900, 450});
    EXPECT_TRUE(held("jump") && input.screen_button(0).held && !held("press"));
    lift(0, {900, 450});
    EXPECT_FALSE(held("jump"));
    EXPECT_EQ(taps(), 0);
    input.pop_context(context("playing"));
    EXPECT_FALSE(input.screen_button(0).on);
    land(0, {900, 450});
    lift(0, {900, 450});
    EXPECT_EQ(taps(), 1);
}

TEST_F(Touching, CancelledFingersLeaveNothingHeld) {
    hold_everything();
    for (const int id : {2, 1, 0}) send(events::finger_cancel(id));
    expect_nothing_held();
}

TEST_F(Touching, FingersThatNeverEndTimeOut) {
    hold_everything();
    EXPECT_LE(input.next_due(), input.now() + seconds(30));
    wait(30'000);
    expect_nothing_held();
}

TEST_F(Touching, FocusLossLiftsEveryFinger) {
    hold_everything();
    send(events::focus(false));
    expect_nothing_held();
}

TEST_F(Touching, NewSettingsLetGoOfTheControlsAndBadOnesChangeNothing) {
    hold_everything();
    input.set_touch({.slop = -1});
    input.set_touch({.sticks = {{}, {}, {}}});
    EXPECT_EQ(input.touch().sticks.size(), 1U);
    input.set_touch({});
    slide(1, {250, 400});
    EXPECT_FALSE(held("jump") || value("move") != Vec2{});
}

TEST_F(Touching, ALostLiftOrAnEleventhFingerCancelsTheOldOne) {
    land(0, {900, 450});
    land(0, {500, 100});
    EXPECT_FALSE(held("jump"));
    for (int id = 1; id <= max_fingers; ++id) land(id, {500, 100});
    EXPECT_EQ(input.fingers(), max_fingers);
    EXPECT_EQ(input.finger(0).id, 1);
    slide(40, {1, 1});
    lift(40, {1, 1});
    land(41, {std::nan(""), 0});
    EXPECT_EQ(input.finger(0).id, 1);
}

TEST_F(Touching, AFingerThatTheUiTookDoesNothing) {
    Event taken = events::finger(0, {500, 100}, true);
    taken.taken = true;
    send(taken);
    slide(0, {600, 100});
    EXPECT_TRUE(input.frame().changes().empty());
    lift(0, {500, 100});
    expect_nothing_held();
}

TEST_F(Touching, SteadyFramesOfFingersSensorsAndRumbleDoNotAllocate) {
    const auto play = [&] {
        land(0, {500, 100});
        land(1, {600, 100});
        slide(1, {650, 120});
        send(events::gyro(0, {1, 0, 0}, milliseconds(4)));
        send(events::pad_button(0, PadButton::a, true));
        input.rumble({.low = 1, .length = milliseconds(20)});
        send(events::focus(false));
        send(events::focus(true));
    };
    play();
    EXPECT_EQ(allocations_in(play), 0);
}

}  // namespace
}  // namespace panbar::test
