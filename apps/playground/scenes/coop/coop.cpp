#include <panbar/director/director.hpp>
#include <panbar/input/steps.hpp>

#include <algorithm>

#include "frame/tour.hpp"
#include "scenes/coop/cards.hpp"
#include "scenes/coop/meadow.hpp"
#include "scenes/scenes.hpp"

namespace playground::coop {
namespace {

struct Controls {
    pb::ActionMap map;
    pb::ActionId move = map.add({.name = "move",
                                 .type = pb::ActionType::vector,
                                 .bindings = {"stick:Left", "touch:Stick0"},
                                 .up = {"key:W", "key:I"},
                                 .down = {"key:S", "key:K"},
                                 .left = {"key:A", "key:J"},
                                 .right = {"key:D", "key:L"}});
    pb::ActionId dash =
        map.add({.name = "dash", .bindings = {"key:Space", "key:Enter", "pad:A", "touch:Button0"}});
    pb::ActionId split =
        map.add({.name = "split", .bindings = {"key:Q", "key:U", "pad:Y", "touch:Tap"}});
    pb::ActionId leave = map.add({.name = "leave", .bindings = {"key:X", "key:M", "pad:B"}});

    pb::InputSettings settings{.players = seats,
                               .join = {.open = true,
                                        .shares = {{.keys = {"key:W", "key:A", "key:S", "key:D",
                                                             "key:Space", "key:Q", "key:X"}},
                                                   {.keys = {"key:I", "key:J", "key:K", "key:L",
                                                             "key:Enter", "key:U", "key:M"}}}},
                               .touch = {.sticks = {{.area = {0, 0.35, 0.3, 0.45}, .radius = 0.1}},
                                         .buttons = {{.area = {0.82, 0.5, 0.12, 0.18}}}}};
};

/// The part of the window for one of several players. The last of three has the whole bottom.
pb::Rect tile(pb::Size size, int index, int count) {
    const int row = index / 2;
    const double height = count > 2 ? size.height / 2.0 : size.height;
    const bool alone = index + 1 == count && index % 2 == 0;
    return {index % 2 * size.width / 2.0, row * height, size.width / (alone ? 1.0 : 2.0), height};
}

class Coop final : public Scene {
public:
    Coop() {
        for (int seat = 0; seat < seats; ++seat) {
            const std::string name = "player" + std::to_string(seat + 1);
            targets_.at(seat) = director_.add_target(name);
            outputs_.at(seat) = director_.add_output({.name = name});
            director_.add_camera({.name = name,
                                  .lens = pb::Orthographic{.zoom = 40},
                                  .output = outputs_.at(seat),
                                  .follow = pb::Follow{.target = targets_.at(seat),
                                                       .dead_zone = {0.47, 0.42, 0.06, 0.06},
                                                       .lookahead = {0.2, 0.1, 0}}});
        }
        shared_ = director_.add_camera({.name = "everyone",
                                        .lens = pb::Orthographic{.zoom = 52},
                                        .group = pb::Group{.padding = 0.13}});
    }

    pb::Input& input() override { return input_; }
    pb::Director* director() override { return &director_; }

    void update(pb::Size size) override {
        size.height = std::max(size.height - cards_height, 1);
        director_.resize(size);
        const auto count =
            static_cast<int>(std::ranges::count_if(meadow_.critters, &Critter::playing));
        for (int seat = 0, index = 0; seat < seats; ++seat)
            if (is_playing(seat))
                director_.set_viewport(tile(size, index++, count), outputs_.at(seat));
        split_ = split_ && count > 0;
        for (int seat = 0; seat < seats; ++seat) shown_.at(seat) = split_ && is_playing(seat);
        for (const pb::Step& step : physics_.steps()) advance(step);
        director_.update(physics_.clock());
    }

    void draw(Canvas& canvas) override {
        std::array<pb::Vec2, seats> places{};
        for (int seat = 0; seat < seats; ++seat)
            places.at(seat) = pb::xy(director_.position(targets_.at(seat)));
        if (std::ranges::count(shown_, true) == 0)
            draw_meadow(canvas, director_.view(), meadow_, places);
        for (int seat = 0; seat < seats; ++seat) {
            if (!shown_.at(seat)) continue;
            const pb::View& view = director_.view(outputs_.at(seat));
            draw_meadow(canvas, view, meadow_, places);
            canvas.outline(view.viewport(), theme::background, 4);
        }
        draw_screen_controls(canvas, input_);
        for (int seat = 0; seat < seats; ++seat)
            draw_card(canvas, input_, seat, meadow_.critters.at(seat).berries,
                      std::array{controls_.move, controls_.dash, controls_.split, controls_.leave});
    }

    std::vector<Hint> hints() const override {
        return {{"Space Enter", "join on half of the keyboard"},
                {"Any_button", "join on a pad"},
                {"Tap", "join on the screen"}};
    }

    void tour(Tour& tour) override {
        const auto plug = [&](int pad, const char* name, pb::PadStyle style) {
            input_.set_device_info(pb::DeviceKind::pad, pad, {.name = name, .style = style});
            tour.send(pb::events::plug(pb::DeviceKind::pad, pad, true));
            tour.tap("pad" + std::to_string(pad) + ":Start");
        };
        const auto tilt = [&](int pad, pb::Vec2 way) {
            tour.send(pb::events::stick(pad, pb::Stick::left, way));
        };
        tour.tap("key:Space");
        plug(0, "PlayStation pad", pb::PadStyle::playstation);
        tour.wait(0.5);
        tour.shot("join");

        plug(1, "Nintendo pad", pb::PadStyle::nintendo);
        plug(2, "Xbox pad", pb::PadStyle::xbox);
        tour.down("key:A");
        tilt(0, {0.9, -0.4});
        tilt(1, {-0.5, 0.3});
        tilt(2, {0.7, 0.2});
        tour.wait(1.6);
        tour.tap("pad0:A", 0.02);
        tour.shot("together");
        tour.up("key:A");
        for (int pad = 0; pad < 3; ++pad) tilt(pad, {});
        tour.tap("pad0:Y");
        tour.wait(0.6);
        tour.shot("split");

        tour.tap("key:Q");
        tour.tap("pad2:B");
        tour.send(pb::events::plug(pb::DeviceKind::pad, 1, false));
        tour.send(pb::events::window({Tour::size.width, Tour::size.height}));
        for (const bool down : {true, false, true})
            tour.send(pb::events::finger(0, {170, 400}, down));
        tour.send(pb::events::finger_move(0, {120, 370}));
        tour.wait(1);
        tour.shot("touch");
        tour.send(pb::events::finger_cancel(0));
    }

private:
    bool is_playing(int seat) const { return meadow_.critters.at(seat).playing; }

    void advance(const pb::Step& step) {
        for (int seat = 0; seat < seats; ++seat) {
            const pb::Player player = input_.player(seat);
            const pb::Actions actions = step.player(seat);
            if (actions.pressed(controls_.leave)) player.leave();
            if (is_playing(seat) == (player.presence() == pb::Presence::absent))
                enter_or_leave(seat);
            if (actions.pressed(controls_.split)) split_ = !split_;
            meadow_.steer(seat, actions.value(controls_.move), actions.pressed(controls_.dash),
                          step.seconds());
        }
        const std::array<Feeling, seats> feelings = meadow_.step(step.seconds());
        for (int seat = 0; seat < seats; ++seat) {
            if (is_playing(seat))
                director_.move(targets_.at(seat), meadow_.critters.at(seat).place);
            feel(input_.player(seat), feelings.at(seat));
        }
        director_.step(step);
    }

    static void feel(const pb::Player& player, Feeling feeling) {
        if (feeling.ate) player.rumble({.high = 0.4, .length = pb::seconds(0.06)});
        if (feeling.bump > 0)
            player.rumble(
                {.low = feeling.bump, .length = pb::seconds(0.3), .fade = pb::seconds(0.25)});
    }

    void enter_or_leave(int seat) {
        if (is_playing(seat)) {
            meadow_.critters.at(seat) = {};
        } else {
            meadow_.enter(seat);
            director_.teleport(targets_.at(seat), pb::with_z(meadow_.critters.at(seat).place));
        }
        pb::VirtualCamera camera = *director_.settings(shared_);
        pb::Group group = camera.group.value_or(pb::Group{});
        group.members.clear();
        for (int other = 0; other < seats; ++other)
            if (is_playing(other)) group.members.push_back({.target = targets_.at(other)});
        camera.group = group;
        director_.set(shared_, camera, pb::seconds(0.5));
    }

    Controls controls_;
    pb::Input input_{controls_.map, controls_.settings};
    pb::FixedStep physics_{input_, pb::milliseconds(4)};
    pb::Director director_;
    std::array<pb::TargetId, seats> targets_{};
    std::array<pb::OutputId, seats> outputs_{};
    pb::CameraId shared_;
    Meadow meadow_;
    bool split_ = false;
    std::array<bool, seats> shown_{};  ///< Whose own views this frame was laid out for.
};

}  // namespace
}  // namespace playground::coop

std::unique_ptr<playground::Scene> playground::make_coop() {
    return std::make_unique<coop::Coop>();
}
