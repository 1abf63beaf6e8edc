#pragma once

#include <panbar/hid/virtual_device.hpp>

#include <deque>

#include "frame/solids.hpp"
#include "scenes/cockpit/world.hpp"

namespace playground::cockpit {

/// Keeps the latest things that the maps sent.
struct Log : pb::HidObserver {
    struct Entry {
        std::string name;
        pb::Time time{};
        std::string detail;  ///< An axis's value, or how often a command came in a row.
        int count = 1;
    };

    void on_output(const pb::HidOutput& output) override;

    std::deque<Entry> entries;  ///< The newest first.
};

void draw_landscape(Canvas& canvas, Solids& solids, const pb::View& view, const World& world);
/// The frame that the seat looks through, with its instruments.
void draw_sights(Canvas& canvas, const pb::View& view, const World& world);
/// What the virtual device is doing, in three panels side by side.
void draw_readout(Canvas& canvas, pb::Rect area, const pb::VirtualDevice& device, const Log& log,
                  pb::Time now);

}  // namespace playground::cockpit
