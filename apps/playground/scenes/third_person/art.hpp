#pragma once

#include "frame/solids.hpp"
#include "scenes/third_person/game.hpp"

namespace playground::third_person {

/// Towards the sun. Shadows fall to -x and -z.
inline constexpr pb::Vec3 to_sun{0.62, 0.62, 0.42};

/// Draws the sky, the ground and the shadows on it.
void draw_ground(Canvas& canvas, Solids& solids, const pb::View& view, const Game& game);
/// Adds the walls, pillars, crates and posts.
void add_blocks(Solids& solids);
/// Adds the player, the barrels, shots and blasts.
void add_figures(Solids& solids, const pb::View& view, const Game& game);
/// Draws the light of shots and blasts over all else.
void draw_lights(Canvas& canvas, const pb::View& view, const Game& game);

}  // namespace playground::third_person
