#include <panbar/files/maps.hpp>
#include <panbar/input/steps.hpp>

#include <stdexcept>
#include <utility>

#include "frame/tour.hpp"
#include "scenes/cockpit/art.hpp"
#include "scenes/scenes.hpp"

namespace playground::cockpit {
namespace {

/// The maps' steering commands drive these, which the fixed step reads.
struct Steering {
    pb::ActionMap map;
    pb::ActionId left = map.add({.name = "left"});
    pb::ActionId right = map.add({.name = "right"});
    pb::ActionId fore = map.add({.name = "fore"});
    pb::ActionId aft = map.add({.name = "aft"});
    pb::ActionId across = map.add({.name = "across", .type = pb::ActionType::axis});
    pb::ActionId along = map.add({.name = "along", .type = pb::ActionType::axis});

    pb::Vec2 stick(const pb::Step& step) const {
        const auto sum = [&](pb::ActionId axis, pb::ActionId less, pb::ActionId more) {
            return std::clamp(
                step.value(axis).x + (step.held(more) ? 1 : 0) - (step.held(less) ? 1 : 0), -1.0,
                1.0);
        };
        return {sum(across, left, right), sum(along, fore, aft)};
    }
};

/// An aircraft and a tank with two stations, worked through the files in `maps/`.
class Cockpit final : public Scene {
public:
    Cockpit() {
        device_.add_observer(log_);
        device_.set_handlers("cockpit", screen_handlers());
        device_.set_handlers("aircraft", aircraft_handlers());
        device_.set_handlers("tank/driver", driver_handlers());
        device_.set_handlers("tank/gunner", gunner_handlers());
        for (const std::string name : {"screen", "aircraft", "driver", "gunner"})
            files_.add(COCKPIT_MAPS "/" + name + ".map", problems_);
        device_.set_screen("cockpit");
        take(Seat::pilot);
    }

    pb::Input& input() override { return input_; }
    pb::VirtualDevice* device() override { return &device_; }

    void update(pb::Size /*size*/) override {
        for (const pb::Step& step : physics_.steps())
            world_.step(steering_.stick(step), step.seconds());
        input_.frame();
        if (pb::Problems found; files_.reload(found) > 0) problems_ = found;
    }

    void draw(Canvas& canvas) override {
        const pb::Rect area = canvas.area();
        const pb::Rect readout{16, area.height - 204, area.width - 32, 142};
        const double fov =
            world_.seat == Seat::gunner ? pb::lerp(34, 12, world_.tank.zoom.place) : 44;
        const pb::View view{
            world_.eye(),
            pb::Perspective{.fov = pb::degrees(fov), .near_plane = 1, .far_plane = 5000},
            pb::Rect{0, 0, area.width, readout.y - 10}};
        draw_landscape(canvas, solids_, view, world_);
        draw_sights(canvas, view, world_);
        draw_readout(canvas, readout, device_, log_, input_.now());
        draw_problems(canvas);
    }

    std::vector<Hint> hints() const override {
        const Hint seat{"V", "change seat"};
        if (world_.seat == Seat::driver) return {{"Arrows", "drive"}, {"Space", "hatch"}, seat};
        if (world_.seat == Seat::gunner)
            return {
                {"Arrows Drag", "aim"}, {"Space", "fire"}, {"M", "weapon"}, {"Z", "zoom"}, seat};
        return {{"Arrows", "fly"},
                {"W S", "thrust"},
                {"Space", "airbrake or fire"},
                {"M", "mode"},
                {"Shift Space", "flares"},
                {"G", "gear"},
                seat};
    }

    void tour(Tour& tour) override {
        if (!problems_.empty()) throw std::runtime_error{pb::to_string(problems_.front())};
        tour.tap("key:G");
        tour.tap("key:M");
        tour.tap("key:M");
        tour.down("key:Right");
        tour.wait(0.4);
        tour.up("key:Right");
        tour.tap("key:Space", 0.35);
        tour.shot("rockets");
        tour.wait(0.6);
        tour.down("joy0:Button2");
        tour.down("joy0:Button0");
        tour.wait(1.1);
        tour.shot("shifted");
        tour.send(pb::events::plug(pb::DeviceKind::joystick, 0, false));
        tour.tap("key:V");
        tour.down("key:Up");
        tour.wait(1.5);
        tour.tap("key:Space", 0.3);
        tour.shot("driver");
        tour.until([&] { return world_.tank.hatch.place > 0.98; });
        tour.shot("hatch");
        tour.up("key:Up");
        tour.tap("key:V");
        tour.tap("key:Space", 0.7);
        tour.shot("gunner");
        tour.until([&] { return world_.tank.loaded; });
    }

private:
    void take(Seat seat) {
        world_.seat = seat;
        if (seat == Seat::pilot) device_.set_vehicle("aircraft");
        if (seat == Seat::driver) device_.set_vehicle("tank", "driver");
        if (seat == Seat::gunner) device_.set_vehicle("tank", "gunner");
    }
    void next_seat() { take(static_cast<Seat>((static_cast<int>(world_.seat) + 1) % 3)); }
    void fire_gun() { world_.shoot(700, 0.35, theme::amber); }

    pb::HidHandlers screen_handlers() {
        return pb::HidHandlers{}
            .command("NEXT_SEAT", &Cockpit::next_seat, *this)
            .hold("LEFT", "LEFT_END", steering_.left)
            .hold("RIGHT", "RIGHT_END", steering_.right)
            .hold("FORE", "FORE_END", steering_.fore)
            .hold("AFT", "AFT_END", steering_.aft)
            .axis("ACROSS", steering_.across)
            .axis("ALONG", steering_.along);
    }

    pb::HidHandlers aircraft_handlers() {
        Aircraft& aircraft = world_.aircraft;
        return pb::HidHandlers{}
            .axis("THROTTLE", &Aircraft::set_throttle, aircraft)
            .command("MORE_THRUST", [&] { aircraft.add_thrust(0.05); })
            .command("LESS_THRUST", [&] { aircraft.add_thrust(-0.05); })
            .command("GEAR_DOWN", [&] { aircraft.gear.out = true; })
            .command("GEAR_UP", [&] { aircraft.gear.out = false; })
            .command("AIRBRAKE_OUT", [&] { aircraft.airbrake.out = true; })
            .command("AIRBRAKE_IN", [&] { aircraft.airbrake.out = false; })
            .command("GUN_FIRE", &Cockpit::fire_gun, *this)
            .command("ROCKET", [this] { world_.shoot(300, 1, theme::coral); })
            .command("FLARE", &World::drop_flare, world_);
    }

    pb::HidHandlers driver_handlers() {
        Tank& tank = world_.tank;
        return pb::HidHandlers{}
            .command("UNLATCH", [&] { tank.latched = false; })
            .command("LATCH", [&] { tank.latched = true; })
            .command("HATCH_OPEN", [&] { tank.hatch.out = true; })
            .command("HATCH_CLOSE", [&] { tank.hatch.out = false; });
    }

    pb::HidHandlers gunner_handlers() {
        Tank& tank = world_.tank;
        const auto fire_cannon = [&] {
            if (std::exchange(tank.loaded, false)) world_.shoot(400, 2, theme::amber);
        };
        return pb::HidHandlers{}
            .motion("AIM", &Tank::aim, tank)
            .command("GUN_FIRE", &Cockpit::fire_gun, *this)
            .command("CANNON_FIRE", fire_cannon)
            .command("LOAD", [&] { tank.loaded = true; })
            .command("ZOOM_IN", [&] { tank.zoom.out = true; })
            .command("ZOOM_OUT", [&] { tank.zoom.out = false; });
    }

    void draw_problems(Canvas& canvas) const {
        double y = 84;
        for (pb::Problem problem :
             std::span{problems_}.first(std::min<std::size_t>(problems_.size(), 6))) {
            problem.file.erase(0, problem.file.rfind('/') + 1);
            const std::string text = pb::to_string(problem);
            const TextStyle style{
                .size = 13,
                .color = problem.severity == pb::Severity::error ? theme::coral : theme::amber,
                .face = Face::mono};
            canvas.panel({16, y - 13, canvas.text_width(text, style) + 24, 26});
            canvas.text(text, {28, y}, style);
            y += 30;
        }
    }

    Steering steering_;
    World world_;
    Log log_;
    pb::Input input_{steering_.map};
    pb::FixedStep physics_{input_, pb::milliseconds(2)};
    pb::VirtualDevice device_{input_};
    pb::MapFiles files_{device_};
    pb::Problems problems_;
    Solids solids_;
};

}  // namespace
}  // namespace playground::cockpit

std::unique_ptr<playground::Scene> playground::make_cockpit() {
    return std::make_unique<cockpit::Cockpit>();
}
