#pragma once

#include <panbar/base/text.hpp>
#include <panbar/hid/map.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "hid/words.hpp"

namespace panbar::detail::hid {

using Table = std::map<std::string_view, std::int64_t>;

struct LabelledDevice {
    HidDevice device{};
    const Table* table = nullptr;
    /// Its declaration was wrong. Lines that use it are skipped, since their errors would be false.
    bool broken = false;
};

/// What a map has named so far.
struct Declarations {
    std::map<std::string_view, Table> tables;
    std::map<std::string_view, LabelledDevice> devices;
    Words modes;

    std::optional<std::uint8_t> find_mode(std::string_view name) const {
        const auto found = std::find(modes.begin(), modes.end(), name);
        if (found == modes.end()) return std::nullopt;
        return static_cast<std::uint8_t>(found - modes.begin());
    }
    const LabelledDevice* find_device(std::string_view label) const {
        const auto found = devices.find(label);
        return found == devices.end() ? nullptr : &found->second;
    }
};

/// `unknown_name` among a map's keys. A huge one gives no suggestion, which would take long.
template <class Value>
std::string unknown_key(std::string_view what, std::string_view name,
                        const std::map<std::string_view, Value>& known) {
    Words names;
    if (known.size() <= 512)
        for (const auto& entry : known) names.push_back(entry.first);
    return unknown_name(what, name, names);
}

}  // namespace panbar::detail::hid
