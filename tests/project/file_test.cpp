#include <gmock/gmock.h>
#include <sys/resource.h>
#include <panbar/files/file.hpp>
#include <panbar/files/tapes.hpp>
#include <panbar/input/input.hpp>
#include <panbar/replay/playback.hpp>
#include <panbar/replay/recorder.hpp>

#include <csignal>

#include "support/display/process.hpp"

namespace panbar::test {
namespace {

namespace fs = std::filesystem;

struct WholeFile : testing::Test {
    std::ptrdiff_t files() const {
        return std::distance(fs::directory_iterator{folder.path()}, fs::directory_iterator{});
    }
    std::string said() const { return problems.empty() ? "" : to_string(problems.back()); }

    ScratchFolder folder;
    std::string path = folder.path() / "a";
    Problems problems;
};

TEST_F(WholeFile, ReadsUpToItsLimit) {
    const std::string bytes = std::string(40'000, '\0') + "\r\n";
    ASSERT_TRUE(replace_file(path, bytes, problems));
    EXPECT_EQ(read_file(path, bytes.size(), problems), bytes);
    EXPECT_FALSE(read_file(path, bytes.size() - 1, problems));
    EXPECT_EQ(said(), path + ": error: it is larger than the limit of 40001 bytes");
    EXPECT_FALSE(read_file(folder.path().string(), 10, problems));
    EXPECT_THAT(said(), testing::EndsWith("cannot read it: Is a directory"));
}

TEST_F(WholeFile, ReplacingKeepsLinksAndPermissionsAndLeavesNothingBehind) {
    ASSERT_TRUE(replace_file(path, "old", problems));
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    const std::string link = folder.path() / "link";
    fs::create_symlink(path, link);
    ASSERT_TRUE(replace_file(link, "", problems));
    EXPECT_EQ(contents_of(path), "");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_TRUE(same_file(path, link));
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(files(), 2);
}

TEST_F(WholeFile, AWriteThatFailsHalfWayLeavesTheOldFileWhole) {
    ASSERT_TRUE(replace_file(path, "old", problems));
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const bool replaced = replace_file(path, std::string(1000, 'x'), problems);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_FALSE(replaced);
    EXPECT_EQ(said(), path + ": error: cannot write it: File too large");
    EXPECT_EQ(contents_of(path), "old");
    EXPECT_EQ(files(), 1);
    EXPECT_FALSE(replace_file(folder.path().string(), "x", problems));
    EXPECT_FALSE(replace_file(path + "/none/b", "x", problems));
}

TEST_F(WholeFile, ARecordingIsOnDiskAfterEachFrameAndPlaysFromThere) {
    Input input;
    const TapeSink sink = create_tape(path, problems);
    ASSERT_TRUE(sink);
    Recorder recorder{{.input = &input}, sink};
    for (int frame = 1; frame <= 1000; ++frame) {
        input.update(milliseconds(frame));
        recorder.frame();
    }
    Input fresh;
    Playback playback{{.input = &fresh}, open_tape(path, problems).value_or(Tape{})};
    EXPECT_TRUE(playback.seek(never));
    EXPECT_EQ(playback.frames(), 1000);
    EXPECT_TRUE(playback.seek_frame(3));
    EXPECT_EQ(fresh.now(), milliseconds(3));
    EXPECT_FALSE(open_tape(path + "x", problems));
    EXPECT_FALSE(create_tape(path + "/x", problems));
    EXPECT_EQ(problems.size(), 2U);
}

}  // namespace
}  // namespace panbar::test
