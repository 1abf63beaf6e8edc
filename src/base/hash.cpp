#include <panbar/base/hash.hpp>

#include <bit>
#include <cmath>

namespace panbar {

// The SplitMix64 finaliser: every bit of the input reaches every bit of the state.
void Hasher::mix(std::uint64_t bits) {
    std::uint64_t x = (state_ ^ bits) + 0x9E3779B97F4A7C15;
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EB;
    state_ = x ^ (x >> 31U);
}

void Hasher::add(double value) {
    mix(std::isnan(value) ? ~std::uint64_t{0} : std::bit_cast<std::uint64_t>(value + 0.0));
}

void Hasher::add(Vec2 value) {
    add(value.x);
    add(value.y);
}

void Hasher::add(Vec3 value) {
    add(Vec2{value.x, value.y});
    add(value.z);
}

void Hasher::add(std::string_view text) {
    add(text.size());
    for (const char byte : text) add(static_cast<unsigned char>(byte));
}

}  // namespace panbar
