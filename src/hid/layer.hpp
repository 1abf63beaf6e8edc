#pragma once

#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/devices.hpp>

#include <array>
#include <string>
#include <vector>

#include "hid/loaded_map.hpp"
#include "hid/receivers.hpp"

namespace panbar::detail::hid {

/// Where the mouse was, for a script that one of its buttons starts.
struct Pointer {
    Vec2 position{-1, -1};
    bool drag = false;
};

/// A real button going down or up.
struct Edge {
    Control button;
    /// Each way in which a map may name it. Of those that are bound, the last binding holds.
    std::array<HidControl, 3> names{};
    std::size_t name_count = 1;
    std::uint16_t modifiers = 0;
    Pointer pointer{};
    bool cancelled = false;
};

/// What the layers share.
struct Outlet {
    Input* input = nullptr;
    std::vector<HidObserver*> observers{};  ///< Null where one has left.
    Time now{};

    void tell(const auto& what) const {
        // NOLINTNEXTLINE(modernize-loop-convert): an observer may add another.
        for (std::size_t i = 0, count = observers.size(); i < count; ++i)
            if (observers[i]) what(*observers[i]);
    }
};

/// Runs one map for one target: its one script, and the releases that it owes.
class Layer {
public:
    Layer(HidLayer which, const Outlet& outlet);

    /// Makes sure that `link` will not allocate for this map.
    void make_room(const HidMap& map);
    /// Takes on a map, which may be null, and finds `target`'s handler for each of its names.
    void link(LoadedMap* map, const Receivers& receivers);
    /// Releases what is held, ends the script and lets go of the map.
    void leave();
    void let_go_of_actions() const;
    LoadedMap* loaded() const { return loaded_; }

    struct Interest {
        bool press = false;
        bool release = false;
    };
    /// If a layer above waits for the release, this one gets it only if it used the press.
    Interest press(const Edge& edge, bool release_wanted_above);
    void release(const Edge& edge);
    /// These say whether it is bound here. An axis with no `before` is sent whatever its value.
    bool move_axis(Control axis, std::optional<double> before, double value);
    bool binds_axis(Control axis) const;
    bool move_mouse(std::uint16_t modifiers, std::uint8_t buttons, Vec2 moved);
    /// Ends a script that would repeat for ever, if one of these devices started it.
    void stop_loop(DeviceSet devices);

    Time due() const { return running_.due; }
    /// Runs the steps that are due.
    void advance();
    HidStatus status() const;

    static void transfer(auto& self, auto& io) {
        io.list(self.target);
        io.value(self.running_);
        io.list(self.held_);
    }
    void hash(Hasher& hasher) const;

    std::string target;

private:
    struct Running {
        std::uint32_t record = no_record;
        std::uint32_t step = 0;
        Time due = never;
        Control button{};
        Pointer pointer{};
        /// A release that the player did not make started it. It may be all that turns something
        /// off, so it is finished and never cancelled; and it does not repeat.
        bool owed = false;
    };
    struct Held {
        Control button{};
        std::uint32_t release = no_record;
        Pointer pointer{};
    };

    std::uint32_t find(const Edge& edge, HidEvent event) const;
    /// For the whole axis and for its two directions; null where nothing is sent.
    std::array<const HidStep*, 3> axis_steps(Control axis) const;
    const HidStep* sending_step(const HidTrigger& trigger) const;
    std::span<const HidStep> running_steps() const;
    bool is_endless() const;
    void start(std::uint32_t record, const Edge& edge);
    void run_step();
    void finish();
    void stop(std::uint32_t place);
    void send(const HidStep& step, HidOutput output) const;

    HidLayer which_;
    const Outlet* outlet_;
    LoadedMap* loaded_ = nullptr;
    std::vector<const HidHandlers::Entry*> handlers_;  ///< By name, and within that by kind.
    Running running_;
    std::vector<Held> held_;  ///< In the order of pressing.
};

/// The real device that a control is on.
HidDevice real_device_of(Control control);

}  // namespace panbar::detail::hid
