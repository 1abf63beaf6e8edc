#include "camera_scene.hpp"
#include "harness.hpp"

#include <camutils/Manipulator.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <memory>

namespace panbar::bench {
namespace {

Work prepare_filament_orbit() {
    using Manipulator = filament::camutils::Manipulator<float>;
    const std::shared_ptr<Manipulator> camera{
        Manipulator::Builder{}
            .viewport(camera_window.width, camera_window.height)
            .orbitHomePosition(0, 0, 6)
            .build(filament::camutils::Mode::ORBIT)};
    camera->grabBegin(0, 0, false);
    const auto pointer = [](std::size_t frame) {
        return convert<glm::ivec2>(dragged_pointer(frame));
    };
    return cycle_of_frames(pointer, [camera](glm::ivec2 pixel) {
        camera->grabUpdate(pixel.x, pixel.y);
        Manipulator::vec3 eye;
        Manipulator::vec3 target;
        Manipulator::vec3 up;
        camera->getLookAt(&eye, &target, &up);
        keep(eye);
        keep(target);
        keep(up);
    });
}

struct GlmCamera {
    glm::vec3 position;
    glm::quat rotation;
    float fov = static_cast<float>(Lens{}.fov);
    float aspect =
        static_cast<float>(camera_window.width) / static_cast<float>(camera_window.height);
    float near_plane = static_cast<float>(Lens{}.near_plane);
    float far_plane = static_cast<float>(Lens{}.far_plane);
};

Work prepare_glm_view() {
    const auto camera_at = [](std::size_t frame) {
        const Pose pose = circling_pose(frame);
        return GlmCamera{convert<glm::vec3>(pose.position), convert<glm::quat>(pose.rotation)};
    };
    return cycle_of_frames(camera_at, [](const GlmCamera& camera) {
        const glm::mat4 matrix =
            glm::perspectiveRH_ZO(camera.fov, camera.aspect, camera.near_plane, camera.far_plane) *
            glm::translate(glm::mat4_cast(glm::conjugate(camera.rotation)), -camera.position);
        keep(glm::value_ptr(matrix));
    });
}

Work prepare_glm_project() {
    const std::vector<FloatPoint> points = point_cloud();
    const glm::vec3 half{camera_window.width / 2, camera_window.height / 2, 0};
    const glm::mat4 to_pixels =
        glm::scale(glm::translate(glm::mat4{1}, half), {half.x, -half.y, 1}) *
        glm::make_mat4(view_projection(circling_pose(100), Lens{}, camera_window).data());
    return [points, pixels = std::vector<glm::vec3>(points.size()),
            to_pixels](std::int64_t count) mutable {
        for (std::int64_t call = 0; call < count; ++call) {
            const glm::mat4 matrix = to_pixels;
            for (std::size_t i = 0; i < points.size(); ++i) {
                const glm::vec4 clip = matrix * glm::vec4{convert<glm::vec3>(points[i]), 1};
                pixels[i] = {clip.x / clip.w, clip.y / clip.w, clip.w};
            }
            keep(pixels.data());
        }
    };
}

const Row filament_orbit_row{{.name = "camera/orbit/filament", .prepare = prepare_filament_orbit}};
const Row glm_view_row{{.name = "camera/view/glm", .prepare = prepare_glm_view}};
const Row glm_project_row{
    {.name = "camera/project/glm", .count = 4, .prepare = prepare_glm_project}};

}  // namespace
}  // namespace panbar::bench
