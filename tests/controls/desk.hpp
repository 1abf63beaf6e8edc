#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/controls/camera_control.hpp>
#include <panbar/input/input.hpp>

#include "support/geometry.hpp"

#include <algorithm>
#include <vector>

namespace panbar::test {

/// A control, an Input that drives it, and events to play at some frame rate.
template <class Control>
class Desk {
    ActionMap map_;

public:
    template <class Camera, class Settings>
    Desk(const Camera& camera, const Settings& settings, const InputSettings& input_settings = {})
        : control{map_, camera, settings}, input{map_, input_settings} {}

    void at(double ms, Event event) {
        event.time = milliseconds(ms);
        const auto later = std::find_if(events_.begin(), events_.end(), [&](const Event& other) {
            return other.time > event.time;
        });
        events_.insert(later, event);
    }

    /// Drags at a steady speed from `begin` to `end` milliseconds, and lets go then.
    void drag(MouseButton button, Vec2 from, Vec2 to, double begin, double end) {
        at(begin, events::cursor(from));
        at(begin, events::mouse_button(button, true));
        for (int i = 1; i <= 50; ++i)
            at(lerp(begin, end, i / 50.0), events::cursor(lerp(from, to, i / 50.0)));
        at(end, events::mouse_button(button, false));
    }

    /// Runs one frame that ends at `end`, and gives whether the camera changed.
    bool frame(Time end) {
        for (; next_ < events_.size() && events_[next_].time <= end; ++next_)
            input.push(events_[next_]);
        input.update(end);
        return control.update(input.frame(), area);
    }

    void run_to(double ms, int fps = 60) {
        while (input.now() < milliseconds(ms))
            frame(std::min(input.now() + seconds(1.0 / fps), milliseconds(ms)));
    }

    View view() const { return control.camera().view(area); }
    std::uint64_t hash() const {
        Hasher hasher;
        control.hash(hasher);
        return hasher.value();
    }
    /// Has the events after the Input's time played again.
    void rewind() {
        while (next_ > 0 && events_[next_ - 1].time > input.now()) --next_;
    }

    Control control;
    Input input;
    Rect area{0, 0, 800, 600};

private:
    std::vector<Event> events_;
    std::size_t next_ = 0;
};

}  // namespace panbar::test
