#include <panbar/controls/orbit_control.hpp>
#include <panbar/controls/pan_zoom_control.hpp>

#include "controls/desk.hpp"

namespace panbar::touch_test {
namespace {

using namespace test;
using Pair = std::array<Vec2, 2>;

/// Moves two fingers in lines, and checks in each frame that the world at a depth is under both.
template <class Control>
void expect_held(Desk<Control>& desk, Pair from, Pair to, double depth) {
    const std::array world{desk.view().to_world(from[0], depth),
                           desk.view().to_world(from[1], depth)};
    for (int finger = 0; finger < 2; ++finger)
        desk.at(1 + finger, events::finger(finger, from.at(finger), true));
    for (int step = 1; step <= 10; ++step) {
        const Pair now{lerp(from[0], to[0], step / 10.0), lerp(from[1], to[1], step / 10.0)};
        for (int finger = 0; finger < 2; ++finger)
            desk.at(10 * step, events::finger_move(finger, now.at(finger)));
        desk.frame(milliseconds(10 * step));
        for (std::size_t finger = 0; finger < 2; ++finger)
            ASSERT_TRUE(close(desk.view().to_screen(world[finger]).pixel, now[finger], 1e-6))
                << step;
    }
    for (int finger = 0; finger < 2; ++finger)
        desk.at(101, events::finger(finger, to.at(finger), false));
    desk.run_to(110);
    EXPECT_FALSE(desk.control.moving());
}

constexpr Pair narrow{{{350, 280}, {430, 320}}};
constexpr Pair wide{{{330, 240}, {510, 330}}};

TEST(Touch, APinchKeepsBothPointsOfTheWorldUnderTheirFingers) {
    for (const bool y_up : {false, true}) {
        Desk<PanZoomControl> flat{PanZoomCamera{},
                                  PanZoomControlSettings{.smoothing = 5, .inertia = seconds(1)},
                                  {.y_up = y_up}};
        expect_held(flat, narrow, wide, 500);
        EXPECT_NEAR(flat.control.camera().zoom(), 2.25, 1e-9);
        Desk<OrbitControl> deep{Turntable{},
                                OrbitControlSettings{.smoothing = 5, .inertia = seconds(1)},
                                {.y_up = y_up}};
        expect_held(deep, narrow, wide, deep.control.camera().distance());
        EXPECT_EQ(deep.control.camera().yaw(), 0);
    }
}

TEST(Touch, WithTwistThatHoldsHoweverTheFingersMove) {
    Random random{1};
    for (int i = 0; i < 50; ++i) {
        const auto anywhere = [&] {
            return Pair{any_point_in(random, {0, 0, 300, 600}),
                        any_point_in(random, {400, 0, 400, 600})};
        };
        const PanZoomSettings settings{
            .conventions = {.y_2d = i % 2 == 0 ? YDirection::up : YDirection::down}};
        Desk<PanZoomControl> desk{PanZoomCamera{{3, 4}, 5, settings},
                                  PanZoomControlSettings{.twist = true}};
        const Pair from = anywhere();
        expect_held(desk, from, anywhere(), 500);
    }
}

TEST(Touch, WithAPickerThatHoldsOnTheModelsSurface) {
    Desk<OrbitControl> desk{Turntable{}, OrbitControlSettings{}};
    desk.control.set_picker(
        [](const Ray& ray) { return ray.at(intersect(ray, Plane{.offset = -1}).value()); });
    expect_held(desk, narrow, wide, desk.control.camera().distance() - 1);
}

template <class Control>
void swipe(Desk<Control>& desk, Vec2 from) {
    desk.at(10, events::finger(7, from, true));
    for (int i = 1; i <= 20; ++i)
        desk.at(10 + 10 * i, events::finger_move(7, from + Vec2{5.0 * i, 0}));
    desk.at(210, events::finger(7, from + Vec2{100, 0}, false));
    desk.run_to(210);
}

TEST(Touch, OneFingerPansOrTurnsAndCanThrow) {
    Desk<PanZoomControl> flat{PanZoomCamera{}, PanZoomControlSettings{.inertia = seconds(0.2)}};
    swipe(flat, {100, 100});
    EXPECT_TRUE(close(flat.control.camera().center(), {-100, 0}));
    flat.run_to(3000);
    EXPECT_TRUE(close(flat.control.camera().center(), {-200, 0}, 2));

    Desk<OrbitControl> deep{Turntable{}, OrbitControlSettings{}};
    swipe(deep, {100, 100});
    EXPECT_NEAR(deep.control.camera().yaw(), degrees(-30), 1e-9);
}

TEST(Touch, AFingerThatLandsOutsideTheAreaIsLeftAlone) {
    Desk<PanZoomControl> desk{PanZoomCamera{}, PanZoomControlSettings{}};
    desk.area = {150, 0, 800, 600};
    swipe(desk, {100, 100});
    EXPECT_EQ(desk.control.camera(), PanZoomCamera{});
}

template <class Control>
void use_trackpad(Desk<Control>& desk, double depth) {
    const Vec3 anchor = desk.view().to_world({450, 270}, depth);
    const double before = desk.view().units_per_pixel(depth);
    desk.at(1, events::cursor({450, 270}));
    desk.at(2, events::pinch(2));
    desk.run_to(2);
    const ScreenPoint seen = desk.view().to_screen(anchor);
    EXPECT_TRUE(close(seen.pixel, {450, 270}));
    EXPECT_NEAR(before / desk.view().units_per_pixel(seen.depth), 2, 1e-9);
    desk.at(3, events::wheel({1, 2}, no_time, true));
    desk.run_to(500);
    EXPECT_TRUE(close(desk.view().to_screen(anchor).pixel, {440, 290}));
}

TEST(Trackpad, PinchZoomsAboutThePointerAndScrollingCanPan) {
    Desk<PanZoomControl> flat{PanZoomCamera{},
                              PanZoomControlSettings{.smoothing = 5, .trackpad_pan = 10}};
    use_trackpad(flat, 500);
    Desk<OrbitControl> deep{Turntable{}, OrbitControlSettings{.trackpad_pan = 10}};
    use_trackpad(deep, deep.control.camera().distance());
}

}  // namespace
}  // namespace panbar::touch_test
