#pragma once

#include <panbar/input/input.hpp>

#include <algorithm>
#include <utility>

namespace panbar::platform {

/// How long a back end's `wait` may sleep.
class Sleep {
public:
    /// Nothing the first time, since the first frame is yet to be drawn. An hour at most, which
    /// every platform's timeout can hold.
    Time length(const Input& input, Time now) {
        if (std::exchange(first_, false)) return {};
        return std::clamp(input.next_due() - now, Time{}, seconds(3600));
    }

private:
    bool first_ = true;
};

}  // namespace panbar::platform
