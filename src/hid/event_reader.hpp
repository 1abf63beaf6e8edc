#pragma once

#include <panbar/input/event.hpp>

#include <array>

#include "hid/layer.hpp"

namespace panbar::detail::hid {

using Layers = std::array<Layer, 2>;

/// Follows the real devices, and takes what they do down through the layers.
class EventReader {
public:
    EventReader(Layers& layers, const Outlet& outlet) : layers_{&layers}, outlet_{&outlet} {}

    void read(const Event& event);
    /// Centres its axes and ends its loop. Its buttons have been released already.
    void unplug(HidDevice real);
    /// Tells a layer where each axis stands that has been heard from.
    void announce_axes(Layer& layer);

    static void transfer(auto& self, auto& io) { io.value(self.state_); }
    void hash(Hasher& hasher) const;

private:
    struct Axis {
        double value = 0;
        std::int8_t pressed = 0;  ///< The direction that is down as a button.
        bool known = false;
    };
    struct State {
        std::array<std::array<Axis, joystick_axes>, stick_count> axes{};
        Vec2 part_notches{};
        std::uint16_t modifiers = 0;
        std::uint16_t mouse_buttons = 0;  ///< Bit n - 1 is the language's button n.
        bool drag = false;
    };

    void on_key(const Event& event);
    void on_mouse_button(const Event& event);
    void on_wheel(const Event& event);
    void on_motion(const Event& event);
    void on_axis(Control control, double value, const Event& event);
    void on_edge(Edge edge, bool down, const Event& event);
    Edge mouse_edge(Control button, std::uint16_t code) const;

    Layers* layers_;
    const Outlet* outlet_;
    State state_;
};

}  // namespace panbar::detail::hid
