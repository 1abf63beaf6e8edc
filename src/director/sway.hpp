#pragma once

// What moves the render pose off the logical one: trauma, a hand-held camera and impulses.

#include <panbar/director/shake.hpp>
#include <panbar/director/stage.hpp>

#include "director/timing.hpp"

namespace panbar::detail {

/// A small move in the picture's own axes.
struct Sway {
    Vec3 offset{};
    Vec2 turn{};
    double roll = 0;

    friend Sway operator+(const Sway& a, const Sway& b) {
        return {a.offset + b.offset, a.turn + b.turn, a.roll + b.roll};
    }
    friend Sway operator*(const Sway& a, double k) {
        return {a.offset * k, a.turn * k, a.roll * k};
    }
    friend bool operator==(const Sway&, const Sway&) = default;
};

void apply_sway(Shot& shot, const Sway& sway, const Conventions& conventions);

Sway handheld_sway(const Handheld& handheld, int seed, Time time, bool perspective);

/// An output's trauma, as a function of time.
class Trauma {
public:
    double level(Instant at) const { return stretch_at(at).level_at(at); }
    Sway sway(const Shake& shake, Instant at, bool perspective) const;

    void add(double amount, Instant now);
    /// From now on it fades and moves as another camera says, with no jump.
    void tune(const Shake& shake, TimeDomain domain, Instant now);
    void shift(Instant by);
    /// If it last changed at `from`, that change comes at `to` instead.
    void put_off(Instant from, Instant to);

private:
    struct Stretch {
        Instant since{};
        double level = 0;
        double phase = 0;
        double decay = Shake{}.decay;
        double frequency = Shake{}.frequency;
        TimeDomain domain = TimeDomain::real;

        double seconds_to(Instant at) const {
            return to_seconds(std::max(time_in(domain, at) - time_in(domain, since), Time{}));
        }
        double level_at(Instant at) const { return std::max(level - decay * seconds_to(at), 0.0); }
        double phase_at(Instant at) const { return phase + frequency * seconds_to(at); }
    };

    const Stretch& stretch_at(Instant at) const;
    void begin_stretch(Instant now);

    Stretch latest_{};
    /// A frame may show a moment before the last change.
    Stretch earlier_{};
};

struct Blow {
    Impulse impulse{};
    Instant start{};

    /// The share of its time that has passed, from 0 to 1.
    double age(TimeDomain domain, Instant at) const;
    /// How far it has pushed a camera, in the world.
    Vec3 push(const Shot& shot, TimeDomain domain, Instant at) const;
};

}  // namespace panbar::detail
