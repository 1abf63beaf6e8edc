#include <panbar/camera/view.hpp>

#include "support/allocations.hpp"
#include "support/views.hpp"

#include <vector>

namespace panbar::view_test {
namespace {

using namespace test;

/// Runs a check on views of every kind, each with a pixel in it and a depth between its planes.
template <class Check>
void for_many_views(Check check) {
    Random random{1};
    for (int i = 0; i < 2000 && !testing::Test::HasFailure(); ++i) {
        SCOPED_TRACE(i);
        const View view = any_view(random, any_conventions(random));
        const Vec2 pixel = any_point_in(random, view.viewport());
        check(view, pixel, random.number(1, 50));
    }
}

TEST(View, DrawsAndPicks) {
    // docs: begin
    const View view{look_at({0, 2, 5}, {0, 0, 0}),
                    Perspective{.fov = degrees(60)},
                    {1280, 720},
                    Conventions::opengl()};
    const Mat4 matrix = view.view_projection();           // For the shader.
    const ScreenPoint label = view.to_screen({0, 0, 0});  // At pixel (640, 360).
    const Ray ray = view.ray({640, 360});
    const std::optional<double> hit = intersect(ray, Box{{-1, -1, -1}, {1, 1, 1}});
    // docs: end
    EXPECT_TRUE(close(xy(transformed(matrix, {})), {0, 0}, 1e-6));
    EXPECT_TRUE(close(label.pixel, {640, 360}));
    EXPECT_TRUE(close(ray.at(hit.value()), {0, 0.4, 1}));
}

TEST(View, PixelsRoundTripUnderEveryConvention) {
    for_many_views([](const View& view, Vec2 pixel, double depth) {
        const Vec3 point = view.to_world(pixel, depth);
        const ScreenPoint seen = view.to_screen(point);
        EXPECT_TRUE(close(seen.pixel, pixel, 1e-8));
        EXPECT_NEAR(seen.depth, depth, 1e-10);
        EXPECT_TRUE(seen.visible && !seen.behind);
        const Ray ray = view.ray(pixel);
        EXPECT_TRUE(close(ray.at(distance(ray.origin, point)), point));
    });
}

TEST(View, MatricesPutPointsOnTheirPixelsUnderEveryConvention) {
    for_many_views([](const View& view, Vec2 pixel, double depth) {
        const Vec3 point = view.to_world(pixel, depth);
        const Vec3 clip = transformed(view.view_projection(), point);
        const Rect area = view.viewport();
        const double flip = view.conventions().clip_y == view.conventions().pixel_y ? 1 : -1;
        EXPECT_TRUE(close(center(area) + Vec2{clip.x * area.width, clip.y * area.height * flip} / 2,
                          pixel, 0.02));
        EXPECT_TRUE(
            close(transformed(view.projection_matrix(), transformed(view.view_matrix(), point)),
                  clip, 1e-4));
        EXPECT_TRUE(close(transformed(view.inverse_view_projection(), clip), point, depth * 1e-3));
        EXPECT_EQ(view_projection(view.pose(), view.lens(), area, view.conventions()),
                  view.view_projection());
    });
}

TEST(View, PlanesLandOnTheEndsOfTheDepthRange) {
    for_many_views([](const View& view, Vec2 pixel, double /*depth*/) {
        const Conventions& conventions = view.conventions();
        const double least = conventions.depth == DepthRange::zero_to_one ? 0 : -1;
        const bool endless = conventions.infinite_depth && view.lens().is_perspective();
        const auto clip_z = [&](double depth) {
            return transformed(view.view_projection(), view.to_world(pixel, depth)).z;
        };
        EXPECT_NEAR(clip_z(view.lens().near_plane), conventions.reversed_depth ? 1 : least, 1e-4);
        EXPECT_NEAR(clip_z(endless ? 1e9 : view.lens().far_plane),
                    conventions.reversed_depth ? least : 1, 1e-5);
    });
}

TEST(View, FrustumHoldsExactlyWhatIsVisible) {
    Random random{2};
    int visible = 0;
    for_many_views([&](const View& view, Vec2 pixel, double depth) {
        const Vec3 point = view.to_world(pixel + xy(any_point(random, 600)), depth * 5 - 30);
        visible += view.to_screen(point).visible ? 1 : 0;
        EXPECT_EQ(contains(view.frustum(), point), view.to_screen(point).visible);
        const Vec3 inside = view.to_world(pixel, depth);
        EXPECT_TRUE(may_see(view.frustum(), enclose({point, point}, {inside, inside})));
        EXPECT_TRUE(may_see(view.frustum(), point, distance(point, inside)));
    });
    EXPECT_GT(visible, 200);
    EXPECT_FALSE(may_see(View{}.frustum(), Box{{-1, -1, 1}, {1, 1, 2}}));
}

TEST(View, SpansAgreeWithSinglePointsAtAnyLength) {
    Random random{3};
    for_many_views([&](const View& view, Vec2 pixel, double depth) {
        std::vector<FloatPoint> points(static_cast<std::size_t>(random.integer(0, 11)));
        for (FloatPoint& point : points)
            point = convert<FloatPoint>(view.to_world(pixel + xy(any_point(random, 100)),
                                                      random.chance(0.2) ? -depth : depth));
        std::vector<FloatPixel> pixels(points.size());
        std::vector<FloatPoint> back(points.size());
        EXPECT_EQ(allocations_in([&] { view.to_screen(points, pixels); }), 0);
        view.to_world(pixels, back);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const ScreenPoint single = view.to_screen(convert<Vec3>(points[i]));
            EXPECT_TRUE(close(convert<Vec2>(pixels[i]), single.pixel, 0.02));
            EXPECT_NEAR(pixels[i].depth, single.depth, 1e-4);
            EXPECT_TRUE(close(convert<Vec3>(back[i]), convert<Vec3>(points[i]), 1e-3));
            FloatPixel alone;
            view.to_screen({&points[i], 1}, {&alone, 1});
            EXPECT_EQ(convert<Vec2>(alone), convert<Vec2>(pixels[i]));
        }
    });
}

TEST(View, PointBehindTheEyeIsReportedOnItsOwnSide) {
    const View view{{}, Perspective{}, {800, 600}};
    const ScreenPoint seen = view.to_screen({1, 0, 5});
    EXPECT_TRUE(seen.behind);
    EXPECT_FALSE(seen.visible);
    EXPECT_GT(seen.pixel.x, 400);
    EXPECT_TRUE(view.to_screen({1, 0, 0}).behind);
    EXPECT_TRUE(is_finite(view.to_screen({1, 0, 0}).pixel));
}

TEST(View, OrthographicRaysAreParallel) {
    const View view{look_at({5, 5, 5}, {}), Orthographic{.zoom = 10, .is_2d = false}, {800, 600}};
    EXPECT_EQ(view.ray({0, 0}).direction, view.ray({800, 600}).direction);
    EXPECT_NEAR(distance(view.ray({0, 0}).origin, view.ray({800, 600}).origin), 100, 1e-9);
    EXPECT_LT(view.to_screen({0, 1, 0}).pixel.y, 300);
}

TEST(View, In2DYIsDownAndTheEyeStands500Back) {
    const View view{pose_2d({10, 20}), Orthographic{.zoom = 2}, {800, 600}};
    EXPECT_EQ(view.eye(), (Vec3{10, 20, 500}));
    EXPECT_EQ(view.to_screen({11, 23, 0}).pixel, (Vec2{402, 306}));
    EXPECT_EQ(xy(view.corners(500)[0]), (Vec2{-190, -130}));
    const View y_up{view.pose(), view.lens(), {800, 600}, {.y_2d = YDirection::up}};
    EXPECT_EQ(y_up.to_screen({11, 23, 0}).pixel, (Vec2{402, 294}));
}

TEST(View, PickingInAnOffsetViewport) {
    const View view{{}, Orthographic{}, Rect{800, 0, 800, 600}};
    EXPECT_EQ(view.to_world({1200, 300}), (Vec2{0, 0}));
    EXPECT_EQ(view.to_world({800, 300}), (Vec2{-400, 0}));
    EXPECT_EQ(view.to_screen({0, 0, 0}).pixel, (Vec2{1200, 300}));
    EXPECT_EQ(view.to_screen({-400, 0, 0}).pixel, (Vec2{800, 300}));
}

TEST(View, PresetsMatchTheirGraphicsApis) {
    const auto near_top = [](const Conventions& conventions) {
        return transformed(
            view_projection({}, Perspective{degrees(90), 1, 10}, {100, 100}, conventions),
            {0, 1, -1});
    };
    EXPECT_TRUE(close(near_top(Conventions::opengl()), {0, 1, -1}, 1e-6));
    EXPECT_TRUE(close(near_top(Conventions::vulkan()), {0, -1, 0}, 1e-6));
    EXPECT_TRUE(close(near_top(Conventions::direct3d()), {0, 1, 0}, 1e-6));
    EXPECT_TRUE(close(near_top(Conventions::metal()), {0, 1, 0}, 1e-6));
}

TEST(View, TheLoneMatrixRepairsEachBadValueAsAViewDoes) {
    for (const double bad : {not_a_number, -infinity, -1.0, 0.0}) {
        for (std::size_t i = 0; i < 7; ++i) {
            Pose pose{{1, 2, 3}};
            Lens lens;
            Rect area{0, 0, 800, 600};
            *std::array{&pose.position.y, &pose.rotation.w, &lens.fov,   &lens.near_plane,
                        &lens.far_plane,  &area.width,      &area.height}[i] = bad;
            EXPECT_EQ(view_projection(pose, lens, area), (View{pose, lens, area}.view_projection()))
                << i << ": " << bad;
        }
    }
}

TEST(View, NothingIsNaNOrInfiniteWhateverComesIn) {
    Random random{4};
    const auto wild = [&] { return wild_number(random); };
    for (int i = 0; i < 10'000; ++i) {
        const Pose pose = random.chance(0.5)
                              ? Pose{}
                              : Pose{wild_point(random), {wild(), wild(), wild(), wild()}};
        const Lens lens{
            static_cast<Projection>(random.integer(0, 2)), wild(), wild(), wild(), wild(), wild()};
        const Rect area{wild(), wild(), wild(), wild()};
        const View view{pose, lens, area, any_conventions(random)};
        ASSERT_TRUE(is_valid(view)) << i;
        ASSERT_TRUE(all_finite(view_projection(pose, lens, area, view.conventions()))) << i;
        const Vec3 point = wild_point(random);
        ASSERT_TRUE(is_finite(view.to_screen(point).pixel) &&
                    is_finite(view.to_world(xy(point), point.z)) &&
                    is_finite(view.to_world(xy(point))))
            << i;
        for (const Plane& plane : view.frustum().planes)
            ASSERT_TRUE(std::isfinite(signed_distance(plane, {1, 1, 1})));
    }
}

TEST(Ray, MeetsPlanesAndBoxesOnlyAhead) {
    const Box box{{-1, -1, -1}, {1, 1, 1}};
    EXPECT_EQ(intersect({{0, 0, 5}}, box), 4);
    EXPECT_EQ(intersect({{1, 0, 5}}, box), 4);
    EXPECT_EQ(intersect({{0, 0, 0}}, box), 0);
    EXPECT_FALSE(intersect({{2, 0, 5}}, box));
    EXPECT_FALSE(intersect({{0, 0, -5}}, box));
    EXPECT_FALSE(intersect({{not_a_number, 0, 5}}, box));
    EXPECT_EQ(intersect({{0, 0, 5}}, plane_through({0, 0, 2}, {0, 0, -3})), 3);
    EXPECT_FALSE(intersect({{0, 0, -5}}, Plane{}));
    EXPECT_FALSE(intersect({{0, 0, 5}, {1, 0, 0}}, Plane{}));
}

}  // namespace
}  // namespace panbar::view_test
