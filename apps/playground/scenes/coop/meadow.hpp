#pragma once

#include <array>

#include "frame/canvas.hpp"

namespace playground::coop {

inline constexpr int seats = 4;
inline constexpr std::array<Color, seats> seat_colors{theme::coral, theme::blue, theme::amber,
                                                      theme::violet};
inline constexpr pb::Rect meadow_bounds{-32, -19, 64, 38};

struct Critter {
    bool playing = false;
    pb::Vec2 place{};
    pb::Vec2 velocity{};
    pb::Vec2 facing{0, 1};
    int berries = 0;
};

/// What a critter felt in a step.
struct Feeling {
    double bump = 0;  ///< From 0 to 1.
    bool ate = false;
};

/// Critters that race for berries and barge each other.
struct Meadow {
    Meadow();

    void enter(int seat);
    void steer(int seat, pb::Vec2 move, bool dash, double seconds);
    std::array<Feeling, seats> step(double seconds);

    std::array<Critter, seats> critters{};
    std::array<pb::Vec2, 36> berries{};
    int grown = 0;
};

/// `places` are where the critters are at this frame's moment.
void draw_meadow(Canvas& canvas, const pb::View& view, const Meadow& meadow,
                 const std::array<pb::Vec2, seats>& places);

}  // namespace playground::coop
