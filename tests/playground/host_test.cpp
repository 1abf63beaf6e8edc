#include "frame/host.hpp"

#include <gtest/gtest.h>

namespace playground {
namespace {

class Hosting : public testing::Test {
protected:
    void frame() { host.update(input.now() + pb::milliseconds(20), {1280, 720}); }
    void tap(pb::Key key) {
        for (const bool down : {true, false}) input.push(pb::events::key(key, down));
        frame();
    }

    Host host{1};
    pb::Input& input = host.scene().input();
};

TEST_F(Hosting, NumberKeysAskForScenesAndEscapeQuits) {
    tap(pb::Key::digit0);
    EXPECT_EQ(host.request(), std::nullopt);
    tap(pb::Key::digit2);
    EXPECT_EQ(host.request(), 2);
    input.set_paused(true);
    tap(pb::Key::escape);
    EXPECT_EQ(host.request(), Host::quit);
}

TEST_F(Hosting, KeysThatAreTypedOrTakenDoNotSwitch) {
    input.set_text_capture(true);
    tap(pb::Key::digit2);
    input.set_text_capture(false);
    input.add_handler({.on_event = [](const pb::RoutedEvent& /*event*/) { return true; }});
    tap(pb::Key::escape);
    EXPECT_EQ(host.request(), std::nullopt);
}

TEST_F(Hosting, SceneAtRestAsksForNoFrames) {
    frame();
    EXPECT_EQ(host.next_due(), input.now());
    for (int i = 0; i < 50; ++i) frame();
    tap(pb::Key::p);
    for (int i = 0; i < 100; ++i) frame();
    EXPECT_EQ(host.next_due(), pb::never);
}

TEST(TimelineScene, SliderSetsTheFrameRateWithinItsEnds) {
    Host host{2};
    pb::Input& input = host.scene().input();
    const auto rate_after = [&](const pb::Event& event) {
        input.push(event);
        host.update(input.now() + host.scene().frame_time(), {1280, 720});
        return 1 / pb::to_seconds(host.scene().frame_time());
    };
    EXPECT_NEAR(rate_after(pb::events::cursor({330, 86})), 60, 0.01);
    EXPECT_NEAR(rate_after(pb::events::mouse_button(pb::MouseButton::left, true)), 35, 0.01);
    EXPECT_NEAR(rate_after(pb::events::cursor({-500, 300})), 5, 0.01);
    EXPECT_NEAR(rate_after(pb::events::cursor({5000, 300})), 240, 0.01);
    rate_after(pb::events::mouse_button(pb::MouseButton::left, false));
    EXPECT_NEAR(rate_after(pb::events::cursor({330, 86})), 240, 0.01);
}

}  // namespace
}  // namespace playground
