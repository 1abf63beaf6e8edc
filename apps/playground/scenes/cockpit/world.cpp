#include "scenes/cockpit/world.hpp"

#include <panbar/base/damping.hpp>
#include <panbar/base/math.hpp>
#include <panbar/base/noise.hpp>

#include <algorithm>
#include <array>

namespace playground::cockpit {
namespace {

constexpr double lowest_flight = 25;
constexpr double balloon_range = 2200;

void approach(double& value, double goal, double rate, double seconds) {
    value = pb::lerp(value, goal, pb::damped_share(rate, seconds));
}

}  // namespace

void Mover::step(double seconds) { approach(place, out ? 1 : 0, 6, seconds); }

void Aircraft::add_thrust(double more) { throttle = std::clamp(throttle + more, 0.0, 1.0); }

void Aircraft::fly(pb::Vec2 stick, double seconds) {
    approach(angles.roll, -stick.x * pb::degrees(55), 2, seconds);
    approach(angles.pitch, stick.y * pb::degrees(24), 1, seconds);
    angles.yaw = pb::wrap_angle(angles.yaw + 0.5 * pb::math::sin(angles.roll) * seconds);
    approach(speed, 50 + 70 * throttle - 25 * airbrake.place - 10 * gear.place, 0.8, seconds);
    position += pb::forward_of(pb::from_angles(angles)) * (speed * seconds);
    position.y = std::clamp(position.y, lowest_flight, 500.0);
}

void Tank::drive(pb::Vec2 stick, double seconds) {
    approach(speed, -14 * stick.y, 1.2, seconds);
    heading = pb::wrap_angle(heading - 0.6 * stick.x * seconds);
    position += pb::forward_of(pb::from_angles({.yaw = heading})) * (speed * seconds);
}

void Tank::aim(pb::Vec2 /*position*/, pb::Vec2 moved) {
    const double per_count = pb::lerp(0.0012, 0.0005, zoom.place);
    turret.yaw = pb::wrap_angle(turret.yaw - moved.x * per_count);
    turret.pitch = std::clamp(turret.pitch - moved.y * per_count, pb::degrees(-6), pb::degrees(40));
}

World::World() {
    constexpr std::array colors{theme::coral, theme::amber, theme::violet, theme::mint};
    for (std::size_t i = 0; i < 28; ++i) {
        const double x = 700 * draw_lot();
        const double y = 105 + 75 * draw_lot();
        balloons.push_back(
            {{x, y, -100 - 55.0 * static_cast<double>(i)}, colors[i % colors.size()]});
    }
}

double World::draw_lot() { return pb::noise(3, 7.0 * ++lots_ + 0.4); }

pb::Pose World::eye() const {
    if (seat == Seat::pilot) return {aircraft.position, pb::from_angles(aircraft.angles)};
    if (seat == Seat::driver)
        return {tank.position + pb::Vec3{0, 2 + 1.2 * tank.hatch.place, 0},
                pb::from_angles({.yaw = tank.heading})};
    return {tank.position + pb::Vec3{0, 3.5, 0},
            pb::from_angles({.yaw = tank.heading + tank.turret.yaw, .pitch = tank.turret.pitch})};
}

void World::shoot(double speed, double size, Color color) {
    side_ = -side_;
    const pb::Vec3 muzzle = pb::to_world(eye(), {seat == Seat::pilot ? 7 * side_ : 1, -2.5, -14});
    const pb::Vec3 way = pb::normalized(pb::to_world(eye(), {0, 0, -600}) - muzzle);
    sparks.push_back({muzzle, way * speed, 1200 / speed, size, color, true});
}

void World::drop_flare() {
    side_ = -side_;
    const pb::Vec3 velocity = pb::rotate(eye().rotation, {16 * side_, 9, -aircraft.speed - 45});
    sparks.push_back({pb::to_world(eye(), {0, -2, -12}), velocity, 1.8, 1.4, rgb(0xFFB38A)});
}

void World::put_ahead(Balloon& balloon) {
    const double across = 800 * draw_lot();
    balloon.position = pb::to_world(eye(), {across, 0, -0.7 * balloon_range});
    balloon.position.y = 110 + 75 * draw_lot();
}

void World::pop(Balloon& balloon) {
    ++popped;
    for (int i = 0; i < 24; ++i) {
        const pb::Vec3 way{draw_lot(), draw_lot(), draw_lot()};
        sparks.push_back({balloon.position, way * 60, 1, 2.5, balloon.color});
    }
    put_ahead(balloon);
}

void World::step(pb::Vec2 stick, double seconds) {
    if (seat == Seat::pilot) aircraft.fly(stick, seconds);
    if (seat == Seat::driver) tank.drive(stick, seconds);
    if (seat == Seat::gunner) tank.aim({}, stick * (350 * seconds));
    for (Mover* mover : {&aircraft.gear, &aircraft.airbrake, &tank.hatch, &tank.zoom})
        mover->step(seconds);

    for (Spark& spark : sparks) {
        if (!spark.harmful) spark.velocity.y -= 14 * seconds;
        spark.position += spark.velocity * seconds;
        spark.life -= seconds;
    }
    std::erase_if(sparks,
                  [](const Spark& spark) { return spark.life <= 0 || spark.position.y < 0; });
    const pb::Vec3 here = eye().position;
    for (Balloon& balloon : balloons) {
        const auto hits = [&](const Spark& spark) {
            return spark.harmful &&
                   pb::distance(spark.position, balloon.position) < 1.3 * Balloon::radius;
        };
        if (std::any_of(sparks.begin(), sparks.end(), hits)) pop(balloon);
        if (pb::distance(balloon.position, here) > balloon_range) put_ahead(balloon);
    }
}

}  // namespace playground::cockpit
