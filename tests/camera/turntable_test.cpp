#include <panbar/camera/turntable.hpp>

#include "support/views.hpp"

namespace panbar::turntable_test {
namespace {

using namespace test;

constexpr Box cube{{-1, -1, -1}, {1, 1, 1}};
constexpr Size window{800, 600};

/// From 0.001 to 1,000,000 units, sometimes flat, and not round the origin.
Box any_box(Random& random) {
    const double size = std::pow(10, random.number(-3, 6));
    const Vec3 least = any_point(random, 3 * size);
    const Vec3 sides{size, size * random.number(0.05, 1),
                     random.chance(0.2) ? 0 : size * random.number(0.05, 1)};
    return {least, least + sides};
}

Vec3 any_point_of(Random& random, const Box& box) {
    return center(box) + scaled(any_point(random, 0.5), box.most - box.least);
}

Turntable any_orbit(Random& random, const Turntable& from) {
    const Vec3 turn = any_point(random, 1.5);
    return from.orbit(turn.x * 3, turn.y);
}

/// Runs a check on turntables round boxes of every size, seen from any side.
template <class Check>
void for_many_subjects(Check check) {
    Random random{1};
    for (int i = 0; i < 500 && !testing::Test::HasFailure(); ++i) {
        SCOPED_TRACE(i);
        check(random, any_orbit(random, Turntable::framed_on(any_box(random), 4.0 / 3)));
    }
}

TurntableSettings any_cad(Random& random) {
    TurntableSettings settings = TurntableSettings::cad();
    settings.orthographic = random.chance(0.5);
    settings.conventions = any_conventions(random);
    if (random.chance(0.5)) settings.up = any_point(random, 1);
    return settings;
}

TEST(Turntable, IsSteeredByMakingNewOnes) {
    // docs: begin
    const Box model{{-1, 0, -1}, {1, 3, 1}};
    Turntable camera = Turntable::framed_on(model, 800.0 / 600);
    camera = camera.orbit(degrees(30), degrees(20)).zoom_anchored(0.8, {420, 280}, {800, 600});
    const Mat4 matrix = camera.view_projection({800, 600});
    // docs: end
    EXPECT_TRUE(close(xy(transformed(matrix, camera.target())), {0, 0}, 1e-6));
    EXPECT_DOUBLE_EQ(camera.pitch(), degrees(20));
}

TEST(Turntable, HasTheStatedNumbers) {
    const double r = std::sqrt(3.0);
    const Turntable front = Turntable::framed_on(cube, 2);
    EXPECT_DOUBLE_EQ(front.radius(), r);
    EXPECT_TRUE(close(front.eye(), {0, 0, 1.15 * r / std::sin(degrees(20))}));
    EXPECT_DOUBLE_EQ(front.least_distance(), 1 + 0.02 * r);
    EXPECT_DOUBLE_EQ(front.most_distance(), 20 * r);
    EXPECT_DOUBLE_EQ(front.lens(600).fov, degrees(40));
    EXPECT_DOUBLE_EQ(front.lens(600).near_plane, 0.01 * r);
    EXPECT_DOUBLE_EQ(front.lens(600).far_plane, 50 * r);
    EXPECT_TRUE(close(front.light_direction(), normalized(Vec3{-0.25, 0.35, 0.85})));
    EXPECT_EQ(Turntable::framed_on({}, 1).radius(), 1e-3);

    const Turntable turned = front.orbit(7, 0.5);
    EXPECT_EQ(turned.yaw(), 7);
    EXPECT_TRUE(close(-turned.forward(),
                      {std::cos(0.5) * std::sin(7), std::sin(0.5), std::cos(0.5) * std::cos(7)}));
    EXPECT_EQ(front.orbit(0, -9).pitch(), degrees(-89));
}

TEST(Turntable, ClampsWhatItIsMadeFrom) {
    const Turntable camera{{5, 0.5, -9}, 1e9, 1, 3, cube};
    EXPECT_EQ(camera.target(), (Vec3{1, 0.5, -1}));
    EXPECT_EQ(camera.distance(), camera.most_distance());
    EXPECT_EQ(camera.pitch(), degrees(89));
}

TEST(Turntable, OrbitingAtTheFloorPushesTheEyeOut) {
    const Turntable sprite = Turntable::framed_on({{-8, -8, 0}, {8, 8, 0}}, 1).zoom(1e-9);
    EXPECT_DOUBLE_EQ(sprite.distance(), 0.02 * sprite.radius());
    const Turntable slab = Turntable::framed_on({{-8, -8, -1}, {8, 8, 1}}, 1).zoom(1e-9);
    EXPECT_NEAR(slab.orbit(degrees(90), 0).distance(), 8 + 0.02 * slab.radius(), 1e-9);
}

TEST(Turntable, EyeIsNeverInsideTheBox) {
    for_many_subjects([](Random& random, Turntable camera) {
        for (int i = 0; i < 30; ++i) {
            const Vec2 pixel = any_point_in(random, {0, 0, 800, 600});
            const Vec3 point = any_point_of(random, camera.subject());
            switch (random.integer(0, 6)) {
            case 0: camera = any_orbit(random, camera); break;
            case 1: camera = camera.pan(pixel - Vec2{400, 300}, 600); break;
            case 2: camera = camera.zoom(random.number(0.01, 1.5)); break;
            case 3: camera = camera.zoom_anchored(random.number(0.01, 1.5), pixel, window); break;
            case 4: camera = camera.orbit_about(point, 1, -0.3); break;
            case 5: camera = camera.zoom_about(point, 0.2); break;
            default: camera = lerp(camera, camera.facing(StandardView::back), 0.4);
            }
            ASSERT_FALSE(contains(camera.subject(), camera.eye()));
            ASSERT_TRUE(contains(camera.subject(), camera.target()));
        }
    });
}

TEST(Turntable, FramingNeverCrops) {
    for_many_subjects([](Random& random, const Turntable& subject) {
        for (const int width : {200, 5000, random.integer(200, 5000)}) {
            const Turntable usual = subject.reset(subject.subject(), width / 1000.0);
            const Turntable narrow =
                Turntable::framed_on(subject.subject(), width / 1000.0, {.fov = degrees(5)});
            const Turntable cad =
                Turntable::framed_on(subject.subject(), width / 1000.0, any_cad(random));
            for (const Turntable& camera :
                 {usual, any_orbit(random, usual), narrow, any_orbit(random, cad)}) {
                const View view = camera.view({width, 1000});
                for (const Vec3 corner : corners(camera.subject()))
                    ASSERT_TRUE(view.to_screen(corner).visible);
            }
        }
    });
}

TEST(Turntable, PanMovesTheTargetsPlaneByTheDrag) {
    int unclamped = 0;
    for_many_subjects([&](Random& random, const Turntable& camera) {
        const Vec2 drag = xy(any_point(random, 20));
        const Turntable panned = camera.pan(drag, 600);
        const Vec3 wanted = camera.view(window).to_world(Vec2{400, 300} - drag, camera.distance());
        if (!contains(camera.subject(), wanted)) return;
        ++unclamped;
        const Vec3 point = camera.view(window).to_world({100, 500}, camera.distance());
        EXPECT_TRUE(close(panned.view(window).to_screen(point).pixel, Vec2{100, 500} + drag, 1e-6));
    });
    EXPECT_GT(unclamped, 300);
}

TEST(Turntable, AnchoredZoomDoesNotDriftIn100Steps) {
    int unclamped = 0;
    for_many_subjects([&](Random& random, Turntable camera) {
        const Vec2 pointer = Vec2{400, 300} + xy(any_point(random, 25));
        const Vec3 anchor = camera.view(window).to_world(pointer, camera.distance());
        if (!contains(camera.subject(), anchor)) return;
        ++unclamped;
        const double start = camera.distance();
        for (int step = 0; step < 100; ++step) {
            const double wanted = start * random.number(0.65, 1);
            camera = camera.zoom_anchored(wanted / camera.distance(), pointer, window);
            ASSERT_NEAR(camera.distance() / wanted, 1, 1e-12);
        }
        EXPECT_TRUE(close(camera.view(window).to_screen(anchor).pixel, pointer, 0.001));
    });
    EXPECT_GT(unclamped, 300);
}

TEST(Turntable, AnchoredZoomAtItsLimitDoesNotPan) {
    const Turntable farthest = Turntable{}.zoom(1e9);
    EXPECT_EQ(farthest.zoom_anchored(2, {700, 100}, window).eye(), farthest.eye());
}

TEST(Turntable, PickedPointStaysUnderThePointer) {
    for_many_subjects([](Random& random, const Turntable& usual) {
        Turntable camera = usual.with_settings(any_cad(random));
        const Vec3 point = any_point_of(random, camera.subject());
        Vec2 pixel = camera.view(window).to_screen(point).pixel;
        for (int i = 0; i < 10; ++i) {
            const Vec3 by = any_point(random, 1);
            camera = camera.orbit_about(point, by.x, by.y)
                         .zoom_about(point, 0.9 + by.z / 4)
                         .pan_about(point, {3, -2}, 600);
            pixel += {3, -2};
            ASSERT_TRUE(close(camera.view(window).to_screen(point).pixel, pixel, 1e-6));
        }
    });
}

TEST(Turntable, OrbitAboutAPointOfAFlatSubjectSlidesTheTargetBackOntoIt) {
    const Turntable camera = Turntable::framed_on({{-8, -8, 0}, {8, 8, 0}}, 1);
    const Turntable turned = camera.orbit_about({3, 2, 0}, 0.4, 0.2);
    EXPECT_TRUE(close(turned.view(window).to_screen({3, 2, 0}).pixel,
                      camera.view(window).to_screen({3, 2, 0}).pixel));
}

TEST(Turntable, PassesThePoleWithoutAFlip) {
    const double side = 50 / std::sqrt(3.0);
    const Turntable top{{}, 200, 0, degrees(90), {{-side, -side, -side}, {side, side, side}}};
    Turntable camera = top;
    for (int i = 0; i < 10; ++i) {
        camera = camera.orbit(degrees(0.5), degrees(-0.5));
        EXPECT_TRUE(is_valid(camera.view(window)));
        EXPECT_NEAR(length(camera.eye()), 200, 1e-9);
    }
    EXPECT_NEAR(to_degrees(std::acos(dot(camera.right(), top.right()))), 5, 1e-6);
}

TEST(Turntable, ZeroSizeViewportLeavesNoTrace) {
    const Box box{{-1, 0, 0}, {1, 0, 0}};
    Turntable camera;
    for (const Size size : {Size{0, 0}, Size{800, 0}, Size{-5, -5}, Size{800, 600}}) {
        camera = camera.reset(
            box, size.height == 0 ? size.width * infinity : 1.0 * size.width / size.height);
        EXPECT_TRUE(is_valid(camera.view(size)));
        EXPECT_NEAR(camera.distance(), 3.362, 0.001);
    }
}

TEST(Turntable, BadFactorsAndAnglesChangeNothing) {
    const Turntable camera = Turntable{}.orbit(1, 0.5);
    for (const double factor : {0.0, -2.0, not_a_number}) {
        EXPECT_EQ(camera.zoom(factor).eye(), camera.eye());
        EXPECT_EQ(camera.zoom_anchored(factor, {1, 2}, window).eye(), camera.eye());
        EXPECT_EQ(camera.zoom_about({1, 1, 1}, factor).eye(), camera.eye());
    }
    EXPECT_EQ(camera.orbit(not_a_number, not_a_number).pan({not_a_number, 0}, 600).eye(),
              camera.eye());
}

TEST(Turntable, IsValidWhateverItIsGiven) {
    Random random{2};
    for (int i = 0; i < 3000; ++i) {
        const Vec3 a = wild_point(random);
        const Vec3 b = wild_point(random);
        const Box box{wild_point(random), wild_point(random)};
        const TurntableSettings settings{
            b.x, b.y, random.chance(0.5), random.chance(0.5), any_conventions(random), a};
        const Rect area{0, 0, a.y, b.z};
        const Turntable made{a,   b.x, b.y,
                             b.z, box, random.chance(0.5) ? settings : TurntableSettings{}};
        for (const Turntable& camera :
             {made, made.reset(box, a.x), made.orbit(a.x, a.y), made.orbit_about(b, a.x, a.y),
              made.pan(xy(a), b.x), made.pan_about(b, xy(a), a.z),
              made.zoom_anchored(a.z, xy(b), area), made.zoom_about(a, b.z),
              made.framing({a, b}, b.y), lerp(made, {}, a.x)}) {
            ASSERT_TRUE(is_finite(camera.eye()) && is_finite(camera.light_direction())) << i;
            ASSERT_TRUE(camera.distance() >= camera.least_distance() &&
                        camera.distance() <= camera.most_distance())
                << i;
            ASSERT_TRUE(is_valid(camera.view(area))) << i;
        }
    }
}

TEST(Turntable, NewSubjectKeepsTheViewUnlessALimitActs) {
    const Turntable camera = Turntable{}.orbit(1, 0.3).pan({20, 10}, 600);
    EXPECT_EQ(camera.with_subject({{-2, -2, -2}, {2, 2, 2}}).eye(), camera.eye());
    const Turntable swallowed = camera.with_subject({{-50, -50, -50}, {50, 50, 50}});
    EXPECT_EQ(swallowed.target(), camera.target());
    EXPECT_EQ(swallowed.distance(), swallowed.least_distance());
    EXPECT_EQ(camera.reset(cube, 1).yaw(), 0);
}

TEST(Turntable, CadHasATrueTopView) {
    // docs: begin
    const Box assembly{{0, 0, 0}, {400, 300, 120}};
    const Turntable from = Turntable::framed_on(assembly, 4.0 / 3, TurntableSettings::cad());
    const Turntable to = from.facing(StandardView::top).framing({{0, 0, 0}, {20, 20, 5}}, 4.0 / 3);
    const Turntable half_way = lerp(from, to, 0.5);
    // docs: end
    EXPECT_TRUE(close(from.forward(), {0, 1, 0}));
    EXPECT_TRUE(close(to.forward(), {0, 0, -1}));
    EXPECT_TRUE(close(to.view(window).up(), {0, 1, 0}));
    EXPECT_EQ(to.target(), (Vec3{10, 10, 2.5}));
    EXPECT_NEAR(half_way.distance(), std::sqrt(from.distance() * to.distance()), 1e-9);
    EXPECT_NEAR(half_way.pitch(), degrees(45), 1e-12);
    EXPECT_TRUE(to.view(window).to_screen({10, 10, 120}).visible);
}

TEST(Turntable, TurnsAboutAnyUp) {
    const Vec3 up = normalized(Vec3{1, -2, 3});
    const Turntable camera = Turntable::framed_on(cube, 1, {.up = up * 7}).orbit(2, 0);
    EXPECT_TRUE(close(camera.view(window).up(), up));
    EXPECT_NEAR(dot(camera.eye(), up), 0, 1e-12);
}

TEST(Turntable, GoingInsideBringsTheNearPlaneAlong) {
    const Turntable inside = Turntable::framed_on(cube, 1, {.go_inside = true}).zoom(1e-4);
    EXPECT_TRUE(contains(cube, inside.eye()));
    EXPECT_DOUBLE_EQ(inside.lens(600).near_plane, 0.01 * inside.distance());
    EXPECT_TRUE(inside.view(window).to_screen(inside.target()).visible);
}

TEST(Turntable, InterpolatesYawTheShortWayAfterManySpins) {
    const Turntable from = Turntable{}.orbit(degrees(1070), 0);
    const Turntable to = Turntable{}.orbit(degrees(10), 0);
    EXPECT_NEAR(lerp(from, to, 0.5).yaw(), degrees(1080), 1e-12);
    EXPECT_EQ(lerp(from, to, 1).eye(), to.eye());
}

}  // namespace
}  // namespace panbar::turntable_test
