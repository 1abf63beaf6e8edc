#include "input/flicks.hpp"

#include <panbar/base/math.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace panbar::detail {
namespace {

/// A flick's turn is given out at its own times, so that frames have no part in it.
constexpr Time flick_tick = milliseconds(1);

Slot flick_slot_of(Control stick) {
    stick.kind = ControlKind::flick;
    return slot_of(stick);
}

}  // namespace

bool Flicks::on_stick(Control stick) {
    bool used = false;
    for (std::size_t player = 0; player < situation_->players.size(); ++player) {
        auto flick = std::find_if(flicks_.begin(), flicks_.end(), [&](const Flick& one) {
            return one.player == player && one.stick == stick;
        });
        if (flick == flicks_.end()) {
            if (situation_->players[player]->wiring().at(flick_slot_of(stick)).empty()) continue;
            flick = flicks_.insert(flick, {.player = player, .stick = stick});
        }
        // A report may bring x and y as two events, and between them the stick points elsewhere.
        flick->read_at = situation_->now + Time{1};
        situation_->due = std::min(situation_->due, flick->read_at);
        used = true;
    }
    return used;
}

void Flicks::give(const Flick& flick, double angle) const {
    situation_->players[flick.player]->on_amount(flick_slot_of(flick.stick), {angle, 0});
}

void Flicks::read(Flick& flick) const {
    flick.read_at = never;
    const FlickSettings& settings = situation_->players[flick.player]->look().flick;
    const Slot slot = slot_of(flick.stick);
    const DeviceState& devices = situation_->devices;
    const Vec2 tilt{devices.level(slot), devices.level(slot + 1)};
    const bool was_engaged = flick.engaged;
    flick.engaged = past_threshold(length(tilt), settings.threshold, was_engaged);
    // On its way back to the centre a stick wanders, and that is no sweep.
    if (length(tilt) < settings.threshold) return;
    const double angle = math::atan2(tilt.x, -tilt.y);
    const double before = std::exchange(flick.angle, angle);
    // What the UI took is used up, or the next tremor would be a flick.
    if (length(Vec2{devices.reached_level(slot), devices.reached_level(slot + 1)}) <
        settings.threshold)
        return;
    if (was_engaged) {
        give(flick, wrap_angle(angle - before));
    } else if (std::abs(angle) > settings.forward) {
        flick.total += angle - flick.given;
        flick.given = 0;
        flick.start = flick.next = situation_->now;
    }
}

void Flicks::turn(Flick& flick) const {
    const Time whole = situation_->players[flick.player]->look().flick.time;
    const Time left = flick.start + whole - situation_->now;
    const double rest = left > Time{} ? to_seconds(left) / to_seconds(whole) : 0;
    const double reached = flick.total * (1 - rest * rest);
    give(flick, reached - flick.given);
    flick.given = reached;
    flick.next = situation_->now + std::min(left, flick_tick);
    if (left > Time{}) return;
    flick.next = never;
    flick.total = flick.given = 0;
}

Time Flicks::due() const {
    Time first = never;
    for (const Flick& flick : flicks_) first = std::min({first, flick.read_at, flick.next});
    return first;
}

void Flicks::expire() {
    for (Flick& flick : flicks_) {
        if (flick.read_at <= situation_->now) read(flick);
        if (flick.next <= situation_->now) turn(flick);
    }
    std::erase_if(flicks_, [](const Flick& flick) {
        return !flick.engaged && flick.read_at == never && flick.next == never;
    });
}

void Flicks::hash(Hasher& hasher) const {
    for (const Flick& flick : flicks_) {
        hasher.add(flick.engaged);
        hasher.add(Vec3{flick.angle, flick.total, flick.given});
    }
}

}  // namespace panbar::detail
