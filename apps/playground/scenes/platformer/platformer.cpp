#include <panbar/director/director.hpp>
#include <panbar/input/steps.hpp>

#include "frame/tour.hpp"
#include "scenes/platformer/art.hpp"
#include "scenes/scenes.hpp"

namespace playground::platformer {
namespace {

struct Controls {
    pb::ActionMap map;
    pb::ActionId run = map.add({.name = "run",
                                .type = pb::ActionType::axis,
                                .bindings = {"axis:LeftX"},
                                .negative = {"key:A", "key:Left", "pad:DPadLeft"},
                                .positive = {"key:D", "key:Right", "pad:DPadRight"},
                                .opposites = pb::Opposites::newest});
    pb::ActionId jump =
        map.add({.name = "jump", .bindings = {"key:Space", "key:W", "key:Up", "pad:A"}});
    pb::ActionId dash = map.add({.name = "dash", .bindings = {"key:Shift", "pad:X"}});
    pb::ActionId pause = map.add({.name = "pause", .bindings = {"key:P", "pad:Start"}});
};

class Platformer final : public Scene {
public:
    Platformer() {
        director_.add_camera({.name = "chase",
                              .lens = pb::Orthographic{.zoom = 48},
                              .bounds = level_bounds,
                              .follow = pb::Follow{.target = hero_,
                                                   .dead_zone = {0.46, 0.42, 0.08, 0.22},
                                                   .lookahead = {0.4, 0, 0},
                                                   .offset = {0, -1.8, 0}}});
        director_.move(hero_, world_.hero.feet);
    }

    pb::Input& input() override { return input_; }
    pb::Director* director() override { return &director_; }
    bool moving() const override { return !input_.paused() || director_.moving(); }

    void update(pb::Size size) override {
        director_.resize(size);
        for (const pb::Step& step : physics_.steps()) advance(step);
        if (input_.frame().presses(controls_.pause) % 2 == 1) input_.set_paused(!input_.paused());
        director_.update(physics_.clock());
    }

    void draw(Canvas& canvas) override {
        const pb::View& view = director_.view();
        draw_backdrop(canvas, view, world_.time);
        draw_level(canvas, view, world_);
        draw_sparks(canvas, view, world_);
        draw_hero(canvas, view, world_, pb::xy(director_.position(hero_)));
        canvas.set_space();
        draw_score(canvas);
    }

    std::vector<Hint> hints() const override {
        return {{"A D", "run"}, {"Space", "jump"}, {"Shift", "dash"}, {"P", "pause"}};
    }

    void tour(Tour& tour) override {
        const auto run_to = [&](double x) { tour.until([&] { return world_.hero.feet.x > x; }); };
        const auto jump_at = [&](double x) {
            tour.up("key:Space");
            run_to(x);
            tour.down("key:Space");
            tour.wait(0.3);
        };
        tour.wait(0.5);
        tour.shot("start");
        tour.down("key:D");
        jump_at(15.2);
        jump_at(22.3);
        tour.shot("jump");
        jump_at(27.6);
        tour.tap("key:LeftShift");
        tour.shot("dash");
        tour.up("key:Space");
        tour.up("key:D");
        tour.until([&] { return world_.hero.airborne == 0; });
        tour.wait(0.04);
        tour.shot("landing");
    }

private:
    void advance(const pb::Step& step) {
        // A press just before landing is kept until the hero can jump.
        const bool jump =
            world_.hero.can_jump() && step.take_press(controls_.jump, pb::milliseconds(110));
        const Outcome outcome = world_.step({.run = step.axis(controls_.run),
                                             .jump = jump,
                                             .jump_held = step.held(controls_.jump),
                                             .dash = step.pressed(controls_.dash)},
                                            step.seconds());
        if (outcome.dashed) input_.hit_stop(pb::milliseconds(35));
        if (outcome.respawned)
            director_.teleport(hero_, pb::with_z(world_.hero.feet));
        else
            director_.move(hero_, world_.hero.feet);
        director_.step(step);
    }

    void draw_score(Canvas& canvas) const {
        canvas.panel({12, 58, 112, 34});
        draw_gem(canvas, {32, 75}, 10, 0);
        canvas.text(std::to_string(world_.collected.count()) + " / " + std::to_string(gems.size()),
                    {50, 75}, {.face = Face::bold});
        if (!input_.paused()) return;
        canvas.rect(canvas.area(), faded(theme::background, 0.45));
        canvas.text("Paused", pb::center(canvas.area()),
                    {.size = 40, .align = Align::center, .face = Face::bold});
    }

    Controls controls_;
    pb::Input input_{controls_.map};
    pb::FixedStep physics_{input_, pb::milliseconds(1)};
    pb::Director director_;
    pb::TargetId hero_ = director_.add_target("hero");
    World world_;
};

}  // namespace
}  // namespace playground::platformer

std::unique_ptr<playground::Scene> playground::make_platformer() {
    return std::make_unique<platformer::Platformer>();
}
