#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/hid/handlers.hpp>
#include <panbar/hid/map.hpp>

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace panbar::detail::hid {

inline constexpr std::size_t kind_count = 3;
inline constexpr char station_separator = '/';

constexpr HidKind kind_sent_by(HidEvent event) {
    if (event == HidEvent::axis) return HidKind::axis;
    return event == HidEvent::move ? HidKind::motion : HidKind::command;
}

/// The target, its vehicle if it is a station, and the empty target: where to look, in order.
std::array<std::string_view, 3> lineage_of(std::string_view target);
bool descends_from(std::string_view target, std::string_view ancestor);

/// The handlers of every target.
class Receivers {
public:
    void set(const std::string& target, HidHandlers handlers);
    /// Null if there is none. It lasts until that target's handlers are set again.
    const HidHandlers::Entry* find(std::string_view target, std::string_view name,
                                   HidKind kind) const;
    /// Warns of each name that the map sends to a target with no handler for it.
    void check(const HidMap& map, Problems& problems) const;

private:
    /// Empty if the target or one of its stations has a handler.
    std::string complaint(std::string_view target, std::string_view name, HidKind kind) const;

    std::map<std::string, HidHandlers, std::less<>> handlers_;
};

}  // namespace panbar::detail::hid
