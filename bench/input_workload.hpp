#pragma once

#include <panbar/input/input.hpp>

#include <array>
#include <vector>

#include "harness.hpp"

namespace panbar::bench {

inline constexpr Time frame_length = nanoseconds(16'666'667);

/// Bindings, and a cycle of frames that press controls at random and release them two frames later.
struct InputWorkload {
    static constexpr std::size_t cycle = 1024;
    static constexpr int pad_controls = 16;
    static constexpr int mouse_controls = 5;

    struct Shape {
        int actions = 64;
        int keys = 64;
        int presses = 0;  ///< In a frame, as are `motions`.
        int motions = 0;
    };
    /// A control's number counts the keys, then the pad's buttons, then the mouse's.
    struct Edge {
        int control = 0;
        bool down = false;
    };

    explicit InputWorkload(const Shape& wanted);

    /// The two controls of an action.
    std::array<int, 2> controls_of(int action) const;
    Event event_of(Edge edge) const;
    ActionMap map() const;

    Shape shape;
    std::vector<std::vector<Edge>> edges;    ///< For each frame of the cycle.
    std::vector<std::vector<Event>> frames;  ///< The same, timed from each frame's start.
    std::vector<std::vector<std::pair<Time, Vec2>>> motions;
    std::array<ActionId, 64> reads;  ///< The actions that a frame reads.
};

inline constexpr InputWorkload::Shape typical_input{.presses = 4};

/// Reads `held` and `pressed` for 64 actions.
inline void read_actions(const InputWorkload& workload, const Actions& actions) {
    int count = 0;
    for (const ActionId action : workload.reads)
        count += (actions.held(action) ? 1 : 0) + (actions.pressed(action) ? 1 : 0);
    keep(count);
}

/// Pushes a frame's events, updates, and reads the actions.
void play_frame(const InputWorkload& workload, Input& input, std::int64_t frame);

}  // namespace panbar::bench
