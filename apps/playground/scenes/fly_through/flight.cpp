#include <panbar/camera/viewport.hpp>
#include <panbar/controls/fly_control.hpp>
#include <panbar/controls/pan_zoom_control.hpp>

#include <algorithm>
#include <cmath>

#include "frame/solids.hpp"
#include "frame/tour.hpp"
#include "scenes/fly_through/land.hpp"
#include "scenes/scenes.hpp"

namespace playground::fly_through {
namespace {

constexpr Color haze = rgb(0xF7C4B4);
constexpr pb::Vec3 to_sun{0.55, 0.6, 0.1};

pb::FlyCamera first_camera() {
    pb::FlyCamera camera{{30, 32, 108}};
    camera.look_at({-2, 6, 0});
    return camera;
}

/// The map has the world's x to the right and its z downwards.
pb::Vec2 on_map(pb::Vec3 point) { return {point.x, point.z}; }

/// One island through two cameras. The viewport draws with the 3D one whenever that is in it.
class Flight final : public Scene {
public:
    Flight() { input_.push_context(flying_); }

    pb::Input& input() override { return input_; }
    bool moving() const override { return fly_.moving() || chart_.moving(); }

    void update(pb::Size size) override {
        const pb::Actions actions = input_.frame();
        viewport_.resize(size);
        fly_.update(actions, viewport_.area());
        chart_.update(actions, viewport_.area());
        if (actions.pressed(switch_)) switch_camera();
        const bool looking = fly_id_ && input_.devices().down(pb::MouseButton::right);
        input_.set_mouse_mode(looking ? pb::MouseMode::captured : pb::MouseMode::visible);
        viewport_.set(fly_id_, fly_.camera().pose(), fly_.camera().lens());
        viewport_.set(chart_id_, chart_.camera().pose(), chart_.camera().lens());
    }

    void draw(Canvas& canvas) override {
        const pb::View view = viewport_.view();
        if (view.lens().is_2d()) {
            draw_map(canvas, view);
        } else {
            draw_sky(canvas, view);
            solids_.begin(view);
            solids_.set_lighting(
                {.to_light = to_sun, .ambient = 0.42, .fog = haze, .fog_depth = 900});
            for (const auto* facets : {&land_.ground, &land_.trees})
                for (const Facet& facet : *facets) solids_.face(facet.corners, facet.color);
            solids_.draw(canvas);
        }
        for (const Landmark& mark : land_.landmarks)
            draw_pin(
                canvas,
                view.to_screen(view.lens().is_2d() ? pb::with_z(on_map(mark.place)) : mark.place),
                mark);
    }

    std::vector<Hint> hints() const override {
        if (!fly_id_) return {{"Drag", "pan"}, {"Wheel", "zoom"}, {"Tab", "fly in 3D"}};
        return {{"W A S D", "fly"},  {"Q E", "down, up"}, {"Right_drag", "look"},
                {"Shift", "faster"}, {"Wheel", "zoom"},   {"Tab", "2D map"}};
    }

    void tour(Tour& tour) override {
        tour.point({640, 360});
        tour.shot("island");
        tour.down("key:W");
        tour.down("mouse:Right");
        tour.glide({-110, 20}, 1.6);
        tour.up("mouse:Right");
        tour.up("key:W");
        tour.until([this] { return !moving(); });
        tour.shot("flying");
        tour.tap("key:Tab");
        tour.point({600, 420});
        tour.send(pb::events::wheel({0, 1}));
        tour.until([this] { return !moving(); });
        tour.shot("map");
    }

private:
    void switch_camera() {
        input_.pop_context(fly_id_ ? flying_ : charting_);
        input_.push_context(fly_id_ ? charting_ : flying_);
        viewport_.remove(fly_id_);
        fly_id_ = fly_id_ ? pb::ViewportCameraId{}
                          : viewport_.add(fly_.camera().pose(), fly_.camera().lens());
    }

    static void draw_sky(Canvas& canvas, const pb::View& view) {
        const pb::Rect area = canvas.area();
        const pb::Vec3 level = pb::normalized(pb::scaled(view.forward(), {1, 0, 1}));
        const double horizon =
            std::clamp(view.to_screen(view.eye() + level).pixel.y, -area.height, 2 * area.height);
        const auto band = [&](double from, double to, Color top, Color bottom) {
            canvas.gradient(
                {0, horizon + from * area.height, area.width, (to - from) * area.height}, top,
                bottom);
        };
        band(-2, -0.6, rgb(0x2A2660), rgb(0x40388C));
        band(-0.6, -0.15, rgb(0x40388C), rgb(0xB48AC8));
        band(-0.15, 0, rgb(0xB48AC8), haze);
        const Color deep = mix(sea_color, theme::background, 0.16);
        band(0, 0.14, mix(haze, deep, 0.25), mix(deep, haze, 0.14));
        band(0.14, 2, mix(deep, haze, 0.14), deep);
    }

    void draw_map(Canvas& canvas, const pb::View& view) const {
        canvas.rect(canvas.area(), sea_color);
        canvas.set_space(space_of(view));
        for (const auto* facets : {&land_.ground, &land_.trees}) {
            for (const auto& [corners, color] : *facets) {
                const pb::Vec3 normal =
                    pb::normalized(pb::cross(corners[1] - corners[0], corners[2] - corners[0]));
                const double shade = std::max(0.0, 0.3 * (to_sun.y - pb::dot(normal, to_sun)));
                canvas.facet(std::array{on_map(corners[0]), on_map(corners[1]), on_map(corners[2])},
                             mix(color, theme::background, shade));
            }
        }
        const double pixel = view.units_per_pixel(0);
        for (int i = -10; i <= 10; ++i) {
            canvas.line({20.0 * i, -200}, {20.0 * i, 200}, theme::edge, pixel);
            canvas.line({-200, 20.0 * i}, {200, 20.0 * i}, theme::edge, pixel);
        }
        const pb::View flyer = fly_.camera().view(view.viewport());
        const std::array<pb::Vec3, 4> reach = flyer.corners(40);
        const pb::Vec2 eye = on_map(flyer.eye());
        canvas.polygon({eye, on_map(reach[0]), on_map(reach[1])}, faded(theme::text, 0.25));
        canvas.circle(eye, 8 * pixel, theme::text);
        canvas.circle(eye, 5 * pixel, theme::violet);
        canvas.set_space();
    }

    /// Over its place if that is in view, or else at the edge that leads to it.
    static void draw_pin(Canvas& canvas, const pb::ScreenPoint& seen, const Landmark& mark) {
        if (!seen.visible) {
            const pb::Vec2 middle = pb::center(canvas.area());
            const pb::Vec2 way = pb::normalized(seen.pixel - middle, {0, 1});
            const pb::Vec2 tip = middle + way / std::max(std::abs(way.x) / (middle.x - 16),
                                                         std::abs(way.y) / (middle.y - 70));
            canvas.polygon(
                {tip, tip - pb::rotated(way * 20, 0.5), tip - pb::rotated(way * 20, -0.5)},
                mark.color);
            return;
        }
        const pb::Vec2 head = seen.pixel - pb::Vec2{0, 38};
        const double width = canvas.text_width(mark.name) + 22;
        canvas.line(seen.pixel, head, mark.color, 2);
        canvas.circle(seen.pixel, 4.5, mark.color);
        canvas.panel({head.x - width / 2, head.y - 14, width, 28});
        canvas.text(mark.name, head, {.color = mark.color, .align = Align::center});
    }

    Land land_ = make_land();
    pb::ActionMap map_;
    pb::FlyControl fly_{
        map_,
        first_camera(),
        {.speed = 18, .smoothing = 40, .inertia = pb::seconds(0.18), .context = "flying"}};
    pb::PanZoomControl chart_{
        map_,
        pb::PanZoomCamera{{0, 10},
                          3.5,
                          {.least_zoom = 1.5,
                           .most_zoom = 60,
                           .step = 0.2,
                           .stepping = pb::ZoomStepping::multiply}},
        {.smoothing = 18, .inertia = pb::seconds(0.25), .context = "charting"}};
    pb::ActionId switch_ = map_.add({.name = "switch", .bindings = {"key:Tab", "pad:Y"}});
    pb::ContextId flying_ = map_.find_context("flying");
    pb::ContextId charting_ = map_.find_context("charting");
    pb::Input input_{map_};
    pb::Viewport viewport_;
    pb::ViewportCameraId chart_id_ = viewport_.add(chart_.camera().pose(), chart_.camera().lens());
    pb::ViewportCameraId fly_id_ = viewport_.add(fly_.camera().pose(), fly_.camera().lens());
    Solids solids_;
};

}  // namespace
}  // namespace playground::fly_through

std::unique_ptr<playground::Scene> playground::make_fly_through() {
    return std::make_unique<fly_through::Flight>();
}
