#include "set.hpp"

#include <panbar/hid/compiler.hpp>
#include <panbar/input/presets.hpp>

namespace panbar::test {
namespace {

ActionMap set_actions() {
    using enum TriggerType;
    return map_of({
        {.name = "jump", .bindings = {"key:Space", "pad:A"}},
        wasd_and_left_stick("move"),
        mouse_and_right_stick("look"),
        {.name = "throttle",
         .type = ActionType::axis,
         .bindings = {"joy0:Axis4"},
         .positive = {"axis:RightTrigger+"},
         .curve = 1.7},
        {.name = "zoom", .type = ActionType::delta, .bindings = {"mouse:Wheel"}},
        {.name = "point", .type = ActionType::position, .bindings = {"mouse:Position"}},
        {.name = "dash", .bindings = {"key:Q"}, .trigger = {.type = multi_tap}},
        {.name = "get_out",
         .bindings = {"key:Enter"},
         .trigger = {.type = hold, .time = milliseconds(40)},
         .contexts = {"driving"}},
        {.name = "fire",
         .bindings = {"mouse:Left", "joy0:Button159"},
         .trigger = {.type = repeat, .delay = milliseconds(30)}},
        {.name = "crouch", .bindings = {"key:C", "joy0:Hat1Up"}, .trigger = {.type = toggle}},
        {.name = "peek", .bindings = {"key:E"}, .trigger = {.type = tap}},
        {.name = "throw", .bindings = {"key:G", "pad1:B"}, .trigger = {.type = release}},
        {.name = "combo",
         .trigger = {.type = sequence, .steps = {"move.down", "move.forward", "jump"}}},
        {.name = "save", .bindings = {"key:Ctrl+S"}},
        {.name = "undo", .bindings = {"key:Ctrl+char:Z"}},
        {.name = "chat", .bindings = {"key:T"}, .starts_typing = true},
        {.name = "send", .bindings = {"key:Enter"}, .while_typing = true},
        {.name = "paste", .bindings = {"key:Ctrl+V"}, .while_typing = true},
        {.name = "aim",
         .type = ActionType::delta,
         .bindings = {"gyro2:Aim", "flick2:Right", "touch:Drag"},
         .look = Look{}},
        {.name = "ratchet", .bindings = {"pad2:B"}, .suspends_gyro = true},
        {.name = "spread", .type = ActionType::delta, .bindings = {"touch:Pinch", "mouse:Pinch"}},
        {.name = "twist", .type = ActionType::delta, .bindings = {"touch:Twist"}},
        {.name = "thumb", .type = ActionType::vector, .bindings = {"touch:Stick0"}},
        {.name = "poke", .bindings = {"touch:Tap", "touch:Button0"}},
    });
}

constexpr std::string_view set_map_text = R"(
bind tank
device keyboard 0 keys
device joystick 0 stick
mode NAV
mode COMBAT
map keys:Space press GUN|0.02|/R
map keys:Space release CEASE
map keys:Q press COMBAT
map stick:3 press GEAR_UP/B|GEAR_DOWN/R
map stick:4 axis ROLL
)";

/// Pulls the camera in by what the game's world answers, so that a run depends on its casts.
class Probe final : public StageWith<int> {
    Phase phase() const override { return Phase::collide; }
    void step(StageStep& step, Shot& shot, int& /*state*/) const override {
        shot.pose.position.x -=
            step.cast({.from = shot.pose.position, .direction = {1, 0, 0}, .length = 4})
                .value_or(0);
    }
};

}  // namespace

// Primary is given, since its default depends on the platform.
Set::Set() : input{set_actions(), {.players = 2, .primary_is_super = false}} {
    director.add_camera(
        {.name = "chase",
         .lens = Orthographic{.zoom = 48},
         .follow = Follow{
             .target = hero, .dead_zone = {}, .damping = {}, .lookahead = {}, .snap_distance = 0}});
    const CameraId wide = director.add_camera({.name = "wide",
                                               .priority = -1,
                                               .lens = Orthographic{.zoom = 16},
                                               .follow = Follow{.target = hero},
                                               .stages = {std::make_shared<Probe>()}});
    director.add_zone({.name = "arena", .camera = wide, .area = {-8, 4, 4, 4}});

    Problems problems;
    device.set_handlers("tank", HidHandlers{}.tap("GEAR_UP", (*this)["peek"]));
    std::optional<HidMap> map = compile_map({.text = set_map_text}, problems);
    if (!map) fail(text_of(problems));
    device.add_map(std::move(*map), problems);
    device.set_vehicle("tank");
}

std::vector<std::uint64_t> Set::play(std::string tape, const PlaybackSettings& settings) {
    Playback playback{parts(), tape_from_text(std::move(tape), "t"), settings};
    std::vector<std::uint64_t> hashes;
    while (playback.next_frame()) hashes.push_back(state_hash(parts()));
    said = text_of(playback.problems());
    return hashes;
}

std::string Set::record(std::string tape, const PlaybackSettings& settings,
                        const RecorderSettings& recording) {
    std::string text;
    Recorder recorder{parts(), into(text), recording};
    Playback playback{parts(), tape_from_text(std::move(tape), "t"), settings};
    while (playback.next_frame()) recorder.frame();
    recorder.stop();
    said = text_of(playback.problems());
    return text;
}

std::string text_of(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems)
        text.append(text.empty() ? "" : "\n").append(to_string(problem));
    return text;
}

TapeSink into(std::string& text) {
    return [&text](std::string_view lines) {
        text += lines;
        return true;
    };
}

}  // namespace panbar::test
