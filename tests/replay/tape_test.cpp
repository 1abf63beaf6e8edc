#include <panbar/director/call.hpp>

#include <algorithm>
#include <sstream>

#include "replay/verbs.hpp"
#include "set.hpp"

namespace panbar::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string problems_in(std::string tape) {
    return text_of(check_tape(tape_from_text(std::move(tape), "t")));
}

// What the parts made of a tape, as the lines of its recording, less those that any has.
std::string as_recorded(std::string tape) {
    Set set;
    std::istringstream lines{set.record(std::move(tape), {}, {.keep_text = true})};
    std::string kept = set.said;
    for (std::string line; std::getline(lines, line);) {
        const std::string verb = line.substr(line.find(' ') + 1, 5);
        constexpr std::array<std::string_view, 7> usual{"forma", "proje", "frame", "step",
                                                        "step ", "show",  "end"};
        if (std::find(usual.begin(), usual.end(), verb) == usual.end()) kept += line + "\n";
    }
    return kept;
}

TEST(Tape, EveryKindOfEventAndCallHasAVerb) {
    using detail::Role;
    for (int kind = 0; kind <= static_cast<int>(InputCallType::set_device_info); ++kind)
        EXPECT_EQ(detail::verb_for(Role::input, kind).kind, kind);
    for (int kind = 0; kind <= static_cast<int>(DirectorCall::Kind::set_conventions); ++kind)
        EXPECT_EQ(detail::verb_for(Role::director, kind).kind, kind);
    for (int type = 0; type <= static_cast<int>(EventType::overflow); ++type)
        EXPECT_EQ(detail::verb_for(Event{.type = static_cast<EventType>(type)}).role, Role::event);
}

TEST(Tape, LinesAreRecordedAsTheyAreWritten) {
    const std::string tape = R"(0 down key:W types=z taken
0.000001 repeat key:W types=U+000d
9.5 up key:W cancelled
10 device pad2 name="Pad \"One\" #2" model=abc serial="" style=nintendo
10 plug pad2
11 set axis2:LeftX 0.30000000000000004
12 set stick2:Left 0.3 -1e-09 taken
13 unplug joy3
14 move 3 -2
15 wheel 0 0.25 trackpad
16 cursor 100.5 200
17 density 2 2
18 text я
19 text " "
20 compose "" caret=1
20 composing 日
21 focus on
30 push driving player=1
31 pop driving player=1
32 inject move 0.5 -1
33 force jump 1
34 unforce jump
35 bind move.up key:I, key:Ctrl+mouse:Left
36 bind jump
38 mirror on
39 devices mouse pad1 joy7 player=1
39 devices all
40 looking off
41 typing on
42 mouse confined_hidden
43 pause on
44 timescale 0.5
45 hitstop 0.25
46 skip 16
47 vehicle tank/gunner
48 screen menu
49 screen
50 teleport hero 1 2 3 facing 0 0 0.6 0.8
51 aim chase 90 0.1rad 5
52 aim_ahead chase -0 1
53 resize 640 360 at 10 20
54 blend wide 250
55 release
56 stop
57 cut chase
58 shake 0.6
59 priority wide -7
60 snap chase
61 origin 1000 0 5
62 camera wide off
63 zone arena off
64 accessibility shake_scale=0.5 reduce_motion=true
65 add target "the boss"
66 remove target "the boss"
67 remove zone arena
68 remove camera wide
)";
    std::string expected = tape;
    // These two change nothing, so they are not recorded.
    for (const std::string_view idle : {"13 unplug joy3\n", "21 focus on\n"})
        expected.erase(expected.find(idle), idle.size());
    EXPECT_EQ(as_recorded(tape), expected);
    EXPECT_THAT(
        as_recorded("1 look sensitivity=2 player=1\n2 look invert_y=on player=1"),
        HasSubstr(
            "2 look player=1 sensitivity=2 stick_sensitivity=1 invert_x=false invert_y=true"));
}

TEST(Tape, ReadsAsPeopleTypeAndSaveIt) {
    const std::string clean = as_recorded("0 down key:W\n20 set axis:LeftX 0.5\n30 push driving\n");
    EXPECT_EQ(clean, "0 down key:W\n20 plug pad0\n20 set axis0:LeftX 0.5\n30 push driving\n");
    for (const char* tape :
         {"\xEF\xBB\xBF"
          "0 down key:W\r\n20 set axis:LeftX 0.5\r\n30 push driving\r\n",
          "# café\r0 down key:W\r20 set axis:LeftX 0.5\r30 push driving",
          "\n  0\tDOWN\tKey : w  # go\n\n2e1 Set AXIS: leftx + +.5#half\n30.000 Push Driving \n",
          "0 down key:W\n20 set axis0:LeftX- -0.5\n30 push driving player=0\n"})
        EXPECT_EQ(as_recorded(tape), clean) << tape;
}

TEST(Tape, ChordsCharactersAndAxisEndsStandForTheirEvents) {
    EXPECT_EQ(as_recorded("1 down key:Ctrl+char:Z\n2 up key:Ctrl+char:Z\n3 down axis:LeftY-\n4 set "
                          "mouse:Position 3 4\n5 text \"a\\\"\""),
              "1 down key:LeftCtrl\n1 down key:Z types=z\n2 up key:Z types=z\n2 up key:LeftCtrl\n"
              "3 plug pad0\n3 set axis0:LeftY -1\n4 cursor 3 4\n5 text a\n5 text \"\\\"\"\n");
}

TEST(Tape, EachWrongLineIsNamedWithItsCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"down key:W", "expected the line's time in milliseconds, not 'down'"},
        {"9,5 down key:W", "not '9,5'"},
        {"-1 down key:W", "from 0 to"},
        {"1e300 end", "from 0 to"},
        {"5", "a verb such as down, up or set is missing"},
        {"5 dwon key:W", "unknown verb 'dwon'; did you mean 'down'?"},
        {"5 add camra x", "did you mean 'add camera'?"},
        {"5 down key:Spcae", "did you mean 'Space'?"},
        {"5 down axis:LeftX", "does not go down and up"},
        {"5 down char:я", "no key of a US keyboard"},
        {"5 repeat pad:A", "only a key repeats"},
        {"5 set key:W 1", "set takes an axis"},
        {"5 set axis:LeftX", "a value is missing"},
        {"5 set axis:LeftX nan", "as a number, not 'nan'"},
        {"5 set stick:Left 0.5", "y is missing"},
        {"5 move 1 2 3", "unexpected word '3'"},
        {"5 focus maybe", "expected on or off"},
        {"5 unplug pad8", "there is no device 'pad8'"},
        {"5 text \"open", "must end in"},
        {"5 push driving player=8", "a player from 0 to 7"},
        {"5 target hero 1", "y is missing"},
        {"5 target hero 1 2 facing", "an angle is missing"},
        {"5 target hero 1 2 facing 0 0 0 0", "all zeros"},
        {"5 resize -1 5", "cannot be negative"},
        {"5 frame xyz", "hexadecimal"},
        {"5 edit camera chase zom=3", "unknown key 'zom'; did you mean 'zoom'?"},
        {"5 edit camera chase fov=200", "fov: must be at most 179, not 200"},
        {"5 impulse push=1,2,3,4", "expected 3 numbers"},
        {"5 format 1", "format must be the first line"},
        {"90000000 end", "at most 24 hours"},
    };
    for (const auto& [line, cause] : cases)
        EXPECT_THAT(problems_in("0 down key:A\n# note\n" + line + "\n"),
                    testing::AllOf(StartsWith("t:3: error: "), HasSubstr(cause)))
            << line;
}

TEST(Tape, ListsEveryProblemAndPlaysNothing) {
    Set set;
    EXPECT_TRUE(
        set.play("10 down key:W\n5 up key:W\n6 push drivin\n7 bind point key:W\n8 end\n9 end\n")
            .empty());
    EXPECT_THAT(set.said,
                StartsWith("t:2: error: times must not decrease, and line 1 is at 10\n"
                           "t:3: error: unknown context 'drivin'; did you mean 'driving'?\n"
                           "t:4: error: "));
    EXPECT_THAT(set.said,
                testing::EndsWith("t:6: error: nothing may follow the end, which is on line 5"));
    EXPECT_EQ(state_hash(set.parts()), state_hash(Set{}.parts()));
}

TEST(Tape, ACameraThatIsNotThereStopsPlayAtItsLine) {
    Set set;
    EXPECT_EQ(set.play("0 frame\n5 cut chaze\n10 frame\n").size(), 1U);
    EXPECT_EQ(set.said, "t:2: error: unknown camera 'chaze'; did you mean 'chase'?");
    set.play("5 add camera wide\n");
    EXPECT_EQ(set.said, "t:1: error: the name 'wide' is taken");
}

TEST(Tape, InputPastALimitIsRefusedAtOnce) {
    EXPECT_EQ(problems_in(std::string{"0\0 \0d\0\n\0", 8}),
              "t:1: error: this is not UTF-8 text; save the file as UTF-8");
    std::uint64_t furthest = 0;
    const auto endless = [&](char byte) {
        return Tape{"t", [&furthest, byte](std::uint64_t offset, std::span<char> bytes) {
                        furthest = offset;
                        for (std::size_t i = 0; i < bytes.size(); ++i)
                            bytes[i] = i % 2 == 0 ? 'x' : byte;
                        return bytes.size();
                    }};
    };
    EXPECT_EQ(text_of(check_tape(endless('x'))),
              "t:1: error: the line is longer than the limit of 4 MiB");
    EXPECT_LE(furthest, Tape::max_line_bytes);
    EXPECT_EQ(check_tape(endless('\n')).size(), max_problems + 1);
    EXPECT_EQ(problems_in("0 text " + std::string(Tape::max_text_bytes + 1, 'x')),
              "t:1: error: a text has at most 32 KiB");
    std::string crowd;
    for (std::size_t i = 0; i <= Tape::max_targets; ++i)
        crowd += "0 target t" + std::to_string(i) + " 0 0\n";
    EXPECT_THAT(problems_in(crowd), StartsWith("t:4097: error: a written tape moves at most"));
}

TEST(Tape, OneWithNoLinesIsAWarning) {
    EXPECT_EQ(problems_in(""), "t: warning: the tape is empty");
    EXPECT_EQ(problems_in("# Nothing yet.\n"), "t: warning: the tape is empty");
}

TEST(Tape, ANewerFormatSaysSoAndNothingElse) {
    EXPECT_EQ(problems_in("0 format 2 zipped\n0 hologram on\n"),
              "t:1: error: this tape is of format 2, which is newer than this version of panbar "
              "reads (1)");
}

TEST(Tape, ARecordingSaysWhichKeyWasPrimary) {
    Input mac{{}, {.primary_is_super = true}};
    std::string tape;
    Recorder{{.input = &mac}, into(tape)}.stop();
    EXPECT_TRUE(settings_for(tape_from_text(tape), {.primary_is_super = false}).primary_is_super);
    EXPECT_FALSE(
        settings_for(tape_from_text("0 format 1\n"), {.primary_is_super = true}).primary_is_super);
    EXPECT_TRUE(
        settings_for(tape_from_text("0 end\n"), {.primary_is_super = true}).primary_is_super);
}

}  // namespace
}  // namespace panbar::test
