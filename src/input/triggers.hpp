#pragma once

#include <panbar/input/action.hpp>

namespace panbar::detail {

/// Turns the ups and downs of a button's bindings into whether the action is on. A call that
/// returns true also fires it: a fresh press now, however it stands afterwards.
struct TriggerState {
    Time mark = -never;  ///< When the bindings last went down or up.
    Time due = never;
    int taps = 0;
    bool down = false;  ///< Some binding is held.
    bool on = false;

    /// `in_sequence` is whether a sequence's steps have just been done.
    void go_down(const Trigger& trigger, Time now, bool in_sequence);
    bool go_up(const Trigger& trigger, Time now, bool cancelled);
    /// To be called at `due`.
    bool expire(const Trigger& trigger);
    /// Forgets what earlier presses left behind: a toggle that is on, and taps so far.
    void forget(const Trigger& trigger);
};

}  // namespace panbar::detail
