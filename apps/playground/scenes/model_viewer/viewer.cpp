#include <panbar/controls/clicks.hpp>
#include <panbar/controls/orbit_control.hpp>
#include <panbar/editor/editor.hpp>

#include "frame/solids.hpp"
#include "frame/tour.hpp"
#include "scenes/model_viewer/model.hpp"
#include "scenes/scenes.hpp"

namespace playground::model_viewer {
namespace {

/// It counts its frames, to show that it is drawn only when something has changed.
class Viewer final : public Scene {
public:
    Viewer() {
        orbit_.set_picker([this](const pb::Ray& ray) -> std::optional<pb::Vec3> {
            if (const auto hit = model_.pick(ray)) return hit->point;
            return std::nullopt;
        });
    }

    pb::Input& input() override { return input_; }
    void attach(pb::Editor& editor) override {
        editor.attach(
            "turntable", [this] { return orbit_.camera().settings(); },
            [this](const pb::TurntableSettings& settings) {
                orbit_.set_camera(orbit_.camera().with_settings(settings));
            });
    }
    bool moving() const override { return orbit_.moving(); }
    bool changed() const override { return changed_; }

    void update(pb::Size size) override {
        const pb::Actions actions = input_.frame();
        const std::optional<pb::Vec2> click = clicks_.update(actions);
        changed_ = orbit_.update(actions, size) || click || actions.pressed(lens_);
        view_ = orbit_.camera().view(size);
        if (click) picked_ = model_.pick(view_.ray(*click));

        const pb::Turntable camera = orbit_.camera();
        const pb::Box& part = picked_ ? model_.parts()[picked_->part].box : model_.box();
        if (actions.pressed(frame_)) orbit_.glide_to(camera.framing(part, view_.aspect()));
        if (actions.pressed(top_)) orbit_.glide_to(camera.facing(pb::StandardView::top));
        if (actions.pressed(corner_)) orbit_.glide_to(camera.facing(pb::StandardView::isometric));
        if (actions.pressed(lens_)) {
            pb::TurntableSettings settings = camera.settings();
            settings.orthographic = !settings.orthographic;
            orbit_.set_camera(camera.with_settings(settings));
            view_ = orbit_.camera().view(size);
        }
    }

    void draw(Canvas& canvas) override {
        const pb::Rect area = canvas.area();
        canvas.gradient(area, rgb(0x1B1840), rgb(0x3A2F6B));
        canvas.glow(pb::center(area), 0.6 * area.height, faded(theme::violet, 0.35));

        solids_.begin(view_);
        solids_.set_lighting({.to_light = orbit_.camera().light_direction(), .ambient = 0.52});
        for (const Side& side : model_.sides()) solids_.face(side.corners, side.color);
        solids_.draw(canvas);
        if (picked_) {
            draw_brackets(canvas, model_.parts()[picked_->part].box);
            draw_label(canvas, *picked_);
        }
        draw_axes(canvas, {70, area.height - 130});
        canvas.text("Frames drawn: " + std::to_string(++frames_),
                    {area.width - 20, area.height - 100},
                    {.size = 14, .color = theme::dim, .align = Align::right});
    }

    std::vector<Hint> hints() const override {
        return {{"Drag", "turn"},  {"Right_drag", "pan"},     {"Wheel", "zoom"}, {"Click", "pick"},
                {"F", "frame it"}, {"T I", "top, isometric"}, {"O", "lens"},     {"Home", "reset"}};
    }

    void tour(Tour& tour) override {
        const auto rest = [&] { tour.until([this] { return !moving(); }); };
        tour.wait(0.1);
        tour.point(view_.to_screen({3, 10, 0}).pixel);
        tour.tap("mouse:Left");
        tour.shot("picked");
        tour.tap("key:F");
        rest();
        tour.down("mouse:Left");
        tour.glide({120, -20}, 0.2);
        tour.wait(0.1);
        tour.up("mouse:Left");
        rest();
        tour.shot("framed");
        for (const char* key : {"key:Home", "key:O", "key:I"}) {
            tour.tap(key);
            rest();
        }
        tour.shot("isometric");
    }

private:
    /// Marks the corners of a box.
    void draw_brackets(Canvas& canvas, const pb::Box& box) {
        const std::array<pb::Vec3, 8> corners = pb::corners(box);
        for (std::size_t i = 0; i < corners.size(); ++i)
            for (const std::size_t axis : {1U, 2U, 4U})
                solids_.line(corners[i], pb::lerp(corners[i], corners[i ^ axis], 0.2), theme::amber,
                             2);
        solids_.draw(canvas);
    }

    void draw_label(Canvas& canvas, const Hit& hit) const {
        const pb::ScreenPoint seen = view_.to_screen(hit.point);
        if (!seen.visible) return;
        const std::string_view name = model_.parts()[hit.part].name;
        const pb::Vec2 elbow = seen.pixel + pb::Vec2{70, -70};
        canvas.line(seen.pixel, elbow, theme::text, 1.5);
        canvas.circle(seen.pixel, 6, theme::text);
        canvas.circle(seen.pixel, 3.5, theme::coral);
        canvas.panel({elbow.x, elbow.y - 17, canvas.text_width(name) + 28, 34});
        canvas.text(name, elbow + pb::Vec2{14, 0});
    }

    void draw_axes(Canvas& canvas, pb::Vec2 origin) const {
        const auto axis = [&](pb::Vec3 direction, std::string_view name, Color color) {
            const pb::Vec2 seen{pb::dot(direction, view_.right()), -pb::dot(direction, view_.up())};
            canvas.line(origin, origin + seen * 30, color, 2.5);
            canvas.text(name, origin + seen * 42,
                        {.size = 13, .color = color, .align = Align::center});
        };
        axis({1, 0, 0}, "X", theme::coral);
        axis({0, 1, 0}, "Y", theme::mint);
        axis({0, 0, 1}, "Z", theme::blue);
    }

    Model model_;
    pb::ActionMap map_;
    pb::OrbitControl orbit_{
        map_,
        pb::Turntable::framed_on(model_.box(), 1,
                                 {.pitch_limit = pb::degrees(90), .go_inside = true})
            .orbit(pb::degrees(32), pb::degrees(22))
            .zoom(0.7)
            .pan({0, -65}, 720),
        {.smoothing = 25, .inertia = pb::seconds(0.2), .glide = pb::seconds(0.45)}};
    pb::Clicks clicks_{map_};
    pb::ActionId frame_ = map_.add({.name = "frame", .bindings = {"key:F", "pad:A"}});
    pb::ActionId top_ = map_.add({.name = "top", .bindings = {"key:T", "pad:DPadUp"}});
    pb::ActionId corner_ = map_.add({.name = "isometric", .bindings = {"key:I", "pad:DPadDown"}});
    pb::ActionId lens_ = map_.add({.name = "lens", .bindings = {"key:O", "pad:Y"}});
    pb::Input input_{map_};
    pb::View view_;
    Solids solids_;
    std::optional<Hit> picked_;
    bool changed_ = true;
    int frames_ = 0;
};

}  // namespace
}  // namespace playground::model_viewer

std::unique_ptr<playground::Scene> playground::make_model_viewer() {
    return std::make_unique<model_viewer::Viewer>();
}
