#pragma once

#include <panbar/base/time.hpp>
#include <panbar/director/ids.hpp>

#include <algorithm>

namespace panbar::detail {

inline Time time_in(TimeDomain domain, Instant instant) {
    return domain == TimeDomain::real ? instant.real : instant.game;
}

/// Within `never` either way, where sums and differences cannot overflow.
inline Time bounded(Time time) { return std::clamp(time, -never, never); }
inline Instant bounded(Instant instant) { return {bounded(instant.real), bounded(instant.game)}; }

inline Instant shifted(Instant instant, Instant by) {
    return bounded(Instant{instant.real + by.real, instant.game + by.game});
}

inline Instant later_of(Instant a, Instant b) {
    return {std::max(a.real, b.real), std::max(a.game, b.game)};
}

/// The share of `length` that `passed` is, from 0 to 1. A length of 0 is over as it starts.
inline double share_of(Time passed, Time length) {
    if (passed >= length) return 1;
    return passed.ns > 0 ? static_cast<double>(passed.ns) / static_cast<double>(length.ns) : 0;
}

/// From 0 at 0 to 1 at 1, level at both ends.
inline double smooth_step(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

}  // namespace panbar::detail
