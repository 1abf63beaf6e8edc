#include <panbar/controls/clicks.hpp>
#include <panbar/input/input.hpp>

#include <gtest/gtest.h>

namespace panbar::clicks_test {
namespace {

constexpr Event down = events::mouse_button(MouseButton::left, true);
constexpr Event up = events::mouse_button(MouseButton::left, false);

struct Clicking : testing::Test {
    std::optional<Vec2> frame(std::initializer_list<Event> happened, Time length = seconds(0.01)) {
        for (const Event& event : happened) input.push(event);
        input.update(input.now() + length);
        return clicks.update(input.frame());
    }

    ActionMap map;
    Clicks clicks{map};
    Input input{map};
};

TEST_F(Clicking, ClickIsWhereTheButtonWentDownAndIsGivenOnce) {
    EXPECT_EQ(frame({events::cursor({40, 30}), down, events::cursor({43, 30}), up,
                     events::cursor({300, 300})}),
              (Vec2{40, 30}));
    EXPECT_FALSE(frame({}));
}

TEST_F(Clicking, SlowClickCounts) {
    EXPECT_FALSE(frame({events::cursor({40, 30}), down}, seconds(3)));
    EXPECT_EQ(frame({up}), (Vec2{40, 30}));
}

TEST_F(Clicking, DragIsNoClickThoughItIsQuickAndComesBack) {
    EXPECT_FALSE(frame(
        {events::cursor({40, 30}), down, events::cursor({60, 30}), events::cursor({40, 30}), up}));
    EXPECT_TRUE(frame({down, up}));
}

TEST_F(Clicking, LosingTheFocusAndAPressThatTheUiTookAreNoClicks) {
    EXPECT_FALSE(frame({down, events::focus(false), events::focus(true), up}));
    Event taken = down;
    taken.taken = true;
    EXPECT_FALSE(frame({taken, up}));
}

TEST_F(Clicking, FingersTapIsAClickAndItsDragIsNot) {
    EXPECT_EQ(frame({events::finger(1, {70, 80}, true), events::finger(1, {70, 80}, false)}),
              (Vec2{70, 80}));
    EXPECT_FALSE(frame({events::finger(1, {70, 80}, true), events::finger_move(1, {170, 80}),
                        events::finger(1, {170, 80}, false)}));
}

}  // namespace
}  // namespace panbar::clicks_test
