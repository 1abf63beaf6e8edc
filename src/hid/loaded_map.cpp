#include "hid/loaded_map.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <utility>

#include "hid/controls.hpp"
#include "hid/rules.hpp"
#include "input/shaping.hpp"

namespace panbar::detail::hid {
namespace {

/// Drivers differ in their spaces and letter case, so neither counts.
bool starts_with_product(std::string_view text, std::string_view wanted) {
    for (const char letter : wanted) {
        if (letter == ' ') continue;
        text = trim(text);
        if (!same_name(text.substr(0, 1), {&letter, 1})) return false;
        text.remove_prefix(1);
    }
    return true;
}

bool holds_product(std::string_view name, std::string_view wanted) {
    for (; !name.empty(); name.remove_prefix(1))
        if (starts_with_product(name, wanted)) return true;
    return false;
}

}  // namespace

LoadedMap::LoadedMap(HidMap map) : map_{std::move(map)}, index_{map_}, places_(index_.places()) {
    state_.real_numbers.fill(any_device);
    for (std::size_t seat = 0; seat < stick_count; ++seat)
        for (std::uint16_t axis = 0; axis < joystick_axes; ++axis)
            shapes_[seat][axis] = default_shape(stick_at(seat), axis);
    for (const HidShape& shape : map_.shapes)
        shapes_[stick_position(shape.device)][shape.axis] = shape;
    for (const HidProduct& product : map_.products)
        products_[stick_position(product.device)] = product.name;
    for (const HidRecord& record : map_.records)
        if (is_stick(record.trigger.device.kind))
            used_[stick_position(record.trigger.device)] = true;
}

std::size_t LoadedMap::position_of(HidDevice device) {
    if (is_stick(device.kind)) return stick_position(device);
    return stick_count + (device.kind == DeviceKind::mouse ? 1 : 0);
}

std::optional<std::size_t> LoadedMap::choose_seat(HidDevice real, std::string_view product) const {
    const std::size_t first = stick_position({real.kind, 0});
    const auto is_free = [&](std::size_t seat) { return state_.real_numbers[seat] == any_device; };
    std::optional<std::size_t> named;
    std::optional<std::size_t> spare;
    bool any_product = false;
    for (std::size_t seat = first; seat < first + max_joysticks; ++seat) {
        const std::string_view wanted = products_[seat];
        any_product = any_product || !wanted.empty();
        if (!is_free(seat)) continue;
        if (wanted.empty()) {
            if (used_[seat] && !spare) spare = seat;
        } else if (holds_product(product, wanted) &&
                   (!named || wanted.size() > products_[*named].size())) {
            named = seat;
        }
    }
    if (named) return named;
    // Numbers mean what they say until products shift them. A device on a tape has no name.
    const std::size_t own = stick_position(real);
    const bool keeps_number =
        !any_product || product.empty() || (products_[own].empty() && used_[own]);
    return keeps_number && is_free(own) ? own : spare;
}

void LoadedMap::plug(HidDevice real, std::string_view product) {
    if (const std::optional<std::size_t> seat = choose_seat(real, product))
        state_.real_numbers[*seat] = static_cast<std::int8_t>(real.number);
}

void LoadedMap::unplug(HidDevice real) {
    if (const std::optional<HidDevice> seat = seat_of(real))
        state_.real_numbers[stick_position(*seat)] = any_device;
}

std::optional<HidDevice> LoadedMap::seat_of(HidDevice real) const {
    if (!is_stick(real.kind)) return real;
    for (HidDevice seat{real.kind, 0}; seat.number < max_joysticks; ++seat.number)
        if (real_number(seat) == real.number) return seat;
    return std::nullopt;
}

int LoadedMap::real_number(HidDevice device) const {
    return is_stick(device.kind) ? int{state_.real_numbers[stick_position(device)]} : 0;
}

std::uint32_t LoadedMap::find(HidTrigger trigger) const {
    trigger.mode = state_.modes[position_of(trigger.device)];
    trigger.shift = shifted(trigger.device);
    return index_.find(trigger);
}

double LoadedMap::shaped(HidDevice device, std::uint16_t axis, double value) const {
    const HidShape& shape = shapes_[stick_position(device)][axis];
    const double size = respond(value < 0 ? -value : value, shape.dead_zone, 1, shape.curve);
    return size > 0 && (value < 0) != shape.invert ? -size : size;
}

void LoadedMap::set_state(const HidStep& step) {
    const std::size_t first = step.device ? position_of(*step.device) : 0;
    const std::size_t end = step.device ? first + 1 : device_count;
    if (step.mode) std::fill_n(state_.modes.data() + first, end - first, *step.mode);
    if (step.shift)
        std::fill_n(state_.shifts.data() + first, std::min(end, stick_count) - first, *step.shift);
}

void LoadedMap::continue_from(const LoadedMap& earlier) {
    int modes = static_cast<int>(map_.modes.size());
    for (const HidRecord& record : map_.records) modes = std::max(modes, record.trigger.mode + 1);
    for (std::size_t device = 0; device < device_count; ++device) {
        const std::string name = earlier.map_.mode_name(earlier.state_.modes[device]);
        for (int mode = 0; mode < std::min(modes, HidMap::max_modes); ++mode)
            if (map_.mode_name(mode) == name)
                state_.modes[device] = static_cast<std::uint8_t>(mode);
    }
    // Twin sticks must not change hands over an edit.
    if (products_ == earlier.products_ && used_ == earlier.used_)
        state_.real_numbers = earlier.state_.real_numbers;
}

void LoadedMap::hash(Hasher& hasher) const {
    for (const std::uint8_t mode : state_.modes) hasher.add(mode);
    for (const bool shift : state_.shifts) hasher.add(shift);
    for (const std::int8_t number : state_.real_numbers) hasher.add(number);
    for (const std::uint16_t place : places_) hasher.add(place);
}

}  // namespace panbar::detail::hid
