#include "input/capture_axes.hpp"

#include <cmath>

namespace panbar::detail {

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

void LeaningAxes::note(const Tilt& tilt) { signs_[index_of(tilt)] = sign_of(tilt); }

void LeaningAxes::note_all(const Devices& devices) {
    for (Slot slot = button_slots; slot < end_axis_slot; ++slot) {
        const Control axis = control_of(rest_event(slot));
        note({axis, devices.value(axis).x});
    }
}

void LeaningAxes::follow(const Tilt& tilt) {
    std::int8_t& sign = signs_[index_of(tilt)];
    if (sign != sign_of(tilt)) sign = 0;
}

}  // namespace panbar::detail
