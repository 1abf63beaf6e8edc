#include "replay/privacy.hpp"

#include <algorithm>

#include "input/characters.hpp"

namespace panbar::detail {
namespace {

bool is_modifier_key(const Event& press) {
    const auto key = static_cast<Key>(press.code);
    return key >= Key::left_ctrl && key <= Key::right_super;
}

bool is_held_by(Control modifier, const Event& press) {
    const auto key = static_cast<Key>(press.code);
    switch (modifier.kind) {
    case ControlKind::key: return modifier.code == press.code;
    case ControlKind::character:
        return modifier.code == lower_character(press.character) ||
               modifier.code == us_character(key);
    case ControlKind::modifier: {
        if (!is_modifier_key(press)) return false;
        // The keys come in the order of Modifier, on the left and then on the right.
        const auto which =
            static_cast<Modifier>((press.code - static_cast<int>(Key::left_ctrl)) % 4);
        const auto wanted = static_cast<Modifier>(modifier.code);
        return wanted == which || (wanted == Modifier::primary &&
                                   (which == Modifier::ctrl || which == Modifier::super));
    }
    default: return false;
    }
}

// Whoever has the keyboard, since that may change while the key is held.
bool involves(const Player& player, ActionId action, const Event& press, bool only_modifiers) {
    for (int direction = 0; direction < direction_count; ++direction) {
        for (const Binding& binding :
             player.bindings({action, static_cast<Direction>(direction)})) {
            if (!only_modifiers && is_held_by(binding.control, press)) return true;
            for (const Control modifier : binding.used_modifiers())
                if (is_held_by(modifier, press)) return true;
        }
    }
    return false;
}

}  // namespace

Privacy::Privacy(const Input& input, bool keeps_modifiers)
    : input_{&input}, keeps_modifiers_{keeps_modifiers}, was_typing_{input.text_capture()} {
    hidden_.reserve(16);
}

template <class Test>
bool Privacy::any_action(const Test& test) const {
    const ActionMap& map = input_->map();
    for (int player = 0; player < input_->players(); ++player)
        for (std::uint32_t index = 0; index < map.action_limit(); ++index)
            if (const Action* action = map.get(ActionId{index});
                action && test(input_->player(player), ActionId{index}, *action))
                return true;
    return false;
}

// Once typing is over a press can no longer be slipped in unseen, so what might matter later
// counts.
bool Privacy::is_needed(const Event& press, bool typing) const {
    return !press.taken && any_action([&](const Player& player, ActionId id, const Action& action) {
        if (!typing) return involves(player, id, press, !carries_over(action));
        if (!action.while_typing) return false;
        const Verdict verdict = player.verdict(id, press);
        return verdict == Verdict::drives || verdict == Verdict::forced ||
               involves(player, id, press, true);
    });
}

bool Privacy::hides_key(const Event& event) {
    const auto same_key = [&](const Event& press) { return press.code == event.code; };
    const bool typing = input_->text_capture();
    if (event.repeat) return typing || std::any_of(hidden_.begin(), hidden_.end(), same_key);
    if (!event.down) return std::erase_if(hidden_, same_key) > 0;
    if (!typing || (keeps_modifiers_ && is_modifier_key(event)) || is_needed(event, true))
        return false;
    // Typing may have begun with this very press, or else by a timed trigger before it.
    const auto opens = [&](const Player& player, ActionId id, const Action& action) {
        return action.starts_typing && (action.trigger.type == TriggerType::sequence ||
                                        player.verdict(id, event) != Verdict::not_bound);
    };
    if (!was_typing_ && any_action(opens)) return false;
    hidden_.push_back(event);
    return true;
}

bool Privacy::hides(const Event& event) {
    const bool is_text = event.type == EventType::text || event.type == EventType::composition;
    const bool hidden = event.type == EventType::key
                            ? hides_key(event)
                            : is_text && (input_->text_capture() || !hidden_.empty());
    was_typing_ = input_->text_capture();
    return hidden;
}

void Privacy::reveal(const std::function<void(const Event&)>& write) {
    const bool typing = input_->text_capture();
    if (was_typing_) {
        std::erase_if(hidden_, [&](const Event& press) {
            if (!is_needed(press, typing)) return false;
            write(press);
            return true;
        });
    }
    was_typing_ = typing;
}

}  // namespace panbar::detail
