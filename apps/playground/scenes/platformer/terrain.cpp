#include <algorithm>
#include <cmath>

#include "scenes/platformer/art.hpp"

namespace playground::platformer {
namespace {

constexpr Color rock = rgb(0x2B2057);
constexpr Color deep_rock = rgb(0x130F2E);
constexpr Color grass = rgb(0x2FB59E);
constexpr Color lit_grass = rgb(0x8AF0C8);
constexpr Color shaded_grass = rgb(0x1F7A80);

Stretch part_of(Stretch stretch, const pb::Rect& top, double margin) {
    return {std::max(stretch.left, top.x + margin),
            std::min(stretch.right, top.x + top.width - margin)};
}

void draw_water(Canvas& canvas, Stretch stretch, double time) {
    const double width = stretch.right - stretch.left;
    canvas.gradient({stretch.left, water_line, width, 2.8}, rgb(0xE0809A), rgb(0x45308A));
    canvas.gradient({stretch.left, water_line + 2.8, width, 30}, rgb(0x45308A), deep_rock);
    canvas.line({stretch.left, water_line}, {stretch.right, water_line}, rgb(0xFFD9C0), 0.04);
    strew(stretch, 0.3, 40, [&](std::int64_t i, double x) {
        const double depth = scatter(i, 41);
        const double swell = std::sin(time * 1.3 + 40 * scatter(i, 42));
        const pb::Vec2 middle{x + 0.2 * swell, water_line + 0.15 + 2.4 * depth};
        const pb::Vec2 half{0.3 + 0.15 * swell, 0};
        canvas.line(middle - half, middle + half, rgb(0xFFE1C8, 0.55 * (1 - depth)), 0.04);
    });
}

void draw_plants(Canvas& canvas, Stretch stretch, const pb::Rect& top, double time) {
    strew(part_of(stretch, top, 0.2), 0.55, 50, [&](std::int64_t i, double x) {
        const double sway = 0.06 * std::sin(time * 2 + x * 0.9);
        const double height = 0.16 + 0.26 * scatter(i, 51);
        for (const double side : {-1.0, 0.0, 1.0}) {
            const double root = x + 0.07 * side;
            const pb::Vec2 tip{root + 0.09 * side + sway, top.y - height * (side == 0 ? 1 : 0.7)};
            canvas.polygon({{root - 0.045, top.y + 0.05}, tip, {root + 0.045, top.y + 0.05}},
                           mix(grass, lit_grass, scatter(i, 52)));
        }
        if (scatter(i, 53) > 0.16) return;
        const pb::Vec2 bloom{x + 0.2 + 1.5 * sway, top.y - 0.35 - height / 2};
        canvas.line({x + 0.2, top.y}, bloom, grass, 0.035);
        canvas.circle(bloom, 0.095, scatter(i, 54) < 0.5 ? rgb(0xFF8FB1) : rgb(0xFFF0D9));
        canvas.circle(bloom, 0.035, theme::amber);
    });
}

void draw_turf(Canvas& canvas, Stretch stretch, const pb::Rect& top, double time) {
    draw_plants(canvas, stretch, top, time);
    strew(part_of(stretch, top, 0.12), 0.36, 55, [&](std::int64_t i, double x) {
        canvas.rect({x - 0.16, top.y + 0.1, 0.32, 0.32 + 0.26 * scatter(i, 56)}, shaded_grass,
                    0.16);
    });
    canvas.rect({top.x - 0.1, top.y + 0.06, top.width + 0.2, 0.32}, shaded_grass, 0.16);
    canvas.rect({top.x - 0.12, top.y, top.width + 0.24, 0.25}, grass, 0.125);
    canvas.rect({top.x - 0.05, top.y, top.width + 0.1, 0.07}, lit_grass, 0.035);
}

void draw_bushes(Canvas& canvas, Stretch stretch, const pb::Rect& cliff) {
    strew(part_of(stretch, cliff, 1.4), 4.5, 60, [&](std::int64_t i, double x) {
        const double size = 0.5 + 0.35 * scatter(i, 61);
        for (const auto& [shift, color] : {std::pair{0.05, rgb(0x3A8E9B)}, {0.0, rgb(0x27547F)}})
            for (const pb::Vec2 lobe : {pb::Vec2{-0.95, 0.62}, {0, 1}, {0.95, 0.72}})
                canvas.circle({x + lobe.x * size + shift, cliff.y - lobe.y * size * 0.35 - shift},
                              lobe.y * size, color);
    });
}

void draw_cliff(Canvas& canvas, Stretch stretch, const pb::Rect& cliff) {
    // Depth alone sets the shade, so cliffs that touch read as one.
    constexpr double lightest = 8;
    constexpr double darkest = 19.5;
    const Color top = mix(rgb(0x3B2B6E), deep_rock, (cliff.y - lightest) / (darkest - lightest));
    canvas.rect(cliff, deep_rock);
    canvas.gradient({cliff.x, cliff.y, cliff.width, darkest - cliff.y}, top, deep_rock);
    strew(part_of(stretch, cliff, 0.7), 0.42, 62, [&](std::int64_t i, double x) {
        const double y = cliff.y + 0.9 + scatter(i, 63) * (darkest - cliff.y);
        const double width = 0.3 + 0.6 * scatter(i, 64);
        canvas.rect({x - width / 2, y, width, 0.14 + width * 0.16}, rgb(0x8B6BD0, 0.11), 0.15);
    });
}

void draw_ledge(Canvas& canvas, const pb::Rect& ledge, double time) {
    const auto seed = static_cast<std::int64_t>(ledge.x);
    const auto at = [&](double across, double down) {
        return pb::Vec2{ledge.x + ledge.width * across, ledge.y + down};
    };
    for (int i = 0; i < 3; ++i) {
        std::array<pb::Vec2, 6> vine{};
        const pb::Vec2 root = at(0.1 + 0.3 * i + 0.2 * scatter(seed + i, 65), 0.3);
        const double step = 0.2 + 0.16 * scatter(seed + i, 66);
        for (int knot = 0; knot < std::ssize(vine); ++knot) {
            const double sway = 0.025 * knot * std::sin(time * 1.4 + root.x + knot * 0.7);
            vine.at(knot) = root + pb::Vec2{sway, step * knot};
            canvas.ellipse(vine.at(knot) + pb::Vec2{knot % 2 == 0 ? 0.07 : -0.07, 0}, {0.08, 0.05},
                           shaded_grass);
        }
        canvas.polyline(vine, shaded_grass, 0.035);
    }
    const pb::Vec2 keel = at(0.4 + 0.2 * scatter(seed, 67), 0.75 + 0.14 * ledge.width);
    canvas.polygon({at(0, 0.1), at(1, 0.1), at(0.9, 0.68), keel, at(0.12, 0.72)}, rock);
    canvas.polygon({at(0.62, 0.1), at(1, 0.1), at(0.9, 0.68), keel}, rgb(0x3D2C72));
}

void draw_lantern(Canvas& canvas, pb::Vec2 foot, bool lit, double time) {
    const pb::Vec2 hook = foot + pb::Vec2{0.55, -2.35};
    const pb::Vec2 lamp = hook + pb::rotated({0, 0.45}, 0.08 * std::sin(time * 1.7 + foot.x));
    canvas.line(foot, foot + pb::Vec2{0, -2.5}, deep_rock, 0.13);
    canvas.line(foot + pb::Vec2{-0.15, -2.35}, hook + pb::Vec2{0.1, 0}, deep_rock, 0.09);
    canvas.line(hook, lamp, deep_rock, 0.04);
    if (lit) canvas.glow(lamp, 2.6 + 0.1 * std::sin(time * 9), rgb(0xFFC070, 0.6));
    canvas.rect({lamp.x - 0.17, lamp.y - 0.18, 0.34, 0.44}, lit ? rgb(0xFFE9B0) : rgb(0x7A6AAE),
                0.1);
    canvas.polygon(
        {lamp + pb::Vec2{-0.27, -0.13}, lamp + pb::Vec2{0, -0.34}, lamp + pb::Vec2{0.27, -0.13}},
        deep_rock);
}

}  // namespace

void draw_gem(Canvas& canvas, pb::Vec2 center, double radius, double spin) {
    const pb::Vec2 top = center - pb::Vec2{0, radius};
    const pb::Vec2 bottom = center + pb::Vec2{0, radius};
    const pb::Vec2 side{radius * 0.72, 0};
    const pb::Vec2 edge = center + side * (0.8 * std::sin(spin));
    canvas.polygon({top, center + side, bottom, center - side}, rgb(0xF59E3B));
    canvas.polygon({top, center + side, bottom, edge}, theme::amber);
    canvas.polygon({top, center + side, edge}, rgb(0xFFF3C4));
}

void draw_level(Canvas& canvas, const pb::View& view, const World& world) {
    canvas.set_space(space_of(view));
    const Stretch stretch = stretch_of(view);
    draw_water(canvas, stretch, world.time);
    for (const pb::Rect& cliff : cliffs) draw_bushes(canvas, stretch, cliff);
    for (std::size_t i = 0; i < lanterns.size(); ++i)
        if (stretch.meets(lanterns.at(i).x - 3, 6))
            draw_lantern(canvas, lanterns.at(i), i <= world.lantern, world.time);
    for (const pb::Rect& cliff : cliffs)
        if (stretch.meets(cliff.x, cliff.width)) draw_cliff(canvas, stretch, cliff);
    for (const pb::Rect& cliff : cliffs)
        if (stretch.meets(cliff.x, cliff.width)) draw_turf(canvas, stretch, cliff, world.time);
    for (const pb::Rect& ledge : ledges) {
        if (!stretch.meets(ledge.x, ledge.width)) continue;
        draw_ledge(canvas, ledge, world.time);
        draw_turf(canvas, stretch, ledge, world.time);
    }
    for (std::size_t i = 0; i < gems.size(); ++i) {
        const pb::Vec2 gem = gems.at(i);
        if (world.collected[i] || !stretch.meets(gem.x)) continue;
        const pb::Vec2 center = gem + pb::Vec2{0, 0.1 * std::sin(world.time * 2.5 + gem.x)};
        canvas.glow(center, 1, rgb(0xFFD980, 0.55));
        draw_gem(canvas, center, 0.32, world.time * 2 + gem.x);
    }
}

}  // namespace playground::platformer
