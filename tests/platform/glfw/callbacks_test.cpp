#include "platform/glfw/window.hpp"

namespace panbar::test {
namespace {

/// Calls the window's key callback as GLFW would.
void press(GLFWwindow* window, int token) {
    const GLFWkeyfun callback = glfwSetKeyCallback(window, nullptr);
    glfwSetKeyCallback(window, callback);
    callback(window, token, 0, GLFW_PRESS, 0);
}

/// A game and a UI that keep their counts where GLFW's callbacks usually do.
class GlfwCallbacks : public testing::Test {
protected:
    GlfwCallbacks() {
        glfwSetWindowUserPointer(window, this);
        glfwSetKeyCallback(window,
                           [](GLFWwindow* from, int, int, int, int) { ++own(from).game_keys; });
    }
    ~GlfwCallbacks() override { glfwDestroyWindow(window); }

    static GlfwCallbacks& own(GLFWwindow* from) {
        return *static_cast<GlfwCallbacks*>(glfwGetWindowUserPointer(from));
    }
    void add_ui() {
        before_ui = glfwSetKeyCallback(
            window, [](GLFWwindow* from, int token, int scancode, int action, int modifiers) {
                ++own(from).ui_keys;
                own(from).before_ui(from, token, scancode, action, modifiers);
            });
    }
    bool down(Key key) {
        input.update(input.now() + milliseconds(1));
        return input.devices().down(key);
    }

    GLFWwindow* window = create_window("callbacks", {0, 0, 100, 100});
    Input input;
    GLFWkeyfun before_ui = nullptr;
    int game_keys = 0;
    int ui_keys = 0;
};

TEST_F(GlfwCallbacks, GamesCallbackRunsWithTheBackEndAndAfterIt) {
    {
        const Glfw backend{input, window};
        press(window, GLFW_KEY_W);
        EXPECT_TRUE(down(Key::w));
    }
    press(window, GLFW_KEY_A);
    EXPECT_FALSE(down(Key::a));
    EXPECT_EQ(game_keys, 2);
    EXPECT_EQ(input.backend(), nullptr);
}

TEST_F(GlfwCallbacks, SizeFollowsTheWindowWhoeverHasTheCallback) {
    const Glfw backend{input, window};
    const auto resized = [&](Size size) {
        glfwSetWindowSize(window, size.width, size.height);
        Size actual;
        // The answer comes after the event, so the next pump has that.
        glfwGetFramebufferSize(window, &actual.width, &actual.height);
        glfwPollEvents();
        return actual == size;
    };
    EXPECT_EQ(backend.framebuffer_size(), (Size{100, 100}));
    ASSERT_TRUE(resized({200, 150}));
    EXPECT_EQ(backend.framebuffer_size(), (Size{200, 150}));

    const GLFWframebuffersizefun ours =
        glfwSetFramebufferSizeCallback(window, [](GLFWwindow*, int, int) {});
    ASSERT_TRUE(resized({220, 170}));
    EXPECT_EQ(backend.framebuffer_size(), (Size{220, 170}));
    ASSERT_TRUE(resized({240, 190}));
    EXPECT_NE(glfwSetFramebufferSizeCallback(window, ours), ours);
    EXPECT_EQ(backend.framebuffer_size(), (Size{240, 190}));
}

TEST_F(GlfwCallbacks, BackEndMadeAgainOverALaterUiTellsEveryoneOnce) {
    std::optional<Glfw> backend{std::in_place, input, window};
    add_ui();
    int heard = 0;
    const GlfwSettings settings{.taken_by_ui = [&](const Event& /*event*/) { return ++heard < 0; }};
    for (int round = 1; round <= 3; ++round) {
        backend.emplace(input, window, settings);
        press(window, GLFW_KEY_W);
        EXPECT_EQ((std::array{heard, ui_keys, game_keys}), (std::array{round, round, round}));
    }
}

TEST_F(GlfwCallbacks, EarlierCallbacksLoseWhatACaptureWantsOnlyIfTheyAreTheUis) {
    input.add_handler({.route = Route::before_ui,
                       .on_event = [](const RoutedEvent& /*event*/) { return true; },
                       .wants = [](const Event& /*event*/) { return true; }});
    for (const bool are_ui : {false, true}) {
        const Glfw backend{input, window, {.earlier_callbacks_are_ui = are_ui}};
        press(window, GLFW_KEY_W);
        EXPECT_EQ(game_keys, 1);
    }
}

TEST_F(GlfwCallbacks, ClockIgnoresTheGamesSettingOfGlfwsOwn) {
    const Glfw backend{input, window};
    const Time before = backend.now();
    glfwSetTime(1e6);
    EXPECT_LT(backend.now() - before, seconds(1e5));
    glfwSetTime(to_seconds(before));
}

TEST_F(GlfwCallbacks, AskingForAnyKeysTextRaisesNoError) {
    const Glfw backend{input, window};
    int named = 0;
    for (int usage = 0; usage < key_count; ++usage)
        named += backend.key_text(static_cast<Key>(usage)).empty() ? 0 : 1;
    EXPECT_EQ(named, 48);
}

}  // namespace
}  // namespace panbar::test
