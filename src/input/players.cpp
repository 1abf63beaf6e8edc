#include "input/core.hpp"

// The calls of Input and Player that are about joining, rumble, the gyro and touch.

namespace panbar {

void Input::set_joining(bool on) { apply({.type = InputCallType::set_joining, .on = on}); }
bool Input::joining() const { return core().party.joining(); }

std::span<const PlayerNotice> Input::notices() const {
    devices();
    return core().party.notices;
}

void Input::set_touch(const TouchSettings& settings) {
    apply({.type = InputCallType::set_touch, .touch = &settings});
}
const TouchSettings& Input::touch() const { return core().fingers.settings(); }
int Input::fingers() const { return core().fingers.count(); }
Finger Input::finger(int index) const { return core().fingers.finger(index); }
ScreenControl Input::screen_stick(int index) const { return core().fingers.stick(index); }
ScreenControl Input::screen_button(int index) const { return core().fingers.button(index); }

bool Player::owns(Control control) const {
    return core_->situation.devices.is_among(control, own_devices());
}

Presence Player::presence() const { return core_->party.presence(index_); }
DeviceId Player::last_device() const { return core_->party.last_device(index_, true); }

void Player::rumble(const Rumble& effect) const {
    core_->apply({.type = InputCallType::rumble, .player = index_, .rumble = effect});
}

void Player::stop_rumble(int channel) const {
    core_->apply(
        {.type = InputCallType::stop_rumble, .player = index_, .rumble = {.channel = channel}});
}

Motors Player::motors() const { return core_->motors(index_); }
const RumbleSettings& Player::rumble_settings() const { return core_->seat(index_).rumble; }

void Player::set_rumble_settings(const RumbleSettings& settings) const {
    core_->apply({.type = InputCallType::set_rumble_settings,
                  .player = index_,
                  .rumble_settings = settings});
}

void Player::calibrate_gyro() const {
    core_->apply({.type = InputCallType::calibrate_gyro, .player = index_});
}
GyroStatus Player::gyro_status() const { return core_->gyros.status(index_); }

}  // namespace panbar
