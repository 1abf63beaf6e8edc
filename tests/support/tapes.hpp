#pragma once

#include <panbar/base/text.hpp>

#include <array>
#include <string>

#include "support/random.hpp"

namespace panbar::test {

/// A written tape of hands and calls at random. It names the context `driving`, the actions `jump`
/// and `move`, the cameras `chase` and `wide`, and the target `hero`.
inline std::string random_tape(Random& random, int lines) {
    constexpr std::array buttons{"key:W",        "key:A",          "key:D",      "key:Space",
                                 "key:Q",        "key:Enter",      "key:T",      "key:LeftShift",
                                 "key:LeftCtrl", "key:S",          "mouse:Left", "pad:A",
                                 "pad1:B",       "joy0:Button159", "joy0:Hat1Up"};
    constexpr std::array others{"push driving",
                                "pop driving",
                                "focus off",
                                "focus on",
                                "unplug pad0",
                                "typing on",
                                "typing off",
                                "typing off",
                                "text \"x y\"",
                                "pause on",
                                "pause off",
                                "pause off",
                                "timescale 0.37",
                                "timescale 1",
                                "hitstop 12.5",
                                "skip 3",
                                "inject jump 1",
                                "inject jump 0",
                                "force move 0.5 0",
                                "unforce move",
                                "bind jump key:Q, pad:A",
                                "bind jump key:Space",
                                "look sensitivity=2",
                                "mouse captured",
                                "mouse visible",
                                "shake 0.6",
                                "blend wide 120",
                                "release",
                                "cut chase",
                                "priority wide 5",
                                "priority wide -1",
                                "resize 1280 720",
                                "edit camera chase zoom=31",
                                "origin 3 -2"};
    const auto pair = [&](double size) {
        const std::string x = number_text(random.number(-size, size));
        return " " + x + " " + number_text(random.number(-size, size));
    };
    std::string tape;
    for (int microseconds = 0; lines > 0; --lines) {
        // Some lines share a time, and some fall on a step or a frame.
        if (random.chance(0.8))
            microseconds += random.integer(1, random.chance(0.1) ? 150'000 : 9'000);
        if (random.chance(0.2)) microseconds += (10'000 - microseconds % 10'000) % 10'000;
        tape += number_text(microseconds / 1000.0) + " ";
        switch (random.integer(0, 11)) {
        case 0:
        case 1:
        case 2: tape.append("down ").append(random.pick(buttons)); break;
        case 3:
        case 4:
        case 5: tape.append("up ").append(random.pick(buttons)); break;
        case 6:
            tape.append(random.chance(0.5) ? "set stick:Left" : "set stick:Right").append(pair(1));
            break;
        case 7:
            tape.append(random.pick(std::array{"move", "wheel", "cursor"})).append(pair(3));
            break;
        case 11:
            tape.append("target hero 0 0\n").append(number_text(microseconds / 1000.0)).append(" ");
            [[fallthrough]];
        case 8:
            tape.append(random.chance(0.9) ? "target hero" : "teleport hero").append(pair(8));
            break;
        default: tape += random.pick(others); break;
        }
        tape += "\n";
    }
    return tape;
}

}  // namespace panbar::test
