#pragma once

#include <panbar/director/director.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/input.hpp>

// The lines that `panbar play` prints.

namespace panbar::cli {

/// The changes of the Input's frame, those of all players in the order of time.
void print_actions(const Input& input);
/// A line for each output that has a camera.
void print_cameras(const Director& director, Time time);

class MapPrinter final : public HidObserver {
public:
    void on_output(const HidOutput& output) override;
};

}  // namespace panbar::cli
