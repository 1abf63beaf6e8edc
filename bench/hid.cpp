#include <panbar/hid/compiler.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/input.hpp>

#include <memory>

#include "harness.hpp"

namespace panbar::bench {
namespace {

/// Binding n is the press or release of button n / 2 of all the joysticks' buttons together, and
/// past those of the same buttons in the next mode. Each sends a command of its own.
struct BoundSticks {
    static constexpr int buttons = max_joysticks * joystick_buttons;

    explicit BoundSticks(int bindings) {
        std::string text = "mode M0\nmode M1\nmode M2\n";
        for (int stick = 0; stick < max_joysticks; ++stick)
            text +=
                "device joystick " + std::to_string(stick) + " j" + std::to_string(stick) + "\n";
        HidHandlers handlers;
        for (int n = 0; n < bindings; ++n) {
            const int button = n / 2 % buttons;
            const std::string name = "C" + std::to_string(n);
            text += "map j" + std::to_string(button % max_joysticks) + ":" +
                    std::to_string(button / max_joysticks);
            text += (n % 2 == 0 ? " press M" : " release M") + std::to_string(n / 2 / buttons);
            text.append(" ").append(name).append("\n");
            handlers.command(name, [this] { ++commands; });
        }
        Problems problems;
        device.set_handlers("", handlers);
        device.add_map(compile_map({.text = text}, problems).value_or(HidMap{}), problems);
        require(problems.empty(), "the benchmark's map has problems");
    }

    Input input;
    VirtualDevice device{input};
    std::int64_t events = 0;
    std::int64_t commands = 0;
};

/// One event from `push` to its handler, in frames of 16, over every button that is bound.
Work bound_events(int bindings) {
    const int buttons = bindings / 2 < BoundSticks::buttons ? bindings / 2 : BoundSticks::buttons;
    return [buttons, sticks = std::make_shared<BoundSticks>(bindings)](std::int64_t count) {
        for (; count > 0; --count) {
            const std::int64_t n = sticks->events++;
            const auto button = static_cast<int>(n / 2 * 37 % buttons);
            sticks->input.push(
                events::joy_button(button % max_joysticks, button / max_joysticks, n % 2 == 0));
            if (n % 16 != 15) continue;
            sticks->input.update(milliseconds(1) * n);
            require(sticks->commands == sticks->events, "an event sent no command");
        }
    };
}

const Row few_bindings{
    {.name = "hid/100", .count = 4096, .prepare = [] { return bound_events(100); }}};
const Row many_bindings{
    {.name = "hid/10000", .target = 1.05, .relative_to = "hid/100", .count = 4096, .prepare = [] {
         return bound_events(10'000);
     }}};

}  // namespace
}  // namespace panbar::bench
