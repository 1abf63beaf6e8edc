#include "director/rigged.hpp"

namespace panbar::test {
namespace {

std::vector<Vec2> l_shaped_room() {
    return {{0, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 40}, {0, 40}};
}

/// Concave, and with room for a view 9 across in its middle.
std::vector<Vec2> any_star(Random& random, int most_corners = 14) {
    std::vector<Vec2> corners(static_cast<std::size_t>(random.integer(6, most_corners)));
    const double turn = (random.chance(0.5) ? 2 : -2) * pi / static_cast<double>(corners.size());
    double angle = 0;
    for (Vec2& corner : corners) corner = rotated({random.number(6, 30), 0}, angle += turn);
    return corners;
}

/// Columns of whole heights on one floor, so that edges are in line with each other and the view.
std::vector<Vec2> any_skyline(Random& random) {
    std::vector<Vec2> corners{{20, -15}, {-20, -15}};
    for (int x = -20; x < 20; x += 2) {
        const double top = 4 * random.integer(-1, 3);
        corners.insert(corners.end(), {{1.0 * x, top}, {x + 2.0, top}});
    }
    return corners;
}

/// Whether a 2D view, less a hair, meets no edge and is wound round by the polygon.
bool shows_only(const View& view, const std::vector<Vec2>& polygon) {
    const Vec3 half = Vec3{view.viewport().width, view.viewport().height, 1} /
                      (2 * view.lens().zoom) * (1 - 1e-9);
    double winding = 0;
    Vec3 from = to_local(view.pose(), with_z(polygon.back()));
    for (const Vec2 corner : polygon) {
        const Vec3 to = to_local(view.pose(), with_z(corner));
        if (intersect(Ray{from, to - from}, Box{-half, half}).value_or(2) <= 1) return false;
        winding += std::atan2(cross(from, to).z, dot(from, to));
        from = to;
    }
    return std::abs(winding) > pi;
}

TEST(Confine, ABoxHoldsTheEyeAndAnAimedCameraStaysOnItsSubject) {
    for (const Conventions& world : all_worlds) {
        Rigged shoot{world};
        shoot.rig({.offset_follow =
                       OffsetFollow{.target = shoot.hero, .offset = {1, 2, 3}, .damping = {}},
                   .compose = Compose{.dead_zone = {0.25, 0.5, 0, 0}},
                   .confine = Confine{.box = Box{{-5, -5, -5}, {5, 5, 5}}}});
        shoot.put({20, -20, 1});
        EXPECT_TRUE(close(shoot.eye(), {5, -5, 4}));
        EXPECT_TRUE(close(shoot.hero_on_screen(), {200, 300}, 1e-6));
    }
}

TEST(Confine, FollowingGoesOnFromWhereTheBoxLeftTheCamera) {
    Rigged shoot;
    shoot.rig({.offset_follow = OffsetFollow{.target = shoot.hero, .damping = {5, 5, 5}},
               .confine = Confine{.box = Box{{-9, -9, -9}, {10, 9, 9}}}});
    shoot.put({500, 0, 0});
    shoot.run_to(3);
    shoot.put({});
    shoot.run_to(3.2);
    EXPECT_NEAR(shoot.eye().x, 3.679, 1e-3);
}

TEST(Confine, ABoxHoldsTheWholeViewIn2d) {
    Rigged shoot;
    shoot.rig({.confine = Confine{.box = Box{{0, 0, 5}, {2000, 2000, 6}}}}, Orthographic{});
    EXPECT_TRUE(close(shoot.eye(), {400, 300, 0}));
}

TEST(Confine, APolygonHoldsTheWholeViewAtTheNearestPlace) {
    Random random{5};
    for (int round = 0; round < 200; ++round) {
        const std::vector<Vec2> polygon =
            round % 4 == 3 ? any_skyline(random) : any_star(random, round % 8 == 0 ? 256 : 14);
        const Vec3 wanted = with_z(xy(any_point(random, 25)));
        Rigged shoot;
        shoot.rig({.position = wanted,
                   .angles = {.roll = random.chance(0.5) ? 0 : random.number(-3, 3)},
                   .confine = Confine{.polygon = polygon}},
                  Orthographic{.zoom = random.number(100, 600)});
        const View& view = shoot.director.view();
        ASSERT_TRUE(shows_only(view, polygon)) << round;
        const double moved = distance(shoot.eye(), wanted);
        for (int i = 0; i < 60 && moved > 0; ++i) {
            const Vec3 nearer =
                wanted + with_z(rotated({moved * random.number(0.7, 0.999), 0}, 2 * pi * i / 60));
            ASSERT_FALSE(
                shows_only({{nearer, view.pose().rotation}, view.lens(), view.viewport()}, polygon))
                << round;
        }
    }
}

TEST(Confine, APolygonHoldsInEveryFrameWhileTheZoomChanges) {
    Random random{6};
    for (int round = 0; round < 12; ++round) {
        const std::vector<Vec2> polygon = any_star(random);
        Rigged shoot;
        const TargetId other = shoot.director.add_target();
        shoot.use_fixed_step(milliseconds(50));
        shoot.path = [](double t) { return with_z(rotated({18, 0}, 2 * t)); };
        shoot.after_step = [&] {
            const double t = to_seconds(shoot.stepped.game);
            shoot.director.move(other, shoot.path(t + 0.05) + Vec3{7 * std::sin(3 * t), 0, 0});
        };
        shoot.rig({.angles = {.roll = random.number(-1, 1)},
                   .group = Group{.members = {{shoot.hero, 1, 0}, {other, 1, 0}}, .min_zoom = 100},
                   .confine = Confine{.polygon = polygon}},
                  Orthographic{.zoom = 400});
        double widest = 400;
        shoot.run_to(3, 47, [&] {
            ASSERT_TRUE(shows_only(shoot.director.view(), polygon)) << round;
            widest = std::min(widest, shoot.zoom());
        });
        EXPECT_LT(widest, 200);
        shoot.path = {};
        shoot.after_step = {};
        shoot.run_to(12, 2);
        EXPECT_FALSE(shoot.director.moving()) << round;
    }
}

TEST(Confine, AViewFarBeyondAnyCornerOfARoomGoesIntoThatCorner) {
    for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        Rigged shoot;
        shoot.rig({.position = with_z(way * 90),
                   .confine = Confine{.polygon = {{-20, -20}, {20, -20}, {20, 20}, {-20, 20}}}},
                  Orthographic{.zoom = 100});
        EXPECT_TRUE(close(shoot.eye(), {16 * way.x, 17 * way.y, 0}));
    }
}

TEST(Confine, AViewThatJustFitsAPassageSlidesAlongIt) {
    Rigged shoot;
    shoot.rig({.position = {25, 30}, .confine = Confine{.polygon = l_shaped_room()}},
              Orthographic{.zoom = 60});
    EXPECT_TRUE(close(shoot.eye(), {25, 5, 0}));
}

TEST(Confine, AViewThatFitsNowhereIsCentred) {
    const auto eye_in = [](std::vector<Vec2> polygon, double zoom) {
        Rigged shoot;
        shoot.rig({.position = {99, 0}, .confine = Confine{.polygon = std::move(polygon)}},
                  Orthographic{.zoom = zoom});
        shoot.run_to(0.05);
        return shoot.eye();
    };
    EXPECT_TRUE(close(eye_in({{0, 0}, {100, 0}, {100, 10}, {0, 10}}, 20), {80, 5, 0}));
    EXPECT_TRUE(close(eye_in({{0, 0}, {100, 0}, {100, 10}, {0, 10}, {0, 0}}, 1), {50, 5, 0}));
    EXPECT_TRUE(close(eye_in({{0, 5}, {5, 0}, {10, 5}, {5, 10}}, 1), {5, 5, 0}, 1e-5));
    EXPECT_NEAR(eye_in(l_shaped_room(), 30).y, 5, 1e-5);
}

TEST(Confine, APolygonHoldsWhatAPerspectiveCameraSeesOfThePlane) {
    Rigged shoot;
    shoot.rig({.position = {-50, -50, 3}, .confine = Confine{.polygon = l_shaped_room()}},
              Perspective{degrees(90)});
    EXPECT_TRUE(close(shoot.eye(), {4, 3, 3}));
}

TEST(Confine, APolygonThatCrossesItselfOrHasNoAreaIsRefused) {
    const auto problems = [](std::vector<Vec2> polygon) {
        return problems_of({.confine = Confine{.polygon = std::move(polygon)}});
    };
    EXPECT_EQ(problems({{0, 0}, {9, 9}, {9, 0}, {0, 5}}),
              "error: cameras.c.confine.polygon: crosses or touches itself: the edge from "
              "polygon[0] meets the edge from polygon[2]\n");
    EXPECT_THAT(problems({{0, 0}, {9, 0}, {9, 9}, {4, 0}, {0, 9}}), testing::HasSubstr("touches"));
    EXPECT_THAT(problems({{0, 0}, {9, 0}, {5, 0}, {5, 5}}), testing::HasSubstr("touches"));
    EXPECT_THAT(problems({{0, 0}, {1, 1}, {2, 2}}), testing::HasSubstr("three corners"));
    EXPECT_THAT(problems({{0, 0}}), testing::HasSubstr("three corners"));
    EXPECT_THAT(problems(std::vector<Vec2>(257)), testing::HasSubstr("at most 256"));
    EXPECT_EQ(problems({{0, 0}, {3, 0}, {3, 0}, {6, 0}, {9, 0}, {9, 9}, {0, 0}}), "");
    EXPECT_EQ(problems_of({.confine = Confine{.box = Box{{}, {1, -1, 1}}}}),
              "error: cameras.c.confine.box: its size may not be negative\n");
}

}  // namespace
}  // namespace panbar::test
