#include "input/triggers.hpp"

namespace panbar::detail {

void TriggerState::go_down(const Trigger& trigger, Time now, bool in_sequence) {
    switch (trigger.type) {
    case TriggerType::press: on = true; break;
    case TriggerType::toggle: on = !on; break;
    case TriggerType::sequence: on = in_sequence; break;
    case TriggerType::hold:
        on = trigger.time == Time{};
        if (!on) due = now + trigger.time;
        break;
    case TriggerType::repeat:
        on = true;
        due = now + trigger.delay;
        break;
    case TriggerType::multi_tap:
        if (now - mark > trigger.gap) taps = 0;
        on = trigger.on_press && taps + 1 == trigger.taps;
        break;
    case TriggerType::release:
    case TriggerType::tap: break;
    }
    down = true;
    mark = now;
}

bool TriggerState::go_up(const Trigger& trigger, Time now, bool cancelled) {
    const bool tapped = !cancelled && now - mark <= trigger.tap;
    bool fires = false;
    if (trigger.type == TriggerType::release) fires = !cancelled;
    if (trigger.type == TriggerType::tap) fires = tapped;
    if (trigger.type == TriggerType::multi_tap) {
        fires = tapped && !on && taps + 1 == trigger.taps;
        taps = tapped && !on && !fires ? taps + 1 : 0;
    }
    if (trigger.type != TriggerType::toggle) on = false;
    down = false;
    mark = now;
    due = never;
    return fires;
}

bool TriggerState::expire(const Trigger& trigger) {
    const bool repeats = trigger.type == TriggerType::repeat;
    due = repeats ? due + trigger.interval : never;
    on = true;
    return repeats;
}

void TriggerState::forget(const Trigger& trigger) {
    taps = 0;
    if (trigger.type == TriggerType::toggle) on = false;
}

}  // namespace panbar::detail
