#pragma once

#include <panbar/director/director.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/replay/playback.hpp>
#include <panbar/replay/recorder.hpp>

#include "support/hands.hpp"

namespace panbar::test {

/// An Input, a virtual device and a director, set up as a small game's would be.
struct Set {
    Set();

    Parts parts() { return {&input, &director, &device}; }
    ActionId operator[](std::string_view name) const { return input.map().find(name); }

    /// Plays a whole tape, and gives the state hash of each frame. Its problems go to `said`.
    std::vector<std::uint64_t> play(std::string tape, const PlaybackSettings& settings = {});
    /// The same, and gives the recording of it.
    std::string record(std::string tape, const PlaybackSettings& settings = {},
                       const RecorderSettings& recording = {});
    Vec3 camera_position() const { return director.logical_pose().position; }

    Input input;
    VirtualDevice device{input};
    Director director;
    TargetId hero = director.add_target("hero");
    std::string said;
};

std::string text_of(const Problems& problems);
TapeSink into(std::string& text);

}  // namespace panbar::test
