#include "hid/rules.hpp"

#include <algorithm>

#include "hid/controls.hpp"
#include "input/shaping.hpp"

namespace panbar::detail::hid {
namespace {

Error stored_script_error(const HidMap& map, const HidRecord& record) {
    if (std::size_t{record.first_step} + record.step_count > map.steps.size() ||
        record.first_step > map.steps.size())
        return "a record's steps are not in the map";
    return script_error(map.steps_of(record), record.trigger.event);
}

}  // namespace

Error device_error(HidDevice device) {
    if (device.kind >= DeviceKind::touch) return "a map has no such kind of device";
    if (device.number >= max_joysticks) return "a device's number is from 0 to 7";
    return std::nullopt;
}

Error event_error(DeviceKind device, HidEvent event) {
    if (event == HidEvent::axis && !is_stick(device))
        return "only joysticks and gamepads have axes";
    if (event == HidEvent::move && device != DeviceKind::mouse) return "only a mouse can move";
    return std::nullopt;
}

Error trigger_error(const HidTrigger& trigger) {
    unsigned known = num_bit | caps_bit | mode_bit;
    for (const ModifierPair& pair : modifier_pairs) known |= pair.both();
    if (Error error = device_error(trigger.device)) return error;
    if (trigger.control.code > highest_code) return "a code is from 0 to 4095";
    if (trigger.mode >= HidMap::max_modes) return "a mode's number is from 0 to 15";
    if ((trigger.modifiers & ~known) != 0) return "unknown modifier bits";
    return event_error(trigger.device.kind, trigger.event);
}

Error step_error(const HidStep& step) {
    if (step.delay > longest_delay) return "a step's delay must be under 100 s";
    if (step.delay < Time{} || step.delay.ns % milliseconds(1).ns != 0)
        return "a delay is a whole number of milliseconds";
    if (step.mode && *step.mode >= HidMap::max_modes) return "a mode's number is from 0 to 15";
    if (!step.device) return std::nullopt;
    if (step.shift && !is_stick(step.device->kind))
        return "only joysticks and gamepads have a shift";
    return device_error(*step.device);
}

Error script_error(std::span<const HidStep> steps, HidEvent event) {
    if (steps.empty()) return "a record has no steps";
    if (steps.size() > HidMap::max_script_steps) return "a script has at most 10000 steps";
    if (event >= HidEvent::axis && steps.size() > 1) return "an axis or a move has only one step";
    const auto loops = [](const HidStep& step) { return step.loop.has_value(); };
    if (std::any_of(steps.begin(), steps.end() - 1, loops))
        return "only a script's last step can loop";
    const std::optional<std::uint32_t> start = steps.back().loop;
    if (!start) return std::nullopt;
    if (*start >= steps.size()) return "a loop leads out of its script";
    const auto pauses = [](const HidStep& step) { return step.yields || step.delay > Time{}; };
    if (std::none_of(steps.begin() + *start, steps.end(), pauses))
        return "this loop would never pause: give it a delay, as in FIRE|0.3|/R, or a yield (/B)";
    return std::nullopt;
}

Error shape_error(const HidShape& shape) {
    if (!is_stick(shape.device.kind)) return event_error(shape.device.kind, HidEvent::axis);
    const int axes = shape.device.kind == DeviceKind::pad ? pad_axes : joystick_axes;
    if (shape.axis >= axes) return "an axis's number is from 0 to " + std::to_string(axes - 1);
    if (const Error error = range_error(dead_zone_field, shape.dead_zone))
        return "dead_zone: " + *error;
    if (const Error error = range_error(curve_field, shape.curve)) return "curve: " + *error;
    return device_error(shape.device);
}

Error product_error(const HidProduct& product) {
    if (!is_stick(product.device.kind)) return "only joysticks and gamepads have product names";
    if (product.name.empty()) return "a product's name is missing";
    return device_error(product.device);
}

Error map_error(const HidMap& map) {
    for (const HidStep& step : map.steps) {
        if (step.name && *step.name >= map.names.size()) return "a step's name is not in the map";
        if (Error error = step_error(step)) return error;
    }
    for (const HidRecord& record : map.records) {
        if (Error error = trigger_error(record.trigger)) return error;
        if (Error error = stored_script_error(map, record)) return error;
    }
    for (const HidShape& shape : map.shapes)
        if (Error error = shape_error(shape)) return error;
    for (const HidProduct& product : map.products)
        if (Error error = product_error(product)) return error;
    return std::nullopt;
}

HidShape default_shape(HidDevice device, std::uint16_t axis) {
    const ControlKind kind =
        device.kind == DeviceKind::pad ? ControlKind::pad_axis : ControlKind::joy_axis;
    return {.device = device,
            .axis = axis,
            .dead_zone = dead_zone_of({}, {.kind = kind, .code = axis})};
}

std::uint64_t match_key(HidTrigger trigger) {
    if (is_stick(trigger.device.kind)) {
        trigger.modifiers = 0;
    } else {
        trigger.device.number = 0;
        trigger.shift = false;
    }
    if (trigger.event == HidEvent::move) {
        trigger.control = {};
    } else {
        trigger.buttons = 0;
    }
    if (trigger.event == HidEvent::axis) trigger.shift = false;
    if (trigger.event == HidEvent::axis || trigger.device.kind == DeviceKind::mouse)
        trigger.control.code %= 256;

    std::uint64_t key = 0;
    const auto add = [&](auto value, unsigned bits) {
        key = (key << bits) | (static_cast<std::uint64_t>(value) & ((1U << bits) - 1));
    };
    add(trigger.device.kind, 2);
    add(trigger.device.number, 3);
    add(trigger.event, 2);
    add(trigger.modifiers, 14);
    add(trigger.shift, 1);
    add(trigger.buttons, 8);
    add(trigger.mode, 4);
    add(trigger.control.kind, 4);
    add(trigger.control.sign + 1, 2);
    add(trigger.control.code, 12);
    return key;
}

std::uint32_t NamePool::position_of(std::string_view name, HidMap& map) {
    const auto [entry, is_new] =
        positions_.try_emplace(name, static_cast<std::uint32_t>(map.names.size()));
    if (is_new) map.names.emplace_back(name);
    return entry->second;
}

}  // namespace panbar::detail::hid
