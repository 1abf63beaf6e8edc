#include <panbar/base/fields.hpp>
#include <panbar/input/input.hpp>

#include <array>

namespace panbar {
namespace {

constexpr auto direction_names =
    std::to_array<std::string_view>({"", "up", "down", "left", "right", "negative", "positive"});
constexpr std::array direction_lists{&Action::bindings, &Action::up,    &Action::down,
                                     &Action::left,     &Action::right, &Action::negative,
                                     &Action::positive};

}  // namespace

std::string_view direction_name(Direction direction) {
    return direction_names[static_cast<std::size_t>(direction)];
}

bool has_direction(ActionType type, Direction direction) {
    if (direction == Direction::none) return true;
    if (direction >= Direction::negative)
        return type == ActionType::axis && direction <= Direction::positive;
    return type == ActionType::vector || type == ActionType::delta;
}

std::vector<std::string>& binding_strings(Action& action, Direction direction) {
    return action.*direction_lists[static_cast<std::size_t>(direction)];
}

const std::vector<std::string>& binding_strings(const Action& action, Direction direction) {
    return action.*direction_lists[static_cast<std::size_t>(direction)];
}

void describe(Fields& fields, Trigger& trigger) {
    constexpr auto types = std::to_array<std::string_view>(
        {"press", "release", "tap", "hold", "multi_tap", "repeat", "toggle", "sequence"});
    constexpr double hour = 3600;
    fields({.key = "type", .help = "When the action counts as pressed."}, trigger.type, types);
    fields({"time", "s", 0, hour, "How long a hold takes."}, trigger.time);
    fields({"tap", "s", 0, hour, "The longest press that is a tap."}, trigger.tap);
    fields({"gap", "s", 0, hour, "The longest wait between taps."}, trigger.gap);
    fields({"taps", "", 1, 100, "How many taps a multi-tap takes."}, trigger.taps);
    fields({.key = "on_press", .help = "A multi-tap is pressed as its last tap goes down."},
           trigger.on_press);
    fields({"delay", "s", 0.001, hour, "The wait before the first repeat."}, trigger.delay);
    fields({"interval", "s", 0.001, hour, "The time between repeats."}, trigger.interval);
    fields({.key = "steps", .help = "A sequence's actions and directions, in order."},
           trigger.steps);
    fields({"window", "s", 0, hour, "The time that a whole sequence may take."}, trigger.window);
}

void describe(Fields& fields, Look& look) {
    fields.angle({"mouse", "degrees", 0, 360, "The turn for each count of the mouse."}, look.mouse);
    fields.angle({"stick", "degrees/s", 0, 1e5, "The turn at a stick's full tilt."}, look.stick);
    fields({"hold_back", "counts", 0, 100, "Less motion than this waits for more."},
           look.hold_back);
}

void describe(Fields& fields, Action& action) {
    constexpr auto types =
        std::to_array<std::string_view>({"button", "axis", "vector", "delta", "position"});
    constexpr auto shapes = std::to_array<std::string_view>({"radial", "per_axis"});
    constexpr auto rules = std::to_array<std::string_view>({"cancel", "newest", "oldest"});
    fields({.key = "type", .help = "What kind of value it has."}, action.type, types);
    fields({.key = "bindings", .help = "The controls that drive it."}, action.bindings);
    for (std::size_t i = 1; i < direction_lists.size(); ++i)
        fields({.key = direction_names[i], .help = "The controls that drive it this way."},
               action.*direction_lists[i]);
    fields({.key = "trigger", .help = "When a button counts as pressed."}, action.trigger);
    fields({.key = "context", .help = "The contexts in which it is on; with none, always."},
           action.contexts);
    fields({.key = "carry_over", .help = "A control already held counts when it comes on."},
           action.carry_over);
    fields({.key = "while_typing", .help = "Its keys work during text capture."},
           action.while_typing);
    fields({.key = "starts_typing", .help = "Its press starts text capture."},
           action.starts_typing);
    fields({.key = "suspends_gyro", .help = "While it is held, the gyro does not aim."},
           action.suspends_gyro);
    fields({"dead_zone", "", 0, 0.99, "The tilt that counts as none."}, action.dead_zone);
    fields({.key = "dead_zone_shape", .help = "Whether a stick's axes are judged together."},
           action.dead_zone_shape, shapes);
    fields({"outer_edge", "", 0.01, 1, "The tilt that counts as full."}, action.outer_edge);
    fields({"curve", "", 0.05, 20, "The exponent of the response."}, action.curve);
    fields({"scale", "", -1e9, 1e9, "Multiplies the value."}, action.scale);
    fields({.key = "invert_x", .help = "Negates x."}, action.invert_x);
    fields({.key = "invert_y", .help = "Negates y."}, action.invert_y);
    fields({.key = "opposites", .help = "What opposite directions give together."},
           action.opposites, rules);
    fields({"threshold", "", 0.001, 1, "The tilt that presses a button."}, action.threshold);
    fields({"rate", "1/s", -1e9, 1e9, "What a delta gains from a key or a stick."}, action.rate);
    fields({.key = "look", .help = "Makes a delta give an angle."}, action.look);
    fields({.key = "label", .help = "What a controls menu shows."}, action.label);
    fields({.key = "group", .help = "The scope of rebinding conflicts."}, action.group);
    fields({.key = "rebindable", .help = "Whether players may change its bindings."},
           action.rebindable);
}

void describe(Fields& fields, Context& context) {
    fields({"priority", "", -1e9, 1e9, "Higher is above."}, context.priority);
    fields({.key = "keeps_controls", .help = "Contexts below do not get its controls."},
           context.keeps_controls);
    fields({.key = "active", .help = "It starts pushed."}, context.active);
}

void describe(Fields& fields, LookSettings& settings) {
    fields({"sensitivity", "", 0.001, 1000, "Multiplies all look."}, settings.sensitivity);
    fields({"stick_sensitivity", "", 0.001, 1000, "Multiplies look by stick."},
           settings.stick_sensitivity);
    fields({.key = "invert_x", .help = "Swaps left and right."}, settings.invert_x);
    fields({.key = "invert_y", .help = "Swaps up and down."}, settings.invert_y);
    fields({.key = "gyro", .help = "Aiming by turning the pad."}, settings.gyro);
    fields({.key = "flick", .help = "Turning by flicking a stick."}, settings.flick);
}

void describe(Fields& fields, InputSettings& settings) {
    fields({"players", "", 1, max_players, "How many players there can be."}, settings.players);
    fields({.key = "primary_is_super", .help = "key:Primary is Cmd and not Ctrl."},
           settings.primary_is_super);
    fields({"motion_limit", "counts", 0, 1e9, "Larger mouse movements are dropped; 0 drops none."},
           settings.motion_limit);
    fields({"queue_limit", "events", 16, 1e8, "How many events may wait for an update."},
           settings.queue_limit);
    fields({"max_catch_up", "s", 0.001, 1e10, "The most game time made up after a stall."},
           settings.max_catch_up);
    fields({.key = "join", .help = "How players get their devices."}, settings.join);
    fields({.key = "touch", .help = "Gestures and on-screen controls."}, settings.touch);
}

}  // namespace panbar
