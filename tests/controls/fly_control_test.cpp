#include <panbar/controls/fly_control.hpp>

#include "controls/desk.hpp"

#include <cmath>

namespace panbar::fly_control_test {
namespace {

using namespace test;
using Settings = FlyControlSettings;

TEST(FlyControl, AmountsAreNotConfusedWithRates) {
    for (const int fps : {30, 240}) {
        for (const bool by_mouse : {true, false}) {
            ActionMap map;
            map.add({.name = "fly_look",
                     .type = ActionType::delta,
                     .bindings = {"mouse:Motion", "stick:Right"},
                     .look = Look{.mouse = degrees(0.1), .stick = degrees(90)}});
            FlyControl fly{map};
            Input input{map};
            if (!by_mouse) input.push(events::stick(0, Stick::right, {1, 0}, Time{}));
            for (int frame = 1; frame <= fps; ++frame) {
                if (by_mouse) input.push(events::motion({600.0 / fps, 0}));
                input.update(seconds(1.0 * frame / fps));
                fly.update(input.frame(), {800, 600});
            }
            EXPECT_NEAR(to_degrees(fly.camera().yaw()) + 90, by_mouse ? 60 : 90, 0.001) << fps;
        }
    }
}

TEST(FlyControl, MouseLooksOnlyWhileTheRightButtonIsHeldUnlessAsked) {
    for (const bool hold : {true, false}) {
        Desk<FlyControl> desk{FlyCamera{}, Settings{.hold_to_look = hold}};
        desk.at(5, events::motion({100, 0}));
        desk.at(10, events::mouse_button(MouseButton::right, true));
        desk.at(15, events::motion({50, 30}));
        desk.at(15, events::wheel({0, 2}));
        desk.run_to(20);
        EXPECT_NEAR(to_degrees(desk.control.camera().yaw()), hold ? -85 : -75, 1e-9);
        EXPECT_NEAR(to_degrees(desk.control.camera().pitch()), -3, 1e-9);
        EXPECT_NEAR(to_degrees(desk.control.camera().fov()), 43, 1e-9);
        EXPECT_FALSE(desk.control.moving());
    }
}

TEST(FlyControl, FliesForExactlyAsLongAsTheKeyIsDown) {
    Desk<FlyControl> desk{FlyCamera{}, Settings{}};
    desk.at(5, events::key(Key::w, true));
    desk.at(7, events::key(Key::left_shift, true));
    desk.at(10, events::key(Key::w, false));
    desk.run_to(33, 30);
    EXPECT_TRUE(close(desk.control.camera().position(), {0, 0, -5 * (0.002 + 4 * 0.003)}));
}

TEST(FlyControl, DiagonalsAreNoFaster) {
    Desk<FlyControl> desk{FlyCamera{}, Settings{}};
    for (const Key key : {Key::w, Key::d, Key::e}) desk.at(100, events::key(key, true));
    desk.run_to(1100);
    EXPECT_NEAR(length(desk.control.camera().position()), 5, 1e-9);
}

TEST(FlyControl, TurningInFlightMakesACircle) {
    Desk<FlyControl> desk{FlyCamera{}, Settings{}};
    desk.at(100, events::stick(0, Stick::left, {0, -1}));
    desk.at(100, events::stick(0, Stick::right, {1, 0}));
    desk.run_to(1100, 15);
    EXPECT_TRUE(close(desk.control.camera().position(), {2 * 5 / pi, 0, 0}, 1e-4));
}

TEST(FlyControl, InertiaDelaysTheFlightAndLosesNoneOfIt) {
    Desk<FlyControl> desk{FlyCamera{}, Settings{.inertia = seconds(0.25)}};
    desk.at(100, events::key(Key::d, true));
    desk.at(1100, events::key(Key::d, false));
    desk.run_to(1100);
    EXPECT_NEAR(desk.control.camera().position().x, 5 - 1.25 * (1 - std::exp(-4)), 1e-9);
    desk.run_to(4000);
    EXPECT_NEAR(desk.control.camera().position().x, 5, 0.002);
}

TEST(FlyControl, MakesUpAtMostASecondOfAStall) {
    Desk<FlyControl> desk{FlyCamera{}, Settings{}};
    desk.at(1, events::key(Key::e, true));
    desk.frame(seconds(3600));
    EXPECT_NEAR(desk.control.camera().position().y, 5, 1e-9);
    desk.control.set_camera(FlyCamera{{7, 0, 0}});
    EXPECT_EQ(desk.control.camera().position(), (Vec3{7, 0, 0}));
}

}  // namespace
}  // namespace panbar::fly_control_test
