#pragma once

#include <panbar/input/input.hpp>
#include <panbar/platform/ui_wants.hpp>

#include <functional>
#include <memory>
#include <optional>

// GLFW's header is left to the game, since it must come after that of an OpenGL loader.
struct GLFWwindow;

namespace panbar {

struct GlfwSettings {
    /// Reads pads and joysticks.
    bool devices = true;
    /// Says whether the UI takes an event. A press that it takes drives no action.
    std::function<bool(const Event&)> taken_by_ui{};
    /// The callbacks that were set earlier are the UI's. They then get no mouse while that is
    /// captured, and nothing that a rebinding capture wants.
    bool earlier_callbacks_are_ui = false;
};

/// The back end for GLFW 3.3 and later; link `panbar::glfw`. It sets the window's input, refresh
/// and size callbacks, each of which calls the one that was set before, and leaves the user pointer
/// alone. Use it on the main thread, one to a window. It may outlive its window and GLFW itself,
/// but not its Input.
///
///     glfwPollEvents();
///     backend.poll();
///     input.update(backend.now());
class Glfw final : public Backend {
public:
    Glfw(Input& input, GLFWwindow* window, GlfwSettings settings = {});
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
    /// It does not touch the window, which may be gone. So the mouse mode stays as it is, and its
    /// callbacks stay set and only call the earlier ones.
    ~Glfw() override;

    /// Reads what GLFW sends no events for: pads, joysticks and the pixel density.
    void poll();

    /// For a program that draws on demand: sleeps until an event comes or `Input::next_due`. The
    /// first call does not sleep. Since GLFW has no events for pads and joysticks, it sleeps 10 ms
    /// at most while one is being read.
    void wait();
    /// Whether the window's picture has been lost since the last call, as by being covered.
    bool take_exposed();

    /// The clock of the events' times. It starts from `glfwGetTime`, and ignores `glfwSetTime`.
    Time now() const;
    Size framebuffer_size() const;
    /// GLFW's joystick id of a pad or joystick.
    std::optional<int> joystick_id(DeviceKind kind, int device) const;

    Support support() const override;
    void set_mouse_mode(MouseMode mode) override;
    bool add_pad_mappings(std::string_view text) override;
    std::string key_text(Key key) const override;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace panbar
