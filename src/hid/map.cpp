#include <panbar/base/text.hpp>
#include <panbar/hid/map.hpp>

namespace panbar {

std::string HidMap::mode_name(int mode) const {
    const auto position = static_cast<std::size_t>(mode);
    return position < modes.size() ? modes[position] : "mode" + std::to_string(mode);
}

std::string to_string(HidDevice device) {
    if (device.kind == DeviceKind::keyboard) return "keyboard";
    if (device.kind == DeviceKind::mouse) return "mouse";
    return (device.kind == DeviceKind::pad ? "gamepad" : "joystick") +
           std::to_string(device.number);
}

std::string script_text(const HidMap& map, const HidRecord& record) {
    const std::span<const HidStep> steps = map.steps_of(record);
    std::string text;
    for (std::uint32_t i = 0; i < steps.size(); ++i) {
        const HidStep& step = steps[i];
        if (i > 0) text += '|';
        if (step.delay > Time{}) text.append(number_text(to_seconds(step.delay))).append("|");
        if (step.device) text.append(to_string(*step.device)).append(":");
        if (step.mode) text += map.mode_name(*step.mode);
        if (step.shift) text += *step.shift ? "SHIFT" : "NOSHIFT";
        if (step.name) text += map.names[*step.name];
        const bool marked = i > 0 && steps.back().loop == i;
        if (step.yields || marked || step.loop) text += '/';
        if (step.yields) text += 'B';
        if (marked) text += '*';
        if (step.loop) text += 'R';
    }
    return text;
}

}  // namespace panbar
