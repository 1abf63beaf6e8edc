#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include <map>
#include <set>

#include "input/random_game.hpp"
#include "support/allocations.hpp"

namespace panbar::test {
namespace {

constexpr int promise_runs = 40;

/// What one reader saw of each action.
struct Seen {
    void add(const Actions& actions, std::size_t count) {
        edges.resize(count);
        for (std::uint32_t i = 0; i < count; ++i) {
            edges[i].first += actions.presses({i});
            edges[i].second += actions.releases({i});
            ASSERT_EQ(edges[i].first - edges[i].second, actions.held({i}) ? 1 : 0)
                << "action " << i;
        }
    }

    std::vector<std::pair<int, int>> edges;
};

struct Outcome {
    Seen frames;
    Seen steps;
    Seen slow_steps;
    std::vector<std::uint64_t> step_hashes;
    std::vector<std::tuple<Time, std::uint32_t, ChangeType>> edges;
};

/// Plays a game whose steps make calls of their own, and at its end lets go of everything.
Outcome play_at(const RandomGame& game, Time frame_length, bool with_calls = true) {
    Input input{game.map, {.max_catch_up = seconds(10)}};
    FixedStep fast{input, milliseconds(2)};
    FixedStep slow{input, milliseconds(20)};
    const std::size_t count = game.map.action_limit();
    Outcome outcome;
    const Time end = RandomGame::length + milliseconds(100);
    for (Time last; last < end;) {
        const Time now = std::min(last + frame_length, end);
        game.push(input, last, now);
        if (last < RandomGame::length && now >= RandomGame::length)
            input.push(events::focus(false, RandomGame::length));
        input.update(last = now);
        for (const Step& step : fast.steps()) {
            outcome.steps.add(step, count);
            Hasher hasher;
            hasher.add(step.end.real);
            for (std::uint32_t i = 0; i < count; ++i) {
                hasher.add(step.presses({i}));
                hasher.add(step.value({i}));
                hasher.add(step.progress({i}));
            }
            outcome.step_hashes.push_back(hasher.value());
            if (with_calls && step.end.real < RandomGame::length - milliseconds(50) &&
                hasher.value() % 8 == 0)
                random_call(input, hasher.value());
            for (std::uint32_t i = 0; step.end.real >= RandomGame::length && i < count; ++i)
                input.release({i});
        }
        for (const Step& step : slow.steps()) outcome.slow_steps.add(step, count);
        outcome.frames.add(input.frame(), count);
        for (const Change& change : input.frame().changes())
            if (change.type <= ChangeType::release)
                outcome.edges.emplace_back(change.time, change.action, change.type);
    }
    return outcome;
}

TEST(Promises, NoPressIsLostOrSeenTwiceByAnyReaderAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < promise_runs; ++seed) {
        SCOPED_TRACE(seed);
        const RandomGame game{seed};
        const Outcome first = play_at(game, seconds(1.0 / 7));
        const Outcome second = play_at(game, seconds(1.0 / 240));
        ASSERT_GT(first.edges.size(), 4U);
        ASSERT_EQ(first.frames.edges, first.steps.edges);
        ASSERT_EQ(first.frames.edges, first.slow_steps.edges);
        ASSERT_EQ(first.edges, second.edges);
        ASSERT_EQ(first.step_hashes, second.step_hashes);
    }
}

TEST(Promises, PressesAndReleasesAlternateAndEveryPressGetsOneRelease) {
    for (std::uint64_t seed = 100; seed < 100 + promise_runs; ++seed) {
        std::set<std::uint32_t> held;
        for (const auto& [time, action, type] : play_at(RandomGame{seed}, milliseconds(50)).edges)
            ASSERT_TRUE(type == ChangeType::press ? held.insert(action).second
                                                  : held.erase(action) == 1)
                << seed;
        ASSERT_THAT(held, testing::IsEmpty()) << seed;
    }
}

TEST(Promises, AnActionIsHeldWhileAnyOfItsBindingsIs) {
    for (std::uint64_t seed = 0; seed < promise_runs; ++seed) {
        Random random{seed};
        ActionMap map;
        for (int i = 0; i < 8; ++i)
            map.add({.name = std::to_string(i),
                     .bindings = {random.pick(random_buttons), random.pick(random_buttons),
                                  random.pick(random_buttons)}});
        Hands hands{map};
        std::map<std::string, bool> down;
        for (int time = 1; time < 100; ++time) {
            const char* control = random.pick(random_buttons);
            down[control] = random.chance(0.4);
            const Actions frame = hands.set(time, control, down[control] ? 1 : 0).frame_at(time);
            for (const ActionId action : map.actions()) {
                const std::vector<std::string>& list = map.get(action)->bindings;
                ASSERT_EQ(frame.held(action),
                          std::any_of(list.begin(), list.end(),
                                      [&](const std::string& text) { return down[text]; }))
                    << seed;
            }
        }
    }
}

TEST(Promises, AHandlerThatSawAPressSeesExactlyOneRelease) {
    for (std::uint64_t seed = 0; seed < promise_runs; ++seed) {
        const RandomGame game{seed};
        Random random{seed};
        Input input{game.map};
        std::set<std::pair<int, std::string>> held;
        int presses = 0;
        for (int handler = 0; handler < 6; ++handler) {
            input.add_handler(
                {.route = static_cast<Route>(handler % 4),
                 .on_event = [&, handler](const RoutedEvent& event) {
                     const std::pair key{handler, to_string(control_of(event))};
                     if (event.is_button()) {
                         EXPECT_TRUE(event.down ? held.insert(key).second : held.erase(key) == 1)
                             << seed;
                         presses += event.down ? 1 : 0;
                     }
                     if (random.chance(0.02)) input.set_paused(!input.paused());
                     if (random.chance(0.02))
                         input.set_mouse_mode(random.chance(0.5) ? MouseMode::captured
                                                                 : MouseMode::visible);
                     return random.chance(0.2);
                 }});
        }
        game.push(input, {}, RandomGame::length);
        input.push(events::focus(false));
        input.update(RandomGame::length);
        ASSERT_GT(presses, 10);
        ASSERT_THAT(held, testing::IsEmpty()) << seed;
    }
}

TEST(Promises, TheOrderOfBindingsNeverMatters) {
    for (std::uint64_t seed = 200; seed < 200 + promise_runs / 2; ++seed) {
        const RandomGame game{seed};
        RandomGame reversed = game;
        for (const ActionId id : game.map.actions()) {
            Action action = *game.map.get(id);
            for (int way = 0; way < direction_count; ++way) {
                std::vector<std::string>& list =
                    binding_strings(action, static_cast<Direction>(way));
                std::reverse(list.begin(), list.end());
            }
            Problems problems;
            ASSERT_TRUE(reversed.map.replace(id, action, problems));
        }
        ASSERT_EQ(play_at(game, milliseconds(100)).edges,
                  play_at(reversed, milliseconds(100)).edges)
            << seed;
    }
}

TEST(Promises, AHoldFiresAtItsExactTimeWhicheverBindingDrivesIt) {
    Random random{7};
    for (int run = 0; run < 100; ++run) {
        const Time hold = microseconds(random.integer(1, 500'000));
        const Time start = microseconds(random.integer(0, 100'000));
        const std::vector<std::string> list{"key:Q", "pad0:A", "axis0:RightTrigger",
                                            "joy3:Hat2Left"};
        Input input{map_of({{.name = "a",
                             .bindings = list,
                             .trigger = {.type = TriggerType::hold, .time = hold}}})};
        input.update(start);
        input.push(event_for(random.pick(list), {1, 0}, start));
        while (input.now() < seconds(1))
            input.update(input.now() + microseconds(random.integer(1, 200'000)));
        ASSERT_EQ(input.frame().pressed_at({0}), start + hold);
    }
}

TEST(Promises, AStallOfAnyLengthLosesNothing) {
    for (std::uint64_t seed = 300; seed < 300 + promise_runs / 2; ++seed) {
        const RandomGame game{seed};
        const Outcome stalled = play_at(game, seconds(5), false);
        ASSERT_EQ(stalled.edges, play_at(game, milliseconds(16), false).edges) << seed;
    }
    Hands hands{{.name = "a", .bindings = {"key:A"}}};
    for (int i = 0; i < 20'000; ++i) hands.tap(i, "key:A", 0.5);
    EXPECT_EQ(hands.frame_at(20'000).presses(hands["a"]), 20'000);
}

/// Runs frames of 10 ms with the game's calls among them, and gives a hash of all that was read.
std::uint64_t run_frames(const RandomGame& game, Input& input, FixedStep& loop, int from, int to,
                         bool rebinds) {
    Hasher hasher;
    for (int frame = from; frame < to; ++frame) {
        game.push(input, milliseconds(10) * frame, milliseconds(10) * (frame + 1));
        input.update(milliseconds(10) * (frame + 1));
        for (const Step& step : loop.steps())
            for (std::uint32_t i = 0; i < game.map.action_limit(); ++i)
                hasher.add(step.value({i}) + Vec2{0, 1} * step.presses({i}));
        for (std::uint32_t i = 0; i < game.map.action_limit(); ++i)
            hasher.add(input.frame().value({i}));
        input.hash(hasher);
        if (frame % 3 == 0) random_call(input, static_cast<std::uint64_t>(frame), rebinds);
    }
    return hasher.value();
}

TEST(Snapshots, RestoringGivesTheSameRunAgain) {
    for (std::uint64_t seed = 0; seed < promise_runs; ++seed) {
        const RandomGame game{seed};
        Input input{game.map};
        FixedStep loop{input, milliseconds(3)};
        const int from = static_cast<int>(seed) + 1;
        run_frames(game, input, loop, 0, from, true);
        Snapshot snapshot;
        input.save(snapshot);
        const std::uint64_t first = run_frames(game, input, loop, from, from + 40, false);
        ASSERT_TRUE(input.restore(snapshot));
        ASSERT_EQ(run_frames(game, input, loop, from, from + 40, false), first) << seed;
    }
}

TEST(Snapshots, AreRefusedByAnotherInputAndAfterTheMapChanged) {
    Input input{RandomGame{1}.map};
    Snapshot snapshot;
    EXPECT_FALSE(input.restore(snapshot));
    input.save(snapshot);
    EXPECT_FALSE(Input{input.map()}.restore(snapshot));
    ActionMap map = input.map();
    map.add({.name = "new"});
    input.set_map(map);
    EXPECT_FALSE(input.restore(snapshot));
}

TEST(Memory, ASteadyFrameAllocatesNothingWithEverythingInUse) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const RandomGame game{seed};
        Input input{game.map};
        FixedStep loop{input, milliseconds(1)};
        input.add_handler(
            {.name = "a handler with a long name",
             .on_event = [](const RoutedEvent& event) { return event.presses({2}); }});
        Snapshot snapshot;
        snapshot.reserve(1 << 16);
        input.save(snapshot);
        std::string text;
        text.reserve(1024);
        const auto play = [&] {
            input.restore(snapshot);
            for (int frame = 0; frame < 100; ++frame) {
                input.push_text("é");
                run_frames(game, input, loop, frame, frame + 1, false);
                input.drain_text(text);
            }
        };
        play();
        EXPECT_EQ(allocations_in(play), 0) << seed;
    }
}

}  // namespace
}  // namespace panbar::test
