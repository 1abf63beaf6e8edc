#pragma once

#include <panbar/hid/compiler.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/input.hpp>

namespace panbar::fuzz {

/// Checks that a map which was accepted can be written, read back and run.
inline void run_map(const HidMap& map) {
    Problems problems;
    const std::string text = write_hid(map);
    const std::optional<HidMap> again = read_hid(text, "again.hid", problems);
    require(again && write_hid(*again) == text, "a compiled map reads back as itself");

    Input input;
    VirtualDevice device{input};
    require(static_cast<bool>(device.add_map(map, problems)), "a map that was accepted can be run");
    if (!map.targets.empty()) device.set_vehicle(map.targets.front());
    for (int turn = 0; turn < 8; ++turn) {
        const bool down = turn % 2 == 0;
        for (const Event& event :
             {events::key(Key::g, down), events::joy_button(0, turn / 2, down),
              events::joy_axis(0, 0, turn / 8.0), events::mouse_button(MouseButton::left, down),
              events::motion({1, 1})})
            input.push(event);
        input.update(milliseconds(100) * turn);
    }
}

}  // namespace panbar::fuzz
