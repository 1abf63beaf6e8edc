#include <fstream>

#include "controls_menu/settings_home.hpp"
#include "scenes/controls_menu/controls_menu.hpp"
#include "support/binding_lists.hpp"
#include "support/display/xvfb.hpp"
#include "support/hands.hpp"

namespace panbar::test {
namespace {

using namespace playground::controls_menu;

struct ControlsMenuScene : testing::Test {
    void restart() { scene = std::make_unique<ControlsMenu>(); }

    void send(Event event) const {
        Input& input = scene->input();
        input.push(event);
        input.update(input.now() + milliseconds(16));
        scene->update({1280, 720});
    }
    void tap(std::string_view control, int times = 1) const {
        for (int i = 0; i < 2 * times; ++i)
            send(event_for(control, {i % 2 == 0 ? 1.0 : 0.0, 0}, no_time));
    }
    Cell cell(std::string_view name, int column = 0) const {
        return {scene->sheet().cell({scene->input().map().find_bindable(name)}).row, column};
    }
    Cell button(Button which) const {
        return {scene->sheet().button_row(), static_cast<int>(which)};
    }
    void click(Cell where, std::string_view control = "mouse:Left") const {
        send(events::cursor(center(scene->sheet().area(where))));
        tap(control);
    }
    std::string text(std::string_view name, int column = 0) const {
        return scene->menu().text(scene->sheet().slot(cell(name, column)));
    }

    SettingsHome home;
    std::unique_ptr<ControlsMenu> scene = std::make_unique<ControlsMenu>();
};

TEST_F(ControlsMenuScene, WorksWithOnlyAKeyboard) {
    tap("key:Down", 4);
    tap("key:Enter");
    EXPECT_EQ(text("jump"), "Press…");
    tap("key:Down");
    EXPECT_EQ(text("jump"), "Down");
    tap("key:Delete");
    EXPECT_EQ(text("jump"), "");
    tap("key:Left");
    tap("key:Enter");
    EXPECT_EQ(text("jump"), "Space");
}

TEST_F(ControlsMenuScene, WorksWithOnlyAMouse) {
    click(cell("jump", 1));
    EXPECT_EQ(text("jump", 1), "Press…");
    tap("mouse:Right");
    EXPECT_EQ(text("jump", 1), "Mouse Right");
    click(cell("crouch"), "mouse:Right");
    EXPECT_EQ(text("crouch"), "C");
    click(button(Button::reset_all));
    EXPECT_THAT(scene->menu().rebinder.changed(), testing::IsEmpty());
    click(button(Button::try_it));
    EXPECT_FALSE(scene->is_open());
    tap("mouse:Middle");
    EXPECT_TRUE(scene->is_open());
}

TEST_F(ControlsMenuScene, WorksWithOnlyAPad) {
    tap("pad:A");
    tap("pad:Back");
    EXPECT_EQ(text("move.up"), "W");
    tap("axis:LeftY", 4);
    tap("pad:DPadRight", 2);
    tap("pad:A");
    tap("pad:B");
    EXPECT_EQ(text("jump", 2), "B");
    EXPECT_EQ(text("crouch", 2), "A");
    EXPECT_EQ(scene->menu().message, "B was used by Crouch");
    tap("pad:X");
    EXPECT_EQ(text("jump", 2), "");
}

TEST_F(ControlsMenuScene, LockedRowStaysAndSaysSo) {
    click(cell("pause"));
    EXPECT_EQ(scene->menu().message, "Pause is locked");
    click(cell("jump"));
    tap("key:P");
    EXPECT_EQ(scene->menu().message, "P is used by Pause");
    EXPECT_EQ(text("jump"), "Space");
    EXPECT_TRUE(scene->is_open());
}

TEST_F(ControlsMenuScene, BindingsAndLanguageAreThereAfterARestart) {
    click(button(Button::language));
    click(cell("horn"));
    tap("key:LeftShift");
    click(cell("brake"));
    tap("key:3");
    restart();
    EXPECT_EQ(text("horn"), "Maj gauche");
    EXPECT_EQ(scene->menu().label(scene->input().map().find("horn")), "Klaxonner");
    EXPECT_TRUE(scene->uses(Key::digit3));
    EXPECT_FALSE(scene->uses(Key::digit4));
}

TEST_F(ControlsMenuScene, ShowsWhatIsWrongWithItsFile) {
    create_directories(home.file().parent_path());
    std::ofstream{home.file()} << "[input]\nkey_jump = F\n";
    restart();
    EXPECT_THAT(scene->menu().message, testing::StartsWith("settings.ini:2: error: key_jump"));
}

/// The real program in a window that fills the screen, judged by what it draws.
class RunningMenu {
public:
    RunningMenu() {
        EXPECT_TRUE(eventually([&] { return display.pixel(640, 56) != 0; })) << program_.errors();
        display.focus("^panbar playground$");
    }

    bool shows(Vec2 place, std::uint32_t color) const {
        const std::uint32_t seen =
            display.pixel(static_cast<int>(place.x), static_cast<int>(place.y));
        return ((seen ^ color) & 0xF8F8F8U) == 0;
    }
    bool jumps() const { return shows(Yard::jump_lamp(), 0x5EEAD4); }
    void expect_jump_on(const std::string& key) const {
        display.xdotool("keydown " + key);
        EXPECT_TRUE(eventually([&] { return jumps(); })) << key;
        display.xdotool("keyup " + key);
        EXPECT_TRUE(eventually([&] { return !jumps(); })) << key;
    }
    void quit() {
        display.xdotool("key Escape");
        EXPECT_EQ(program_.wait(), 0);
        EXPECT_TRUE(eventually([&] { return display.pixel(640, 56) == 0; }));
    }

    const Xvfb& display = Xvfb::get();

private:
    // By default SDL drops a click that comes just after the focus.
    Process program_{{"env", "SDL_MOUSE_FOCUS_CLICKTHROUGH=1", PLAYGROUND, "--scene", "5"}};
};

TEST_F(ControlsMenuScene, RealClickAndKeyRebindJumpWhichWorksAfterARestart) {
    const Rect area = scene->sheet().area(cell("jump"));
    const Vec2 corner{area.x + 8, area.y + 5};
    RunningMenu first;
    first.expect_jump_on("space");
    const auto listening = [&] { return first.shows(corner, 0xFFC857); };
    // On a very busy machine the capture may time out before the key comes.
    for (int attempt = 0; attempt < 3 && !home.has("key_jump = key:F,"); ++attempt) {
        first.display.xdotool("mousemove " + std::to_string(static_cast<int>(corner.x)) + " " +
                              std::to_string(static_cast<int>(corner.y)) + " click 1");
        if (!eventually(listening)) continue;
        first.display.xdotool("key f");
        ASSERT_TRUE(eventually([&] { return !listening(); }));
    }
    ASSERT_TRUE(home.has("key_jump = key:F,"));
    first.quit();

    RunningMenu second;
    second.expect_jump_on("f");
    second.quit();
}

}  // namespace
}  // namespace panbar::test
