#include "frame/tour.hpp"
#include "scenes/scenes.hpp"
#include "scenes/third_person/art.hpp"

namespace playground::third_person {
namespace {

/// A walled yard to walk and shoot in, through the player's view, an orbit and a rail.
class Courtyard final : public Scene {
public:
    pb::Input& input() override { return game_.input; }
    pb::Director* director() override { return &game_.director; }
    void update(pb::Size size) override { game_.update(size); }
    bool uses(pb::Key key) const override {
        return key == pb::Key::escape && game_.input.look_active();
    }

    void draw(Canvas& canvas) override {
        const pb::View& view = game_.director.view();
        solids_.begin(view);
        draw_ground(canvas, solids_, view, game_);
        add_blocks(solids_);
        add_figures(solids_, view, game_);
        solids_.draw(canvas);
        draw_lights(canvas, view, game_);
        draw_sights(canvas);
    }

    std::vector<Hint> hints() const override {
        if (!game_.input.look_active()) return {{"Click", "play"}};
        return {{"W A S D", "walk"},      {"Space", "jump"},  {"Click", "fire"},
                {"Right_drag", "orbit"},  {"V", "viewpoint"}, {"C", "rail shot"},
                {"Esc", "free the mouse"}};
    }

    void tour(Tour& tour) override {
        tour.wait(0.1);
        tour.glide({-30, 0}, 0.1);
        tour.down("key:W");
        tour.wait(0.2);
        tour.shot("behind");
        tour.wait(0.3);
        tour.up("key:W");
        tour.wait(0.3);
        aim_at(tour, game_.barrels[1].foot + pb::Vec3{0, 0.6, 0});
        tour.down("mouse:Left");
        tour.until([this] { return !game_.barrels[1].stands(game_.now()); });
        tour.wait(0.23);
        tour.shot("explosion");
        tour.up("mouse:Left");

        tour.tap("key:V");
        tour.glide({-420, -40}, 0.9);
        tour.shot("in-front");
        tour.tap("key:V");
        tour.glide({230, -50}, 0.2);
        tour.shot("first-person");
        tour.tap("key:V");
        tour.down("mouse:Right");
        tour.glide({-500, 220}, 0.5);
        tour.shot("orbit");
        tour.up("mouse:Right");
        tour.tap("key:C");
        tour.wait(1.8);
        tour.shot("rail");
    }

private:
    // The camera swings as it turns, so each move of the mouse leaves a little for the next.
    void aim_at(Tour& tour, pb::Vec3 point) const {
        for (int i = 0; i < 4; ++i) {
            const pb::Angles wanted =
                pb::to_angles(pb::look_along(point - game_.director.view().eye()));
            const pb::Angles now = game_.view.angles();
            tour.glide(
                pb::Vec2{now.yaw - wanted.yaw, now.pitch - wanted.pitch} * (1.5 / pb::Look{}.mouse),
                0.05);
            tour.wait(0.02);
        }
    }

    void draw_sights(Canvas& canvas) const {
        const pb::Vec2 middle = pb::center(canvas.area());
        const std::string_view name = game_.camera_name();
        const double width = canvas.text_width(name) + 32;
        canvas.panel({middle.x - width / 2, 14, width, 32});
        canvas.text(name, {middle.x, 30}, {.color = theme::mint, .align = Align::center});
        if (game_.director.active() != game_.view.camera() ||
            game_.view.viewpoint() == pb::Viewpoint::in_front)
            return;
        const double gap = 6 + 14 * game_.director.picture().trauma;
        for (const pb::Vec2 way :
             {pb::Vec2{1, 0}, pb::Vec2{0, 1}, pb::Vec2{-1, 0}, pb::Vec2{0, -1}}) {
            canvas.line(middle + way * gap, middle + way * (gap + 7), theme::panel, 4);
            canvas.line(middle + way * gap, middle + way * (gap + 7), theme::text, 2);
        }
    }

    Game game_;
    Solids solids_;
};

}  // namespace
}  // namespace playground::third_person

std::unique_ptr<playground::Scene> playground::make_third_person() {
    return std::make_unique<third_person::Courtyard>();
}
