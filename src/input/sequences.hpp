#pragma once

#include <panbar/input/action_map.hpp>

#include <array>

namespace panbar::detail {

inline constexpr std::size_t max_sequence_steps = 16;

/// A press of a button action, or one of the eight directions of a vector, or its centre.
struct Move {
    std::uint32_t action = 0;
    std::int8_t x = 0;
    std::int8_t y = 0;

    friend bool operator==(Move, Move) = default;
};

struct SequenceStep {
    Move move;
    bool mirrors = false;  ///< It was written as forward or back.
};

std::optional<SequenceStep> parse_sequence_step(const ActionMap& map, std::string_view text,
                                                std::string& error);
Move move_of(std::uint32_t action, Vec2 value);

struct Sequence {
    std::uint32_t action = 0;
    std::vector<SequenceStep> steps;
    Time window{};
    /// With no binding, the last step itself completes it.
    bool has_bindings = false;
};

/// Leaves out those with a wrong step.
std::vector<Sequence> compile_sequences(const ActionMap& map);

/// The latest moves of the actions that sequences name.
class MoveHistory {
public:
    void add(Move move, Time now, bool lasts);
    /// How many moves there have been.
    std::uint64_t count() const { return count_; }
    /// Whether the steps were made in order, among the moves after the first `used`, and in time.
    /// Other moves may lie between them. A direction counts until it was left.
    bool completes(const Sequence& sequence, std::uint64_t used, Time now, bool mirrored) const;

private:
    struct Entry {
        Move move;
        Time until;
    };
    static constexpr std::size_t length = 64;

    std::uint64_t oldest() const { return count_ > length ? count_ - length : 0; }

    std::array<Entry, length> entries_{};
    std::uint64_t count_ = 0;
};

}  // namespace panbar::detail
