#include <panbar/controls/pan_zoom_control.hpp>

#include "controls/desk.hpp"

namespace panbar::pan_zoom_control_test {
namespace {

using namespace test;
using Settings = PanZoomControlSettings;

TEST(PanZoomControl, AnchorStaysUnderThePointerThroughADragAndASmoothedZoom) {
    Desk<PanZoomControl> desk{PanZoomCamera{}, Settings{.smoothing = 8}};
    desk.area = {200, 100, 800, 600};
    const Vec2 anchor = desk.view().to_world({300, 200});
    desk.drag(MouseButton::left, {300, 200}, {900, 500}, 10, 400);
    for (const double ms : {20, 30, 300}) desk.at(ms, events::wheel({0, 2}));
    for (int ms = 13; ms < 2500; ms += 13) {
        desk.frame(milliseconds(ms));
        ASSERT_TRUE(close(desk.view().to_world(desk.input.devices().cursor()), anchor)) << ms;
        if (ms == 390) {
            EXPECT_GT(desk.control.camera().units_per_pixel(), 0.45);
        }
    }
    EXPECT_NEAR(desk.control.camera().units_per_pixel(), 0.4, 1e-9);
}

TEST(PanZoomControl, FollowsThePointerWhenTheCameraCountsPixelsUpwards) {
    Desk<PanZoomControl> desk{PanZoomCamera{{}, 1, {.conventions = {.pixel_y = YDirection::up}}},
                              Settings{}};
    const Vec2 anchor = desk.view().to_world({100, 500});
    desk.drag(MouseButton::middle, {100, 100}, {200, 400}, 10, 50);
    desk.at(60, events::wheel({0, 3}));
    desk.run_to(70);
    EXPECT_TRUE(close(desk.view().to_world({200, 200}), anchor));
}

TEST(PanZoomControl, AThrowCoastsAsFarAsItWouldGoInTheTimeOfInertia) {
    Desk<PanZoomControl> desk{PanZoomCamera{}, Settings{.inertia = seconds(0.25)}};
    desk.drag(MouseButton::left, {100, 100}, {600, 100}, 10, 510);
    desk.run_to(510);
    EXPECT_NEAR(desk.control.camera().center().x, -500, 1e-9);
    desk.run_to(4000);
    EXPECT_NEAR(desk.control.camera().center().x, -750, 0.05);
}

TEST(PanZoomControl, CoastingEndsAtAPressAtTheWheelAndAtStop) {
    for (int way = 0; way < 3; ++way) {
        Desk<PanZoomControl> desk{PanZoomCamera{}, Settings{.inertia = seconds(1)}};
        desk.drag(MouseButton::left, {100, 100}, {600, 100}, 10, 110);
        desk.run_to(200);
        ASSERT_TRUE(desk.control.moving());
        if (way == 2) desk.control.stop();
        if (way < 2)
            desk.at(205, way == 0 ? events::wheel({0, 1})
                                  : events::mouse_button(MouseButton::left, true));
        desk.run_to(210);
        EXPECT_FALSE(desk.control.moving()) << way;
    }
}

TEST(PanZoomControl, ADragThatPausedBeforeItsEndDoesNotCoast) {
    Desk<PanZoomControl> desk{PanZoomCamera{}, Settings{.inertia = seconds(1)}};
    desk.at(1, events::cursor({100, 100}));
    desk.at(2, events::mouse_button(MouseButton::left, true));
    desk.at(10, events::cursor({300, 100}));
    desk.at(200, events::mouse_button(MouseButton::left, false));
    desk.run_to(900);
    EXPECT_EQ(desk.control.camera().center(), (Vec2{-200, 0}));
}

TEST(PanZoomControl, LeavesAloneWhatBeginsOutsideItsAreaOrOnTheUi) {
    Desk<PanZoomControl> desk{PanZoomCamera{}, Settings{}};
    desk.at(1, events::cursor({900, 100}));
    desk.at(2, events::wheel({0, 1}));
    desk.drag(MouseButton::left, {900, 100}, {300, 100}, 10, 50);
    Event on_ui = events::mouse_button(MouseButton::left, true);
    on_ui.taken = true;
    desk.at(60, on_ui);
    desk.at(70, events::cursor({200, 200}));
    desk.run_to(100);
    EXPECT_EQ(desk.control.camera(), PanZoomCamera{});
}

TEST(PanZoomControl, PadPansAndZoomsAboutTheMiddle) {
    Desk<PanZoomControl> desk{PanZoomCamera{}, Settings{}};
    desk.at(1, events::cursor({10, 10}));
    desk.at(100, events::stick(0, Stick::left, {0, 1}));
    desk.at(600, events::stick(0, Stick::left, {0, 0}));
    desk.at(600, events::pad_axis(0, PadAxis::right_trigger, 1));
    desk.run_to(1600);
    EXPECT_TRUE(close(desk.control.camera().center(), {0, 300}));
    EXPECT_NEAR(desk.control.camera().zoom(), 3, 1e-9);
}

}  // namespace
}  // namespace panbar::pan_zoom_control_test
