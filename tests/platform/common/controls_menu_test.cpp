#ifdef TEST_PLAYGROUND

#include "scenes/controls_menu/controls_menu.hpp"

#include "controls_menu/settings_home.hpp"
#include "platform/common/desk.hpp"

namespace panbar::test {
namespace {

class RealControlsMenu : public Desk {
protected:
    ~RealControlsMenu() override { window.reset(); }

    SettingsHome home;
    playground::controls_menu::ControlsMenu scene;
};

TEST_F(RealControlsMenu, InFrenchTheForwardKeyReadsZAndStillMovesForward) {
    Input& input = scene.input();
    const Bindable forward = input.map().find_bindable("move.up");
    start(input, [&] {
        input.update(window->now());
        scene.update(window->framebuffer_size());
    });
    for (const auto& [layout, name] : {std::pair{"fr", "Z"}, {"us", "W"}}) {
        display.set_layout(layout);
        hand("");
        const std::string expected = name;
        EXPECT_TRUE(frames_until([&] { return scene.menu().text({forward}) == expected; }));
        hand("keydown 25");
        EXPECT_EQ(input.frame().value(forward.action).y, -1);
        hand("keyup 25");
    }
    EXPECT_FALSE(scene.menu().rebinder.differs(forward));
}

}  // namespace
}  // namespace panbar::test

#endif
