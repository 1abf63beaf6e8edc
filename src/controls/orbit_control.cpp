#include <panbar/controls/orbit_control.hpp>

#include <panbar/base/easing.hpp>
#include <panbar/base/math.hpp>

#include "controls/hand.hpp"

namespace panbar {
namespace steer {
namespace {

class OrbitModel {
public:
    using Camera = Turntable;

    struct Glide {
        Turntable from;
        Turntable to;
        double seconds = 0;
    };

    struct Motion {
        HandMotion hand{};
        Drag turn_drag{};
        Vec2 turn_tilt{};
        /// In radians, right and down: about the point that was grabbed, and about the target.
        Backlog drag_turn{};
        Backlog stick_turn{};
        std::optional<Vec3> grabbed{};
        std::optional<Vec3> zoomed_at{};
        std::optional<Glide> glide{};

        bool is_tilted() const { return hand.is_tilted() || turn_tilt != Vec2{}; }
        bool moving() const {
            return is_tilted() || hand.moving() || turn_drag.moving() || drag_turn.moving() ||
                   stick_turn.moving() || glide.has_value();
        }
        void hash(Hasher& hasher) const {
            hand.hash(hasher);
            turn_drag.hash(hasher);
            hasher.add(drag_turn.amount);
            hasher.add(stick_turn.amount);
            hasher.add(glide ? glide->seconds : -1);
        }
    };

    OrbitModel(ActionMap& map, const OrbitControlSettings& settings)
        : settings_{settings},
          wiring_{settings},
          hand_{map,
                wiring_,
                {settings.stick_pan, settings.stick_zoom, settings.smoothing, settings.inertia,
                 settings.trackpad_pan},
                {.name = "pan_drag",
                 .bindings = {"mouse:Right", "mouse:Middle", "key:Shift+mouse:Left"}},
                {.name = "pan", .type = ActionType::vector, .bindings = {"stick:Left"}}},
          turn_drag_{wiring_.add(map, {.name = "turn_drag", .bindings = {"mouse:Left"}})},
          turn_{wiring_.add(
              map, on_arrows(
                       {.name = "turn", .type = ActionType::vector, .bindings = {"stick:Right"}}))},
          reset_{wiring_.add(map, {.name = "reset", .bindings = {"key:Home", "pad:RS"}})} {}

    void set_picker(OrbitControl::Picker picker) { picker_ = std::move(picker); }
    bool wants(const Change& change) const { return wiring_.wants(change); }

    void take(const Camera& camera, Motion& motion, const Change& change,
              const Scene& scene) const {
        Gesture gesture = hand_.take(motion.hand, change, scene);
        if (is(change, turn_drag_, ChangeType::press) && motion.hand.is_over(scene)) {
            motion.turn_drag.grab(change.time);
            gesture.grabbed_at = motion.hand.place(scene);
        } else if (is(change, turn_drag_, ChangeType::release)) {
            motion.turn_drag.let_go(change.time, settings_.inertia);
        } else if (is(change, turn_, ChangeType::value)) {
            motion.turn_tilt = scaled(change.value, scene.downwards);
        } else if (is(change, reset_, ChangeType::press)) {
            motion = {.hand = motion.hand.at_rest(),
                      .turn_tilt = motion.turn_tilt,
                      .glide = Glide{camera, camera.reset(camera.subject(),
                                                          scene.area.width / scene.area.height)}};
        }
        if (motion.turn_drag.held() && gesture.pointer_moved != Vec2{}) {
            motion.turn_drag.move(gesture.pointer_moved, change.time);
            motion.drag_turn.amount += gesture.pointer_moved * settings_.drag_turn;
        }
        if (gesture.grabbed_at)
            motion.grabbed = take_hold(camera, motion, *gesture.grabbed_at, scene);
        if (gesture.zoomed_at)
            motion.zoomed_at = take_hold(camera, motion, *gesture.zoomed_at, scene);
        motion.hand.zoom.amount.x += gesture.notches * math::log(settings_.wheel_zoom);
    }

    void align(Motion& motion, const Actions& actions, const Scene& scene) const {
        hand_.align(motion.hand, actions, scene);
        if (!actions.held(turn_drag_)) motion.turn_drag.drop();
        motion.turn_tilt = scaled(actions.value(turn_), scene.downwards);
    }

    void advance(Camera& camera, Motion& motion, double seconds, const Scene& scene) const {
        if (motion.glide && !motion.is_tilted()) {
            Glide& glide = *motion.glide;
            glide.seconds += seconds;
            const double length = to_seconds(settings_.glide);
            camera =
                lerp(glide.from, glide.to,
                     glide.seconds < length ? ease(Ease::in_out_cubic, glide.seconds / length) : 1);
            if (glide.seconds >= length) motion.glide.reset();
            return;
        }
        motion.glide.reset();
        const Nudge nudge = hand_.advance(motion.hand, seconds, scene);
        const Vec2 coasted =
            motion.turn_drag.coast(settings_.inertia, seconds) * settings_.drag_turn;
        turn(camera,
             nudge.swipe * settings_.drag_turn +
                 motion.drag_turn.work_off(coasted, settings_.smoothing, seconds),
             motion.grabbed);
        turn(camera,
             motion.stick_turn.work_off(motion.turn_tilt * (settings_.stick_turn * seconds),
                                        settings_.smoothing, seconds),
             {});
        apply(camera, nudge, motion, scene);
    }

    void settle(Camera& camera, Motion& motion, const Scene& scene) const {
        motion.turn_drag.settle(settings_.inertia);
        turn(camera, motion.drag_turn.settle(trifling_ratio), motion.grabbed);
        turn(camera, motion.stick_turn.settle(trifling_ratio), {});
        apply(camera, hand_.settle(motion.hand), motion, scene);
    }

private:
    /// Ends what the camera was doing by itself, and gives the point of the model at a place.
    std::optional<Vec3> take_hold(const Camera& camera, Motion& motion, Vec2 place,
                                  const Scene& scene) const {
        motion.glide.reset();
        motion.turn_drag.brake();
        motion.hand.brake();
        if (!picker_) return std::nullopt;
        return picker_(
            camera.view(scene.area).ray(camera_pixel(place, scene, camera.settings().conventions)));
    }

    /// The model follows the hand, so the eye goes the other way.
    static void turn(Camera& camera, Vec2 by, const std::optional<Vec3>& pivot) {
        if (by != Vec2{})
            camera = pivot ? camera.orbit_about(*pivot, -by.x, by.y) : camera.orbit(-by.x, by.y);
    }

    static void pan(Camera& camera, Vec2 by, const std::optional<Vec3>& held, const Scene& scene) {
        if (by == Vec2{}) return;
        const Vec2 drag = camera_drag(by, camera.settings().conventions);
        camera = held ? camera.pan_about(*held, drag, scene.area.height)
                      : camera.pan(drag, scene.area.height);
    }

    static void apply(Camera& camera, const Nudge& nudge, const Motion& motion,
                      const Scene& scene) {
        pan(camera, nudge.drag, motion.grabbed, scene);
        pan(camera, nudge.pan, {}, scene);
        const auto zoom = [&](double by, Vec2 place) {
            if (by == 0) return;
            const Vec2 pixel = camera_pixel(place, scene, camera.settings().conventions);
            camera = motion.zoomed_at ? camera.zoom_about(*motion.zoomed_at, math::exp(-by))
                                      : camera.zoom_anchored(math::exp(-by), pixel, scene.area);
        };
        zoom(nudge.pinch, nudge.pinch_at);
        zoom(nudge.zoom_at_pointer, motion.hand.place(scene));
        if (nudge.zoom_at_middle != 0) camera = camera.zoom(math::exp(-nudge.zoom_at_middle));
    }

    OrbitControlSettings settings_;
    Wiring wiring_;
    Hand hand_;
    ActionId turn_drag_;
    ActionId turn_;
    ActionId reset_;
    OrbitControl::Picker picker_;
};

}  // namespace
}  // namespace steer

void describe(Fields& fields, OrbitControlSettings& settings) {
    fields.angle({"drag_turn", "degrees/px", -90, 90, "How far a drag turns."}, settings.drag_turn);
    fields.angle({"stick_turn", "degrees/s", -1e4, 1e4, "How fast a stick or a key turns."},
                 settings.stick_turn);
    fields({"wheel_zoom", "", 1e-3, 1e3, "How much a notch of the wheel magnifies."},
           settings.wheel_zoom);
    fields({"glide", "s", 0, 60, "How long a reset or a move to another view takes."},
           settings.glide);
    steer::describe_hand(fields, settings);
    steer::describe_shared(fields, settings);
}

using steer::OrbitModel;

OrbitControl::OrbitControl(ActionMap& map, const Turntable& camera,
                           const OrbitControlSettings& settings)
    : CameraControl{
          std::make_unique<steer::Steered<OrbitModel>>(OrbitModel{map, settings}, camera)} {}

const Turntable& OrbitControl::camera() const {
    return steer::steered<OrbitModel>(steering()).camera();
}

void OrbitControl::set_camera(const Turntable& camera) {
    steer::steered<OrbitModel>(steering()).restart(camera);
}

void OrbitControl::glide_to(const Turntable& camera) {
    steer::steered<OrbitModel>(steering())
        .restart(this->camera(), {.glide = OrbitModel::Glide{this->camera(), camera}});
}

void OrbitControl::set_picker(Picker picker) {
    steer::steered<OrbitModel>(steering()).model().set_picker(std::move(picker));
}

}  // namespace panbar
