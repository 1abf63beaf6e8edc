#include <panbar/base/text.hpp>
#include <panbar/hid/compiler.hpp>

#include "hid/controls.hpp"
#include "hid/hid_format.hpp"

namespace panbar {
namespace detail::hid {
namespace {

std::string padded(std::int64_t value, std::size_t width) {
    const std::string digits = std::to_string(value);
    return std::string(width > digits.size() ? width - digits.size() : 0, '0') + digits;
}

/// -1 stands for none.
template <class Value>
std::string signed_field(std::optional<Value> value, std::size_t digits) {
    return std::string{value ? " +" : " -"}.append(padded(value ? *value : 1, digits));
}

void write_device(char line, HidDevice device, std::string& text) {
    text.append({line, device_letters[static_cast<std::size_t>(device.kind)], ' '});
    text += std::to_string(device.number);
}

void write_step(const HidMap& map, const HidStep& step, std::string& text) {
    if (step.device) {
        write_device(scope_line, *step.device, text);
        text += '\n';
    }
    const std::int64_t delay = step.delay.ns / milliseconds(1).ns;
    text.append({step_line}).append(padded(delay / 1000, 2)).append(".");
    text += delay % 10 == 0 ? padded(delay % 1000 / 10, 2) : padded(delay % 1000, 3);
    text.append(signed_field(step.mode, 2)).append(signed_field(step.shift, 4));
    text.append(step.yields ? " +01" : " +00").append(signed_field(step.loop, 2)).append(" ");
    if (step.name) text += map.names[*step.name];
    text += '\n';
}

void write_trigger(const HidTrigger& trigger, std::string& text) {
    const bool named = trigger.control.kind != ControlKind::none;
    write_device(named ? named_record_line : record_line, trigger.device, text);
    text.append({' ', event_letters[static_cast<std::size_t>(trigger.event)], ' '});
    text.append(padded(trigger.modifiers, 4)).append(trigger.shift ? " 0001 " : " 0000 ");
    text.append(padded(trigger.buttons, 4)).append(" ");
    text += named ? control_name(trigger.control) : padded(trigger.control.code, 4);
    text.append(" ").append(padded(trigger.mode, 2)).append("\n");
}

void write_shape(const HidShape& shape, std::string& text) {
    write_device(shape_line, shape.device, text);
    text.append(" ").append(padded(shape.axis, 4)).append(" ").append(number_text(shape.dead_zone));
    text.append(" ").append(number_text(shape.curve)).append(shape.invert ? " +01\n" : " +00\n");
}

}  // namespace
}  // namespace detail::hid

std::string write_hid(const HidMap& map) {
    using namespace detail::hid;
    std::string text;
    for (const std::string& target : map.targets)
        text.append({target_line}).append(target).append("\n");
    for (const HidProduct& product : map.products) {
        write_device(product_line, product.device, text);
        text.append(" ").append(product.name).append("\n");
    }
    for (const HidShape& shape : map.shapes) write_shape(shape, text);
    for (const HidRecord& record : map.records) {
        for (const HidStep& step : map.steps_of(record)) write_step(map, step, text);
        write_trigger(record.trigger, text);
    }
    return text;
}

}  // namespace panbar
