// A model viewer on GLFW and OpenGL that draws only when something changes. Drag to turn, scroll to
// zoom, and click a part to pick it. F frames what is picked, and Escape quits.

#include <GLFW/glfw3.h>
#include <panbar/panbar.hpp>
#include <panbar/platform/glfw.hpp>

#include <array>
#include <cstdio>

namespace pb = panbar;

namespace {

constexpr pb::Box model{{-3, 0, -1}, {3, 3, 1}};
constexpr std::array parts{pb::Box{{-3, 0, -1}, {-1.1, 2, 1}}, pb::Box{{-1, 0, -1}, {1, 3, 1}},
                           pb::Box{{1.1, 0, -1}, {3, 1, 1}}};

/// The nearest part that a ray meets, or null.
const pb::Box* pick(const pb::Ray& ray) {
    const pb::Box* nearest = nullptr;
    double least = 0;
    for (const pb::Box& part : parts) {
        const std::optional<double> distance = pb::intersect(ray, part);
        if (!distance || (nearest && *distance >= least)) continue;
        nearest = &part;
        least = *distance;
    }
    return nearest;
}

void draw(const pb::View& view, pb::Size size, const pb::Box* picked) {
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 1, 5, 4}, {0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 3, 2}, {4, 5, 7, 6}, {2, 3, 7, 6}}};
    glViewport(0, 0, size.width, size.height);
    glClearColor(0.08F, 0.07F, 0.17F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(view.view_projection().data());
    glBegin(GL_QUADS);
    for (const pb::Box& part : parts) {
        const pb::Vec3 color = &part == picked ? pb::Vec3{1, 0.8, 0.3} : pb::Vec3{0.2, 0.7, 0.6};
        double light = 0.4;
        for (const auto& face : faces) {
            light += 0.1;
            glColor3d(light * color.x, light * color.y, light * color.z);
            for (const int index : face) {
                const pb::Vec3 corner = pb::corners(part).at(index);
                glVertex3d(corner.x, corner.y, corner.z);
            }
        }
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
    const auto frame = map.add({.name = "frame", .bindings = {"key:F"}});
    const auto quit = map.add({.name = "quit", .bindings = {"key:Escape"}});
    const pb::TurntableSettings for_opengl{.conventions = pb::Conventions::opengl()};
    const auto start = pb::Turntable::framed_on(model, 960.0 / 540, for_opengl).orbit(0.6, 0.4);
    pb::OrbitControl orbit{map, start, {.smoothing = 20}};
    pb::Clicks clicks{map};

    pb::Input input{map};
    pb::Glfw backend{input, window};
    const pb::Box* picked = nullptr;

    while (glfwWindowShouldClose(window) == GLFW_FALSE && !input.frame().pressed(quit)) {
        if (!orbit.moving()) backend.wait();
        glfwPollEvents();
        backend.poll();
        input.update(backend.now());

        const pb::Size size = backend.framebuffer_size();
        const bool changed = orbit.update(input.frame(), size);
        const pb::View view = orbit.camera().view(size);
        const std::optional<pb::Vec2> click = clicks.update(input.frame());
        if (click) picked = pick(view.ray(*click));
        if (input.frame().pressed(frame))
            orbit.glide_to(orbit.camera().framing(picked ? *picked : model, view.aspect()));

        if (backend.take_exposed() || changed || click || orbit.moving()) {
            draw(view, size, picked);
            glfwSwapBuffers(window);
        }
    }
    glfwTerminate();
}
