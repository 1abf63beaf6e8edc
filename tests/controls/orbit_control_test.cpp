#include <panbar/controls/orbit_control.hpp>

#include "controls/desk.hpp"

#include <cmath>

namespace panbar::orbit_control_test {
namespace {

using namespace test;
using Settings = OrbitControlSettings;

TEST(OrbitControl, LeftDragTurnsTheModelWithThePointer) {
    for (const double smoothing : {0, 15}) {
        Desk<OrbitControl> desk{Turntable{}, Settings{.smoothing = smoothing}};
        desk.drag(MouseButton::left, {400, 300}, {500, 350}, 10, 110);
        desk.run_to(1500);
        EXPECT_NEAR(desk.control.camera().yaw(), degrees(-30), 1e-12);
        EXPECT_NEAR(desk.control.camera().pitch(), degrees(15), 1e-12);
        const Vec2 front = desk.view().to_screen({0, 0, 1}).pixel;
        EXPECT_TRUE(front.x > 400 && front.y > 300);
    }
}

TEST(OrbitControl, RightMiddleAndShiftDragsPanAndDoNotTurn) {
    for (const MouseButton button : {MouseButton::right, MouseButton::middle, MouseButton::left}) {
        Desk<OrbitControl> desk{Turntable{}, Settings{.smoothing = 5}};
        if (button == MouseButton::left) desk.at(1, events::key(Key::right_shift, true));
        desk.drag(button, {100, 100}, {140, 70}, 10, 110);
        desk.run_to(110);
        EXPECT_TRUE(close(desk.view().to_screen({}).pixel, {440, 270}));
        EXPECT_EQ(desk.control.camera().yaw(), 0);
    }
}

TEST(OrbitControl, SmoothedZoomKeepsItsAnchorOnEveryFrame) {
    Desk<OrbitControl> desk{Turntable{}, Settings{.smoothing = 10}};
    const double start = desk.control.camera().distance();
    const Vec3 anchor = desk.view().to_world({480, 250}, start);
    desk.at(1, events::cursor({480, 250}));
    desk.at(100, events::wheel({0, 4}));
    for (int ms = 20; ms <= 2000; ms += 20) {
        desk.frame(milliseconds(ms));
        ASSERT_TRUE(close(desk.view().to_screen(anchor).pixel, {480, 250}, 1e-6));
        if (ms == 200) {
            EXPECT_NEAR(start / desk.control.camera().distance(),
                        std::pow(1.15, 4 * (1 - std::exp(-1))), 1e-9);
        }
    }
    EXPECT_NEAR(start / desk.control.camera().distance(), std::pow(1.15, 4), 1e-9);
}

TEST(OrbitControl, WithAPickerTurnsCoastsAndZoomsAboutTheModel) {
    const Box model{{-1, -1, -1}, {1, 1, 1}};
    Desk<OrbitControl> desk{Turntable::framed_on(model, 1, {.go_inside = true}),
                            Settings{.smoothing = 20, .inertia = seconds(0.1)}};
    OrbitControl& orbit = desk.control;
    // docs: begin
    orbit.set_picker([&](const Ray& ray) -> std::optional<Vec3> {
        if (const auto distance = intersect(ray, model)) return ray.at(*distance);
        return std::nullopt;
    });
    // docs: end
    const Vec3 picked{0.7, 0.5, 1};
    const Vec2 pixel = desk.view().to_screen(picked).pixel;
    desk.at(1, events::cursor(pixel));
    desk.at(2, events::wheel({0, 5}));
    desk.drag(MouseButton::left, pixel, pixel + Vec2{-60, 20}, 50, 150);
    for (int ms = 20; ms <= 1000; ms += 20) {
        desk.frame(milliseconds(ms));
        ASSERT_TRUE(close(desk.view().to_screen(picked).pixel, pixel, 1e-6)) << ms;
    }
    EXPECT_GT(orbit.camera().yaw(), degrees(30));
    desk.drag(MouseButton::right, pixel, pixel + Vec2{90, 40}, 3000, 3100);
    desk.run_to(3100);
    EXPECT_TRUE(close(desk.view().to_screen(picked).pixel, pixel + Vec2{90, 40}, 1e-6));
}

TEST(OrbitControl, PadTurnsAndItsButtonResets) {
    Desk<OrbitControl> desk{Turntable{}, Settings{}};
    desk.at(100, events::stick(0, Stick::right, {-1, 0}));
    desk.at(600, events::stick(0, Stick::right, {0, 0}));
    desk.at(700, events::pad_button(0, PadButton::rs, true));
    desk.run_to(700);
    EXPECT_NEAR(desk.control.camera().yaw(), degrees(60), 1e-9);
    desk.run_to(850);
    EXPECT_NEAR(desk.control.camera().yaw(), degrees(30), 1e-9);
    desk.run_to(1010);
    EXPECT_EQ(desk.control.camera(), Turntable{});
    EXPECT_FALSE(desk.control.moving());
}

TEST(OrbitControl, APressTakesOverFromAGlideWithNoJump) {
    Desk<OrbitControl> desk{Turntable{}, Settings{}};
    desk.run_to(100);
    desk.control.glide_to(Turntable{}.facing(StandardView::right));
    EXPECT_TRUE(desk.control.moving());
    desk.at(250, events::mouse_button(MouseButton::left, true));
    desk.run_to(1000);
    EXPECT_NEAR(desk.control.camera().yaw(), degrees(45), 1e-9);
}

}  // namespace
}  // namespace panbar::orbit_control_test
