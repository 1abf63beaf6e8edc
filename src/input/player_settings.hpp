#pragma once

#include <panbar/base/fields.hpp>
#include <panbar/input/touch.hpp>

namespace panbar::detail {

template <class Settings>
bool in_range(Settings settings) {
    Problems problems;
    RangeChecker ranges{{}, problems};
    describe(ranges, settings);
    return problems.empty();
}

/// In range, and with no more on-screen controls than there can be.
bool is_sound(const TouchSettings& settings);

}  // namespace panbar::detail
