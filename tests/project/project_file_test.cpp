#include <panbar/files/file.hpp>
#include <panbar/files/project.hpp>
#include <panbar/files/project_file.hpp>

#include "support/display/process.hpp"
#include "support/hands.hpp"
#include "support/meddler.hpp"

namespace panbar::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view tuned = R"(# Tuning for level one.

[audio]  # not panbar's
volume = 0.8

[actions.jump]
label = 'Прыжок'   # shown in the menu
bindings = [
    "key:Space",  # the usual
    "pad:A",      # bottom face button
]

[cameras.chase]
zoom = 48.0
bounds = [0, 0, 200, 50]  # the level

[cameras.chase.follow]
target = "hero"
damping = 6

[zones.arena]
camera = "chase"
area = [ 40, 0,  20, 1_0 ]  # by the bridge

[[levels]]
name = "one"
)";

/// The same kinds of things, in each of the other ways that TOML has.
constexpr std::array<std::string_view, 3> other_manners{
    R"(cameras.chase.zoom = 48  # é
cameras.chase.follow.target = "héro"
cameras."a b".rail.points = [
  [0, 0],   # start
  [5, 5, 1] # end
]
zones.arena = { camera = "chase", area = [40, 0, 20, 10], bounds = [0, 0, 1, 1] }
actions = { jump = { label = "é", bindings = "key:Space", trigger.type = "hold" }, duck.group = "x" })",
    R"([Cameras.wide.Group]  # first
  [[Cameras.wide.Group.members]]
  Target = "hero"  # one
  [[Cameras.wide.Group.members]]
  Target = "boss"
[world]
up = "z"
[Cameras.Wide]
FOV = 60
blends_from = { camera = "wide", time = 1 }
[Cameras.Wide.orbit]
target = "hero"
[outputs.map]
[ actions . 'jump' ]
)",
    R"([cameras]
chase = { follow.target = "hero", blends_from = [{ camera = "chase" }], confine = {} }
still.bounds = [0, 0, 9, 9]  # only this
[zones.cave]
box = [1000.1, 0, 0, 0.3, 1, 1]
[contexts.driving]
priority = 1
[actions.move]
type = "vector"
up = ["key:W"
    , "key:Up"]
# The end.
)"};

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result{text};
    EXPECT_NE(result.find(from), std::string::npos) << from;
    for (std::size_t at = 0; (at = result.find(from, at)) != std::string::npos; at += to.size())
        result.replace(at, from.size(), to);
    return result;
}

std::vector<std::string> lines_of(const Problems& problems) {
    std::vector<std::string> lines;
    for (Problem problem : problems) {
        problem.file = problem.file.empty() ? "" : "p";
        lines.push_back(to_string(problem));
    }
    return lines;
}

/// A game that has started from a project file, and is being edited.
struct Tuning {
    explicit Tuning(std::string_view text) {
        write(text);
        Problems problems;
        const Project project = load_project(path, problems).value_or(Project{});
        EXPECT_FALSE(has_errors(problems)) << testing::PrintToString(lines_of(problems)) << text;
        install(project, hands.input);
        install(project, director);
        file = std::make_unique<ProjectFile>(editor, path);
    }

    /// Each writing gets a time of its own, however coarse the file system's clock is.
    void write(std::string_view text) {
        Problems problems;
        ASSERT_TRUE(replace_file(path, text, problems));
        std::filesystem::last_write_time(
            path, std::filesystem::last_write_time(path) - std::chrono::hours{++writings});
    }
    std::string saved() const {
        EXPECT_TRUE(file->save()) << testing::PrintToString(lines_of(file->problems()));
        return contents_of(path);
    }
    void set_texts(const Subject& subject, const char* key, std::vector<std::string> texts) {
        const auto kind = key == std::string_view{"bindings"} ? SettingValue::Kind::texts
                                                              : SettingValue::Kind::text;
        editor.set(subject, key, SettingValue{.kind = kind, .texts = std::move(texts)});
    }
    void frame() {
        const Time from = std::exchange(now, now + milliseconds(10));
        director.step({{from, from}, {now, now}});
        director.update(Instant{now, now});
    }
    const VirtualCamera& camera() const {
        return *director.settings(director.find_camera("chase"));
    }

    ScratchFolder folder;
    std::string path = folder.path() / "game.toml";
    Hands hands{ActionMap{}};
    Director director;
    Editor editor{{&hands.input, &director}};
    std::unique_ptr<ProjectFile> file;
    Time now;
    int writings = 0;
    Subject chase{"cameras", "chase"};
    Subject arena{"zones", "arena"};
    Subject jump{"actions", "jump"};
};

TEST(Saving, ChangesOnlyTheNumbersThatWereEdited) {
    for (const std::string& text :
         {std::string{tuned}, "\xEF\xBB\xBF" + replaced(tuned, "\n", "\r\n")}) {
        Tuning game{text};
        EXPECT_EQ(game.saved(), text);
        game.editor.set_numbers(game.arena, "area", {42.5, 0, 20, 10});
        EXPECT_EQ(game.saved(), replaced(text, "[ 40,", "[ 42.5,"));
        EXPECT_THAT(game.editor.unsaved(), IsEmpty());
        game.editor.undo();
        EXPECT_EQ(game.saved(), text);
    }
}

TEST(Saving, KeepsTheMannerAndTheCommentsRoundEachKindOfChange) {
    const auto after = [](const std::function<void(Tuning&)>& edit) {
        Tuning game{tuned};
        edit(game);
        return game.saved();
    };
    EXPECT_EQ(
        after([](Tuning& it) { it.editor.set_numbers(it.chase, "follow.damping", {3, 3, 3}); }),
        replaced(tuned, "damping = 6", "damping = 3"));
    EXPECT_EQ(after([](Tuning& it) { it.editor.set_numbers(it.chase, "position", {1, 2, 0}); }),
              replaced(tuned, "# the level\n", "# the level\nposition = [1, 2]\n"));
    EXPECT_EQ(
        after([](Tuning& it) { it.editor.set_numbers(it.chase, "blend.time", {1.5}); }),
        replaced(tuned, "damping = 6\n", "damping = 6\n\n[cameras.chase.blend]\ntime = 1.5\n"));
    EXPECT_EQ(after([](Tuning& it) { it.editor.set(it.chase, "bounds", std::nullopt); }),
              replaced(tuned, "bounds = [0, 0, 200, 50]  ", ""));
    EXPECT_EQ(after([](Tuning& it) { it.editor.set(it.chase, "follow", std::nullopt); }),
              replaced(tuned, "[cameras.chase.follow]\ntarget = \"hero\"\ndamping = 6\n\n", ""));
    EXPECT_EQ(after([](Tuning& it) { it.set_texts(it.jump, "bindings", {"pad:A"}); }),
              replaced(tuned, "\"key:Space\",  ", ""));
    EXPECT_EQ(after([](Tuning& it) {
                  it.set_texts(it.jump, "bindings", {"key:Space", "pad:A", "key:W"});
              }),
              replaced(tuned, "face button\n", "face button\n    \"key:W\",\n"));
    EXPECT_EQ(after([](Tuning& it) { it.set_texts(it.jump, "label", {"\"]\n[x]"}); }),
              replaced(tuned, "'Прыжок'", R"("\"]\u000A[x]")"));
    EXPECT_EQ(
        after([](Tuning& it) { it.editor.add_follow_camera(it.director.find_target("hero")); }),
        replaced(tuned, "damping = 6\n",
                 "damping = 6\n\n[cameras.follow]\npriority = 1\nzoom = 48\n\n"
                 "[cameras.follow.follow]\ntarget = \"hero\"\n"));
}

TEST(Saving, LeavesOutWhatTheGameSetButWritesWholeWhatTheFileLacks) {
    Tuning game{tuned};
    game.director.set_accessibility({.shake_scale = 0});
    const CameraId cave = game.director.add_camera({.name = "cave", .priority = -1});
    game.director.add_zone({.name = "pit", .camera = cave, .area = {1, 2, 3, 4}});
    EXPECT_EQ(game.saved(), tuned);
    game.editor.set_numbers({"zones", "pit"}, "zoom", {9});
    EXPECT_EQ(
        game.saved(),
        replaced(replaced(tuned, "damping = 6\n", "damping = 6\n\n[cameras.cave]\npriority = -1\n"),
                 "bridge\n",
                 "bridge\n\n[zones.pit]\ncamera = \"cave\"\narea = [1, 2, 3, 4]\nzoom = 9\n"));
}

TEST(Saving, KeepsAChangeThatWasMadeOnDiskMeanwhile) {
    Tuning game{tuned};
    game.editor.set_numbers(game.chase, "zoom", {64});
    game.editor.set_numbers(game.arena, "area", {1, 0, 20, 10});
    const std::string theirs = replaced(tuned, "48.0", "32") + "# A late note.\n";
    game.write(theirs);
    EXPECT_EQ(game.saved(), replaced(theirs, "[ 40,", "[ 1,"));
    game.file->update();
    EXPECT_THAT(
        lines_of(game.file->problems()),
        ElementsAre(HasSubstr("p:14: warning: cameras.chase.zoom: it changed on disk too")));
    EXPECT_EQ(game.camera().lens.zoom, 32);
    game.editor.undo();
    EXPECT_THAT(game.saved(), HasSubstr("zoom = 64\n"));
}

TEST(Saving, RefusesABrokenFileOrAMissingFolderAndLosesNothing) {
    Tuning game{tuned};
    game.editor.set_numbers(game.chase, "zoom", {64});
    game.write("[cameras.chase\n");
    EXPECT_FALSE(game.file->save());
    EXPECT_THAT(lines_of(game.file->problems()), Contains(HasSubstr("p:1: error")));
    EXPECT_EQ(contents_of(game.path), "[cameras.chase\n");
    game.write(tuned);
    std::filesystem::remove_all(game.folder.path());
    EXPECT_FALSE(game.file->save());
    std::filesystem::create_directory(game.folder.path());
    EXPECT_EQ(game.saved(), replaced(tuned, "48.0", "64"));
}

TEST(Saving, RefusesTextThatAFileCannotHold) {
    Tuning game{tuned};
    game.set_texts(game.jump, "label", {"caf\xE9"});
    EXPECT_FALSE(game.file->save());
    EXPECT_THAT(lines_of(game.file->problems()), Contains(HasSubstr("UTF-8")));
    EXPECT_EQ(contents_of(game.path), tuned);
}

TEST(Saving, AnyEditsLoadBackTheSameAndUndoToTheFirst) {
    for (int seed = 0; seed < 16; ++seed) {
        Random random{static_cast<std::uint64_t>(seed)};
        const std::string_view text = seed % 4 == 3 ? tuned : other_manners.at(seed % 4);
        Tuning game{seed % 8 < 4 ? std::string{text} : replaced(text, "\n", "\r\n")};
        const auto first = everything_in(game.editor);
        for (int round = 0; round < 2; ++round) {
            for (int i = 0; i < 12; ++i) meddle(random, game.editor);
            const std::string saved = game.saved();
            ASSERT_EQ(differences(everything_in(game.editor), everything_in(Tuning{saved}.editor)),
                      "")
                << "seed " << seed << ":\n"
                << saved;
            for (const char* kept : {"# é", "# first", "# only this", "# The end.", "volume = 0.8"})
                EXPECT_EQ(saved.find(kept) == std::string::npos,
                          text.find(kept) == std::string::npos)
                    << kept << saved;
        }
        while (!game.editor.undo_name().empty()) game.editor.undo();
        const std::string saved = game.saved();
        ASSERT_EQ(differences(first, everything_in(Tuning{saved}.editor)), "")
            << "seed " << seed << ":\n"
            << saved;
    }
}

TEST(Reloading, TheViewNeverJumps) {
    const std::string inheriting =
        replaced(tuned, "zoom = 48.0\n", "") + "[outputs.main]\nzoom = 48\n";
    const std::string in_zone = replaced(tuned, "40, 0,", "-10, -5,");
    const std::string other =
        std::string{tuned} + "[cameras.far]\npriority = -1\nposition = [60, 0]\nzoom = 96\n";
    const std::array<std::pair<std::string, std::string>, 6> edits{{
        {std::string{tuned}, replaced(tuned, "48.0", "96")},
        {std::string{tuned}, replaced(tuned, "[0, 0, 200", "[60, 0, 200")},
        {inheriting, replaced(inheriting, "zoom = 48", "zoom = 96")},
        {in_zone, replaced(in_zone, "bridge", "bridge\nzoom = 96")},
        {other, replaced(other, "priority = -1", "priority = 1")},
        {replaced(other, "priority = -1", "priority = 1"), std::string{tuned}},
    }};
    for (const auto& [before, after] : edits) {
        Tuning game{before};
        game.director.move(game.director.find_target("hero"), Vec2{});
        for (int i = 0; i < 100; ++i) game.frame();
        const auto pixel = [&] { return game.director.view().to_screen({5, 5, 0}).pixel; };
        const Vec2 start = pixel();
        game.write(after);
        ASSERT_TRUE(game.file->update());
        double longest = 0;
        for (int i = 0; i < 100; ++i) {
            const Vec2 last = pixel();
            game.frame();
            longest = std::max(longest, distance(last, pixel()));
        }
        EXPECT_GT(distance(start, pixel()), 100) << after;
        EXPECT_LT(longest, distance(start, pixel()) / 8) << after;
    }
}

TEST(Reloading, NothingIsLeftStuckAndNothingIsDroppedForNoReason) {
    Tuning game{tuned};
    EXPECT_EQ(game.hands.down(1, "key:Space").edges_at(10), "1 +jump");
    game.write(replaced(tuned, "48.0", "96"));
    EXPECT_TRUE(game.file->update());
    EXPECT_EQ(game.hands.edges_at(20), "");
    game.write(replaced(tuned, "key:Space", "key:F"));
    EXPECT_TRUE(game.file->update());
    EXPECT_EQ(game.hands.up(25, "key:Space").down(26, "key:F").edges_at(30), "20 -jump, 26 +jump");
}

TEST(Reloading, ABrokenEmptyOrMissingFileLeavesTheSettings) {
    Tuning game{tuned};
    const auto first = everything_in(game.editor);
    const auto refused = [&](const char* why) {
        EXPECT_FALSE(game.file->update());
        EXPECT_THAT(lines_of(game.file->problems()), ElementsAre(HasSubstr(why)));
        EXPECT_EQ(differences(first, everything_in(game.editor)), "");
    };
    game.write(replaced(replaced(tuned, "48.0", "96"), "damping = 6", "damping = -1"));
    refused("p:19: error: cameras.chase.follow.damping: must be at least 0");
    game.write("");
    refused("empty or gone");
    std::filesystem::remove(game.path);
    refused("empty or gone");
    game.write(tuned);
    game.file->update();
    EXPECT_THAT(game.file->problems(), IsEmpty());
}

TEST(Reloading, KeepsUnsavedEditsTheGamesOwnAndItsIds) {
    Tuning game{tuned};
    const ZoneId arena = game.director.find_zone("arena");
    game.editor.set_numbers(game.chase, "priority", {5});
    game.director.set_accessibility({.shake_scale = 0});
    game.write(replaced(tuned, "zones.arena", "zones.pit") + "[input]\nplayers = 2\n");
    EXPECT_TRUE(game.file->update());
    EXPECT_THAT(
        lines_of(game.file->problems()),
        ElementsAre(HasSubstr("input.players: this takes effect when the game next starts")));
    EXPECT_FALSE(game.director.enabled(arena));
    EXPECT_TRUE(game.editor.has({"zones", "pit"}));
    game.write(tuned);
    game.file->update();
    EXPECT_TRUE(game.director.enabled(arena));
    EXPECT_EQ(game.camera().priority, 5);
    EXPECT_EQ(game.director.accessibility().shake_scale, 0);
    EXPECT_EQ(game.editor.unsaved().size(), 1U);
}

TEST(Reloading, GivesWhatAFreshStartWould) {
    for (int seed = 0; seed < 6; ++seed) {
        Random random{static_cast<std::uint64_t>(seed + 100)};
        const std::string_view text = other_manners.at(seed % 3);
        Tuning designer{text};
        Tuning game{text};
        for (int i = 0; i < 20; ++i) meddle(random, designer.editor);
        game.write(designer.saved());
        EXPECT_TRUE(game.file->update());
        ASSERT_EQ(differences(everything_in(designer.editor), everything_in(game.editor)), "")
            << seed;
    }
}

TEST(Reverting, DropsEveryUnsavedEditAsOneStep) {
    Tuning game{std::string{tuned} + "[accessibility]\nreduce_motion = true\n"};
    game.director.set_accessibility({.shake_scale = 0.5, .reduce_motion = true});
    const auto first = everything_in(game.editor);
    game.editor.set({"accessibility"}, "reduce_motion", SettingValue{SettingValue::Kind::flag});
    Random random{5};
    for (int i = 0; i < 30; ++i) meddle(random, game.editor);
    const auto last = everything_in(game.editor);
    game.file->revert();
    EXPECT_EQ(differences(first, everything_in(game.editor)), "");
    EXPECT_THAT(game.editor.unsaved(), IsEmpty());
    game.editor.undo();
    EXPECT_EQ(differences(last, everything_in(game.editor)), "");
}

TEST(ForeignTables, ArePassedOverUnlessTheyLookLikeASlip) {
    Problems problems;
    EXPECT_TRUE(parse_project("[audio]\nx = 1\n[[levels]]\n[window.size]", "p", problems));
    EXPECT_FALSE(parse_project("[zone.a]\n[acitons.b]", "p", problems));
    EXPECT_THAT(lines_of(problems), ElementsAre(HasSubstr("'zones'?"), HasSubstr("'actions'?")));
}

TEST(ProjectReview, GivesCodesWithTheirLines) {
    Problems problems;
    const auto project = parse_project(R"([follow]
target = "hero"
[cameras.chase.follow]
[zones.arena]
area = [0, 0, 0, 5]
[actions]
jump.bindings = "key:Space"
fire.bindings = "key:Space")",
                                       "p", problems);
    EXPECT_THAT(lines_of(problems), ElementsAre(testing::MatchesRegex("p:1: warning: .*CAM001.")));
    EXPECT_THAT(lines_of(review(project.value_or(Project{}))),
                ElementsAre(testing::MatchesRegex("p:3: .*CAM004."),
                            testing::MatchesRegex("p:4: .*CAM002."),
                            testing::MatchesRegex("p:5: .*CAM003."),
                            testing::MatchesRegex("p:8: .*INP001.")));
}

}  // namespace
}  // namespace panbar::test
