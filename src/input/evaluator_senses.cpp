#include <algorithm>

#include "input/evaluator.hpp"

namespace panbar::detail {

bool Evaluator::listens_to(Slot slot) const {
    const std::span<const Link> links = wiring_.at(slot);
    return std::any_of(links.begin(), links.end(), [](const Link& link) { return link.open; });
}

bool Evaluator::suspends_gyro() const {
    return std::any_of(states_.begin(), states_.end(), [&](const State& state) {
        return state.held && action_at(state.action).suspends_gyro;
    });
}

// A finger's movement looks as the mouse's does. The other amounts are angles and ratios already.
void Evaluator::on_amount(Slot slot, Vec2 amount) {
    if (situation_->settings.y_up) amount.y = -amount.y;
    const bool is_movement = slot - first_gesture_slot <= static_cast<Slot>(TouchGesture::pan);
    std::uint32_t served = ActionId::no_index;
    for (const Link& link : wiring_.at(slot)) {
        if (!link.wins || link.action == served || state_of(link.action).is_forced) continue;
        served = link.action;
        const Action& action = action_at(link.action);
        Vec2 factor = action_factor(action);
        if (is_movement)
            factor = action.look ? output_factor(action) * action.look->mouse
                                 : scaled(factor, situation_->devices.now.density);
        if (const Vec2 value = scaled(amount, factor) + Vec2{}; value != Vec2{})
            emit(link.action, ChangeType::amount, value);
    }
}

void Evaluator::on_place(Slot slot) {
    for (const Link& link : wiring_.at(slot)) refresh(link.action, false);
}

// With both the mouse and fingers bound, it is the place of whichever moved last.
std::optional<Vec2> Evaluator::place_of(std::uint32_t action) const {
    const DeviceState& devices = situation_->devices;
    std::optional<Vec2> place;
    for (const std::uint32_t index : wiring_.of_action(action)) {
        const Link& link = wiring_.links[index];
        const bool is_touch = link.slot == touch_position_slot;
        if (link.wins && (!place || is_touch == devices.now.touched_last))
            place = is_touch ? devices.touch_pixels() : devices.cursor_pixels();
    }
    return place;
}

}  // namespace panbar::detail
