#include "replay/checkpoints.hpp"

#include <panbar/director/director.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/input.hpp>

#include <algorithm>

namespace panbar::detail {

struct RunSettings {
    struct OfPlayer {
        std::vector<std::pair<Bindable, std::vector<Binding>>> bindings;
        LookSettings look;
        RumbleSettings rumble;
        DeviceSet devices;
    };
    struct OfDevice {
        DeviceKind kind;
        int device;
        DeviceInfo info;
    };

    std::vector<OfPlayer> players;
    std::vector<OfDevice> devices;
    TouchSettings touch;
    Conventions conventions;
    Accessibility accessibility;
    std::vector<std::pair<OutputId, Output>> outputs;
    std::vector<std::pair<CameraId, VirtualCamera>> cameras;
    std::vector<std::pair<ZoneId, Zone>> zones;
};

namespace {

void put_back(const RunSettings& settings, Input& input) {
    for (int index = 0; index < input.players(); ++index) {
        const Player player = input.player(index);
        const RunSettings::OfPlayer& own = settings.players[index];
        for (const auto& [target, list] : own.bindings) {
            const std::span<const Binding> now = player.bindings(target);
            if (!std::equal(list.begin(), list.end(), now.begin(), now.end()))
                player.set_bindings(target, list);
        }
        player.set_look(own.look);
        player.set_rumble_settings(own.rumble);
        player.set_devices(own.devices);
    }
    input.set_touch(settings.touch);
    for (const RunSettings::OfDevice& one : settings.devices)
        input.set_device_info(one.kind, one.device, one.info);
}

void put_back(const RunSettings& settings, Director& director) {
    director.set_conventions(settings.conventions);
    director.set_accessibility(settings.accessibility);
    for (const auto& [id, output] : settings.outputs) director.set(id, output);
    for (const auto& [id, camera] : settings.cameras) director.set(id, camera);
    for (const auto& [id, zone] : settings.zones) director.set(id, zone);
}

}  // namespace

std::shared_ptr<const RunSettings> copy_settings(const Parts& parts) {
    const auto settings = std::make_shared<RunSettings>();
    if (const Input* input = parts.input) {
        settings->touch = input->touch();
        for (int index = 0; index < input->players(); ++index) {
            const Player player = input->player(index);
            settings->players.push_back(
                {{}, player.look(), player.rumble_settings(), player.own_devices()});
            for (const Bindable target : input->map().bindables()) {
                const std::span<const Binding> list = player.bindings(target);
                settings->players.back().bindings.emplace_back(
                    target, std::vector<Binding>{list.begin(), list.end()});
            }
        }
        for (const DeviceKind kind : {DeviceKind::pad, DeviceKind::joystick})
            for (int device = 0; device < max_pads; ++device)
                settings->devices.push_back({kind, device, input->device_info(kind, device)});
    }
    if (const Director* director = parts.director) {
        settings->conventions = director->conventions();
        settings->accessibility = director->accessibility();
        for (const OutputId id : director->outputs())
            settings->outputs.emplace_back(id, *director->settings(id));
        for (const CameraId id : director->cameras())
            settings->cameras.emplace_back(id, *director->settings(id));
        for (const ZoneId id : director->zones())
            settings->zones.emplace_back(id, *director->settings(id));
    }
    return settings;
}

void Checkpoint::save(const Parts& parts, std::shared_ptr<const RunSettings> settings) {
    if (parts.input) parts.input->save(input_);
    if (parts.device) parts.device->save(device_);
    if (parts.director) parts.director->save(director_);
    settings_ = std::move(settings);
}

bool Checkpoint::restore_state(const Parts& parts) const {
    return (parts.director == nullptr || parts.director->restore(director_)) &&
           (parts.input == nullptr || parts.input->restore(input_)) &&
           (parts.device == nullptr || parts.device->restore(device_));
}

bool Checkpoint::restore(const Parts& parts, const RunSettings* present) const {
    Checkpoint before;
    before.save(parts, nullptr);
    if (!restore_state(parts)) {
        before.restore_state(parts);
        return false;
    }
    if (present == settings_.get()) return true;
    // Changing settings disturbs the state, so that goes in once more.
    if (parts.input) put_back(*settings_, *parts.input);
    if (parts.director) put_back(*settings_, *parts.director);
    return restore_state(parts);
}

}  // namespace panbar::detail
