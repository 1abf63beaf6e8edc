#include <panbar/director/director.hpp>
#include <panbar/director/sequence.hpp>
#include <panbar/input/steps.hpp>

#include <algorithm>
#include <cmath>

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
                              .blend = {.time = pb::seconds(0.9), .carry_velocity = true},
                              .follow = pb::Follow{.target = hero_,
                                                   .dead_zone = {0.46, 0.42, 0.08, 0.22},
                                                   .lookahead = {0.4, 0, 0},
                                                   .offset = {0, -1.8, 0}}});
        const auto stones =
            director_.add_camera({.name = "stones",
                                  .priority = -1,
                                  .lens = pb::Orthographic{.zoom = 60},
                                  .position = {pb::center(crossing).x, 11},
                                  .blend = {.time = pb::seconds(0.7), .carry_velocity = true}});
        director_.add_zone(
            {.name = "crossing", .camera = stones, .target = hero_, .area = crossing});
        boss_camera_ = director_.add_camera({.name = "boss",
                                             .priority = -1,
                                             .lens = pb::Orthographic{.zoom = 76},
                                             .position = {boss_feet.x - 2, boss_feet.y - 2.6},
                                             .bounds = level_bounds,
                                             .blend = {.carry_velocity = true},
                                             .handheld = pb::Handheld{.offset = {0.1, 0.1}}});
        director_.add_camera({.name = "overview",
                              .lens = pb::Orthographic{.zoom = 4},
                              .bounds = level_bounds,
                              .output = map_,
                              .follow = pb::Follow{.target = hero_}});
        director_.move(hero_, world_.hero.feet);
    }

    pb::Input& input() override { return input_; }
    pb::Director* director() override { return &director_; }
    bool moving() const override { return !input_.paused() || director_.moving(); }

    void update(pb::Size size) override {
        director_.resize(size);
        director_.set_viewport({size.width - 266.0, 64, 248, 92}, map_);
        for (const pb::Step& step : physics_.steps()) advance(step);
        if (input_.frame().presses(controls_.pause) % 2 == 1) input_.set_paused(!input_.paused());
        director_.update(physics_.clock());
    }

    void draw(Canvas& canvas) override {
        const pb::View& view = director_.view();
        draw_backdrop(canvas, view, world_.time);
        draw_props(canvas, view, world_);
        draw_level(canvas, view, world_);
        draw_sparks(canvas, view, world_);
        const pb::Vec2 feet = pb::xy(director_.position(hero_));
        draw_hero(canvas, view, world_, feet);
        draw_minimap(canvas, director_.view(map_), view, world_, feet);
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
            tour.until([&] { return world_.hero.can_jump(); });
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
        tour.until([&] { return director_.trauma() > 0; });
        tour.wait(0.08);
        tour.shot("crate");

        tour.down("key:D");
        for (const double x : {38.2, 43.2, 48.6}) jump_at(x);
        tour.shot("zone");
        for (const double x : {68.0, 72.0, 80.0}) jump_at(x);
        run_to(boss_gate);
        tour.up("key:D");
        tour.until([&] { return world_.time > world_.boss.woken + 1; });
        tour.shot("boss");
        tour.until([&] { return reveal_.done(); });
        tour.down("key:D");
        run_to(boss_feet.x - 4.5);
        tour.down("key:LeftShift");
        tour.until([&] { return world_.boss.health < 3; });
        tour.wait(0.2);
        tour.shot("hit");
        for (const auto* key : {"key:D", "key:Space", "key:LeftShift"}) tour.up(key);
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

        if (outcome.crate_landed) {
            const double away = std::abs(world_.hero.feet.x - crate_hook.x);
            director_.shake(0.8 * std::clamp(1.5 - away / 12, 0.0, 1.0));
        }
        if (outcome.passed_gate) reveal_ = reveal_boss();
        if (outcome.struck_boss) {
            input_.hit_stop(pb::milliseconds(140));
            director_.impulse({.position = pb::with_z(boss_feet), .push = {0.5, 0}, .radius = 40});
            director_.shake(0.5);
        }
    }

    pb::Sequence reveal_boss() {
        co_await director_.blend_to(boss_camera_, pb::seconds(1.5));
        world_.boss.woken = world_.time;
        director_.shake(1);
        co_await director_.wait(pb::seconds(2));
        director_.release();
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
    pb::OutputId map_ = director_.add_output({.name = "map"});
    pb::CameraId boss_camera_;
    World world_;
    pb::Sequence reveal_;
};

}  // namespace
}  // namespace playground::platformer

std::unique_ptr<playground::Scene> playground::make_platformer() {
    return std::make_unique<platformer::Platformer>();
}
