#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

namespace panbar::fuzz {

/// What each program defines. It stops through `require` when a promise is broken.
void run(std::string_view input);

/// Reads choices off the front of the fuzzer's input, and zeros once that is used up.
class Bytes {
public:
    explicit Bytes(std::string_view input) : rest_{input} {}

    bool empty() const { return rest_.empty(); }
    std::uint8_t byte() {
        if (rest_.empty()) return 0;
        const auto first = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        return first;
    }
    int below(int count) { return byte() % count; }
    bool flag() { return below(2) == 1; }
    /// Mostly small and ordinary; now and then one that breaks arithmetic.
    double number() {
        using Limits = std::numeric_limits<double>;
        constexpr std::array odd{Limits::quiet_NaN(),
                                 Limits::infinity(),
                                 -Limits::infinity(),
                                 1e308,
                                 -1e308,
                                 1e-308,
                                 1e15,
                                 1e-9};
        const std::size_t choice = byte();
        return choice >= 256 - odd.size() ? odd[255 - choice]
                                          : static_cast<std::int8_t>(choice + 8) / 8.0 - 1;
    }
    Vec2 pair() { return {number(), number()}; }
    Vec3 triple() { return {number(), number(), number()}; }

private:
    std::string_view rest_;
};

}  // namespace panbar::fuzz

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    panbar::fuzz::run({data, size});
    return 0;
}
