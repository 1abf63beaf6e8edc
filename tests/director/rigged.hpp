#pragma once

#include "director/shoot.hpp"
#include "support/views.hpp"

#include <gmock/gmock.h>

namespace panbar::test {

/// A shoot with one camera, in a world with any up axis and handedness.
struct Rigged : Shoot {
    CameraId camera;

    using Shoot::Shoot;

    void rig(VirtualCamera settings, Lens lens = Perspective{}) {
        settings.lens = lens;
        camera = director.add_camera(std::move(settings));
        put(director.position(hero));
    }

    /// A point that is so far to the right, up and ahead of a camera with no angles.
    Vec3 point(double right, double up, double ahead) const {
        const Conventions& conventions = director.conventions();
        return rotate(from_angles({}, conventions),
                      {right, up, ahead * forward_z(conventions.handedness)});
    }
    /// The rotation of a target that has turned by these angles.
    Quat turned(Angles angles) const {
        return from_angles(angles, director.conventions()) *
               inverse(from_angles({}, director.conventions()));
    }
    /// Yaw, pitch and roll in degrees.
    Vec3 facing() const {
        const Angles angles = to_angles(director.logical_pose().rotation, director.conventions());
        return {to_degrees(angles.yaw), to_degrees(angles.pitch), to_degrees(angles.roll)};
    }
    void look(double yaw, double pitch) {
        director.set_look(camera, {degrees(yaw), degrees(pitch)});
        frame_at(clock.now().real + milliseconds(1));
    }
};

inline constexpr std::array<Conventions, 6> all_worlds{{{UpAxis::y, Handedness::right},
                                                        {UpAxis::y, Handedness::left},
                                                        {UpAxis::z, Handedness::right},
                                                        {UpAxis::z, Handedness::left},
                                                        {UpAxis::x, Handedness::right},
                                                        {UpAxis::x, Handedness::left}}};

/// What is wrong with a perspective camera called `c`, one problem a line.
inline std::string problems_of(VirtualCamera camera) {
    camera.name = "c";
    camera.lens = Perspective{};
    std::string text;
    for (const Problem& problem : check(camera)) text += to_string(problem) + "\n";
    return text;
}

}  // namespace panbar::test
