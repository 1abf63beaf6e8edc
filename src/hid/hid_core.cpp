#include "hid/hid_core.hpp"

#include <algorithm>
#include <utility>

#include "hid/controls.hpp"
#include "hid/rules.hpp"

namespace panbar::detail {
namespace {

/// A target's name may be longer, at the price of one allocation.
constexpr std::size_t usual_target_length = 256;
constexpr std::array hid_layers{HidLayer::screen, HidLayer::vehicle};

}  // namespace

HidCore::HidCore(Input& input)
    : outlet_{.input = &input},
      layers_{hid::Layer{HidLayer::screen, outlet_}, hid::Layer{HidLayer::vehicle, outlet_}} {
    for (hid::Layer& layer : layers_) layer.target.reserve(usual_target_length);
    for (std::string& target : wanted_) target.reserve(usual_target_length);
    input.add_observer(*this);
}

HidCore::~HidCore() {
    outlet_.input->remove_observer(*this);
    for (const hid::Layer& layer : layers_) layer.let_go_of_actions();
}

// Does work that may call handlers, and then the changes that it or they asked for.
void HidCore::run(Time time, const auto& work) {
    if (busy_) {
        work();
        return;
    }
    busy_ = true;
    outlet_.now = time;
    work();
    for (bool more = true; more;) more = settle_once();
    busy_ = false;
}

void HidCore::change(std::function<void()> how) {
    outlet_.input->as_consequence([&] {
        run(outlet_.input->clock().now().real, [&] { changes_.push_back(std::move(how)); });
    });
}

bool HidCore::settle_once() {
    if (!changes_.empty()) {
        for (const auto& how : std::exchange(changes_, {})) how();
        unsettled_ = true;
        return true;
    }
    if (!std::exchange(unsettled_, false)) return false;
    for (const HidLayer which : hid_layers) {
        hid::Layer& layer = layers_[static_cast<std::size_t>(which)];
        const std::string& wanted = wanted_[static_cast<std::size_t>(which)];
        if (layer.target == wanted && layer.loaded() == map_for(which, wanted)) continue;
        layer.leave();
        layer.target = wanted;
        layer.link(map_for(which, wanted), receivers_);
        events_.announce_axes(layer);
    }
    return true;
}

hid::LoadedMap* HidCore::map_for(HidLayer layer, std::string_view target) const {
    for (const std::string_view name : hid::lineage_of(target)) {
        if (name.empty() && layer == HidLayer::screen) break;
        const auto found = std::find_if(maps_.rbegin(), maps_.rend(), [&](const MapSlot& slot) {
            if (!slot.loaded) return false;
            const std::vector<std::string>& targets = slot.loaded->map().targets;
            return name.empty() ? targets.empty()
                                : std::find(targets.begin(), targets.end(), name) != targets.end();
        });
        if (found != maps_.rend()) return found->loaded.get();
    }
    return nullptr;
}

void HidCore::select(HidLayer layer, std::string_view target, std::string_view station) {
    // Either may be a view of a layer's own name, which only settling changes.
    std::string& wanted = wanted_[static_cast<std::size_t>(layer)];
    wanted = target;
    if (!station.empty()) wanted.append(1, hid::station_separator).append(station);
    unsettled_ = true;
    if (busy_ || wanted == this->layer(layer).target) return;
    const HidCall call{layer, wanted};
    const auto tell = [&](HidObserver& observer) { observer.on_call(call, outlet_.now); };
    const auto work = [&] { run(outlet_.input->clock().now().real, [&] { outlet_.tell(tell); }); };
    outlet_.input->as_consequence(std::ref(work));
}

void HidCore::set_handlers(std::string_view target, HidHandlers handlers) {
    for (const HidHandlers::Entry& entry : handlers.entries())
        require(entry.player >= 0 && entry.player < outlet_.input->players(),
                "a handler drives an action of a player that the Input does not have");
    change([this, name = std::string{target}, next = std::move(handlers)]() mutable {
        for (hid::Layer& layer : layers_)
            if (hid::descends_from(layer.target, name)) layer.leave();
        receivers_.set(name, std::move(next));
    });
}

HidMapId HidCore::new_id() {
    maps_.emplace_back();
    return {static_cast<std::uint32_t>(maps_.size() - 1)};
}

bool HidCore::is_open(HidMapId id) const {
    return id.index < maps_.size() && !maps_[id.index].removed;
}

bool HidCore::set_map(HidMapId id, HidMap map, Problems& problems) {
    if (!is_open(id)) return false;
    if (const hid::Error error = hid::map_error(map)) {
        problems.push_back({.file = map.files.empty() ? "" : map.files.front(), .message = *error});
        return false;
    }
    receivers_.check(map, problems);
    change([this, id, loaded = std::make_shared<hid::LoadedMap>(std::move(map))] {
        install(id.index, loaded);
    });
    return true;
}

void HidCore::remove_map(HidMapId id) {
    if (!is_open(id)) return;
    maps_[id.index].removed = true;
    change([this, id] { install(id.index, nullptr); });
}

void HidCore::install(std::size_t slot, std::shared_ptr<hid::LoadedMap> loaded) {
    const std::shared_ptr<hid::LoadedMap> earlier = maps_[slot].loaded;
    for (hid::Layer& layer : layers_) {
        if (earlier && layer.loaded() == earlier.get()) layer.leave();
        if (loaded) layer.make_room(loaded->map());
    }
    if (loaded && earlier) loaded->continue_from(*earlier);
    for (std::size_t stick = 0; loaded && stick < hid::stick_count; ++stick) {
        const HidDevice real = hid::stick_at(stick);
        if (plugged_.has(real.kind, real.number) && !loaded->seat_of(real))
            loaded->plug(real, outlet_.input->device_info(real.kind, real.number).name);
    }
    maps_[slot].loaded = std::move(loaded);
    ++layout_;
}

void HidCore::plug(HidDevice real, bool plugged) {
    if (!hid::is_stick(real.kind) || plugged_.has(real.kind, real.number) == plugged) return;
    plugged_.set(real.kind, real.number, plugged);
    if (!plugged) events_.unplug(real);
    for (const MapSlot& slot : maps_) {
        if (!slot.loaded) continue;
        if (plugged) {
            slot.loaded->plug(real, outlet_.input->device_info(real.kind, real.number).name);
        } else {
            slot.loaded->unplug(real);
        }
    }
}

void HidCore::on_event(const Event& event) {
    run(event.time, [&] {
        if (event.type == EventType::plug)
            plug({static_cast<DeviceKind>(event.code), event.device}, event.down);
        // The device may have been plugged in before this was listening.
        if (const Control control = control_of(event); control.kind != ControlKind::none)
            plug(hid::real_device_of(control), true);
        events_.read(event);
    });
}

Time HidCore::due() const { return std::min(layers_[0].due(), layers_[1].due()); }

void HidCore::on_due(Time time) {
    for (hid::Layer& layer : layers_) run(time, [&] { layer.advance(); });
}

void HidCore::transfer(auto& self, auto& io) {
    io.value(self.plugged_);
    hid::EventReader::transfer(self.events_, io);
    for (auto& layer : self.layers_) hid::Layer::transfer(layer, io);
    for (const MapSlot& slot : self.maps_)
        if (slot.loaded) hid::LoadedMap::transfer(*slot.loaded, io);
}

void HidCore::save(Snapshot& snapshot) const {
    require(!busy_, "a VirtualDevice cannot be saved from inside a handler or an observer");
    SnapshotWriter io{snapshot, this, layout_};
    transfer(*this, io);
}

bool HidCore::restore(const Snapshot& snapshot) {
    require(!busy_, "a VirtualDevice cannot be restored from inside a handler or an observer");
    SnapshotReader io{snapshot};
    if (!io.fits(this, layout_)) return false;
    transfer(*this, io);
    for (const HidLayer which : hid_layers) {
        hid::Layer& layer = layers_[static_cast<std::size_t>(which)];
        std::string& wanted = wanted_[static_cast<std::size_t>(which)];
        if (wanted == layer.target) continue;
        wanted = layer.target;
        layer.link(map_for(which, wanted), receivers_);
    }
    outlet_.input->reschedule();
    return true;
}

void HidCore::hash(Hasher& hasher) const {
    events_.hash(hasher);
    for (const hid::Layer& layer : layers_) layer.hash(hasher);
    for (const MapSlot& slot : maps_)
        if (slot.loaded) slot.loaded->hash(hasher);
}

}  // namespace panbar::detail
