#include <panbar/base/snapshot.hpp>
#include <panbar/input/steps.hpp>

#include "bytes.hpp"
#include "game.hpp"

namespace panbar::fuzz {
namespace {

Event any_event(Bytes& bytes, Time now) {
    Event event{.time = bytes.flag() ? no_time : now + milliseconds(bytes.number()),
                .type = static_cast<EventType>(bytes.below(32)),
                .device = static_cast<std::uint8_t>(bytes.below(10)),
                .code = bytes.byte(),
                .character = bytes.byte(),
                .value = bytes.pair()};
    unsigned flags = bytes.byte();
    for (bool* flag : {&event.down, &event.repeat, &event.taken, &event.cancelled, &event.trackpad,
                       &event.bipolar}) {
        *flag = flags % 2 == 1;
        flags /= 2;
    }
    return event;
}

InputCall any_call(Bytes& bytes) {
    static const std::array lists{binding("key:A"), binding("axis:LeftX+"), binding("key:Shift+B"),
                                  binding("stick:Left")};
    return {.type = static_cast<InputCallType>(bytes.below(24)),
            .player = bytes.below(3),
            .context = {static_cast<std::uint32_t>(bytes.below(3))},
            .target = {{static_cast<std::uint32_t>(bytes.below(32))},
                       static_cast<Direction>(bytes.below(direction_count))},
            .value = bytes.pair(),
            .on = bytes.flag(),
            .length = milliseconds(bytes.number()),
            .mouse_mode = static_cast<MouseMode>(bytes.below(5)),
            .bindings = std::span{lists}.subspan(static_cast<std::size_t>(bytes.below(4)), 1),
            .devices = {.keyboard = bytes.flag(),
                        .mouse = true,
                        .touch = true,
                        .pads = bytes.byte(),
                        .joysticks = 1}};
}

/// Checks that what a reader counts agrees with what it holds.
void check_edges(const Actions& actions, std::vector<int>& held) {
    for (std::uint32_t i = 0; i < held.size(); ++i) {
        held[i] += actions.presses({i}) - actions.releases({i});
        require(held[i] == (actions.held({i}) ? 1 : 0), "presses and releases alternate");
        require(is_finite(actions.value({i})), "a value is finite");
    }
}

}  // namespace

void run(std::string_view input) {
    Bytes bytes{input};
    Input hands{every_action(),
                {.players = 2, .queue_limit = 16, .max_catch_up = milliseconds(50)}};
    FixedStep loop{hands, milliseconds(20)};
    if (bytes.flag())
        hands.add_handler({.route = Route::ui, .on_event = [](const RoutedEvent& event) {
                               return event.presses({2});
                           }});
    std::array<std::vector<int>, 2> held;
    held.fill(std::vector<int>(every_action().action_limit()));
    auto saved_held = held;
    Snapshot snapshot;
    while (!bytes.empty()) {
        const int choice = bytes.below(16);
        if (choice < 10) {
            hands.push(any_event(bytes, hands.now()));
        } else if (choice < 12) {
            hands.apply(any_call(bytes));
        } else if (choice < 14) {
            hands.update(hands.now() + milliseconds(bytes.byte() * 2 - 20));
            for (const Step& step : loop.steps()) check_edges(step, held[0]);
            check_edges(hands.frame(), held[1]);
        } else if (choice == 14) {
            hands.save(snapshot);
            saved_held = held;
        } else if (hands.restore(snapshot)) {
            held = saved_held;
        }
    }
}

}  // namespace panbar::fuzz
