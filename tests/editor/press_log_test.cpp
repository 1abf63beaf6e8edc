#include <panbar/editor/press_log.hpp>

#include "support/hands.hpp"

namespace panbar::test {
namespace {

using testing::ElementsAre;

struct Presses : testing::Test {
    /// What became of the latest press, after a frame that ends at this time.
    std::vector<std::string> story_at(double time) {
        hands.frame_at(time);
        log.update();
        return log.explain(log.presses().front());
    }

    Hands hands{{{.name = "jump", .bindings = {"key:Space", "pad:A", "axis:RightTrigger+"}},
                 {.name = "back", .bindings = {"key:S"}},
                 {.name = "save", .bindings = {"key:Ctrl+S"}},
                 {.name = "open", .bindings = {"key:E"}, .trigger = {.type = TriggerType::hold}},
                 {.name = "peek", .bindings = {"key:E"}, .trigger = {.type = TriggerType::tap}},
                 {.name = "honk", .bindings = {"key:H"}, .contexts = {"driving"}},
                 {.name = "help", .bindings = {"key:H"}, .contexts = {"menu"}}},
                {{.name = "menu", .priority = 1}}};
    PressLog log{hands.input};
};

TEST_F(Presses, SaysWhatFiredAndWhatWasAlreadyHeld) {
    hands.down(1, "key:Space").down(2, "pad:A");
    EXPECT_THAT(story_at(10), ElementsAre("jump: already held by another binding"));
    EXPECT_THAT(log.explain(log.presses().back()), ElementsAre("jump: fired"));
    hands.down(11, "key:Q");
    EXPECT_THAT(story_at(20), ElementsAre("nothing is bound to it"));
}

TEST_F(Presses, NamesWhoTookItBeforeOrAfterTheActions) {
    Event typed = events::key(Key::space, true);
    typed.taken = true;
    hands.push(typed, 1).up(2, "key:Space");
    EXPECT_THAT(story_at(10), ElementsAre("taken by UI, so hidden from jump"));
    const auto take = [](const RoutedEvent& /*event*/) { return true; };
    hands.input.add_handler({.name = "console", .on_event = take});
    hands.tap(11, "key:Space", 2);
    EXPECT_THAT(story_at(20), ElementsAre("jump: fired", "handled by console"));
    hands.input.add_handler({.name = "dialog", .route = Route::before_ui, .on_event = take});
    hands.tap(21, "key:Space", 2);
    EXPECT_THAT(story_at(30), ElementsAre("taken by dialog, so hidden from jump"));
}

TEST_F(Presses, ExplainsContextsChordsTypingAndPause) {
    hands.input.push_context(hands.context("menu"));
    hands.tap(1, "key:H");
    EXPECT_THAT(story_at(20), ElementsAre("honk: its context is off (driving)", "help: fired"));
    hands.input.push_context(hands.context("driving"));
    hands.tap(21, "key:H");
    EXPECT_THAT(story_at(40),
                ElementsAre("honk: a context above it binds this control too", "help: fired"));
    hands.tap(41, "key:S");
    EXPECT_THAT(story_at(60),
                ElementsAre("back: fired", "save: the rest of its chord is not held"));
    hands.down(61, "key:LeftCtrl").tap(62, "key:S");
    EXPECT_THAT(story_at(80), ElementsAre("back: a longer chord won", "save: fired"));
    hands.input.set_text_capture(true);
    hands.tap(81, "key:Space");
    EXPECT_THAT(story_at(100), ElementsAre("jump: text is being typed"));
    hands.input.set_paused(true);
    hands.tap(101, "pad:A");
    EXPECT_THAT(story_at(120),
                ElementsAre("jump: fired", "the game is paused, so no step sees it"));
}

TEST_F(Presses, FollowsATriggerUntilItFiresOrFails) {
    hands.down(0, "key:E");
    EXPECT_THAT(story_at(100),
                ElementsAre("open: waits for a hold of 0.4 s", "peek: waits for the release"));
    hands.up(300, "key:E");
    EXPECT_THAT(story_at(500), ElementsAre("open: let go after 0.3 s, and a hold takes 0.4 s",
                                           "peek: held for 0.3 s, and a tap takes at most 0.2 s"));
    hands.tap(600, "key:E", 50);
    EXPECT_EQ(story_at(700).back(), "peek: fired");
    hands.down(800, "key:E");
    story_at(900);
    EXPECT_EQ(story_at(1300).front(), "open: fired");
}

TEST_F(Presses, AnAxisCountsOnceEachTimeItPassesHalfWay) {
    double time = 0;
    for (const double tilt : {0.3, 0.6, 0.45, 0.9, 0.1, 0.7})
        hands.set(++time, "axis:RightTrigger", tilt);
    EXPECT_THAT(story_at(10), ElementsAre("jump: fired"));
    EXPECT_EQ(log.presses().size(), 2U);
    hands.input.set_devices({.keyboard = true});
    hands.down(11, "pad:B");
    EXPECT_THAT(story_at(20), ElementsAre("its device belongs to no player"));
}

TEST_F(Presses, KeepsOnlyTheLatest) {
    for (int i = 0; i < 100; ++i) hands.tap(i * 2, "key:Q", 1);
    story_at(200);
    EXPECT_EQ(log.presses().size(), PressLog::most_presses);
    EXPECT_EQ(log.presses().front().time, milliseconds(198));
}

TEST(PressesOnAVirtualDevice, ListsTheCommandsThatTheySent) {
    Hands hands{ActionMap{}};
    VirtualDevice device{hands.input};
    Problems problems;
    HidMap map{.names = {"FIRE"}, .steps = {{.name = 0}}};
    map.records.push_back({.trigger = {.device = {DeviceKind::joystick, 0}, .control = {.code = 3}},
                           .step_count = 1});
    device.add_map(map, problems);
    device.set_vehicle("tank");
    PressLog log{hands.input, &device};
    hands.down(1, "joy0:Button3").down(1, "joy0:Button4").frame_at(10);
    EXPECT_THAT(log.explain(log.presses().back()), ElementsAre("sent FIRE"));
    EXPECT_THAT(log.explain(log.presses().front()), ElementsAre("nothing is bound to it"));
}

}  // namespace
}  // namespace panbar::test
