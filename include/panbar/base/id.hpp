#pragma once

#include <compare>
#include <cstdint>

namespace panbar {

/// Names one thing of a kind. A default id names nothing, and so does the id of a thing that was
/// removed: both are harmless to use.
template <class Kind>
struct Id {
    static constexpr std::uint32_t no_index = 0xFFFFFFFF;

    std::uint32_t index = no_index;
    /// Tells apart the things that have had this index.
    std::uint32_t generation = 0;

    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

}  // namespace panbar
