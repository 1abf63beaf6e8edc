#pragma once

// The path of a button from its slot to the timeline. It is in a header, since it is most of the
// work of most events.

#include "input/evaluator.hpp"

namespace panbar::detail {

// It calls nothing, and so keeps everything in registers.
template <bool down>
[[gnu::noinline]] void Evaluator::switch_plain_links(Link* link, const Link* end) {
    Tally* const tallies = tallies_.data();
    const Time now = situation_->now;
    Change* out = timeline.end();
    do {
        if (!(down ? link->wins : link->active)) [[unlikely]]
            continue;
        const std::size_t action = link->action;
        link->active = down;
        if (down ? ++tallies[action].spare == 0 : --tallies[action].spare < 0)
            *out++ =
                change_of(now, subject_of(action, down ? ChangeType::press : ChangeType::release));
    } while (++link != end);
    timeline.set_end(out);
}

template <bool down>
[[gnu::always_inline]] inline void Evaluator::on_button(Slot slot, bool cancelled) {
    if (wiring_.traits(slot) != 0) [[unlikely]]
        return on_involved_button(slot, down, cancelled);
    const std::span<Link> links = wiring_.at(slot);
    if (links.empty()) return;
    timeline.room_for(links.size());
    switch_plain_links<down>(links.data(), links.data() + links.size());
}

}  // namespace panbar::detail
