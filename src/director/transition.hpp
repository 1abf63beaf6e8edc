#pragma once

#include <panbar/director/blend.hpp>

#include "director/mix.hpp"
#include "director/sway.hpp"
#include "director/timing.hpp"

#include <array>
#include <cstdint>

namespace panbar::detail {

/// An output's last blend. It holds all that it needs of the past, so the view is a function of
/// time and of the camera blended to, and cameras may come and go meanwhile.
struct Transition {
    /// Tells a blend's handles from those of the next. It is no part of a hash.
    std::uint64_t serial = 0;
    Instant start{};
    Time length{};
    TimeDomain domain = TimeDomain::real;
    /// False if there is nothing to come from, at any time.
    bool exists = false;

    CameraId previous{};
    /// It cut short another blend.
    bool interrupted = false;
    Shot from{};
    /// The hand-held drift that it had, if any.
    Sway from_sway{};
    bool has_sway = false;
    /// How the view was moving with each kind of time. A frame may show a moment up to `reach`
    /// before the start, since it lies between the last two steps.
    Drift by_game{};
    Drift by_real{};
    Time reach{};

    Route route{};
    bool carry_velocity = false;
    bool confined = false;
    Ease curve = Ease::linear;
    std::size_t key_count = 0;
    std::array<Vec2, Blend::most_keys> keys{};

    void take_shape(const Blend& blend);

    double progress(Instant at) const { return exists ? share_of(passed(at), length) : 1; }
    double weight(double progress) const;
    /// The shot that is being left.
    Shot origin(Instant at, double progress) const;

private:
    Time passed(Instant at) const { return time_in(domain, at) - time_in(domain, start); }
};

}  // namespace panbar::detail
