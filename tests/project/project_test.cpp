#include <panbar/files/file.hpp>
#include <panbar/files/project.hpp>
#include <panbar/replay/parts.hpp>

#include "support/display/process.hpp"
#include "support/hands.hpp"
#include "support/random.hpp"

namespace panbar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view sample = R"([world]
up = "z"
input_y = "up"

[input]
players = 2

[actions.move]
type = "vector"
up = ["key:W"]
dead_zone = 0.25

[actions.dash]
bindings = "key:Q"
trigger = { type = "multi_tap", taps = 3, gap = 0.35 }
context = "driving"
carry_over = false

[contexts.driving]
priority = 1

[outputs.map]
resolution = [320, 180]

[cameras.zeta]
zoom = 48
position = [1, 2]
blends_from = [{ camera = "alpha", time = 2 }]

[cameras.zeta.follow]
target = "hero"
damping = 4
lookahead = [0.5, 0]

[cameras.alpha]
fov = 60
output = "map"

[zones.arena]
camera = "alpha"
target = "boss"
area = [40, 0, 20, 10]
)";

TEST(Project, SetsJoiningTouchGyroAndRumble) {
    Problems problems;
    const Project project = parse_project(R"([input]
players = 2
join = { open = true, shares = [{ keys = "key:W" }, { keys = "key:Up", mouse = true }] }
touch.buttons = [{ area = [0, 0, 0.5, 0.5] }]

[look.gyro]
space = "local"

[rumble]
strength = 0.5
)",
                                          "game.toml", problems)
                                .value_or(Project{});
    Input input{project.actions, project.input};
    input.set_touch({});
    install(project, input);
    input.push(events::key(Key::up, true));
    input.update(milliseconds(1));
    EXPECT_EQ(input.own_devices(), (DeviceSet{.keyboard = true, .mouse = true, .share = 2}));
    EXPECT_EQ(input.touch().buttons.size(), 1U);
    EXPECT_EQ(input.player(1).look().gyro.space, GyroSpace::local);
    EXPECT_EQ(input.player(1).rumble_settings().strength, 0.5);

    EXPECT_FALSE(parse_project("[input.join]\nopen = true\nbuttons = ['stick:Left']\n", "game.toml",
                               problems));
    EXPECT_THAT(to_string(problems.at(0)), StartsWith("game.toml:3: error: input.join.buttons[0]"));
}

std::vector<std::string> problems_of(std::string_view text) {
    Problems problems;
    const bool loaded = parse_project(text, "p", problems).has_value();
    EXPECT_NE(loaded, has_errors(problems));
    std::vector<std::string> lines;
    for (const Problem& problem : problems) lines.push_back(to_string(problem));
    return lines;
}

Project project_of(std::string_view text) {
    Problems problems;
    std::optional<Project> project = parse_project(text, "p", problems);
    if (!project) fail(to_string(problems.front()));
    return std::move(*project);
}

std::uint64_t hash_of(const Project& project) {
    Input input{project.actions, project.input};
    Director director;
    EXPECT_TRUE(install(project, director).empty());
    return project_hash({&input, &director});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

TEST(Project, AContextThatIsNearlyOneWithATableIsAWarning) {
    Problems problems;
    EXPECT_TRUE(
        parse_project("[contexts.driving]\n[actions.horn]\ncontext = ['drivng', 'menu', 'Driving']",
                      "p", problems));
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(to_string(problems[0]),
              "p:3: warning: actions.horn.context: 'drivng' has no table; did you mean 'driving'?");
}

TEST(Project, ReadsEachKindOfValueInTheFilesUnitsAndOrder) {
    const Project project = project_of(sample);
    EXPECT_EQ(project.conventions.up, UpAxis::z);
    EXPECT_EQ(project.turntable.conventions.up, UpAxis::z);
    EXPECT_TRUE(project.input.y_up);
    EXPECT_EQ(project.input.players, 2);
    EXPECT_EQ(
        *project.actions.get(ActionId{0}),
        (Action{.name = "move", .type = ActionType::vector, .up = {"key:W"}, .dead_zone = 0.25}));
    EXPECT_EQ(
        *project.actions.get(ActionId{1}),
        (Action{.name = "dash",
                .bindings = {"key:Q"},
                .trigger = {.type = TriggerType::multi_tap, .gap = milliseconds(350), .taps = 3},
                .contexts = {"driving"},
                .carry_over = false}));
    EXPECT_EQ(project.actions.get(ContextId{0})->priority, 1);
    EXPECT_THAT(project.targets, ElementsAre("hero", "boss"));
    ASSERT_EQ(project.cameras.size(), 2U);
    const VirtualCamera& zeta = project.cameras[0];
    EXPECT_EQ(zeta.position, (Vec3{1, 2, 0}));
    EXPECT_EQ(zeta.follow.value_or(Follow{}).damping, (Vec3{4, 4, 4}));
    EXPECT_EQ(zeta.blends_from.at(0).camera, CameraId{1});
    EXPECT_TRUE(project.cameras[1].lens.is_perspective());
    EXPECT_EQ(project.cameras[1].lens.fov, degrees(60));
    EXPECT_EQ(project.outputs.at(1).resolution, (Size{320, 180}));
    EXPECT_EQ(project.zones.at(0).area, (Rect{40, 0, 20, 10}));
}

TEST(Project, AnEmptyFileIsAllDefaults) { EXPECT_EQ(hash_of(project_of("")), hash_of(Project{})); }

TEST(Project, HoldsTheSettingsOfWhatTheGameMakesItself) {
    const Project project = project_of(
        "fly.pitch_limit = 45\nfly_control.speed = 9\ncapture.timeout = 2\nplayer_view.eye_height "
        "= 1\nlook.invert_y = true");
    EXPECT_EQ(project.fly.pitch_limit, degrees(45));
    EXPECT_EQ(project.fly_control.speed, 9);
    EXPECT_EQ(project.capture.timeout, seconds(2));
    EXPECT_EQ(project.player_view.eye_height, 1);
    Input input;
    install(project, input);
    EXPECT_TRUE(input.look().invert_y);
}

TEST(Project, InstallsByNameBesideWhatTheGameHas) {
    const Project project = project_of(sample);
    Director director;
    director.add_target("boss");
    director.add_camera({.name = "own"});
    const CameraId alpha = director.add_camera({.name = "alpha"});
    ASSERT_TRUE(install(project, director).empty());
    ASSERT_TRUE(install(project, director).empty());
    EXPECT_EQ(director.cameras().size(), 3U);
    const CameraId zeta = director.find_camera("zeta");
    EXPECT_EQ(director.settings(zeta)->blends_from.at(0).camera, alpha);
    EXPECT_EQ(director.name(director.target_of(zeta)), "hero");
    EXPECT_EQ(director.name(director.output_of(alpha)), "map");
    EXPECT_EQ(director.name(director.target_of(director.find_zone("arena"))), "boss");

    Director fresh;
    install(project, fresh);
    EXPECT_EQ(fresh.name(fresh.cameras()[0]), "zeta");
    EXPECT_EQ(fresh.settings(fresh.cameras()[0])->blends_from.at(0).camera,
              fresh.find_camera("alpha"));

    Input input{map_of({{.name = "gone"}, {.name = "dash"}})};
    install(project, input);
    EXPECT_EQ(input.map().find("dash"), ActionId{1});
    EXPECT_EQ(input.bindings(ActionId{1}).size(), 1U);
}

TEST(Project, ReadsAsPeopleSaveIt) {
    const std::string text{sample};
    const std::uint64_t clean = hash_of(project_of(text));
    EXPECT_EQ(hash_of(project_of("\xEF\xBB\xBF" + replaced(text, "\n", "  # заметка\r\n"))), clean);
    EXPECT_EQ(hash_of(project_of(replaced(
                  replaced(replaced(text, "[cameras", "[Cameras"), "multi_tap", "MULTI_TAP"),
                  "zoom =", "\tZoom\t="))),
              clean);
    EXPECT_EQ(hash_of(project_of(replaced(text, "taps = 3", "taps = 3.0"))), clean);
    EXPECT_NE(hash_of(project_of(replaced(text, "taps = 3", "taps = 4"))), clean);
    EXPECT_TRUE(project_of("[actions.\"прыжок\"]\nlabel = '跳ぶ'").actions.find("прыжок"));
}

TEST(Project, ListsEveryProblemAtItsOwnLine) {
    EXPECT_THAT(
        problems_of(R"([zones.z]
camera = "chace"
area = [0, 0, 1]
[actions.jump]
bindngs = []
bindings = [
    "key:Space",
    3,
    "key:Spcae",
]
trigger = { type = "holt", taps = 2.5 }
[cameras.chase]
zoom = "big"
ZOOM = 2
follow = 1
[camera.typo]
[cameras.other.follow]
target = "t"
damping = [1, -1]
offset = nan
)"),
        ElementsAre(
            "p:2: error: zones.z.camera: unknown camera 'chace'; did you mean 'chase'?",
            "p:3: error: zones.z.area: expected [x, y, width, height], not a list of 3",
            "p:5: error: actions.jump: unknown key 'bindngs'; did you mean 'bindings'?",
            "p:8: error: actions.jump.bindings[1]: expected text in quotes, not a number",
            testing::AllOf(StartsWith("p:9: error: actions.jump.bindings[2]: "),
                           HasSubstr("did you mean 'Space'?")),
            "p:11: error: actions.jump.trigger.type: unknown value 'holt'; did you mean 'hold'?",
            "p:11: error: actions.jump.trigger.taps: expected a whole number, not 2.5",
            "p:14: error: cameras.chase: the key 'ZOOM' is given twice; letter case does not count",
            "p:15: error: cameras.chase.follow: expected a table, not a number",
            "p:16: error: unknown key 'camera'; did you mean 'cameras'?",
            "p:19: error: cameras.other.follow.damping: must be at least 0, not -1",
            "p:20: error: cameras.other.follow.offset: must be a finite number"));
}

TEST(Project, RefusesWhatIsAmbiguous) {
    EXPECT_THAT(problems_of("[cameras.a]\nzoom = 2\nfov = 60"),
                ElementsAre("p:3: error: cameras.a.fov: give fov or zoom, not both"));
    EXPECT_THAT(problems_of("[actions.a]\n[actions.A]"),
                ElementsAre(StartsWith("p:2: error: actions.A: there is already")));
    EXPECT_THAT(problems_of("[contexts.a]\n[contexts.A]"),
                ElementsAre(StartsWith("p:2: error: contexts.A: there is already")));
    EXPECT_THAT(problems_of("[[actions]]\nname = 'a'"),
                ElementsAre(HasSubstr("expected tables such as [actions.NAME]")));
    EXPECT_THAT(problems_of("[cameras.'']"), ElementsAre(HasSubstr("the name is empty")));
}

TEST(Project, AnActionWithAProblemStillCountsAsAName) {
    EXPECT_THAT(
        problems_of("actions.a.bindings = 'key:?'\nactions.b.trigger = { type = 'sequence', steps "
                    "= ['a',\n'c'] }"),
        ElementsAre(StartsWith("p:1: "), StartsWith("p:3: error: actions.b.trigger.steps[1]: ")));
}

TEST(Project, AMisspelledTypeIsOneProblem) {
    EXPECT_THAT(problems_of("[actions.a]\ntype = 'vectr'\nup = 'key:W'"),
                ElementsAre(HasSubstr("did you mean 'vector'?")));
}

TEST(Project, StopsAtTheFirstSyntaxError) {
    EXPECT_THAT(problems_of("bad = 1\n[actions.jump\nx ="),
                ElementsAre(StartsWith("p:2: error: ")));
    EXPECT_THAT(problems_of("\n[actions.jump]\nlabel = “Jump”"),
                ElementsAre("p:3: error: '“' is not ASCII, so it must be inside plain \"quotes\""));
    EXPECT_THAT(problems_of("a\u00A0= 1"), ElementsAre(HasSubstr("no-break space")));
    EXPECT_THAT(problems_of("\n# caf\xE9\n"),
                ElementsAre("p:2: error: this is not UTF-8 text; save the file as UTF-8"));
    EXPECT_THAT(problems_of(std::string_view{"\xFF\xFE[\0a\0", 6}),
                ElementsAre(HasSubstr("not UTF-8")));
    EXPECT_THAT(problems_of("a = \"\"\"\\\n é\"\"\""),
                ElementsAre(HasSubstr("only ASCII may follow a backslash")));
}

TEST(Project, InputPastALimitIsRefusedBeforeItIsParsed) {
    const auto times = [](std::string_view part, int count) {
        std::string text;
        while (count-- > 0) text += part;
        return text;
    };
    for (const std::string& deep :
         {"a = " + times("[", 100'000), times("a.", 100'000) + "a = 1",
          "[" + times("a.", 100'000) + "a]",
          "[" + times("a.", 40) + "a]\n" + times("a.", 40) + "a = 1",
          "a = " + times("{ b = 1, a.a.a = ", 30), "s = '''a''''\n" + times("a.", 70) + "a = 1"})
        EXPECT_THAT(problems_of(deep), ElementsAre(HasSubstr("nested more than 64 deep")));
    EXPECT_THAT(problems_of("actions.a.label = '" + times("[.", 99) + "' # " + times("{.", 99)),
                ElementsAre());
    EXPECT_THAT(problems_of("x = [" + times("[0.5, 1.5], 2.5, ", 99) + "]"),
                ElementsAre(HasSubstr("unknown key 'x'")));
    EXPECT_THAT(problems_of(std::string(Project::max_bytes + 1, ' ')),
                ElementsAre("p: error: it is larger than the limit of 4 MiB"));
    std::string many;
    for (int i = 0; i < 1500; ++i) many += "actions.a.k" + std::to_string(i) + " = 1\n";
    EXPECT_EQ(problems_of(many).size(), max_problems + 1);
}

TEST(Project, CountlessTablesValuesAndNamesAreRefused) {
    const auto numbered = [](std::string_view before, std::string_view after, std::size_t count) {
        std::string text;
        for (std::size_t i = 0; i < count; ++i)
            text.append(before).append(std::to_string(i)).append(after);
        return text;
    };
    EXPECT_THAT(problems_of(numbered("[[a.b.c.d.t", "]]\n", 10'001)),
                ElementsAre("p:10001: error: a project has at most 50,000 tables"));
    EXPECT_THAT(problems_of(numbered("a.b.c.k", " = { x = 0.5, y.z = 1.5 }\n", 10'001)),
                ElementsAre("p:10001: error: a project has at most 50,000 tables"));
    EXPECT_THAT(problems_of(numbered("k", "=[1,2,3,4,5,6,7,8,.9]\n", 15'001)),
                ElementsAre("p:15001: error: a project has at most 150,000 values"));
    EXPECT_THAT(problems_of("[zones]\n" + numbered("z", "=1\n", Project::max_named + 1)),
                ElementsAre("p:1: error: zones: there can be at most 10,000"));
    EXPECT_THAT(problems_of("\n[cameras." + std::string(129, 'a') + "]"),
                ElementsAre("p:2: error: cameras: a name has at most 128 bytes"));
    EXPECT_THAT(problems_of("[cameras." + std::string(128, 'a') + "]"), ElementsAre());
}

TEST(Project, ADamagedFileIsRefusedWithALineOrElseInstalls) {
    Random random{1};
    constexpr std::array pieces{"[",    "]",  "\"", "'", "=", ".", "-",  "0",
                                "1e99", "\n", "{",  ",", "é", "#", "\\", ""};
    for (int i = 0; i < 400; ++i) {
        std::string text{sample};
        const auto at = static_cast<std::size_t>(random.integer(0, static_cast<int>(text.size())));
        const auto length = static_cast<std::size_t>(random.integer(0, 3));
        text.replace(at, length, random.pick(pieces));
        Problems problems;
        if (const std::optional<Project> project = parse_project(text, "p", problems))
            hash_of(*project);
        for (const Problem& problem : problems) ASSERT_GT(problem.line, 0) << to_string(problem);
    }
}

TEST(Project, NameThatTheGameNeedsAndTheFileLacksIsAnError) {
    Problems problems;
    const std::optional<Project> project = parse_project(sample, "game.toml", problems);
    ASSERT_TRUE(project);
    Director director;
    install(*project, director);
    EXPECT_TRUE(project->actions.find("move", problems));
    EXPECT_TRUE(director.find_target("hero", problems));
    EXPECT_TRUE(flush_problems(problems));

    EXPECT_FALSE(project->actions.find("moves", problems));
    EXPECT_FALSE(director.find_target("heros", problems));
    testing::internal::CaptureStderr();
    EXPECT_FALSE(flush_problems(problems));
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "error: unknown action 'moves'; did you mean 'move'?\n"
              "error: unknown target 'heros'; did you mean 'hero'?\n");
    EXPECT_TRUE(problems.empty());
}

TEST(Project, LoadsFromAPathInAnyScript) {
    const ScratchFolder folder;
    const std::string path = folder.path() / "игра 遊び.toml";
    Problems problems;
    ASSERT_TRUE(replace_file(path, sample, problems));
    EXPECT_TRUE(load_project(path, problems));
    EXPECT_FALSE(load_project(path + "x", problems));
    EXPECT_EQ(to_string(problems.at(0)),
              path + "x: error: cannot read it: No such file or directory");
}

}  // namespace
}  // namespace panbar::test
