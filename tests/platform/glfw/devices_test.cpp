// GLFW has no virtual devices, so this program defines GLFW's joystick functions itself, and they
// are found before those of the shared library.

#include <map>

#include "platform/glfw/window.hpp"
#include "support/allocations.hpp"

namespace {

struct FakeDevice {
    std::string guid = "030000005e0400008e02000010010000";
    std::optional<GLFWgamepadstate> pad{};
    std::vector<float> axes{};
    std::vector<unsigned char> buttons{};
    std::vector<unsigned char> hats{};
};

std::map<int, FakeDevice> fakes;

template <class Value>
const Value* counted(const std::vector<Value>& values, int* count) {
    *count = static_cast<int>(values.size());
    return values.data();
}

}  // namespace

int glfwJoystickPresent(int jid) { return static_cast<int>(fakes.contains(jid)); }
int glfwJoystickIsGamepad(int jid) { return static_cast<int>(fakes.at(jid).pad.has_value()); }
const char* glfwGetJoystickGUID(int jid) { return fakes.at(jid).guid.c_str(); }
const char* glfwGetJoystickName(int /*jid*/) { return "Fake joystick"; }
const char* glfwGetGamepadName(int /*jid*/) { return "Fake pad"; }
const float* glfwGetJoystickAxes(int jid, int* count) { return counted(fakes.at(jid).axes, count); }
const unsigned char* glfwGetJoystickButtons(int jid, int* count) {
    return counted(fakes.at(jid).buttons, count);
}
const unsigned char* glfwGetJoystickHats(int jid, int* count) {
    return counted(fakes.at(jid).hats, count);
}
int glfwGetGamepadState(int jid, GLFWgamepadstate* state) {
    *state = *fakes.at(jid).pad;
    return GLFW_TRUE;
}

namespace panbar::test {
namespace {

class GlfwDevices : public testing::Test {
protected:
    ~GlfwDevices() override {
        fakes.clear();
        glfwDestroyWindow(window);
    }

    void frame() {
        backend.poll();
        input.update(backend.now());
    }
    double level(std::string_view control) {
        frame();
        return input.devices().value(binding(control).control).x;
    }
    bool down(std::string_view control) {
        frame();
        return input.devices().down(binding(control).control);
    }
    void set_focus(int focused) const {
        const GLFWwindowfocusfun callback = glfwSetWindowFocusCallback(window, nullptr);
        glfwSetWindowFocusCallback(window, callback);
        callback(window, focused);
    }

    GLFWwindow* window = create_window("devices", {0, 0, 100, 100});
    Input input;
    Glfw backend{input, window};
};

TEST_F(GlfwDevices, PadPluggedInLateWorksAndLeavesNothingHeld) {
    frame();
    fakes[5] = {.guid = "030000004c050000e60c000011810000", .pad = GLFWgamepadstate{}};
    GLFWgamepadstate& pad = *fakes[5].pad;
    int number = 0;
    for (const char* name : {"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "LS", "RS",
                             "DPadUp", "DPadRight", "DPadDown", "DPadLeft"}) {
        EXPECT_FALSE(down(std::string{"pad0:"} + name)) << name;
        pad.buttons[number++] = GLFW_PRESS;
        EXPECT_TRUE(down(std::string{"pad0:"} + name)) << name;
    }
    pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y] = 0.5F;
    EXPECT_EQ(level("axis:RightY"), 0.5);
    EXPECT_EQ(input.device_info(DeviceKind::pad, 0).style, PadStyle::playstation);
    EXPECT_EQ(backend.joystick_id(DeviceKind::pad, 0), 5);
    EXPECT_EQ(allocations_in([&] { frame(); }), 0);

    fakes.clear();
    EXPECT_FALSE(down("pad:A"));
    EXPECT_EQ(input.devices().plugged().pads, 0);
}

TEST_F(GlfwDevices, TriggerReadsZeroUntilItsFirstRealSample) {
    fakes[0] = {.pad = GLFWgamepadstate{}};
    for (const auto& [raw, value] : {std::pair{0.F, 0.0}, {-1.F, 0.0}, {0.F, 0.5}, {1.F, 1.0}}) {
        fakes[0].pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = raw;
        EXPECT_EQ(level("axis:LeftTrigger"), value);
    }
}

TEST_F(GlfwDevices, JoystickGivesWhatFitsAndNothingAliases) {
    FakeDevice& stick = fakes[0];
    stick.axes.resize(20);
    stick.buttons.resize(300);
    stick.hats.resize(5);
    stick.axes[15] = stick.axes[16] = -1;
    stick.buttons[255] = stick.buttons[256] = GLFW_PRESS;
    stick.hats[3] = stick.hats[4] = GLFW_HAT_LEFT_DOWN;
    EXPECT_EQ(level("joy0:Axis15"), -1);
    EXPECT_TRUE(down("joy0:Button255") && down("joy0:Hat3Left") && down("joy0:Hat3Down"));
    EXPECT_FALSE(down("joy0:Axis0") || down("joy0:Button0") || down("joy0:Hat0Left"));
}

TEST_F(GlfwDevices, DevicesRestWithoutTheFocusAndComeBackWithIt) {
    fakes[0] = {.axes = {0.75F}};
    EXPECT_EQ(level("joy0:Axis0"), 0.75);
    set_focus(GLFW_FALSE);
    EXPECT_EQ(level("joy0:Axis0"), 0);
    set_focus(GLFW_TRUE);
    EXPECT_EQ(level("joy0:Axis0"), 0.75);
}

TEST_F(GlfwDevices, DeviceSwappedBetweenTwoPollsIsANewOne) {
    fakes[0] = {.guid = "first", .buttons = {GLFW_PRESS}};
    frame();
    fakes[0] = {.guid = "second", .buttons = {GLFW_PRESS}};
    EXPECT_TRUE(down("joy0:Button0"));
    EXPECT_EQ(input.device_info(DeviceKind::joystick, 0).model, "second");
}

TEST_F(GlfwDevices, NinthPadWaitsForANumber) {
    for (int id = 0; id < 9; ++id) fakes[id] = {.pad = GLFWgamepadstate{}};
    fakes[8].pad->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    EXPECT_FALSE(down("pad:A"));
    fakes.erase(2);
    EXPECT_TRUE(down("pad2:A"));
}

TEST_F(GlfwDevices, TextWithNoMappingIsRefused) {
    EXPECT_FALSE(backend.add_pad_mappings("# nothing but a comment, which is long enough\n"));
    EXPECT_TRUE(backend.add_pad_mappings(
        "\xEF\xBB\xBF# Linux\r\n03000000341200000100000000000000,Odd,a:b7,platform:Linux,\r\n"));
}

}  // namespace
}  // namespace panbar::test
