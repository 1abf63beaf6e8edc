#pragma once

#include <array>
#include <span>
#include <vector>

#include "input/situation.hpp"

namespace panbar::detail {

/// The running state of one binding on one physical control. `pad:A` has a link for each pad that
/// is plugged in, and `key:Shift` has two.
struct Link {
    std::uint32_t action = 0;
    bool wins = false;    ///< It is open, and no other chord takes the control from it.
    bool active = false;  ///< It is driving its action.
    bool open = false;    ///< Its action is on, and no context above keeps the control.
    /// An analog control is past the threshold or the dead zone; a button was pressed as this
    /// chord.
    bool engaged = false;
    std::uint16_t slot = 0;
    bool opened = false;  ///< It has just become open.
    /// With `slot` and `action`, tells that a link is the same one after rebinding.
    std::uint32_t identity = 0;
};

/// What a link stands for.
struct Wire {
    Binding binding;  ///< Its control is the physical one.
    Direction direction = Direction::none;
    Slot slot = no_slot;  ///< Where its value is read; for a stick's y axis, not the link's slot.
    /// The directions of the control that it takes. Links compete only where these overlap.
    std::uint8_t cover = 0;
    std::uint8_t modifiers = 0;
    bool uses_keys = false;
};

/// Where an action stands among the contexts.
struct Standing {
    static constexpr std::int64_t lowest = INT64_MIN;

    bool on = true;
    std::int64_t rank = INT64_MAX;  ///< That of its highest context; always-on actions are on top.
    std::int64_t keeps = lowest;    ///< Its controls are kept from actions of a lower rank.
};

inline constexpr std::uint8_t scroll_up = 1;
inline constexpr std::uint8_t scroll_down = 2;
inline constexpr std::uint8_t scroll_left = 4;
inline constexpr std::uint8_t scroll_right = 8;
/// A trackpad's four directions are the upper bits of a wheel link's cover.
inline constexpr unsigned trackpad_shift = 4;

/// One player's bindings, indexed by control and by action, and the rules of who gets a control.
class Wiring {
public:
    static constexpr std::uint8_t has_chords = 1;
    static constexpr std::uint8_t is_modifier = 2;
    static constexpr std::uint8_t has_states = 4;  ///< It drives more than plain buttons.

    explicit Wiring(const Situation& situation) : situation_{&situation} {}
    Wiring(const Wiring&) = delete;
    Wiring& operator=(const Wiring&) = delete;

    /// Links that were there before keep their state. `lists` has `direction_count` for each
    /// action.
    void build(std::span<const std::vector<Binding>> lists, DeviceSet own);
    /// Says that an action is no plain button, which holds until the next `build`.
    void note_state(std::uint32_t action);
    /// Works out which links are open, and which of those win.
    void open_links(std::span<const Standing> standings);

    /// Decides among a slot's chords: those that a button was pressed as, or else those held now.
    void choose(Slot slot);
    bool modifiers_held(const Wire& wire) const;

    std::span<Link> at(Slot slot) { return {first_[slot], first_[std::size_t{slot} + 1]}; }
    std::span<const Link> at(Slot slot) const { return {first_[slot], first_[slot + 1]}; }
    /// Indices into `links`.
    std::span<const std::uint32_t> of_action(std::uint32_t action) const {
        return {by_action_.data() + first_of_action_[action],
                by_action_.data() + first_of_action_[action + 1]};
    }
    const Wire& wire(const Link& link) const {
        return wires_[static_cast<std::size_t>(&link - links.data())];
    }
    std::uint8_t traits(Slot slot) const { return traits_[slot]; }
    std::span<const Slot> chord_slots() const { return chord_slots_; }
    bool binds_character(char32_t character) const;
    bool binds_characters() const { return !characters_.empty(); }

    std::vector<Link> links;  ///< By slot, then action.

private:
    struct Draft {
        Link link;
        Wire wire;
    };

    void draft(std::uint32_t action, Direction direction, const Binding& binding);
    void index();
    bool allowed(const Link& link) const;

    const Situation* situation_;
    DeviceSet own_{};
    std::span<const Standing> standings_;
    std::vector<Wire> wires_;
    /// Into `links`, which a restore may move only before another `build`.
    std::array<Link*, slot_count + 2> first_{};
    std::array<std::uint8_t, slot_count + 1> traits_{};
    std::vector<std::uint32_t> by_action_;
    std::vector<std::uint32_t> first_of_action_;
    std::vector<Slot> chord_slots_;
    std::vector<char32_t> characters_;
    std::vector<Draft> drafts_;
};

}  // namespace panbar::detail
