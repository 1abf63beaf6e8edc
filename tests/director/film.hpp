#pragma once

#include "director/shoot.hpp"
#include "support/random.hpp"

namespace panbar::test {

/// A game that uses all of the director at random. What it does in a step depends only on the seed
/// and on that step's time, so it can be run at any frame rate, and run again after a rewind.
struct Film : Shoot {
    std::uint64_t seed;
    /// Whether it shakes and snaps, and whether it adds, removes and changes things.
    bool shakes = true;
    bool edits = true;
    TargetId boat;
    OutputId map;

    explicit Film(std::uint64_t film_seed) : seed{film_seed} {}

    void set_up() {
        Random random{seed};
        use_fixed_step(milliseconds(random.pick(std::array{5, 10, 20})));
        director.set_conventions({.up = random.pick(std::array{UpAxis::y, UpAxis::z})});
        boat = director.add_target("boat");
        director.move(boat, {});
        map = director.add_output({.pixel_snap = shakes, .resolution = {320, 180}});
        for (int i = 0; i < 6; ++i) director.add_camera(any_camera(random));
        for (int i = 0; i < 4; ++i) director.add_zone(any_zone(random));
        path = [this](double t) {
            return Vec3{20 * std::sin(2 * t), 9 * std::sin(3 * t), t} - director.origin();
        };
        after_step = [this] { act(); };
    }

private:
    static Vec3 any_point(Random& random) {
        return {random.number(-20, 20), random.number(-20, 20), random.number(-20, 20)};
    }

    VirtualCamera any_camera(Random& random) const {
        VirtualCamera camera{.priority = random.integer(0, 2), .position = any_point(random)};
        camera.lens = random.chance(0.3) ? Lens{} : Orthographic{.zoom = random.number(10, 90)};
        camera.angles = {random.number(-4, 4), random.number(-1, 1), random.number(-1, 1)};
        camera.time_domain = random.chance(0.5) ? TimeDomain::real : TimeDomain::game;
        camera.blend = {.time = seconds(random.number(0, 0.6)),
                        .curve = static_cast<Ease>(random.integer(0, 30)),
                        .carry_velocity = random.chance(0.5),
                        .swing = random.chance(0.5)};
        camera.shake = {.decay = random.number(0.5, 3), .confined = random.chance(0.5)};
        if (random.chance(0.3)) camera.output = map;
        if (random.chance(0.2)) camera.ride = boat;
        if (random.chance(0.4)) camera.bounds = Rect{-25, -15, 50, 30};
        if (random.chance(0.3) && shakes) camera.handheld = Handheld{};
        if (random.chance(0.7)) camera.follow = Follow{.target = hero};
        return camera;
    }

    Zone any_zone(Random& random) const {
        Zone zone{.camera = random.pick(director.cameras()), .target = hero};
        zone.area = {random.number(-20, 10), random.number(-10, 0), 12, 12};
        zone.angle = random.number(-1, 1);
        if (random.chance(0.5)) zone.zoom = random.number(10, 90);
        if (random.chance(0.3)) zone.bounds = Rect{-10, -10, 40, 20};
        if (random.chance(0.3)) zone.ride = boat;
        return zone;
    }

    void act() {
        const double t = to_seconds(stepped.game);
        director.move(boat, Vec3{t, 0} - director.origin(), pose_2d({}, t).rotation);
        Random random{seed * 1'000'003 + static_cast<std::uint64_t>(stepped.game.ns)};
        while (random.chance(0.12)) {
            if (random.chance(0.8)) {
                direct(random);
            } else if (edits) {
                edit(random);
            }
        }
    }

    void direct(Random& random) {
        const CameraId camera = random.pick(director.cameras());
        const ZoneId zone = random.pick(director.zones());
        const OutputId output = random.pick(director.outputs());
        const Vec3 point = any_point(random);
        const double amount = random.number(0, 1);
        switch (random.integer(0, 12)) {
        case 0: director.blend_to(camera, seconds(amount)); break;
        case 1: director.cut(camera); break;
        case 2: director.release({}, output); break;
        case 3: director.stop_blend(output); break;
        case 4: director.set_enabled(camera, amount < 0.7); break;
        case 5: director.set_enabled(zone, amount < 0.7); break;
        case 6: director.set_priority(camera, random.integer(0, 12)); break;
        case 7: director.snap(camera); break;
        case 8: director.teleport(amount < 0.5 ? hero : boat, point); break;
        case 9: director.resize({random.integer(300, 900), 500}, output); break;
        case 10: director.shift_origin(point); break;
        case 11: director.shake(shakes ? amount : 0, output); break;
        default: director.impulse({point, {shakes ? amount : 0}}); break;
        }
    }

    void edit(Random& random) {
        const CameraId camera = random.pick(director.cameras());
        const ZoneId zone = random.pick(director.zones());
        const Time ease = seconds(random.number(-0.3, 0.3));
        switch (random.integer(0, 4)) {
        case 0: director.set(camera, any_camera(random), ease); break;
        case 1: director.set(zone, any_zone(random)); break;
        case 2: director.set_accessibility({.reduce_motion = random.chance(0.3)}); break;
        case 3:
            director.remove(camera);
            director.add_camera(any_camera(random));
            break;
        default:
            director.remove(zone);
            director.add_zone(any_zone(random));
            break;
        }
    }
};

}  // namespace panbar::test
