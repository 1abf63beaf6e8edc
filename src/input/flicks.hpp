#pragma once

#include <vector>

#include "input/evaluator.hpp"

namespace panbar::detail {

/// Turns sticks into each player's `flick:Left` and `flick:Right`.
class Flicks {
public:
    explicit Flicks(Situation& situation) : situation_{&situation} {
        flicks_.reserve(std::size_t{2} * max_pads);
    }

    /// A pad's stick moved. Says whether anyone flicks with it.
    bool on_stick(Control stick);
    Time due() const;
    void expire();

    static void transfer(auto& self, auto& io) { io.list(self.flicks_); }
    void clear() { flicks_.clear(); }
    void hash(Hasher& hasher) const;

private:
    struct Flick {
        std::size_t player = 0;
        Control stick{};
        Time read_at = never;
        bool engaged = false;
        double angle = 0;  ///< Where the stick last pointed, clockwise from ahead.
        // The turn that is under way.
        Time start{};
        Time next = never;
        double total = 0;
        double given = 0;
    };

    void read(Flick& flick) const;
    void turn(Flick& flick) const;
    void give(const Flick& flick, double angle) const;

    Situation* situation_;
    std::vector<Flick> flicks_;  ///< Those that are not at rest.
};

}  // namespace panbar::detail
