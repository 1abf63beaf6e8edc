#pragma once

#include <panbar/camera/view.hpp>
#include <panbar/input/actions.hpp>

#include <memory>

namespace panbar {

class ActionMap;
class Snapshot;

namespace steer {
class Steering;
}

/// What the fly, orbit and pan-zoom controls have in common. Each owns a camera, adds its actions
/// to a map (or uses those of the same names that are there), and follows them change by change, at
/// their own times. So the same hands give the same camera, bit for bit, at any frame rate.
class CameraControl {
public:
    CameraControl(CameraControl&& other) noexcept;
    CameraControl& operator=(CameraControl&& other) noexcept;
    ~CameraControl();

    /// Call it once with each frame's actions. `area` is where the camera draws, in framebuffer
    /// pixels from the top left; presses and scrolling outside it are left to others. Gives whether
    /// the camera or the area differs from the last call's, and true at the first. Of a stall, at
    /// most a second is made up.
    bool update(const Actions& actions, const PixelArea& area);

    /// Whether the camera will go on changing with no new event, so that another frame is due.
    bool moving() const;
    /// Ends drags, smoothing and coasting where they are. Call it on leaving off `update`.
    void stop();

    void save(Snapshot& snapshot) const;
    /// Refuses a snapshot of anything else.
    bool restore(const Snapshot& snapshot);
    void hash(Hasher& hasher) const;

protected:
    explicit CameraControl(std::unique_ptr<steer::Steering> steering);
    steer::Steering& steering() const { return *steering_; }

private:
    std::unique_ptr<steer::Steering> steering_;
};

}  // namespace panbar
