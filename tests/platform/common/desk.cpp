#include "platform/common/desk.hpp"

namespace panbar::test {

void Desk::start(Input& input, std::function<void()> frame) {
    input_ = &input;
    frame_ = std::move(frame);
    window->attach(input);
    regain_focus();
    // The first motion after a change of focus is dropped.
    point(190, 140);
    point(200, 150);
}

void Desk::run_frame() {
    window->pump();
    frame_();
    if (input_->devices().released(Key::f9)) ++marks_seen_;
}

bool Desk::frames_until(const std::function<bool()>& done) {
    return eventually([&] {
        run_frame();
        return done();
    });
}

void Desk::hand(const std::string& words) {
    // The server keeps events in order, so a key that nothing uses marks their end.
    if (!words.empty()) display.xdotool(words);
    const int before = marks_seen_;
    display.xdotool("key --delay 0 F9");
    if (!frames_until([&] { return marks_seen_ > before; }))
        throw std::runtime_error{"the game did not get: " + words};
}

void Desk::point(int x, int y) {
    hand("mousemove " + std::to_string(x + static_cast<int>(place.x)) + " " +
         std::to_string(y + static_cast<int>(place.y)));
}

void Desk::lose_focus() {
    display.focus("^other$");
    if (!frames_until([&] { return !input_->devices().focused(); }))
        throw std::runtime_error{"the game kept the focus"};
}

void Desk::regain_focus() {
    display.focus("^game$");
    // SDL holds back changes of focus for a while after a window is made.
    if (!frames_until([&] { return window->has_keyboard() && input_->devices().focused(); }))
        throw std::runtime_error{"the game did not get the focus"};
    hand("");
}

ActionId RealEvents::bind(const std::string& binding, ActionType type) {
    return map.add({.name = "action" + std::to_string(map.action_limit()),
                    .type = type,
                    .bindings = {binding}});
}

void RealEvents::play(const std::function<void()>& each_frame) {
    input = std::make_unique<Input>(map, InputSettings{.max_catch_up = seconds(100)});
    start(*input, [this, each_frame] {
        input->update(window->now());
        if (each_frame) each_frame();
        const Actions frame = input->frame();
        for (const ActionId action : map.actions()) {
            Tally& sum = tallies_[action];
            sum.presses += frame.presses(action);
            sum.releases += frame.releases(action);
            sum.amount += frame.value(action);
        }
    });
    tallies_.clear();
}

}  // namespace panbar::test
