#pragma once

// On X11, SDL3 stamps an event when it pumps it. The X server's own stamp is seen by SDL's event
// hook just before, so an SDL event belongs to the last X event that was seen before its stamp.
// The record is one for the process, as the hook is.

#include <panbar/base/time.hpp>

#include <optional>

namespace panbar::x11 {

/// Whether X11's headers were there when this was built.
bool available();

/// `event` is an XEvent, which SDL is about to translate. `ticks` reads SDL's clock.
void see(const void* event, Time (*ticks)());

/// When the event that SDL stamped at `stamp` happened, on SDL's clock. Nothing if it came from no
/// key or pointer, or if the server is on another machine's clock.
std::optional<Time> true_time(Time stamp);

}  // namespace panbar::x11
