#include <algorithm>
#include <cmath>

#include "scenes/platformer/art.hpp"

namespace playground::platformer {
namespace {

void draw_crate(Canvas& canvas, double time) {
    constexpr double side = 1.4;
    constexpr Color frame = rgb(0xE0A064);
    const pb::Rect box{crate_hook.x - side / 2, crate_ground - side - crate_height(time), side,
                       side};
    canvas.line(crate_hook, {crate_hook.x, box.y}, rgb(0xF2D3A8), 0.06);
    canvas.circle(crate_hook, 0.26, rgb(0x241A4A));
    canvas.arc(crate_hook, 0.17, frame, 0.06);
    canvas.rect(box, rgb(0x9A5B48), 0.08);
    for (const double plank : {0.3, 0.5, 0.7})
        canvas.line({box.x + side * plank, box.y + 0.1}, {box.x + side * plank, box.y + side - 0.1},
                    rgb(0x74413F), 0.03);
    canvas.line({box.x + 0.15, box.y + side - 0.15}, {box.x + side - 0.15, box.y + 0.15}, frame,
                0.17);
    canvas.outline({box.x + 0.08, box.y + 0.08, side - 0.16, side - 0.16}, frame, 0.18, 0.04);
}

/// About its feet, and facing -x. `wrath` lights its eyes and `flash` whitens it.
void draw_golem(Canvas& canvas, int health, double time, double wrath, double flash) {
    const auto stone = [flash](std::uint32_t hex) { return mix(rgb(hex), rgb(0xFFFFFF), flash); };
    const double breath = 0.06 * std::sin(time * 2.2) * wrath;
    for (const double side : {-1.0, 1.0}) {
        canvas.rect({side * 0.7 - 0.5, -1.4, 1, 1.6}, stone(0x2B2057), 0.25);
        canvas.rect({side * 1.75 - 0.42, -3.4 + breath, 0.84, 1.9}, stone(0x2B2057), 0.4);
        canvas.rect({side * 1.9 - 0.58, -1.9 + 2 * breath, 1.16, 1.15}, stone(0x4A3A86), 0.35);
        canvas.polygon({{side * 0.45, -4.5 + breath},
                        {side * 1.25, -5.35 + breath},
                        {side * 0.95, -4.2 + breath}},
                       stone(0xE4CDE0));
    }
    canvas.polygon({{-1.7, -3.6 + breath}, {1.7, -3.6 + breath}, {1.1, -1}, {-1.1, -1}},
                   stone(0x4A3A86));
    for (const double side : {-1.0, 1.0}) {
        canvas.rect({side * 1.5 - 0.7, -3.85 + breath, 1.4, 0.95}, stone(0x5B499C), 0.4);
        canvas.rect({side * 1.5 - 0.62, -3.9 + breath, 1.24, 0.24}, stone(0x2FB59E), 0.12);
    }
    canvas.rect({-0.95, -4.65 + breath, 1.8, 1.5}, stone(0x6753AA), 0.4);
    canvas.rect({-0.6, -3.6 + breath, 0.9, 0.06 + 0.16 * wrath}, rgb(0x130F2E), 0.03);
    for (const double side : {-1.0, 1.0}) {
        const pb::Vec2 eye{side * 0.38 - 0.15, -4.05 + breath};
        canvas.glow(eye, 0.9, faded(theme::coral, 0.7 * wrath));
        canvas.line(eye + pb::Vec2{-side * 0.15, 0.07 * wrath}, eye + pb::Vec2{side * 0.15, -0.05},
                    mix(rgb(0x130F2E), rgb(0xFFE9B0), wrath), 0.06 + 0.09 * wrath);
    }
    for (int i = 0; i < 3; ++i) {
        const pb::Vec2 rune{0.5 * (i - 1), -2.3 + breath};
        if (i < health) canvas.glow(rune, 0.6, faded(theme::coral, 0.6));
        canvas.circle(rune, 0.14, i < health ? theme::coral : rgb(0x130F2E));
    }
}

}  // namespace

void draw_props(Canvas& canvas, const pb::View& view, const World& world) {
    const Space space = space_of(view);
    const Stretch stretch = stretch_of(view);
    if (stretch.meets(boss_feet.x - Boss::size.x, 2 * Boss::size.x)) {
        const Boss& boss = world.boss;
        const double risen = boss.risen(world.time);
        canvas.set_space(space.within(boss_feet + pb::Vec2{0, 3.2 * (1 - risen)}));
        draw_golem(canvas, boss.health, world.time, std::clamp(risen, 0.0, 1.0),
                   std::max(1 - (world.time - boss.struck) * 6, 0.0));
    }
    canvas.set_space(space);
    if (stretch.meets(crate_hook.x - 1, 2)) draw_crate(canvas, world.time);
}

void draw_minimap(Canvas& canvas, const pb::View& map, const pb::View& view, const World& world,
                  pb::Vec2 feet) {
    const pb::Rect area = map.viewport();
    canvas.set_space();
    canvas.panel({area.x - 6, area.y - 6, area.width + 12, area.height + 12});
    canvas.set_clip(area);
    canvas.set_space(space_of(map));
    canvas.rect({level_bounds.x, water_line, level_bounds.width, 30}, faded(theme::blue, 0.3));
    canvas.rect(crossing, faded(theme::violet, 0.16));
    for (const pb::Rect& cliff : cliffs) canvas.rect(cliff, rgb(0x5B499C));
    for (const pb::Rect& ledge : ledges) canvas.rect(ledge, theme::mint);
    for (std::size_t i = 0; i < gems.size(); ++i)
        if (!world.collected[i]) canvas.circle(gems.at(i), 0.35, theme::amber);
    if (world.boss.health > 0) canvas.circle(boss_feet - pb::Vec2{0, 1.5}, 1.3, theme::coral);

    std::array<pb::Vec2, 4> frame{};
    std::ranges::transform(view.corners(1), frame.begin(), pb::xy);
    canvas.polyline(frame, faded(theme::text, 0.6), 0.25, true);
    canvas.circle(feet - pb::Vec2{0, 0.7}, 0.7, theme::text);
    canvas.set_clip(canvas.area());
    canvas.set_space(space_of(view));
}

}  // namespace playground::platformer
