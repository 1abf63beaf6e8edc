#include <panbar/base/text.hpp>

#include <array>

#include "set.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

/// A game for three that uses joining, the gyro, flick stick, touch and rumble.
struct Party {
    /// Plays a whole tape, and gives the state hash of each frame.
    std::vector<std::uint64_t> play(const std::string& tape, std::string* recording = nullptr) {
        std::optional<Recorder> recorder;
        if (recording) recorder.emplace(Parts{&input}, into(*recording));
        Playback playback{{&input}, tape_from_text(tape)};
        std::vector<std::uint64_t> hashes;
        while (playback.next_frame()) {
            if (recorder) recorder->frame();
            hashes.push_back(state_hash({&input}));
            turned += input.frame().value(input.map().find("look"));
        }
        said = text_of(playback.problems());
        return hashes;
    }

    Input input{
        map_of({{.name = "jump",
                 .bindings = {"key:Space", "key:Enter", "pad:A", "touch:Tap", "touch:Button0"}},
                {.name = "ratchet", .bindings = {"pad:B"}, .suspends_gyro = true},
                {.name = "move", .type = ActionType::vector, .bindings = {"touch:Stick0"}},
                {.name = "zoom",
                 .type = ActionType::delta,
                 .bindings = {"touch:Pinch", "mouse:Pinch"}},
                {.name = "look",
                 .type = ActionType::delta,
                 .bindings = {"gyro:Aim", "flick:Right", "touch:Drag"},
                 .look = Look{}}}),
        {.players = 3,
         .join = {.shares = {{.keys = {"key:Space"}}, {.keys = {"key:Enter"}}}},
         .touch = {.timeout = milliseconds(150), .sticks = {{}}}}};
    Vec2 turned{};
    std::string said;
};

std::string party_tape(std::uint64_t seed) {
    // Each $ is a number from -1 to 1, each % a place, and each @ is 0, 1 or 2.
    constexpr auto lines =
        std::to_array<std::string_view>({"down pad@:A",
                                         "up pad@:A",
                                         "down pad@:B",
                                         "up pad@:B",
                                         "down key:Space",
                                         "up key:Space",
                                         "down key:Enter",
                                         "up key:Enter",
                                         "plug pad@",
                                         "unplug pad@",
                                         "device pad@ serial=@",
                                         "joining on",
                                         "joining off",
                                         "devices player=@",
                                         "devices all player=@",
                                         "devices keyboard share=@ player=@",
                                         "gyro pad@ $ $ $ 4",
                                         "gyro pad@ 80 -200 $ 3.5",
                                         "gyro pad@ 0.5 0.5 0.5 700",
                                         "accelerometer pad@ $ 9.8 $",
                                         "calibrate player=@",
                                         "set stick@:Right $ $",
                                         "set stick@:Right 0 0",
                                         "finger down @ % %",
                                         "finger down @ % % taken",
                                         "finger move @ % %",
                                         "finger move @ % %",
                                         "finger up @ % %",
                                         "finger cancel @",
                                         "pinch 1.25",
                                         "window 900 700",
                                         "touch buttons=@",
                                         "touch slop=@ sticks=@",
                                         "look gyro.space=local player=@",
                                         "rumble low=0.5 length=0.123 fade=0.1 player=@",
                                         "rumble high=1 length=1e10 channel=@ always=true",
                                         "rumble stop @ player=@",
                                         "haptics strength=0.@",
                                         "focus off",
                                         "focus on",
                                         "focus on",
                                         "pause on",
                                         "pause off"});
    Random random{seed};
    std::string tape;
    for (int line = 0, time = 0; line < 150; ++line, time += random.integer(0, 12)) {
        tape.append(std::to_string(time)).append(" ");
        for (const char letter : random.pick(lines)) {
            if (letter == '$' || letter == '%')
                tape += number_text(letter == '$' ? random.number(-1, 1) : random.number(0, 900));
            else
                tape += letter == '@' ? static_cast<char>('0' + random.integer(0, 2)) : letter;
        }
        tape += "\n";
    }
    return tape;
}

TEST(PartyTapes, RecordAndReplayToTheSameHashes) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::string recording;
        Party first;
        const std::vector<std::uint64_t> hashes = first.play(party_tape(seed), &recording);
        ASSERT_EQ(first.said, "");
        Party second;
        ASSERT_EQ(second.play(recording), hashes) << "seed " << seed << ": " << second.said;
        EXPECT_EQ(second.input.motors(), first.input.motors());
    }
}

TEST(PartyTapes, SeekBackAndPlayOnAsBefore) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const std::vector<std::uint64_t> hashes = Party{}.play(party_tape(seed));
        Party party;
        Playback playback{{&party.input}, tape_from_text(party_tape(seed))};
        playback.seek_frame(40);
        playback.seek_frame(5);
        for (std::size_t frame = 5; playback.next_frame(); ++frame)
            ASSERT_EQ(state_hash({&party.input}), hashes.at(frame))
                << "seed " << seed << ", frame " << frame;
    }
}

TEST(PartyTapes, WhatWasSetBeforeARecordingIsInIt) {
    Party first;
    first.input.set_joining(true);
    first.input.player(1).set_devices({.keyboard = true, .share = 2});
    first.input.player(1).set_rumble_settings({.strength = 0.5});
    first.input.set_touch({.buttons = {{}}});
    std::string recording;
    first.play("5 down pad0:A\n20 end\n", &recording);
    Party second;
    second.input.set_rumble_settings({.strength = 0});
    second.play(recording);
    EXPECT_EQ(second.said, "");
    EXPECT_EQ(second.input.own_devices(), DeviceSet{.pads = 1});
    EXPECT_EQ(second.input.player(1).own_devices().share, 2);
    EXPECT_EQ(second.input.player(1).rumble_settings().strength, 0.5);
    EXPECT_EQ(second.input.rumble_settings().strength, 1);
    EXPECT_EQ(second.input.touch(), first.input.touch());
}

TEST(PartyTapes, AGyroLineIsInDegreesASecond) {
    Party party;
    party.play("10 gyro pad0 0 -180 0 500\n20 end\n");
    EXPECT_THAT(party.turned, is_about(pi / 2, 0, 1e-9));
}

TEST(PartyTapes, BadLinesSayWhatIsWrong) {
    for (const auto& [line, message] : {std::pair{"gyro joy0 1 2 3 4", "only a pad"},
                                        {"gyro pad0 1 2 3 0", "a sample lasts"},
                                        {"finger down 70000 1 1", "finger's number"},
                                        {"pinch 0", "above 0"},
                                        {"rumble low=2", "low: must be"},
                                        {"touch sticks=3", "at most 2"},
                                        {"devices keyboard share=9", "a share"}}) {
        Party party;
        party.play(std::string{"0 "} + line + "\n");
        EXPECT_THAT(party.said, testing::HasSubstr(message));
    }
}

}  // namespace
}  // namespace panbar::test
