#include <panbar/base/text.hpp>
#include <panbar/platform/glfw.hpp>

#include <algorithm>
#include <utility>

#include "platform/glfw/callbacks.hpp"
#include "platform/glfw/devices.hpp"
#include "platform/glfw/keys.hpp"
#include "platform/scrolling.hpp"
#include "platform/sleep.hpp"
#include "platform/stopwatch.hpp"
#include "platform/untimed.hpp"
#include "platform/window.hpp"

namespace panbar {
namespace {

#if GLFW_VERSION_MAJOR > 3 || GLFW_VERSION_MINOR >= 4
bool runs_on_x11() { return glfwGetPlatform() == GLFW_PLATFORM_X11; }
std::optional<int> confining_mode() {
    if (glfwGetPlatform() == GLFW_PLATFORM_COCOA) return {};
    return GLFW_CURSOR_CAPTURED;
}
#else
bool runs_on_x11() {
    return std::string_view{glfwGetVersionString()}.find(" X11") != std::string_view::npos;
}
std::optional<int> confining_mode() { return {}; }
#endif

/// Whether a line starts with a GUID and a comma.
bool has_mapping(std::string_view text) {
    constexpr std::size_t guid_digits = 32;
    while (text.size() > guid_digits) {
        if (text.find_first_not_of("0123456789abcdefABCDEF") == guid_digits &&
            text[guid_digits] == ',')
            return true;
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return false;
}

}  // namespace

class Glfw::Parts final : public glfw::Listener {
public:
    Parts(Input& fed, GLFWwindow* own_window, GlfwSettings chosen)
        : input{fed}, window{own_window}, settings{std::move(chosen)}, devices{fed} {}

    Time event_time() const { return platform::untimed(input, clock.now()); }

    /// Says whether the earlier callbacks get the event too.
    bool push(Event event) const {
        const bool ui_sees = input.ui_may_see(event);
        event.time = event_time();
        event.taken = ui_sees && settings.taken_by_ui && settings.taken_by_ui(event);
        input.push(event);
        return ui_sees || !settings.earlier_callbacks_are_ui;
    }

    bool on_key(int token, int /*scancode*/, int action, int /*modifiers*/) override {
        const Key key = glfw::key_of(token);
        std::string_view text = glfw::text_of(key);
        Event event =
            events::key(key, action != GLFW_RELEASE, no_time, take_character(text).value_or(0));
        event.repeat = action == GLFW_REPEAT;
        return push(event);
    }
    bool on_character(unsigned character) override { return push(events::text(character)); }
    bool on_mouse_button(int button, int action, int /*modifiers*/) override {
        return push(events::mouse_button(static_cast<MouseButton>(button), action == GLFW_PRESS));
    }
    bool on_cursor(double x, double y) override { return push(events::pointer({x, y})); }
    bool on_scroll(double x, double y) override {
        const Vec2 notches{0 - x, y};
        return push(events::wheel(notches, no_time, scrolling_.is_trackpad(notches, clock.now())));
    }
    bool on_focus(int has_focus) override {
        focused = has_focus == GLFW_TRUE;
        if (!focused) devices.forget();
        input.push(events::focus(focused, event_time()));
        return true;
    }

    bool on_refresh() override {
        exposed = true;
        return true;
    }
    bool on_window_size(int width, int height) override {
        units = {width, height};
        return true;
    }
    bool on_framebuffer_size(int width, int height) override {
        pixels = {width, height};
        return true;
    }

    /// On X11 each question is a round trip to the server, so sizes are kept from the callbacks.
    void know_sizes() {
        const bool hears = glfw::hears_sizes(window);
        if (std::exchange(heard_sizes_, hears) && hears) return;
        glfwGetWindowSize(window, &units.width, &units.height);
        glfwGetFramebufferSize(window, &pixels.width, &pixels.height);
    }

    Input& input;
    GLFWwindow* window;
    GlfwSettings settings;
    glfw::PolledDevices devices;
    platform::Stopwatch clock{seconds(glfwGetTime())};
    platform::Sleep sleep;
    bool exposed = false;
    Size units;
    Size pixels;
    Vec2 density{};
    GLFWcursor* empty_cursor = nullptr;
    /// Pads are not read in the background, where GLFW would go on reporting them.
    bool focused = true;

private:
    platform::Scrolling scrolling_;
    bool heard_sizes_ = false;
};

Glfw::Glfw(Input& input, GLFWwindow* window, GlfwSettings settings) {
    require(window != nullptr, "the GLFW back end needs a window");
    parts_ = std::make_unique<Parts>(input, window, std::move(settings));
    glfw::listen(window, *parts_);
    poll();
    Vec2 cursor;
    glfwGetCursorPos(window, &cursor.x, &cursor.y);
    input.push(events::cursor(cursor));
    input.set_backend(this);
}

Glfw::~Glfw() {
    glfw::stop_listening(parts_->window, *parts_);
    if (parts_->input.backend() == this) parts_->input.set_backend(nullptr);
}

void Glfw::poll() {
    parts_->know_sizes();
    const Vec2 density = platform::density(parts_->pixels, parts_->units).value_or(parts_->density);
    if (std::exchange(parts_->density, density) != density)
        parts_->input.push(events::density(density, parts_->event_time()));

    if (!parts_->settings.devices) return;
    parts_->devices.find(parts_->event_time());
    if (parts_->focused)
        for (const Event& event : parts_->devices.changes()) parts_->push(event);
}

void Glfw::wait() {
    Time length = parts_->sleep.length(parts_->input, now());
    for (int number = 0; parts_->focused && number < max_pads; ++number)
        if (joystick_id(DeviceKind::pad, number) || joystick_id(DeviceKind::joystick, number))
            length = std::min(length, milliseconds(10));
    if (length > Time{}) glfwWaitEventsTimeout(to_seconds(length));
}

bool Glfw::take_exposed() { return std::exchange(parts_->exposed, false); }

Time Glfw::now() const { return parts_->clock.now(); }

Size Glfw::framebuffer_size() const {
    parts_->know_sizes();
    return parts_->pixels;
}

std::optional<int> Glfw::joystick_id(DeviceKind kind, int device) const {
    return parts_->devices.id_of(kind, device);
}

Support Glfw::support() const {
    const bool devices = parts_->settings.devices;
    return {.captured_mouse = true,
            .confined_mouse = confining_mode().has_value(),
            .text = true,
            .key_names = true,
            .gamepads = devices,
            .joysticks = devices,
            .pad_mappings = devices,
            .trackpad_scroll = !runs_on_x11()};
}

void Glfw::set_mouse_mode(MouseMode mode) {
    int cursor = platform::shows_cursor(mode) ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN;
    if (mode == MouseMode::captured) cursor = GLFW_CURSOR_DISABLED;
    if (platform::confines_cursor(mode)) cursor = confining_mode().value_or(cursor);
    // GLFW has no mode that both confines and hides, so the cursor's picture is made empty.
    if (mode == MouseMode::confined_hidden && !parts_->empty_cursor) {
        std::array<unsigned char, 4> clear{};
        const GLFWimage image{1, 1, clear.data()};
        parts_->empty_cursor = glfwCreateCursor(&image, 0, 0);
        glfwSetCursor(parts_->window, parts_->empty_cursor);
    } else if (mode != MouseMode::confined_hidden && parts_->empty_cursor) {
        glfwDestroyCursor(std::exchange(parts_->empty_cursor, nullptr));
    }
    // Without raw motion, a flick is cut short at the window's edge.
    if (mode == MouseMode::captured && glfwRawMouseMotionSupported() == GLFW_TRUE)
        glfwSetInputMode(parts_->window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    glfwSetInputMode(parts_->window, GLFW_CURSOR, cursor);
}

bool Glfw::add_pad_mappings(std::string_view text) {
    text = without_bom(text);
    // GLFW skips what it cannot read and still reports success, so a text with no mapping in it is
    // refused here.
    return parts_->settings.devices && has_mapping(text) &&
           glfwUpdateGamepadMappings(std::string{text}.c_str()) == GLFW_TRUE;
}

std::string Glfw::key_text(Key key) const { return std::string{glfw::text_of(key)}; }

}  // namespace panbar
