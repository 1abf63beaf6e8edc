// The snippets of docs/actions.md, docs/time.md and docs/routing.md.

#include <panbar/input/presets.hpp>

#include "support/hands.hpp"

namespace panbar::test {
namespace {

namespace pb = panbar;

TEST(Manual, ActionsAreDeclaredAndRead) {
    // docs: begin
    pb::ActionMap map;
    const auto jump = map.add({.name = "jump", .bindings = {"key:Space", "pad:A"}});
    const auto move = map.add(pb::wasd_and_left_stick("move"));
    pb::Input input{map};

    // In each frame. A back end does the pushing for you.
    input.push(pb::events::key(pb::Key::space, true, pb::milliseconds(5)));
    input.update(pb::milliseconds(16));
    const pb::Actions frame = input.frame();
    const bool jumped = frame.pressed(jump);
    const pb::Vec2 heading = frame.value(move);
    // docs: end
    EXPECT_TRUE(jumped);
    EXPECT_EQ(heading, Vec2{});
}

TEST(Manual, AContextSwitchesActionsOn) {
    ActionMap map;
    // docs: begin
    const auto driving = map.add_context({.name = "driving", .priority = 1});
    const auto get_out = map.add({.name = "get_out",
                                  .bindings = {"key:Enter"},
                                  .trigger = {.type = pb::TriggerType::hold},
                                  .contexts = {"driving"}});
    pb::Input input{map};
    input.push_context(driving);
    // docs: end
    input.push(events::key(Key::enter, true, {}));
    input.update(seconds(1));
    EXPECT_EQ(input.frame().pressed_at(get_out), seconds(0.4));
}

TEST(Manual, AFixedStepBuffersAJump) {
    Hands hands{{.name = "jump", .bindings = {"key:Space"}}};
    Input& input = hands.tap(0, "key:Space").input;
    const ActionId jump = hands["jump"];
    const Time now = milliseconds(80);
    struct {
        double time = 0;
        double jumped_at = 0;
        bool on_ground() const { return time > 0.0495; }
        void jump() { jumped_at = time; }
        void advance(double seconds) { time += seconds; }
    } body;
    // docs: begin
    pb::FixedStep physics{input, pb::milliseconds(1)};

    // In each frame:
    input.update(now);
    for (const pb::Step& step : physics.steps()) {
        if (body.on_ground() && step.take_press(jump, pb::milliseconds(100))) body.jump();
        body.advance(step.seconds());
    }
    // docs: end
    EXPECT_NEAR(body.jumped_at, 0.05, 1e-9);
}

TEST(Manual, AHandlerOpensChatAndAnActionSendsIt) {
    Hands hands{{.name = "chat", .bindings = {"key:T"}},
                {.name = "send", .bindings = {"key:Enter"}, .while_typing = true}};
    Input& input = hands.input;
    const ActionId chat = hands["chat"];
    const ActionId send = hands["send"];
    // docs: begin
    input.add_handler({.on_event = [&](const pb::RoutedEvent& event) {
        if (event.presses(chat)) input.set_text_capture(true);
        return false;  // Not handled: later handlers get it too.
    }});
    // docs: end
    hands.tap(0, "key:T");
    input.push_text("hello");
    hands.tap(20, "key:Enter").frame_at(50);
    std::string message;
    // docs: begin
    const bool sent = input.frame().pressed(send);
    input.drain_text(message);
    if (sent) input.set_text_capture(false);
    // docs: end
    EXPECT_EQ(message, "hello");
    EXPECT_FALSE(input.text_capture());
}

}  // namespace
}  // namespace panbar::test
