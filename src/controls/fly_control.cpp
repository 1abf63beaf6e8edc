#include <panbar/controls/fly_control.hpp>

#include <panbar/base/damping.hpp>
#include <panbar/input/presets.hpp>

#include "controls/momentum.hpp"
#include "controls/steering.hpp"
#include "controls/wiring.hpp"

namespace panbar {
namespace steer {
namespace {

class FlyModel {
public:
    using Camera = FlyCamera;

    struct Motion {
        Vec2 move{};
        double rise = 0;
        bool boost = false;
        Vec2 look_rate{};
        Backlog look{};
        Backlog zoom{};
        Vec3 velocity{};

        bool moving() const {
            return move != Vec2{} || rise != 0 || look_rate != Vec2{} || look.moving() ||
                   zoom.moving() || velocity != Vec3{};
        }
        void hash(Hasher& hasher) const {
            hasher.add(look.amount);
            hasher.add(zoom.amount);
            hasher.add(velocity);
        }
    };

    FlyModel(ActionMap& map, const FlyControlSettings& settings)
        : settings_{settings}, wiring_{settings} {
        Action look = mouse_and_right_stick("look");
        if (settings.hold_to_look) look.bindings.front() = "mouse:Right+Motion";
        move_ = wiring_.add(map, wasd_and_left_stick("move"));
        rise_ = wiring_.add(map, {.name = "rise",
                                  .type = ActionType::axis,
                                  .negative = {"key:Q", "pad:LB"},
                                  .positive = {"key:E", "pad:RB"}});
        look_ = wiring_.add(map, look);
        boost_ = wiring_.add(map, {.name = "boost", .bindings = {"key:Shift", "pad:LS"}});
        wheel_ = wiring_.add(map, wheel_action());
    }

    bool wants(const Change& change) const { return wiring_.wants(change); }

    void take(const Camera& /*camera*/, Motion& motion, const Change& change,
              const Scene& scene) const {
        const Vec2 value = scaled(change.value, scene.downwards);
        if (is(change, move_, ChangeType::value)) motion.move = value;
        if (is(change, rise_, ChangeType::value)) motion.rise = value.x;
        if (is(change, boost_, ChangeType::press)) motion.boost = true;
        if (is(change, boost_, ChangeType::release)) motion.boost = false;
        if (is(change, look_, ChangeType::rate)) motion.look_rate = value;
        if (is(change, look_, ChangeType::amount)) motion.look.amount += value;
        if (is(change, wheel_, ChangeType::amount))
            motion.zoom.amount.x += change.value.y * settings_.wheel_zoom;
    }

    void align(Motion& motion, const Actions& actions, const Scene& scene) const {
        motion.move = scaled(actions.value(move_), scene.downwards);
        motion.rise = actions.axis(rise_);
        motion.boost = actions.held(boost_);
        motion.look_rate = scaled(actions.rate(look_), scene.downwards);
    }

    void advance(Camera& camera, Motion& motion, double seconds, const Scene& /*scene*/) const {
        camera.zoom(motion.zoom.work_off({}, settings_.smoothing, seconds).x);
        // It flies the way that it faces half way through the turn.
        const Vec2 half_turn =
            motion.look.work_off(motion.look_rate * seconds, settings_.smoothing, seconds) / 2;
        camera.turn(half_turn);
        if (seconds > 0) fly(camera, motion, seconds);
        camera.turn(half_turn);
    }

    void settle(Camera& camera, Motion& motion, const Scene& /*scene*/) const {
        camera.turn(motion.look.settle(trifling_ratio));
        camera.zoom(motion.zoom.settle(trifling_ratio).x);
        const bool is_driven = motion.move != Vec2{} || motion.rise != 0;
        if (!is_driven && length(motion.velocity) <= 1e-3 * settings_.speed) motion.velocity = {};
    }

private:
    void fly(Camera& camera, Motion& motion, double seconds) const {
        const Vec3 way = camera.right() * motion.move.x - camera.forward() * motion.move.y +
                         world_up(camera.settings().conventions) * motion.rise;
        const Vec3 wanted = way * (settings_.speed * (motion.boost ? settings_.boost : 1) /
                                   std::max(length(way), 1.0));
        Vec3 travel = wanted * seconds;
        if (const double inertia = to_seconds(settings_.inertia); inertia > 0) {
            const Vec3 gained = (wanted - motion.velocity) * damped_share(1 / inertia, seconds);
            motion.velocity += gained;
            travel -= gained * inertia;
        }
        camera.move_to(camera.position() + travel);
    }

    FlyControlSettings settings_;
    Wiring wiring_;
    ActionId move_;
    ActionId rise_;
    ActionId look_;
    ActionId boost_;
    ActionId wheel_;
};

}  // namespace
}  // namespace steer

void describe(Fields& fields, FlyControlSettings& settings) {
    fields({.key = "speed", .unit = "units/s", .least = 0, .help = "How fast it flies."},
           settings.speed);
    fields({"boost", "", 0, 1e6, "Multiplies the speed while boost is held."}, settings.boost);
    fields.angle({"wheel_zoom", "degrees", -90, 90, "How far a notch narrows the field of view."},
                 settings.wheel_zoom);
    fields({.key = "hold_to_look", .help = "The mouse looks only while its right button is held."},
           settings.hold_to_look);
    steer::describe_shared(fields, settings);
}

using steer::FlyModel;

FlyControl::FlyControl(ActionMap& map, const FlyCamera& camera, const FlyControlSettings& settings)
    : CameraControl{std::make_unique<steer::Steered<FlyModel>>(FlyModel{map, settings}, camera)} {}

const FlyCamera& FlyControl::camera() const {
    return steer::steered<FlyModel>(steering()).camera();
}

void FlyControl::set_camera(const FlyCamera& camera) {
    steer::steered<FlyModel>(steering()).restart(camera);
}

}  // namespace panbar
