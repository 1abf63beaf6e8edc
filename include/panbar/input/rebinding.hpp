#pragma once

#include <panbar/input/input.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace panbar {

/// A column of a controls menu.
enum class DeviceClass : std::uint8_t { keyboard_mouse, pad, joystick };

DeviceClass class_of(Control control);
/// A chord has the class of its last part.
inline DeviceClass class_of(const Binding& binding) { return class_of(binding.control); }

/// Whether one movement of the hand can set off both: `key:Shift` and `key:LeftShift`, `pad:A` and
/// `pad1:A`, `stick:Left` and `axis:LeftY-`. Chords must agree in all of their parts, so
/// `key:Ctrl+S` and `key:S` do not. `input` says what `key:Primary` is and where `char:` keys lie;
/// without it they are Ctrl and as on a US keyboard.
bool same_input(const Binding& a, const Binding& b, const Input* input = nullptr);

/// A cell of a controls menu: the binding that is number `index`, from 0, among a list's bindings
/// of one class.
struct BindingSlot {
    Bindable target{};
    DeviceClass device_class = DeviceClass::keyboard_mouse;
    int index = 0;

    friend constexpr bool operator==(BindingSlot, BindingSlot) = default;
};

/// What becomes of the others in the group that use the input.
enum class ConflictPolicy : std::uint8_t {
    swap,    ///< They get what the slot held, or only lose the input if they cannot have that.
    unbind,  ///< They lose it.
    allow,   ///< They keep it.
    reject,  ///< Nothing changes.
};

enum class RebindOutcome : std::uint8_t {
    applied,
    unchanged,  ///< It was so already.
    locked,     ///< The action is not rebindable.
    in_use,     ///< By `conflict_with`, which is locked, or the policy is `reject`.
    /// The binding is of another class or cannot drive the action, the list is full, or there is no
    /// such slot.
    misfit,
};

struct RebindResult {
    RebindOutcome outcome = RebindOutcome::unchanged;
    /// Who else had the input, for a message such as "Esc is used by Pause". Of several, the first
    /// that is locked, or else the first.
    Bindable conflict_with{};
    /// What the slot held.
    Binding previous{};

    /// With any other outcome, nothing has changed.
    bool applied() const { return outcome == RebindOutcome::applied; }
};

/// One player's bindings as a controls menu sees them: in slots, with conflicts and locks. The
/// defaults are the map's. It is a handle with no state of its own, valid while its Input is.
class Rebinder {
public:
    explicit Rebinder(Input& input, int player = 0)
        : input_{&input}, player_{input.player(player)} {}

    /// Empty if the slot is.
    Binding get(BindingSlot slot) const;
    /// Replaces the slot's binding in place, or appends to the list if the slot is empty. An empty
    /// binding clears it. If the list has the input in another slot, the two change places.
    RebindResult rebind(BindingSlot slot, const Binding& binding,
                        ConflictPolicy policy = ConflictPolicy::swap) const;
    /// The later slots of its class move up.
    RebindResult clear(BindingSlot slot) const { return rebind(slot, {}); }
    /// Replaces a whole list, and leaves all others as they are. It may not gain a locked action's
    /// input.
    RebindResult set(Bindable target, std::span<const Binding> bindings) const;

    /// The other lists in the target's group that use the same input, in the map's order. They
    /// include the other directions of its own action.
    std::vector<Bindable> conflicts(Bindable target, const Binding& binding) const;
    /// Whether the action is not rebindable.
    bool locked(Bindable target) const;

    /// These copy the defaults back, with no regard for conflicts: for one list, for an action with
    /// all of its directions, or for everything.
    void reset(Bindable target) const;
    void reset(ActionId action) const;
    void reset_all() const;

    /// Whether any slot differs from the default.
    bool differs(Bindable target) const;
    /// The lists that differ, in the map's order.
    std::vector<Bindable> changed() const;
    /// Changes when a binding does, and only then.
    std::uint64_t version() const { return player_.bindings_version(); }

private:
    bool store(Bindable target, std::span<const Binding> bindings) const;

    Input* input_;
    Player player_;
};

}  // namespace panbar
