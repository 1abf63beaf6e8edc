#pragma once

#include <panbar/input/input.hpp>

#include <span>

#include "frame/canvas.hpp"

namespace playground::coop {

/// The pixels that the cards and the hints take at the bottom of the window.
inline constexpr int cards_height = 168;

/// A player's card: their device, their score and a prompt for each action, or else how to join.
void draw_card(Canvas& canvas, const pb::Input& input, int seat, int score,
               std::span<const pb::ActionId> actions);
void draw_screen_controls(Canvas& canvas, const pb::Input& input);

}  // namespace playground::coop
