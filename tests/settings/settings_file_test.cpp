#include <panbar/director/director.hpp>
#include <panbar/files/settings_file.hpp>
#include <panbar/input/rebinding.hpp>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <csignal>
#include <fstream>

#include "support/binding_lists.hpp"
#include "support/display/process.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

struct Ini : testing::Test {
    void write(std::string_view text) const { std::ofstream{path, std::ios::binary} << text; }
    bool load(std::string_view text) {
        write(text);
        return file.load(input, director, problems);
    }
    /// The file after saving the Input alone.
    std::string saved() {
        EXPECT_TRUE(file.save(input, problems));
        return contents_of(path);
    }
    /// Takes the problems, each without the file's path.
    std::vector<std::string> said() {
        std::vector<std::string> lines = problem_lines(std::exchange(problems, {}));
        for (std::string& line : lines) line = replaced(line, path, "");
        return lines;
    }
    void bind(std::string_view name, const char* text) {
        rebinder.rebind({input.map().find_bindable(name)}, binding(text));
    }
    /// The lines that saving writes to `[input]` when no load has shown it the defaults.
    static std::string usual() {
        SavedSettings pairs;
        save_settings(Input{}, pairs);
        std::string text;
        for (const SavedSetting& pair : pairs) text += pair.key + " = " + pair.value + "\n";
        return text;
    }

    ScratchFolder folder;
    std::string path = folder.path() / "réglages.ini";
    SettingsFile file{path};
    Input input{menu_game()};
    Rebinder rebinder{input};
    Director director;
    Problems problems;
};

TEST_F(Ini, FirstRunNeedsNoFileAndSavingMakesOne) {
    EXPECT_TRUE(file.load(input, director, problems));
    bind("jump", "key:F");
    rebinder.set(input.map().find("crouch"), {});
    input.set_look({.sensitivity = 0.1, .invert_y = true});
    director.set_accessibility({.shake_scale = 0.25, .reduce_motion = true});
    EXPECT_TRUE(file.save(input, director, problems));
    EXPECT_EQ(contents_of(path),
              "[input]\nkey_jump = key:F, pad:A, key:J\nkey_crouch =\nsensitivity = 0.1\ninvert_y "
              "= true\n"
              "\n[accessibility]\nshake_scale = 0.25\nreduce_motion = true\n");

    Input next{menu_game()};
    Director other;
    EXPECT_TRUE(SettingsFile{path}.load(next, other, problems));
    EXPECT_EQ(list_of(next, "jump"), "key:F pad:A key:J");
    EXPECT_EQ(list_of(next, "crouch"), "");
    EXPECT_EQ(next.look(), input.look());
    EXPECT_EQ(other.accessibility(), director.accessibility());
    EXPECT_THAT(said(), IsEmpty());
}

TEST_F(Ini, SavingMakesTheFolders) {
    const std::string deep = folder.path() / "studio" / "game" / "settings.ini";
    bind("horn", "key:K");
    EXPECT_TRUE(SettingsFile{deep}.save(input, problems));
    EXPECT_THAT(contents_of(deep), HasSubstr("key_horn = key:K"));
}

TEST_F(Ini, SettingThatThePlayerNeverChangedFollowsALaterDefault) {
    input.set_look({.sensitivity = 2});
    load("[input]\ninvert_x = false\n");
    bind("horn", "key:K");
    EXPECT_TRUE(file.save(input, director, problems));
    EXPECT_EQ(contents_of(path), "[input]\ninvert_x = false\nkey_horn = key:K\n");

    Input updated{menu_game()};
    updated.set_look({.sensitivity = 3, .invert_x = true});
    EXPECT_TRUE(SettingsFile{path}.load(updated, problems));
    EXPECT_EQ(updated.look(), LookSettings{.sensitivity = 3});
}

TEST_F(Ini, LoadsTheSameHoweverItWasSaved) {
    const std::string clean =
        "[input]\nkey_jump = key:F, pad:A\nkey_crouch =\n[accessibility]\nshake_scale = 0.5\n";
    std::string shouted = clean;
    for (char& c : shouted) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    for (const std::string& text :
         {clean, "\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
          shouted, replaced(clean, " ", ""), replaced(clean, " ", " \t "),
          replaced(replaced(clean, "[", " [ "), "]", "\t] "), replaced(clean, "\n", " \n\n\t"),
          replaced(clean, "\n", " ; why\n# note\n"), clean.substr(0, clean.size() - 1),
          replaced(clean, "key:F, pad:A", "\"key:F, pad:A\""),
          replaced(clean, "key_crouch", "[video]\nkey_jump = key:V\n[Input]\nkey_crouch")}) {
        SCOPED_TRACE(text);
        rebinder.reset_all();
        director.set_accessibility({});
        EXPECT_TRUE(load(text));
        EXPECT_THAT(said(), IsEmpty());
        EXPECT_EQ(list_of(input, "jump"), "key:F pad:A");
        EXPECT_EQ(list_of(input, "crouch"), "");
        EXPECT_EQ(director.accessibility().shake_scale, 0.5);
    }
}

TEST_F(Ini, BadEntriesAreReportedWithTheirLinesAndTheRestLoad) {
    EXPECT_TRUE(
        load("[video]\r\nnonsense\r\n[accessibility]\r\nshake_scale = 3\r\n"
             "reduce_motion = on\r\n[input]\r\nkey_jump = key:Spcae\r\nkey_use key:U\r\n"
             "key_crouch = key:X\r\nsensitivty = 2\r\nkey_pause =\r\n"));
    EXPECT_THAT(
        said(),
        ElementsAre(":4: error: shake_scale: must be at most 2, not 3",
                    ":7: error: key_jump: unknown key 'Spcae'; did you mean 'Space'?",
                    ":8: error: expected 'key = value', not 'key_use key:U'",
                    ":10: warning: unknown setting 'sensitivty'; did you mean 'sensitivity'?",
                    ":11: warning: key_pause: this action is locked"));
    EXPECT_THAT(rebinder.changed(), ElementsAre(input.map().find("crouch")));
    EXPECT_EQ(director.accessibility(), Accessibility{.reduce_motion = true});
}

TEST_F(Ini, FloodOfMistakesIsCutShortAndTheGoodEntryAfterItLoads) {
    const std::string flood = replaced(std::string(max_problems + 50, 'x'), "x", "x\n");
    EXPECT_TRUE(load("[input]\n" + flood + "key_jump = key:F\n"));
    EXPECT_EQ(problems.size(), max_problems + 1);
    EXPECT_EQ(said().back(), ": error: stopped after 1,000 problems");
    EXPECT_EQ(list_of(input, "jump"), "key:F");
}

TEST_F(Ini, ClashIsGivenToTheGame) {
    EXPECT_TRUE(load("[input]\nkey_jump = key:C\n"));
    ASSERT_EQ(file.clashes().size(), 1);
    EXPECT_EQ(file.clashes()[0].loser, input.map().find("crouch"));
    EXPECT_EQ(list_of(input, "crouch"), "pad:B");
    EXPECT_THAT(said(), ElementsAre(StartsWith(":2: warning: key_jump: key:C is also a default")));
}

TEST_F(Ini, SavingChangesOnlyOurValuesAndKeepsCommentsAndStrangers) {
    const std::string head =
        "\xEF\xBB\xBF; Réglages\r\n[Video]\r\nkey_jump=1  \n\r\n[INPUT] ; ours\r\n";
    const std::string kept = "key_glide = key:G\r\nmy_own=7\r\n" + replaced(usual(), "\n", "\r\n");
    const std::string tail = "\r\n; Sound\r\n[audio]\r\n\tvolume : 11";
    load(head + "  Key_Jump\t=key:X   ; mine\r\nkey_use = key:U\r\n" + kept + tail);
    bind("jump", "key:F");
    bind("horn", "key:K");
    rebinder.reset(input.map().find("use"));
    EXPECT_EQ(saved(),
              head + "  Key_Jump\t=key:F   ; mine\r\n" + kept + "key_horn = key:K\r\n" + tail);
}

TEST_F(Ini, SavingAddsOurSectionAfterTheGamesLastLine) {
    write("[video]\nwidth=800");
    EXPECT_EQ(saved(), "[video]\nwidth=800\n\n[input]\n" + usual());
    write("[input]");
    EXPECT_EQ(saved(), "[input]\n" + usual());
}

TEST_F(Ini, ClearingAndFillingAListKeepsItsLineTidy) {
    load("[input]\nkey_horn = key:K\n" + usual());
    rebinder.set(input.map().find("horn"), {});
    EXPECT_EQ(saved(), "[input]\nkey_horn =\n" + usual());
    bind("horn", "key:L");
    EXPECT_EQ(saved(), "[input]\nkey_horn = key:L\n" + usual());
}

TEST_F(Ini, SavingKeepsEveryByteOutsideOurSectionsAsTheyAreAtThatTime) {
    constexpr std::array pieces{"\n", "\r\n", "\r",      " ",  "\t",       "=",       ";",
                                "#",  "é",    "[video]", "[",  "]",        "\"",      "x",
                                "\\", ",",    ":",       "\f", "key_jump", "[inputs]"};
    Random random{6};
    const auto noise = [&] {
        std::string text;
        for (int i = random.integer(0, 40); i > 0; --i) text += random.pick(pieces);
        return text;
    };
    load("");
    bind("horn", "key:K");
    for (int round = 0; round < 30; ++round) {
        const std::string head = "\n" + noise() + "\n[input]\n";
        const std::string tail = usual() + "[game]" + noise();
        write(head + "key_horn = key:Q\nkey_use =\n"s.append(tail));
        EXPECT_EQ(saved(), head + "key_horn = key:K\n"s.append(tail));
    }
}

TEST_F(Ini, NoNameLabelOrBindingBreaksOutOfItsLine) {
    ActionMap map;
    EXPECT_FALSE(map.add({.name = "a\n[video]"}, problems));
    EXPECT_FALSE(map.add({.name = "a = b"}, problems));
    const ActionId jump = map.add({.name = "прыжок", .label = "Jump\n[video]\nwidth=0"});
    std::vector<Binding> list;
    for (const char* text : {"char:;", "char:#", "char:,", "char:\"", "char:=", "char:[", "char:'"})
        list.push_back(binding(text));
    Input first{map};
    first.set_bindings(jump, list);
    EXPECT_TRUE(file.save(first, problems));
    EXPECT_EQ(contents_of(path),
              "[input]\nkey_прыжок = char:Semicolon, char:Hash, char:Comma, char:Quote, "
              "char:Equals, char:[, char:Apostrophe\n" +
                  usual());
    Input second{map};
    EXPECT_TRUE(file.load(second, problems));
    EXPECT_EQ(list_of(second, "прыжок"), list_of(first, "прыжок"));
}

TEST_F(Ini, WhatIsNotUtf8TextOrIsTooLargeIsRefusedAndNeverOverwritten) {
    const std::string good = "[input]\nkey_jump = key:F\n";
    for (const auto& [text, cause] :
         {std::pair{good + "; caf\xE9\n", ":3: error: it is not UTF-8 text"},
          {"\xFF\xFE[\0i\0"s, ":1: error: it is not UTF-8 text"},
          {"[\0i\0n\0"s, ":1: error: it is not UTF-8 text"},
          {good + std::string(SettingsFile::max_bytes, '\n'), ": error: it is larger than"}}) {
        EXPECT_FALSE(load(text));
        EXPECT_THAT(rebinder.changed(), IsEmpty());
        EXPECT_FALSE(SettingsFile{path}.save(input, problems));
        EXPECT_THAT(said(), ElementsAre(StartsWith(cause), StartsWith(cause)));
        EXPECT_TRUE(contents_of(path) == text);
    }
}

TEST_F(Ini, FileThatCouldNotBeReadIsNotOverwrittenOnceItCanBe) {
    std::filesystem::create_directory(path);
    EXPECT_FALSE(file.load(input, problems));
    EXPECT_THAT(said(), ElementsAre(": error: cannot read it: Is a directory"));
    std::filesystem::remove(path);
    write("[input]\nkey_jump = key:F\n");
    EXPECT_FALSE(file.save(input, problems));
    EXPECT_THAT(said(), ElementsAre(HasSubstr("so it is not overwritten")));
    EXPECT_TRUE(file.load(input, problems));
    EXPECT_THAT(saved(), StartsWith("[input]\nkey_jump = key:F\n"));
}

TEST_F(Ini, FullDiskLeavesTheOldFileWhole) {
    load("[video]\nwidth = 800\n");
    bind("horn", "key:K");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{30, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const bool written = file.save(input, problems);
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    EXPECT_FALSE(written);
    EXPECT_THAT(said(), ElementsAre(HasSubstr("cannot write it")));
    EXPECT_EQ(contents_of(path), "[video]\nwidth = 800\n");
}

TEST_F(Ini, AsInTheManual) {
    write("[input]\nkey_jump = key:F, pad:A\nkey_move.up = key:I\nkey_crouch =\n");
    // docs: begin
    SettingsFile settings{path};
    settings.load(input, director, problems);
    // The player changes things, and then:
    settings.save(input, director, problems);
    // docs: end
    EXPECT_EQ(list_of(input, "move.up"), "key:I");
    EXPECT_EQ(contents_of(path),
              "[input]\nkey_jump = key:F, pad:A\nkey_move.up = key:I\nkey_crouch =\n");

    director.set_accessibility({.shake_scale = 0.5});
    // docs: begin
    SavedSettings pairs;  // What the store gave at the start, so that strangers are kept.
    save_settings(input, pairs);
    save_fields(director.accessibility(), pairs);
    // docs: end
    rebinder.reset_all();
    director.set_accessibility({});
    // docs: begin
    const std::vector<Clash> clashes = load_settings(input, pairs, problems);
    director.set_accessibility(load_fields(director.accessibility(), pairs, problems));
    // docs: end
    EXPECT_EQ(list_of(input, "move.up"), "key:I");
    EXPECT_EQ(director.accessibility().shake_scale, 0.5);
    EXPECT_THAT(clashes, IsEmpty());
    EXPECT_THAT(said(), IsEmpty());
}

}  // namespace
}  // namespace panbar::test
