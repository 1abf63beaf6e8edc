#include <panbar/base/snapshot.hpp>

#include <functional>
#include <tuple>

#include "input/random_game.hpp"

// Features must not disturb each other, and the quick paths must agree with the general ones.

namespace panbar::test {
namespace {

constexpr std::uint64_t interplay_runs = 15;
constexpr Time interplay_frame = milliseconds(20);

using Entry = std::tuple<Time, std::uint32_t, ChangeType, double, double>;

/// The whole timeline of a game that has a spare action and a spare context. `meddle` runs before
/// each frame, and must make no difference.
std::vector<Entry> timeline_with(std::uint64_t seed, const std::function<void(Input&)>& meddle,
                                 int players = 1) {
    RandomGame game{seed};
    game.map.add({.name = "spare"});
    game.map.add_context({.name = "spare"});
    Input input{game.map, {.players = players}};
    std::vector<Entry> entries;
    for (Time last; last < RandomGame::length; last += interplay_frame) {
        meddle(input);
        game.push(input, last, last + interplay_frame);
        input.update(last + interplay_frame);
        for (const Change& change : input.frame().changes())
            entries.emplace_back(change.time, change.action, change.type, change.value.x,
                                 change.value.y);
        random_call(input, seed + entries.size());
    }
    return entries;
}

void expect_no_difference(const std::function<void(Input&)>& meddle, int players = 1) {
    for (std::uint64_t seed = 0; seed < interplay_runs; ++seed) {
        const std::vector<Entry> plain = timeline_with(seed, [](Input& /*input*/) {});
        ASSERT_GT(plain.size(), 10U);
        ASSERT_EQ(timeline_with(seed, meddle, players), plain) << seed;
    }
}

TEST(Interplay, AHandlerThatTakesNothingChangesNoAction) {
    expect_no_difference([](Input& input) {
        if (input.now() == Time{})
            input.add_handler({.on_event = [](const RoutedEvent& /*event*/) { return false; }});
    });
}

TEST(Interplay, AButtonThatCodeHasTouchedActsAsAPlainOne) {
    expect_no_difference([](Input& input) {
        for (const ActionId action : input.map().actions())
            if (input.now() == Time{}) input.release(action);
    });
}

TEST(Interplay, AnotherActionsRebindingOrContextDisturbsNothing) {
    expect_no_difference([](Input& input) {
        const ActionId spare = input.map().find("spare");
        input.set_bindings(spare, std::array{binding("key:Shift+F9")});
        input.push_context(input.map().find_context("spare"));
        input.set_bindings(spare, {});
        input.pop_context(input.map().find_context("spare"));
    });
}

TEST(Interplay, OtherPlayersOnTheSameDevicesDisturbNothing) {
    expect_no_difference(
        [](Input& input) {
            const Player other = input.player(static_cast<int>(input.now().ns % 7) + 1);
            // Text capture is everyone's.
            for (const ActionId action : input.map().actions())
                if (input.map().get(action)->starts_typing) other.force(action, {});
            other.set_devices(other.own_devices() == all_devices ? DeviceSet{} : all_devices);
            other.push_context({1});
        },
        8);
}

TEST(Interplay, ADetourThatIsUndoneByARestoreLeavesNoTrace) {
    expect_no_difference([](Input& input) {
        Snapshot snapshot;
        input.save(snapshot);
        Random random{static_cast<std::uint64_t>(input.now().ns)};
        for (int i = 0; i < 8; ++i) {
            random_call(input, static_cast<std::uint64_t>(random.integer(0, 9999)), false);
            input.push(random_event(random, input.now()));
            input.update(input.now() + milliseconds(9));
        }
        EXPECT_TRUE(input.restore(snapshot));
    });
}

TEST(Interplay, LosingFocusPressesNothing) {
    for (std::uint64_t seed = 0; seed < interplay_runs; ++seed) {
        const RandomGame game{seed};
        Input input{game.map};
        const Time stretch = milliseconds(150);
        for (Time last; last < RandomGame::length; last += stretch) {
            game.push(input, last, last + stretch);
            input.update(last + stretch);
            input.push(events::focus(false, input.now()));
            input.update(input.now());
            for (const ActionId action : game.map.actions()) {
                ASSERT_FALSE(input.frame().pressed(action)) << seed;
                ASSERT_FALSE(input.frame().held(action)) << seed;
            }
        }
    }
}

void upheaval(Input& input, Random& random) {
    const Player player = input.player(random.integer(0, input.players() - 1));
    const ActionId action{static_cast<std::uint32_t>(random.integer(0, 11))};
    switch (random.integer(0, 6)) {
    case 0: return input.set_paused(random.chance(0.4));
    case 1: return input.set_map(input.map());
    case 2: return input.set_joining(random.chance(0.5));
    case 3: return player.set_devices(random.chance(0.6) ? all_devices : DeviceSet{.pads = 1});
    case 4: return random.chance(0.3) ? player.force(action, {1, 0}) : player.unforce(action);
    case 5: return player.push_context({static_cast<std::uint32_t>(random.integer(0, 2))});
    default: return random_call(input, static_cast<std::uint64_t>(random.integer(0, 9999)));
    }
}

TEST(Interplay, EveryPlayersStepsGetOneReleaseForEachPressWhateverTheGameDoes) {
    constexpr int players = 3;
    constexpr std::uint32_t actions = 12;
    for (std::uint64_t seed = 0; seed < interplay_runs; ++seed) {
        const RandomGame game{seed};
        Random random{seed};
        Input input{game.map, {.players = players}};
        FixedStep loop{input, milliseconds(7)};
        std::array<std::array<int, actions>, players> owed{};
        const auto run_frame = [&] {
            input.update(input.now() + interplay_frame);
            for (const Step& step : loop.steps())
                for (int player = 0; player < players; ++player)
                    for (std::uint32_t i = 0; i < actions; ++i) {
                        const Actions seen = step.player(player);
                        owed[player][i] += seen.presses({i}) - seen.releases({i});
                        ASSERT_EQ(owed[player][i], seen.held({i}) ? 1 : 0) << seed;
                    }
        };
        while (input.now() < RandomGame::length) {
            game.push(input, input.now(), input.now() + interplay_frame);
            run_frame();
            upheaval(input, random);
        }
        input.set_paused(false);
        for (std::uint32_t i = 0; i < actions; ++i) {
            input.release({i});
            for (int player = 0; player < players; ++player) input.player(player).unforce({i});
        }
        input.push(events::focus(false));
        for (int frame = 0; frame < 3; ++frame) run_frame();
        ASSERT_THAT(owed, testing::Each(testing::Each(0))) << seed;
    }
}

}  // namespace
}  // namespace panbar::test
