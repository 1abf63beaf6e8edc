#pragma once

// Several numbers that take each operation together. With GCC and Clang they are the processor's
// vectors, and elsewhere plain arrays. Each lane rounds as a lone number would, so the results are
// the same bit for bit either way.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#if defined(__has_builtin) && !defined(PANBAR_PLAIN_LANES)
#if __has_builtin(__builtin_shufflevector)
#define PANBAR_VECTOR_LANES
#endif
#endif

namespace panbar::inlined {

#ifdef PANBAR_VECTOR_LANES

using Double2 = double __attribute__((vector_size(16)));
using Float4 = float __attribute__((vector_size(16)));
using Bits4 = std::uint32_t __attribute__((vector_size(16)));

/// What comparing two `Double2` gives: all ones in a lane where it holds, and else 0.
using Mask2 = decltype(Double2{} < Double2{});

inline Double2 where(Mask2 mask, Double2 yes, Double2 no) { return mask ? yes : no; }
inline bool both(Mask2 mask) {
#ifdef __SSE2__
    return __builtin_ia32_movmskpd(std::bit_cast<Double2>(mask)) == 3;
#else
    return (mask[0] & mask[1]) != 0;
#endif
}

/// Two lanes of `a` and then two of `b`.
template <int A0, int A1, int B0, int B1>
inline Float4 pick(Float4 a, Float4 b) {
    return __builtin_shufflevector(a, b, A0, A1, B0 + 4, B1 + 4);
}

template <int A, int B, int C, int D>
inline Float4 pick(Float4 a) {
    // As integers, x86 can shuffle into another register with no copy first.
    const auto bits = std::bit_cast<Bits4>(a);
    return std::bit_cast<Float4>(__builtin_shufflevector(bits, bits, A, B, C, D));
}

inline Float4 magnitude(Float4 a) {
    return std::bit_cast<Float4>(std::bit_cast<Bits4>(a) & 0x7FFFFFFFU);
}

inline Double2 magnitude(Double2 a) {
    return std::bit_cast<Double2>(std::bit_cast<Mask2>(a) & INT64_MAX);
}

inline double lane_sum(Double2 a) {
    const auto bits = std::bit_cast<Bits4>(a);
    return a[0] + std::bit_cast<Double2>(__builtin_shufflevector(bits, bits, 2, 3, 2, 3))[0];
}
inline Float4 to_floats(double x, double y, double z, double w) {
    using Double4 = double __attribute__((vector_size(32)));
    return __builtin_convertvector((Double4{x, y, z, w}), Float4);
}

#else

template <class Number, std::size_t Count>
struct Lanes {
    std::array<Number, Count> lanes;

    constexpr Number operator[](std::size_t i) const { return lanes[i]; }
    template <class Operation>
    constexpr Lanes with(Lanes other, Operation operation) const {
        for (std::size_t i = 0; i < Count; ++i) other.lanes[i] = operation(lanes[i], other[i]);
        return other;
    }
    constexpr Lanes operator+(Lanes b) const {
        return with(b, [](Number p, Number q) { return p + q; });
    }
    constexpr Lanes operator-(Lanes b) const {
        return with(b, [](Number p, Number q) { return p - q; });
    }
    constexpr Lanes operator*(Lanes b) const {
        return with(b, [](Number p, Number q) { return p * q; });
    }
    constexpr Lanes operator/(Lanes b) const {
        return with(b, [](Number p, Number q) { return p / q; });
    }
};

using Double2 = Lanes<double, 2>;
using Float4 = Lanes<float, 4>;
using Mask2 = Lanes<bool, 2>;

inline Mask2 operator<(Double2 a, Double2 b) { return {a[0] < b[0], a[1] < b[1]}; }
inline Mask2 operator>(Double2 a, Double2 b) { return b < a; }
inline Mask2 operator==(Double2 a, Double2 b) { return {a[0] == b[0], a[1] == b[1]}; }
inline Mask2 operator&(Mask2 a, Mask2 b) { return {a[0] && b[0], a[1] && b[1]}; }
inline Mask2 operator|(Mask2 a, Mask2 b) { return {a[0] || b[0], a[1] || b[1]}; }
inline bool both(Mask2 mask) { return mask[0] && mask[1]; }
inline double lane_sum(Double2 a) { return a[0] + a[1]; }
inline Double2 where(Mask2 mask, Double2 yes, Double2 no) {
    return {mask[0] ? yes[0] : no[0], mask[1] ? yes[1] : no[1]};
}

template <int A0, int A1, int B0, int B1>
inline Float4 pick(Float4 a, Float4 b) {
    return {a[A0], a[A1], b[B0], b[B1]};
}

template <int A, int B, int C, int D>
inline Float4 pick(Float4 a) {
    return pick<A, B, C, D>(a, a);
}

template <class Number, std::size_t Count>
inline Lanes<Number, Count> magnitude(Lanes<Number, Count> a) {
    return a.with(a, [](Number p, Number /*q*/) { return p < 0 ? -p : p; });
}

inline Float4 to_floats(double x, double y, double z, double w) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z),
            static_cast<float>(w)};
}

#endif

/// One lane in all four.
template <int Lane>
inline Float4 spread(Float4 a) {
    return pick<Lane, Lane, Lane, Lane>(a);
}

inline Float4 spread(double value) { return spread<0>(to_floats(value, 0, 0, 0)); }

/// The sum of the lanes, in all four.
inline Float4 lane_sum(Float4 a) {
    const Float4 pairs = a + pick<2, 3, 0, 1>(a);
    return pairs + pick<1, 0, 3, 2>(pairs);
}

}  // namespace panbar::inlined
