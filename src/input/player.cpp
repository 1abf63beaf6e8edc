#include <algorithm>

#include "input/core.hpp"

namespace panbar {

const ActionMap& Player::map() const { return core_->situation.map; }
Actions Player::frame() const { return core_->frame(index_); }

void Player::push_context(ContextId context) const {
    core_->apply({.type = InputCallType::push_context, .player = index_, .context = context});
}

void Player::pop_context(ContextId context) const {
    core_->apply({.type = InputCallType::pop_context, .player = index_, .context = context});
}

std::span<const ContextId> Player::contexts() const {
    return core_->seat(index_).evaluator.contexts();
}

bool Player::has_context(ContextId context) const {
    const std::span<const ContextId> on = contexts();
    return std::find(on.begin(), on.end(), context) != on.end();
}

void Player::inject(ActionId action, Vec2 value) const {
    core_->apply(
        {.type = InputCallType::inject, .player = index_, .target = action, .value = value});
}

void Player::force(ActionId action, Vec2 value) const {
    core_->apply(
        {.type = InputCallType::force, .player = index_, .target = action, .value = value});
}

void Player::unforce(ActionId action) const {
    core_->apply({.type = InputCallType::unforce, .player = index_, .target = action});
}

std::span<const Binding> Player::bindings(Bindable target) const {
    return core_->seat(index_).evaluator.bindings(target);
}

bool Player::set_bindings(Bindable target, std::span<const Binding> bindings) const {
    if (!detail::can_bind(map(), target, bindings)) return false;
    core_->apply({.type = InputCallType::set_bindings,
                  .player = index_,
                  .target = target,
                  .bindings = bindings});
    return true;
}

std::uint64_t Player::bindings_version() const {
    return core_->seat(index_).evaluator.bindings_version();
}

const LookSettings& Player::look() const { return core_->seat(index_).evaluator.look(); }

void Player::set_look(const LookSettings& settings) const {
    core_->apply({.type = InputCallType::set_look, .player = index_, .look = settings});
}

bool Player::mirrored() const { return core_->seat(index_).evaluator.mirrored(); }

void Player::set_mirrored(bool mirrored) const {
    core_->apply({.type = InputCallType::set_mirrored, .player = index_, .on = mirrored});
}

DeviceSet Player::own_devices() const { return core_->seat(index_).evaluator.own_devices(); }

void Player::set_devices(DeviceSet devices) const {
    core_->apply({.type = InputCallType::set_devices, .player = index_, .devices = devices});
}

Verdict Player::verdict(ActionId action, const Event& event) const {
    return core_->seat(index_).evaluator.verdict(action, event);
}

}  // namespace panbar
