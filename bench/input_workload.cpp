#include "input_workload.hpp"

#include <panbar/input/presets.hpp>

#include <algorithm>

#include "harness.hpp"

namespace panbar::bench {

InputWorkload::InputWorkload(const Shape& wanted)
    : shape{wanted}, edges(cycle), frames(cycle), motions(cycle), reads{} {
    std::uint32_t random = 0x9E3779B9;
    const auto draw = [&] {
        random ^= random << 13U;
        random ^= random >> 17U;
        random ^= random << 5U;
        return static_cast<int>(
            random % static_cast<std::uint32_t>(shape.keys + pad_controls + mouse_controls));
    };
    std::vector<std::vector<int>> pressed(cycle);
    const auto pressed_near = [&](std::size_t frame, int control) {
        for (std::size_t other = frame + cycle - 2; other <= frame + cycle + 2; ++other)
            if (std::count(pressed[other % cycle].begin(), pressed[other % cycle].end(), control) >
                0)
                return true;
        return false;
    };
    for (std::size_t frame = 0; frame < cycle; ++frame)
        while (std::ssize(pressed[frame]) < shape.presses)
            if (const int control = draw(); !pressed_near(frame, control))
                pressed[frame].push_back(control);

    for (std::size_t frame = 0; frame < cycle; ++frame) {
        for (const int control : pressed[frame]) edges[frame].push_back({control, true});
        for (const int control : pressed[(frame + cycle - 2) % cycle])
            edges[frame].push_back({control, false});
        std::vector<Event>& events = frames[frame];
        for (const Edge edge : edges[frame]) events.push_back(event_of(edge));
        for (int i = 0; i < shape.motions; ++i)
            motions[frame].push_back({frame_length * (i + 1) / (shape.motions + 1),
                                      {1.0 + draw() % 3, draw() % 3 - 1.0}});
        for (std::int64_t i = 0; i < std::ssize(events); ++i)
            events[i].time = frame_length * (i + 1) / (std::ssize(events) + 1);
    }
    const auto stride = static_cast<std::uint32_t>(shape.actions / 64);
    for (std::uint32_t i = 0; i < reads.size(); ++i) reads[i] = {stride * i + i % stride};
}

std::array<int, 2> InputWorkload::controls_of(int action) const {
    const int other = action % 4 == 3 ? pad_controls + action / 4 % mouse_controls
                                      : (action - action / 4) % pad_controls;
    return {action % shape.keys, shape.keys + other};
}

Event InputWorkload::event_of(Edge edge) const {
    const int button = edge.control - shape.keys;
    if (button < 0)
        return events::key(key_from_usb(static_cast<int>(Key::a) + edge.control), edge.down);
    if (button < pad_controls)
        return events::pad_button(0, static_cast<PadButton>(button), edge.down);
    return events::mouse_button(static_cast<MouseButton>(button - pad_controls), edge.down);
}

ActionMap InputWorkload::map() const {
    ActionMap result;
    for (int index = 0; index < shape.actions; ++index) {
        Action action{.name = "action" + std::to_string(index)};
        for (const int number : controls_of(index)) {
            Control control = control_of(event_of({number}));
            control.device = any_device;
            action.bindings.push_back(to_string(control));
        }
        result.add(action);
    }
    if (shape.motions > 0) result.add(mouse_and_right_stick("look"));
    return result;
}

void play_frame(const InputWorkload& workload, Input& input, std::int64_t frame) {
    const Time start = frame_length * frame;
    for (const Event& event :
         workload.frames[static_cast<std::size_t>(frame) % InputWorkload::cycle])
        input.push({.time = start + event.time,
                    .type = event.type,
                    .code = event.code,
                    .down = event.down});
    for (const auto& [time, counts] :
         workload.motions[static_cast<std::size_t>(frame) % InputWorkload::cycle])
        input.push(events::motion(counts, start + time));
    input.update(start + frame_length);
    const Actions actions = input.frame();
    read_actions(workload, actions);
    if (workload.shape.motions > 0)
        keep(actions.value({static_cast<std::uint32_t>(workload.shape.actions)}));
}

}  // namespace panbar::bench
