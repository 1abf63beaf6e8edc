#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace panbar::test {

/// Seeded numbers for property tests. The standard's distributions differ between libraries, so
/// they are not used: a seed that fails must fail on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_{seed} {}

    /// From `least` to `most`, both included.
    int integer(int least, int most) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{most} - least + 1);
        return static_cast<int>(least + static_cast<std::int64_t>(engine_() % count));
    }
    double number(double least, double most) {
        return least + (most - least) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    bool chance(double probability) { return number(0, 1) < probability; }
    template <class List>
    const auto& pick(const List& list) {
        return std::data(list)[integer(0, static_cast<int>(std::size(list)) - 1)];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace panbar::test
