#include <memory>

#include "harness.hpp"
#include "input_workload.hpp"

namespace panbar::bench {
namespace {

/// Each player makes the typical frame's presses on a joystick of their own, and reads 64 actions.
template <int players>
Work couch() {
    auto workload = std::make_shared<InputWorkload>(typical_input);
    ActionMap map;
    for (int index = 0; index < typical_input.actions; ++index) {
        Action action{.name = "action" + std::to_string(index)};
        for (const int control : workload->controls_of(index))
            action.bindings.push_back("joy:Button" + std::to_string(control));
        map.add(action);
    }
    auto input = std::make_shared<Input>(map, InputSettings{.players = players});
    for (int player = 0; player < players; ++player)
        input->player(player).set_devices({.joysticks = static_cast<std::uint8_t>(1 << player)});

    return [workload, input, frame = std::int64_t{0}](std::int64_t count) mutable {
        for (; count > 0; --count, ++frame) {
            Time time = frame_length * frame;
            for (const auto edge :
                 workload->edges[static_cast<std::size_t>(frame) % InputWorkload::cycle]) {
                time += milliseconds(1);
                for (int player = 0; player < players; ++player)
                    input->push(events::joy_button(player, edge.control, edge.down, time));
            }
            input->update(frame_length * (frame + 1));
            for (int player = 0; player < players; ++player)
                read_actions(*workload, input->player(player).frame());
        }
    };
}

const std::array player_rows{
    Row{{.name = "input/players/1", .prepare = couch<1>}},
    Row{{.name = "input/players/4",
         .target = 4,
         .relative_to = "input/players/1",
         .prepare = couch<4>}},
};

}  // namespace
}  // namespace panbar::bench
