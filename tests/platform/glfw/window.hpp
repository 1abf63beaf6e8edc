#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <gtest/gtest.h>
#include <panbar/platform/glfw.hpp>

#include "support/display/xvfb.hpp"

namespace panbar::test {

/// On the tests' X server. From then on, any error of GLFW's fails the test.
GLFWwindow* create_window(const std::string& title, Rect place, int client_api = GLFW_NO_API);

}  // namespace panbar::test
