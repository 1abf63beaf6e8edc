#include "rig.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string script_of(std::string_view lines) {
    const HidMap map = map_from(lines);
    return map.records.empty() ? "" : script_text(map, map.records.back());
}

TEST(MapCompiler, WritesTargetsFirstAndStepsBeforeTheirRecord) {
    EXPECT_EQ(compile("mode CRUISE\nmode COMBAT\n"
                      "map stick:SHIFT-12 press COMBAT ARM/B|0.25|CRUISE/*|1.5|NOSHIFT/R\n"
                      "bind zeppelin\nbind Glider\nbind zeppelin")
                  .hid(),
              "=Glider\n=zeppelin\n"
              "@00.00 -01 -0001 +01 -01 ARM\n"
              "@00.25 +00 -0001 +00 -01 \n"
              "@01.50 -01 +0000 +00 +01 \n"
              "+J 0 P 0000 0001 0000 0012 01\n");
}

TEST(MapCompiler, RecordsGoByModeAndThenBySidesWithTheFirstModifierSlowest) {
    std::vector<std::pair<int, int>> order;
    for (const HidRecord& record :
         map_from("mode A\nmode B\nmap key:ALT-CTRL-Q press B|A GO").records)
        order.emplace_back(record.trigger.mode, record.trigger.modifiers);
    const decltype(order) expected{{1, 0x140}, {1, 0x180}, {1, 0x240}, {1, 0x280},
                                   {0, 0x140}, {0, 0x180}, {0, 0x240}, {0, 0x280}};
    EXPECT_EQ(order, expected);
}

TEST(MapCompiler, ANameMeansWhatItMeantOnItsLine) {
    const HidMap map = map_from(
        "mode A\ndefine T:x 0x1F\ndevice joystick 3 j T\nmap j:x press B|later\n"
        "define T:x 0b1_01\nmode B\nscript later GO\nmap j:x press * B|later");
    ASSERT_EQ(map.records.size(), 3U);
    EXPECT_EQ(map.records[0].trigger.control.code, 31);
    EXPECT_EQ(map.records[1].trigger.control.code, 5);
    EXPECT_THAT(map.names, testing::ElementsAre("B", "later", "GO"));
}

TEST(MapCompiler, ScriptsAreSpelledOutWhereTheyAreNamed) {
    EXPECT_EQ(script_of("script a X|.5\nscript b a|a\nmap stick:1 press b|Y"), "X|0.5|X|0.5|Y");
    EXPECT_EQ(script_of("script a X\nscript a Y\nmap stick:1 press a"), "X");
    EXPECT_EQ(script_of("script a X\nscript a\nscript a Y\nmap stick:1 press a|Z"), "Z");
    EXPECT_EQ(script_of("map stick:1 press 1e-1|+2.|1_0|0|X||"), "12.1|X||");
    EXPECT_EQ(script_of("map stick:1 press A/*|B/B*|C/BR"), "A|B/B*|C/BR");
    EXPECT_EQ(script_of("map stick:1 press 1_|0x10|info"), "1_|0x10|info");
}

TEST(MapCompiler, RefusesMistakesWithTheirLine) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"map key:Q press GO/b", "unknown flag"},
        {"script unused GO/B/R", "unknown flag"},
        {"map stick:ALT-1 press GO", "only modifier is SHIFT"},
        {"map key:Q press GO|0.3/R", "write '0.3|/R'"},
        {"map key:Q press nan|GO", "no length of time"},
        {"map key:Q press GO|-Infinity", "no length of time"},
        {"map key:Q press 1e999|GO", "no length of time"},
        {"map key:Q press 99|0.9996|GO", "under 100 s"},
        {"map key:Q press 1e300|GO", "under 100 s"},
        {"map key:LALT-LALT-Q press GO", "repeats a modifier"},
        {"map key:CTRL-RCTRL-Q press GO", "repeats a modifier"},
        {"map stick:SHIFT-SHIFT-1 press GO", "repeats a modifier"},
        {"map mouse:Left-Left move GO", "repeats a modifier"},
        {"map mouse:Extra1 move GO", "cannot be held"},
        {"map mouse:1-Right press GO", "unknown modifier"},
        {"map mouse:Motion press GO", "not a button"},
        {"map key:Shfit-Q press GO", "did you mean 'SHIFT'"},
        {"map key:Spcae press GO", "did you mean 'Space'"},
        {"map key:Shift press GO", "name a side"},
        {"map key:4096 press GO", "out of range"},
        {"map key:0x20 press GO", "unknown key"},
        {"map key: press GO", "unknown key"},
        {"map key:Q move GO", "only a mouse"},
        {"map key:Q tap GO", "unknown event"},
        {"map key:Q press NAV GO", "unknown mode"},
        {"map key:Q press key:SHIFT", "have a shift"},
        {"map keys:Q press GO", "did you mean 'key'"},
        {"map Q press GO", "one colon"},
        {"map key:Q press", "expected: map"},
        {"map stick:Hat0Up axis GO", "not an axis"},
        {"map stick:Hat4Up press GO", "out of range"},
        {"map stick:1 axis A|B", "one name"},
        {"map key:Q press GO\x01", "control character"},
        {"Map key:Q press GO", "did you mean 'map'"},
        {"define T:a 010", "not a number"},
        {"define a 1", "one colon"},
        {"device joystick 8 j", "from 0 to 7"},
        {"device joystick 0 j Missing", "unknown table"},
        {"device gamepad 0 p T", "takes no table"},
        {"product key Clacker", "only joysticks and gamepads"},
        {"shape stick:0 dead_zone 1", "dead_zone: "},
        {"shape stick:0 curve 0", "curve: "},
        {"shape stick:0 curve", "needs a number"},
        {"shape stick:0 deadzone 0.1", "did you mean 'dead_zone'"},
        {"shape stick:16 invert", "from 0 to 15"},
        {"shape stick:Axis1+ invert", "whole axis"},
        {"shape mouse:1 invert", "have axes"},
    };
    for (const auto& [line, reason] : mistakes) {
        const Compiled compiled = compile(line);
        EXPECT_FALSE(compiled.map) << line;
        EXPECT_THAT(compiled.said(), AllOf(StartsWith("test.map:5: error: "), HasSubstr(reason)))
            << line;
    }
}

TEST(MapCompiler, RefusesASeventeenthMode) {
    std::string text;
    for (int i = 0; i < 16; ++i) text += "mode M" + std::to_string(i) + "\nmode M0\n";
    EXPECT_EQ(map_from(text).modes.size(), 16U);
    EXPECT_THAT(compile(text + "mode M16").said(), StartsWith("test.map:37: error: "));
}

TEST(MapCompiler, RefusesALoopWithNeitherADelayNorAYield) {
    for (const std::string body : {"A/R", "1|A/B|B/*|C/R", "A|0.0004|/R"})
        EXPECT_THAT(compile("map key:Q press " + body).said(), HasSubstr("never pause")) << body;
    for (const std::string body : {"A/BR", "1|A/R", "A|0.001|/R", "A/B|B/R"})
        EXPECT_EQ(compile("map key:Q press " + body).said(), "") << body;
}

TEST(MapCompiler, WarnsOfWhatHasNoEffect) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"\nmap key:Q press GO|0.5", "delay is lost"},
        {"\nmap key:Q press -1|GO", "is lost"},
        {"\nmap key:Q press 0.0001|GO", "delay is lost"},
        {"\nmap key:Q press GO|1|/R|STOP", "cannot be reached"},
        {"map key:SHIFT-Q press A\nmap key:RSHIFT-Q press B", "hides the binding on line 5"},
        {"map stick:2 axis A\nmap stick:SHIFT-Axis2 axis B", "hides the binding on line 5"},
        {"script s A\nscript s B", "the first stays"},
        {"script s A\nmap key:Q press s/B", "cannot take flags"},
        {"\nmap key:Q press A|0,3|B", "with a point"},
        {"\nmap key:Q press stick:NAV", "no mode"},
        {"\nmap key:CAPS-Q press A", "never runs"},
        {"\nmap stick:16 axis A", "axes 0 to 15"},
    };
    for (const auto& [lines, reason] : slips) {
        const Compiled compiled = compile(lines);
        EXPECT_TRUE(compiled.map) << lines;
        EXPECT_EQ(compiled.problems.size(), 1U) << lines;
        EXPECT_THAT(compiled.said(), AllOf(StartsWith("test.map:6: warning: "), HasSubstr(reason)))
            << lines;
    }
}

TEST(MapCompiler, KeepsMillisecondsAndWritesAThirdDecimalOnlyWhereThereIsOne) {
    for (const auto& [delay, written] : Disk{{"0.125", "@00.125 "},
                                             {"0.004", "@00.004 "},
                                             {"0.1|0.2", "@00.30 "},
                                             {"12.0504", "@12.05 "},
                                             {"99.999", "@99.999 "}})
        EXPECT_THAT(compile("map stick:1 press " + delay + "|GO").hid(), StartsWith(written));
}

TEST(MapCompiler, ADeviceWithNoTableKnowsOurNamesAndAMapWithNoModeHasOne) {
    const auto record_of = [](const std::string& event) {
        return compile("map " + event + " GO").hid().substr(28);
    };
    EXPECT_EQ(record_of("key:leftshift press"), "&K 0 P 0000 0000 0000 LeftShift 00\n");
    EXPECT_EQ(record_of("key:8 press"), "&K 0 P 0000 0000 0000 8 00\n");
    EXPECT_EQ(record_of("key:08 press"), "+K 0 P 0000 0000 0000 0008 00\n");
    EXPECT_EQ(record_of("mouse:WheelDown press"), "+M 0 P 0000 0000 0000 0005 00\n");
    EXPECT_EQ(record_of("mouse:Middle-Right move"), "+M 0 M 0000 0000 0006 0003 00\n");
    EXPECT_EQ(record_of("mouse:Motion move"), record_of("mouse:0 move"));
    EXPECT_EQ(record_of("stick:Button200 release"), record_of("stick:200 release"));
    EXPECT_EQ(record_of("stick:Axis7 axis"), record_of("stick:7 axis"));
    EXPECT_THAT(compile("define K:SPACE 32\ndevice keyboard 0 k K\nmap k:Space press GO").said(),
                HasSubstr("did you mean 'SPACE'"));
}

TEST(MapCompiler, WhatWeAddIsWrittenAsLinesOfNewTypes) {
    EXPECT_EQ(compile("device gamepad 2 pad\ndefine T:Lever 3\ndevice joystick 1 t T\n"
                      "product t \"Big  Lever Mk.2\"\nshape t:Lever invert curve 1.5\nshape "
                      "pad:LeftY invert\n"
                      "map t:Hat1Up press t:SHIFT\nmap t:SHIFT-Lever- press A\nmap "
                      "pad:RightTrigger release B")
                  .hid(),
              "%J 1 Big Lever Mk.2\n~J 1 0003 0 1.5 +01\n~G 2 0001 0.2 1 +01\n"
              "^J 1\n@00.00 -01 +0001 +00 -01 \n&J 1 P 0000 0000 0000 Hat1Up 00\n"
              "@00.00 -01 -0001 +00 -01 A\n&J 1 P 0000 0001 0000 Axis3- 00\n"
              "@00.00 -01 -0001 +00 -01 B\n&G 2 R 0000 0000 0000 RightTrigger+ 00\n");
}

TEST(MapCompiler, ReadsAFileAsPeopleSaveIt) {
    const auto hid_of = [](const std::string& text) {
        return compile_from({{"a.map", text}}, "a.map").hid();
    };
    const std::string clean = hid_of("device joystick 0 j\nmap j:1 press ОГОНЬ\n");
    EXPECT_THAT(clean, HasSubstr(" ОГОНЬ\n"));
    EXPECT_EQ(hid_of("\xEF\xBB\xBF"
                     "device\tjoystick 0 j \r\n\r\n# caf\xE9\r\n  map j:1\xC2\xA0press ОГОНЬ#x"),
              clean);
    EXPECT_EQ(hid_of("device joystick 0 j\rmap j:1 press ОГОНЬ\r"), clean);
    EXPECT_EQ(compile_from({{"a.hid", ""}}, "a.hid").said(), "a.hid: warning: the file is empty\n");
    EXPECT_THAT(hid_of({"\xFF\xFEm\0o\0", 6}),
                HasSubstr("a.map:1: error: this is binary or UTF-16"));
}

TEST(MapIncludes, TheIncludingFilesFolderComesFirst) {
    Disk disk{{"user/me.map", "include base.map"},
              {"user/base.map", "bind mine"},
              {"one/base.map", "bind first"},
              {"two/base.map", "bind second"}};
    EXPECT_EQ(compile_from(disk, "user/me.map", {"one", "two/"}).hid(), "=mine\n");
    disk.erase("user/base.map");
    EXPECT_EQ(compile_from(disk, "user/me.map", {"one", "two/"}).hid(), "=first\n");
    EXPECT_EQ(compile_from(disk, "user/me.map", {"two/", "one"}).hid(), "=second\n");
}

TEST(MapIncludes, AFolderNamedByAnOuterIncludeIsSearchedToo) {
    const Disk disk{{"me.map", "include kit\\a.map\ninclude /far/d.map"},
                    {"kit/a.map", "include b.map"},
                    {"lib/b.map", "include c.map"},
                    {"kit/c.map", "bind c"},
                    {"/far/d.map", "bind d"}};
    EXPECT_EQ(compile_from(disk, "me.map", {"lib"}).hid(), "=c\n=d\n");
}

TEST(MapIncludes, EachFileIsReadOnceByItsRealPath) {
    const auto read = [](const std::string& path) {
        if (path == "root.map") return MapFile{.text = "wrong", .real_path = "/root.map"};
        return MapFile{.text = "device joystick 0 j\nmap j:1 press GO\ninclude root.map",
                       .real_path = "/a.map"};
    };
    Problems problems;
    const auto map = compile_map({.text = "include a.map\ninclude ./a.map\ninclude a.map",
                                  .path = "link.map",
                                  .real_path = "/root.map",
                                  .read = read},
                                 problems);
    ASSERT_TRUE(map);
    EXPECT_EQ(map->records.size(), 1U);
}

TEST(MapIncludes, HidingAnotherFilesBindingIsNoWarning) {
    const std::string line = "device joystick 0 j\nmap j:1 press GO\n";
    EXPECT_EQ(compile_from({{"a.map", "include b.map\n" + line}, {"b.map", line}}, "a.map").said(),
              "");
}

TEST(MapIncludes, EveryErrorIsListedWithItsChain) {
    const Disk disk{
        {"a.map", "\ninclude b.map\ndevice joystick 9 j\nmap j:Trigger press GO\ninclude no.map"},
        {"b.map", "include c.map\nmode"},
        {"c.map", "\n\nbind"}};
    EXPECT_EQ(compile_from(disk, "a.map").said(),
              "c.map:3: error: expected: bind target (included from b.map:1, from a.map:2)\n"
              "b.map:2: error: expected: mode name (included from a.map:2)\n"
              "a.map:3: error: a device's number is from 0 to 7, and not '9'\n"
              "a.map:5: error: cannot find 'no.map' beside this file or in an include folder\n");
}

TEST(MapLimits, IncludesStopAtTheirDepth) {
    Disk disk;
    const auto name = [](int depth) { return std::to_string(depth) + ".map"; };
    for (int depth = 0; depth < 65; ++depth) disk[name(depth)] = "include " + name(depth + 1);
    disk[name(65)] = "bind deep";
    EXPECT_EQ(compile_from(disk, name(1)).hid(), "=deep\n");
    EXPECT_THAT(compile_from(disk, name(0)).said(),
                StartsWith("64.map:1: error: includes can be at most 64"));
}

TEST(MapLimits, ScriptsThatDoubleAreRefusedBeforeTheyAreMade) {
    std::string text = "script s0 A|A\n";
    for (int i = 0; i < 60; ++i) {
        const std::string inner = "s" + std::to_string(i);
        text.append("script s")
            .append(std::to_string(i + 1))
            .append(" ")
            .append(inner)
            .append("|")
            .append(inner)
            .append("\n");
    }
    EXPECT_THAT(compile(text).said(),
                StartsWith("test.map:18: error: a script can have at most 10000"));

    text.resize(text.find("script s13"));
    EXPECT_THAT(
        compile(text + "mode A\nmap key:CTRL-ALT-SHIFT-META-Q press A|A|A|A|A|A|A|A s12").said(),
        HasSubstr("the limit is 12 MiB"));
    for (int i = 0; i < 130; ++i) text += "script copy" + std::to_string(i) + " s12\n";
    EXPECT_THAT(compile(text).said(), HasSubstr("at most 1000000 items"));
}

TEST(MapLimits, LongLinesAndCountlessIncludesAreRefused) {
    EXPECT_EQ(compile("map key:Q press " + std::string(max_map_line_bytes, '|') + " GO").said(),
              "test.map:5: error: a line can have at most 1 MiB\n");
    std::string text;
    for (int i = 0; i < 5000; ++i) text += "include " + std::to_string(i) + "\n";
    const auto said_with = [&](std::size_t bytes) {
        const auto read = [&](const std::string& /*path*/) {
            return MapFile{.text = std::string(bytes, '#'), .real_path = "same"};
        };
        Compiled compiled;
        compiled.map = compile_map({.text = text, .read = read}, compiled.problems);
        return compiled.said();
    };
    EXPECT_EQ(said_with(1), "line 4096: error: a map can be made of at most 4096 files\n");
    EXPECT_THAT(said_with(max_map_line_bytes), StartsWith("line 8: error: a map and its includes"));
}

TEST(MapLimits, HugeFilesAndEndlessErrorsAreCutShort) {
    const std::string huge(max_hid_bytes + 1, '\n');
    Problems problems;
    EXPECT_FALSE(
        compile_map({.text = std::string_view{huge}.substr(0, max_map_bytes + 1)}, problems));
    EXPECT_FALSE(read_hid(huge, "a.hid", problems));
    EXPECT_THAT(problems, testing::SizeIs(2));

    std::string wrong;
    for (int i = 0; i < 5000; ++i) wrong += "mode\n";
    const Compiled compiled = compile(wrong);
    EXPECT_EQ(compiled.problems.size(), max_problems + 1);
    EXPECT_EQ(compiled.problems.back().message, "too many errors to go on");
}

TEST(MapLimits, CountlessDeclarationsAreRefusedInEitherForm) {
    std::string source;
    std::string compiled;
    for (std::size_t i = 0; i <= max_map_declarations; ++i) {
        source += "bind a\n";
        compiled += "=a\n";
    }
    constexpr auto refusal = ":65537: error: a map can have at most 65536 targets, products";
    EXPECT_THAT(compile_from({{"a.map", source}}, "a.map").said(), HasSubstr(refusal));
    EXPECT_THAT(compile_from({{"a.hid", compiled}}, "a.hid").said(), HasSubstr(refusal));
}

constexpr std::string_view map_of_every_line =
    "bind kite\nmode A\nmode B\ndevice gamepad 0 pad\nproduct stick Ace Stick\n"
    "shape stick:1 dead_zone 0.05 curve 2 invert\nmap key:SHIFT-F1 press UP/B|0.125|stick:B/B\n"
    "map stick:Hat0Left press A GO|0.3|/R\nmap pad:LeftY- axis B GAS\nmap mouse:Left move LOOK\n"
    "map throttle:200 release SHIFT|throttle:NOSHIFT\n";

TEST(HidFile, ReadsBackAsTheSameMap) {
    const std::string text = compile(map_of_every_line).hid();
    EXPECT_EQ(compile_from({{"a.HID", text}}, "a.HID").hid(), text);

    std::string edited = "\xEF\xBB\xBF# saved by an editor\r\n\r\n";
    for (const char c : text.substr(0, text.size() - 1)) {
        if (c == '\n' && edited.back() == ' ') edited.pop_back();
        edited += c == '\n' ? "\r\n" : std::string{c};
    }
    EXPECT_EQ(compile_from({{"a.hid", edited}}, "a.hid").hid(), text);
}

TEST(HidFile, DamageIsRefusedWithItsLine) {
    const std::string step = "@00.00 -01 -0001 +00 -01 GO\n";
    const std::string record = "+J 0 P 0000 0000 0000 0001 00\n";
    const std::vector<std::pair<std::string, int>> damaged{
        {step, 1},
        {record, 1},
        {step + record + record, 3},
        {step + "+J 0 P 0000 0000 0000 0001 0", 2},
        {step + "+J 0 P 0000 0000 0000 0001 16", 2},
        {step + "+J 8 P 0000 0000 0000 0001 00", 2},
        {step + "+J 0 M 0000 0000 0000 0001 00", 2},
        {step + "+X 0 P 0000 0000 0000 0001 00", 2},
        {step + "+K 0 P 0004 0000 0000 0001 00", 2},
        {step + "+G 0 P 0000 0000 0000 0001 00", 2},
        {step + "+J 0 P 0000 0000 0000 0001 00 00", 2},
        {step + "&J 0 P 0000 0000 0000 Hat9Up 00", 2},
        {step + "^J 0\n" + record, 3},
        {step + step + "+J 0 A 0000 0000 0000 0001 00", 3},
        {"@00.00 -01 -0001 +00 +00 GO\n" + record, 2},
        {"@00.10 -01 -0001 +00 +01 GO\n" + record, 2},
        {"@00.10 -01 -0001 +00 +00 GO\n" + step + record, 3},
        {"@-0.10 -01 -0001 +00 -01 GO\n" + record, 1},
        {"@nan -01 -0001 +00 -01 GO\n" + record, 1},
        {"@00.00 +16 -0001 +00 -01 GO\n" + record, 1},
        {"@00.00 -01 -0001\n" + record, 1},
        {"~J 0 0016 0 1 +00", 1},
        {"%K 0 Clacker", 1},
        {"=", 1},
        {"bind kite", 1},
    };
    for (const auto& [text, line] : damaged) {
        const Compiled read = compile_from({{"a.hid", text}}, "a.hid");
        EXPECT_FALSE(read.map) << text;
        EXPECT_EQ(read.problems.size(), 1U) << read.said();
        EXPECT_THAT(read.said(), StartsWith("a.hid:" + std::to_string(line) + ": error: damaged"))
            << text;
    }
}

TEST(HidFile, WhateverEitherFormAcceptsCanBeWrittenReadAndRun) {
    Random random{7};
    const Disk whole{{"a.map", std::string{usual_devices}.append(map_of_every_line)},
                     {"a.hid", compile(map_of_every_line).hid()}};
    Rig rig{"bind kite"};
    int accepted = 0;
    for (int round = 0; round < 600; ++round) {
        const std::string path = round % 2 == 0 ? "a.map" : "a.hid";
        std::string text = whole.at(path);
        text[static_cast<std::size_t>(random.integer(0, static_cast<int>(text.size()) - 1))] =
            random.pick(std::string_view{"019-+|/:*# \nBRx"});
        const Compiled read = compile_from({{path, text}}, path);
        ASSERT_EQ(read.map.has_value(), !has_errors(read.problems)) << text;
        if (!read.map) continue;
        ++accepted;
        ASSERT_EQ(compile_from({{"b.hid", read.hid()}}, "b.hid").hid(), read.hid()) << text;
        ASSERT_TRUE(rig.device.replace_map(rig.first_map, *read.map, rig.problems)) << text;
    }
    EXPECT_GT(accepted, 30);
}

}  // namespace
}  // namespace panbar::test
