#include <panbar/panbar.hpp>

#include <cstdio>

namespace pb = panbar;

int main() {
    pb::ActionMap map;
    const auto move = map.add(pb::wasd_and_left_stick("move"));
    pb::Input input{map};
    pb::FixedStep physics{input, pb::milliseconds(1)};

    pb::Director director;
    const auto hero = director.add_target("hero");
    director.add_camera({.name = "chase", .follow = pb::Follow{.target = hero}});

    input.push(pb::events::key(pb::Key::d, true, pb::milliseconds(4.5)));
    input.update(pb::milliseconds(16));
    pb::Vec2 place;
    for (const pb::Step& step : physics.steps()) {
        place += step.value(move);
        director.move(hero, place);
        director.step(step);
    }
    director.update(physics.clock());
    std::printf("walked %g, drawn at %g\n", place.x, director.position(hero).x);
}
