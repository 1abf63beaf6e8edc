#pragma once

#include <panbar/hid/map.hpp>

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace panbar::detail::hid {

inline constexpr std::uint32_t no_record = 0xFFFFFFFF;

/// Finds a trigger's record in the same time however many there are.
class RecordIndex {
public:
    /// What neighbouring records share when they are one binding: they have the same steps, and
    /// differ only in the sides of their modifiers or, on a keyboard, in their mode.
    struct Script {
        /// Which of the map's places in cycles is its own. All that never yield have place 0.
        std::uint32_t place = 0;
        /// From this step on it would never yield or end.
        std::uint32_t endless_from = no_record;
    };

    explicit RecordIndex(const HidMap& map);

    /// With both sides of a modifier held, a binding for either side matches too.
    std::uint32_t find(HidTrigger trigger) const;
    const Script& script(std::uint32_t record) const { return scripts_[script_of_[record]]; }
    std::size_t places() const { return places_; }

private:
    std::unordered_map<std::uint64_t, std::uint32_t> records_;
    std::vector<std::uint32_t> script_of_;
    std::vector<Script> scripts_;
    std::uint32_t places_ = 1;
};

}  // namespace panbar::detail::hid
