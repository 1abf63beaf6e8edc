#include "hid/layer.hpp"

#include <panbar/input/input.hpp>

#include <algorithm>

#include "input/slots.hpp"

namespace panbar::detail::hid {
namespace {

constexpr std::array<std::int8_t, 3> axis_signs{0, 1, -1};

void hash_button(Control button, Pointer pointer, Hasher& hasher) {
    hasher.add(static_cast<int>(button.kind));
    hasher.add(button.device);
    hasher.add(button.sign);
    hasher.add(button.code);
    hasher.add(pointer.position);
    hasher.add(pointer.drag);
}

}  // namespace

HidDevice real_device_of(Control control) {
    return {device_of(control), static_cast<std::uint8_t>(std::max<int>(control.device, 0))};
}

Layer::Layer(HidLayer which, const Outlet& outlet) : which_{which}, outlet_{&outlet} {
    // Every button, each axis in one direction, and the wheel.
    held_.reserve(slot_count);
}

void Layer::make_room(const HidMap& map) { handlers_.reserve(map.names.size() * kind_count); }

void Layer::link(LoadedMap* map, const Receivers& receivers) {
    loaded_ = map;
    handlers_.clear();
    if (!map) return;
    for (const std::string& name : map->map().names)
        for (const HidKind kind : {HidKind::command, HidKind::axis, HidKind::motion})
            handlers_.push_back(receivers.find(target, name, kind));
}

void Layer::leave() {
    const auto is_release = [&] {
        return loaded_->map().records[running_.record].trigger.event == HidEvent::release;
    };
    if (running_.record != no_record && is_release()) finish();
    stop(0);
    while (!held_.empty()) {
        const Held last = held_.back();
        release({.button = last.button, .pointer = last.pointer, .cancelled = true});
    }
    finish();
    let_go_of_actions();
    loaded_ = nullptr;
    handlers_.clear();
}

void Layer::let_go_of_actions() const {
    for (const HidHandlers::Entry* entry : handlers_) {
        if (entry && !entry->call && !entry->releases && entry->kind != HidKind::motion)
            outlet_->input->player(entry->player).release(entry->action);
    }
}

std::uint32_t Layer::find(const Edge& edge, HidEvent event) const {
    const std::optional<HidDevice> seat = loaded_->seat_of(real_device_of(edge.button));
    std::uint32_t last = no_record;
    for (std::size_t i = 0; seat && i < edge.name_count; ++i) {
        const std::uint32_t record = loaded_->find({.device = *seat,
                                                    .control = edge.names[i],
                                                    .event = event,
                                                    .modifiers = edge.modifiers});
        if (record != no_record && (last == no_record || record > last)) last = record;
    }
    return last;
}

Layer::Interest Layer::press(const Edge& edge, bool release_wanted_above) {
    if (!loaded_) return {};
    const std::uint32_t record = find(edge, HidEvent::press);
    const bool used = record != no_record;
    if (used) start(record, edge);
    if (!used && release_wanted_above) return {};
    const std::uint32_t release = find(edge, HidEvent::release);
    if (used || release != no_record) held_.push_back({edge.button, release, edge.pointer});
    return {.press = used, .release = release != no_record};
}

void Layer::release(const Edge& edge) {
    const auto held = std::find_if(held_.begin(), held_.end(),
                                   [&](const Held& one) { return one.button == edge.button; });
    if (held == held_.end()) return;
    const std::uint32_t record = held->release;
    held_.erase(held);
    if (running_.button == edge.button && is_endless()) stop(0);
    if (record != no_record) start(record, edge);
}

const HidStep* Layer::sending_step(const HidTrigger& trigger) const {
    const std::uint32_t record = loaded_->find(trigger);
    if (record == no_record) return nullptr;
    const HidStep& step = loaded_->map().steps_of(loaded_->map().records[record]).front();
    return step.name ? &step : nullptr;
}

std::array<const HidStep*, 3> Layer::axis_steps(Control axis) const {
    std::array<const HidStep*, 3> steps{};
    const auto seat = loaded_ ? loaded_->seat_of(real_device_of(axis)) : std::nullopt;
    for (std::size_t i = 0; seat && i < steps.size(); ++i) {
        const bool numbered = axis.kind == ControlKind::joy_axis && axis_signs[i] == 0;
        const HidControl control{numbered ? ControlKind::none : axis.kind, axis_signs[i],
                                 static_cast<std::uint16_t>(axis.code)};
        steps[i] = sending_step({.device = *seat, .control = control, .event = HidEvent::axis});
    }
    return steps;
}

bool Layer::binds_axis(Control axis) const {
    return axis_steps(axis) != std::array<const HidStep*, 3>{};
}

bool Layer::move_axis(Control axis, std::optional<double> before, double value) {
    const std::array<const HidStep*, 3> steps = axis_steps(axis);
    bool bound = false;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (!steps[i]) continue;
        bound = true;
        const HidDevice seat = loaded_->seat_of(real_device_of(axis)).value_or(HidDevice{});
        const auto reading = [&](double raw) {
            const double whole = loaded_->shaped(seat, static_cast<std::uint16_t>(axis.code), raw);
            return axis_signs[i] == 0 ? whole : std::max(0.0, whole * axis_signs[i]);
        };
        const double now = reading(value);
        if (!before || reading(*before) != now)
            send(*steps[i], {.kind = HidKind::axis, .value = now});
    }
    return bound;
}

bool Layer::move_mouse(std::uint16_t modifiers, std::uint8_t buttons, Vec2 moved) {
    if (!loaded_) return false;
    const HidStep* step = sending_step({.device = {DeviceKind::mouse},
                                        .event = HidEvent::move,
                                        .modifiers = modifiers,
                                        .buttons = buttons});
    if (step)
        send(*step, {.kind = HidKind::motion,
                     .position = outlet_->input->devices().cursor(),
                     .moved = moved});
    return step != nullptr;
}

void Layer::stop_loop(DeviceSet devices) {
    const HidDevice source = real_device_of(running_.button);
    if (is_endless() && !running_.owed && devices.has(source.kind, source.number)) stop(0);
}

std::span<const HidStep> Layer::running_steps() const {
    return loaded_->map().steps_of(loaded_->map().records[running_.record]);
}

bool Layer::is_endless() const {
    return running_.record != no_record &&
           running_.step >= loaded_->index().script(running_.record).endless_from;
}

void Layer::start(std::uint32_t record, const Edge& edge) {
    if (running_.owed) finish();
    stop(0);
    running_ = {.record = record,
                .step = loaded_->place(record),
                .button = edge.button,
                .pointer = edge.pointer,
                .owed = edge.cancelled};
    running_.due = outlet_->now + running_steps()[running_.step].delay;
    advance();
}

void Layer::advance() {
    while (running_.due <= outlet_->now) run_step();
}

void Layer::finish() {
    if (running_.record != no_record) running_.owed = true;
    while (running_.record != no_record) run_step();
}

void Layer::run_step() {
    const std::span<const HidStep> steps = running_steps();
    const HidStep& step = steps[running_.step];
    const Pointer pointer = running_.pointer;
    const std::uint32_t next = step.loop.value_or(running_.step + 1);
    if (next == steps.size() || (step.loop && running_.owed && is_endless())) {
        stop(0);
    } else if (step.yields) {
        stop(next);
    } else {
        running_.step = next;
        running_.due += steps[next].delay;
    }
    loaded_->set_state(step);
    send(step, {.position = pointer.position, .drag = pointer.drag});
}

void Layer::stop(std::uint32_t place) {
    if (running_.record != no_record)
        loaded_->place(running_.record) = static_cast<std::uint16_t>(place);
    running_ = {};
}

void Layer::send(const HidStep& step, HidOutput output) const {
    if (!step.name) return;
    output.layer = which_;
    output.name = loaded_->map().names[*step.name];
    output.time = outlet_->now;
    outlet_->tell([&](HidObserver& observer) { observer.on_output(output); });

    const HidHandlers::Entry* entry =
        handlers_[*step.name * kind_count + static_cast<std::size_t>(output.kind)];
    if (!entry) return;
    if (entry->call) {
        entry->call(output);
        return;
    }
    const Player player = outlet_->input->player(entry->player);
    if (output.kind == HidKind::axis) player.inject(entry->action, {output.value, 0});
    if (output.kind == HidKind::motion)
        player.inject(entry->action,
                      scaled(output.moved, {1, outlet_->input->settings().y_up ? -1.0 : 1.0}));
    if (entry->presses) player.press(entry->action);
    if (entry->releases) player.release(entry->action);
}

HidStatus Layer::status() const {
    if (!loaded_) return {.target = target};
    const HidMap& map = loaded_->map();
    return {.target = target,
            .map = &map,
            .running = running_.record == no_record ? nullptr : &map.records[running_.record],
            .step = static_cast<int>(running_.step),
            .due = running_.due};
}

void Layer::hash(Hasher& hasher) const {
    hasher.add(target);
    hasher.add(running_.record);
    hasher.add(running_.step);
    hasher.add(running_.due);
    hasher.add(running_.owed);
    hash_button(running_.button, running_.pointer, hasher);
    for (const Held& held : held_) {
        hasher.add(held.release);
        hash_button(held.button, held.pointer, hasher);
    }
}

}  // namespace panbar::detail::hid
