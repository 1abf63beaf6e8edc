#include "hid/trigger_reader.hpp"

#include <utility>

#include "hid/controls.hpp"
#include "hid/rules.hpp"

namespace panbar::detail::hid {
namespace {

std::optional<std::int64_t> table_value(const LabelledDevice& device, std::string_view name) {
    if (!device.table) return std::nullopt;
    const auto found = device.table->find(name);
    return found == device.table->end() ? std::nullopt : std::optional{found->second};
}

/// A keyboard or mouse with a table knows that alone, so that a slip in it is not taken for one of
/// our names. A joystick's table cannot name a hat, so it knows both.
bool knows_our_names(const LabelledDevice& device) {
    return device.table == nullptr || is_stick(device.device.kind);
}

/// `Throttle+` or `2-`, as we would spell it.
std::string spelled_direction(const LabelledDevice& device, std::string_view code) {
    if (device.device.kind != DeviceKind::joystick || !(code.ends_with('+') || code.ends_with('-')))
        return std::string{code};
    const std::string_view axis = code.substr(0, code.size() - 1);
    std::optional<std::int64_t> number = table_value(device, axis);
    if (!number) number = read_decimal(axis);
    return number ? "Axis" + std::to_string(*number) + code.back() : std::string{code};
}

/// Gathers the modifiers of one event.
class ModifierReader {
public:
    ModifierReader(const LabelledDevice& device, const HidTrigger& trigger)
        : device_{&device}, trigger_{trigger} {}

    Error add(std::string_view word) {
        if (is_stick(device_->device.kind)) {
            if (word != "SHIFT")
                return "a joystick's or gamepad's only modifier is SHIFT, not " + in_quotes(word);
            return std::exchange(trigger_.shift, true) ? repeated(word) : std::nullopt;
        }
        for (const ModifierPair& pair : modifier_pairs) {
            if (word == pair.word) {
                either_.push_back(&pair);
                return take(word, pair.both(), 0);
            }
            if (word.size() != pair.word.size() + 1 || !word.ends_with(pair.word)) continue;
            if (word.front() == 'L') return take(word, pair.left, pair.left);
            if (word.front() == 'R') return take(word, pair.right(), pair.right());
        }
        if (word == "NUM") return take(word, num_bit, num_bit);
        if (word == "CAPS") return take(word, caps_bit, caps_bit);
        if (word == "MODE") return take(word, mode_bit, mode_bit);
        if (const std::optional<std::int64_t> button = find_button(word))
            return hold(word, *button);
        return unknown_name("modifier", word,
                            Words{"SHIFT", "LSHIFT", "RSHIFT", "CTRL", "LCTRL", "RCTRL", "ALT",
                                  "LALT", "RALT", "META", "LMETA", "RMETA"});
    }

    Error hold(std::string_view word, std::int64_t button) {
        if (button < 0 || button > highest_held_button)
            return in_quotes(word) + " cannot be held: only mouse buttons 1 to 7 can";
        const unsigned bit = (1U << static_cast<unsigned>(button)) >> 1U;
        if ((trigger_.buttons & bit) != 0) return repeated(word);
        trigger_.buttons = static_cast<std::uint8_t>(trigger_.buttons | bit);
        return std::nullopt;
    }

    /// The first word varies slowest, and left comes before right.
    std::vector<HidTrigger> variants() const {
        std::vector<HidTrigger> triggers{trigger_};
        for (const ModifierPair* pair : either_) {
            for (const HidTrigger& trigger : std::exchange(triggers, {})) {
                for (const unsigned side : {pair->left, pair->right()})
                    triggers.emplace_back(trigger).modifiers |= static_cast<std::uint16_t>(side);
            }
        }
        return triggers;
    }

private:
    static Error repeated(std::string_view word) { return in_quotes(word) + " repeats a modifier"; }

    Error take(std::string_view word, unsigned claimed, unsigned bits) {
        if ((claimed_ & claimed) != 0) return repeated(word);
        claimed_ |= claimed;
        trigger_.modifiers |= static_cast<std::uint16_t>(bits);
        return std::nullopt;
    }

    std::optional<std::int64_t> find_button(std::string_view word) const {
        if (device_->device.kind != DeviceKind::mouse) return std::nullopt;
        if (!knows_our_names(*device_)) return table_value(*device_, word);
        std::string unused;
        const auto control = find_control(DeviceKind::mouse, word, HidEvent::move, unused);
        return control ? std::optional<std::int64_t>{control->code} : std::nullopt;
    }

    const LabelledDevice* device_;
    HidTrigger trigger_;
    unsigned claimed_ = 0;
    std::vector<const ModifierPair*> either_;
};

void warn_if_dead(const HidTrigger& trigger, SourceFiles& files) {
    if ((trigger.modifiers & (num_bit | caps_bit)) != 0)
        files.warn("this never runs: Num Lock and Caps Lock do not count as modifiers");
    const int count = trigger.event == HidEvent::axis ? joystick_axes : joystick_buttons;
    if (trigger.device.kind == DeviceKind::joystick && trigger.control.code >= count)
        files.warn("a joystick has only buttons 0 to 255 and axes 0 to 15");
}

}  // namespace

const LabelledDevice* read_label(std::string_view label, const Declarations& declared,
                                 SourceFiles& files) {
    const LabelledDevice* device = declared.find_device(label);
    if (!device) files.error(unknown_key("device", label, declared.devices));
    return device && !device->broken ? device : nullptr;
}

std::optional<LabelledEvent> read_labelled(std::string_view word, const Declarations& declared,
                                           SourceFiles& files) {
    const Words parts = split(word, ':');
    if (parts.size() != 2) {
        files.error("expected device:control, with one colon, and not " + in_quotes(word));
        return std::nullopt;
    }
    const LabelledDevice* device = read_label(parts[0], declared, files);
    if (!device) return std::nullopt;
    return LabelledEvent{*device, parts[1]};
}

std::optional<HidControl> read_control(const LabelledDevice& device, std::string_view code,
                                       HidEvent event, SourceFiles& files) {
    const DeviceKind kind = device.device.kind;
    std::optional<std::int64_t> number = table_value(device, code);
    const std::optional<std::int64_t> written = read_decimal(code);
    std::string error;
    // Of our names only the digit keys look like numbers.
    if (!number && knows_our_names(device) &&
        (!written || code.size() == 1 || kind == DeviceKind::pad)) {
        if (auto control = find_control(kind, spelled_direction(device, code), event, error))
            return control;
    }
    if (!number && kind != DeviceKind::pad) number = written;
    if (number && *number >= 0 && *number <= highest_code)
        return HidControl{.code = static_cast<std::uint16_t>(*number)};
    if (number) {
        error = in_quotes(code) + " is out of range: a code is from 0 to 4095";
    } else if (device.table && (error.empty() || error.starts_with("unknown"))) {
        error = unknown_key("control", code, *device.table);
    }
    files.error(error);
    return std::nullopt;
}

std::vector<HidTrigger> read_triggers(const LabelledEvent& word, HidEvent event,
                                      SourceFiles& files) {
    const HidDevice device = word.device.device;
    const std::size_t errors = files.errors();
    const auto check = [&](const Error& error) {
        if (error) files.error(*error);
        return !error;
    };
    if (!check(event_error(device.kind, event))) return {};

    // A minus at the very end is an axis's direction.
    const std::size_t start = word.event.substr(0, word.event.size() - 1).rfind('-') + 1;
    const std::string_view code = word.event.substr(start);
    const HidControl control = read_control(word.device, code, event, files).value_or(HidControl{});
    ModifierReader modifiers{word.device, {.device = device, .control = control, .event = event}};
    if (start > 0) {
        for (const std::string_view modifier : split(word.event.substr(0, start - 1), '-'))
            if (!check(modifiers.add(modifier))) break;
    }
    if (event == HidEvent::move) check(modifiers.hold(code, control.code));
    if (files.errors() > errors) return {};
    std::vector<HidTrigger> triggers = modifiers.variants();
    warn_if_dead(triggers.front(), files);
    return triggers;
}

}  // namespace panbar::detail::hid
