#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "platform/sdl/api.hpp"

namespace panbar::sdl {

/// Translates SDL's fingers, whose ids have 64 bits for each surface, and its pinches.
class Touches {
public:
    /// `window` is its size in its own units. Nothing for a finger that is not on the screen.
    std::optional<Event> finger(const Report& report, Vec2 window) {
        int number = number_of(report);
        if (number == max_fingers) {
            if (report.kind != Kind::finger_down || !is_screen(report.surface)) return {};
            // With none free, Input cancels the finger whose number lands again.
            number = static_cast<int>(std::ranges::min_element(fingers_, {}, &Entry::heard) -
                                      fingers_.begin());
        }
        const bool ends = report.kind == Kind::finger_up || report.kind == Kind::finger_cancelled;
        fingers_.at(number) = {report.surface, report.finger, ends ? 0 : ++reports_};
        const Vec2 place = scaled(report.place, window);
        if (report.kind == Kind::finger_motion) return events::finger_move(number, place);
        if (report.kind == Kind::finger_cancelled) return events::finger_cancel(number);
        return events::finger(number, place, !ends);
    }

    void begin_pinch() { spread_ = 1; }

    /// SDL's header says that a scale counts from the update before. But on X11 and Wayland it
    /// passes on the system's, which counts from the start of the pinch.
    Event pinch(double scale) {
        const bool from_start = video_driver_is("x11") || video_driver_is("wayland");
        return events::pinch(from_start && scale > 0 ? scale / std::exchange(spread_, scale)
                                                     : scale);
    }

private:
    struct Entry {
        SDL_TouchID surface = 0;
        SDL_FingerID id = 0;
        std::uint64_t heard = 0;  ///< The count of its last report. 0 is a free entry.
    };

    /// `max_fingers` if it is not down.
    int number_of(const Report& report) const {
        const auto is_it = [&](const Entry& one) {
            return one.heard != 0 && one.surface == report.surface && one.id == report.finger;
        };
        return static_cast<int>(std::ranges::find_if(fingers_, is_it) - fingers_.begin());
    }

    /// A trackpad's fingers, and those that SDL makes from a mouse or a pen, move the mouse too.
    static bool is_screen(SDL_TouchID surface) {
#ifdef SDL_PEN_TOUCHID
        if (surface == SDL_PEN_TOUCHID) return false;
#endif
        return surface != SDL_MOUSE_TOUCHID &&
               SDL_GetTouchDeviceType(surface) <= SDL_TOUCH_DEVICE_DIRECT;
    }

    std::array<Entry, max_fingers> fingers_{};
    std::uint64_t reports_ = 0;
    double spread_ = 1;
};

}  // namespace panbar::sdl
