#include <panbar/base/math.hpp>
#include <panbar/base/noise.hpp>

#include "scenes/third_person/art.hpp"

namespace playground::third_person {
namespace {

constexpr Color suit = rgb(0x3D7BFF);
constexpr Color steel = rgb(0x38345C);
constexpr double shot_life = 0.06;
constexpr double blast_life = 1.1;

void add_part(Solids& solids, const pb::Pose& joint, pb::Vec3 middle, pb::Vec3 size, Color color) {
    solids.box(joint * pb::Pose{middle}, size, color);
}

void add_gun(Solids& solids, const pb::Pose& muzzle) {
    add_part(solids, muzzle, {0, 0, 0.025}, {0.05, 0.05, 0.05}, theme::amber);
    add_part(solids, muzzle, {0, 0, 0.13}, {0.035, 0.035, 0.16}, steel);
    add_part(solids, muzzle, {0, -0.015, 0.3}, {0.07, 0.09, 0.18}, theme::text);
    add_part(solids, muzzle, {0, -0.015, 0.48}, {0.07, 0.09, 0.18}, steel);
    add_part(solids, muzzle, {0, -0.11, 0.52}, {0.09, 0.1, 0.11}, theme::amber);
    add_part(solids, muzzle, {0.02, -0.1, 0.72}, {0.11, 0.12, 0.29}, suit);
}

void add_body(Solids& solids, const Game& game, pb::Vec3 foot) {
    const pb::Pose body{foot, pb::from_angles({.yaw = game.facing().yaw})};
    const double pace = std::min(pb::length(game.walker.velocity) / 4, 1.0);
    const double swing = 0.7 * pace * pb::math::sin(2.6 * game.stride);
    const auto joint = [&](pb::Vec3 place, double pitch) {
        return body * pb::Pose{place, pb::from_angles({.pitch = pitch})};
    };
    for (const double side : {-1.0, 1.0}) {
        const pb::Pose hip = joint({0.12 * side, 0.82, 0}, swing * side);
        add_part(solids, hip, {0, -0.17, 0}, {0.18, 0.34, 0.2}, steel);
        add_part(solids, hip, {0, -0.5, 0}, {0.16, 0.32, 0.18}, steel);
        add_part(solids, hip, {0, -0.74, -0.04}, {0.19, 0.16, 0.29}, theme::text);
    }
    const pb::Pose shoulder = joint({-0.3, 1.36, 0}, swing);
    add_part(solids, shoulder, {0, -0.2, 0}, {0.13, 0.48, 0.15}, suit);
    add_part(solids, shoulder, {0, -0.5, 0}, {0.12, 0.12, 0.13}, theme::amber);
    add_part(solids, body, {0, 0.87, 0}, {0.44, 0.1, 0.26}, theme::amber);
    add_part(solids, body, {0, 1.17, 0}, {0.46, 0.5, 0.27}, suit);
    add_part(solids, body, {0, 1.18, 0.21}, {0.32, 0.38, 0.15}, theme::coral);
    const pb::Pose neck = joint({0, 1.45, 0}, game.facing().pitch / 2);
    add_part(solids, neck, {0, 0.16, 0}, {0.32, 0.31, 0.31}, theme::text);
    add_part(solids, neck, {0, 0.17, -0.17}, {0.25, 0.12, 0.03}, steel);
    for (const double side : {-1.0, 1.0}) {
        add_part(solids, neck, {0.06 * side, 0.17, -0.2}, {0.05, 0.05, 0.02}, theme::mint);
        add_part(solids, neck, {0.18 * side, 0.16, 0}, {0.04, 0.14, 0.14}, theme::amber);
    }
}

void add_barrel(Solids& solids, pb::Vec3 foot) {
    constexpr int sides = 10;
    const auto rim = [&](int i, double height) {
        const pb::Vec2 out = pb::rotated({0.38, 0}, -2 * pb::pi * i / sides);
        return foot + pb::Vec3{out.x, height, out.y};
    };
    std::array<pb::Vec3, sides> lid{};
    for (int i = 0; i < sides; ++i) {
        const auto band = [&](double low, double high, Color color) {
            solids.face(std::array{rim(i, low), rim(i + 1, low), rim(i + 1, high), rim(i, high)},
                        color);
        };
        band(0, 0.42, rgb(0xF03A47));
        band(0.42, 0.68, theme::amber);
        band(0.68, 1.1, rgb(0xF03A47));
        lid.at(static_cast<std::size_t>(i)) = rim(i, 1.1);
    }
    solids.face(lid, rgb(0xC72E45));
}

/// Tumbling chunks that cool from flame to smoke. `age` is from 0 to 1.
void add_blast(Solids& solids, pb::Vec3 foot, double age) {
    const double spread = 1 - pb::math::exp(-7 * age);
    for (int i = 0; i < 48; ++i) {
        const auto luck = [i](std::uint64_t seed) { return pb::noise(seed, 7.3 * i); };
        const pb::Vec3 way = pb::normalized(pb::Vec3{luck(1), 0.5 + 0.6 * luck(2), luck(3)});
        const double out = 0.6 + 0.4 * luck(4);
        const pb::Vec3 place = foot + way * (2.8 * out * spread) + pb::Vec3{0, 0.6 + 1.2 * age, 0};
        const Color flame = mix(rgb(0xFFF3B0), rgb(0xFF5A36), std::min(out * out + age, 1.0));
        solids.box({place, pb::rotation_about(way, i + 4 * age)},
                   pb::Vec3{1, 1, 1} * ((1.05 - 0.7 * out) * (1 - age)),
                   mix(flame, steel, std::clamp(2.2 * age - 0.5, 0.0, 1.0)));
    }
}

void draw_light(Canvas& canvas, const pb::View& view, pb::Vec3 place, double radius, Color color) {
    const pb::ScreenPoint seen = view.to_screen(place);
    const pb::Vec3 sight = place - view.eye();
    if (seen.visible && !cast({view.eye(), pb::normalized(sight), pb::length(sight) - 0.05}))
        canvas.glow(seen.pixel, radius / view.units_per_pixel(seen.depth), color);
}

}  // namespace

void add_figures(Solids& solids, const pb::View& view, const Game& game) {
    const pb::Vec3 foot = game.director.position(game.hero);
    const double since_shot = game.now() - game.shot.time;
    const pb::Pose muzzle = muzzle_of(foot, game.facing());
    solids.set_lighting({.to_light = to_sun, .ambient = 0.72});
    add_gun(solids, muzzle * pb::Pose{{0, 0, 0.07 * std::max(1 - since_shot / 0.1, 0.0)}});
    // In first person, or with its back to a wall, the camera is in the head.
    if (pb::distance(view.eye(), foot + pb::Vec3{0, 1.6, 0}) > 0.6) add_body(solids, game, foot);
    for (const Barrel& barrel : game.barrels)
        if (barrel.stands(game.now())) add_barrel(solids, barrel.foot);

    solids.set_lighting({.to_light = to_sun, .ambient = 0.85});
    for (const Barrel& barrel : game.barrels)
        if (const double age = (game.now() - barrel.blown_at) / blast_life; age < 1)
            add_blast(solids, barrel.foot, age);
    if (since_shot > shot_life) return;
    // In pieces, so that it sorts with what it passes.
    constexpr double pieces = 16;
    for (int i = 0; i < pieces; ++i)
        solids.line(pb::lerp(muzzle.position, game.shot.to, i / pieces),
                    pb::lerp(muzzle.position, game.shot.to, (i + 1) / pieces), rgb(0xFFF3B0), 2.5);
}

void draw_lights(Canvas& canvas, const pb::View& view, const Game& game) {
    for (const auto& [box, stuff] : blocks)
        if (stuff == Stuff::post)
            draw_light(canvas, view, box.most + pb::Vec3{-0.06, 0.14, -0.06}, 0.8,
                       rgb(0xFFE9A0, 0.55));
    for (const Barrel& barrel : game.barrels)
        if (const double age = (game.now() - barrel.blown_at) / blast_life; age < 0.5)
            draw_light(canvas, view, barrel.foot + pb::Vec3{0, 1, 0}, 5,
                       rgb(0xFFD98A, 0.9 - 1.8 * age));
    if (game.now() - game.shot.time > shot_life) return;
    draw_light(canvas, view, muzzle_of(game.director.position(game.hero), game.facing()).position,
               0.22, rgb(0xFFF3B0));
    draw_light(canvas, view, game.shot.to, 0.4, rgb(0xFFFFFF));
}

}  // namespace playground::third_person
