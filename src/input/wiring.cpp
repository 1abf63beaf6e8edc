#include "input/wiring.hpp"

#include <panbar/base/hash.hpp>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace panbar::detail {
namespace {

// Of the binding as it was written, so that a key which now types another letter is a new link.
std::uint32_t identity_of(Direction direction, const Binding& binding) {
    Hasher hasher;
    hasher.add(static_cast<int>(direction));
    for (const Control control :
         {binding.control, binding.modifiers[0], binding.modifiers[1], binding.modifiers[2]}) {
        hasher.add(static_cast<int>(control.kind) * 0x10000 + control.device * 0x100 +
                   control.sign);
        hasher.add(control.code);
    }
    return static_cast<std::uint32_t>(hasher.value());
}

auto order_of(const Link& link) { return std::tuple{link.slot, link.action, link.identity}; }

/// The greatest value so far for each bit of a cover.
class CoverMaximum {
public:
    void raise(unsigned cover, std::int64_t value) {
        for (std::size_t i = 0; cover != 0; cover >>= 1U, ++i)
            if ((cover & 1U) != 0) values_[i] = std::max(values_[i], value);
    }
    bool exceeds(unsigned cover, std::int64_t value) const {
        for (std::size_t i = 0; cover != 0; cover >>= 1U, ++i)
            if ((cover & 1U) != 0 && values_[i] > value) return true;
        return false;
    }

private:
    static constexpr std::int64_t none = Standing::lowest;
    std::array<std::int64_t, 8> values_{none, none, none, none, none, none, none, none};
};

}  // namespace

void Wiring::draft(std::uint32_t action, Direction direction, const Binding& binding) {
    const DeviceState& devices = situation_->devices;
    const DeviceSet present = devices.plugged_among(own_);

    Wire wire{.binding = binding, .direction = direction};
    const auto note = [&](Control part) {
        wire.uses_keys = wire.uses_keys || device_of(part) == DeviceKind::keyboard;
        if (part.kind == ControlKind::character) characters_.push_back(part.code);
    };
    note(binding.control);
    for (const Control modifier : binding.used_modifiers()) {
        note(modifier);
        ++wire.modifiers;
        devices.for_each(modifier, present, [&](Slot slot, Control /*one*/) {
            traits_[binding_slot(slot)] |= is_modifier;
        });
    }
    const std::uint32_t identity = identity_of(direction, binding);
    devices.for_each(binding.control, present, [&](Slot slot, Control one) {
        Draft next{{.action = action,
                    .slot = static_cast<std::uint16_t>(binding_slot(slot)),
                    .identity = identity},
                   wire};
        next.wire.binding.control = one;
        next.wire.slot = slot;
        next.wire.cover = cover_of(one, slot);
        // A chord on any pad is a chord on one pad.
        for (Control& modifier : next.wire.binding.modifiers)
            if (modifier.device < 0 && device_of(modifier) == device_of(one))
                modifier.device = one.device;
        drafts_.push_back(next);
    });
}

void Wiring::build(std::span<const std::vector<Binding>> lists, DeviceSet own) {
    own_ = own;
    drafts_.clear();
    characters_.clear();
    std::fill(traits_.begin(), traits_.end(), std::uint8_t{0});
    for (std::size_t i = 0; i < lists.size(); ++i)
        for (const Binding& binding : lists[i])
            draft(static_cast<std::uint32_t>(i / direction_count),
                  static_cast<Direction>(i % direction_count), binding);
    std::sort(drafts_.begin(), drafts_.end(),
              [](const Draft& a, const Draft& b) { return order_of(a.link) < order_of(b.link); });

    auto old = links.begin();
    for (Draft& next : drafts_) {
        while (old != links.end() && order_of(*old) < order_of(next.link)) ++old;
        if (old != links.end() && order_of(*old) == order_of(next.link)) next.link = *old;
    }
    links.clear();
    wires_.clear();
    for (const Draft& next : drafts_) {
        if (!links.empty() && order_of(links.back()) == order_of(next.link)) continue;
        links.push_back(next.link);
        wires_.push_back(next.wire);
    }
    first_of_action_.assign(lists.size() / direction_count + 2, 0);
    index();
}

void Wiring::index() {
    Link** first = first_.data();
    chord_slots_.clear();
    for (Link& link : links) {
        while (first <= &first_[link.slot]) *first++ = &link;
        ++first_of_action_[link.action + 2];
        if (wire(link).modifiers == 0 || (traits_[link.slot] & has_chords) != 0) continue;
        traits_[link.slot] |= has_chords;
        chord_slots_.push_back(link.slot);
    }
    std::fill(first, first_.data() + first_.size(), links.data() + links.size());
    std::partial_sum(first_of_action_.begin(), first_of_action_.end(), first_of_action_.begin());
    // Each action's start was counted one place late, and filling its list moves it into place.
    by_action_.resize(links.size());
    for (std::uint32_t i = 0; i < links.size(); ++i)
        by_action_[first_of_action_[links[i].action + 1]++] = i;
}

void Wiring::note_state(std::uint32_t action) {
    if (action + 2 >= first_of_action_.size()) return;
    for (const std::uint32_t index : of_action(action)) traits_[links[index].slot] |= has_states;
}

bool Wiring::allowed(const Link& link) const {
    if (!standings_[link.action].on) return false;
    if (!situation_->typing.state.on || !wire(link).uses_keys) return true;
    return situation_->map.get(ActionId{link.action})->while_typing;
}

void Wiring::open_links(std::span<const Standing> standings) {
    standings_ = standings;
    for (std::size_t i = 0; i < links.size();) {
        const std::span<Link> rivals = at(links[i].slot);
        CoverMaximum kept;
        for (const Link& link : rivals)
            if (wire(link).modifiers == 0 && allowed(link))
                kept.raise(wire(link).cover, standings[link.action].keeps);
        for (Link& link : rivals) {
            const bool open =
                allowed(link) && !kept.exceeds(wire(link).cover, standings[link.action].rank);
            link.opened = open && !link.open;
            link.wins = link.open = open;
        }
        if ((traits_[links[i].slot] & has_chords) != 0) choose(links[i].slot);
        i += rivals.size();
    }
}

void Wiring::choose(Slot slot) {
    CoverMaximum kept;
    for (Link& link : at(slot)) {
        link.wins = link.open && (slot < button_slots ? link.engaged || wire(link).modifiers == 0
                                                      : modifiers_held(wire(link)));
        if (link.wins) kept.raise(wire(link).cover, standings_[link.action].keeps);
    }
    CoverMaximum longest;
    for (Link& link : at(slot)) {
        link.wins = link.wins && !kept.exceeds(wire(link).cover, standings_[link.action].rank);
        if (link.wins) longest.raise(wire(link).cover, wire(link).modifiers);
    }
    for (Link& link : at(slot))
        link.wins = link.wins && !longest.exceeds(wire(link).cover, wire(link).modifiers);
}

bool Wiring::modifiers_held(const Wire& wire) const {
    for (std::size_t i = 0; i < wire.modifiers; ++i)
        if (!situation_->devices.holds(wire.binding.modifiers[i], own_)) return false;
    return true;
}

bool Wiring::binds_character(char32_t character) const {
    return std::find(characters_.begin(), characters_.end(), character) != characters_.end();
}

}  // namespace panbar::detail
