#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "support/display/process.hpp"
#include "support/tapes.hpp"

namespace panbar::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view hands_project = R"(
[actions.jump]
bindings = ["key:Space", "pad:A"]
[actions.move]
type = "vector"
bindings = ["stick:Left"]
up = ["key:W"]
left = ["key:A"]
right = ["key:D"]
[actions.dash]
bindings = ["key:Q"]
trigger = { type = "multi_tap", taps = 2, tap = 0.2, gap = 0.3 }
[actions.get_out]
bindings = ["key:Enter"]
trigger = { type = "hold", time = 0.04 }
context = "driving"
[actions.fire]
bindings = ["mouse:Left", "key:Ctrl+S"]
trigger = { type = "repeat", delay = 0.03, interval = 0.02 }
[actions.chat]
bindings = ["key:T"]
starts_typing = true
[actions.throttle]
type = "axis"
bindings = ["joy0:Axis4"]
[actions.look]
type = "delta"
bindings = ["mouse:Motion", "stick:Right"]
look = {}
[actions.point]
type = "position"
bindings = ["mouse:Position"]
)";

constexpr std::string_view cameras_project = R"(
[cameras.chase]
zoom = 48
follow = { target = "hero", dead_zone = [0, 0, 0, 0], damping = 0, lookahead = 0 }
[cameras.wide]
priority = -1
zoom = 16
follow.target = "hero"
)";

/// Runs the real program on files in a folder of its own.
struct Command : testing::Test {
    std::string file(const std::string& name, std::string_view text) const {
        const std::filesystem::path path = folder.path() / name;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream{path, std::ios::binary} << text;
        return path;
    }
    std::string path(const std::string& name) const { return folder.path() / name; }

    int run(std::vector<std::string> words) {
        words.insert(words.begin(), PANBAR_COMMAND);
        Process process{std::move(words)};
        const int status = process.wait();
        out = process.output();
        errors = process.errors();
        return status;
    }
    /// What a run that has no problems prints.
    std::string play(const std::string& config, std::string_view tape,
                     std::vector<std::string> words = {}) {
        words.insert(words.begin(), {"play", config, file("t.tape", tape)});
        EXPECT_EQ(run(std::move(words)), 0);
        EXPECT_EQ(errors, "");
        return out;
    }

    ScratchFolder folder;
    std::string hands = file("hands.toml", hands_project);
    std::string game = file("игра.toml", std::string{hands_project}.append(cameras_project));
    std::string out;
    std::string errors;
};

std::string without_cameras(const std::string& output) {
    std::istringstream lines{output};
    std::string kept;
    for (std::string line; std::getline(lines, line);)
        if (line.find(" camera ") == std::string::npos) kept += line + "\n";
    return kept;
}

TEST_F(Command, PlayPrintsEachKindOfActionAtItsExactTime) {
    EXPECT_EQ(play(hands,
                   "5 down key:Space\n9.0005 up key:Space\n25 set stick:Left 0.3 0.4\n26 set "
                   "joy0:Axis4 -0.123456789012345\n"
                   "30 move 30 -20\n31 set stick:Right 1 0\n32 cursor 7 8.5\n50 focus off\n"),
              "5.000 pressed jump\n9.001 released jump\n25.000 value move 0.225 0.3\n26.000 value "
              "throttle -0.123456789012345\n"
              "30.000 value look 3 -2\n31.000 rate look 180 0\n32.000 value point 7 8.5\n"
              "50.000 value move 0 0\n50.000 rate look 0 0\n50.000 value throttle 0\n");
}

TEST_F(Command, PlayPrintsEachOutputsCameraAtEachFrame) {
    EXPECT_EQ(play(game, "0 target hero 12.5 3\n5 down key:Space\n20 end"),
              "0.000 camera main chase 12.5 3 0 48\n5.000 pressed jump\n16.667 camera main chase "
              "12.5 3 0 48\n"
              "20.000 camera main chase 12.5 3 0 48\n");
    const std::string two =
        file("two.toml",
             "outputs.map = {}\ncameras.a = { fov = 60, position = [1, 2, 3] }\n"
             "cameras.'top down' = { output = 'map', zoom = 2 }");
    EXPECT_EQ(play(two, "3 frame\n9 end"),
              "3.000 camera main a 1 2 3 60\n3.000 camera map \"top down\" 0 0 0 2\n");
}

TEST_F(Command, PlayTellsOfWhatFollowsTheLastFrameAndOfOtherPlayers) {
    const std::string two = file("two.toml", "input.players = 2\nactions.jump.bindings = 'pad:A'");
    EXPECT_EQ(
        play(two, "0 devices pad0\n0 devices pad1 player=1\n1 frame\n2 down pad1:A\n3 down pad0:A"),
        "2.000 pressed jump player=1\n3.000 pressed jump\n");
}

TEST_F(Command, PlayPrintsTheSameActionLinesAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random{seed};
        const std::string tape = random_tape(random, 150);
        const std::string at_7 = without_cameras(play(game, tape, {"--fps", "7"}));
        EXPECT_GT(at_7.size(), 100U);
        ASSERT_EQ(without_cameras(play(game, tape)), at_7) << tape;
        ASSERT_EQ(without_cameras(play(game, tape, {"--fps", "240", "--step", "0"})), at_7) << tape;
    }
}

TEST_F(Command, ALowFrameRateLosesNoGameTime) {
    const std::string tape = "0 target hero 0 0\n0 cut wide\n3000 target hero 30 0";
    const auto last_line = [](const std::string& text) {
        return text.substr(text.rfind("3000.000"));
    };
    EXPECT_EQ(last_line(play(game, tape, {"--fps", "0.5"})), last_line(play(game, tape)));
}

TEST_F(Command, TheViewportAndTheStepAreOptions) {
    const std::string bounded =
        file("b.toml", "cameras.a = { zoom = 1, bounds = [0, 0, 5000, 5000] }");
    EXPECT_EQ(play(bounded, "0 end"), "0.000 camera main a 960 540 0 1\n");
    EXPECT_EQ(play(bounded, "0 end", {"--viewport", "800x600"}),
              "0.000 camera main a 400 300 0 1\n");
    play(bounded, "5 end", {"--step", "2.5", "--record", path("r")});
    EXPECT_THAT(contents_of(path("r")), HasSubstr("\n2.5 step\n5 step\n"));
}

TEST_F(Command, ARecordingPlaysAsWrittenWhateverTheOptions) {
    Random random{3};
    const std::string settings =
        file("s.ini", "[input]\nkey_jump = pad1:B\n[accessibility]\nshake_scale = 0.5\n");
    const std::string first = play(
        game, random_tape(random, 200),
        {"--record", path("r"), "--fps", "45", "--viewport", "640x480", "--settings", settings});
    const std::string recording = contents_of(path("r"));
    EXPECT_EQ(play(game, recording, {"--fps", "7", "--step", "0", "--viewport", "100x100"}), first);
    play(game, recording, {"--record", path("again")});
    EXPECT_EQ(contents_of(path("again")), recording);
}

TEST_F(Command, AHashThatDiffersEndsPlayWithItsLine) {
    play(game, "0 target hero 0 0\n50 target hero 1 0", {"--record", path("r")});
    std::string tape = contents_of(path("r"));
    const std::size_t digit = tape.find("33.333333 frame ") + 16;
    tape[digit] = tape[digit] == '0' ? '1' : '0';
    const auto line =
        1 + std::count(tape.begin(), tape.begin() + static_cast<std::ptrdiff_t>(digit), '\n');
    EXPECT_EQ(run({"play", game, file("bad", tape)}), 1);
    EXPECT_THAT(errors, StartsWith(path("bad") + ":" + std::to_string(line) +
                                   ": error: the state hash differs"));
    EXPECT_EQ(run({"play", hands, path("r")}), 1);
    EXPECT_THAT(errors, HasSubstr("made with another project file"));
    EXPECT_EQ(run({"play", game, file("cut", tape.substr(0, digit + 3))}), 0);
    EXPECT_THAT(errors, HasSubstr("warning: the recording is cut short"));
}

TEST_F(Command, ABadSettingIsSkippedAndTheRestLoad) {
    const std::string tape = file("t", "5 down key:F\n6 down key:Space\n7 down key:W");
    EXPECT_EQ(run({"play", hands, tape, "--settings",
                   file("s.ini", "[input]\nkey_move.up = key:Nope\nkey_jump = key:F, pad:A\n")}),
              0);
    EXPECT_EQ(out, "5.000 pressed jump\n7.000 value move 0 -1\n");
    EXPECT_THAT(errors, StartsWith(path("s.ini") + ":2: warning: "));
    EXPECT_EQ(run({"play", hands, tape, "--settings", path("none.ini")}), 1);
    EXPECT_EQ(run({"play", hands, tape, "--settings", file("wide.ini", "\xFF\xFE[")}), 1);
    EXPECT_EQ(out, "");
}

TEST_F(Command, AMapPlaysWhateverItBindsCompiledOrNot) {
    file("parts/devices.map", "device joystick 0 stick\ndevice mouse 0 mouse\n");
    const std::string tape =
        "0 down joy0:Button0\n310 up joy0:Button0\n400 set joy0:Axis1 0.5\n410 cursor 10 20\n420 "
        "move 3 -2\n900 end";
    for (const std::string bind : {"", "bind tank\n"}) {
        const std::string map = file("m.map", "include devices.map\n" + bind +
                                                  "map stick:0 press FIRE|0.3|/R\nmap stick:1 axis "
                                                  "ROLL\nmap mouse:Motion move AIM\n");
        const std::string printed = play(map, tape, {"-I", path("parts"), "--record", path("r")});
        EXPECT_EQ(printed,
                  "0.000 command FIRE\n300.000 command FIRE\n400.000 axis ROLL 0.5\n420.000 motion "
                  "AIM 10 20 3 -2\n");
        ASSERT_EQ(run({"compile", "-I", path("none"), "-I", path("parts"), map}), 0);
        const std::string compiled = out;
        ASSERT_EQ(run({"compile", map, "-I" + path("parts"), "-o", path("m.HID")}), 0);
        EXPECT_EQ(out, "");
        EXPECT_EQ(contents_of(path("m.HID")), compiled);
        EXPECT_EQ(play(path("m.HID"), tape, {"--fps", "7"}), printed);
        EXPECT_EQ(play(path("m.HID"), contents_of(path("r"))), printed);
    }
}

TEST_F(Command, CheckListsTheProblemsOfEveryFile) {
    EXPECT_EQ(run({"check", game, file("t.tape", "0 push anything")}), 0);
    EXPECT_EQ(out + errors, "");
    EXPECT_EQ(run({"check", file("a.toml", "\nx = 1"), path("none.toml"), file("b.map", "\n\nmop"),
                   game, file("c.txt", "0 jump")}),
              1);
    EXPECT_EQ(out, "");
    for (const char* start :
         {"a.toml:2: error: ", "none.toml: error: ", "b.map:3: error: ", "c.txt:1: error: "})
        EXPECT_THAT(errors, HasSubstr(path(start)));
}

TEST_F(Command, CheckWarnsOfSettingsThatCannotBeMeant) {
    EXPECT_EQ(
        run({"check", file("a.toml", "[cameras.chase.follow]\n[zones.pit]\narea = [0, 0, 1, 1]")}),
        0);
    const std::string at = path("a.toml");
    EXPECT_EQ(
        errors,
        at + ":1: warning: cameras.chase.follow: it has no target [CAM004]\n" + at +
            ":2: warning: zones.pit.camera: the zone has no camera, so it does nothing [CAM002]\n");
}

TEST_F(Command, BadInputPrintsNothingAndWritesNothing) {
    const std::string kept = file("kept", "old");
    EXPECT_EQ(run({"play", game, file("t", "5 down key:Space\n4 end"), "--record", kept}), 1);
    EXPECT_THAT(errors, StartsWith(path("t") + ":2: error: times must not decrease"));
    EXPECT_EQ(out, "");
    EXPECT_EQ(run({"compile", file("m.map", "mop"), "-o", kept}), 1);
    EXPECT_EQ(contents_of(kept), "old");
    EXPECT_EQ(run({"play", game, file("t", "5 end"), "--record", path("none/r")}), 1);
    EXPECT_THAT(errors, EndsWith("cannot write it: No such file or directory\n"));
}

TEST_F(Command, AWrongCallExitsWithTwo) {
    const std::string tape = file("t", "5 end");
    std::vector<std::vector<std::string>> calls{
        {}, {"dance"}, {"check"}, {"compile"}, {"compile", tape, tape}, {"play", game}};
    for (const auto& [option, value] :
         std::vector<std::pair<std::string, std::string>>{{"--fps", "0"},
                                                          {"--fps", "nan"},
                                                          {"--fps", "-3"},
                                                          {"--step", "-1"},
                                                          {"--step", "1ms"},
                                                          {"--viewport", "800"},
                                                          {"--viewport", "0x600"},
                                                          {"--speed", "2"},
                                                          {"--record", tape}})
        calls.push_back({"play", game, tape, option, value});
    for (const std::vector<std::string>& call : calls) {
        EXPECT_EQ(run(call), 2) << testing::PrintToString(call);
        EXPECT_THAT(errors, StartsWith("panbar: error: "));
        EXPECT_EQ(out, "");
    }
    EXPECT_EQ(contents_of(tape), "5 end");
    EXPECT_EQ(run({"play", "--help"}), 0);
    EXPECT_THAT(out, HasSubstr("--viewport WxH"));
}

}  // namespace
}  // namespace panbar::test
