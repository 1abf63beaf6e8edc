#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/controls/fly_control.hpp>

#include <algorithm>

#include "game.hpp"
#include "support/allocations.hpp"
#include "support/tapes.hpp"

namespace panbar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Take {
    std::string tape;
    std::vector<std::uint64_t> hashes;
};

Take record_game(Game& game, std::uint64_t seed, int frames,
                 const RecorderSettings& settings = {}) {
    Random random{seed};
    Take take;
    Recorder recorder{game.parts(), into(take.tape), settings};
    for (int i = 0; i < frames; ++i) {
        game.frame(random);
        recorder.frame();
        take.hashes.push_back(state_hash(game.parts()));
    }
    recorder.stop();
    EXPECT_FALSE(recorder.failed());
    return take;
}

Take record_game(std::uint64_t seed, int frames, const RecorderSettings& settings = {}) {
    Game game;
    return record_game(game, seed, frames, settings);
}

TEST(Recorder, AGameReplaysToTheSameHashesWithNoGame) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Take take = record_game(seed, 150, {.keep_text = seed % 3 == 0});
        Set set;
        const std::vector<std::uint64_t> hashes =
            set.play(take.tape, {.fps = 7, .step = milliseconds(33)});
        ASSERT_EQ(set.said, "") << "seed " << seed;
        ASSERT_EQ(hashes, take.hashes);
    }
}

TEST(Recorder, AGameReplaysInsideItselfFromTheEventsAlone) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Game first;
        first.input.set_bindings(first["fire"], std::array{binding("key:Z")});
        const Take take = record_game(first, seed, 150);
        Game game;
        // docs: begin
        Playback playback{game.parts(), tape_from_text(take.tape), {.events_only = true}};
        while (playback.next_frame()) game.run();  // All of the frame that follows the update.
        // docs: end
        ASSERT_EQ(text_of(playback.problems()), "") << "seed " << seed;
        EXPECT_EQ(playback.frames(), 150);
        EXPECT_EQ(game.body, first.body);
    }
}

TEST(Recorder, AGameThatReplaysInsideItselfKeepsItsViewport) {
    Game first;
    Game game;
    for (Game* each : {&first, &game}) each->director.resize({400, 300});
    Playback playback{
        game.parts(), tape_from_text(record_game(first, 1, 20).tape), {.events_only = true}};
    while (playback.next_frame()) game.run();
    EXPECT_EQ(text_of(playback.problems()), "");
}

TEST(Recorder, AGameThatHasChangedIsCaughtInsideItself) {
    Game game;
    game.body.x = 1e-9;
    Playback playback{game.parts(), tape_from_text(record_game(1, 20).tape), {.events_only = true}};
    while (playback.next_frame()) game.run();
    EXPECT_THAT(text_of(playback.problems()), HasSubstr("the state hash differs"));
}

TEST(Recorder, AWrittenTapeRecordsToOneThatRecordsToItself) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random{seed};
        const std::string written = random_tape(random, 60);
        const PlaybackSettings settings{.step = milliseconds(static_cast<double>(seed % 3) * 3.5)};
        const std::string recorded = Set{}.record(written, settings);
        Set set;
        ASSERT_EQ(set.play(recorded), Set{}.play(written, settings)) << set.said << "\n" << written;
        EXPECT_EQ(Set{}.record(recorded), recorded);
    }
}

TEST(Recorder, WhatThePlayerSetBeforeItBeganIsInTheTape) {
    Game game;
    game.input.set_bindings(game["jump"], std::array{binding("key:V")});
    game.input.set_look({.sensitivity = 3, .invert_y = true});
    game.input.push_context(game.input.map().find_context("driving"));
    game.input.player(1).set_devices({.pads = 1});
    game.input.set_mirrored(true);
    game.input.set_device_info(DeviceKind::pad, 0, {.name = "Pad"});
    game.director.resize({800, 600});
    game.director.set_accessibility({.shake_scale = 0.5});
    const Take take = record_game(game, 5, 100);
    Set set;
    set.input.player(1).set_look({.sensitivity = 9});
    EXPECT_EQ(set.play(take.tape), take.hashes) << set.said;
    EXPECT_EQ(set.input.device_info(DeviceKind::pad, 0).name, "Pad");
}

TEST(Recorder, SettingsThatChangeInARunAreExact) {
    const auto change = [](Director& director) {
        VirtualCamera camera{
            .name = "a \"new\" one",
            .priority = 9,
            .lens = Perspective{.fov = 1.1},
            .position = {1.0 / 3, -0.0, 7},
            .angles = {0.1, 0.2, 0.3},
            .blend = {.keys = {{0.25, 0.5}}},
            .blends_from = {{director.find_camera("chase"), {.time = nanoseconds(123'456'789)}}},
            .handheld = Handheld{}};
        const CameraId id = director.add_camera(camera);
        camera.name = "none";
        camera.handheld.reset();
        camera.blends_from.clear();
        director.set(id, camera, milliseconds(30));
        director.add_output({.resolution = {320, 180}});
        director.add_zone({.camera = id,
                           .target = director.add_target(),
                           .box = Box{{0, 0, 0}, {1, 2, 3}},
                           .angle = 0.7});
        director.impulse({.push = {0, 0.1, 0}});
        director.set_conventions({.up = UpAxis::z});
    };
    Game game;
    std::string tape;
    Recorder recorder{game.parts(), into(tape)};
    Random random{3};
    for (int i = 0; i < 30; ++i) {
        if (i == 10) change(game.director);
        game.frame(random);
        recorder.frame();
    }
    recorder.stop();
    Set set;
    EXPECT_EQ(set.play(tape).size(), 30U) << set.said;
    EXPECT_EQ(project_hash(set.parts()), project_hash(game.parts()));
    EXPECT_NE(project_hash(set.parts()), project_hash(Set{}.parts()));
}

TEST(Recorder, UpdatesAndFramesNeedNotPairUp) {
    Game game;
    std::string tape;
    Recorder recorder{game.parts(), into(tape)};
    Random random{8};
    for (int i = 0; i < 200; ++i) {
        if (random.chance(0.8)) game.input.update(game.fidget(random));
        if (random.chance(0.7)) game.run();
        if (random.chance(0.7)) recorder.frame();
    }
    recorder.stop();
    Set set;
    EXPECT_GT(set.play(tape).size(), 100U);
    EXPECT_EQ(set.said, "");
}

TEST(Recorder, EitherHalfIsRecordedAlone) {
    Game game;
    std::string hands;
    std::string cameras;
    {
        Recorder of_input{{.input = &game.input, .device = &game.device}, into(hands)};
        Recorder of_director{{.director = &game.director}, into(cameras)};
        Random random{2};
        for (int i = 0; i < 60; ++i) {
            game.frame(random);
            of_input.frame();
            of_director.frame();
        }
    }
    Set set;
    for (const auto& [parts, tape] :
         {std::pair{Parts{.input = &set.input, .device = &set.device}, hands},
          {{.director = &set.director}, cameras}}) {
        Playback playback{parts, tape_from_text(tape)};
        EXPECT_TRUE(playback.seek(never)) << text_of(playback.problems());
        EXPECT_EQ(playback.frames(), 60);
    }
    EXPECT_EQ(state_hash(set.parts()), state_hash(game.parts()));
}

TEST(Recorder, TypedTextAndItsKeysStayOutUnlessAskedFor) {
    const std::string chat =
        "0 down key:T\n0 text t\n5 up key:T\n10 down key:P types=p\n10 text p\n12 repeat key:P\n15 "
        "up key:P\n"
        "20 down key:V\n20 text v\n25 up key:V\n30 compose 秘\n31 text 秘\n90 down key:X\n90 text "
        "x\n"
        "100 down key:Enter\n100 typing off\n105 repeat key:X\n105 text x\n110 up key:X\n120 up "
        "key:Enter\n";
    const std::string tape = Set{}.record(chat);
    for (const char* secret : {"key:P", "key:V", "key:X", "text", "compos", "秘"})
        EXPECT_THAT(tape, Not(HasSubstr(secret)));
    for (const char* needed : {"0 down key:T", "5 up key:T", "100 down key:Enter"})
        EXPECT_THAT(tape, HasSubstr(needed));
    EXPECT_EQ(Set{}.play(tape), Set{}.play(chat));
    EXPECT_THAT(Set{}.record(chat, {}, {.keep_text = true}),
                HasSubstr("10 down key:P types=p\n10 text p\n"));
}

TEST(Recorder, AKeyThatIsStillHeldAfterTypingAndMovesThePlayerIsRecordedThen) {
    const std::string chat =
        "0 typing on\n10 down key:W\n12 down key:Space\n30 typing off\n60 up key:W\n60 up "
        "key:Space\n";
    const std::string tape = Set{}.record(chat);
    EXPECT_THAT(tape, HasSubstr("30 down key:W\n30 typing off\n"));
    EXPECT_THAT(tape, Not(HasSubstr("Space")));
    EXPECT_EQ(Set{}.play(tape), Set{}.play(chat));
}

TEST(Recorder, KeysThatStayOutDecideNothingAboutPlayers) {
    const std::string pad_then_typing = "1 down pad0:X\n2 typing on\n";
    for (const char* rest : {"3 down key:K\n4 joining on\n", "3 joining on\n4 down key:K\n",
                             "3 down key:W\n4 joining on\n5 typing off\n6 down key:Space\n"}) {
        Set first;
        const std::string recording = first.record(pad_then_typing + rest + "20 end");
        EXPECT_THAT(recording, testing::Not(HasSubstr("key:K")));
        EXPECT_EQ(first.input.own_devices(), DeviceSet{.pads = 1}) << rest;
        Set second;
        second.play(recording);
        EXPECT_EQ(second.said, "") << rest;
    }
}

TEST(Recorder, ARecordingCutAnywherePlaysUpToItsLastWholeLine) {
    const std::string tape =
        Set{}.record("0 target hero 0 0\n1.5 down key:W\n3 target hero 1 2\n", {.fps = 500});
    for (std::size_t size = tape.find('\n') + 1; size + 1 < tape.size(); size += 3) {
        const std::string whole = tape.substr(0, tape.rfind('\n', size - 1) + 1);
        std::size_t frames = 0;
        for (std::size_t at = whole.find(" frame "); at != std::string::npos;
             at = whole.find(" frame ", at + 1))
            ++frames;
        Set set;
        ASSERT_EQ(set.play(tape.substr(0, size) + std::string(size % 2, '\0')).size(), frames)
            << set.said;
        ASSERT_EQ(set.said,
                  "t:" + std::to_string(std::count(whole.begin(), whole.end(), '\n')) +
                      ": warning: the recording is cut short; this is its last whole line");
    }
}

TEST(Recorder, TheFirstHashThatDiffersStopsPlayAtItsLine) {
    std::string tape =
        Set{}.record("0 target hero 0 0\n5 frame\n10 target hero 5 0\n10 frame\n20 frame",
                     {.step = milliseconds(5)});
    tape.replace(tape.find("hero 5 0"), 8, "hero 6 0");
    const auto line =
        1 + std::count(tape.begin(),
                       tape.begin() + static_cast<std::ptrdiff_t>(tape.find("10 frame")), '\n');
    Set set;
    EXPECT_EQ(set.play(tape).size(), 1U);
    EXPECT_THAT(set.said, testing::StartsWith("t:" + std::to_string(line) +
                                              ": error: the state hash differs: the tape has "));
}

TEST(Recorder, ARecordingOfAnotherProjectSaysSo) {
    Set set;
    set.director.add_camera({.name = "extra", .priority = 5});
    set.play(record_game(4, 6).tape);
    EXPECT_THAT(set.said, testing::StartsWith(
                              "t:2: warning: the recording was made with another project file\n"));
    EXPECT_THAT(set.said, testing::EndsWith("; the recording was made with another project"));
}

TEST(Recorder, BreaksOffWhenTheSinkRefusesOrTimeGoesBack) {
    Game game;
    Random random{1};
    std::string tape;
    int room = 3;
    Recorder full{game.parts(), [&](std::string_view /*lines*/) { return --room >= 0; }};
    Recorder rewound{game.parts(), into(tape)};
    Snapshot start;
    game.input.save(start);
    for (int i = 0; i < 20; ++i) {
        if (i == 15) {
            EXPECT_FALSE(rewound.failed());
            ASSERT_TRUE(game.input.restore(start));
        }
        game.frame(random);
        full.frame();
        rewound.frame();
    }
    EXPECT_TRUE(full.failed());
    EXPECT_EQ(room, -1);
    EXPECT_TRUE(rewound.failed());
    EXPECT_EQ(Set{}.play(tape).size(), 15U);
}

TEST(Recorder, BreaksOffAtARestoreOfTheDirectorAloneAndWhatItHasStillPlays) {
    Game game;
    std::string tape;
    Recorder recorder{game.parts(),
                      [&](std::string_view lines) { return !tape.append(lines).empty(); }};
    Random random{3};
    Snapshot snapshot;
    for (int i = 0; i < 10; ++i) {
        game.frame(random);
        recorder.frame();
        if (i != 5) continue;
        game.director.save(snapshot);
        game.director.shake(1);
        ASSERT_TRUE(game.director.restore(snapshot));
    }
    EXPECT_TRUE(recorder.failed());
    EXPECT_EQ(Set{}.play(tape).size(), 6U);
}

TEST(Recorder, AllocatesNothingInASteadyFrame) {
    Set set;
    Input& input = set.input;
    Director& director = set.director;
    std::size_t bytes = 0;
    const TapeSink sink = [&](std::string_view lines) { return (bytes += lines.size()) > 0; };
    // docs: begin
    Recorder recorder{{&input, &director}, sink};
    // docs: end
    Clock clock;
    const auto frames = [&] {
        for (int i = 0; i < 50; ++i) {
            input.push(events::pad_axis(0, PadAxis::right_trigger, i / 49.0));
            input.push(events::key(Key::right_bracket, i % 2 == 0));
            input.push(events::motion({1.0 / 3, 2}));
            input.update(input.now() + milliseconds(16));
            director.move(set.hero, {i / 3.0, 0, 0});
            director.step(clock.advance_to(input.now()));
            director.update(clock);
            recorder.frame();
        }
    };
    frames();
    EXPECT_EQ(allocations_in(frames), 0);
    EXPECT_GT(bytes, 10'000U);
}

/// A game and a fly control on one Input, saved and restored as one.
struct Rewindable : Game {
    Rewindable() { input.set_map(map); }

    std::uint64_t next_hash(Random& random) {
        frame(random);
        fly.update(input.frame(), Size{800, 600});
        Hasher hasher;
        hasher.add(state_hash(parts()));
        fly.hash(hasher);
        return hasher.value();
    }
    void save() {
        input.save(saved[0]);
        device.save(saved[1]);
        director.save(saved[2]);
        fly.save(saved[3]);
        saved_body = body;
    }
    bool restore() {
        body = saved_body;
        return input.restore(saved[0]) && device.restore(saved[1]) && director.restore(saved[2]) &&
               fly.restore(saved[3]);
    }

    ActionMap map = input.map();
    FlyControl fly{
        map, FlyCamera{}, {.smoothing = 12, .inertia = milliseconds(80), .hold_to_look = false}};
    std::array<Snapshot, 4> saved;
    Vec2 saved_body;
};

TEST(Rollback, AJoystickAndAnAxisThatCameAfterTheSnapshotAreGoneAgain) {
    Set set;
    Snapshot before;
    Snapshot after;
    set.input.save(before);
    set.input.save(after);
    set.play("1 down joy7:Button255\n1 set joy7:Axis15 -1\n1 set axis:LeftX 0.5\n");
    EXPECT_EQ(allocations_in([&] { set.input.save(after); }), 0);
    const auto levels = [&] {
        const Devices devices = set.input.devices();
        const auto value = [&](const char* name) {
            return devices.value(parse_binding(name).value_or(Binding{}).control).x;
        };
        return std::array{value("joy7:Button255"), value("joy7:Axis15"), value("axis0:LeftX")};
    };
    ASSERT_TRUE(set.input.restore(before));
    EXPECT_THAT(levels(), testing::ElementsAre(0, 0, 0));
    ASSERT_TRUE(set.input.restore(after));
    EXPECT_THAT(levels(), testing::ElementsAre(1, -1, 0.5));
}

TEST(Rollback, AFramesCountOfPressesComesBack) {
    Set set;
    const auto frame_of = [&](int taps) {
        for (int edge = 0; edge < 2 * taps; ++edge)
            set.input.push(events::key(Key::space, edge % 2 == 0));
        set.input.update(set.input.now() + milliseconds(10));
        return set.input.frame().presses(set["jump"]);
    };
    std::array<Snapshot, 2> saved;
    EXPECT_EQ(frame_of(1), 1);
    set.input.save(saved[0]);
    EXPECT_EQ(frame_of(3), 3);
    set.input.save(saved[1]);
    for (const auto& [which, presses] : {std::pair{0, 1}, {1, 3}}) {
        ASSERT_TRUE(set.input.restore(saved[which]));
        EXPECT_EQ(set.input.frame().presses(set["jump"]), presses);
    }
}

TEST(Rollback, SavingRunningOnRestoringAndRunningAgainGivesTheSameHashes) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Rewindable game;
        Random random{seed};
        for (int round = 0; round < 10; ++round) {
            game.save();
            const Random at_save = random;
            std::vector<std::uint64_t> hashes(
                static_cast<std::size_t>(1 + (round * 7 + static_cast<int>(seed)) % 20));
            for (std::uint64_t& hash : hashes) hash = game.next_hash(random);
            ASSERT_TRUE(game.restore());
            // A wrong guess in between must leave no trace.
            for (int i = 0; i < round % 4; ++i) game.next_hash(random);
            ASSERT_TRUE(game.restore());
            random = at_save;
            for (const std::uint64_t hash : hashes)
                ASSERT_EQ(game.next_hash(random), hash) << "seed " << seed << ", round " << round;
        }
        game.save();
        EXPECT_EQ(allocations_in([&] {
                      game.save();
                      game.restore();
                  }),
                  0);
    }
}

}  // namespace
}  // namespace panbar::test
