#pragma once

#include <optional>
#include <vector>

#include "input/evaluator.hpp"

namespace panbar::detail {

/// Turns fingers into the `touch:` controls. Its places are in the window's units.
class Fingers {
public:
    explicit Fingers(Situation& situation);

    const TouchSettings& settings() const { return settings_; }
    /// Fingers let go of the on-screen controls.
    void set_settings(const TouchSettings& settings);

    /// Where a finger is, if it is down.
    std::optional<Vec2> place_of(int id) const;
    /// The finger that must be cancelled before this one lands.
    std::optional<int> displaced_by(int id) const;
    /// Any finger, or one whose time is up.
    std::optional<int> first() const;
    std::optional<int> first_silent() const;
    Time due() const;

    /// A finger that is `taken` does nothing from then on.
    void land(int id, Vec2 place, bool taken);
    void move(int id, Vec2 place, bool taken);
    void lift(int id, Vec2 place, bool cancelled);

    int count() const { return static_cast<int>(touches_.size()); }
    Finger finger(int index) const;
    ScreenControl stick(int index) const;
    ScreenControl button(int index) const;

    static void transfer(auto& self, auto& io) { io.list(self.touches_); }
    void clear() { touches_.clear(); }
    void hash(Hasher& hasher) const;

private:
    struct Touch {
        int id = 0;
        /// What it holds: a stick, a button, `touch:Press` for gestures, or nothing.
        Slot slot = no_slot;
        Vec2 place{};
        Vec2 start{};
        Time since{};
        Time heard{};
        bool dragging = false;
    };
    /// The first two fingers that make gestures. With one, both are that one.
    struct Pair {
        int count = 0;
        Vec2 first{};
        Vec2 second{};

        Vec2 middle() const { return (first + second) / 2; }
    };

    Touch& touch_of(int id);
    const Touch* holder_of(Slot slot) const;
    Slot slot_at(Vec2 place) const;
    bool is_on(Slot slot) const;
    Rect area_in_window(Rect parts) const;
    ScreenControl stick_in_window(std::size_t index) const;
    ScreenControl in_pixels(ScreenControl control) const;
    Pair pair() const;

    void let_go(Touch& touch, bool cancelled);
    void gesture(Touch& touch, const Pair& before);
    void set_button(Slot slot, bool down, bool cancelled) const;
    void set_stick(Slot slot, bool cancelled) const;
    void set_position() const;
    void give(TouchGesture gesture, Vec2 amount) const;

    Situation* situation_;
    TouchSettings settings_;
    std::vector<Touch> touches_;  ///< In the order of landing.
};

}  // namespace panbar::detail
