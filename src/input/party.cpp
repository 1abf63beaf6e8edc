#include "input/party.hpp"

#include <algorithm>

namespace panbar::detail {
namespace {

std::uint32_t fingerprint(std::string_view first, std::string_view second = {}) {
    if (first.empty() && second.empty()) return 0;
    Hasher hasher;
    hasher.add(first);
    hasher.add(second);
    return static_cast<std::uint32_t>(hasher.value()) | 1U;
}

/// One who has every pad has whichever comes next, too.
bool has_every(DeviceSet own, DeviceKind kind) {
    return (kind == DeviceKind::pad ? own.pads : own.joysticks) == 0xFF;
}

}  // namespace

void Situation::find_owners() {
    for (std::size_t source = 0; source < source_count; ++source) {
        const DeviceId device = device_of_source(source);
        owners[source] = {};
        std::copy_if(players.begin(), players.end(), owners[source].begin(),
                     [&](const Evaluator* one) {
                         return one->own_devices().has(device.kind, device.number);
                     });
    }
}

Party::Party(Situation& situation) : situation_{&situation} {
    losses_.reserve(max_pads + max_joysticks);
    notices.reserve(std::size_t{4} * max_players);
    const JoinSettings& settings = situation.settings.join;
    state_.joining = settings.open;
    for (const std::string& text : settings.buttons) buttons_.push_back(binding(text).control);
    DeviceState& devices = situation.devices;
    for (std::size_t i = 0; i < settings.shares.size(); ++i)
        for (const std::string& text : settings.shares[i].keys)
            devices.shares[binding(text).control.code] = static_cast<std::uint8_t>(i + 1);
}

Party::Identity& Party::identity_of(DeviceId device) {
    return state_.identities[source_of(device) - first_pad_source];
}

void Party::notify(NoticeType type, int player, DeviceId device) {
    notices.push_back({situation_->now, type, player, device});
}

void Party::forget(int player) {
    std::erase_if(losses_, [&](const Loss& loss) { return loss.player == player; });
}

void Party::set_joining(bool on) {
    state_.joining = on;
    for (int player = 0; on && player < players(); ++player) {
        if (evaluator(player).own_devices() != all_devices) continue;
        const std::optional<DeviceId> used = last_used(player, false);
        const bool shared = !situation_->settings.join.shares.empty();
        evaluator(player).set_devices(used ? kit_of(*used, shared ? 1 : 0) : DeviceSet{});
    }
}

DeviceSet Party::kit_of(DeviceId device, std::uint8_t share) const {
    DeviceSet kit;
    if (device.kind != DeviceKind::keyboard && device.kind != DeviceKind::mouse) {
        kit.set(device.kind, device.number, true);
        return kit;
    }
    const std::vector<KeyShare>& shares = situation_->settings.join.shares;
    if (shares.empty()) return {.keyboard = true, .mouse = true};
    for (std::size_t i = shares.size(); i > 0 && device.kind == DeviceKind::mouse; --i)
        if (shares[i - 1].mouse) share = static_cast<std::uint8_t>(i);
    if (share == 0) return kit;
    return {.keyboard = true, .mouse = shares[share - 1U].mouse, .share = share};
}

bool Party::is_free(DeviceSet kit) const {
    const auto overlaps = [&](const Evaluator* player) {
        const DeviceSet own = player->own_devices();
        if (own.keyboard && kit.keyboard)
            return own.share == 0 || kit.share == 0 || own.share == kit.share;
        return (own.mouse && kit.mouse) || (own.touch && kit.touch) || (own.pads & kit.pads) != 0 ||
               (own.joysticks & kit.joysticks) != 0;
    };
    return kit != DeviceSet{} &&
           std::none_of(situation_->players.begin(), situation_->players.end(), overlaps);
}

bool Party::joins(Slot slot) const {
    if (!state_.joining) return false;
    bool listed = buttons_.empty();
    for (const Control button : buttons_)
        situation_->devices.for_each(button, all_devices, [&](Slot one, Control /*control*/) {
            listed = listed || one == slot;
        });
    return listed;
}

void Party::include(int player, DeviceId device, bool included) const {
    DeviceSet own = evaluator(player).own_devices();
    own.set(device.kind, device.number, included);
    evaluator(player).set_devices(own);
}

// Players who shared a device lost it together, and get it back together.
void Party::give_back(Loss loss, DeviceId device) {
    for (int player = 0; player < players(); ++player) {
        const auto is_theirs = [&](const Loss& one) {
            return one.player == player && one.device == loss.device && one.since == loss.since;
        };
        if (std::erase_if(losses_, is_theirs) > 0) {
            include(player, device, true);
            notify(NoticeType::returned, player, device);
        }
    }
    situation_->devices.now.used[source_of(device)] = situation_->now;
}

bool Party::on_press(Slot slot) {
    const DeviceId device = device_of_source(button_sources[slot]);
    // One who has every pad needs no particular one, and is back as soon as they press anything.
    for (const Loss& loss : losses_) {
        const DeviceSet own = evaluator(loss.player).own_devices();
        if (!has_every(own, loss.device.kind) || !own.has(device.kind, device.number)) continue;
        give_back(loss, device);
        return false;
    }
    const DeviceSet kit = kit_of(device, slot < key_count ? situation_->devices.shares[slot] : 0);
    if (!is_free(kit)) return false;

    const bool wants_to_join = joins(slot);
    for (int player = 0; wants_to_join && player < players(); ++player) {
        if (presence(player) != Presence::absent) continue;
        evaluator(player).set_devices(kit);
        notify(NoticeType::joined, player, device);
        return true;
    }
    const auto loss = std::find_if(losses_.begin(), losses_.end(),
                                   [&](const Loss& one) { return one.device.kind == device.kind; });
    if (loss != losses_.end()) {
        give_back(*loss, device);
        return true;
    }
    if (wants_to_join) notify(NoticeType::refused, -1, device);
    return false;
}

void Party::on_plug(DeviceId device, const DeviceInfo& info) {
    const Identity identity{fingerprint(info.model, info.name), fingerprint(info.serial)};
    identity_of(device) = identity;
    // A serial settles it. Among pads with none, the one that had this number is the best guess.
    const auto likeness = [&](const Loss& loss) {
        if (loss.device.kind != device.kind) return 0;
        const bool any_will_do = has_every(evaluator(loss.player).own_devices(), device.kind);
        if (loss.identity.model != identity.model) return any_will_do ? 1 : 0;
        if (loss.identity.serial == 0 || identity.serial == 0) return loss.device == device ? 3 : 2;
        if (loss.identity.serial == identity.serial) return 4;
        return any_will_do ? 1 : 0;
    };
    const auto best =
        std::max_element(losses_.begin(), losses_.end(),
                         [&](const Loss& a, const Loss& b) { return likeness(a) < likeness(b); });
    if (best == losses_.end() || likeness(*best) == 0) return;
    // The game may have promised this number to another, who has not had a device by it yet.
    for (int player = 0; player < players(); ++player)
        if (!has_every(evaluator(player).own_devices(), device.kind))
            include(player, device, false);
    give_back(*best, device);
}

void Party::on_unplug(DeviceId device) {
    for (int player = 0; player < players(); ++player) {
        const DeviceSet own = evaluator(player).own_devices();
        if (!own.has(device.kind, device.number)) continue;
        if (!has_every(own, device.kind))
            include(player, device, false);
        else if (last_used(player, false) != device)
            continue;
        losses_.push_back({player, device, identity_of(device), situation_->now});
        notify(NoticeType::lost, player, device);
    }
    situation_->devices.now.used[source_of(device)] = -never;
}

Presence Party::presence(int player) const {
    for (const Loss& loss : losses_)
        if (loss.player == player) return Presence::lost;
    return evaluator(player).own_devices() == DeviceSet{} ? Presence::absent : Presence::present;
}

std::optional<DeviceId> Party::last_used(int player, bool moving) const {
    const DeviceState& devices = situation_->devices;
    const DeviceSet own = evaluator(player).own_devices();
    std::optional<DeviceId> last;
    Time latest = -never;
    for (std::size_t source = 0; source < source_count; ++source) {
        const DeviceId device = device_of_source(source);
        Time time = devices.now.used[source];
        if (moving && device.kind == DeviceKind::mouse)
            time = std::max(time, devices.mouse_travel(situation_->now).real_at);
        if (time <= latest || !own.has(device.kind, device.number)) continue;
        latest = time;
        last = device;
    }
    return last;
}

DeviceId Party::last_device(int player, bool moving) const {
    std::optional<DeviceId> last = last_used(player, moving);
    if (!last) for_each_present(player, [&](DeviceId device) { last = last.value_or(device); });
    for (const Loss& loss : losses_)
        if (loss.player == player) last = last.value_or(loss.device);
    return last.value_or(DeviceId{});
}

void Party::hash(Hasher& hasher) const {
    if (state_.joining) hasher.add(true);
    if (players() == 1) return;
    for (int player = 0; player < players(); ++player) {
        const DeviceSet own = evaluator(player).own_devices();
        for (const bool flag : {own.keyboard, own.mouse, own.touch}) hasher.add(flag);
        for (const std::uint8_t bits : {own.pads, own.joysticks, own.share}) hasher.add(bits);
        // Any key brings back one who has every device, and a recording leaves out typed keys.
        hasher.add(!own.keyboard && presence(player) == Presence::lost);
    }
}

}  // namespace panbar::detail
