#include <algorithm>
#include <charconv>
#include <map>

#include "set.hpp"
#include "support/allocations.hpp"
#include "support/tapes.hpp"

namespace panbar::test {
namespace {

using testing::ElementsAre;

/// The picture of each frame, by its time in milliseconds.
std::map<double, Picture> pictures_of(std::string tape, const PlaybackSettings& settings = {}) {
    Set set;
    Playback playback{set.parts(), tape_from_text(std::move(tape)), settings};
    std::map<double, Picture> pictures;
    while (playback.next_frame())
        EXPECT_TRUE(
            pictures.emplace(to_milliseconds(playback.now()), set.director.picture()).second);
    EXPECT_EQ(text_of(playback.problems()), "");
    return pictures;
}

std::vector<double> frame_times(std::string tape, double fps) {
    std::vector<double> times;
    for (const auto& [time, picture] : pictures_of(std::move(tape), {.fps = fps}))
        times.push_back(time);
    return times;
}

TEST(Playback, FramesRunAtTheRateAndOnceMoreAtTheLastLine) {
    EXPECT_THAT(frame_times("40 end", 60), ElementsAre(0, 16.666667, 33.333333, 40));
    EXPECT_THAT(frame_times("40 down key:W", 50), ElementsAre(0, 20, 40));
    EXPECT_THAT(frame_times("0 end", 60), ElementsAre(0));
    EXPECT_THAT(frame_times("7 frame\n9 frame\n40 end", 60), ElementsAre(7, 9));
}

TEST(Playback, ATapeCannotFillADirectorWithoutEnd) {
    std::string tape;
    for (std::size_t i = 0; i < Tape::max_added + 9; ++i)
        tape += "0 add target t" + std::to_string(i) + "\n";
    Set set;
    Playback playback{set.parts(), tape_from_text(tape)};
    EXPECT_FALSE(playback.next_frame());
    EXPECT_THAT(text_of(playback.problems()),
                testing::HasSubstr("line 16385: error: a tape adds at most 16384 "));
}

TEST(Playback, EachFrameShowsItsOwnInstantOfATargetsStraightLine) {
    const std::string tape =
        "0 target hero 0 0\n40 target boss 5 5\n100 target hero 10 0\n200 target hero 10 -20\n300 "
        "end";
    for (const double step : {0.0, 1.0, 20.0, 0.25}) {
        for (const auto& [time, picture] :
             pictures_of(tape, {.fps = 70, .step = milliseconds(step)}))
            EXPECT_THAT(
                xy(picture.logical.position),
                is_about(std::min(time, 100.0) / 10, std::clamp(100 - time, -100.0, 0.0) / 5, 1e-9))
                << time << " in steps of " << step;
    }
}

TEST(Playback, NoJumpShowsBeforeItsLine) {
    const auto x = [pictures = pictures_of(
                        "30 target hero 2 0\n55 teleport hero 20 0\n75 target hero 30 0\n80 end",
                        {.fps = 200, .step = milliseconds(20)})](double time) {
        return pictures.at(time).logical.position.x;
    };
    EXPECT_EQ(x(25), 0);
    EXPECT_EQ(x(30), 2);
    EXPECT_EQ(x(50), 2);
    EXPECT_EQ(x(55), 20);
    EXPECT_DOUBLE_EQ(x(60), 22.5);
}

TEST(Playback, TwoTargetLinesAtOneTimeAreAJumpThatTheCameraEasesAfter) {
    const std::string start = "0 edit camera chase follow.damping=5\n0 target hero 0 0\n";
    for (const double step : {0.0, 1.0, 30.0}) {
        const PlaybackSettings settings{.fps = 15, .step = milliseconds(step)};
        const auto at_once = pictures_of(start + "0 target hero 100 0\n600 end", settings);
        EXPECT_NEAR(at_once.at(600).logical.position.x, 95.021, 1e-3);
        const auto later =
            pictures_of(start + "400 target hero 0 0\n400 target hero 100 0\n600 end", settings);
        EXPECT_EQ(later.at(400).logical.position.x, 0);
        EXPECT_NEAR(later.at(600).logical.position.x, 63.212, 1e-3);
        const auto between_steps = pictures_of(
            start + "403.3 target hero 0 0\n403.3 target hero 100 0\n603.3 end", settings);
        EXPECT_NEAR(between_steps.rbegin()->second.logical.position.x, 63.212056, 1e-6);
    }
}

TEST(Playback, ATargetGoesOnThroughAShiftOfTheOrigin) {
    const auto pictures =
        pictures_of("0 target hero 0 0\n50 origin 100 0\n100 target hero -90 0", {.fps = 50});
    EXPECT_NEAR(pictures.at(40).logical.position.x, 4, 1e-9);
    EXPECT_NEAR(pictures.at(60).logical.position.x, -94, 1e-9);
}

TEST(Playback, EachOfACrowdKeepsToItsOwnLinesAndNoneReadsTheTapeAgain) {
    constexpr int crowd = 100;
    // Target i goes at i units a second, and has a line every 1, 2 or 3 tenths. The hero has two.
    std::string text = "0 target hero 0 0\n";
    for (int tenth = 0; tenth <= 60; ++tenth) {
        const std::string time = std::to_string(100 * tenth);
        if (tenth == 31) text += time + " origin 0 5\n";
        for (int i = 0; i < crowd; ++i)
            if (tenth % (1 + i % 3) == 0)
                text += time + " target t" + std::to_string(i) + " " + std::to_string(i * tenth) +
                        (tenth < 31 ? "e-1 0\n" : "e-1 -5\n");
    }
    text += "6000 target hero 60 -5\n";
    std::size_t bytes_read = 0;
    const Tape whole = tape_from_text(text);
    const Tape counted{"t", [&](std::uint64_t offset, std::span<char> bytes) {
                           const std::size_t size = whole.read(offset, bytes.first(256));
                           bytes_read += size;
                           return size;
                       }};
    Set set;
    Playback playback{set.parts(), counted, {.fps = 4, .step = milliseconds(250)}};
    while (playback.next_frame()) {
        const double time = to_seconds(playback.now());
        const double y = time < 3.1 ? 0 : -5;
        EXPECT_THAT(xy(set.director.position(set.hero)), is_about(10 * time, y, 1e-9));
        for (int i = 0; i < crowd; ++i)
            ASSERT_THAT(
                xy(set.director.position(set.director.find_target("t" + std::to_string(i)))),
                is_about(i * time, y, 1e-9))
                << i << " at " << time;
    }
    EXPECT_EQ(playback.frames(), 25);
    EXPECT_LT(bytes_read, 20 * text.size());
}

TEST(Playback, ACallTakesEffectAtItsOwnTimeBetweenSteps) {
    const auto pictures = pictures_of("13 shake 0.6\n13 blend wide 100\n100 end",
                                      {.fps = 100, .step = milliseconds(50)});
    EXPECT_EQ(pictures.at(10).trauma, 0);
    EXPECT_NEAR(pictures.at(20).trauma, 0.6 - 1.5 * 0.007, 1e-12);
    EXPECT_NEAR(pictures.at(20).blend_progress, 0.07, 1e-12);
}

TEST(Playback, FacingIsARollIn2DAndAYawIn3D) {
    Set set;
    set.play("0 target b 0 0 0 facing 90\n0 target c 0 0 0 facing 10 20 30");
    const auto rotation = [&](const char* name) {
        return set.director.pose(set.director.find_target(name)).rotation;
    };
    EXPECT_NEAR(to_angles(rotation("b")).yaw, degrees(90), 1e-12);
    EXPECT_NEAR(to_angles(rotation("c")).pitch, degrees(20), 1e-12);
    Set turning;
    Playback playback{
        turning.parts(),
        tape_from_text("0 target hero 0 0 facing 0\n5 frame\n10 target hero 0 0 facing 90")};
    ASSERT_TRUE(playback.next_frame());
    EXPECT_NEAR(roll_2d(turning.director.pose(turning.hero).rotation), degrees(45), 1e-12);
}

TEST(Playback, FramesFarApartLoseNoTimeAndNoChange) {
    Set set;
    std::string tape;
    for (int i = 0; i < 5000; ++i)
        tape += std::to_string(i) + (i % 2 == 0 ? " down key:Space\n" : " up key:Space\n");
    int presses = 0;
    int updates = 0;
    const auto count = [&] {
        presses += set.input.frame().presses(set["jump"]);
        ++updates;
    };
    EXPECT_EQ(set.play(tape, {.fps = 0.1, .step = seconds(1), .on_update = count}).size(), 2U);
    EXPECT_EQ(presses, 2500);
    EXPECT_EQ(updates, 3);
    EXPECT_EQ(set.input.clock().now().game, milliseconds(4999));
}

TEST(Playback, TheSameInstantLooksTheSameAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random{seed};
        const std::string tape = random_tape(random, 60);
        const auto many = pictures_of(tape, {.fps = 250, .step = milliseconds(3)});
        for (const auto& [time, picture] : pictures_of(tape, {.fps = 25, .step = milliseconds(3)}))
            ASSERT_EQ(picture.view.pose(), many.at(time).view.pose()) << "at " << time << " of\n"
                                                                      << tape;
    }
}

TEST(Playback, SeekingAnywhereGivesTheFrameThatPlayingGives) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random{seed};
        const PlaybackSettings settings{.fps = 100, .step = milliseconds(5), .checkpoints = 3};
        std::string tape = random_tape(random, 120);
        if (seed % 2 == 1) tape = Set{}.record(tape, settings);
        const std::vector<std::uint64_t> hashes = Set{}.play(tape, settings);
        Set set;
        Playback playback{set.parts(), tape_from_text(tape), settings};
        for (int i = 0; i < 12; ++i) {
            const int frame = random.integer(1, static_cast<int>(hashes.size()) - 1);
            ASSERT_TRUE(i % 2 == 0 ? playback.seek_frame(frame)
                                   : playback.seek(milliseconds(frame * 10 - 13)))
                << text_of(playback.problems());
            ASSERT_EQ(playback.frames(), frame);
            ASSERT_EQ(state_hash(set.parts()), hashes[frame - 1])
                << "seed " << seed << ", frame " << frame;
        }
        EXPECT_TRUE(playback.seek(never));
        EXPECT_EQ(playback.now(), playback.length());
        EXPECT_TRUE(playback.seek({}));
        EXPECT_EQ(state_hash(set.parts()), hashes.front());
    }
}

TEST(Playback, SeekingBackPastAnAdditionIsRefusedAndChangesNothing) {
    Set set;
    Playback playback{set.parts(), tape_from_text("100 add camera new\n1000 end")};
    ASSERT_TRUE(playback.seek(milliseconds(900)));
    const std::uint64_t before = state_hash(set.parts());
    EXPECT_FALSE(playback.seek(milliseconds(50)));
    EXPECT_EQ(state_hash(set.parts()), before);
    EXPECT_TRUE(playback.seek(milliseconds(600)));
    EXPECT_EQ(playback.now(), milliseconds(600));
}

// Lines of one length, made as they are asked for: a press, a release and a move each 4 seconds.
Tape tape_of_minutes(std::uint64_t minutes) {
    constexpr std::uint64_t width = 32;
    return {"long", [minutes](std::uint64_t offset, std::span<char> bytes) -> std::size_t {
                const std::uint64_t number = offset / width;
                if (number >= minutes * 45) return 0;
                std::array<char, width> line{};
                line.fill(' ');
                std::to_chars(line.data(), line.data() + 9, number / 3 * 4000 + number % 3 * 100);
                constexpr std::array<std::string_view, 4> words{
                    "down key:Space", "up key:Space", "target hero 9 0", "target hero 0 1"};
                words[number % 6 == 5 ? 3 : number % 3].copy(line.data() + 10, width);
                line.back() = '\n';
                return std::string_view{line.data(), width}.copy(
                    bytes.data(), bytes.size(), static_cast<std::size_t>(offset % width));
            }};
}

TEST(Playback, AnHoursTapeNeedsNoMoreMemoryThanAFewMinutesOfIt) {
    const auto allocations_for = [](std::uint64_t minutes) {
        Set set;
        std::size_t written = 0;
        const std::int64_t count = allocations_in([&] {
            Recorder recorder{
                set.parts(), [&](std::string_view lines) { return (written += lines.size()) > 0; }};
            Playback playback{set.parts(),
                              tape_of_minutes(minutes),
                              {.fps = 1, .step = milliseconds(500), .checkpoints = 4}};
            while (playback.next_frame()) recorder.frame();
            EXPECT_GT(playback.now(), seconds(60.0 * static_cast<double>(minutes) - 5));
        });
        EXPECT_GT(written, minutes * 60 * 40);
        return count;
    };
    EXPECT_EQ(allocations_for(60), allocations_for(5));
}

}  // namespace
}  // namespace panbar::test
