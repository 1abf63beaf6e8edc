#pragma once

#include <compare>
#include <cstdint>

namespace panbar {

/// An instant or a length of time, in whole nanoseconds.
struct Time {
    std::int64_t ns = 0;

    friend constexpr auto operator<=>(Time, Time) = default;
    friend constexpr Time operator+(Time a, Time b) { return {a.ns + b.ns}; }
    friend constexpr Time operator-(Time a, Time b) { return {a.ns - b.ns}; }
    friend constexpr Time operator-(Time a) { return {-a.ns}; }
    friend constexpr Time operator*(Time a, std::int64_t times) { return {a.ns * times}; }
    friend constexpr Time operator/(Time a, std::int64_t parts) { return {a.ns / parts}; }
    constexpr Time& operator+=(Time other) { return *this = *this + other; }
    constexpr Time& operator-=(Time other) { return *this = *this - other; }
};

/// Later than any real time (73 years), and small enough that a sum of three does not overflow.
inline constexpr Time never{std::int64_t{1} << 61};

constexpr Time nanoseconds(std::int64_t count) { return {count}; }

namespace detail {
// Rounds in integers, so that the caller's floating-point flags cannot change the result.
constexpr Time from_half_nanoseconds(double halves) {
    if (halves > -0x1p62 && halves < 0x1p62) {
        const auto whole = static_cast<std::int64_t>(halves);
        return {(whole + (whole < 0 ? -1 : 1)) / 2};
    }
    if (halves > 0) return never;
    return halves < 0 ? -never : Time{};
}
}  // namespace detail

/// These round to the nearest nanosecond and stop at `never`. NaN gives 0.
constexpr Time microseconds(double count) { return detail::from_half_nanoseconds(count * 2e3); }
constexpr Time milliseconds(double count) { return detail::from_half_nanoseconds(count * 2e6); }
constexpr Time seconds(double count) { return detail::from_half_nanoseconds(count * 2e9); }

constexpr double to_seconds(Time time) { return static_cast<double>(time.ns) / 1e9; }
constexpr double to_milliseconds(Time time) { return static_cast<double>(time.ns) / 1e6; }

/// One moment on both scales. Real time never stops; game time follows pause and time scale.
struct Instant {
    Time real{};
    Time game{};

    friend constexpr bool operator==(Instant, Instant) = default;
};

/// The stretch of time that one step of the game covers: after `begin`, up to and with `end`.
struct StepTime {
    Instant begin{};
    Instant end{};

    /// The step's length in game time: what a simulation integrates over.
    constexpr double seconds() const { return to_seconds(end.game - begin.game); }
    constexpr double real_seconds() const { return to_seconds(end.real - begin.real); }
};

}  // namespace panbar
