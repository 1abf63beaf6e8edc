#pragma once

#include <cstdint>

namespace panbar::test {

/// How many times this thread has called `operator new`.
std::int64_t allocations();

/// How many times `work` allocates.
template <class Work>
std::int64_t allocations_in(Work&& work) {
    const std::int64_t before = allocations();
    work();
    return allocations() - before;
}

}  // namespace panbar::test
