#pragma once

#include <panbar/input/input.hpp>

#include <functional>
#include <vector>

namespace panbar::detail {

/// Decides what of typing a recording leaves out: the text, and every key that no action needs.
class Privacy {
public:
    /// A virtual device knows the modifier keys even while typing, so with one they stay in.
    Privacy(const Input& input, bool keeps_modifiers);

    /// Whether text was being captured after the last event or call.
    bool was_typing() const { return was_typing_; }
    /// For each event, in order.
    bool hides(const Event& event);
    /// For each call, before its line. Gives the presses that were hidden and that it makes matter,
    /// as the end of typing does for a key that is still held and moves the player.
    void reveal(const std::function<void(const Event&)>& write);

private:
    template <class Test>
    bool any_action(const Test& test) const;
    bool is_needed(const Event& press, bool typing) const;
    bool hides_key(const Event& event);

    const Input* input_;
    bool keeps_modifiers_;
    bool was_typing_;
    std::vector<Event> hidden_;  ///< The presses of the keys that are still down.
};

}  // namespace panbar::detail
