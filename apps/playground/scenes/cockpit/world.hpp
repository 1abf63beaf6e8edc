#pragma once

#include <panbar/camera/pose.hpp>

#include <cstdint>
#include <vector>

#include "frame/color.hpp"

// Metres and seconds, with the ground at y = 0.

namespace playground::cockpit {

enum class Seat : std::uint8_t { pilot, driver, gunner };

/// A part that takes a moment to move between 0 and 1.
struct Mover {
    bool out = false;
    double place = 0;

    void step(double seconds);
};

struct Aircraft {
    pb::Vec3 position{0, 130, 500};
    pb::Angles angles{};
    double speed = 90;
    double throttle = 0.6;
    Mover gear;
    Mover airbrake;

    /// From -1 to 1.
    void set_throttle(double lever) { throttle = (lever + 1) / 2; }
    void add_thrust(double more);
    void fly(pb::Vec2 stick, double seconds);
};

struct Tank {
    pb::Vec3 position{20, 0, 130};
    double heading = 0;
    double speed = 0;
    pb::Angles turret{.pitch = 0.05};
    Mover hatch;
    Mover zoom;
    bool latched = true;
    bool loaded = true;

    void drive(pb::Vec2 stick, double seconds);
    /// As the mouse drags the sight.
    void aim(pb::Vec2 position, pb::Vec2 moved);
};

/// A round, a rocket, a flare or a scrap of a balloon.
struct Spark {
    pb::Vec3 position{};
    pb::Vec3 velocity{};
    double life = 0;  ///< What is left.
    double size = 0;
    Color color{};
    bool harmful = false;
};

struct Balloon {
    static constexpr double radius = 13;

    pb::Vec3 position{};
    Color color{};
};

struct World {
    World();

    pb::Pose eye() const;
    /// From beside the eye towards the middle of the sight.
    void shoot(double speed, double size, Color color);
    void drop_flare();
    /// Only the vehicle that is sat in moves.
    void step(pb::Vec2 stick, double seconds);

    Seat seat = Seat::pilot;
    Aircraft aircraft;
    Tank tank;
    std::vector<Spark> sparks;
    std::vector<Balloon> balloons;
    int popped = 0;

private:
    /// From -1 to 1, and new each time.
    double draw_lot();
    void pop(Balloon& balloon);
    void put_ahead(Balloon& balloon);

    double side_ = 1;
    int lots_ = 0;
};

}  // namespace playground::cockpit
