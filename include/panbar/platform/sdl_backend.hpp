#pragma once

#include <panbar/input/input.hpp>
#include <panbar/platform/ui_wants.hpp>

#include <cstdint>
#include <memory>
#include <optional>

union SDL_Event;
struct SDL_Window;

namespace panbar {

struct SdlSettings {
    /// Starts SDL's gamepad subsystem, and opens pads and joysticks as they come.
    bool devices = true;
    /// Passes on the mouse events that SDL makes up from a finger, beside the finger's own.
    bool touch_as_mouse = false;
    /// SDL3 on X11: holds SDL's X11 event hook, to learn when each event happened. A process has
    /// one such hook, so a game with its own turns this off and calls `Sdl3::see_x11_event`.
    bool x11_hook = true;
};

/// What the SDL3 and SDL2 back ends have in common, which is all of their use. A back end is shown
/// the events of the game's own loop, and takes none from it. Use it on the main thread. It may
/// outlive its window and SDL itself, but not its Input.
///
///     for (SDL_Event event; SDL_PollEvent(&event);) backend.handle(event);
///     input.update(backend.now());
class SdlBackend : public Backend {
public:
    SdlBackend(const SdlBackend&) = delete;
    SdlBackend& operator=(const SdlBackend&) = delete;
    ~SdlBackend() override;

    /// Give it every event; those of other windows are ignored. A press that the UI took drives no
    /// action.
    void handle(const SDL_Event& event, bool taken_by_ui = false);
    /// For a UI that answers by device and not by event.
    void handle(const SDL_Event& event, UiWants wants);
    /// Ask before showing an event to the UI. It is false for the mouse while that is captured, and
    /// for what a rebinding capture wants.
    bool ui_may_see(const SDL_Event& event) const;

    /// For a program that draws on demand: sleeps until an event comes, which stays in SDL's queue,
    /// or until `Input::next_due`. The first call does not sleep.
    void wait();

    /// SDL's clock, which is that of the events' times.
    Time now() const;
    Size framebuffer_size() const;
    /// SDL's instance id of a pad or joystick, for what panbar does not cover, such as its light.
    std::optional<std::int64_t> instance_id(DeviceKind kind, int device) const;

    Support support() const override;
    void set_mouse_mode(MouseMode mode) override;
    void set_text_input(bool on, Rect area) override;
    void set_rumble(int pad, double low, double high) override;
    void set_gyro(int pad, bool on) override;
    bool add_pad_mappings(std::string_view text) override;
    std::string key_text(Key key) const override;

protected:
    SdlBackend(Input& input, SDL_Window* window, const SdlSettings& settings);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace panbar
