#pragma once

#include <bitset>

#include "scenes/platformer/level.hpp"

namespace playground::platformer {

struct Hero {
    static constexpr pb::Vec2 size{0.8, 0.95};

    pb::Vec2 feet{5, 14};
    pb::Vec2 velocity{};
    double facing = 1;
    /// Seconds since the feet were on the ground.
    double airborne = 0;
    double dash_left = 0;
    bool can_dash = true;
    /// A spring that makes the body taller and thinner above 0, and squashes it below.
    double stretch = 0;
    double stretch_speed = 0;
    /// From the feet to each knot of the scarf.
    std::array<pb::Vec2, 8> scarf{};

    /// A jump still works for a moment after running off an edge.
    bool can_jump() const { return airborne < 0.09; }
};

struct Boss {
    static constexpr pb::Vec2 size{3.6, 4.6};

    /// The times at which these happened, or will.
    double woken = 1e9;
    double struck = -1e9;
    int health = 3;

    /// From 0, asleep in the ground, to 1, standing.
    double risen(double time) const;
};

/// The crate's distance above the ground.
double crate_height(double time);

/// It flies by formula from its birth, so only drawing costs anything.
struct Particle {
    pb::Vec2 start{};
    pb::Vec2 velocity{};
    double gravity = 0;
    double born = 0;
    double life = 0;
    double radius = 0;
    Color color{};
};

/// What the player asks for in one step.
struct Wishes {
    double run = 0;
    bool jump = false;
    bool jump_held = false;
    bool dash = false;
};

/// What happened in one step that the camera may answer.
struct Outcome {
    double landing_speed = 0;
    bool dashed = false;
    bool respawned = false;
    bool crate_landed = false;
    bool passed_gate = false;
    bool struck_boss = false;
};

/// The whole game, as a plain value.
struct World {
    Hero hero{};
    Boss boss{};
    bool gate_passed = false;
    double time = 0;
    std::bitset<gems.size()> collected{};
    std::size_t lantern = 0;
    std::array<Particle, 160> particles{};
    std::int64_t particles_made = 0;

    Outcome step(const Wishes& wishes, double seconds);
    /// Throws `count` particles like `model`, each with up to `spread` added to its velocity.
    void burst(int count, Particle model, pb::Vec2 spread);
};

}  // namespace playground::platformer
