// A cube on a turntable, drawn with OpenGL. Drag to turn it, scroll to zoom, and Escape quits.

#include <GLFW/glfw3.h>
#include <panbar/controls/orbit_control.hpp>
#include <panbar/panbar.hpp>
#include <panbar/platform/glfw.hpp>

#include <cstdio>

namespace pb = panbar;

namespace {

constexpr pb::Box cube{{-1, -1, -1}, {1, 1, 1}};

void draw(const pb::Turntable& camera, pb::Size size) {
    glViewport(0, 0, size.width, size.height);
    glClearColor(0.08F, 0.07F, 0.17F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(camera.view_projection(size).data());
    glBegin(GL_TRIANGLE_STRIP);
    for (const int index : {3, 2, 7, 6, 4, 2, 0, 3, 1, 7, 5, 4, 1, 0}) {
        const pb::Vec3 corner = pb::corners(cube).at(index);
        glColor3d(0.6 + 0.4 * corner.x, 0.6 + 0.3 * corner.y, 0.6 + 0.3 * corner.z);
        glVertex3d(corner.x, corner.y, corner.z);
    }
    glEnd();
}

}  // namespace

int main() {
    glfwSetErrorCallback(
        [](int /*code*/, const char* text) { std::fprintf(stderr, "%s\n", text); });
    if (glfwInit() == GLFW_FALSE) return 1;
    GLFWwindow* window = glfwCreateWindow(960, 540, "panbar on GLFW", nullptr, nullptr);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    pb::ActionMap map;
    const auto quit = map.add({.name = "quit", .bindings = {"key:Escape"}});
    const pb::TurntableSettings for_opengl{.conventions = pb::Conventions::opengl()};
    pb::OrbitControl orbit{map,
                           pb::Turntable::framed_on(cube, 960.0 / 540, for_opengl).orbit(0.6, 0.4)};

    pb::Input input{map};
    pb::Glfw backend{input, window};

    while (glfwWindowShouldClose(window) == GLFW_FALSE && !input.frame().pressed(quit)) {
        glfwPollEvents();
        backend.poll();
        input.update(backend.now());
        orbit.update(input.frame(), backend.framebuffer_size());
        draw(orbit.camera(), backend.framebuffer_size());
        glfwSwapBuffers(window);
    }
    glfwTerminate();
}
