#include "input/gyros.hpp"

#include <panbar/base/math.hpp>
#include <panbar/base/quat.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace panbar::detail {
namespace {

/// What passes for lying still. The noise of a pad on a table is well under the tremor of a hand,
/// which is what keeps slow aiming from being taken for drift.
struct StillLimits {
    double drift;    ///< The most that the mean may be,
    double noise;    ///< the deviation from it,
    double jolt;     ///< and any one sample's distance from it, in radians a second.
    double tipping;  ///< How far the acceleration may move, in m/s².
};
constexpr StillLimits unasked_limits{degrees(4), degrees(0.4), degrees(2), 0.25};
constexpr StillLimits asked_limits{degrees(20), degrees(2), degrees(8), 1};
constexpr double still_seconds = 1;

/// How fast the accelerometer corrects the way up, per second. It also feels every shake.
constexpr double up_correction = 2;

/// The pad may lean by 45° before turning about the vertical counts for less than all of a turn.
constexpr double lean_allowance = 1.4142135623730951;

/// In radians a second, to the right and down.
Vec2 aim_of(Vec3 spin, Vec3 up, GyroSpace space) {
    if (space == GyroSpace::local) return {-spin.y, -spin.x};
    const double about_vertical = spin.y * up.y + spin.z * up.z;
    const double size =
        std::min(std::abs(about_vertical) * lean_allowance, length(Vec2{spin.y, spin.z}));
    return {-std::copysign(size, about_vertical), -spin.x};
}

// Motion passes at once from `steady_below` up, and lags wholly below half of that.
Vec2 steadied(Vec2 rate, double seconds, const GyroSettings& settings, Vec2& lagging) {
    const bool steadies = settings.steady_below > 0 && settings.steady_time > Time{};
    if (!steadies) return rate * seconds + std::exchange(lagging, {});
    const double direct = std::clamp(2 * length(rate) / settings.steady_below - 1, 0.0, 1.0);
    lagging += rate * (seconds * (1 - direct));
    constexpr double trifling = 1e-9;
    const double share = -math::expm1(-seconds / to_seconds(settings.steady_time));
    const Vec2 paid = length(lagging) < trifling ? lagging : lagging * share;
    lagging -= paid;
    return rate * (seconds * direct) + paid;
}

}  // namespace

void MotionTracker::watch(Vec3 raw, double seconds, bool automatic) {
    const StillLimits& limits = asked_ ? asked_limits : unasked_limits;
    if (still_.seconds == 0 || distance(raw, still_.sum / still_.seconds) > limits.jolt ||
        distance(acceleration_, still_.first_acceleration) > limits.tipping)
        still_ = {.first_acceleration = acceleration_};
    still_.seconds += seconds;
    still_.sum += raw * seconds;
    still_.squares += dot(raw, raw) * seconds;
    if (still_.seconds < still_seconds) return;

    const Vec3 mean = still_.sum / still_.seconds;
    const double variance = still_.squares / still_.seconds - dot(mean, mean);
    still_ = {};
    if (!(asked_ || automatic) || length(mean) > limits.drift ||
        variance > limits.noise * limits.noise)
        return;
    bias_ = mean;
    calibrated_ = true;
    asked_ = false;
}

Vec3 MotionTracker::turn(Vec3 raw, double seconds, bool automatic) {
    sampled_ = true;
    watch(raw, seconds, automatic);
    const Vec3 spin = raw - bias_;
    if (acceleration_ != Vec3{}) {
        const Vec3 turned = rotate(rotation_about(spin, -length(spin) * seconds), up_);
        const double share = -math::expm1(-up_correction * seconds);
        up_ = normalized(lerp(turned, normalized(acceleration_), share), turned);
    }
    return spin;
}

void MotionTracker::accelerate(Vec3 acceleration) {
    if (acceleration == Vec3{}) return;
    if (acceleration_ == Vec3{}) up_ = normalized(acceleration, up_);
    acceleration_ = acceleration;
}

void MotionTracker::calibrate() {
    asked_ = true;
    still_ = {};
}

GyroStatus MotionTracker::status() const {
    if (!sampled_) return GyroStatus::absent;
    if (asked_) return GyroStatus::calibrating;
    return calibrated_ ? GyroStatus::calibrated : GyroStatus::uncalibrated;
}

void MotionTracker::hash(Hasher& hasher) const {
    for (const Vec3 value : {bias_, up_, still_.sum}) hasher.add(value);
    hasher.add(asked_);
}

Gyros::Pad& Gyros::pad_of(int number) {
    for (Pad& pad : pads_)
        if (pad.number == number) return pad;
    return pads_.emplace_back(Pad{.number = number});
}

void Gyros::on_gyro(const Event& event, bool taken) {
    const std::vector<Evaluator*>& players = situation_->players;
    const bool automatic = std::any_of(players.begin(), players.end(), [&](const Evaluator* one) {
        return one->own_devices().has(DeviceKind::pad, event.device) &&
               one->look().gyro.auto_calibrate;
    });
    Pad& pad = pad_of(event.device);
    const double seconds = to_seconds(event.length());
    const Vec3 spin = pad.tracker.turn(event.vector(), seconds, automatic);

    const Slot slot = first_gyro_slot + event.device;
    for (std::size_t i = 0; i < players.size(); ++i) {
        const GyroSettings& settings = players[i]->look().gyro;
        if (taken || !situation_->devices.now.focused || !settings.enabled ||
            !players[i]->listens_to(slot) || players[i]->suspends_gyro()) {
            pad.lagging[i] = {};
            continue;
        }
        const Vec2 rate = aim_of(spin, pad.tracker.up(), settings.space);
        const Vec2 signs = signs_of(settings.invert_x, settings.invert_y);
        players[i]->on_amount(slot, scaled(steadied(rate, seconds, settings, pad.lagging[i]),
                                           scaled(settings.sensitivity, signs)));
    }
}

void Gyros::on_accelerometer(const Event& event) {
    pad_of(event.device).tracker.accelerate(event.vector());
}

void Gyros::on_unplug(int pad) {
    std::erase_if(pads_, [&](const Pad& one) { return one.number == pad; });
}

void Gyros::calibrate(int player) {
    const DeviceSet own =
        situation_->devices.plugged_among(situation_->players[player]->own_devices());
    for (int pad = 0; pad < max_pads; ++pad)
        if (own.has(DeviceKind::pad, pad)) pad_of(pad).tracker.calibrate();
}

// Of several pads, the one that is furthest from ready.
GyroStatus Gyros::status(int player) const {
    GyroStatus result = GyroStatus::absent;
    for (const Pad& pad : pads_) {
        const GyroStatus one = pad.tracker.status();
        if (situation_->players[player]->own_devices().has(DeviceKind::pad, pad.number) &&
            one != GyroStatus::absent && (result == GyroStatus::absent || one < result))
            result = one;
    }
    return result;
}

bool Gyros::is_wanted(int pad) const {
    return std::any_of(
        situation_->players.begin(), situation_->players.end(), [&](const Evaluator* one) {
            return one->look().gyro.enabled && !one->wiring().at(first_gyro_slot + pad).empty();
        });
}

void Gyros::hash(Hasher& hasher) const {
    for (const Pad& pad : pads_) {
        hasher.add(pad.number);
        pad.tracker.hash(hasher);
        for (const Vec2 owed : pad.lagging) hasher.add(owed);
    }
}

}  // namespace panbar::detail
