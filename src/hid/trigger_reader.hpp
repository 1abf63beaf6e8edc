#pragma once

#include <panbar/hid/map.hpp>

#include <optional>
#include <string_view>
#include <vector>

#include "hid/declarations.hpp"
#include "hid/source_files.hpp"

// Each of these reports why it gives nothing.

namespace panbar::detail::hid {

/// A word such as `stick:SHIFT-Trigger`, taken apart.
struct LabelledEvent {
    LabelledDevice device;
    std::string_view event;
};

const LabelledDevice* read_label(std::string_view label, const Declarations& declared,
                                 SourceFiles& files);
std::optional<LabelledEvent> read_labelled(std::string_view word, const Declarations& declared,
                                           SourceFiles& files);

std::optional<HidControl> read_control(const LabelledDevice& device, std::string_view code,
                                       HidEvent event, SourceFiles& files);

/// One trigger for each way of choosing the sides of its modifiers, all in mode 0.
std::vector<HidTrigger> read_triggers(const LabelledEvent& word, HidEvent event,
                                      SourceFiles& files);

}  // namespace panbar::detail::hid
