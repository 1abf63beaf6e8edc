#pragma once

#include <panbar/input/action_map.hpp>
#include <panbar/input/actions.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace panbar {

/// One player's actions over one step, in a few bytes that need no other step to be read. The
/// format is in docs/netcode.md. Steps that read alike have equal bytes.
struct PackedStep {
    static constexpr std::size_t capacity = 255;

    std::uint8_t size = 0;
    std::array<std::uint8_t, capacity> data{};

    /// What to send.
    std::span<const std::uint8_t> bytes() const { return {data.data(), size}; }

    friend bool operator==(const PackedStep&, const PackedStep&) = default;
};

/// Packs steps, and reads them back as Actions. Use one for each player. The local player's game
/// reads the packed step too, so that every peer simulates the same rounded numbers.
class StepCodec {
public:
    /// For these actions in this order, or else for all of the map's. Peers must agree on their
    /// names and types. `y_up` is that of InputSettings. More actions than a PackedStep could hold
    /// at worst are a programmer's mistake: a button needs 3 bytes, an axis 6 and the others 11.
    explicit StepCodec(const ActionMap& map, std::span<const ActionId> actions = {},
                       bool y_up = false);

    /// Call it once for each step: what rounding takes off a delta is added to the next.
    PackedStep pack(const Actions& actions);
    /// The step in which nothing is held and nothing happens.
    PackedStep idle() const;
    /// The likeliest step to follow one: what is held stays so, with no edges and no amounts.
    PackedStep predict(const PackedStep& last) const;
    /// Takes bytes from a peer. Nothing if they are damaged, or were packed for other actions.
    std::optional<PackedStep> receive(std::span<const std::uint8_t> bytes) const;

    /// Valid until the next `read`. A step holds no times, so its edges are all at `end`, the
    /// step's real end, and `time_held`, `progress` and `changes` say nothing. A step that
    /// `receive` would refuse reads as idle.
    Actions read(const PackedStep& step, Time end = {});

private:
    struct Slot {
        ActionId action;
        ActionType type;
        double unit;  ///< What 1 stands for in its numbers.
        Vec2 remainder;
    };
    struct Item;

    template <class Make>
    PackedStep encode(Make make) const;
    template <class Take>
    bool decode(std::span<const std::uint8_t> bytes, Take take) const;

    std::vector<Slot> slots_;
    std::uint16_t seed_ = 0;
    Readings readings_;
};

}  // namespace panbar
