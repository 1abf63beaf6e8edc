#include "platform/common/window.hpp"

#include <stdexcept>

#include "platform/glfw/window.hpp"

#ifdef TEST_IMGUI
#include <imgui_impl_glfw.h>

#include "platform/text_field.hpp"
#endif

namespace panbar::test {
namespace {

namespace pb = panbar;

class GlfwWindow final : public Window {
public:
    GlfwWindow(const std::string& title, Rect place) : window_{create_window(title, place)} {}
    GlfwWindow(const GlfwWindow&) = delete;
    GlfwWindow& operator=(const GlfwWindow&) = delete;
    ~GlfwWindow() override {
#ifdef TEST_IMGUI
        if (field_) ImGui_ImplGlfw_Shutdown();
#endif
        glfwDestroyWindow(window_);
    }

#ifdef TEST_IMGUI
    bool add_text_field() override {
        field_ = std::make_unique<TextField>();
        return true;
    }
    std::string field_text() const override { return field_->text(); }
    bool field_is_active() const override { return ImGui::GetIO().WantCaptureKeyboard; }

    void attach_beside_imgui(Input& input, GLFWwindow* window) {
        // docs: begin
        ImGui_ImplGlfw_InitForOpenGL(window, true);
        const pb::GlfwSettings settings{
            .taken_by_ui =
                [&io = ImGui::GetIO()](const pb::Event& event) {
                    return pb::UiWants{io.WantCaptureKeyboard, io.WantCaptureMouse}.covers(event);
                },
            .earlier_callbacks_are_ui = true};
        // docs: end
        backend_ = std::make_unique<Glfw>(input, window, settings);
    }
#endif

    void attach(Input& input) override {
#ifdef TEST_IMGUI
        if (field_) attach_beside_imgui(input, window_);
#endif
        if (!backend_)
            backend_ = std::make_unique<Glfw>(input, window_, GlfwSettings{.devices = false});
    }
    void pump() override {
        glfwPollEvents();
        backend_->poll();
#ifdef TEST_IMGUI
        if (!field_) return;
        ImGui_ImplGlfw_NewFrame();
        field_->run_frame();
#endif
    }
    void wait() override { backend_->wait(); }
    Time now() const override { return backend_->now(); }
    Size framebuffer_size() const override { return backend_->framebuffer_size(); }
    bool has_keyboard() const override { return glfwGetWindowAttrib(window_, GLFW_FOCUSED) != 0; }

private:
    GLFWwindow* window_;
    std::unique_ptr<Glfw> backend_;
#ifdef TEST_IMGUI
    std::unique_ptr<TextField> field_;
#endif
};

}  // namespace

GLFWwindow* create_window(const std::string& title, Rect place, int client_api) {
    Xvfb::get();
    glfwSetErrorCallback([](int /*code*/, const char* text) { ADD_FAILURE() << text; });
    if (glfwInit() == GLFW_FALSE) throw std::runtime_error{"cannot start GLFW"};
    glfwWindowHint(GLFW_CLIENT_API, client_api);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(static_cast<int>(place.width),
                                          static_cast<int>(place.height), title.c_str(), {}, {});
    if (!window) throw std::runtime_error{"cannot open a window"};
    glfwSetWindowPos(window, static_cast<int>(place.x), static_cast<int>(place.y));
    glfwShowWindow(window);
    return window;
}

std::unique_ptr<Window> open_window(const std::string& title, Rect place) {
    return std::make_unique<GlfwWindow>(title, place);
}

}  // namespace panbar::test
