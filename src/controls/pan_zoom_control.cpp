#include <panbar/controls/pan_zoom_control.hpp>

#include <panbar/base/math.hpp>

#include "controls/hand.hpp"

namespace panbar {
namespace steer {
namespace {

class PanZoomModel {
public:
    using Camera = PanZoomCamera;
    using Motion = HandMotion;

    PanZoomModel(ActionMap& map, const PanZoomControlSettings& settings)
        : wiring_{settings},
          hand_{
              map,
              wiring_,
              {settings.stick_pan, settings.stick_zoom, settings.smoothing, settings.inertia,
               settings.trackpad_pan, settings.twist},
              {.name = "pan_drag", .bindings = {"mouse:Left", "mouse:Middle", "mouse:Right"}},
              on_arrows({.name = "pan", .type = ActionType::vector, .bindings = {"stick:Left"}})} {}

    bool wants(const Change& change) const { return wiring_.wants(change); }

    void take(const Camera& camera, Motion& motion, const Change& change,
              const Scene& scene) const {
        const double notches = hand_.take(motion, change, scene).notches;
        if (notches == 0) return;
        // A notch counts from where the notches before it are heading.
        Camera heading = camera;
        heading.set_zoom(camera.zoom() * math::exp(motion.zoom.amount.x));
        motion.zoom.amount.x = math::log(heading.zoom_after(notches) / camera.zoom());
    }

    void align(Motion& motion, const Actions& actions, const Scene& scene) const {
        hand_.align(motion, actions, scene);
    }

    void advance(Camera& camera, Motion& motion, double seconds, const Scene& scene) const {
        apply(camera, hand_.advance(motion, seconds, scene), motion, scene);
    }

    void settle(Camera& camera, Motion& motion, const Scene& scene) const {
        apply(camera, hand_.settle(motion), motion, scene);
    }

private:
    static void apply(Camera& camera, const Nudge& nudge, const Motion& motion,
                      const Scene& scene) {
        const Conventions conventions = camera.settings().conventions;
        const auto pixel = [&](Vec2 place) { return camera_pixel(place, scene, conventions); };
        camera.pan(camera_drag(nudge.swipe + nudge.drag + nudge.pan, conventions));
        camera.zoom_at(math::exp(nudge.pinch), pixel(nudge.pinch_at), scene.area);
        camera.twist_at(camera_drag({0, nudge.twist}, conventions).y, pixel(nudge.pinch_at),
                        scene.area);
        camera.zoom_at(math::exp(nudge.zoom_at_pointer), pixel(motion.place(scene)), scene.area);
        camera.set_zoom(camera.zoom() * math::exp(nudge.zoom_at_middle));
    }

    Wiring wiring_;
    Hand hand_;
};

}  // namespace
}  // namespace steer

void describe(Fields& fields, PanZoomControlSettings& settings) {
    fields({.key = "twist", .help = "Two fingers also turn the picture."}, settings.twist);
    steer::describe_hand(fields, settings);
    steer::describe_shared(fields, settings);
}

using steer::PanZoomModel;

PanZoomControl::PanZoomControl(ActionMap& map, const PanZoomCamera& camera,
                               const PanZoomControlSettings& settings)
    : CameraControl{
          std::make_unique<steer::Steered<PanZoomModel>>(PanZoomModel{map, settings}, camera)} {}

const PanZoomCamera& PanZoomControl::camera() const {
    return steer::steered<PanZoomModel>(steering()).camera();
}

void PanZoomControl::set_camera(const PanZoomCamera& camera) {
    steer::steered<PanZoomModel>(steering()).restart(camera);
}

}  // namespace panbar
