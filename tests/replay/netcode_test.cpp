#include <panbar/replay/netcode.hpp>

#include "game.hpp"
#include "support/allocations.hpp"

namespace panbar::test {
namespace {

ActionMap fighter_actions() {
    return map_of({{.name = "punch", .bindings = {"key:J", "axis:RightTrigger+"}},
                   {.name = "walk", .type = ActionType::axis, .bindings = {"joy0:Axis0"}},
                   {.name = "look",
                    .type = ActionType::delta,
                    .bindings = {"mouse:Motion"},
                    .look = Look{.hold_back = 0}}});
}

std::vector<std::uint8_t> bytes_of(const PackedStep& step) {
    return {step.bytes().begin(), step.bytes().end()};
}

// The check of docs/netcode.md, written a second way.
void append_check(std::vector<std::uint8_t>& bytes) {
    std::string all{"punch\0walk\1look\5", 16};
    all.append(bytes.begin(), bytes.end());
    unsigned crc = 0xFFFF;
    for (const char byte : all) {
        unsigned x = ((crc >> 8U) ^ static_cast<unsigned char>(byte)) & 0xFFU;
        x ^= x >> 4U;
        crc = ((crc << 8U) ^ (x << 12U) ^ (x << 5U) ^ x) & 0xFFFFU;
    }
    bytes.insert(bytes.end(),
                 {static_cast<std::uint8_t>(crc >> 8U), static_cast<std::uint8_t>(crc)});
}

TEST(Netcode, BytesAreInTheStatedFormat) {
    Hands hands{fighter_actions()};
    StepCodec codec{hands.input.map()};
    std::vector<std::uint8_t> expected{0x03, 0x09, 0x0D, 0xFF, 0x1F};
    append_check(expected);
    EXPECT_EQ(bytes_of(codec.pack(hands.down(1, "key:J").set(2, "joy0:Axis0", -0.5).frame_at(16))),
              expected);
    EXPECT_EQ(codec.idle().size, 3);
}

TEST(Netcode, APeerReadsWhatTheLocalPlayerReads) {
    Hands hands{fighter_actions()};
    const ActionMap& map = hands.input.map();
    const ActionId punch = hands["punch"];
    const Actions step = hands.tap(1, "key:J", 2).frame_at(16);
    // docs: begin
    StepCodec local{map};
    const PackedStep packed = local.pack(step);  // Send packed.bytes(), and keep it for rollback.
    const Actions mine = local.read(packed);     // Simulate this, and not the step itself.

    StepCodec remote{map};
    const std::optional<PackedStep> received = remote.receive(packed.bytes());
    const Actions theirs = remote.read(received.value_or(remote.idle()));
    // docs: end
    EXPECT_EQ(received, packed);
    for (const Actions& actions : {mine, theirs}) {
        EXPECT_EQ(actions.presses(punch), 1);
        EXPECT_EQ(actions.releases(punch), 1);
        EXPECT_FALSE(actions.held(punch));
        EXPECT_TRUE(actions.take_press(punch, {}));
    }
}

TEST(Netcode, EveryStepReadsBackWithItsEdgesAndWithinAUnit) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Game game;
        Random random{seed};
        StepCodec codec{game.input.map()};
        StepCodec peer{game.input.map()};
        Vec2 look_lost;
        for (int frame = 0; frame < 150; ++frame) {
            game.frame(random);
            const Actions real = game.input.frame();
            const PackedStep packed = codec.pack(real);
            ASSERT_EQ(peer.receive(packed.bytes()), packed);
            const Actions read = peer.read(packed);
            for (const ActionId id : game.input.map().actions()) {
                ASSERT_EQ(std::tuple(read.held(id), read.presses(id), read.releases(id)),
                          std::tuple(real.held(id), real.presses(id), real.releases(id)));
                ASSERT_THAT(read.value(id), is_about(real.value(id).x, real.value(id).y,
                                                     id == game["point"] ? 0x1p-4 : 0x1p-7));
            }
            ASSERT_LE(read.strength(game["move"]), 1);
            look_lost += real.value(game["look"]) - read.value(game["look"]);
            ASSERT_THAT(look_lost, is_about(0, 0, 0x1p-16));
        }
    }
}

TEST(Netcode, APredictionHoldsOnWithNoEdgesAndNoAmounts) {
    Hands hands{fighter_actions()};
    StepCodec codec{hands.input.map()};
    const PackedStep first =
        codec.pack(hands.down(1, "key:J").set(2, "joy0:Axis0", 0.25).frame_at(16));
    EXPECT_EQ(codec.predict(first), codec.pack(hands.frame_at(32)));
    EXPECT_EQ(codec.predict(codec.pack(hands.set(33, "mouse:Motion", 9, 9).frame_at(48))),
              codec.predict(first));
    EXPECT_EQ(codec.predict({}), codec.idle());
    EXPECT_EQ(allocations_in([&] { codec.read(codec.predict(codec.pack(hands.input.frame()))); }),
              0);
}

TEST(Netcode, DamagedBytesAreRefused) {
    Hands hands{fighter_actions()};
    StepCodec codec{hands.input.map()};
    PackedStep packed = codec.pack(
        hands.set(1, "axis:RightTrigger", 0.7).set(2, "mouse:Motion", 1e5, -4).frame_at(16));
    const std::vector<std::uint8_t> good = bytes_of(packed);
    EXPECT_NEAR(codec.read(packed).strength(hands["punch"]), 0.7, 1.0 / 255);
    for (std::size_t at = 0; at < good.size(); ++at) {
        EXPECT_FALSE(codec.receive(std::span{good}.first(at)));
        for (unsigned flip = 1; flip < 256; ++flip) {
            std::vector<std::uint8_t> bytes = good;
            bytes[at] = static_cast<std::uint8_t>(bytes[at] ^ flip);
            ASSERT_FALSE(codec.receive(bytes));
        }
    }
    EXPECT_FALSE(
        StepCodec(hands.input.map(), std::array{hands["walk"], hands["punch"], hands["look"]})
            .receive(good));
    ++packed.data[1];
    EXPECT_FALSE(codec.read(packed).held(hands["punch"]));
}

TEST(Netcode, NonsenseWithARightCheckIsRefusedToo) {
    const StepCodec codec{fighter_actions()};
    const auto taken = [&](std::vector<std::uint8_t> bytes) {
        append_check(bytes);
        return codec.receive(bytes).has_value();
    };
    EXPECT_TRUE(taken({0x01, 0x03}));
    EXPECT_FALSE(taken({0x01, 0x01})) << "held, with no press";
    EXPECT_FALSE(taken({0x01, 0x00})) << "marked, but idle";
    EXPECT_FALSE(taken({0x08, 0x03})) << "a fourth action";
    EXPECT_FALSE(taken({0x01})) << "too short";
    EXPECT_FALSE(taken({0x01, 0x03, 0x00})) << "too long";
    EXPECT_FALSE(taken({0x01, 0x07, 0x80, 0x04})) << "a strength above 1";
    EXPECT_FALSE(taken({0x02, 0x07, 0x82, 0x00})) << "a number spelled the long way";
    EXPECT_FALSE(taken({0x02, 0x07, 0xFF, 0xFF, 0xFF, 0xFF, 0x7F})) << "a number too large";
}

}  // namespace
}  // namespace panbar::test
