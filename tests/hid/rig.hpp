#pragma once

#include <panbar/base/text.hpp>
#include <panbar/hid/compiler.hpp>
#include <panbar/hid/virtual_device.hpp>

#include <map>
#include <string>
#include <utility>

#include "support/hands.hpp"

namespace panbar::test {

/// Four lines that most maps of these tests start with.
inline constexpr std::string_view usual_devices =
    "device keyboard 0 key\ndevice mouse 0 mouse\n"
    "device joystick 0 stick\ndevice joystick 1 throttle\n";
inline constexpr HidDevice the_stick{DeviceKind::joystick, 0};
inline constexpr HidDevice the_throttle{DeviceKind::joystick, 1};

struct Compiled {
    std::optional<HidMap> map;
    Problems problems;

    std::string hid() const { return map ? write_hid(*map) : "refused: " + said(); }
    std::string said() const {
        std::string text;
        for (const Problem& problem : problems) text += to_string(problem) + "\n";
        return text;
    }
};

using Disk = std::map<std::string, std::string>;

inline Compiled compile_from(const Disk& disk, const std::string& path,
                             std::vector<std::string> folders = {}) {
    const auto read = [&](const std::string& wanted) {
        return disk.contains(wanted) ? std::optional{MapFile{.text = disk.at(wanted)}}
                                     : std::nullopt;
    };
    Compiled result;
    result.map = read_map(
        {.text = disk.at(path), .path = path, .include_folders = std::move(folders), .read = read},
        result.problems);
    return result;
}

/// The text's first line is line 5 of `test.map`.
inline Compiled compile(std::string_view text) {
    return compile_from({{"test.map", std::string{usual_devices}.append(text)}}, "test.map");
}

inline HidMap map_from(std::string_view text) {
    const Compiled compiled = compile(text);
    EXPECT_TRUE(compiled.map) << compiled.said();
    return compiled.map.value_or(HidMap{});
}

/// Writes down what a device sends, such as `0 FIRE, 20 ROLL=0.5`.
struct Transcript : HidObserver {
    void on_output(const HidOutput& output) override {
        text.append(text.empty() ? "" : ", ").append(number_text(to_milliseconds(output.time)));
        text.append(" ").append(output.name);
        if (output.kind == HidKind::axis) text.append("=").append(number_text(output.value));
    }
    std::string text;
};

/// Hands on a virtual device.
struct Rig : Hands {
    explicit Rig(std::string_view text = {}, const ActionMap& actions = {}) : Hands{actions} {
        device.add_observer(sent);
        if (!text.empty()) first_map = add(text);
    }

    HidMapId add(std::string_view text) { return device.add_map(map_from(text), problems); }
    /// Runs a frame, and gives what was sent since this was last called.
    std::string sent_by(double time) {
        frame_at(time);
        return std::exchange(sent.text, {});
    }
    void plug(double time, int joystick, const std::string& name) {
        input.set_device_info(DeviceKind::joystick, joystick, {.name = name});
        push(events::plug(DeviceKind::joystick, joystick, true), time);
    }
    void unplug(double time, int joystick) {
        push(events::plug(DeviceKind::joystick, joystick, false), time);
    }

    Transcript sent;
    VirtualDevice device{input};
    Problems problems;
    HidMapId first_map;
};

}  // namespace panbar::test
