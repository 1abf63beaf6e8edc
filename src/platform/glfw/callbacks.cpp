// GLFW keeps one callback of each kind and gives it no context but the window, whose user pointer
// is the game's. So listeners are found in a table of the process. Its rows outlive them, because
// a UI that was set up later keeps our callbacks to call in its turn.

#include "platform/glfw/callbacks.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace panbar::glfw {
namespace {

std::map<GLFWwindow*, Listener*>& listeners() {
    static std::map<GLFWwindow*, Listener*> table;
    return table;
}

/// One kind of callback, for all windows.
template <auto Hear, class... Arguments>
class Chain {
public:
    using Callback = void (*)(GLFWwindow*, Arguments...);

    static void install(GLFWwindow* window, Callback (*set)(GLFWwindow*, Callback)) {
        const Callback before = set(window, call);
        std::vector<Callback>& earlier = links()[window].earlier;
        if (before == call) return;
        std::erase(earlier, before);
        earlier.push_back(before);
    }

    static bool is_first(GLFWwindow* window, Callback (*set)(GLFWwindow*, Callback)) {
        const Callback first = set(window, nullptr);
        set(window, first);
        return first == call;
    }

private:
    // If we are set up again over a UI that calls our first set-up, an event passes here twice.
    // Each pass then goes on to the callback that its own set-up replaced.
    struct Links {
        std::vector<Callback> earlier;
        std::size_t depth = 0;
    };

    static std::map<GLFWwindow*, Links>& links() {
        static std::map<GLFWwindow*, Links> table;
        return table;
    }

    static void call(GLFWwindow* window, Arguments... arguments) {
        Links& own = links()[window];
        Listener* listener = own.depth == 0 ? listeners()[window] : nullptr;
        if (listener && !(listener->*Hear)(arguments...)) return;
        if (own.depth >= own.earlier.size()) return;
        const Callback next = own.earlier[own.earlier.size() - 1 - own.depth];
        if (!next) return;
        const Pass pass{own.depth};
        next(window, arguments...);
    }

    /// The game's callback may throw.
    class Pass {
    public:
        explicit Pass(std::size_t& depth) : depth_{++depth} {}
        Pass(const Pass&) = delete;
        Pass& operator=(const Pass&) = delete;
        ~Pass() { --depth_; }

    private:
        std::size_t& depth_;
    };
};

using WindowSize = Chain<&Listener::on_window_size, int, int>;
using FramebufferSize = Chain<&Listener::on_framebuffer_size, int, int>;

}  // namespace

void listen(GLFWwindow* window, Listener& listener) {
    listeners()[window] = &listener;
    Chain<&Listener::on_key, int, int, int, int>::install(window, glfwSetKeyCallback);
    Chain<&Listener::on_character, unsigned>::install(window, glfwSetCharCallback);
    Chain<&Listener::on_mouse_button, int, int, int>::install(window, glfwSetMouseButtonCallback);
    Chain<&Listener::on_cursor, double, double>::install(window, glfwSetCursorPosCallback);
    Chain<&Listener::on_scroll, double, double>::install(window, glfwSetScrollCallback);
    Chain<&Listener::on_focus, int>::install(window, glfwSetWindowFocusCallback);
    Chain<&Listener::on_refresh>::install(window, glfwSetWindowRefreshCallback);
    WindowSize::install(window, glfwSetWindowSizeCallback);
    FramebufferSize::install(window, glfwSetFramebufferSizeCallback);
}

bool hears_sizes(GLFWwindow* window) {
    return WindowSize::is_first(window, glfwSetWindowSizeCallback) &&
           FramebufferSize::is_first(window, glfwSetFramebufferSizeCallback);
}

void stop_listening(GLFWwindow* window, const Listener& listener) {
    Listener*& current = listeners()[window];
    if (current == &listener) current = nullptr;
}

}  // namespace panbar::glfw
