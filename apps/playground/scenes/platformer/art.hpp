#pragma once

#include "frame/canvas.hpp"
#include "scenes/platformer/world.hpp"

// Each of these sets the canvas's space as it needs, and leaves it in the view's.

namespace playground::platformer {

/// The sky, and the mountains and forests that slide past behind the level.
void draw_backdrop(Canvas& canvas, const pb::View& view, double time);
/// The water, the ground and what stands on it.
void draw_level(Canvas& canvas, const pb::View& view, const World& world);
/// `feet` is where the director says to draw the hero.
void draw_hero(Canvas& canvas, const pb::View& view, const World& world, pb::Vec2 feet);
/// The crate and the boss, which go behind the ground.
void draw_props(Canvas& canvas, const pb::View& view, const World& world);
/// The level in outline as `map` sees it, with the frame of the main `view`.
void draw_minimap(Canvas& canvas, const pb::View& map, const pb::View& view, const World& world,
                  pb::Vec2 feet);
/// Particles and fireflies.
void draw_sparks(Canvas& canvas, const pb::View& view, const World& world);

/// The least and most x of the world that a view shows at any roll, with some to spare.
struct Stretch {
    double left = 0;
    double right = 0;

    bool meets(double x, double width = 0) const { return x + width > left && x < right; }
};
Stretch stretch_of(const pb::View& view);

/// Calls `place(index, x)` for things that stand about `spacing` apart, each always at its own x.
template <class Place>
void strew(Stretch stretch, double spacing, std::uint32_t kind, const Place& place) {
    const auto last = static_cast<std::int64_t>(stretch.right / spacing);
    for (auto i = static_cast<std::int64_t>(stretch.left / spacing) - 1; i <= last; ++i)
        if (const double x = (static_cast<double>(i) + scatter(i, kind)) * spacing;
            stretch.meets(x))
            place(i, x);
}

void draw_gem(Canvas& canvas, pb::Vec2 center, double radius, double spin);

}  // namespace playground::platformer
