#include "support/hands.hpp"

#include <panbar/input/channel.hpp>
#include <panbar/input/presets.hpp>

#include <thread>

namespace panbar::test {
namespace {

/// Handlers that write their names in a log, in capitals for a release.
struct Routed : Hands {
    Routed()
        : Hands{{.name = "forward", .bindings = {"key:W"}},
                {.name = "fire", .bindings = {"mouse:Left", "axis:RightTrigger"}}} {}

    HandlerId add(char name, Route route, bool always = false) {
        return input.add_handler(
            {.name = {name},
             .route = route,
             .always = always,
             .on_event = [this, name](const RoutedEvent& event) {
                 if (event.is_button())
                     log.push_back(event.down ? name : static_cast<char>(name - 'a' + 'A'));
                 return name == taker;
             }});
    }
    std::string log_at(double time) {
        frame_at(time);
        return std::exchange(log, {});
    }

    std::string log;
    char taker = 0;
};

Event taken_by_ui(Event event) {
    event.taken = true;
    return event;
}

TEST(Routing, StagesRunInOrderAndEachInReverseUntilOneHandles) {
    Routed game;
    game.add('x', Route::unhandled);
    game.add('i', Route::input);
    game.add('j', Route::input);
    game.add('u', Route::ui);
    game.add('b', Route::before_ui);
    game.tap(0, "key:W");
    EXPECT_EQ(game.log_at(20), "bujixBUJIX");
    game.taker = 'j';
    game.tap(20, "key:W");
    EXPECT_EQ(game.log_at(40), "bujBUJ");
    EXPECT_TRUE(game.input.frame().pressed(game["forward"]));
    game.taker = 'u';
    game.down(40, "key:W");
    EXPECT_EQ(game.log_at(60), "bu");
    EXPECT_EQ(game.input.taken_by(), "u");
    EXPECT_FALSE(game.input.frame().pressed(game["forward"]));
    EXPECT_TRUE(game.input.devices().down(Key::w));
}

TEST(Routing, PausedHandlersGetOnlyTheReleasesThatTheyAreOwed) {
    Routed game;
    game.add('i', Route::input);
    game.add('a', Route::input, true);
    game.down(0, "key:W");
    EXPECT_EQ(game.log_at(10), "ai");
    game.input.set_paused(true);
    game.up(10, "key:W").tap(11, "key:W", 1);
    EXPECT_EQ(game.log_at(20), "AIaA");
}

TEST(Routing, AReleaseThatTheUiTookStillEndsTheAction) {
    Routed game;
    game.add('i', Route::input);
    game.down(0, "key:W")
        .push(taken_by_ui(events::key(Key::w, false)), 80)
        .push(taken_by_ui(events::key(Key::w, true)), 90);
    EXPECT_EQ(game.edges_at(200), "0 +forward, 80 -forward");
    game.up(210, "key:W");
    EXPECT_EQ(game.log_at(300), "iI");
}

TEST(Routing, HandlersComeAndGoDuringDispatch) {
    Routed game;
    const HandlerId later = game.add('i', Route::input);
    HandlerId self;
    self = game.input.add_handler({.on_event = [&](const RoutedEvent& /*event*/) {
        game.input.remove_handler(later);
        game.input.remove_handler(self);
        for (int i = 0; i < 2; ++i) game.add('n', Route::unhandled);
        return false;
    }});
    game.down(0, "key:W").down(1, "key:X");
    EXPECT_EQ(game.log_at(10), "nn");
    game.input.remove_handler(self);
    game.down(10, "key:Y");
    EXPECT_EQ(game.log_at(20), "nn");
}

TEST(Routing, AHandlerAsksWhetherAnEventPressesOrReleasesAnAction) {
    for (const Route route : {Route::ui, Route::input}) {
        Routed game;
        game.input.add_handler({.route = route, .on_event = [&](const RoutedEvent& event) {
                                    if (event.presses(game["fire"])) game.log += '+';
                                    if (event.releases(game["fire"])) game.log += '-';
                                    return false;
                                }});
        game.tap(0, "key:W", 1).tap(2, "mouse:Left", 1);
        for (const double pull : {0.3, 0.6, 0.9, 0.1}) game.set(5, "axis:RightTrigger", pull);
        EXPECT_EQ(game.log_at(10), "+-+-");
    }
}

TEST(Routing, KeyRepeatsReachHandlersAndNeverActions) {
    Routed game;
    game.add('i', Route::input);
    game.down(0, "key:W")
        .push(events::key_repeat(Key::w), 1)
        .down(2, "key:W")
        .push(events::key_repeat(Key::w), 3);
    EXPECT_EQ(game.log_at(10), "iii");
    EXPECT_EQ(game.input.frame().presses(game["forward"]), 1);
}

TEST(Routing, TheUiGetsNoCapturedMouseAndNothingThatACaptureWants) {
    Routed game;
    game.add('u', Route::ui);
    game.taker = 'u';
    game.input.set_mouse_mode(MouseMode::captured);
    EXPECT_FALSE(game.input.ui_may_see(events::mouse_button(MouseButton::left, true)));
    EXPECT_TRUE(game.input.ui_may_see(events::key(Key::w, true)));
    game.push(taken_by_ui(events::mouse_button(MouseButton::left, true)), 1);
    EXPECT_EQ(game.log_at(10), "");
    EXPECT_TRUE(game.input.frame().pressed(game["fire"]));
    game.input.add_handler(
        {.route = Route::before_ui,
         .on_event = [](const RoutedEvent& /*event*/) { return true; },
         .wants = [](const Event& event) { return event.type == EventType::key; }});
    EXPECT_FALSE(game.input.ui_may_see(events::key(Key::w, true)));
}

struct Chat : Hands {
    explicit Chat(bool starts_typing = false)
        : Hands{{.name = "chat", .bindings = {"key:T"}, .starts_typing = starts_typing},
                {.name = "send", .bindings = {"key:Enter"}, .while_typing = true},
                {.name = "horn", .bindings = {"key:H", "pad:A"}},
                mouse_and_right_stick("look")} {}

    Chat& type(double time, std::string_view text) {
        input.push_text(text, milliseconds(time));
        return *this;
    }
    std::string drained() {
        std::string text;
        input.drain_text(text);
        return text;
    }
};

TEST(Typing, SwitchesKeysAndLookOffAndQueuesText) {
    Chat chat;
    chat.type(0, "unheard").down(1, "key:H").frame_at(10);
    chat.input.set_text_capture(true);
    chat.up(11, "key:H")
        .tap(12, "key:H", 1)
        .set(14, "mouse:Motion", 50)
        .tap(15, "pad:A", 1)
        .down(17, "key:Enter");
    EXPECT_EQ(chat.type(18, "hé\n\xFF語").edges_at(20), "10 -horn, 15 +horn, 16 -horn, 17 +send");
    EXPECT_EQ(chat.input.frame().value(chat["look"]), Vec2{});
    EXPECT_EQ(chat.drained(), "hé語");
    EXPECT_EQ(chat.drained(), "");
}

TEST(Typing, TheOpeningKeyDoesNotLeakIntoTheText) {
    for (const bool by_setting : {false, true}) {
        Chat chat{by_setting};
        if (!by_setting) {
            chat.input.add_handler({.on_event = [&](const RoutedEvent& event) {
                if (event.presses(chat["chat"])) chat.input.set_text_capture(true);
                return false;
            }});
        }
        chat.down(100, "key:T");
        chat.type(100, "t").push(events::key_repeat(Key::t), 120);
        chat.type(120, "t").down(130, "key:H");
        EXPECT_EQ(chat.type(130, "h").up(160, "key:T").edges_at(200), "100 +chat, 100 -chat");
        EXPECT_EQ(chat.drained(), "h");
        chat.down(210, "key:T");
        chat.type(210, "t").frame_at(300);
        EXPECT_EQ(chat.drained(), "t");
    }
}

TEST(Typing, TheEnterThatConfirmsACompositionSendsNothing) {
    for (const bool key_first : {true, false}) {
        Chat chat;
        chat.input.set_text_capture(true);
        chat.input.push_composition("にほ", 1, Time{});
        chat.frame_at(100);
        EXPECT_EQ(chat.input.composition(), "にほ");
        EXPECT_EQ(chat.input.composition_caret(), 3);
        if (key_first) chat.down(300, "key:Enter");
        chat.input.push_composition("", 0, milliseconds(300));
        chat.type(300, "日本");
        if (!key_first) chat.down(300, "key:Enter");
        EXPECT_EQ(chat.up(350, "key:Enter").down(800, "key:Enter").edges_at(900), "800 +send");
        EXPECT_EQ(chat.drained(), "日本");
        EXPECT_EQ(chat.input.composition(), "");
    }
}

TEST(Channel, HandsOverEveryEventFromOtherThreads) {
    constexpr int taps = 2000;
    Hands hands{{.name = "a", .bindings = {"key:A"}}, {.name = "b", .bindings = {"key:B"}}};
    EventChannel channel;
    const auto send = [&](Key key) {
        for (int i = 0; i < taps; ++i)
            channel.send(std::array{events::key(key, true), events::key(key, false)});
    };
    std::thread first{send, Key::a};
    std::thread second{send, Key::b};
    int presses = 0;
    const auto run_frame = [&](int time) {
        channel.deliver(hands.input);
        const Actions frame = hands.frame_at(time);
        EXPECT_FALSE(frame.held(hands["a"]) || frame.held(hands["b"]));
        presses += frame.presses(hands["a"]) + frame.presses(hands["b"]);
    };
    for (int time = 0; time < 500; ++time) run_frame(time);
    first.join();
    second.join();
    run_frame(500);
    EXPECT_EQ(presses, 2 * taps);
}

TEST(Routing, AnAnalogPressThatTheUiTookIsUsedUp) {
    Hands hands{{.name = "fire", .bindings = {"axis:RightTrigger+"}}};
    const auto pull = [&](double time, double level, bool taken) {
        Event event = event_for("axis:RightTrigger", {level, 0}, {});
        event.taken = taken;
        hands.push(event, time);
    };
    pull(1, 0.9, true);
    pull(2, 0.8, false);
    pull(3, 0, false);
    pull(4, 0.9, false);
    pull(5, 0.8, true);
    pull(6, 0.9, false);
    EXPECT_EQ(hands.edges_at(10), "4 +fire, 5 -fire");
}

}  // namespace
}  // namespace panbar::test
