#include "game.hpp"

namespace panbar::test {

Game::Game() {
    director.set_cast([](const SphereCast& cast) {
        return cast.from.y > 0 ? std::optional{cast.from.y / 7} : std::nullopt;
    });
    input.add_handler({.route = Route::ui, .on_event = [](const Event& event) {
                           return event.type == EventType::mouse_button && event.time.ns % 3 == 0;
                       }});
    input.add_handler({.always = true, .on_event = [this](const RoutedEvent& event) {
                           if (event.presses((*this)["send"])) input.set_text_capture(false);
                           if (event.presses((*this)["save"])) input.set_paused(!input.paused());
                           if (event.presses((*this)["jump"])) input.set_paused(false);
                           return false;
                       }});
}

Time Game::fidget(Random& random) {
    constexpr std::array buttons{"key:W", "key:A",       "key:S", "key:D",         "key:Space",
                                 "key:Q", "key:Enter",   "key:T", "key:LeftCtrl",  "key:V",
                                 "key:Z", "key:C",       "key:G", "key:LeftShift", "mouse:Left",
                                 "pad:A", "joy0:Button3"};
    constexpr std::array analog{"stick:Left",   "stick:Right", "joy0:Axis4",
                                "mouse:Motion", "mouse:Wheel", "mouse:Position"};
    Time time = input.now();
    for (int left = random.integer(0, 5); left > 0; --left) {
        time += nanoseconds(random.integer(0, 5'000'000));
        const Time stamp = random.chance(0.1) ? no_time : time;
        const char* button = random.pick(buttons);
        const char* level = random.pick(analog);
        const Vec2 value{random.number(-1, 1), random.number(-1, 1)};
        Event event = random.chance(0.7) ? event_for(button, {value.x > 0 ? 1.0 : 0.0, 0}, stamp)
                                         : event_for(level, value, stamp);
        if (random.chance(0.03)) event = events::focus(value.x > 0, stamp);
        if (random.chance(0.01)) event = events::plug(DeviceKind::pad, 0, false, stamp);
        if (random.chance(0.05)) event = events::pointer(value * 50, stamp);
        event.taken = random.chance(0.05);
        input.push(event);
        if (random.chance(0.05)) input.push_text("é", stamp);
        if (random.chance(0.03)) input.push_composition(value.y > 0 ? "にほ" : "", 1, stamp);
    }
    return time + nanoseconds(random.chance(0.01) ? 400'000'000 : random.integer(0, 9'000'000));
}

void Game::run() {
    const CameraId wide = director.find_camera("wide");
    const ContextId driving = input.map().find_context("driving");
    for (const Step& step : physics.steps()) {
        body += step.value((*this)["move"]) * (40 * step.seconds());
        director.move(hero, body);
        director.step(step);
        if (step.pressed((*this)["fire"])) director.shake(0.3);
        if (step.pressed((*this)["dash"])) input.hit_stop(milliseconds(20));
        if (step.pressed((*this)["throw"])) director.blend_to(wide, milliseconds(60));
        if (step.pressed((*this)["jump"])) input.push_context(driving);
        if (step.pressed((*this)["get_out"])) input.pop_context(driving);
        if (step.pressed((*this)["peek"])) director.release();
    }
    director.update(physics.clock());
    const bool crouching = input.frame().held((*this)["crouch"]);
    input.set_time_scale(crouching ? 0.3 : 1);
    input.set_mouse_mode(crouching ? MouseMode::captured : MouseMode::visible);
}

}  // namespace panbar::test
