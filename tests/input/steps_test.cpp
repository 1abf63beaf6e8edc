#include "support/hands.hpp"

#include <panbar/input/presets.hpp>

namespace panbar::test {
namespace {

using testing::ElementsAre;

Action jump_on_space() { return {.name = "jump", .bindings = {"key:Space"}}; }

/// Runs a frame, and gives the end of each step that saw a press, in game time.
std::vector<double> steps_that_press(Hands& hands, FixedStep& loop, double frame) {
    hands.input.update(milliseconds(frame));
    std::vector<double> ends;
    for (const Step& step : loop.steps())
        for (int i = 0; i < step.presses(hands["jump"]); ++i)
            ends.push_back(to_milliseconds(step.end.game));
    return ends;
}

TEST(Frames, TapInsideOneFrameIsSeenOnce) {
    for (const double release : {9.0, 5.0}) {
        Hands hands{jump_on_space()};
        const ActionId jump = hands["jump"];
        const Actions first = hands.down(5, "key:Space").up(release, "key:Space").frame_at(16);
        EXPECT_EQ(first.presses(jump), 1);
        EXPECT_EQ(first.releases(jump), 1);
        EXPECT_FALSE(first.held(jump));
        EXPECT_EQ(first.pressed_at(jump), milliseconds(5));
        EXPECT_EQ(first.released_at(jump), milliseconds(release));
        EXPECT_EQ(first.time_held(jump), milliseconds(release - 5));
        const Actions second = hands.frame_at(32);
        EXPECT_FALSE(second.pressed(jump) || second.released(jump));
    }
}

TEST(Frames, AFrameThatNobodyReadsLeavesNoStaleEdge) {
    Hands hands{jump_on_space()};
    hands.down(5, "key:Space").input.update(milliseconds(16));
    const Actions later = hands.frame_at(32);
    EXPECT_FALSE(later.pressed(hands["jump"]));
    EXPECT_EQ(later.time_held(hands["jump"]), milliseconds(27));
}

TEST(Frames, TimesAreClampedAndNeverSorted) {
    Hands hands{jump_on_space()};
    hands.frame_at(10);
    hands.down(3, "key:Space").up(15, "key:Space").down(12, "key:Space").up(99, "key:Space");
    EXPECT_EQ(hands.edges_at(20), "10 +jump, 15 -jump, 15 +jump, 20 -jump");
    EXPECT_EQ(hands.down(1, "key:Space").edges_at(5), "20 +jump");
}

TEST(Frames, CountsStartAfreshAfterAFrameWithSeveralTaps) {
    Hands hands{jump_on_space()};
    const ActionId jump = hands["jump"];
    hands.tap(1, "key:Space", 1).tap(3, "key:Space", 1).tap(5, "key:Space", 1);
    EXPECT_EQ(hands.frame_at(16).releases(jump), 3);
    const Actions next = hands.tap(20, "key:Space", 1).frame_at(32);
    EXPECT_EQ(next.presses(jump), 1);
    EXPECT_EQ(next.releases(jump), 1);
}

TEST(Steps, ALateMovementAmongEarlyOnesHoldsBackThoseAfterIt) {
    Hands hands{{.name = "pan", .type = ActionType::delta, .bindings = {"mouse:Motion"}}};
    FixedStep loop{hands.input, milliseconds(10)};
    for (const double time : {1, 2, 15, 3, 4}) hands.set(time, "mouse:Motion", time);
    hands.input.update(milliseconds(20));
    std::vector<double> amounts;
    for (const Step& step : loop.steps()) amounts.push_back(step.axis(hands["pan"]));
    EXPECT_THAT(amounts, ElementsAre(3, 22));
}

TEST(Steps, OnlyTheStepOfAPressSeesItAndTheFrameHasItsOwn) {
    Hands hands{jump_on_space()};
    FixedStep loop{hands.input, milliseconds(20)};
    hands.down(3, "key:Space");
    EXPECT_THAT(steps_that_press(hands, loop, 8), ElementsAre());
    EXPECT_EQ(hands.input.frame().presses(hands["jump"]), 1);
    EXPECT_THAT(steps_that_press(hands, loop, 16), ElementsAre());
    hands.input.update(milliseconds(65));
    std::vector<int> presses;
    for (const Step& step : loop.steps()) {
        presses.push_back(step.presses(hands["jump"]));
        EXPECT_TRUE(step.held(hands["jump"]));
        EXPECT_EQ(step.seconds(), 0.02);
    }
    EXPECT_THAT(presses, ElementsAre(1, 0, 0));
    EXPECT_FALSE(hands.input.frame().pressed(hands["jump"]));
}

TEST(Steps, APressOfOneMillisecondMovesOneStep) {
    Hands hands{wasd_and_left_stick("move")};
    FixedStep loop{hands.input, milliseconds(1)};
    hands.tap(5.5, "key:D", 1).input.update(milliseconds(16));
    std::vector<double> moving;
    for (const Step& step : loop.steps())
        if (step.value(hands["move"]).x != 0) moving.push_back(to_milliseconds(step.end.real));
    EXPECT_THAT(moving, ElementsAre(6));
}

TEST(Steps, AnEventWithNoTrueTimeReachesAStepOfItsOwnFrame) {
    for (const double length : {1.0, 16.0}) {
        Hands hands{jump_on_space()};
        FixedStep loop{hands.input, milliseconds(length)};
        steps_that_press(hands, loop, 17);
        hands.input.push(events::key(Key::space, true));
        EXPECT_THAT(steps_that_press(hands, loop, 34), ElementsAre(length == 1 ? 18 : 32));
    }
}

TEST(Steps, AfterAStallCatchUpIsCappedAndNoEdgeIsLost) {
    Hands hands{jump_on_space()};
    FixedStep loop{hands.input, milliseconds(1)};
    steps_that_press(hands, loop, 0);
    hands.tap(100, "key:Space").tap(5000, "key:Space").tap(9900, "key:Space");
    EXPECT_THAT(steps_that_press(hands, loop, 10'000), ElementsAre(1, 1, 150));
    EXPECT_EQ(loop.clock().now().game, milliseconds(250));
}

TEST(Steps, APlatformClockThatStartsLateRunsNoSteps) {
    Hands hands{jump_on_space()};
    FixedStep loop{hands.input, milliseconds(1)};
    hands.input.update(seconds(86'400));
    EXPECT_TRUE(loop.steps().begin() == FixedStep::End{});
    EXPECT_THAT(steps_that_press(hands.down(86'400'002.5, "key:Space"), loop, 86'400'010),
                ElementsAre(3));
}

TEST(Steps, ALoopThatWasNotRunCatchesUpOnlySoFar) {
    Hands hands{map_of({jump_on_space()}), {.queue_limit = 16}};
    FixedStep loop{hands.input, milliseconds(1)};
    for (int frame = 0; frame < 100; ++frame)
        hands.tap(frame * 100, "key:Space").frame_at(frame * 100 + 100);
    int steps = 0;
    int presses = 0;
    for (const Step& step : loop.steps()) {
        ++steps;
        presses += step.presses(hands["jump"]);
    }
    EXPECT_EQ(steps, 251);
    EXPECT_EQ(presses, 100);
}

TEST(Steps, APausedReaderDropsPressesAndGetsTheReleasesItIsOwed) {
    Hands hands{jump_on_space(),
                {.name = "fire", .bindings = {"key:F"}},
                wasd_and_left_stick("move"),
                mouse_and_right_stick("look")};
    FixedStep loop{hands.input, milliseconds(10)};
    steps_that_press(hands.down(5, "key:Space"), loop, 20);
    hands.input.set_paused(true);
    hands.up(30, "key:Space")
        .tap(40, "key:Space")
        .down(50, "key:F")
        .down(50, "key:D")
        .set(60, "mouse:Motion", 9, 9);
    EXPECT_THAT(steps_that_press(hands, loop, 100), ElementsAre());
    EXPECT_EQ(hands.input.frame().presses(hands["jump"]), 1);
    hands.input.set_paused(false);
    hands.input.update(milliseconds(110));
    const Step step = *loop.steps().begin();
    EXPECT_EQ(step.end, (Instant{milliseconds(110), milliseconds(30)}));
    EXPECT_EQ(step.presses(hands["jump"]), 0);
    EXPECT_EQ(step.releases(hands["jump"]), 1);
    EXPECT_FALSE(step.held(hands["fire"]));
    EXPECT_TRUE(step.pressed(hands["move"]));
    EXPECT_EQ(step.value(hands["move"]), (Vec2{1, 0}));
    EXPECT_EQ(step.value(hands["look"]), Vec2{});
}

TEST(Steps, InAHitStopEdgesWaitForTheNextStep) {
    Hands hands{jump_on_space()};
    FixedStep loop{hands.input, milliseconds(10)};
    hands.tap(40, "key:Space").input.update(milliseconds(100));
    std::vector<double> ends;
    for (const Step& step : loop.steps()) {
        if (step.end.game == milliseconds(20)) hands.input.hit_stop(milliseconds(55));
        EXPECT_EQ(step.pressed(hands["jump"]), step.end.game == milliseconds(30));
        ends.push_back(to_milliseconds(step.end.real));
    }
    EXPECT_THAT(ends, ElementsAre(10, 20, 85, 95));
}

TEST(Steps, TimeScaleStretchesStepsAndSkipRunsOneWhilePaused) {
    Hands hands{jump_on_space()};
    FixedStep loop{hands.input, milliseconds(10)};
    hands.input.set_time_scale(0.5);
    EXPECT_THAT(steps_that_press(hands.tap(50, "key:Space"), loop, 60), ElementsAre(30));
    hands.input.set_paused(true);
    hands.input.skip(loop.length());
    hands.input.update(milliseconds(200));
    int steps = 0;
    for (const Step& step : loop.steps()) steps += step.end.game == milliseconds(40) ? 1 : 100;
    EXPECT_EQ(steps, 1);
    EXPECT_EQ(loop.clock().shown().game, milliseconds(30));
}

TEST(Steps, AHandlerThatPausesStopsTheStepsAtItsEvent) {
    Hands hands{jump_on_space()};
    FixedStep loop{hands.input, milliseconds(10)};
    hands.input.add_handler({.always = true, .on_event = [&](const RoutedEvent& event) {
                                 if (event.down) hands.input.set_paused(!hands.input.paused());
                                 return false;
                             }});
    hands.tap(25, "key:P").tap(70, "key:P").input.update(milliseconds(90));
    std::vector<double> ends;
    for (const Step& step : loop.steps()) {
        EXPECT_EQ(hands.input.clock().now(), step.end);
        ends.push_back(to_milliseconds(step.end.real));
    }
    EXPECT_THAT(ends, ElementsAre(10, 20, 75, 85));
}

TEST(Steps, AContextPushedInAStepAffectsTheNextStep) {
    Hands hands{{.name = "jump", .bindings = {"key:Space"}, .contexts = {"on_foot"}}};
    FixedStep loop{hands.input, milliseconds(1)};
    hands.tap(4.2, "key:Space", 0.1).tap(5.2, "key:Space", 0.1).input.update(milliseconds(16));
    std::vector<double> ends;
    for (const Step& step : loop.steps()) {
        if (step.end.real == milliseconds(5)) hands.input.push_context(hands.context("on_foot"));
        if (step.pressed(hands["jump"])) ends.push_back(to_milliseconds(step.end.real));
    }
    EXPECT_THAT(ends, ElementsAre(6));
}

TEST(Steps, AGameAdvancesItsOwnReaderToAnyTime) {
    Hands hands{jump_on_space(), mouse_and_right_stick("look")};
    hands.down(1, "key:Space").frame_at(2);
    StepReader reader{hands.input};
    hands.up(7, "key:Space").set(12, "mouse:Motion", 10, 0).input.update(milliseconds(20));
    const Step first = reader.advance_to(milliseconds(6));
    EXPECT_TRUE(first.held(hands["jump"]) && !first.pressed(hands["jump"]));
    const Step second = reader.advance_to({milliseconds(8), seconds(5)});
    EXPECT_TRUE(second.released(hands["jump"]));
    EXPECT_EQ(second.end.game, seconds(5));
    EXPECT_THAT(reader.ahead(hands["look"]), is_about(degrees(1), 0, 1e-12));
    EXPECT_EQ(reader.advance_to(seconds(9)).end.real, milliseconds(20));
    EXPECT_EQ(reader.ahead(hands["look"]), Vec2{});
}

TEST(Queue, AFloodOfMotionIsMergedAndPushesOutNoKey) {
    for (const int limit : {65'536, 256}) {
        Hands hands{
            map_of({jump_on_space(),
                    {.name = "drag", .type = ActionType::delta, .bindings = {"mouse:Motion"}}}),
            {.queue_limit = limit}};
        for (int i = 0; i < 4000; ++i) {
            if (i == 2000) hands.down(250, "key:Space");
            if (i == 3200) hands.up(400, "key:Space");
            hands.push(events::cursor({static_cast<double>(i), 0}), i / 8.0)
                .push(events::motion({1, 0}), i / 8.0);
        }
        EXPECT_EQ(hands.edges_at(500), "250 +jump, 400 -jump");
        EXPECT_EQ(hands.input.frame().value(hands["drag"]), (Vec2{4000, 0}));
        EXPECT_EQ(hands.input.devices().cursor(), (Vec2{3999, 0}));
        EXPECT_EQ(hands.input.overflows(), 0);
    }
}

TEST(Queue, AnOverflowReleasesEverythingAndIsReported) {
    Hands hands{map_of({jump_on_space()}), {.queue_limit = 16}};
    hands.down(1, "key:Space");
    for (int i = 0; i < 100; ++i) hands.tap(2 + i, "key:X", 0.5);
    hands.up(110, "key:Space").push(events::focus(false), 111);
    const Actions frame = hands.frame_at(200);
    EXPECT_EQ(frame.releases(hands["jump"]), 1);
    EXPECT_FALSE(hands.input.devices().down(Key::x) || hands.input.devices().focused());
    EXPECT_EQ(hands.input.overflows(), 1);
    EXPECT_EQ(hands.down(210, "key:Space").edges_at(220), "210 +jump");
}

TEST(Steps, AToggleSwitchedOnInAPauseReachesThemOnlyIfItCarriesOver) {
    const Trigger toggle{.type = TriggerType::toggle};
    Hands hands{{.name = "plain", .bindings = {"key:C"}, .trigger = toggle},
                {.name = "carried", .bindings = {"key:C"}, .trigger = toggle, .carry_over = true}};
    StepReader reader{hands.input};
    hands.input.set_paused(true);
    hands.tap(1, "key:C").frame_at(20);
    hands.input.set_paused(false);
    hands.frame_at(30);
    const Step step = reader.advance_to(milliseconds(30));
    EXPECT_FALSE(step.held(hands["plain"]));
    EXPECT_TRUE(step.held(hands["carried"]));
}

}  // namespace
}  // namespace panbar::test
