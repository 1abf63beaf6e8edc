#include <panbar/base/noise.hpp>

#include <cmath>

#include "scenes/third_person/art.hpp"

namespace playground::third_person {
namespace {

constexpr Color haze = rgb(0xFFCFA8);
constexpr Color sand = rgb(0xE9B98F);

/// From 0 to 1, and unrelated from one place to the next.
double grain(pb::Vec3 place) {
    return (pb::noise(3, pb::dot(place, {17.3, 131.9, 911.7})) + 1) / 2;
}

void add_flat(Solids& solids, pb::Vec2 least, pb::Vec2 most, Color color) {
    solids.face(std::array<pb::Vec3, 4>{{{least.x, 0, least.y},
                                         {least.x, 0, most.y},
                                         {most.x, 0, most.y},
                                         {most.x, 0, least.y}}},
                color);
}

void add_shadow(Solids& solids, const pb::Box& box) {
    const auto cast_down = [](double x, double y, double z) {
        return pb::Vec3{x, y, z} - to_sun * (y / to_sun.y);
    };
    const auto [low, high] = box;
    solids.face(std::array{cast_down(high.x, low.y, high.z), cast_down(high.x, low.y, low.z),
                           cast_down(high.x, high.y, low.z), cast_down(low.x, high.y, low.z),
                           cast_down(low.x, high.y, high.z), cast_down(low.x, low.y, high.z)},
                rgb(0xA9798A));
}

void draw_sky(Canvas& canvas, Solids& solids, const pb::View& view) {
    const pb::Rect area = canvas.area();
    const pb::Vec3 ahead = pb::normalized(pb::Vec3{view.forward().x, 0, view.forward().z});
    const double skyline = std::max(view.to_screen(view.eye() + ahead).pixel.y, 0.0);
    const double glow = 0.28 * area.height;
    canvas.rect(area, rgb(0x3B3A94));
    canvas.gradient({0, skyline - 3 * glow, area.width, 2 * glow}, rgb(0x3B3A94), rgb(0xD590C0));
    canvas.gradient({0, skyline - glow, area.width, glow}, rgb(0xD590C0), haze);
    canvas.gradient({0, skyline, area.width, area.height}, sand, sand);
    if (const pb::ScreenPoint sun = view.to_screen(view.eye() + to_sun); !sun.behind) {
        canvas.glow(sun.pixel, glow, faded(haze, 0.7));
        canvas.circle(sun.pixel, glow / 7, rgb(0xFFF6DC));
    }

    solids.set_lighting({.to_light = to_sun, .ambient = 0.6, .fog = haze, .fog_depth = 330});
    for (int i = 0; i < 22; ++i) {
        const double luck = grain({1.0 * i, 0, 0});
        const pb::Vec2 place = pb::rotated({110 + 60 * grain({0, 1.0 * i, 0}), 0}, i * pb::pi / 11);
        const pb::Vec3 peak{place.x, 16 + 30 * luck, place.y};
        const auto foot = [&](int side) {
            const pb::Vec2 at =
                place + pb::rotated({30 + 18 * luck, 0}, i - side * pb::degrees(72));
            return pb::Vec3{at.x, 0, at.y};
        };
        for (int side = 0; side < 5; ++side)
            solids.face(std::array{foot(side), foot(side + 1), peak}, rgb(0xA472B4));
    }
    solids.draw(canvas);
}

/// One side of a block, as courses of stones about `stone` in size. `across` and `up` span it.
void add_stones(Solids& solids, pb::Vec3 corner, pb::Vec3 across, pb::Vec3 up, pb::Vec2 stone,
                Color light, Color dark) {
    const int columns = std::max(static_cast<int>(std::lround(pb::length(across) / stone.x)), 1);
    const int rows = std::max(static_cast<int>(std::lround(pb::length(up) / stone.y)), 1);
    for (int row = 0; row < rows; ++row) {
        const pb::Vec3 low = corner + up * row / rows;
        const pb::Vec3 high = low + up / rows;
        const int staggered = columns > 1 ? row % 2 : 0;
        for (int column = 0; column < columns + staggered; ++column) {
            const auto joint = [&](int i) {
                return across * std::clamp((i - 0.5 * staggered) / columns, 0.0, 1.0);
            };
            const pb::Vec3 left = joint(column);
            const pb::Vec3 right = joint(column + 1);
            solids.face(std::array{low + left, low + right, high + right, high + left},
                        mix(light, dark, grain(low + left)));
        }
    }
}

void add_masonry(Solids& solids, const pb::Box& box, pb::Vec2 stone, Color light, Color dark) {
    const pb::Vec3 size = box.most - box.least;
    const pb::Vec3 x{size.x, 0, 0};
    const pb::Vec3 y{0, size.y, 0};
    const pb::Vec3 z{0, 0, size.z};
    const pb::Vec3 at = box.least;
    add_stones(solids, at + z, x, y, stone, light, dark);
    add_stones(solids, at + x + z, -z, y, stone, light, dark);
    add_stones(solids, at + x, -x, y, stone, light, dark);
    add_stones(solids, at, z, y, stone, light, dark);
    add_stones(solids, at + y, z, x, {1, 1}, light, dark);
    add_stones(solids, at, x, z, {1, 1}, light, dark);
}

}  // namespace

void draw_ground(Canvas& canvas, Solids& solids, const pb::View& view, const Game& game) {
    draw_sky(canvas, solids, view);
    solids.set_lighting({.ambient = 1});
    add_flat(solids, {-yard_reach, -yard_reach}, {yard_reach, yard_reach}, rgb(0xF0C9A4));
    solids.draw(canvas);

    for (const Block& block : blocks)
        if (block.stuff != Stuff::ground) add_shadow(solids, block.box);
    const auto add_figure_shadow = [&](pb::Vec3 foot, double half, double height) {
        add_shadow(solids, {foot - pb::Vec3{half, 0, half}, foot + pb::Vec3{half, height, half}});
    };
    add_figure_shadow(game.director.position(game.hero), 0.19, 1.7);
    for (const Barrel& barrel : game.barrels)
        if (barrel.stands(game.now())) add_figure_shadow(barrel.foot, 0.28, 1.1);
    solids.draw(canvas);

    // The flagstones are a tint, so that they show in the shade too.
    constexpr int count = 13;
    constexpr double side = 2 * yard_reach / count;
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const pb::Vec2 least{column * side - yard_reach, row * side - yard_reach};
            const Color tint = column == count / 2 ? rgb(0x1FA7A0, 0.42) : rgb(0x8A4B5A, 0.16);
            add_flat(solids, least + pb::Vec2{0.04, 0.04},
                     least + pb::Vec2{side - 0.04, side - 0.04},
                     faded(tint, 0.55 + 0.45 * grain(pb::with_z(least))));
        }
    }
    solids.draw(canvas);
}

void add_blocks(Solids& solids) {
    solids.set_lighting(
        {.to_light = to_sun, .ambient = 0.66, .fog = rgb(0xD9A0C0), .fog_depth = 90});
    for (const auto& [box, stuff] : blocks) {
        const pb::Vec3 top{pb::center(box).x, box.most.y, pb::center(box).z};
        switch (stuff) {
        case Stuff::ground: break;
        case Stuff::wall: add_masonry(solids, box, {1, 0.6}, rgb(0xF5A583), rgb(0xDB7F70)); break;
        case Stuff::pillar: add_masonry(solids, box, {1, 0.6}, rgb(0xFFF5E4), rgb(0xEBD3C4)); break;
        case Stuff::crate: add_masonry(solids, box, {2, 0.25}, rgb(0xC98F52), rgb(0x93603F)); break;
        case Stuff::post:
            add_masonry(solids, box, {1, 0.8}, rgb(0x453C6E), rgb(0x453C6E));
            solids.box({top + pb::Vec3{0, 0.14, 0}}, {0.24, 0.28, 0.24}, rgb(0xFFE9A0));
            break;
        }
    }
}

}  // namespace playground::third_person
