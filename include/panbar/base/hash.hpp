#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace panbar {

/// Folds values into 64 bits that are the same on every platform. It takes values and never the
/// bytes of a struct, whose padding differs. It finds accidents, not forgeries.
class Hasher {
public:
    template <std::integral Integer>
    void add(Integer value) {
        mix(static_cast<std::uint64_t>(value));
    }
    /// 0 and -0 count as one value, and so do all NaNs.
    void add(double value);
    void add(Time value) { add(value.ns); }
    void add(Vec2 value);
    void add(Vec3 value);
    void add(std::string_view text);

    std::uint64_t value() const { return state_; }

private:
    void mix(std::uint64_t bits);

    std::uint64_t state_ = 0;
};

}  // namespace panbar
