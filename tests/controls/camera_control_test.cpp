#include <panbar/base/snapshot.hpp>
#include <panbar/controls/fly_control.hpp>
#include <panbar/controls/orbit_control.hpp>
#include <panbar/controls/pan_zoom_control.hpp>

#include "controls/desk.hpp"
#include "support/allocations.hpp"
#include "support/views.hpp"

namespace panbar::camera_control_test {
namespace {

using namespace test;

/// Two seconds of every device at random, after which all is let go.
template <class Control>
void fidget(Desk<Control>& desk, std::uint64_t seed) {
    Random random{seed};
    constexpr std::array keys{Key::w,  Key::d,      Key::e,          Key::left,
                              Key::up, Key::equals, Key::left_shift, Key::home};
    for (int i = 0; i < 300; ++i) {
        const double ms = random.number(1, 2000);
        const Vec2 tilt = xy(any_point(random, 1));
        const bool down = random.chance(0.4);
        switch (random.integer(0, 8)) {
        case 0: desk.at(ms, events::key(random.pick(keys), down)); break;
        case 1:
            desk.at(ms, events::mouse_button(static_cast<MouseButton>(random.integer(0, 2)), down));
            break;
        case 2: desk.at(ms, events::stick(0, down ? Stick::left : Stick::right, tilt)); break;
        case 3: desk.at(ms, events::wheel(tilt)); break;
        case 4: desk.at(ms, events::motion(tilt * 30)); break;
        case 5: desk.at(ms, events::finger(i % 3, Vec2{400, 300} + tilt * 200, down)); break;
        case 6: desk.at(ms, events::finger_move(i % 3, Vec2{400, 300} + tilt * 200)); break;
        default: desk.at(ms, events::cursor(Vec2{400, 300} + tilt * 100));
        }
    }
    desk.at(2001, events::focus(false));
    desk.at(2001, events::plug(DeviceKind::pad, 0, false));
}

template <class ItsControl, class Camera, class Settings>
struct Kind {
    using ItsSettings = Settings;
    static Desk<ItsControl> desk(bool soft = true) {
        return {Camera{}, soft ? Settings{.smoothing = 12, .inertia = seconds(0.2)} : Settings{}};
    }
};

template <class Kind>
class EveryControl : public testing::Test {};
using Kinds = testing::Types<Kind<FlyControl, FlyCamera, FlyControlSettings>,
                             Kind<OrbitControl, Turntable, OrbitControlSettings>,
                             Kind<PanZoomControl, PanZoomCamera, PanZoomControlSettings>>;
TYPED_TEST_SUITE(EveryControl, Kinds, );

TYPED_TEST(EveryControl, GivesTheSameBitsAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const auto hashes_at = [&](int fps) {
            auto desk = TypeParam::desk(seed % 2 == 0);
            fidget(desk, seed);
            std::vector<std::uint64_t> hashes;
            for (const double ms : {0.0, 777.7, 1500.0, 2100.0}) {
                desk.run_to(ms, fps);
                hashes.push_back(desk.hash());
            }
            EXPECT_TRUE(is_valid(desk.view()));
            return hashes;
        };
        const auto slow = hashes_at(30);
        EXPECT_NE(slow[1], slow[2]);
        EXPECT_EQ(hashes_at(240), slow);
        EXPECT_EQ(hashes_at(7), slow);
    }
}

TYPED_TEST(EveryControl, ComesToRestAndSaysSo) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        auto desk = TypeParam::desk();
        EXPECT_FALSE(desk.control.moving());
        fidget(desk, seed);
        desk.run_to(2010);
        EXPECT_TRUE(desk.control.moving());
        while (desk.control.moving() && desk.input.now() < seconds(6))
            desk.frame(desk.input.now() + milliseconds(5));
        ASSERT_FALSE(desk.control.moving());
        EXPECT_FALSE(desk.frame(seconds(1e6)));
    }
}

TYPED_TEST(EveryControl, AsksForTheFirstFrameAndForOneAfterAResizeOrARestore) {
    auto desk = TypeParam::desk();
    EXPECT_TRUE(desk.frame(milliseconds(0)));
    EXPECT_FALSE(desk.frame(milliseconds(0)));
    desk.area.width = 500;
    EXPECT_TRUE(desk.frame(milliseconds(0)));
    Snapshot start;
    desk.control.save(start);
    fidget(desk, 1);
    desk.run_to(6000);
    ASSERT_FALSE(desk.frame(seconds(7)));
    ASSERT_TRUE(desk.control.restore(start));
    EXPECT_TRUE(desk.frame(seconds(8)));
}

TYPED_TEST(EveryControl, RestoresExactlyAndNeverAllocates) {
    auto desk = TypeParam::desk();
    fidget(desk, 1);
    desk.run_to(900);
    Snapshot input;
    Snapshot control;
    desk.input.save(input);
    desk.control.save(control);
    desk.run_to(1800);
    const auto first = desk.hash();
    ASSERT_TRUE(desk.input.restore(input));
    desk.rewind();
    EXPECT_EQ(allocations_in([&] {
                  EXPECT_TRUE(desk.control.restore(control));
                  desk.control.save(control);
                  desk.run_to(1800);
              }),
              0);
    EXPECT_EQ(desk.hash(), first);
    EXPECT_FALSE(desk.control.restore(input));
    EXPECT_FALSE(TypeParam::desk().control.restore(control));
}

TYPED_TEST(EveryControl, ReleasesThatItMissedLeaveNothingStuck) {
    auto desk = TypeParam::desk(false);
    desk.at(1, events::stick(0, Stick::right, {1, 0}));
    desk.at(1, events::stick(0, Stick::left, {1, 0}));
    desk.at(2, events::cursor({10, 10}));
    desk.at(2, events::mouse_button(MouseButton::left, true));
    desk.run_to(50);
    desk.input.push(events::plug(DeviceKind::pad, 0, false));
    desk.input.push(events::mouse_button(MouseButton::left, false));
    desk.input.update(milliseconds(60));
    desk.input.frame();
    desk.run_to(80);
    desk.at(90, events::cursor({50, 50}));
    EXPECT_FALSE(desk.frame(milliseconds(100)));
    EXPECT_FALSE(desk.control.moving());
}

TYPED_TEST(EveryControl, FeelsTheSameWhenInputsYIsUp) {
    auto usual = TypeParam::desk();
    decltype(usual) flipped{
        usual.control.camera(),
        typename TypeParam::ItsSettings{.smoothing = 12, .inertia = seconds(0.2)},
        {.y_up = true}};
    for (auto* desk : {&usual, &flipped}) {
        fidget(*desk, 3);
        desk->run_to(1500);
    }
    EXPECT_TRUE(close(usual.view().eye(), flipped.view().eye()));
    EXPECT_TRUE(close(usual.view().forward(), flipped.view().forward()));
}

TEST(CameraControl, TakesTwoLines) {
    const Box model{{-1, -1, -1}, {1, 1, 1}};
    const Size framebuffer{800, 600};
    int draws = 0;
    const auto draw = [&](const View& /*view*/) { ++draws; };
    // docs: begin
    ActionMap map;
    OrbitControl orbit{map, Turntable::framed_on(model, 4.0 / 3), {.smoothing = 20}};
    Input input{map};
    // docs: end
    input.push(events::wheel({0, 1}));
    for (int frame = 1; frame <= 200; ++frame) {
        input.update(milliseconds(frame * 10));
        // docs: begin
        if (orbit.update(input.frame(), framebuffer)) draw(orbit.camera().view(framebuffer));
        // docs: end
    }
    EXPECT_GT(draws, 20);
    EXPECT_LT(draws, 60);
}

TEST(CameraControl, UsesTheMapsOwnActionsAndItsContext) {
    ActionMap map;
    map.add({.name = "edit_rise", .type = ActionType::axis, .positive = {"key:Space"}});
    FlyControl fly{map, FlyCamera{}, {.name = "edit", .context = "editing"}};
    Input input{map};
    for (const Key key : {Key::space, Key::w})
        input.push(events::key(key, true, milliseconds(100)));
    input.update(milliseconds(300));
    fly.update(input.frame(), {800, 600});
    EXPECT_TRUE(close(fly.camera().position(), {0, 1, 0}));
    input.push_context(map.find_context("editing"));
    input.update(milliseconds(400));
    fly.update(input.frame(), {800, 600});
    EXPECT_LT(fly.camera().position().z, -0.3);
}

}  // namespace
}  // namespace panbar::camera_control_test
