#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/camera/fly_camera.hpp>
#include <panbar/camera/pan_zoom_camera.hpp>
#include <panbar/camera/viewport.hpp>

#include "support/allocations.hpp"
#include "support/views.hpp"

namespace panbar::viewport_test {
namespace {

struct ThreeCameras : testing::Test {
    Viewport viewport;
    ViewportCameraId a = viewport.add({}, Perspective{});
    ViewportCameraId b = viewport.add({}, Perspective{});
    ViewportCameraId c = viewport.add({}, Perspective{});
};

TEST_F(ThreeCameras, TheLastMadeCurrentDrawsOrElseTheFirstToEnter) {
    EXPECT_EQ(viewport.current(), a);
    viewport.make_current(c);
    viewport.make_current(b);
    EXPECT_EQ(viewport.current(), b);
    viewport.remove(b);
    EXPECT_EQ(viewport.current(), c);
}

TEST_F(ThreeCameras, ClearingHandsOverUnlessTheCameraIsAlone) {
    viewport.clear_current(c);
    EXPECT_EQ(viewport.current(), a);
    viewport.clear_current(a);
    EXPECT_EQ(viewport.current(), b);
    viewport.remove(a);
    viewport.remove(c);
    viewport.add({}, Orthographic{});
    viewport.clear_current(b);
    EXPECT_EQ(viewport.current(), b);
}

TEST_F(ThreeCameras, StaleIdsAreHarmless) {
    viewport.remove(a);
    const ViewportCameraId later = viewport.add({}, Perspective{});
    EXPECT_NE(later, a);
    viewport.make_current(a);
    viewport.clear_current(a);
    viewport.set(a, {}, Orthographic{});
    viewport.remove({});
    EXPECT_EQ(viewport.current(), b);
}

TEST_F(ThreeCameras, RestoreIsExactAndRefusedAfterAChangeOfCameras) {
    const auto state = [&] {
        Hasher hasher;
        viewport.hash(hasher);
        return hasher.value();
    };
    Snapshot snapshot;
    viewport.save(snapshot);
    const auto saved = state();
    viewport.make_current(b);
    EXPECT_NE(state(), saved);
    EXPECT_EQ(test::allocations_in([&] { EXPECT_TRUE(viewport.restore(snapshot)); }), 0);
    EXPECT_EQ(state(), saved);
    viewport.remove(c);
    EXPECT_FALSE(viewport.restore(snapshot));
}

TEST(Viewport, Any3DCameraBeatsEvery2DOne) {
    const FlyCamera fly;
    const PanZoomCamera map;
    // docs: begin
    Viewport viewport;
    viewport.resize({1280, 720});
    const auto flat = viewport.add(map.pose(), map.lens());
    const auto deep = viewport.add(fly.pose(), fly.lens());
    viewport.make_current(flat);  // The 3D camera still draws, until it is removed.
    // docs: end
    EXPECT_EQ(viewport.current(), deep);
    viewport.remove(deep);
    EXPECT_EQ(viewport.current(), flat);
    viewport.remove(flat);
    EXPECT_FALSE(viewport.current());
    EXPECT_TRUE(test::is_valid(viewport.view()));
}

TEST(Viewport, AspectAndSizeFollowTheFramebuffer) {
    Viewport viewport;
    viewport.add({}, Orthographic{});
    EXPECT_TRUE(test::is_valid(viewport.view()));
    viewport.resize({1601, 600});
    EXPECT_EQ(viewport.view().aspect(), 1601.0 / 600);
    EXPECT_EQ(viewport.view().to_world({0, 0}), (Vec2{-800.5, -300}));
    viewport.set_region({0, 0, 0.5, 1});
    EXPECT_EQ(viewport.area(), (Rect{0, 0, 801, 600}));
    viewport.set_region({0.5, 0, 0.5, 1});
    EXPECT_EQ(viewport.area(), (Rect{801, 0, 800, 600}));
}

}  // namespace
}  // namespace panbar::viewport_test
