#include "director/transition.hpp"

namespace panbar::detail {
namespace {

// A carried velocity gives way to the curve over the first half of the blend. The hand-over is
// level at both ends, so there is no kink whatever the curve's slope.
double curve_share(const Transition& transition, double progress) {
    return transition.carry_velocity ? smooth_step(2 * progress) : 1;
}

}  // namespace

void Transition::take_shape(const Blend& blend) {
    carry_velocity = blend.carry_velocity;
    confined = blend.confined;
    route.swing = blend.swing;
    curve = blend.curve;
    key_count = blend.keys.size();
    std::copy(blend.keys.begin(), blend.keys.end(), keys.begin());
}

double Transition::weight(double progress) const {
    const double shaped =
        key_count > 0 ? ease(std::span{keys.data(), key_count}, progress) : ease(curve, progress);
    return shaped * curve_share(*this, progress);
}

Shot Transition::origin(Instant at, double progress) const {
    const double coasting = 1 - curve_share(*this, progress);
    const auto drifted = [&](Time since) {
        if (since < Time{}) return to_seconds(std::max(since, -reach));
        return to_seconds(std::min(since, length)) * coasting;
    };
    Shot shot = from;
    add_drift(shot, by_game, drifted(at.game - start.game));
    add_drift(shot, by_real, drifted(at.real - start.real));
    return shot;
}

}  // namespace panbar::detail
