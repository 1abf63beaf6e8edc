#include "scenes/platformer/world.hpp"

#include <panbar/base/damping.hpp>
#include <panbar/base/easing.hpp>
#include <panbar/base/math.hpp>

#include <algorithm>
#include <cmath>

namespace playground::platformer {
namespace {

constexpr double run_speed = 9;
constexpr double jump_speed = 17;
constexpr double gravity = 46;
constexpr double fastest_fall = 24;
constexpr double dash_speed = 22;
constexpr double dash_time = 0.16;
constexpr double crate_period = 3;

Particle dust_at(pb::Vec2 place, pb::Vec2 velocity) {
    return {.start = place,
            .velocity = velocity,
            .life = 0.55,
            .radius = 0.17,
            .color = rgb(0xFFE3D6, 0.75)};
}

/// Whether the step that ends at `time` passed a multiple of `period`.
bool ticked(double time, double seconds, double period) {
    return std::floor(time / period) != std::floor((time - seconds) / period);
}

bool is_over(pb::Vec2 feet, const pb::Rect& rect) {
    return feet.x + Hero::size.x / 2 > rect.x && feet.x - Hero::size.x / 2 < rect.x + rect.width;
}

void steer(World& world, const Wishes& wishes, double seconds, Outcome& outcome) {
    Hero& hero = world.hero;
    if (wishes.run != 0 && hero.dash_left <= 0) hero.facing = std::copysign(1.0, wishes.run);
    if (wishes.dash && hero.can_dash && hero.dash_left <= 0) {
        hero.dash_left = dash_time;
        hero.can_dash = false;
        hero.stretch = -0.35;
        outcome.dashed = true;
    }
    if (wishes.jump) {
        hero.velocity.y = -jump_speed;
        hero.airborne = 1;
        hero.dash_left = 0;
        hero.stretch = 0.4;
        world.burst(7, dust_at(hero.feet, {0, -0.6}), {2.5, 0.6});
    }
    if (hero.dash_left > 0) {
        hero.dash_left -= seconds;
        hero.velocity = {hero.facing * dash_speed, 0};
        return;
    }
    const double grip = hero.airborne == 0 ? 14 : 7;
    hero.velocity.x =
        pb::lerp(hero.velocity.x, wishes.run * run_speed, pb::damped_share(grip, seconds));
    // Letting go cuts a jump short, and the fall is quicker than the rise.
    double pull = gravity * 1.35;
    if (hero.velocity.y < 0) pull = wishes.jump_held ? gravity : gravity * 2.6;
    hero.velocity.y = std::min(hero.velocity.y + pull * seconds, fastest_fall);
}

/// Gives the speed at which the hero landed, or 0.
double travel(Hero& hero, double seconds) {
    const pb::Vec2 from = hero.feet;
    hero.feet.x = std::clamp(from.x + hero.velocity.x * seconds, level_bounds.x + 0.5,
                             level_bounds.x + level_bounds.width - 0.5);
    for (const pb::Rect& cliff : cliffs)
        if (is_over(hero.feet, cliff) && from.y > cliff.y) hero.feet.x = from.x;
    if (hero.feet.x == from.x) hero.velocity.x = 0;

    hero.feet.y += hero.velocity.y * seconds;
    const double was_airborne = hero.airborne;
    const double speed = hero.velocity.y;
    hero.airborne += seconds;
    const auto land_on = [&](const pb::Rect& top) {
        if (!is_over(hero.feet, top) || from.y > top.y || hero.feet.y < top.y) return;
        hero.feet.y = top.y;
        hero.velocity.y = 0;
        hero.airborne = 0;
        hero.can_dash = true;
    };
    std::ranges::for_each(cliffs, land_on);
    std::ranges::for_each(ledges, land_on);
    return hero.airborne == 0 && was_airborne > 0 ? speed : 0;
}

void animate(Hero& hero, double time, double seconds) {
    hero.stretch_speed += (-260 * hero.stretch - 15 * hero.stretch_speed) * seconds;
    hero.stretch += hero.stretch_speed * seconds;

    // Each knot eases towards a place behind the one before, so motion runs down the scarf.
    const pb::Vec2 wind = pb::Vec2{-hero.facing * 3, 1.5} - hero.velocity;
    const double share = pb::damped_share(45, seconds);
    hero.scarf[0] = {-hero.facing * 0.25, -0.33 * (1 + hero.stretch)};
    for (std::size_t i = 1; i < hero.scarf.size(); ++i) {
        const double flutter = 0.55 * pb::math::sin(time * 13 - static_cast<double>(i) * 1.1);
        const double reach = std::min(0.09 + 0.009 * pb::length(wind), 0.22);
        const pb::Vec2 goal =
            hero.scarf.at(i - 1) + pb::rotated(pb::normalized(wind), flutter) * reach;
        hero.scarf.at(i) = pb::lerp(hero.scarf.at(i), goal, share);
    }
}

void collect(World& world) {
    const pb::Vec2 middle = world.hero.feet - pb::Vec2{0, Hero::size.y / 2};
    for (std::size_t i = 0; i < gems.size(); ++i) {
        if (world.collected[i] || pb::distance(middle, gems.at(i)) > 0.9) continue;
        world.collected[i] = true;
        world.burst(
            14,
            {.start = gems.at(i), .gravity = 5, .life = 0.7, .radius = 0.1, .color = theme::amber},
            {6, 6});
    }
    const std::size_t next = world.lantern + 1;
    if (next < lanterns.size() && middle.x > lanterns.at(next).x) world.lantern = next;
}

// A dash hurts the boss and throws the hero back. Otherwise it is a wall.
bool meet_boss(World& world) {
    Hero& hero = world.hero;
    const double front = boss_feet.x - (Boss::size.x + Hero::size.x) / 2;
    if (world.boss.health == 0 || hero.feet.x < front) return false;
    hero.feet.x = front;
    hero.velocity.x = 0;
    if (hero.dash_left <= 0) return false;
    hero.dash_left = 0;
    hero.velocity = {-14, -11};
    world.boss.struck = world.time;
    const bool felled = --world.boss.health == 0;
    world.burst(felled ? 70 : 24,
                {.start = felled ? boss_feet - pb::Vec2{0, 2} : hero.feet + pb::Vec2{0.5, -0.5},
                 .gravity = 12,
                 .life = 1,
                 .radius = felled ? 0.3 : 0.14,
                 .color = theme::coral},
                {14, 14});
    return true;
}

}  // namespace

double Boss::risen(double time) const {
    if (health == 0) return 1 - pb::ease(pb::Ease::in_quad, time - struck);
    return pb::ease(pb::Ease::out_back, (time - woken) / 0.8);
}

// Each period is a rest, a haul, and a free fall that ends as the period does.
double crate_height(double time) {
    constexpr double highest = 4.2;
    const double phase = std::fmod(time, crate_period);
    const double fall = std::sqrt(2 * highest / gravity);
    return highest * (pb::ease(pb::Ease::in_out_sine, (phase - 0.6) / 1.7) -
                      pb::ease(pb::Ease::in_quad, (phase - crate_period + fall) / fall));
}

void World::burst(int count, Particle model, pb::Vec2 spread) {
    for (int i = 0; i < count; ++i) {
        const std::int64_t n = particles_made++;
        Particle particle = model;
        particle.born = time;
        particle.velocity += pb::scaled(
            pb::rotated({0.3 + 0.7 * scatter(n, 1), 0}, 2 * pb::pi * scatter(n, 2)), spread);
        particle.life *= 0.6 + 0.4 * scatter(n, 3);
        particle.radius *= 0.6 + 0.6 * scatter(n, 4);
        particles.at(static_cast<std::size_t>(n) % particles.size()) = particle;
    }
}

Outcome World::step(const Wishes& wishes, double seconds) {
    Outcome outcome;
    time += seconds;
    steer(*this, wishes, seconds, outcome);
    outcome.landing_speed = travel(hero, seconds);
    if (outcome.landing_speed > 5) {
        hero.stretch = -0.02 * outcome.landing_speed;
        burst(12, dust_at(hero.feet, {0, -0.5}), {4.5, 0.6});
    }
    if (hero.airborne == 0 && std::abs(hero.velocity.x) > 5 && ticked(time, seconds, 0.07))
        burst(1, dust_at(hero.feet, {-hero.facing, -1.1}), {0.6, 0.6});
    if (hero.dash_left > 0 && ticked(time, seconds, 0.008))
        burst(1,
              {.start = hero.feet - pb::Vec2{0, 0.45},
               .life = 0.4,
               .radius = 0.2,
               .color = faded(theme::mint, 0.7)},
              {1, 2});
    animate(hero, time, seconds);
    collect(*this);
    outcome.struck_boss = meet_boss(*this);
    outcome.passed_gate = !gate_passed && hero.feet.x > boss_gate;
    gate_passed = gate_passed || outcome.passed_gate;
    outcome.crate_landed = ticked(time, seconds, crate_period);
    if (outcome.crate_landed) burst(22, dust_at({crate_hook.x, crate_ground}, {0, -1}), {9, 1});

    if (hero.feet.y > water_line + 1.5) {
        burst(24,
              {.start = {hero.feet.x, water_line},
               .velocity = {0, -9},
               .gravity = 16,
               .life = 0.8,
               .radius = 0.13,
               .color = rgb(0xFFD9E8)},
              {4, 5});
        hero = {.feet = lanterns.at(lantern) + pb::Vec2{1, -2}, .airborne = 1};
        outcome.respawned = true;
    }
    return outcome;
}

}  // namespace playground::platformer
