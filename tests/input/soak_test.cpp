#include <panbar/base/math.hpp>
#include <panbar/input/presets.hpp>

#include "support/allocations.hpp"
#include "support/hands.hpp"

namespace panbar::test {
namespace {

// The frames are long, so that a day of them runs in about a second.
TEST(Soak, ADayOfPlayGrowsNoMemoryAndLosesNoTime) {
    constexpr Time frame = seconds(2);
    constexpr std::int64_t frames = 43'200;
    Hands hands{map_of({{.name = "jump", .bindings = {"key:Space"}},
                        {.name = "fire",
                         .bindings = {"key:F"},
                         .trigger = {.type = TriggerType::repeat,
                                     .delay = seconds(0.7),
                                     .interval = seconds(0.7)}},
                        mouse_and_right_stick("look")}),
                {.max_catch_up = frame}};
    Input& input = hands.input;
    const ActionId jump = hands["jump"];
    const ActionId fire = hands["fire"];
    const ActionId look = hands["look"];
    FixedStep loop{input, seconds(0.3)};
    input.set_time_scale(0.3);
    hands.down(0, "key:F").set(0, "stick:Right", 1);

    std::int64_t steps = 0;
    std::int64_t jumps = 0;
    std::int64_t shots = 0;
    const auto play = [&](std::int64_t from, std::int64_t to) {
        for (std::int64_t i = from; i < to; ++i) {
            input.push(events::key(Key::space, true, frame * i + Time{1}));
            input.push(events::key(Key::space, false, frame * i + Time{2}));
            input.update(frame * (i + 1));
            for (const Step& step : loop.steps()) {
                ++steps;
                jumps += step.presses(jump);
                shots += step.presses(fire);
            }
        }
    };
    play(0, 10);
    EXPECT_EQ(allocations_in([&] { play(10, frames); }), 0);

    EXPECT_EQ(steps, 86'400);
    EXPECT_EQ(jumps, frames);
    EXPECT_EQ(shots, 1 + 864'000 / 7);
    const Actions last = input.frame();
    EXPECT_EQ(last.time_held(jump), Time{1});
    EXPECT_EQ(last.pressed_at(fire), milliseconds(700) * (shots - 1));
    EXPECT_DOUBLE_EQ(last.value(look).x, degrees(360));
}

}  // namespace
}  // namespace panbar::test
