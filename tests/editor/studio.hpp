#pragma once

#include <panbar/director/director.hpp>
#include <panbar/editor/editor.hpp>

#include "support/hands.hpp"

namespace panbar::test {

/// A small game under an editor. Its window is 800 by 600, at 10 pixels a unit.
struct Studio : testing::Test {
    Studio() {
        director.resize({800, 600});
        director.move(hero, Vec2{0, 0});
        frame();
    }

    void frame(double length = 10) {
        const Time from = std::exchange(now, now + milliseconds(length));
        director.step({{from, from}, {now, now}});
        director.update(Instant{now, now});
    }
    const VirtualCamera& camera() const { return *director.settings(chase); }
    Rect area() const { return director.settings(arena)->area; }

    Hands hands{{.name = "jump", .bindings = {"key:Space"}}};
    Director director;
    TargetId hero = director.add_target("hero");
    CameraId chase = director.add_camera({.name = "chase",
                                          .lens = Orthographic{.zoom = 10},
                                          .bounds = Rect{-100, -100, 200, 200},
                                          .follow = Follow{.target = hero}});
    ZoneId arena = director.add_zone({.name = "arena", .camera = chase, .area = {10, 5, 20, 10}});
    Editor editor{{&hands.input, &director}};
    Time now;
    Subject the_camera{"cameras", "chase"};
    Subject the_zone{"zones", "arena"};
};

inline std::vector<std::string> said(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) lines.push_back(to_string(problem));
    return lines;
}

}  // namespace panbar::test
