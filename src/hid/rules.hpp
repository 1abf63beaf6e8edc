#pragma once

#include <panbar/base/fields.hpp>
#include <panbar/hid/map.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

// What holds for a map however it was made. Each `_error` says why not, or gives nothing.

namespace panbar::detail::hid {

using Error = std::optional<std::string>;

inline constexpr Time longest_delay = milliseconds(99'999);
inline constexpr Field dead_zone_field{.key = "dead_zone", .least = 0, .most = 0.99};
inline constexpr Field curve_field{.key = "curve", .least = 0.1, .most = 10};

Error device_error(HidDevice device);
Error event_error(DeviceKind device, HidEvent event);
Error trigger_error(const HidTrigger& trigger);
Error step_error(const HidStep& step);
/// For the script as a whole, given what starts it.
Error script_error(std::span<const HidStep> steps, HidEvent event);
Error shape_error(const HidShape& shape);
Error product_error(const HidProduct& product);
/// All of the above, and that every position in the map is in range.
Error map_error(const HidMap& map);

/// How an axis is read unless the map says otherwise.
HidShape default_shape(HidDevice device, std::uint16_t axis);

/// The parts of a trigger that an event is matched on. Of records with one key, the last holds.
std::uint64_t match_key(HidTrigger trigger);

/// Gives each name one position in a map's `names`. What it is given must outlast it.
class NamePool {
public:
    std::uint32_t position_of(std::string_view name, HidMap& map);

private:
    std::unordered_map<std::string_view, std::uint32_t> positions_;
};

}  // namespace panbar::detail::hid
