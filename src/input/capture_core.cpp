#include "input/capture_core.hpp"

#include <panbar/base/fields.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/device_state.hpp"

namespace panbar::detail {
namespace {

/// A joystick that has just been plugged in reports its switches and levers within this time.
constexpr Time arrival_time = milliseconds(100);

/// In a chord, a modifier key is held on either side.
Control on_either_side(Control control) {
    const std::uint32_t index = control.code - static_cast<std::uint32_t>(Key::left_ctrl);
    if (control.kind != ControlKind::key || index >= 8) return control;
    return {.kind = ControlKind::modifier, .code = index % 4};
}

Control on_any_pad(Control control) {
    if (device_of(control) == DeviceKind::pad) control.device = any_device;
    return control;
}

}  // namespace

CaptureCore::CaptureCore(Input& input)
    : input_{&input},
      devices_{input.devices()},
      handler_{
          input.add_handler({.name = "binding capture",
                             .route = Route::before_ui,
                             .always = true,
                             .on_event = [this](const RoutedEvent& event) { return handle(event); },
                             .wants = [this](const Event& event) { return wants(event); }})} {
    input.add_observer(*this);
}

CaptureCore::~CaptureCore() {
    input_->remove_observer(*this);
    input_->remove_handler(handler_);
}

void CaptureCore::set_settings(const CaptureSettings& settings) {
    settings_ = settings;
    Problems problems;
    RangeChecker ranges{"capture", problems};
    describe(ranges, settings_);
    if (!problems.empty()) fail(to_string(problems.front()));
    require(settings_.player < input_->players(), "a capture's player is not in its Input");
    resting_.set_level(release_ratio * settings_.axis_threshold);
    swallowed_axes_.set_level(release_ratio * settings_.axis_threshold);
}

void CaptureCore::begin(BindingSlot slot) {
    const Action* action = input_->map().get(slot.target.action);
    for (const ControlKind kind :
         {ControlKind::pad_button, ControlKind::pad_axis, ControlKind::stick, ControlKind::wheel}) {
        const Binding sample{.control = {.kind = kind}};
        natures_[static_cast<std::size_t>(nature_of(sample.control))] =
            action == nullptr || !input_->map().misfit(slot.target, sample);
    }
    whole_axes_ = action != nullptr && action->type != ActionType::button &&
                  slot.target.direction == Direction::none;
    slot_ = slot;
    phase_ = Phase::waiting_for_frame;
    deadline_ = settings_.timeout > Time{} ? input_->now() + settings_.timeout : never;
    arriving_.fill(-never);
    strongest_ = {};
    chord_size_ = 0;
    resting_.note_all(devices_);
    result_.reset();
    input_->reschedule();
}

void CaptureCore::finish(CaptureOutcome outcome, const Binding& binding) {
    if (!active()) return;
    phase_ = Phase::idle;
    strongest_ = {};
    chord_size_ = 0;
    result_ = {outcome, slot_, binding};
}

std::optional<CaptureResult> CaptureCore::take() {
    if (phase_ == Phase::listening) {
        input_->devices();
        settle_axes();
    }
    return std::exchange(result_, std::nullopt);
}

Time CaptureCore::time_left() const {
    if (!active()) return {};
    return deadline_ == never ? never : std::max(deadline_ - input_->now(), Time{});
}

void CaptureCore::on_update(Time /*now*/) {
    settle_axes();
    if (phase_ != Phase::waiting_for_frame) return;
    phase_ = Phase::listening;
    resting_.note_all(devices_);
}

void CaptureCore::on_due(Time /*time*/) {
    settle_axes();
    finish_chord();
    finish(CaptureOutcome::cancelled);
}

bool CaptureCore::handle(const Event& event) {
    // An axis that has passed the threshold came before this press, and may end the capture.
    if (event.is_button() && is_own(event)) settle_axes();
    const bool swallowed = swallows(event, phase_ == Phase::listening);
    remember(event, swallowed);
    if (event.type == EventType::focus && !event.down) finish(CaptureOutcome::cancelled);
    if (!active() || !is_own(event)) return swallowed;
    if (event.type == EventType::plug)
        on_plug(event);
    else if (phase_ == Phase::listening)
        listen(event);
    return swallowed;
}

void CaptureCore::on_plug(const Event& event) {
    const auto kind = static_cast<DeviceKind>(event.code);
    // With no information, the device was only plugged in by its first press.
    if (event.down && kind == DeviceKind::joystick &&
        input_->device_info(kind, event.device) != DeviceInfo{})
        arriving_[event.device] = event.time + arrival_time;

    const DeviceSet own = input_->player(settings_.player).own_devices();
    const DeviceSet plugged = devices_.plugged();
    const bool no_pad = kind == DeviceKind::pad && slot_.device_class == DeviceClass::pad &&
                        (own.pads & plugged.pads) == 0;
    const bool no_joystick = kind == DeviceKind::joystick &&
                             slot_.device_class == DeviceClass::joystick &&
                             (own.joysticks & plugged.joysticks) == 0;
    if (no_pad || no_joystick) finish(CaptureOutcome::cancelled);
}

void CaptureCore::listen(const Event& event) {
    const Control control = control_of(event);
    const bool arriving =
        device_of(control) == DeviceKind::joystick && event.time <= arriving_[event.device];
    // A release that the player did not make completes nothing.
    if (event.cancelled && class_of(control) == slot_.device_class) {
        chord_size_ = 0;
        strongest_ = {};
    }
    for (const Tilt& tilt : Tilts{event}) on_tilt(tilt, arriving);
    if (event.type == EventType::wheel) on_wheel(event.value);
    if (!event.is_button() || event.repeat || arriving) return;
    if (event.down)
        press(control);
    else
        let_go(control);
}

void CaptureCore::on_tilt(const Tilt& tilt, bool arriving) {
    if (!active()) return;
    if (arriving) resting_.note(tilt);
    resting_.follow(tilt);
    if (resting_.has(tilt)) return;
    let_go(tilt.axis);
    const double size = std::abs(tilt.value);
    const Reserved* reserved = reservation(tilt.direction());
    const bool counts = reserved ? reserved->role != Reserved::Role::pass
                                 : class_of(tilt.axis) == slot_.device_class;
    if (active() && counts && size >= settings_.axis_threshold && size > std::abs(strongest_.value))
        strongest_ = tilt;
}

void CaptureCore::on_wheel(Vec2 amount) {
    if (!settings_.wheel) return;
    const Scroll across = amount.x > 0 ? Scroll::right : Scroll::left;
    const Scroll along = amount.y > 0 ? Scroll::up : Scroll::down;
    const Scroll way = std::abs(amount.x) > std::abs(amount.y) ? across : along;
    press({.kind = ControlKind::wheel, .code = static_cast<std::uint32_t>(way)});
}

// A stick's axes may come as separate events, so the strongest is known only after all of them.
void CaptureCore::settle_axes() {
    const Tilt tilt = std::exchange(strongest_, {});
    if (tilt.value == 0) return;
    const Slot first = binding_slot(slot_of(tilt.axis));
    // A lever that drives an axis stays where it is put, and must work from there.
    const bool is_lever = whole_axes_ && tilt.axis.kind == ControlKind::joy_axis;
    for (Slot slot = first; slot < end_axis_slot && binding_slot(slot) == first; ++slot) {
        const Tilt now = tilt_at(devices_, slot);
        resting_.note(now);
        if (!is_lever) swallowed_axes_.note(now);
    }
    press(tilt.direction());
    if (!resting_.has(tilt)) let_go(tilt.axis);
}

void CaptureCore::press(Control control) {
    if (const Reserved* reserved = reservation(control)) {
        if (reserved->role == Reserved::Role::cancel) finish(CaptureOutcome::cancelled);
        if (reserved->role == Reserved::Role::clear) finish(CaptureOutcome::cleared);
        return;
    }
    if (class_of(control) != slot_.device_class) return;
    // A stick that rolls from one direction to the next is still one part.
    for (const Control part : std::span{chord_}.first(chord_size_))
        if (binding_slot(slot_of(part)) == binding_slot(slot_of(control))) return;
    chord_[chord_size_++] = control;
    if (!settings_.chords || chord_size_ == chord_.size() || !can_be_held(shaped(control)))
        finish_chord();
}

void CaptureCore::let_go(Control control) {
    const std::span<const Control> parts = std::span{chord_}.first(chord_size_);
    if (std::any_of(parts.begin(), parts.end(),
                    [&](Control part) { return slot_of(part) == slot_of(control); }))
        finish_chord();
}

// If its last part cannot drive the list, the chord is dropped and the capture goes on.
void CaptureCore::finish_chord() {
    const std::span<const Control> parts = std::span{chord_}.first(std::exchange(chord_size_, 0));
    if (parts.empty()) return;
    Binding binding{.control = on_any_pad(shaped(parts.back()))};
    if (!natures_[static_cast<std::size_t>(nature_of(binding.control))]) return;
    std::size_t count = 0;
    for (const Control part : parts.first(parts.size() - 1)) {
        const Control held = on_either_side(on_any_pad(part));
        if (held != binding.control && std::find(binding.modifiers.begin(), binding.modifiers.end(),
                                                 held) == binding.modifiers.end())
            binding.modifiers[count++] = held;
    }
    finish(CaptureOutcome::captured, binding);
}

Control CaptureCore::shaped(Control control) const {
    if (!whole_axes_) return control;
    control.sign = 0;
    if (control.kind == ControlKind::wheel) control.code = static_cast<std::uint32_t>(Scroll::all);
    const bool on_stick = control.kind == ControlKind::pad_axis && !is_trigger(control);
    if (on_stick && natures_[static_cast<std::size_t>(Nature::stick)])
        return {ControlKind::stick, control.device, 0, control.code / 2};
    return control;
}

bool CaptureCore::is_own(const Event& event) const {
    const Player player = input_->player(settings_.player);
    if (event.type == EventType::key) return player.owns(control_of(event));
    if (event.type != EventType::plug)
        return player.own_devices().has(device_of(control_of(event)), event.device);
    // A device that leaves has been taken from its player already.
    return player.own_devices().has(static_cast<DeviceKind>(event.code), event.device) ||
           (!event.down && player.presence() == Presence::lost);
}

const Reserved* CaptureCore::reservation(Control control) const {
    for (const Reserved& reserved : settings_.reserved)
        if (same_input({.control = reserved.control}, {.control = control}, input_))
            return &reserved;
    return nullptr;
}

}  // namespace panbar::detail
