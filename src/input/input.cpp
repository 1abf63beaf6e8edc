#include <panbar/base/text.hpp>

#include <algorithm>

#include "input/core.hpp"

namespace panbar {
namespace {

// A byte that is not UTF-8 is left out.
void push_characters(Input& input, std::string_view text, Event event) {
    while (!text.empty()) {
        const std::optional<char32_t> character = take_character(text);
        if (!character) text.remove_prefix(1);
        event.character = character.value_or(0);
        if (event.character != 0) input.push(event);
    }
}

}  // namespace

bool RoutedEvent::presses(ActionId action, int player) const {
    return core_->event_changes(*this, action, player, ChangeType::press);
}

bool RoutedEvent::releases(ActionId action, int player) const {
    return core_->event_changes(*this, action, player, ChangeType::release);
}

Input::Input(const ActionMap& map, const InputSettings& settings)
    : Input{std::make_unique<detail::InputCore>(map, settings)} {}
Input::Input(std::unique_ptr<detail::InputCore> core)
    : Player{core.get(), 0}, owned_{std::move(core)} {
    owned_->open(inbox_);
}
Input::~Input() = default;

void Input::push_when_full() { core().push(Event{*inbox_.last}); }

void Input::push(std::span<const Event> events) {
    for (const Event& event : events) push(event);
}

void Input::push_text(std::string_view text, Time time, bool taken) {
    push_characters(*this, text, {.time = time, .type = EventType::text, .taken = taken});
}

void Input::push_composition(std::string_view text, int caret, Time time, bool taken) {
    Event event{.time = time, .type = EventType::composition, .taken = taken};
    event.code = static_cast<std::uint16_t>(std::clamp(caret, 0, 0xFFFF));
    push(event);
    push_characters(*this, text, event);
}

void Input::set_device_info(DeviceKind kind, int device, const DeviceInfo& info) {
    apply({.type = InputCallType::set_device_info,
           .device_kind = kind,
           .device = device,
           .info = &info});
}

void Input::set_backend(Backend* backend) { core().set_backend(backend); }
Backend* Input::backend() const { return core().backend(); }
void Input::update(Time now) { core().update(now); }

int Input::players() const { return core().players(); }

Player Input::player(int index) const {
    core().seat(index);
    return {&core(), index};
}

Devices Input::devices() const {
    if (!core().progress().frame_closed) core().evaluate(now());
    return Devices{core().situation.devices};
}

const DeviceInfo& Input::device_info(DeviceKind kind, int device) const {
    return core().device_info(kind, device);
}
const InputSettings& Input::settings() const { return core().situation.settings; }
Time Input::now() const { return core().progress().frame_end; }

Time Input::next_due() const {
    core().evaluate(now());
    return core().next_due();
}

int Input::overflows() const { return core().progress().overflows; }

const Clock& Input::clock() const { return core().clock(); }
void Input::set_paused(bool paused) { apply({.type = InputCallType::set_paused, .on = paused}); }
void Input::set_time_scale(double scale) {
    apply({.type = InputCallType::set_time_scale, .value = {scale, 0}});
}
void Input::hit_stop(Time length) { apply({.type = InputCallType::hit_stop, .length = length}); }
void Input::skip(Time length) { apply({.type = InputCallType::skip, .length = length}); }

void Input::set_mouse_mode(MouseMode mode) {
    apply({.type = InputCallType::set_mouse_mode, .mouse_mode = mode});
}
MouseMode Input::mouse_mode() const { return core().progress().mouse_mode; }
MouseMode Input::actual_mouse_mode() const { return core().actual_mouse_mode(); }
void Input::set_look_active(bool active) {
    apply({.type = InputCallType::set_look_active, .on = active});
}
bool Input::look_active() const { return core().situation.look_active; }

void Input::set_text_capture(bool on, Rect area) {
    if (on) core().set_text_area(area);
    apply({.type = InputCallType::set_text_capture, .on = on});
}

bool Input::text_capture() const { return core().situation.typing.state.on; }
void Input::drain_text(std::string& into) { core().situation.typing.drain(into); }
std::string_view Input::composition() const { return core().situation.typing.composition(); }
int Input::composition_caret() const { return core().situation.typing.caret(); }

HandlerId Input::add_handler(Handler handler) { return core().router.add(std::move(handler)); }
void Input::remove_handler(HandlerId id) { core().router.remove(id); }
bool Input::ui_may_see(const Event& event) const { return core().ui_may_see(event); }
std::string_view Input::taken_by() const { return core().router.taken_by(); }

void Input::set_map(const ActionMap& map) { core().set_map(map); }
void Input::add_observer(InputObserver& observer) { core().add_observer(observer); }
void Input::remove_observer(InputObserver& observer) { core().remove_observer(observer); }
void Input::reschedule() { core().reschedule(); }
void Input::as_consequence(const std::function<void()>& work) { core().as_consequence(work); }
void Input::apply(const InputCall& call) { core().apply(call); }
void Input::evaluate_to(Time time) { core().evaluate_to(time); }
void Input::set_replaying(bool replaying) { core().replaying = replaying; }

void Input::save(Snapshot& snapshot) const { core().save(snapshot); }
bool Input::restore(const Snapshot& snapshot) { return core().restore(snapshot); }
void Input::hash(Hasher& hasher) const { core().hash(hasher); }

}  // namespace panbar
