#include "director/sway.hpp"

#include <panbar/base/noise.hpp>

#include "director/framing.hpp"

namespace panbar::detail {
namespace {

constexpr std::uint64_t noise_channels = 4;
constexpr std::uint64_t first_handheld_channel = 2;

// Each part of the wobble is scaled by a curve of its own.
inline Sway noisy(const auto& most, double strength, int seed, std::uint64_t first_channel,
                  double phase, bool perspective) {
    const std::uint64_t channel = static_cast<std::uint64_t>(seed) * noise_channels + first_channel;
    const Vec3 flat = noise3(channel, phase) * strength;
    const Vec3 deep = perspective ? noise3(channel + 1, phase) * strength : Vec3{};
    return {scaled(most.offset, {flat.x, flat.y, deep.z}), scaled(most.turn, xy(deep)),
            most.angle * flat.z};
}

}  // namespace

void apply_sway(Shot& shot, const Sway& sway, const Conventions& conventions) {
    shot.pose.position += from_axes(screen_axes(shot, conventions), sway.offset);
    const Vec3 turn{sway.turn.y, sway.turn.x, sway.roll};
    const double angle = inlined::length(turn);
    if (angle > 1e-150)
        shot.pose.rotation = inlined::multiply(shot.pose.rotation,
                                               inlined::rotation_about_unit(turn / angle, angle));
}

Sway handheld_sway(const Handheld& handheld, int seed, Time time, bool perspective) {
    return noisy(handheld, 1, seed, first_handheld_channel, to_seconds(time) * handheld.frequency,
                 perspective);
}

const Trauma::Stretch& Trauma::stretch_at(Instant at) const {
    const TimeDomain domain = latest_.domain;
    return time_in(domain, at) < time_in(domain, latest_.since) ? earlier_ : latest_;
}

Sway Trauma::sway(const Shake& shake, Instant at, bool perspective) const {
    const Stretch& stretch = stretch_at(at);
    const double level = stretch.level_at(at);
    if (level == 0) return {};
    const double strength = shake.exponent == 2 ? level * level : math::pow(level, shake.exponent);
    return noisy(shake, strength, shake.seed, 0, stretch.phase_at(at), perspective);
}

void Trauma::begin_stretch(Instant now) {
    if (now == latest_.since) return;
    earlier_ = latest_;
    latest_.since = now;
    latest_.level = earlier_.level_at(now);
    latest_.phase = earlier_.phase_at(now);
}

void Trauma::add(double amount, Instant now) {
    begin_stretch(now);
    latest_.level = std::clamp(latest_.level + amount, 0.0, 1.0);
}

void Trauma::tune(const Shake& shake, TimeDomain domain, Instant now) {
    if (shake.decay == latest_.decay && shake.frequency == latest_.frequency &&
        domain == latest_.domain)
        return;
    begin_stretch(now);
    latest_.decay = shake.decay;
    latest_.frequency = shake.frequency;
    latest_.domain = domain;
}

void Trauma::shift(Instant by) {
    latest_.since = shifted(latest_.since, by);
    earlier_.since = shifted(earlier_.since, by);
}

void Trauma::put_off(Instant from, Instant to) {
    if (latest_.since != from) return;
    const double added = latest_.level - earlier_.level_at(from);
    latest_.since = to;
    latest_.level = std::clamp(earlier_.level_at(to) + added, 0.0, 1.0);
    latest_.phase = earlier_.phase_at(to);
}

double Blow::age(TimeDomain domain, Instant at) const {
    return share_of(time_in(domain, at) - time_in(domain, start), impulse.time);
}

Vec3 Blow::push(const Shot& shot, TimeDomain domain, Instant at) const {
    const Time passed = time_in(domain, at) - time_in(domain, start);
    const double left = 1 - age(domain, at);
    if (passed < Time{} || left == 0) return {};
    const Vec3 flatten{1, 1, shot.lens.is_2d() ? 0.0 : 1.0};
    const double away = length(scaled(shot.pose.position - impulse.position, flatten));
    const double felt = impulse.radius > 0 ? smooth_step(1 - away / impulse.radius) : 1;
    const double ringing = math::cos(2 * pi * impulse.frequency * to_seconds(passed));
    return scaled(impulse.push, flatten) * (felt * left * left * ringing);
}

}  // namespace panbar::detail
