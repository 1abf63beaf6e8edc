#pragma once

#include "frame/scene.hpp"

namespace playground {

/// The scene's name at the top left, and the keys of all scenes at the top right.
void draw_title(Canvas& canvas, const SceneEntry& shown);
/// The bar of controls along the bottom, in as many rows as it needs.
void draw_hints(Canvas& canvas, std::span<const Hint> hints);
/// A key with its label, from `left` and with its middle at `left.y`. Gives its width.
double draw_key(Canvas& canvas, std::string_view label, pb::Vec2 left, bool lit = false);

}  // namespace playground
