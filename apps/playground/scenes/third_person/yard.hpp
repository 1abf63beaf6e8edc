#pragma once

// The scene's collision world. It draws nothing, so that tests can walk through it too.

#include <panbar/camera/ray.hpp>
#include <panbar/director/stage.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace playground::third_person {

namespace pb = panbar;

enum class Stuff { ground, wall, pillar, crate, post };

struct Block {
    pb::Box box{};
    Stuff stuff = Stuff::wall;
};

constexpr Block standing(Stuff stuff, pb::Vec2 place, double width, double height) {
    const double half = width / 2;
    return {{{place.x - half, 0, place.y - half}, {place.x + half, height, place.y + half}}, stuff};
}

/// From the middle of the yard to its outer walls.
inline constexpr double yard_reach = 13;

inline constexpr std::array blocks{
    Block{{{-200, -50, -200}, {200, 0, 200}}, Stuff::ground},
    Block{{{-14, 0, -14}, {14, 3, -13}}},
    Block{{{-14, 0, 13}, {14, 3, 14}}},
    Block{{{-14, 0, -13}, {-13, 3, 13}}},
    Block{{{13, 0, -13}, {14, 3, 13}}},
    // A gate, and a narrow passage.
    Block{{{-6, 0, -6}, {-1.5, 3, -5}}},
    Block{{{1.5, 0, -6}, {6, 3, -5}}},
    Block{{{-2.5, 3, -6}, {2.5, 4.2, -5}}},
    Block{{{10.5, 0, -2}, {11, 2.4, 8}}},
    standing(Stuff::pillar, {-4, -1}, 0.9, 4.2),
    standing(Stuff::pillar, {4, -1}, 0.9, 4.2),
    standing(Stuff::pillar, {-4, 3}, 0.9, 4.2),
    standing(Stuff::pillar, {4, 3}, 0.9, 4.2),
    standing(Stuff::pillar, {-4, 7}, 0.9, 4.2),
    standing(Stuff::pillar, {4, 7}, 0.9, 1.8),
    standing(Stuff::crate, {-8, 1}, 1, 1),
    standing(Stuff::crate, {-8.6, -0.4}, 1.4, 1.4),
    standing(Stuff::crate, {7.5, -2.5}, 1, 1),
    standing(Stuff::post, {-2, -3.6}, 0.12, 2.4),
    standing(Stuff::post, {2, -3.6}, 0.12, 2.4),
    standing(Stuff::post, {-9, 8}, 0.12, 2.4),
    standing(Stuff::post, {8, 9}, 0.12, 2.4),
};

/// Boxes that only touch do not.
inline bool overlap(const pb::Box& a, const pb::Box& b) {
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.z < b.most.z &&
           b.least.z < a.most.z && a.least.y < b.most.y && b.least.y < a.most.y;
}

inline bool is_blocked(const pb::Box& box) {
    return std::any_of(blocks.begin(), blocks.end(),
                       [&](const Block& block) { return overlap(block.box, box); });
}

/// It takes the sphere for the cube round it, which stops a little early at corners.
inline std::optional<double> cast(const pb::SphereCast& sphere) {
    const pb::Ray ray{sphere.from, sphere.direction};
    const pb::Vec3 reach{sphere.radius, sphere.radius, sphere.radius};
    const pb::Vec3 end = ray.at(sphere.length);
    const pb::Box swept =
        pb::enclose({sphere.from - reach, sphere.from + reach}, {end - reach, end + reach});
    std::optional<double> first;
    for (const Block& block : blocks) {
        if (!overlap(block.box, swept)) continue;
        const auto hit =
            pb::intersect(ray, pb::Box{block.box.least - reach, block.box.most + reach});
        if (hit && *hit <= first.value_or(sphere.length)) first = hit;
    }
    return first;
}

/// The player's body. Its position is at its feet.
struct Walker {
    pb::Vec3 position{};
    pb::Vec3 velocity{};
    bool grounded = true;

    pb::Box box() const {
        return {position - pb::Vec3{0.35, 0, 0.35}, position + pb::Vec3{0.35, 1.85, 0.35}};
    }

    void jump() {
        if (grounded) velocity.y = 7;
    }

    /// `wanted` is a level velocity. One axis moves at a time, so that it slides along walls.
    void walk(pb::Vec3 wanted, double seconds) {
        wanted.y = velocity.y -= 20 * seconds;
        velocity = pb::lerp(velocity, wanted, std::min(14 * seconds, 1.0));
        grounded = false;
        for (const auto axis : {&pb::Vec3::x, &pb::Vec3::z, &pb::Vec3::y}) {
            const double from = position.*axis;
            position.*axis += velocity.*axis * seconds;
            if (!is_blocked(box())) continue;
            grounded = axis == &pb::Vec3::y && velocity.y < 0;
            position.*axis = from;
            velocity.*axis = 0;
        }
    }
};

}  // namespace playground::third_person
