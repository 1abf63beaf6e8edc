#include <panbar/controls/fly_control.hpp>

#include "platform/common/desk.hpp"

namespace panbar::test {
namespace {

TEST_F(RealEvents, EachMouseButtonFiresOnlyItsOwnAction) {
    const std::map<std::string, ActionId> buttons{{"1", bind("mouse:Left")},
                                                  {"2", bind("mouse:Middle")},
                                                  {"3", bind("mouse:Right")},
                                                  {"8", bind("mouse:Back")},
                                                  {"9", bind("mouse:Forward")}};
    play();
    for (const auto& [number, action] : buttons) {
        EXPECT_EQ(tally(action).presses, 0) << number;
        hand("click --delay 0 " + number);
        EXPECT_EQ(tally(action).presses, 1) << number;
    }
    for (const auto& [number, action] : buttons) EXPECT_EQ(tally(action).releases, 1) << number;
}

TEST_F(RealEvents, WaitSleepsUntilAHoldIsDue) {
    const ActionId charge =
        map.add({.name = "charge", .trigger = {.type = TriggerType::hold, .time = seconds(0.2)}});
    play();
    window->wait();
    input->press(charge);
    run_frame();
    int frames = 0;
    for (; !held(charge); ++frames) {
        window->wait();
        run_frame();
    }
    EXPECT_LT(frames, 10);
}

TEST_F(RealEvents, WheelIsPositiveAwayAndToTheRight) {
    const ActionId scroll = bind("mouse:Wheel", ActionType::delta);
    const ActionId next = bind("mouse:WheelUp");
    play();
    bool trackpad = false;
    input->add_handler({.on_event = [&](const RoutedEvent& event) {
        trackpad = trackpad || event.trackpad;
        return false;
    }});
    hand("click --delay 0 --repeat 3 4");
    EXPECT_EQ(tally(scroll).amount, (Vec2{0, 3}));
    hand("click --delay 0 5 click --delay 0 7");
    EXPECT_EQ(tally(scroll).amount, (Vec2{1, 2}));
    EXPECT_EQ(tally(next).presses, 3);
    EXPECT_FALSE(trackpad);
}

TEST_F(RealEvents, FreeCursorGivesItsPlaceAndItsMotion) {
    const ActionId aim = bind("mouse:Position", ActionType::position);
    const ActionId motion = bind("mouse:Motion", ActionType::delta);
    play();
    point(230, 110);
    EXPECT_EQ(input->frame().value(aim), (Vec2{230, 110}));
    EXPECT_EQ(tally(motion).amount, (Vec2{30, -40}));
    EXPECT_EQ(window->framebuffer_size(), (Size{400, 300}));
}

TEST_F(RealEvents, CapturedMouseGivesAWholeFlickAndNoJump) {
    const ActionId motion = bind("mouse:Motion", ActionType::delta);
    play();
    point(20, 30);
    const Vec2 before = tally(motion).amount;
    input->set_mouse_mode(MouseMode::captured);
    hand("");
    hand("mousemove_relative 1 0");
    // That one count may be dropped as the jump; the way to the window's centre must not show.
    const Vec2 start = tally(motion).amount;
    EXPECT_LE(distance(start, before), 1);

    hand("mousemove_relative -- 10 -5");
    EXPECT_EQ(tally(motion).amount - start, (Vec2{10, -5}));
    for (int i = 0; i < 3; ++i) hand("mousemove_relative 600 0");
    EXPECT_EQ(tally(motion).amount - start, (Vec2{1810, -5}));

    input->set_mouse_mode(MouseMode::visible);
    hand("");
    hand("mousemove_relative 1 0");
    EXPECT_LE(distance(tally(motion).amount - start, Vec2{1810, -5}), 1);
}

TEST_F(RealEvents, RightButtonDragTurnsACamera) {
    FlyControl control{map};
    play([&] { control.update(input->frame(), window->framebuffer_size()); });
    hand("mousemove_relative 40 0");
    EXPECT_EQ(control.camera().yaw(), FlyCamera{}.yaw());
    hand("mousedown 3");
    hand("mousemove_relative 50 0");
    hand("mouseup 3");
    const double turned = control.camera().yaw();
    EXPECT_NEAR(turned - FlyCamera{}.yaw(), 50 * Look{}.mouse, 1e-9);
    hand("mousemove_relative -- -30 0");
    EXPECT_EQ(control.camera().yaw(), turned);
}

class Confinement : public RealEvents, public testing::WithParamInterface<MouseMode> {
protected:
    /// Pushes the pointer far to the left and up.
    bool pointer_escapes() {
        display.xdotool("mousemove_relative -- -500 -500");
        const std::string where = display.xdotool("getmouselocation");
        const Vec2 pointer{std::stod(where.substr(where.find("x:") + 2)),
                           std::stod(where.substr(where.find("y:") + 2))};
        return !contains(place, pointer);
    }
};

TEST_P(Confinement, CursorStaysInTheWindowWhileThatHasTheFocus) {
    play();
    const Support support = input->backend()->support();
    const bool confines =
        GetParam() == MouseMode::captured ? support.captured_mouse : support.confined_mouse;
    input->set_mouse_mode(GetParam());
    hand("");
    EXPECT_EQ(pointer_escapes(), !confines);
    lose_focus();
    run_frame();
    EXPECT_TRUE(eventually([&] { return pointer_escapes(); }));
    regain_focus();
    point(200, 150);
    EXPECT_EQ(pointer_escapes(), !confines);
    input->set_mouse_mode(MouseMode::hidden);
    hand("");
    EXPECT_TRUE(pointer_escapes());
}

INSTANTIATE_TEST_SUITE_P(Modes, Confinement,
                         testing::Values(MouseMode::confined, MouseMode::confined_hidden,
                                         MouseMode::captured));

}  // namespace
}  // namespace panbar::test
