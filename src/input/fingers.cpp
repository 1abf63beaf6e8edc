#include "input/fingers.hpp"

#include <panbar/base/math.hpp>

#include <algorithm>
#include <utility>

#include "input/evaluator_buttons.hpp"

namespace panbar::detail {
namespace {

constexpr Slot tap_slot = first_touch_slot + static_cast<Slot>(TouchButton::tap);
constexpr Slot first_screen_slot = first_touch_slot + static_cast<Slot>(TouchButton::screen);

constexpr bool is_screen_stick(Slot slot) {
    return slot >= first_touch_axis_slot && slot < end_axis_slot;
}
constexpr Slot screen_stick_slot(std::size_t index) {
    return first_touch_axis_slot + 2 * static_cast<Slot>(index);
}

}  // namespace

Fingers::Fingers(Situation& situation)
    : situation_{&situation}, settings_{situation.settings.touch} {
    touches_.reserve(max_fingers);
}

void Fingers::set_settings(const TouchSettings& settings) {
    for (Touch& touch : touches_)
        if (touch.slot != touch_press_slot) let_go(touch, true);
    settings_ = settings;
    situation_->due = std::min(situation_->due, due());
}

std::optional<Vec2> Fingers::place_of(int id) const {
    for (const Touch& touch : touches_)
        if (touch.id == id) return touch.place;
    return std::nullopt;
}

std::optional<int> Fingers::displaced_by(int id) const {
    if (place_of(id)) return id;
    if (count() < max_fingers) return std::nullopt;
    return std::min_element(touches_.begin(), touches_.end(),
                            [](const Touch& a, const Touch& b) { return a.heard < b.heard; })
        ->id;
}

std::optional<int> Fingers::first() const {
    return touches_.empty() ? std::nullopt : std::optional{touches_.front().id};
}

std::optional<int> Fingers::first_silent() const {
    for (const Touch& touch : touches_)
        if (settings_.timeout > Time{} && touch.heard + settings_.timeout <= situation_->now)
            return touch.id;
    return std::nullopt;
}

Time Fingers::due() const {
    Time earliest = never;
    for (const Touch& touch : touches_)
        if (settings_.timeout > Time{})
            earliest = std::min(earliest, touch.heard + settings_.timeout);
    return earliest;
}

Fingers::Touch& Fingers::touch_of(int id) {
    return *std::find_if(touches_.begin(), touches_.end(),
                         [&](const Touch& touch) { return touch.id == id; });
}

const Fingers::Touch* Fingers::holder_of(Slot slot) const {
    for (const Touch& touch : touches_)
        if (touch.slot == slot) return &touch;
    return nullptr;
}

bool Fingers::is_on(Slot slot) const {
    return std::any_of(situation_->players.begin(), situation_->players.end(),
                       [&](const Evaluator* player) {
                           return player->listens_to(slot) ||
                                  (player->wiring().traits(slot) & Wiring::is_modifier) != 0;
                       });
}

Rect Fingers::area_in_window(Rect parts) const {
    const Vec2 size = situation_->devices.now.window;
    return {parts.x * size.x, parts.y * size.y, parts.width * size.x, parts.height * size.y};
}

Slot Fingers::slot_at(Vec2 place) const {
    for (Slot i = 0; i < settings_.buttons.size(); ++i)
        if (contains(area_in_window(settings_.buttons[i].area), place) &&
            is_on(first_screen_slot + i))
            return first_screen_slot + i;
    for (std::size_t i = 0; i < settings_.sticks.size(); ++i)
        if (const Slot slot = screen_stick_slot(i);
            contains(area_in_window(settings_.sticks[i].area), place) && is_on(slot))
            return holder_of(slot) ? no_slot : slot;
    return touch_press_slot;
}

Fingers::Pair Fingers::pair() const {
    Pair result;
    for (const Touch& touch : touches_) {
        if (touch.slot != touch_press_slot || result.count == 2) continue;
        if (result.count++ == 0) result.first = touch.place;
        result.second = touch.place;
    }
    return result;
}

void Fingers::set_button(Slot slot, bool down, bool cancelled) const {
    if (!situation_->devices.set_button(slot, down)) return;
    situation_->devices.set_reached(slot, down);
    for (Evaluator* player : situation_->players) {
        if (down)
            player->on_button<true>(slot, cancelled);
        else
            player->on_button<false>(slot, cancelled);
    }
}

void Fingers::set_stick(Slot slot, bool cancelled) const {
    const ScreenControl control = stick_in_window((slot - first_touch_axis_slot) / 2);
    const Vec2 tilt = control.held ? (control.knob - control.center) / control.radius : Vec2{};
    DeviceState& devices = situation_->devices;
    devices.set_level(slot, std::clamp(tilt.x, -1.0, 1.0));
    devices.set_level(slot + 1, std::clamp(tilt.y, -1.0, 1.0));
    devices.set_reached(slot, true);
    devices.set_reached(slot + 1, true);
    for (Evaluator* player : situation_->players) player->on_level(slot, cancelled);
}

void Fingers::set_position() const {
    const Pair now = pair();
    if (now.count == 0) return;
    situation_->devices.now.touch_place = now.middle();
    situation_->devices.now.touched_last = true;
    for (Evaluator* player : situation_->players) player->on_place(touch_position_slot);
}

void Fingers::give(TouchGesture gesture, Vec2 amount) const {
    const Slot slot = first_gesture_slot + static_cast<Slot>(gesture);
    for (Evaluator* player : situation_->players) player->on_amount(slot, amount);
}

void Fingers::land(int id, Vec2 place, bool taken) {
    const Time now = situation_->now;
    const Slot slot = taken ? no_slot : slot_at(place);
    touches_.push_back({id, slot, place, place, now, now});
    situation_->due = std::min(situation_->due, due());
    if (slot == touch_press_slot) {
        for (Touch& touch : touches_)
            if (touch.slot == slot && pair().count == 2) touch.dragging = true;
        set_position();
    }
    if (is_screen_stick(slot))
        set_stick(slot, false);
    else if (slot != no_slot)
        set_button(slot, true, false);
}

void Fingers::gesture(Touch& touch, const Pair& before) {
    set_position();
    const Pair after = pair();
    if (after.count == 1) {
        if (!touch.dragging && distance(touch.place, touch.start) <= settings_.slop) return;
        // What the slop held back comes too, so that the world ends up under the finger.
        const bool was_dragging = std::exchange(touch.dragging, true);
        give(TouchGesture::drag, touch.place - (was_dragging ? before.first : touch.start));
        return;
    }
    give(TouchGesture::pan, after.middle() - before.middle());
    // Fingers that are closer than this have no distance or direction worth the name.
    constexpr double nearest = 1;
    const Vec2 from = before.second - before.first;
    const Vec2 to = after.second - after.first;
    const double spread = std::max(length(to), nearest) / std::max(length(from), nearest);
    give(TouchGesture::pinch, {math::log(spread), 0});
    if (length(from) >= nearest && length(to) >= nearest)
        give(TouchGesture::twist, {math::atan2(from.x * to.y - from.y * to.x, dot(from, to)), 0});
}

void Fingers::move(int id, Vec2 place, bool taken) {
    Touch& touch = touch_of(id);
    touch.heard = situation_->now;
    if (taken) let_go(touch, true);
    const Pair before = pair();
    if (std::exchange(touch.place, place) == place) return;
    if (touch.slot == touch_press_slot) gesture(touch, before);
    if (is_screen_stick(touch.slot)) set_stick(touch.slot, false);
}

void Fingers::let_go(Touch& touch, bool cancelled) {
    const Slot slot = std::exchange(touch.slot, no_slot);
    if (slot == touch_press_slot) set_position();
    if (is_screen_stick(slot))
        set_stick(slot, cancelled);
    else if (slot != no_slot && !holder_of(slot))
        set_button(slot, false, cancelled);
}

void Fingers::lift(int id, Vec2 place, bool cancelled) {
    if (!cancelled) move(id, place, false);
    Touch& touch = touch_of(id);
    const bool taps = !cancelled && touch.slot == touch_press_slot && !touch.dragging &&
                      situation_->now - touch.since <= settings_.tap;
    let_go(touch, cancelled);
    std::erase_if(touches_, [&](const Touch& one) { return one.id == id; });
    if (!taps) return;
    set_button(tap_slot, true, false);
    set_button(tap_slot, false, false);
}

Finger Fingers::finger(int index) const {
    if (index < 0 || index >= count()) return {};
    const Touch& touch = touches_[static_cast<std::size_t>(index)];
    const Vec2 density = situation_->devices.now.density;
    return {touch.id, scaled(touch.place, density), scaled(touch.start, density), touch.since};
}

ScreenControl Fingers::stick_in_window(std::size_t index) const {
    if (index >= settings_.sticks.size()) return {};
    const ScreenStick& settings = settings_.sticks[index];
    const Vec2 size = situation_->devices.now.window;
    const Touch* touch = holder_of(screen_stick_slot(index));
    ScreenControl control{.area = area_in_window(settings.area),
                          .radius = settings.radius * std::min(size.x, size.y),
                          .held = touch != nullptr,
                          .on = is_on(screen_stick_slot(index))};
    control.center = touch && settings.floating ? touch->start : center(control.area);
    const Vec2 offset = touch ? touch->place - control.center : Vec2{};
    control.knob = control.center + offset / std::max(length(offset) / control.radius, 1.0);
    return control;
}

ScreenControl Fingers::in_pixels(ScreenControl control) const {
    const Vec2 density = situation_->devices.now.density;
    const Rect area = control.area;
    control.area = {area.x * density.x, area.y * density.y, area.width * density.x,
                    area.height * density.y};
    control.center = scaled(control.center, density);
    control.knob = scaled(control.knob, density);
    control.radius *= std::min(density.x, density.y);
    return control;
}

ScreenControl Fingers::stick(int index) const {
    return in_pixels(stick_in_window(static_cast<std::size_t>(index)));
}

ScreenControl Fingers::button(int index) const {
    if (static_cast<std::size_t>(index) >= settings_.buttons.size()) return {};
    const Rect area = area_in_window(settings_.buttons[index].area);
    const Slot slot = first_screen_slot + static_cast<Slot>(index);
    return in_pixels({area, center(area), center(area), std::min(area.width, area.height) / 2,
                      holder_of(slot) != nullptr, is_on(slot)});
}

void Fingers::hash(Hasher& hasher) const {
    for (const Touch& touch : touches_) {
        hasher.add(touch.slot);
        hasher.add(touch.place);
        hasher.add(touch.start);
        hasher.add(touch.dragging);
    }
}

}  // namespace panbar::detail
