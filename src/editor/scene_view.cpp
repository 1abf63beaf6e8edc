#include <panbar/editor/scene_view.hpp>

#include <panbar/base/math.hpp>
#include <panbar/director/director.hpp>
#include <panbar/editor/gizmos.hpp>

#include <algorithm>
#include <cmath>

namespace panbar {
namespace {

/// The least box round an editor's gizmos.
std::optional<Box> extent_of(const Editor& editor, const View& near_them) {
    // A view so wide that it cuts nothing off.
    Gizmos gizmos;
    GizmoSettings settings;
    settings.shown.at(static_cast<std::size_t>(GizmoKind::target)) = false;
    gizmos.update(editor,
                  View{pose_2d(xy(near_them.eye())), Orthographic{.zoom = 1e-9}, Size{1, 1}},
                  settings);
    std::optional<Box> box;
    for (const GizmoLine& line : gizmos.lines())
        for (const Vec3 end : {line.world_from, line.world_to})
            box = enclose(box.value_or(Box{end, end}), {end, end});
    return box;
}

}  // namespace

void SceneView::place(Rect viewport, const Conventions& conventions) {
    viewport_ = View{pose_, lens_, viewport, conventions}.viewport();
    conventions_ = conventions;
}

Vec3 SceneView::pivot() const {
    return pose_.position + view().forward() * (lens_.is_2d() ? 0 : distance_);
}

void SceneView::look_through(const View& other, double distance) {
    pose_ = other.pose();
    lens_ = other.lens();
    distance_ = distance > lens_.near_plane && distance < world_limit ? distance : 10;
    const Rect& theirs = other.viewport();
    lens_.zoom *= std::min(viewport_.width / theirs.width, viewport_.height / theirs.height);
    if (const double narrower = other.aspect() / view().aspect(); narrower > 1)
        lens_.fov = 2 * math::atan2(math::sin(lens_.fov / 2) * narrower, math::cos(lens_.fov / 2));
}

void SceneView::look_through(const Director& director, CameraId camera) {
    if (!director.settings(camera)) return;
    const View seen = director.camera_view(camera);
    const TargetId target = director.target_of(camera);
    look_through(seen,
                 director.placed(target) ? seen.to_screen(director.position(target)).depth : 0);
}

void SceneView::show_all(const Editor& editor) {
    const Director* director = editor.parts().director;
    if (!director) return;
    look_through(director->view());
    const std::optional<Box> box = extent_of(editor, director->view());
    if (!box) return;
    constexpr double margin = 1.1;
    const Vec3 size = box->most - box->least;
    if (lens_.is_2d()) {
        pose_ = pose_2d(xy(center(*box)));
        lens_.zoom = std::min(viewport_.width / size.x, viewport_.height / size.y) / margin;
        lens_ = repaired(lens_);
        return;
    }
    lens_ = Perspective{};
    const double yaw = to_angles(pose_.rotation, conventions_).yaw;
    pose_ = {center(*box), from_angles({yaw + degrees(30), degrees(-50)}, conventions_)};
    // From the middle of the box, it backs away until each corner is within the view.
    const View inside = view();
    const Vec2 slope = Vec2{viewport_.width, viewport_.height} * (inside.units_per_pixel(1) / 2);
    distance_ = 1;
    for (const Vec3 corner : corners(*box)) {
        const Vec3 way = corner - pose_.position;
        const double depth = std::max(std::abs(dot(way, inside.right())) / slope.x,
                                      std::abs(dot(way, inside.up())) / slope.y);
        distance_ = std::max(distance_, depth - dot(way, inside.forward()));
    }
    pose_.position -= inside.forward() * distance_;
}

void SceneView::pan(Vec2 pixels) {
    const View seen = view();
    const Vec2 middle = center(viewport_);
    const Vec3 move = seen.to_world(middle, distance_) - seen.to_world(middle + pixels, distance_);
    pose_.position = repaired(pose_.position + move, pose_.position);
}

void SceneView::zoom(double factor, Vec2 pixel) {
    if (!std::isfinite(factor) || factor <= 0) return;
    const Vec3 anchor = view().to_world(pixel, distance_);
    if (lens_.is_perspective())
        distance_ = std::clamp(distance_ / factor, lens_.near_plane, world_limit);
    else
        lens_.zoom = std::clamp(lens_.zoom * factor, least_zoom, most_zoom);
    pose_.position =
        repaired(pose_.position + anchor - view().to_world(pixel, distance_), pose_.position);
}

void SceneView::turn(Vec2 pixels) {
    if (lens_.is_2d()) return pan(pixels);
    if (!is_finite(pixels)) return;
    constexpr double per_pixel = degrees(0.3);
    const Vec3 middle = pivot();
    const double down = conventions_.pixel_y == YDirection::down ? pixels.y : -pixels.y;
    const Angles old = to_angles(pose_.rotation, conventions_);
    pose_.rotation =
        from_angles({old.yaw - pixels.x * per_pixel,
                     std::clamp(old.pitch - down * per_pixel, degrees(-89), degrees(89))},
                    conventions_);
    pose_.position = middle - view().forward() * distance_;
}

}  // namespace panbar
