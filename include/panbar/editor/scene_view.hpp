#pragma once

#include <panbar/camera/view.hpp>
#include <panbar/editor/editor.hpp>

namespace panbar {

/// An editor's own eye, apart from the game's cameras. It takes any pose and lens, and turns about
/// a pivot in front of it. Pixels are those of its `view`.
class SceneView {
public:
    /// Where it is drawn, and the world's conventions. Call it before the others in each frame.
    void place(Rect viewport, const Conventions& conventions);
    View view() const { return {pose_, lens_, viewport_, conventions_}; }
    /// From the eye to the pivot of a 3D view.
    double distance() const { return distance_; }

    /// Shows all that another view does, with the pivot this far in front of a 3D one.
    void look_through(const View& other, double distance = 10);
    /// The same for a camera, with the pivot at its target.
    void look_through(const Director& director, CameraId camera);
    /// Stands back from the active camera until every gizmo shows.
    void show_all(const Editor& editor);

    /// The world at the pivot follows the cursor.
    void pan(Vec2 pixels);
    /// Magnifies about a pixel.
    void zoom(double factor, Vec2 pixel);
    /// Goes round the pivot of a 3D view, as if the cursor turned the world. A 2D view pans.
    void turn(Vec2 pixels);

private:
    Vec3 pivot() const;

    Pose pose_{};
    Lens lens_ = Orthographic{};
    Rect viewport_{0, 0, 1, 1};
    Conventions conventions_{};
    double distance_ = 10;
};

}  // namespace panbar
