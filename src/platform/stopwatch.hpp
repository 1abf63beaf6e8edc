#pragma once

#include <panbar/base/time.hpp>

#include <chrono>

namespace panbar::platform {

/// Carries on from a platform's clock that is coarse, or that the game may set.
class Stopwatch {
public:
    explicit Stopwatch(Time start) : origin_{steady_time() - start} {}

    Time now() const { return steady_time() - origin_; }

    static Time steady_time() {
        const std::chrono::nanoseconds time = std::chrono::steady_clock::now().time_since_epoch();
        return nanoseconds(time.count());
    }

private:
    Time origin_;
};

}  // namespace panbar::platform
