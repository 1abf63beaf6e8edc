#include "platform/x11/server_times.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <ranges>

#include "platform/stopwatch.hpp"

#if __has_include(<X11/Xlib.h>) && __has_include(<X11/extensions/XInput2.h>)
#include <X11/Xlib.h>
#include <X11/extensions/XInput2.h>
#define PANBAR_HAS_X11
#endif

namespace panbar::x11 {
namespace {

constexpr std::int64_t ns_per_ms = 1'000'000;
/// No event waits this long, so a stamp that is further off is on another clock.
constexpr std::int32_t oldest_ms = 60'000;

struct Sighting {
    Time seen{};
    std::optional<Time> happened{};
};

struct Record {
    /// Enough for a mouse that reports 8,000 times a second, through a stall of a quarter second.
    static constexpr std::size_t size = 4096;

    std::array<Sighting, size> ring{};
    std::uint64_t count = 0;
    /// The latest event that had a time, on the server's clock and on SDL's.
    std::uint32_t server_ms = 0;
    std::optional<Time> server_time{};
};

Record record;

std::optional<std::uint32_t> server_stamp([[maybe_unused]] const void* untyped) {
#ifdef PANBAR_HAS_X11
    const auto& event = *static_cast<const XEvent*>(untyped);
    switch (event.type) {
    case KeyPress:
    case KeyRelease: return static_cast<std::uint32_t>(event.xkey.time);
    case ButtonPress:
    case ButtonRelease: return static_cast<std::uint32_t>(event.xbutton.time);
    case MotionNotify: return static_cast<std::uint32_t>(event.xmotion.time);
    case GenericEvent:
        // SDL asks for no such events but those of XInput 2, which all start alike.
        if (const auto* input = static_cast<const XIEvent*>(event.xcookie.data))
            return static_cast<std::uint32_t>(input->time);
        break;
    default: break;
    }
#endif
    return {};
}

/// A local server counts the milliseconds of the system's monotonic clock, in 32 bits.
std::optional<Time> age_of(std::uint32_t server_ms, Time monotonic) {
    const auto ms =
        static_cast<std::int32_t>(static_cast<std::uint32_t>(monotonic.ns / ns_per_ms) - server_ms);
    if (ms < 0 || ms > oldest_ms) return {};
    return nanoseconds(ms * ns_per_ms + monotonic.ns % ns_per_ms);
}

}  // namespace

bool available() {
#ifdef PANBAR_HAS_X11
    return true;
#else
    return false;
#endif
}

void see(const void* event, Time (*ticks)()) {
    // The two clocks are read again if the thread was put aside between them.
    Time now{};
    Time monotonic{};
    for (int tries = 0; tries == 0 || (tries < 4 && ticks() - now > microseconds(100)); ++tries) {
        now = ticks();
        monotonic = platform::Stopwatch::steady_time();
    }
    // SDL's clock starts again when SDL does.
    if (record.count > 0 && now < record.ring.at((record.count - 1) % Record::size).seen)
        record.count = 0;
    Sighting sighting{.seen = now};
    if (const std::optional<std::uint32_t> stamp = server_stamp(event)) {
        if (const std::optional<Time> age = age_of(*stamp, monotonic))
            sighting.happened = now - *age;
        record.server_ms = *stamp;
        record.server_time = sighting.happened;
    }
    record.ring.at(record.count++ % Record::size) = sighting;
}

std::optional<Time> true_time(Time stamp) {
    // In relative mode, SDL 3.4 stamps motion with the server's milliseconds as they are.
    if (record.server_time && stamp.ns <= UINT32_MAX) {
        const auto ms =
            static_cast<std::int32_t>(record.server_ms - static_cast<std::uint32_t>(stamp.ns));
        if (ms >= 0 && ms < oldest_ms) return *record.server_time - nanoseconds(ms * ns_per_ms);
    }
    const std::uint64_t oldest = record.count - std::min<std::uint64_t>(record.count, Record::size);
    const auto sighting = [](std::uint64_t index) { return record.ring.at(index % Record::size); };
    const auto kept = std::views::iota(oldest, record.count);
    const auto after = std::ranges::partition_point(
        kept, [&](std::uint64_t index) { return sighting(index).seen <= stamp; });
    if (after == kept.begin()) return {};
    return sighting(*(after - 1)).happened;
}

}  // namespace panbar::x11
