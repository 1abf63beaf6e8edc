#include <panbar/input/steps.hpp>

#include <memory>

#include "harness.hpp"
#include "input_workload.hpp"

namespace panbar::bench {
namespace {

constexpr InputWorkload::Shape idle_input{};
constexpr InputWorkload::Shape flood_input{.motions = 133};
constexpr InputWorkload::Shape large_input{.actions = 1024, .keys = 160, .presses = 32};
constexpr InputWorkload::Shape huge_input{.actions = 10'240, .keys = 160, .presses = 32};

template <const InputWorkload::Shape& shape>
Work through_panbar() {
    auto workload = std::make_shared<InputWorkload>(shape);
    auto input = std::make_shared<Input>(workload->map());
    return [workload, input, frame = std::int64_t{0}](std::int64_t count) mutable {
        for (; count > 0; --count) play_frame(*workload, *input, frame++);
    };
}

/// The typical frame, read by 1 ms steps as well.
Work through_steps() {
    struct Game {
        InputWorkload workload{typical_input};
        Input input{workload.map()};
        FixedStep loop{input, milliseconds(1)};
    };
    return [game = std::make_shared<Game>(), frame = std::int64_t{0}](std::int64_t count) mutable {
        for (; count > 0; --count) {
            play_frame(game->workload, game->input, frame++);
            for (const Step& step : game->loop.steps()) keep(step.held(game->workload.reads[0]));
        }
    };
}

/// The least that a game could write by hand: bits for the controls, and a table of bindings. It
/// has no times, contexts or triggers, and it loses a tap that is shorter than a frame.
template <const InputWorkload::Shape& shape>
Work through_plain_arrays() {
    auto workload = std::make_shared<InputWorkload>(shape);
    std::vector<std::array<int, 2>> table;
    for (const ActionId action : workload->reads)
        table.push_back(workload->controls_of(static_cast<int>(action.index)));
    return [workload, table, down = std::array<std::uint8_t, 256>{},
            frame = std::size_t{0}](std::int64_t count) mutable {
        for (; count > 0; --count, ++frame) {
            const auto before = down;
            for (const auto edge : workload->edges[frame % InputWorkload::cycle])
                down[edge.control] = edge.down ? 1 : 0;
            Vec2 look;
            if (shape.motions > 0)
                for (const auto& motion : workload->motions[frame % InputWorkload::cycle])
                    look += motion.second;
            unsigned total = 0;
            for (const auto [key, other] : table) {
                const unsigned held = down[key] | down[other];
                total += held + (held & ~(before[key] | before[other]));
            }
            keep(total);
            keep(look);
        }
    };
}

const std::array input_rows{
    Row{{.name = "input/idle", .target = 1500, .prepare = through_panbar<idle_input>}},
    Row{{.name = "input/typical", .target = 2900, .prepare = through_panbar<typical_input>}},
    Row{{.name = "input/flood", .target = 7600, .prepare = through_panbar<flood_input>}},
    Row{{.name = "input/large", .target = 14'500, .prepare = through_panbar<large_input>}},
    Row{{.name = "input/large/10x",
         .target = 10,
         .relative_to = "input/large",
         .prepare = through_panbar<huge_input>}},
    Row{{.name = "input/typical/steps", .prepare = through_steps}},
    Row{{.name = "input/idle/plain", .prepare = through_plain_arrays<idle_input>}},
    Row{{.name = "input/typical/plain", .prepare = through_plain_arrays<typical_input>}},
    Row{{.name = "input/flood/plain", .prepare = through_plain_arrays<flood_input>}},
    Row{{.name = "input/large/plain", .prepare = through_plain_arrays<large_input>}},
};

}  // namespace
}  // namespace panbar::bench
