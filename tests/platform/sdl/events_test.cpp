// What an X server cannot send is tested with made-up SDL events.

#include "platform/sdl/bench.hpp"

namespace panbar::test {
namespace {

class SdlEvents : public SdlBench {
protected:
    Event scroll(float x, float y, bool flipped = false) {
        SDL_Event event = made_up(SDL_EVENT_MOUSE_WHEEL, window);
        event.wheel.direction = flipped ? SDL_MOUSEWHEEL_FLIPPED : SDL_MOUSEWHEEL_NORMAL;
#ifdef TEST_SDL3
        event.wheel.x = x;
        event.wheel.y = y;
#else
        event.wheel.preciseX = x;
        event.wheel.preciseY = y;
#endif
        backend->handle(event);
        return frame().at(0);
    }

    void type(Uint32 kind, const char* text, int caret = 0) {
        SDL_Event event = made_up(kind, window);
#ifdef TEST_SDL3
        event.edit.text = text;
#else
        SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
#endif
        if (kind == SDL_EVENT_TEXT_EDITING) event.edit.start = caret;
        backend->handle(event);
        frame();
    }

    SDL_Event click(bool is_down) const {
        SDL_Event event =
            made_up(is_down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP, window);
        event.button.button = SDL_BUTTON_LEFT;
        return event;
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): SDL3 needs the window.
    bool text_input_is_on() const {
#ifdef TEST_SDL3
        return SDL_TextInputActive(window);
#else
        return SDL_IsTextInputActive() == SDL_TRUE;
#endif
    }
};

TEST_F(SdlEvents, FlippedWheelIsTurnedBack) {
    EXPECT_EQ(scroll(1, 0).value, (Vec2{1, 0}));
    EXPECT_EQ(scroll(0, -2, true).value, (Vec2{0, 2}));
}

TEST_F(SdlEvents, TrackpadIsToldFromAWheel) {
    EXPECT_FALSE(scroll(0, 1).trackpad);
    EXPECT_FALSE(scroll(0, 0.125F).trackpad);
    EXPECT_TRUE(scroll(0, 0.3F).trackpad);
}

TEST_F(SdlEvents, InputMethodComposesAndThenCommitsOnce) {
    input.set_text_capture(true, {10, 20, 100, 16});
    type(SDL_EVENT_TEXT_EDITING, "にほん", 1);
    EXPECT_EQ(input.composition(), "にほん");
    EXPECT_EQ(input.composition_caret(), 3);
    type(SDL_EVENT_TEXT_EDITING, "にほん", -1);
    EXPECT_EQ(input.composition_caret(), 9);
    type(SDL_EVENT_TEXT_INPUT, "日本");
    type(SDL_EVENT_TEXT_EDITING, "");
    std::string text;
    input.drain_text(text);
    EXPECT_EQ(text, "日本");
    EXPECT_EQ(input.composition(), "");
}

TEST_F(SdlEvents, TextInputIsLeftAsItWasFound) {
    for (const bool was_on : {false, true}) {
#ifdef TEST_SDL3
        (was_on ? SDL_StartTextInput : SDL_StopTextInput)(window);
#else
        (was_on ? SDL_StartTextInput : SDL_StopTextInput)();
#endif
        input.set_text_capture(true);
        input.set_text_capture(true, {0, 0, 50, 10});
        EXPECT_TRUE(text_input_is_on());
        input.set_text_capture(false);
        EXPECT_EQ(text_input_is_on(), was_on);
    }
}

TEST_F(SdlEvents, UiTakesOnlyTheDevicesThatItWants) {
    backend->handle(key_event(window, SDL_SCANCODE_W, true), {.mouse = true});
    backend->handle(click(true), {.mouse = true});
    backend->handle(key_event(window, SDL_SCANCODE_A, true), true);
    std::vector<bool> taken;
    for (const Event& event : frame())
        if (event.is_button()) taken.push_back(event.taken);
    EXPECT_EQ(taken, (std::vector{false, true, true}));
}

TEST_F(SdlEvents, UiSeesNeitherTheCapturedMouseNorWhatACaptureWants) {
    const SDL_Event key = key_event(window, SDL_SCANCODE_W, true);
    EXPECT_TRUE(backend->ui_may_see(click(true)) && backend->ui_may_see(key));
    input.set_mouse_mode(MouseMode::captured);
    EXPECT_FALSE(backend->ui_may_see(click(true)));
    EXPECT_FALSE(backend->ui_may_see(made_up(SDL_EVENT_MOUSE_MOTION, window)));
    EXPECT_TRUE(backend->ui_may_see(click(false)) && backend->ui_may_see(key));
    input.add_handler({.route = Route::before_ui,
                       .on_event = [](const RoutedEvent& /*event*/) { return true; },
                       .wants = [](const Event& event) { return event.type == EventType::key; }});
    EXPECT_FALSE(backend->ui_may_see(key));
    EXPECT_TRUE(backend->ui_may_see(focus_event(window, true)));
}

TEST_F(SdlEvents, MouseMadeFromAFingerIsDroppedUnlessAskedFor) {
    SDL_Event event = click(true);
    event.button.which = SDL_TOUCH_MOUSEID;
    backend->handle(event);
    frame();
    EXPECT_FALSE(down("mouse:Left"));
    backend.emplace(input, window, SdlSettings{.touch_as_mouse = true});
    backend->handle(event);
    frame();
    EXPECT_TRUE(down("mouse:Left"));
}

TEST_F(SdlEvents, UnknownKeysAndButtonsAreHarmless) {
    backend->handle(key_event(window, SDL_SCANCODE_UNKNOWN, true));
    backend->handle(key_event(window, SDL_SCANCODE_SLEEP, true));
    for (const int button : {0, 9, 255}) {
        SDL_Event event = click(true);
        event.button.button = static_cast<Uint8>(button);
        backend->handle(event);
    }
    for (const Event& event : frame()) EXPECT_FALSE(event.is_button());
}

}  // namespace
}  // namespace panbar::test
