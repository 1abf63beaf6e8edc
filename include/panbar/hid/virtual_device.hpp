#pragma once

#include <panbar/base/id.hpp>
#include <panbar/base/problem.hpp>
#include <panbar/hid/handlers.hpp>
#include <panbar/hid/map.hpp>

#include <memory>
#include <string_view>

namespace panbar {

class Hasher;
class Input;
class Snapshot;

namespace detail {
class HidCore;
}

using HidMapId = Id<HidMap>;

/// A change of screen, vehicle or station, as a value. Its text lasts only as long as the call.
struct HidCall {
    HidLayer layer = HidLayer::vehicle;
    /// Such as `tank`, or `tank/gunner` for a station. Empty for none.
    std::string_view target{};
};

/// Listens to a VirtualDevice.
class HidObserver {
public:
    HidObserver() = default;
    HidObserver(const HidObserver&) = delete;
    HidObserver& operator=(const HidObserver&) = delete;
    virtual ~HidObserver() = default;

    /// Everything that a map sends, just before its handler, and whether or not it has one.
    virtual void on_output(const HidOutput& /*output*/) {}
    /// A call by the game, before what it causes. One made from a handler is a consequence of
    /// input, and is not reported.
    virtual void on_call(const HidCall& /*call*/, Time /*time*/) {}
};

/// What one layer is doing. Its pointers last until a map is replaced or removed.
struct HidStatus {
    std::string_view target{};
    const HidMap* map = nullptr;         ///< Null if the target has none.
    const HidRecord* running = nullptr;  ///< Null if no script is waiting out a delay.
    int step = 0;                        ///< The running script's next step, from 0.
    Time due = never;                    ///< When that runs.
};

/// Runs maps on the events of an Input that the UI did not take. Handlers are called as the Input
/// evaluates, each at its own exact time. A handler may call anything here but `save` and
/// `restore`; what it changes takes effect once the event or step in hand is done.
///
/// A target is a name that maps `bind`: a screen, a vehicle such as `tank`, or a station such as
/// `tank/gunner`. A station with no map uses its vehicle's, and a vehicle with none uses a map that
/// binds nothing.
class VirtualDevice {
public:
    explicit VirtualDevice(Input& input);
    VirtualDevice(const VirtualDevice&) = delete;
    VirtualDevice& operator=(const VirtualDevice&) = delete;
    /// Calls no handler, but lets go of the actions that it drives.
    ~VirtualDevice();

    /// A name is looked for among a station's handlers, then its vehicle's, then those of the empty
    /// target, which serve all. Handlers that are in use get their releases before they go.
    void set_handlers(std::string_view target, HidHandlers handlers);

    /// Of the maps that bind a target, the last added holds. Set the handlers first: each name with
    /// none is a warning. A map that was put together wrongly in code is an error, and gives no id.
    HidMapId add_map(HidMap map, Problems& problems);
    /// Releases what is held, and keeps each device's mode if the new map has it too.
    bool replace_map(HidMapId id, HidMap map, Problems& problems);
    void remove_map(HidMapId id);

    /// A change releases what is held in that layer and ends its script, then tells the new map
    /// where the axes stand. A map keeps its modes and its places in cycles while it is not in use.
    void set_screen(std::string_view screen);
    void set_vehicle(std::string_view vehicle, std::string_view station = {});

    HidStatus status(HidLayer layer = HidLayer::vehicle) const;
    int mode(HidDevice device, HidLayer layer = HidLayer::vehicle) const;
    bool shifted(HidDevice device, HidLayer layer = HidLayer::vehicle) const;
    /// The number of the real joystick or pad behind a device of the map, or `any_device` if none.
    int real_device(HidDevice device, HidLayer layer = HidLayer::vehicle) const;

    void add_observer(HidObserver& observer);
    void remove_observer(HidObserver& observer);
    /// Makes a call that an observer was shown.
    void apply(const HidCall& call);

    /// The running state, with the choice of screen and vehicle. Restore it together with the
    /// Input's. Restoring calls no handler; it gives false and changes nothing if a map was added,
    /// replaced or removed since.
    void save(Snapshot& snapshot) const;
    bool restore(const Snapshot& snapshot);
    void hash(Hasher& hasher) const;

private:
    std::unique_ptr<detail::HidCore> core_;
};

}  // namespace panbar
