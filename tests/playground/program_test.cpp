#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "controls_menu/settings_home.hpp"
#include "frame/scene.hpp"
#include "support/display/xvfb.hpp"

namespace playground {
namespace {

using pb::test::eventually;
using pb::test::Process;
using testing::HasSubstr;

/// The numbers of the scenes that have pictures in a folder, no two of which may be the same.
std::set<int> scenes_shown(const std::filesystem::path& folder) {
    std::set<int> numbers;
    std::set<std::string> pictures;
    for (const auto& file : std::filesystem::directory_iterator{folder}) {
        const std::string bytes = pb::test::contents_of(file);
        EXPECT_TRUE(bytes.starts_with("\x89PNG")) << file;
        EXPECT_TRUE(pictures.insert(bytes).second) << file;
        numbers.insert(std::stoi(file.path().filename()));
    }
    return numbers;
}

TEST(Playground, WithNoDisplayItToursEverySceneAndSaysWhere) {
    Process program{{"env", "-i", PLAYGROUND}};
    ASSERT_EQ(program.wait(), 0) << program.errors();
    const std::filesystem::path folder =
        std::filesystem::canonical(program.folder()) / "panbar-tour";
    EXPECT_THAT(program.output(), HasSubstr(folder.string()));
    std::set<int> all;
    for (const SceneEntry& entry : scenes())
        if (entry.make) all.insert(entry.number);
    EXPECT_EQ(scenes_shown(folder), all);
}

TEST(Playground, ToursOneSceneIntoANewFolder) {
    Process program{{PLAYGROUND, "--tour", "new/shots", "--scene", "2"}};
    ASSERT_EQ(program.wait(), 0) << program.errors();
    EXPECT_EQ(scenes_shown(program.folder() / "new/shots"), std::set{2});
}

TEST(Playground, SaysWhatIsWrong) {
    const auto expect = [](std::vector<std::string> command, int status, const char* message) {
        Process program{std::move(command)};
        EXPECT_EQ(program.wait(), status) << message;
        EXPECT_THAT(program.errors(), HasSubstr(message));
    };
    expect({PLAYGROUND, "--tour", "shots", "--scene", "12"}, 1, "there is no scene 12");
    expect({PLAYGROUND, "--tour", "output/shots"}, 1, "output/shots");
    expect({"env", "PANBAR_FONT=missing.ttf", PLAYGROUND, "--tour", "shots"}, 1, "missing.ttf");
    expect({PLAYGROUND, "--fly"}, 2, "--fly");
}

TEST(Playground, InAWindowNumberKeysSwitchScenesAndEscapeQuits) {
    const pb::test::Xvfb& display = pb::test::Xvfb::get();
    const pb::test::SettingsHome home;
    Process program{{PLAYGROUND}};
    // The scenes' keys are 26 pixels apart at the top right, and that of the present one is amber.
    const auto lit_key = [&] {
        const std::vector<std::uint32_t> row = display.rows(25, 1);
        return std::find(row.begin() + 880, row.end(), 0xFFC857U) - row.begin();
    };
    ASSERT_TRUE(
        eventually([&] { return lit_key() < pb::test::Xvfb::width || !program.running(); }));
    ASSERT_TRUE(program.running()) << program.errors();
    const auto shows = [&, first = lit_key()](int scene) {
        return (lit_key() - first + 13) / 26 == scene - 1;
    };
    display.focus("panbar playground");
    for (const SceneEntry& entry : scenes()) {
        if (!entry.make) continue;
        // The keys from 1 on have the codes from 10 on.
        display.xdotool("key " + std::to_string(9 + entry.number));
        ASSERT_TRUE(eventually([&] { return shows(entry.number); })) << entry.title;
    }
    display.xdotool("key Escape");
    EXPECT_EQ(program.wait(), 0) << program.errors();
}

}  // namespace
}  // namespace playground
