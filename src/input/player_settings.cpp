#include "input/player_settings.hpp"

#include <panbar/base/text.hpp>
#include <panbar/input/input.hpp>

#include <algorithm>
#include <array>

namespace panbar {
namespace {

void check_count(std::size_t count, int most, const char* field, Problems& problems) {
    if (count > static_cast<std::size_t>(most))
        problems.push_back(
            {.field = field, .message = "there can be at most " + std::to_string(most)});
}

void check_screen(const TouchSettings& settings, Problems& problems) {
    check_count(settings.sticks.size(), screen_sticks, "input.touch.sticks", problems);
    check_count(settings.buttons.size(), screen_buttons, "input.touch.buttons", problems);
}

/// Adds a problem for each string that is not one control, or of which `fault` says something.
template <class Fault>
void check_controls(const std::vector<std::string>& texts, const std::string& path,
                    Problems& problems, const Fault& fault) {
    for (std::size_t i = 0; i < texts.size() && problems.size() < max_problems; ++i) {
        std::string error;
        if (const std::optional<Binding> parsed = parse_binding(texts[i], &error)) {
            const char* why = parsed->used_modifiers().empty() ? fault(parsed->control)
                                                               : " is a chord; name one control";
            if (why) error = in_quotes(texts[i]) + why;
        }
        if (!error.empty())
            problems.push_back({.field = path + "[" + std::to_string(i) + "]", .message = error});
    }
}

}  // namespace

bool detail::is_sound(const TouchSettings& settings) {
    Problems problems;
    check_screen(settings, problems);
    return problems.empty() && in_range(settings);
}

void check(const InputSettings& settings, Problems& problems) {
    check_screen(settings.touch, problems);
    check_controls(settings.join.buttons, "input.join.buttons", problems,
                   [](Control control) -> const char* {
                       if (control.kind == ControlKind::touch_button &&
                           control.code != static_cast<std::uint32_t>(TouchButton::press))
                           return " cannot join; a finger joins as touch:Press";
                       return nature_of(control) == Nature::button ? nullptr : " is not a button";
                   });
    const std::vector<KeyShare>& shares = settings.join.shares;
    check_count(shares.size(), max_players, "input.join.shares", problems);
    std::vector<Control> listed;
    for (std::size_t i = 0; i < shares.size(); ++i)
        check_controls(shares[i].keys, "input.join.shares[" + std::to_string(i) + "].keys",
                       problems, [&](Control key) -> const char* {
                           if (key.kind != ControlKind::key)
                               return " is not one key by its position, as key:W is";
                           if (std::find(listed.begin(), listed.end(), key) != listed.end())
                               return " is listed twice";
                           listed.push_back(key);
                           return nullptr;
                       });
}

void describe(Fields& fields, GyroSettings& settings) {
    constexpr auto spaces = std::to_array<std::string_view>({"player", "local"});
    fields({.key = "enabled", .help = "Whether the gyro aims."}, settings.enabled);
    fields({"sensitivity", "", 0, 100, "Degrees of view for each degree of the pad."},
           settings.sensitivity);
    fields({.key = "space", .help = "Which turning of the pad looks left and right."},
           settings.space, spaces);
    fields({.key = "invert_x", .help = "Swaps the gyro's left and right."}, settings.invert_x);
    fields({.key = "invert_y", .help = "Swaps the gyro's up and down."}, settings.invert_y);
    fields.angle({"steady_below", "degrees/s", 0, 360, "Slower motion is smoothed."},
                 settings.steady_below);
    fields({"steady_time", "s", 0, 1, "How far the smoothed motion lags."}, settings.steady_time);
    fields({.key = "auto_calibrate", .help = "Measures the drift whenever the pad lies still."},
           settings.auto_calibrate);
}

void describe(Fields& fields, FlickSettings& settings) {
    fields({"time", "s", 0, 1, "How long a flick's turn takes."}, settings.time);
    fields({"threshold", "", 0.1, 1, "The tilt at which the stick flicks."}, settings.threshold);
    fields.angle({"forward", "degrees", 0, 90, "A flick this near to ahead turns nothing."},
                 settings.forward);
}

void describe(Fields& fields, Rumble& effect) {
    constexpr double endless = 1e10;
    fields({"low", "", 0, 1, "The heavy motor's speed."}, effect.low);
    fields({"high", "", 0, 1, "The light motor's speed."}, effect.high);
    fields({"length", "s", 0, endless, "How long it lasts in all."}, effect.length);
    fields({"attack", "s", 0, endless, "How long it takes to rise."}, effect.attack);
    fields({"fade", "s", 0, endless, "How long it takes to fall."}, effect.fade);
    fields({"channel", "", -2147483648.0, 2147483647, "It replaces the effect of this channel."},
           effect.channel);
    fields({.key = "always", .help = "It plays while the game is paused."}, effect.always);
}

void describe(Fields& fields, RumbleSettings& settings) {
    fields({"strength", "", 0, 1, "Multiplies all rumble."}, settings.strength);
}

void describe(Fields& fields, ScreenStick& stick) {
    fields({"area", "windows", 0, 1, "Where a finger takes hold of it."}, stick.area);
    fields({"radius", "shorter sides", 0.001, 1, "The distance to full tilt."}, stick.radius);
    fields({.key = "floating", .help = "Its centre is where the finger lands."}, stick.floating);
}

void describe(Fields& fields, ScreenButton& button) {
    fields({"area", "windows", 0, 1, "Where a finger presses it."}, button.area);
}

void describe(Fields& fields, TouchSettings& settings) {
    fields({"tap", "s", 0, 3600, "The longest touch that is a tap."}, settings.tap);
    fields({"slop", "window units", 0, 1e4, "A finger that goes further is a drag."},
           settings.slop);
    fields({"timeout", "s", 0, 1e6, "A finger silent for this long is cancelled; 0 is never."},
           settings.timeout);
    fields.list({.key = "sticks", .help = "The on-screen sticks."}, settings.sticks);
    fields.list({.key = "buttons", .help = "The on-screen buttons."}, settings.buttons);
}

void describe(Fields& fields, KeyShare& share) {
    fields({.key = "keys", .help = "The keys that only this share has."}, share.keys);
    fields({.key = "mouse", .help = "The mouse comes with it."}, share.mouse);
}

void describe(Fields& fields, JoinSettings& settings) {
    fields({.key = "open", .help = "Every player starts absent, and a press joins."},
           settings.open);
    fields({.key = "buttons", .help = "The presses that join; with none, any."}, settings.buttons);
    fields.list({.key = "shares", .help = "The parts of a shared keyboard."}, settings.shares);
}

}  // namespace panbar
