#include "input/rumbler.hpp"

#include <algorithm>

namespace panbar::detail {
namespace {

double ramp(Time passed, Time whole) {
    return passed < whole ? to_seconds(passed) / to_seconds(whole) : 1;
}

}  // namespace

void Rumbler::play(int player, const Rumble& effect, Time now) {
    if (effect.channel != 0) stop(player, effect.channel);
    if (effect.length <= Time{}) return;
    int count = 0;
    auto shortest = effects_.end();
    for (auto one = effects_.begin(); one != effects_.end(); ++one) {
        if (one->player != player) continue;
        if (count++ == 0 || one->end() < shortest->end()) shortest = one;
    }
    if (count == max_rumbles) effects_.erase(shortest);
    Effect& added = effects_.emplace_back(Effect{.player = player, .shape = effect, .start = now});
    added.shape.length = std::min(effect.length, never);
}

void Rumbler::stop(int player, int channel) {
    std::erase_if(effects_, [&](const Effect& one) {
        return one.player == player && (channel == 0 || one.shape.channel == channel);
    });
}

void Rumbler::pause() {
    std::erase_if(effects_, [](const Effect& one) { return !one.shape.always; });
}

void Rumbler::age() {
    for (Effect& one : effects_) one.fresh = false;
}

Time Rumbler::due() const {
    Time first = never;
    for (const Effect& one : effects_) first = std::min(first, one.end());
    return first;
}

void Rumbler::expire(Time now) {
    std::erase_if(effects_, [&](const Effect& one) { return one.end() <= now; });
}

Time Rumbler::next_bend(Time now) const {
    Time first = never;
    for (const Effect& one : effects_) {
        const bool rising = now < one.start + one.shape.attack;
        first = std::min(first, rising ? now : one.end() - one.shape.fade);
    }
    return std::max(first, now);
}

Motors Rumbler::mix(int player, Time now) const {
    Motors sum;
    for (const Effect& one : effects_) {
        const Rumble& shape = one.shape;
        Time age = std::max(now - one.start, Time{});
        if (one.fresh) age = std::min({age, shape.attack, shape.length / 2});
        if (one.player != player || age >= shape.length) continue;
        const double level =
            std::min(ramp(age, shape.attack), ramp(shape.length - age, shape.fade));
        sum.low += shape.low * level;
        sum.high += shape.high * level;
    }
    return {std::min(sum.low, 1.0), std::min(sum.high, 1.0)};
}

void Rumbler::hash(Hasher& hasher) const {
    for (const Effect& one : effects_) {
        hasher.add(one.player);
        hasher.add(Vec2{one.shape.low, one.shape.high});
        for (const Time time : {one.start, one.shape.length, one.shape.attack, one.shape.fade})
            hasher.add(time);
    }
}

}  // namespace panbar::detail
