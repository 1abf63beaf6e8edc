#include <panbar/camera/turntable.hpp>

#include "camera_scene.hpp"
#include "harness.hpp"

namespace panbar::bench {
namespace {

Work prepare_orbit() {
    const auto turn = [](std::size_t frame) {
        return (dragged_pointer(frame + 1) - dragged_pointer(frame)) * 0.01;
    };
    return cycle_of_frames(turn, [camera = Turntable{}](Vec2 by) mutable {
        camera = camera.orbit(by.x, by.y);
        keep(camera.eye());
        keep(camera.target());
        keep(camera.up());
    });
}

Work prepare_view() {
    return cycle_of_frames(circling_pose, [lens = Lens{}, area = PixelArea{camera_window},
                                           conventions = Conventions{}](const Pose& pose) {
        const Mat4 matrix = view_projection(pose, lens, area, conventions);
        keep(matrix.data());
    });
}

Work prepare_project() {
    const std::vector<FloatPoint> points = point_cloud();
    return [points, pixels = std::vector<FloatPixel>(points.size()),
            view = View{circling_pose(100), Lens{}, camera_window}](std::int64_t count) mutable {
        for (std::int64_t i = 0; i < count; ++i) {
            view.to_screen(points, pixels);
            keep(pixels.data());
        }
    };
}

const Row orbit_row{{.name = "camera/orbit", .target = 369, .prepare = prepare_orbit}};
const Row view_row{{.name = "camera/view", .target = 158, .prepare = prepare_view}};
const Row project_row{
    {.name = "camera/project", .target = 1.6e6, .count = 4, .prepare = prepare_project}};

}  // namespace
}  // namespace panbar::bench
