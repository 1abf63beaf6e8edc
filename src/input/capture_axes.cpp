#include "input/capture_axes.hpp"

#include <cmath>

namespace panbar::detail {

Tilt tilt_at(const Devices& devices, Slot slot) {
    // A stick's event moves two axes, of which the second has the next slot.
    const Control axis = Tilts{rest_event(slot)}.begin()[slot - binding_slot(slot)].axis;
    return {axis, devices.value(axis).x};
}

Tilts::Tilts(const Event& event) {
    const Control control = control_of(event);
    if (slot_of(control) == no_slot) return;
    if (nature_of(control) == Nature::level)
        tilts_[count_++] = {control, event.bipolar ? (event.value.x + 1) / 2 : event.value.x};
    if (control.kind != ControlKind::stick) return;
    tilts_[count_++] = {{ControlKind::pad_axis, control.device, 0, 2 * control.code},
                        event.value.x};
    tilts_[count_++] = {{ControlKind::pad_axis, control.device, 0, 2 * control.code + 1},
                        event.value.y};
}

std::int8_t LeaningAxes::sign_of(const Tilt& tilt) const {
    return std::abs(tilt.value) >= level_ ? tilt.direction().sign : std::int8_t{0};
}

// An on-screen stick has a slot but no axis of its own.
void LeaningAxes::note(const Tilt& tilt) {
    if (slot_of(tilt.axis) != no_slot) signs_[index_of(tilt)] = sign_of(tilt);
}

void LeaningAxes::note_all(const Devices& devices) {
    for (Slot slot = button_slots; slot < end_axis_slot; ++slot) note(tilt_at(devices, slot));
}

void LeaningAxes::follow(const Tilt& tilt) {
    std::int8_t& sign = signs_[index_of(tilt)];
    if (sign != sign_of(tilt)) sign = 0;
}

}  // namespace panbar::detail
