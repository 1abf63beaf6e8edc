#include "platform/common/window.hpp"

#include <stdexcept>

#include "platform/sdl/sdl.hpp"

#ifdef TEST_IMGUI
#include "platform/text_field.hpp"
#if defined(TEST_SDL2) && IMGUI_VERSION_NUM >= 18930
#include <imgui_impl_sdl2.h>
#elif defined(TEST_SDL2)
#include <imgui_impl_sdl.h>
#endif
#endif

namespace panbar::test {
namespace {

#ifdef TEST_IMGUI

#ifdef TEST_SDL3
// No package has ImGui's own back end for SDL3, and the text field needs only this much of one.
// NOLINTNEXTLINE(readability-identifier-naming): it stands in for ImGui's function.
void ImGui_ImplSDL3_ProcessEvent(const SDL_Event* event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event->type == SDL_EVENT_TEXT_INPUT) io.AddInputCharactersUTF8(event->text.text);
    const bool down = event->type == SDL_EVENT_KEY_DOWN;
    if ((!down && event->type != SDL_EVENT_KEY_UP) || event->key.key != SDLK_RETURN) return;
#if IMGUI_VERSION_NUM >= 18700
    io.AddKeyEvent(ImGuiKey_Enter, down);
#else
    io.KeyMap[ImGuiKey_Enter] = SDL_SCANCODE_RETURN;
    io.KeysDown[SDL_SCANCODE_RETURN] = down;
#endif
}

void pump_beside_imgui(Sdl3& backend) {
    // docs: begin
    const ImGuiIO& io = ImGui::GetIO();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (backend.ui_may_see(event)) ImGui_ImplSDL3_ProcessEvent(&event);
        backend.handle(event, {.keyboard = io.WantCaptureKeyboard, .mouse = io.WantCaptureMouse});
    }
    // docs: end
}
#endif

class Ui : public TextField {
public:
#ifdef TEST_SDL3
    explicit Ui(SDL_Window* window) { SDL_StartTextInput(window); }

    void pump(Sdl& backend) {
        pump_beside_imgui(backend);
        run_frame();
    }
#else
    explicit Ui(SDL_Window* window) { ImGui_ImplSDL2_InitForOpenGL(window, nullptr); }
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui() { ImGui_ImplSDL2_Shutdown(); }

    void pump(Sdl& backend) {
        const ImGuiIO& io = ImGui::GetIO();
        for (SDL_Event event; poll(event);) {
            if (backend.ui_may_see(event)) ImGui_ImplSDL2_ProcessEvent(&event);
            backend.handle(event,
                           {.keyboard = io.WantCaptureKeyboard, .mouse = io.WantCaptureMouse});
        }
        ImGui_ImplSDL2_NewFrame();
        run_frame();
    }
#endif
};

#endif

class SdlWindow final : public Window {
public:
    SdlWindow(const std::string& title, Rect place) {
        // By default SDL drops a click that comes just after the focus.
        SDL_SetHintWithPriority("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1", SDL_HINT_OVERRIDE);
        // By default sdl2-compat gives Latin letters for the keys of a Russian layout.
        if (is_sdl2_compat()) SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        window_ = create_window(title.c_str(), place);
        if (!window_) throw std::runtime_error{SDL_GetError()};
    }
    SdlWindow(const SdlWindow&) = delete;
    SdlWindow& operator=(const SdlWindow&) = delete;
    ~SdlWindow() override {
#ifdef TEST_IMGUI
        ui_.reset();
#endif
        backend_.reset();
        SDL_DestroyWindow(window_);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

#ifdef TEST_IMGUI
    bool add_text_field() override {
        ui_ = std::make_unique<Ui>(window_);
        return true;
    }
    std::string field_text() const override { return ui_->text(); }
    bool field_is_active() const override { return ImGui::GetIO().WantCaptureKeyboard; }
#endif

    void attach(Input& input) override {
        backend_ = std::make_unique<Sdl>(input, window_, SdlSettings{.devices = false});
    }
    void pump() override {
#ifdef TEST_IMGUI
        if (ui_) {
            ui_->pump(*backend_);
            return;
        }
#endif
        for (SDL_Event event; poll(event);) backend_->handle(event);
    }
    void wait() override { backend_->wait(); }
    Time now() const override { return backend_->now(); }
    Size framebuffer_size() const override { return backend_->framebuffer_size(); }
    bool has_keyboard() const override { return SDL_GetKeyboardFocus() == window_; }

private:
    SDL_Window* window_;
    std::unique_ptr<Sdl> backend_;
#ifdef TEST_IMGUI
    std::unique_ptr<Ui> ui_;
#endif
};

}  // namespace

std::unique_ptr<Window> open_window(const std::string& title, Rect place) {
    return std::make_unique<SdlWindow>(title, place);
}

}  // namespace panbar::test
