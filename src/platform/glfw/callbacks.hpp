#pragma once

#include "platform/glfw/api.hpp"

namespace panbar::glfw {

/// Hears a window's events. Each function says whether the earlier callbacks hear the event too.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    virtual bool on_key(int token, int scancode, int action, int modifiers) = 0;
    virtual bool on_character(unsigned character) = 0;
    virtual bool on_mouse_button(int button, int action, int modifiers) = 0;
    virtual bool on_cursor(double x, double y) = 0;
    virtual bool on_scroll(double x, double y) = 0;
    virtual bool on_focus(int focused) = 0;
    virtual bool on_refresh() = 0;
    virtual bool on_window_size(int width, int height) = 0;
    virtual bool on_framebuffer_size(int width, int height) = 0;
};

/// Sets the window's callbacks, in front of those that it has.
void listen(GLFWwindow* window, Listener& listener);
/// Whether the callbacks of both sizes are still ours. Games often set their own later.
bool hears_sizes(GLFWwindow* window);
/// Does not touch the window, which may have been destroyed.
void stop_listening(GLFWwindow* window, const Listener& listener);

}  // namespace panbar::glfw
