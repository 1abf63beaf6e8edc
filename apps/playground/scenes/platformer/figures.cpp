#include <algorithm>
#include <cmath>

#include "scenes/platformer/art.hpp"

namespace playground::platformer {
namespace {

constexpr Color fur = rgb(0xFFF6EA);
constexpr Color shaded_fur = rgb(0xE4CDE0);
constexpr Color ink = rgb(0x241A4A);
constexpr Color scarf = rgb(0xFF4F6B);

/// About its feet, and facing +x.
void draw_body(Canvas& canvas, const Hero& hero, double time) {
    const double pace = hero.airborne > 0 ? 0 : std::min(std::abs(hero.velocity.x) / 6, 1.0);
    const double trail = std::abs(hero.velocity.x) * 0.022;
    const double lift = std::clamp(hero.velocity.y * 0.006, -0.1, 0.1);
    for (const double side : {-1.0, 1.0}) {
        const double phase = time * 22 + side * pb::pi / 2;
        const pb::Vec2 stride{0.2 * std::cos(phase), 0.11 * std::min(std::sin(phase), 0.0)};
        canvas.ellipse(pb::Vec2{0.17 * side, -0.07} + stride * pace, {0.15, 0.09},
                       side < 0 ? shaded_fur : fur);
        const pb::Vec2 root{0.17 * side, -0.88};
        const pb::Vec2 tip = root + pb::Vec2{0.05 * side - trail, -0.38 - lift};
        canvas.line(root, tip, side < 0 ? shaded_fur : fur, 0.2);
        if (side > 0) canvas.line(pb::lerp(root, tip, 0.4), tip, rgb(0xFFB3C1), 0.08);
    }
    canvas.rect({-0.42, -0.98, 0.84, 0.88}, shaded_fur, 0.33);
    canvas.rect({-0.34, -0.98, 0.76, 0.82}, fur, 0.32);
    canvas.rect({-0.44, -0.42, 0.88, 0.16}, scarf, 0.08);

    const bool blinking = std::fmod(time, 3.7) > 3.58;
    for (const double x : {0.03, 0.27})
        canvas.ellipse({x, -0.68 + lift * 0.4}, {0.05, blinking ? 0.015 : 0.085}, ink);
    canvas.ellipse({-0.1, -0.54}, {0.07, 0.04}, rgb(0xFF9FB2, 0.8));
}

}  // namespace

void draw_hero(Canvas& canvas, const pb::View& view, const World& world, pb::Vec2 feet) {
    const Hero& hero = world.hero;
    const Space space = space_of(view);
    canvas.set_space(space);
    canvas.glow(feet - pb::Vec2{0, 0.5}, 1.7, rgb(0xFFE0C0, 0.22));
    for (std::size_t i = 1; i < hero.scarf.size(); ++i)
        canvas.line(feet + hero.scarf.at(i - 1), feet + hero.scarf.at(i), scarf,
                    0.2 - 0.014 * static_cast<double>(i));

    // The body keeps its area as it stretches.
    const double tall =
        1 + hero.stretch + std::abs(hero.velocity.y) * 0.006 + 0.015 * std::sin(world.time * 3);
    canvas.set_space(space.within(feet, {hero.facing / tall, tall}, hero.velocity.x * 0.013));
    draw_body(canvas, hero, world.time);
    canvas.set_space(space);
}

void draw_sparks(Canvas& canvas, const pb::View& view, const World& world) {
    canvas.set_space(space_of(view));
    for (const Particle& particle : world.particles) {
        const double age = world.time - particle.born;
        if (age >= particle.life) continue;
        constexpr double drag = 3;
        const pb::Vec2 place = particle.start +
                               particle.velocity * ((1 - std::exp(-drag * age)) / drag) +
                               pb::Vec2{0, particle.gravity * age * age / 2};
        const double left = 1 - age / particle.life;
        canvas.circle(place, particle.radius * (0.35 + 0.65 * left),
                      faded(particle.color, std::min(2 * left, 1.0)));
    }
    strew(stretch_of(view), 1.5, 70, [&](std::int64_t i, double x) {
        const double phase = world.time * (0.4 + 0.5 * scatter(i, 71)) + 40 * scatter(i, 72);
        const pb::Vec2 place{x + 0.7 * std::sin(phase),
                             8.5 + 6 * scatter(i, 73) + 0.5 * std::cos(phase * 1.3)};
        const double shine = 0.55 + 0.45 * std::sin(phase * 3);
        canvas.glow(place, 0.3, rgb(0xFFF0A0, 0.6 * shine));
        canvas.circle(place, 0.035, rgb(0xFFFBDC, shine));
    });
}

}  // namespace playground::platformer
