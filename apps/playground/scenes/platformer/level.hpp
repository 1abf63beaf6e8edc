#pragma once

#include <panbar/base/vec.hpp>

#include <array>
#include <cstdint>

#include "frame/color.hpp"

// The level, in world units with y down.

namespace playground::platformer {

inline constexpr pb::Rect level_bounds{0, -6, 132, 25};
inline constexpr double water_line = 16.2;

/// Solid ground, which goes down out of sight.
inline constexpr auto cliffs = std::to_array<pb::Rect>({
    {-20, 14, 38, 30},
    {18, 12.5, 6, 30},
    {28, 13.5, 13, 30},
    {41, 11.5, 5, 30},
    {57, 13, 14, 30},
    {71, 10.5, 4, 30},
    {75, 8, 7, 30},
    {95, 14, 57, 30},
});

/// Floating ledges, which can be jumped through from below.
inline constexpr auto ledges = std::to_array<pb::Rect>({
    {11, 11.3, 3.5, 0.5},
    {24.5, 9.8, 3.5, 0.5},
    {31, 8, 4, 0.5},
    {37, 6.2, 3, 0.5},
    {48.5, 11.5, 2.5, 0.5},
    {53, 10.5, 2.5, 0.5},
    {62, 10.3, 4, 0.5},
    {84.5, 9, 3, 0.5},
    {90, 11.2, 3, 0.5},
    {107, 11.3, 3.5, 0.5},
    {119.5, 11.3, 3.5, 0.5},
});

inline constexpr auto gems = std::to_array<pb::Vec2>({
    {8, 13},   {12.75, 10.2}, {20, 11.4}, {22, 11.4}, {26.25, 8.7},   {32, 6.9},      {34, 6.9},
    {38.5, 5}, {33, 12.4},    {35, 12.4}, {47.3, 9},  {52, 8.3},      {63, 9.2},      {65, 9.2},
    {73, 9.4}, {78.5, 6.9},   {86, 7.8},  {91.5, 10}, {108.75, 10.2}, {121.25, 10.2},
});

/// After a fall the hero returns to the last one that was passed.
inline constexpr auto lanterns =
    std::to_array<pb::Vec2>({{3, 14}, {30, 13.5}, {59.5, 13}, {80, 8}, {98, 14}});

/// A crate hangs from here, and is hoisted and dropped onto the ground below it.
inline constexpr pb::Vec2 crate_hook{38.5, 7.2};
inline constexpr double crate_ground = 13.5;

/// The stepping stones, which are shown in one fixed shot.
inline constexpr pb::Rect crossing{45, 2, 13, 18};

/// The boss sleeps here until the hero passes the gate.
inline constexpr pb::Vec2 boss_feet{126.5, 14};
inline constexpr double boss_gate = 101;

/// A number from 0 to 1 that looks random, and is always the same for the same two.
constexpr double scatter(std::int64_t index, std::uint32_t kind) {
    auto bits = static_cast<std::uint32_t>(index) * 0x9E3779B1U + kind * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
    return (bits ^ (bits >> 15U)) / 4294967296.0;
}

}  // namespace playground::platformer
