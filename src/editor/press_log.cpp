#include <panbar/editor/press_log.hpp>

#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/device_state.hpp"

namespace panbar {
namespace {

std::string seconds_text(Time time) {
    return number_text(std::round(to_milliseconds(time)) / 1000) + " s";
}

std::string joined_names(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text.append(text.empty() ? "" : ", ").append(name);
    return text;
}

/// Why a button action that has the control has not fired.
std::string trigger_reason(const Trigger& trigger, const Press& press) {
    const bool held = press.released == never;
    const std::string length = held ? "" : seconds_text(press.released - press.time);
    switch (trigger.type) {
    case TriggerType::hold:
        return held ? "waits for a hold of " + seconds_text(trigger.time)
                    : "let go after " + length + ", and a hold takes " + seconds_text(trigger.time);
    case TriggerType::tap:
        if (!held && press.released - press.time > trigger.tap)
            return "held for " + length + ", and a tap takes at most " + seconds_text(trigger.tap);
        [[fallthrough]];
    case TriggerType::release: return held ? "waits for the release" : "the press was cut short";
    case TriggerType::multi_tap:
        return "needs " + std::to_string(trigger.taps) + " taps, at most " +
               seconds_text(trigger.gap) + " apart";
    case TriggerType::sequence:
        return "needs " + joined_names(trigger.steps) + " first, within " +
               seconds_text(trigger.window);
    case TriggerType::toggle: return "switched off";
    default: return "already held by another binding";
    }
}

std::string effect_reason(const Action& action, const PressEffect& effect, const Press& press) {
    if (effect.fired) return "fired";
    switch (effect.verdict) {
    case Verdict::drives:
        return action.type == ActionType::button ? trigger_reason(action.trigger, press) : "driven";
    case Verdict::context_off: return "its context is off (" + joined_names(action.contexts) + ")";
    case Verdict::kept_by_context: return "a context above it binds this control too";
    case Verdict::typing: return "text is being typed";
    case Verdict::look_off: return "look is switched off";
    case Verdict::modifier_missing: return "the rest of its chord is not held";
    case Verdict::longer_chord: return "a longer chord won";
    case Verdict::forced: return "the game has forced its value";
    default: return "waits for a fresh press, or for more tilt";
    }
}

}  // namespace

PressLog::PressLog(Input& input, VirtualDevice* device) : input_{&input}, device_{device} {
    input.add_observer(*this);
    if (device) device->add_observer(*this);
}

PressLog::~PressLog() {
    if (device_) device_->remove_observer(*this);
    input_->remove_observer(*this);
}

void PressLog::on_event(const Event& event) {
    const Control control = control_of(event);
    bool down = event.down;
    if (!event.is_button()) {
        if (event.type != EventType::pad_axis && event.type != EventType::joy_axis &&
            event.type != EventType::stick)
            return;
        const bool was_down = std::erase(tilted_, control) != 0;
        down = detail::past_threshold(length(event.value), 0.5, was_down);
        if (down) tilted_.push_back(control);
        if (down == was_down) return;
    }
    if (event.repeat) return;
    if (down) return add(event);
    for (Press& press : presses_)
        if (press.control == control && press.released == never) press.released = event.time;
}

void PressLog::add(const Event& event) {
    if (presses_.size() == most_presses) presses_.pop_back();
    Press& press = presses_.emplace_front(
        Press{.control = control_of(event), .time = event.time, .paused = input_->paused()});
    if (event.taken) press.taken_by = input_->taken_by().empty() ? "a handler" : input_->taken_by();
    press.stray = true;
    for (int index = 0; index < input_->players(); ++index) {
        const Player player = input_->player(index);
        if (player.owns(press.control)) press.stray = false;
        for (const ActionId action : input_->map().actions())
            if (const Verdict verdict = player.verdict(action, event);
                verdict != Verdict::not_bound)
                press.effects.push_back({action, index, verdict});
    }
    routing_press_ = true;
}

void PressLog::on_routed(const Event& event) {
    if (std::exchange(routing_press_, false) && !presses_.empty()) {
        Press& press = presses_.front();
        if (press.taken_by.empty()) press.handled_by = input_->taken_by();
        if (sent_at_ == event.time) press.commands = sent_;
    }
    sent_.clear();
}

void PressLog::on_output(const HidOutput& output) {
    if (output.kind != HidKind::command) return;
    if (std::exchange(sent_at_, output.time) != output.time) sent_.clear();
    sent_.emplace_back(output.name);
}

// A trigger fires at its press, while that is held, or at its release.
void PressLog::credit(int player, const Change& change) {
    for (Press& press : presses_) {
        if (change.time < press.time || change.time > press.released || !press.taken_by.empty())
            continue;
        for (PressEffect& effect : press.effects) {
            const bool may_fire =
                effect.verdict == Verdict::drives || effect.verdict == Verdict::waiting;
            if (effect.player != player || effect.action.index != change.action || !may_fire)
                continue;
            effect.fired = true;
            return;
        }
    }
}

void PressLog::update() {
    for (int player = 0; player < input_->players(); ++player)
        for (const Change& change : input_->player(player).frame().changes())
            if (change.type == ChangeType::press) credit(player, change);
}

std::vector<std::string> PressLog::explain(const Press& press) const {
    std::vector<std::string> lines;
    std::vector<std::string> hidden;
    for (const PressEffect& effect : press.effects) {
        const Action* action = input_->map().get(effect.action);
        if (!action) continue;
        std::string name = action->name;
        if (input_->players() > 1) name += " of player " + std::to_string(effect.player + 1);
        if (press.taken_by.empty())
            lines.push_back(name.append(": ").append(effect_reason(*action, effect, press)));
        else
            hidden.push_back(std::move(name));
    }
    if (!press.taken_by.empty())
        return {"taken by " + press.taken_by +
                (hidden.empty() ? "" : ", so hidden from " + joined_names(hidden))};
    if (press.paused && !lines.empty())
        lines.emplace_back("the game is paused, so no step sees it");
    if (!press.commands.empty()) lines.push_back("sent " + joined_names(press.commands));
    if (!press.handled_by.empty()) lines.push_back("handled by " + press.handled_by);
    if (lines.empty())
        lines.emplace_back(press.stray ? "its device belongs to no player"
                                       : "nothing is bound to it");
    return lines;
}

}  // namespace panbar
