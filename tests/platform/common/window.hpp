#pragma once

#include <panbar/input/input.hpp>

#include <memory>
#include <string>

namespace panbar::test {

/// A real window, with the loop that a game would write round its back end.
class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// Adds a Dear ImGui text field that has the keyboard. Gives false if there is no ImGui. Call
    /// it before `attach`.
    virtual bool add_text_field() { return false; }
    virtual std::string field_text() const { return {}; }
    virtual bool field_is_active() const { return false; }

    /// Makes the back end.
    virtual void attach(Input& input) = 0;
    /// Hands the waiting events to the UI and the back end.
    virtual void pump() = 0;
    virtual void wait() = 0;
    virtual Time now() const = 0;
    virtual Size framebuffer_size() const = 0;
    /// As far as the events pumped so far say.
    virtual bool has_keyboard() const = 0;
};

/// Each back end's tests define this.
std::unique_ptr<Window> open_window(const std::string& title, Rect place);

}  // namespace panbar::test
