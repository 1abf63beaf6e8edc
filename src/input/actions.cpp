#include <panbar/input/actions.hpp>

#include <algorithm>

namespace panbar {

int Actions::presses(ActionId action) const {
    return pressed(action) ? 1 + static_cast<int>(readings_->extras[action.index].presses) : 0;
}

int Actions::releases(ActionId action) const {
    return released(action) ? 1 + static_cast<int>(readings_->extras[action.index].releases) : 0;
}

Time Actions::pressed_at(ActionId action) const {
    return action.index < count_ ? readings_->details[action.index].pressed_at : -never;
}

Time Actions::released_at(ActionId action) const {
    return action.index < count_ ? readings_->details[action.index].released_at : -never;
}

Time Actions::time_held(ActionId action) const {
    if (held(action)) return readings_->now - pressed_at(action);
    return released(action) ? released_at(action) - pressed_at(action) : Time{};
}

double Actions::progress(ActionId action) const {
    if (held(action)) return 1;
    for (const Readings::Running& running : readings_->running)
        if (running.action == action.index && running.type == ChangeType::charge)
            return std::clamp(to_seconds(readings_->now - running.since) / running.value.x, 0.0,
                              1.0);
    return 0;
}

Vec2 Actions::rate(ActionId action) const {
    for (const Readings::Running& running : readings_->running)
        if (running.action == action.index && running.type == ChangeType::rate)
            return running.value;
    return {};
}

Vec2 Actions::value(ActionId action) const {
    if (has(action, Readings::delta))
        return has(action, Readings::moved) ? readings_->details[action.index].value : Vec2{};
    if (has(action, Readings::valued | Readings::moved))
        return readings_->details[action.index].value;
    return {held(action) ? 1.0 : 0.0, 0};
}

double Actions::strength(ActionId action) const { return length(value(action)); }

double Actions::axis(ActionId negative, ActionId positive) const {
    return strength(positive) - strength(negative);
}

Vec2 Actions::vector(ActionId left, ActionId right, ActionId up, ActionId down) const {
    const Vec2 sum{axis(left, right), readings_->y_up ? axis(down, up) : axis(up, down)};
    return sum / std::max(length(sum), 1.0);
}

Vec2 Actions::take(ActionId action) const {
    const Vec2 amount = value(action);
    if (has(action, Readings::moved)) flags_[action.index] ^= Readings::moved;
    return amount;
}

bool Actions::take_press(ActionId action, Time window) const {
    if (!has(action, Readings::unused_press)) return false;
    if (!pressed(action) && readings_->now - pressed_at(action) > window) return false;
    flags_[action.index] ^= Readings::unused_press;
    return true;
}

std::span<const Change> Actions::changes() const {
    if (!readings_->timeline) return {};
    return {*readings_->timeline + readings_->first_change,
            *readings_->timeline + readings_->end_change};
}

}  // namespace panbar
