#include "platform/glfw/keys.hpp"

#include <array>

#include "platform/glfw/api.hpp"

namespace panbar::glfw {
namespace {

/// Keys that follow each other in both numberings.
struct KeyRun {
    int token;
    Key key;
    int count = 1;
};

constexpr auto key_runs = std::to_array<KeyRun>({
    {GLFW_KEY_A, Key::a, 26},
    {GLFW_KEY_1, Key::digit1, 9},
    {GLFW_KEY_0, Key::digit0},
    {GLFW_KEY_ENTER, Key::enter},
    {GLFW_KEY_ESCAPE, Key::escape},
    {GLFW_KEY_BACKSPACE, Key::backspace},
    {GLFW_KEY_TAB, Key::tab},
    {GLFW_KEY_SPACE, Key::space},
    {GLFW_KEY_MINUS, Key::minus},
    {GLFW_KEY_EQUAL, Key::equals},
    {GLFW_KEY_LEFT_BRACKET, Key::left_bracket},
    {GLFW_KEY_RIGHT_BRACKET, Key::right_bracket},
    {GLFW_KEY_BACKSLASH, Key::backslash},
    {GLFW_KEY_SEMICOLON, Key::semicolon},
    {GLFW_KEY_APOSTROPHE, Key::apostrophe},
    {GLFW_KEY_GRAVE_ACCENT, Key::grave},
    {GLFW_KEY_COMMA, Key::comma},
    {GLFW_KEY_PERIOD, Key::period, 2},
    {GLFW_KEY_CAPS_LOCK, Key::caps_lock},
    {GLFW_KEY_F1, Key::f1, 12},
    {GLFW_KEY_F13, Key::f13, 12},
    {GLFW_KEY_PRINT_SCREEN, Key::print_screen},
    {GLFW_KEY_SCROLL_LOCK, Key::scroll_lock},
    {GLFW_KEY_PAUSE, Key::pause},
    {GLFW_KEY_INSERT, Key::insert},
    {GLFW_KEY_HOME, Key::home},
    {GLFW_KEY_PAGE_UP, Key::page_up},
    {GLFW_KEY_DELETE, Key::del},
    {GLFW_KEY_END, Key::end},
    {GLFW_KEY_PAGE_DOWN, Key::page_down},
    {GLFW_KEY_RIGHT, Key::right, 4},
    {GLFW_KEY_NUM_LOCK, Key::num_lock},
    {GLFW_KEY_KP_DIVIDE, Key::numpad_divide, 5},
    {GLFW_KEY_KP_1, Key::numpad1, 9},
    {GLFW_KEY_KP_0, Key::numpad0},
    {GLFW_KEY_KP_DECIMAL, Key::numpad_period},
    {GLFW_KEY_KP_EQUAL, Key::numpad_equals},
    // The key beside the left Shift is the second of these on Windows, and the first elsewhere.
    {GLFW_KEY_WORLD_1, Key::non_us_backslash},
    {GLFW_KEY_WORLD_2, Key::non_us_backslash},
    {GLFW_KEY_MENU, Key::menu},
    {GLFW_KEY_LEFT_SHIFT, Key::left_shift},
    {GLFW_KEY_LEFT_CONTROL, Key::left_ctrl},
    {GLFW_KEY_LEFT_ALT, Key::left_alt, 2},
    {GLFW_KEY_RIGHT_SHIFT, Key::right_shift},
    {GLFW_KEY_RIGHT_CONTROL, Key::right_ctrl},
    {GLFW_KEY_RIGHT_ALT, Key::right_alt, 2},
});

}  // namespace

Key key_of(int token) {
    for (const KeyRun& run : key_runs)
        if (token >= run.token && token < run.token + run.count)
            return key_from_usb(static_cast<int>(run.key) + token - run.token);
    return Key::none;
}

std::string_view text_of(Key key) {
    for (const KeyRun& run : key_runs) {
        const int place = static_cast<int>(key) - static_cast<int>(run.key);
        const int token = run.token + place;
        // GLFW names the number pad's keys too, and reports an error for a key that is missing.
        if (place < 0 || place >= run.count || token > GLFW_KEY_WORLD_2 ||
            glfwGetKeyScancode(token) < 0)
            continue;
        if (const char* text = glfwGetKeyName(token, 0)) return text;
    }
    return {};
}

}  // namespace panbar::glfw
