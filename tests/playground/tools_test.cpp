#include "tools/tools.hpp"

#include <gtest/gtest.h>

#include "controls_menu/settings_home.hpp"
#include "frame/host.hpp"

namespace playground {
namespace {

TEST(Tools, F12OpensAndClosesThemInEveryScene) {
    const pb::test::SettingsHome home;
    Canvas canvas;
    for (const SceneEntry& entry : scenes()) {
        Host host{entry.number, make_tools};
        pb::Input& input = host.scene().input();
        const auto drawn_after_f12 = [&] {
            for (const bool down : {true, false}) input.push(pb::events::key(pb::Key::f12, down));
            for (int i = 0; i < 4; ++i)
                host.update(input.now() + pb::milliseconds(20), {1280, 720});
            canvas.begin({1280, 720});
            const std::size_t background = canvas.mesh().vertices.size();
            host.layers().back()->draw(canvas);
            return canvas.mesh().vertices.size() - background;
        };
        EXPECT_GT(drawn_after_f12(), 200U) << entry.title;
        EXPECT_NE(input.actual_mouse_mode(), pb::MouseMode::captured) << entry.title;
        EXPECT_EQ(drawn_after_f12(), 0U) << entry.title;
        EXPECT_FALSE(host.layers().back()->moving()) << entry.title;
    }
}

}  // namespace
}  // namespace playground
