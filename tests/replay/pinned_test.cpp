// One number stands for all that panbar computes. It must be the same with every compiler, at every
// level of optimisation and on every platform.

#include <panbar/base/hash.hpp>
#include <panbar/controls/fly_control.hpp>
#include <panbar/controls/orbit_control.hpp>
#include <panbar/controls/pan_zoom_control.hpp>
#include <panbar/controls/player_view.hpp>
#include <panbar/replay/netcode.hpp>

#include <set>

#include "every_feature.hpp"
#include "replay/reader.hpp"
#include "replay/spelling.hpp"
#include "set.hpp"

namespace panbar::test {
namespace {

/// A change to it means that old recordings no longer play, so it belongs in the changelog.
constexpr std::string_view pinned_hash = "6a84ccdb0b91b574";

const PlaybackSettings pinned_rates{.fps = 47, .step = milliseconds(3.3)};

std::string hash_text(const Hasher& hasher) {
    std::string text;
    detail::append_hash(text, hasher.value());
    return text;
}

/// What a tape does not drive: the controls and the packed steps, which follow its actions.
struct Followers {
    Followers() { set.input.set_map(map); }

    void follow(Hasher& hasher) {
        for (CameraControl* control : std::array<CameraControl*, 3>{&fly, &orbit, &pan_zoom}) {
            control->update(set.input.frame(), Size{1283, 721});
            control->hash(hasher);
        }
        for (const Step& step : steps.steps()) {
            view.step(step);
            body += view.walk(step.value(set["move"])) * step.seconds();
            director.move(walker, body, view.heading());
            director.step(step);
            const PackedStep packed = codec.pack(step);
            for (const std::uint8_t byte : packed.bytes()) hasher.add(int{byte});
        }
        hasher.add(Vec2{set.input.motors().low, set.input.motors().high});
        view.update(steps);
        director.update(steps.clock());
        view.hash(hasher);
        director.hash(hasher);
    }

    Set set;
    StepCodec codec{set.input.map()};
    ActionMap map = set.input.map();
    FlyControl fly{
        map, FlyCamera{}, {.smoothing = 12, .inertia = milliseconds(80), .hold_to_look = false}};
    OrbitControl orbit{map};
    PanZoomControl pan_zoom{map};
    FixedStep steps{set.input, milliseconds(7)};
    Director director;
    TargetId walker = director.add_target("walker");
    PlayerView view{set.input, director, walker, set["look"], set["dash"]};
    Vec3 body{};
};

TEST(Pinned, OneTapeThatUsesEveryFeatureHasOneHashEverywhere) {
    const std::string tape{tape_of_every_feature()};
    Set set;
    const std::string recording = set.record(tape, pinned_rates, {.keep_text = true});
    ASSERT_EQ(set.said, "");
    Hasher hasher;
    hasher.add(recording);

    // The recording plays too, and each frame's hashes show where two platforms part.
    Set again;
    Followers followers;
    Playback whole{again.parts(), tape_from_text(recording)};
    Playback hands{{.input = &followers.set.input}, tape_from_text(tape), pinned_rates};
    Hasher followed;
    std::string frames = "frame: input, virtual device, director, controls and packed steps\n";
    while (whole.next_frame() && hands.next_frame()) {
        followers.follow(followed);
        frames += std::to_string(whole.frames()) + ":";
        for (const Parts& part : {Parts{.input = &again.input}, Parts{.device = &again.device},
                                  Parts{.director = &again.director}})
            detail::append_hash(frames.append(" "), state_hash(part));
        frames.append(" ").append(hash_text(followed)).append("\n");
    }
    EXPECT_EQ(text_of(whole.problems()), "");
    EXPECT_EQ(hands.now(), hands.length());
    hasher.add(followed.value());
    EXPECT_TRUE(hash_text(hasher) == pinned_hash)
        << frames << "The hash is now " << hash_text(hasher)
        << ". If what panbar computes was meant to change, put that in pinned_hash.";
}

TEST(Pinned, TheTapeDrivesEveryAction) {
    Set set;
    std::set<std::uint32_t> driven;
    const auto note = [&] {
        for (const Change& change : set.input.frame().changes())
            if (change.type == ChangeType::press || change.value != Vec2{})
                driven.insert(change.action);
    };
    set.play(std::string{tape_of_every_feature()}, {.step = {}, .on_update = note});
    for (const ActionId id : set.input.map().actions())
        EXPECT_TRUE(driven.contains(id.index)) << set.input.map().get(id)->name;
}

TEST(Pinned, TheTapeAndItsRecordingHaveEveryVerb) {
    const std::string written{tape_of_every_feature()};
    std::set<const detail::Verb*> used;
    for (const std::string& text : {written, Set{}.record(written, pinned_rates)}) {
        const Tape tape = tape_from_text(text);
        for (detail::TapeReader reader{tape, {}}; reader.next();) used.insert(reader.line().verb);
    }
    for (const std::span<const detail::Verb> table : detail::verb_tables())
        for (const detail::Verb& verb : table) EXPECT_TRUE(used.contains(&verb)) << verb.name;
}

}  // namespace
}  // namespace panbar::test
