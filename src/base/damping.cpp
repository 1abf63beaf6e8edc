#include <panbar/base/damping.hpp>

#include <panbar/base/math.hpp>

#include "base/inlined.hpp"

namespace panbar {

double damped_share(double damping, double seconds) {
    if (!(seconds > 0)) return 0;
    return damping > 0 ? -math::expm1(-damping * seconds) : 1;
}

double damped_gap(double gap, double velocity, double damping, double seconds) {
    if (!(seconds > 0)) return gap;
    if (!(damping > 0)) return 0;
    // The gap tends to velocity / damping. The division comes last so that it cannot overflow.
    const double share = damped_share(damping, seconds);
    return gap - gap * share + velocity * (share / damping);
}

double damped_gap(double gap, double velocity, double damping, double seconds, DeadBand band) {
    if (!(seconds > 0)) return gap;
    if (!(damping > 0)) return inlined::clamp(gap + velocity * seconds, band.least, band.most);

    const double entry = inlined::clamp(gap, band.least, band.most);
    if (const double past = gap - entry; past != 0) {
        const double past_at_end = damped_gap(past, velocity, damping, seconds);
        if (velocity == 0 || (past_at_end > 0) == (past > 0)) return entry + past_at_end;
        seconds -= math::log1p(-past * damping / velocity) / damping;
        if (!(seconds > 0)) return entry;
    }

    const double coasted = entry + velocity * seconds;
    const double edge = inlined::clamp(coasted, band.least, band.most);
    if (edge == coasted) return coasted;
    return edge + damped_gap(0, velocity, damping, (coasted - edge) / velocity);
}

}  // namespace panbar
