// The snippets of docs/players.md.

#include <panbar/input/prompts.hpp>

#include "support/hands.hpp"

namespace panbar::test {
namespace {

TEST(Manual, PlayersJoinJumpAndRumble) {
    ActionMap map;
    const ActionId jump = map.add({.name = "jump", .bindings = {"key:Space", "pad:A"}});
    // docs: begin
    Input input{map, {.players = 4, .join = {.open = true}}};
    // docs: end
    const auto frame = [&](std::initializer_list<Event> events) {
        input.push(events);
        input.update(input.now() + milliseconds(16));
        // docs: begin
        for (const PlayerNotice& notice : input.notices())
            if (notice.type == NoticeType::lost) input.set_paused(true);
        for (int index = 0; index < input.players(); ++index) {
            const Player player = input.player(index);
            if (player.frame().pressed(jump))
                player.rumble({.low = 0.6, .length = seconds(0.3), .fade = seconds(0.2)});
        }
        // docs: end
    };
    input.set_device_info(DeviceKind::pad, 0, {.style = PadStyle::playstation});
    frame(
        {events::pad_button(0, PadButton::start, true), events::pad_button(0, PadButton::a, true)});
    EXPECT_EQ(input.motors().low, 0.6);
    // docs: begin
    const Prompt shown = prompt(input.player(0), jump);  // "Cross", and {"playstation/cross"}
    // docs: end
    EXPECT_EQ(shown.name, "Cross");
    EXPECT_THAT(shown.glyphs, testing::ElementsAre("playstation/cross"));
    frame({events::plug(DeviceKind::pad, 0, false)});
    EXPECT_TRUE(input.paused());
}

}  // namespace
}  // namespace panbar::test
