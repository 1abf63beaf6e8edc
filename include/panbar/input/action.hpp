#pragma once

#include <panbar/base/id.hpp>
#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace panbar {

class Fields;

enum class ActionType : std::uint8_t {
    button,
    axis,      ///< One number from -1 to 1, in `value().x`.
    vector,    ///< Two numbers, of length at most 1.
    delta,     ///< An amount since the last read, such as mouse motion or scrolling.
    position,  ///< A place in framebuffer pixels.
};

enum class TriggerType : std::uint8_t {
    press,      ///< Held while a binding is.
    release,    ///< Fires when the binding is let go.
    tap,        ///< Fires when it is let go within `tap`.
    hold,       ///< Pressed once it has been held for `time`.
    multi_tap,  ///< Fires on the last of `taps` taps, with at most `gap` between them.
    repeat,     ///< Pressed at once, again after `delay`, and then every `interval`.
    toggle,     ///< Each press switches it on or off.
    sequence,   ///< Fires when `steps`, and then a binding if it has any, happen within `window`.
};

/// When a button action counts as pressed. To fire is to be pressed and released at one instant.
struct Trigger {
    TriggerType type = TriggerType::press;
    Time time = seconds(0.4);
    Time tap = seconds(0.2);
    Time gap = seconds(0.3);
    int taps = 2;
    /// A multi-tap is pressed as its last tap goes down and stays held, as for double-tap to run.
    bool on_press = false;
    Time delay = seconds(0.3);
    Time interval = seconds(0.1);
    /// Each is a button action (`punch`), or a direction of a vector action (`move.down`,
    /// `move.down_forward`). Forward is right, or left for a player who is mirrored.
    std::vector<std::string> steps{};
    Time window = seconds(0.5);

    friend bool operator==(const Trigger&, const Trigger&) = default;
};

/// Makes a delta action give an angle in radians, which obeys the player's sensitivity and invert.
struct Look {
    double mouse = degrees(0.1);  ///< For each count.
    double stick = degrees(180);  ///< For each second at full tilt.
    /// Motion of fewer counts than this is kept until more comes.
    double hold_back = 0.15;

    friend bool operator==(const Look&, const Look&) = default;
};

enum class DeadZoneShape : std::uint8_t { radial, per_axis };

/// What opposite directions give when both are held.
enum class Opposites : std::uint8_t { cancel, newest, oldest };

/// Something that the player can do, and the bindings that do it by default.
struct Action {
    /// Letters, digits, `_` and `-`, in any script. Names must differ by more than letter case.
    std::string name{};
    ActionType type = ActionType::button;
    std::vector<std::string> bindings{};
    /// The directions of a vector or a delta.
    std::vector<std::string> up{};
    std::vector<std::string> down{};
    std::vector<std::string> left{};
    std::vector<std::string> right{};
    /// The directions of an axis.
    std::vector<std::string> negative{};
    std::vector<std::string> positive{};

    Trigger trigger{};
    /// It is on while any of these is pushed. With none, it is always on.
    std::vector<std::string> contexts{};
    /// Whether a control that is already held counts when the action comes on. By default a
    /// button waits for a fresh press, and the other types carry on.
    std::optional<bool> carry_over{};
    /// Its keys work during text capture, as those of send and cancel should.
    bool while_typing = false;
    /// Its press starts text capture at that very instant.
    bool starts_typing = false;
    /// While it is held, the player's gyro does not aim.
    bool suspends_gyro = false;

    /// By default 0.2 for sticks and their axes, and 0 for triggers and joystick axes.
    std::optional<double> dead_zone{};
    DeadZoneShape dead_zone_shape = DeadZoneShape::radial;
    /// The tilt that counts as full.
    double outer_edge = 1;
    /// The exponent of the response: above 1 gives finer control near the centre.
    double curve = 1;
    Vec2 scale{1, 1};
    bool invert_x = false;
    bool invert_y = false;
    Opposites opposites = Opposites::cancel;
    /// The tilt at which an analog control presses a button. It releases below 3/4 of this.
    double threshold = 0.5;
    /// What a delta gains in a second from a key or a stick at full tilt.
    double rate = 1;
    std::optional<Look> look{};

    /// What a controls menu shows. If empty, the name.
    std::string label{};
    /// The scope of rebinding conflicts.
    std::string group{};
    bool rebindable = true;

    friend bool operator==(const Action&, const Action&) = default;
};

/// A set of actions that is switched on and off as one, such as `driving`.
struct Context {
    std::string name{};
    /// Higher is above. Of two equals, the one pushed later is above.
    int priority = 0;
    /// Whether the controls that it binds are kept from the contexts below it.
    bool keeps_controls = true;
    /// Whether every player starts with it pushed.
    bool active = false;

    friend bool operator==(const Context&, const Context&) = default;
};

using ActionId = Id<Action>;
using ContextId = Id<Context>;

enum class Direction : std::uint8_t { none, up, down, left, right, negative, positive };
inline constexpr int direction_count = 7;

/// One list of bindings: an action's own, or that of one of its directions, such as `move.up`.
struct Bindable {
    ActionId action{};
    Direction direction = Direction::none;

    constexpr Bindable() = default;
    constexpr Bindable(ActionId id, Direction way = Direction::none) : action{id}, direction{way} {}

    constexpr explicit operator bool() const { return static_cast<bool>(action); }
    friend constexpr bool operator==(Bindable, Bindable) = default;
};

/// Such as `up`; empty for none.
std::string_view direction_name(Direction direction);
bool has_direction(ActionType type, Direction direction);
/// The action's list of binding strings for a direction.
std::vector<std::string>& binding_strings(Action& action, Direction direction);
const std::vector<std::string>& binding_strings(const Action& action, Direction direction);

// The name is not a field: in a file it is the table's key.
void describe(Fields& fields, Trigger& trigger);
void describe(Fields& fields, Look& look);
void describe(Fields& fields, Action& action);
void describe(Fields& fields, Context& context);

/// Its `carry_over`, or else the default for its type.
inline bool carries_over(const Action& action) {
    return action.carry_over.value_or(action.type != ActionType::button);
}

}  // namespace panbar
