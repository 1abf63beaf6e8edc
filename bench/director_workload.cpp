#include "director_workload.hpp"

#include "harness.hpp"

namespace panbar::bench {
namespace {

constexpr std::size_t lap_frames = 256;
constexpr std::size_t frames_between_blends = 24;

// Each target starts further round the lap.
std::size_t lap_place(std::size_t target, std::size_t frame) {
    return (frame + 37 * target) % lap_frames;
}

}  // namespace

DirectorWorkload::DirectorWorkload(int scale) {
    for (std::size_t frame = 0; frame < lap_frames; ++frame)
        lap_.push_back(with_z(rotated({10, 0}, 2 * pi * static_cast<double>(frame) / lap_frames)));
    for (int i = 0; i < 4 * scale; ++i) targets_.push_back(director.add_target());
    for (std::size_t i = 0; i < 2 * targets_.size(); ++i)
        director.add_camera({.lens = Orthographic{.zoom = i % 2 == 0 ? 48.0 : 64.0},
                             .follow = Follow{.target = targets_[i / 2]}});
    for (std::size_t i = 0; i < 4 * targets_.size(); ++i) {
        const Vec3 middle = lap_[i % 4 * (lap_frames / 4)];
        director.add_zone(
            {.camera = director.cameras()[i / 2], .area = {middle.x - 3, middle.y - 3, 6, 6}});
    }
}

void DirectorWorkload::play_frame() {
    for (std::size_t i = 0; i < targets_.size(); ++i)
        director.move(targets_[i], lap_[lap_place(i, frame_)]);
    director.step(clock_.advance(nanoseconds(16'666'667)));
    if (frame_ % frames_between_blends == 0) {
        director.blend_to(director.cameras()[frame_ / frames_between_blends % 8]);
        director.shake(0.8);
    }
    director.update(clock_);
    keep(&director.view());
    ++frame_;
}

}  // namespace panbar::bench
