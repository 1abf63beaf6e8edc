#include "scenes/coop/meadow.hpp"

#include <algorithm>
#include <cmath>

namespace playground::coop {
namespace {

constexpr double critter_radius = 0.6;

/// The places for 0, 1, 2 and so on cover the meadow evenly, with no pattern to the eye.
pb::Vec2 scattered(int index) {
    const auto part = [index](double stride) {
        return 0.03 + 0.94 * std::fmod(0.31 + stride * index, 1.0);
    };
    return {meadow_bounds.x + meadow_bounds.width * part(0.7548776662),
            meadow_bounds.y + meadow_bounds.height * part(0.5698402910)};
}

/// Parts two critters that overlap, and gives the speed at which they met.
double barge(Critter& one, Critter& other) {
    const double overlap = 2 * critter_radius - pb::distance(one.place, other.place);
    if (!one.playing || !other.playing || overlap <= 0) return 0;
    const pb::Vec2 away =
        one.place == other.place ? pb::Vec2{1, 0} : pb::normalized(other.place - one.place);
    const double closing = std::max(pb::dot(one.velocity - other.velocity, away), 0.0);
    one.place -= away * (overlap / 2);
    other.place += away * (overlap / 2);
    one.velocity -= away * closing;
    other.velocity += away * closing;
    return closing;
}

void draw_ground(Canvas& canvas, const pb::View& view) {
    canvas.set_space();
    canvas.rect(view.viewport(), rgb(0x12332F));
    canvas.set_space(space_of(view));
    const pb::Rect& all = meadow_bounds;
    canvas.rect({all.x - 0.5, all.y - 0.5, all.width + 1, all.height + 1}, rgb(0x1B4D40), 1);
    canvas.rect(all, rgb(0x2C7358), 0.5);
    for (int stripe = 0; 8 * stripe < all.width; ++stripe)
        canvas.rect({all.x + 2 + 8 * stripe, all.y, 4, all.height}, rgb(0x317C5E));
    canvas.arc({}, 4.5, rgb(0xFFFFFF, 0.1), 0.25);
    for (int index = 0; index < 340; ++index) {
        const pb::Vec2 at = scattered(5000 + index) +
                            pb::Vec2{std::sin(index * index), std::cos(3 * index * index)} * 0.7;
        if (index % 5 == 0) {
            canvas.circle(at, 0.15, rgb(0xEAF7E4, 0.8));
            canvas.circle(at, 0.06, theme::amber);
            continue;
        }
        for (const double lean : {-0.14, 0.0, 0.14})
            canvas.line(at + pb::Vec2{lean / 2, 0}, at + pb::Vec2{lean, -0.24}, rgb(0x4FA173),
                        0.05);
    }
}

void draw_berry(Canvas& canvas, pb::Vec2 at) {
    canvas.ellipse(at + pb::Vec2{0, 0.28}, {0.3, 0.11}, rgb(0, 0.2));
    canvas.circle(at, 0.28, rgb(0xF0508C));
    canvas.circle(at - pb::Vec2{0.09, 0.08}, 0.07, rgb(0xFFFFFF, 0.7));
    canvas.ellipse(at + pb::Vec2{0.12, -0.28}, {0.16, 0.08}, rgb(0x9BE58B));
}

void draw_critter(Canvas& canvas, const Critter& critter, pb::Vec2 at, Color color) {
    const Color dark = mix(color, theme::background, 0.35);
    canvas.ellipse(at + pb::Vec2{0, 0.55}, {0.62, 0.22}, rgb(0, 0.25));
    if (pb::length(critter.velocity) > 10)
        canvas.line(at, at - critter.velocity * 0.07, faded(color, 0.3), 2 * critter_radius);
    for (const double side : {-1.0, 1.0})
        canvas.circle(at + pb::Vec2{0.4 * side, -0.48}, 0.22, dark);
    canvas.circle(at, critter_radius, dark);
    canvas.circle(at - pb::Vec2{0, 0.05}, critter_radius - 0.05, color);
    for (const double side : {-1.0, 1.0}) {
        const pb::Vec2 eye = at + pb::Vec2{0.2 * side, -0.1} + critter.facing * 0.16;
        canvas.circle(eye, 0.16, rgb(0xFFFFFF));
        canvas.circle(eye + critter.facing * 0.05, 0.085, theme::background);
    }
}

}  // namespace

Meadow::Meadow() {
    for (pb::Vec2& berry : berries) berry = scattered(grown++);
}

// A newcomer lands beside someone, so that the shared camera need not leap.
void Meadow::enter(int seat) {
    pb::Vec2 beside;
    for (const Critter& critter : critters)
        if (critter.playing) beside = critter.place;
    constexpr std::array<pb::Vec2, seats> offsets{{{-1.5, -1}, {3, 0}, {0, 2.5}, {3, 2.5}}};
    critters.at(seat) = {.playing = true, .place = beside + offsets.at(seat)};
}

void Meadow::steer(int seat, pb::Vec2 move, bool dash, double seconds) {
    Critter& critter = critters.at(seat);
    if (move != pb::Vec2{}) critter.facing = pb::normalized(move);
    critter.velocity = pb::lerp(move * 8, critter.velocity, std::exp(-7 * seconds));
    if (dash) critter.velocity = critter.facing * 26;
}

std::array<Feeling, seats> Meadow::step(double seconds) {
    std::array<Feeling, seats> feelings{};
    for (int seat = 0; seat < seats; ++seat) {
        Critter& critter = critters.at(seat);
        if (!critter.playing) continue;
        const pb::Vec2 reach{meadow_bounds.width / 2 - critter_radius,
                             meadow_bounds.height / 2 - critter_radius};
        const pb::Vec2 next = critter.place + critter.velocity * seconds;
        critter.place = {std::clamp(next.x, -reach.x, reach.x),
                         std::clamp(next.y, -reach.y, reach.y)};
        for (int other = 0; other < seat; ++other)
            if (const double speed = barge(critter, critters.at(other)); speed > 3)
                feelings.at(seat).bump = feelings.at(other).bump = std::min(speed / 20, 1.0);
        for (pb::Vec2& berry : berries) {
            if (pb::distance(berry, critter.place) > critter_radius + 0.3) continue;
            berry = scattered(grown++);
            ++critter.berries;
            feelings.at(seat).ate = true;
        }
    }
    return feelings;
}

void draw_meadow(Canvas& canvas, const pb::View& view, const Meadow& meadow,
                 const std::array<pb::Vec2, seats>& places) {
    canvas.set_clip(view.viewport());
    draw_ground(canvas, view);
    for (const pb::Vec2 berry : meadow.berries) draw_berry(canvas, berry);
    for (int seat = 0; seat < seats; ++seat)
        if (const Critter& critter = meadow.critters.at(seat); critter.playing)
            draw_critter(canvas, critter, places.at(seat), seat_colors.at(seat));
    canvas.set_space();
    canvas.set_clip(canvas.area());
}

}  // namespace playground::coop
