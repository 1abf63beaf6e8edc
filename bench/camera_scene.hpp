#pragma once

// The work that the camera rows share with their peers.

#include <panbar/camera/view.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

namespace panbar::bench {

inline constexpr Size camera_window{1920, 1080};
inline constexpr std::size_t camera_frames = 1024;

/// Where a drag has taken the pointer in a frame, in pixels; it circles and stays off the poles.
inline Vec2 dragged_pointer(std::size_t frame) {
    return rotated({100, 0}, 2 * pi * static_cast<double>(frame) / camera_frames);
}

inline Pose circling_pose(std::size_t frame) {
    const Vec2 place = dragged_pointer(frame);
    return look_at({place.x, 30, place.y}, {});
}

/// 100,000 points of a lattice round the origin.
inline std::vector<FloatPoint> point_cloud() {
    std::vector<FloatPoint> points;
    for (int i = 0; i < 100'000; ++i) {
        const std::div_t row = std::div(i, 50);
        const std::div_t layer = std::div(row.quot, 50);
        points.push_back({static_cast<float>(row.rem - 25), static_cast<float>(layer.quot - 20),
                          static_cast<float>(layer.rem - 25)});
    }
    return points;
}

/// Work that gives `each` the inputs of one frame after another, in a cycle that is made ahead.
template <class Make, class Each>
auto cycle_of_frames(Make make, Each each) {
    std::vector<decltype(make(std::size_t{}))> frames;
    frames.reserve(camera_frames);
    for (std::size_t frame = 0; frame < camera_frames; ++frame) frames.push_back(make(frame));
    return [frames, each = std::move(each)](std::int64_t count) mutable {
        for (auto left = static_cast<std::size_t>(count); left > 0;) {
            const std::span lap{frames.data(), std::min(left, camera_frames)};
            for (const auto& frame : lap) each(frame);
            left -= lap.size();
        }
    };
}

}  // namespace panbar::bench
