#include <panbar/hid/virtual_device.hpp>

#include <algorithm>
#include <utility>

#include "hid/hid_core.hpp"

namespace panbar {
namespace {

/// Null if the layer has no map, or no map could have such a device.
const detail::hid::LoadedMap* map_to_ask(const detail::HidCore& core, HidDevice device,
                                         HidLayer layer) {
    const bool possible = device.kind < DeviceKind::touch && device.number < max_joysticks;
    return possible ? core.layer(layer).loaded() : nullptr;
}

}  // namespace

VirtualDevice::VirtualDevice(Input& input) : core_{std::make_unique<detail::HidCore>(input)} {}
VirtualDevice::~VirtualDevice() = default;

void VirtualDevice::set_handlers(std::string_view target, HidHandlers handlers) {
    core_->set_handlers(target, std::move(handlers));
}

HidMapId VirtualDevice::add_map(HidMap map, Problems& problems) {
    const HidMapId id = core_->new_id();
    return core_->set_map(id, std::move(map), problems) ? id : HidMapId{};
}

bool VirtualDevice::replace_map(HidMapId id, HidMap map, Problems& problems) {
    return core_->set_map(id, std::move(map), problems);
}

void VirtualDevice::remove_map(HidMapId id) { core_->remove_map(id); }

void VirtualDevice::set_screen(std::string_view screen) {
    core_->select(HidLayer::screen, screen, {});
}

void VirtualDevice::set_vehicle(std::string_view vehicle, std::string_view station) {
    core_->select(HidLayer::vehicle, vehicle, station);
}

void VirtualDevice::apply(const HidCall& call) { core_->select(call.layer, call.target, {}); }

HidStatus VirtualDevice::status(HidLayer layer) const { return core_->layer(layer).status(); }

int VirtualDevice::mode(HidDevice device, HidLayer layer) const {
    const auto* map = map_to_ask(*core_, device, layer);
    return map ? map->mode(device) : 0;
}

bool VirtualDevice::shifted(HidDevice device, HidLayer layer) const {
    const auto* map = map_to_ask(*core_, device, layer);
    return map != nullptr && map->shifted(device);
}

int VirtualDevice::real_device(HidDevice device, HidLayer layer) const {
    const auto* map = map_to_ask(*core_, device, layer);
    return map ? map->real_number(device) : any_device;
}

void VirtualDevice::add_observer(HidObserver& observer) {
    std::vector<HidObserver*>& observers = core_->observers();
    remove_observer(observer);
    const auto gap = std::find(observers.begin(), observers.end(), nullptr);
    (gap == observers.end() ? observers.emplace_back() : *gap) = &observer;
}

void VirtualDevice::remove_observer(HidObserver& observer) {
    std::vector<HidObserver*>& observers = core_->observers();
    std::replace(observers.begin(), observers.end(), &observer, static_cast<HidObserver*>(nullptr));
}

void VirtualDevice::save(Snapshot& snapshot) const { core_->save(snapshot); }
bool VirtualDevice::restore(const Snapshot& snapshot) { return core_->restore(snapshot); }
void VirtualDevice::hash(Hasher& hasher) const { core_->hash(hasher); }

}  // namespace panbar
