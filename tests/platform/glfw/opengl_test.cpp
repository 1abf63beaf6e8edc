// A real OpenGL driver is the judge of the cameras' matrices.

#include <GL/gl.h>

#include "platform/glfw/window.hpp"
#include "support/views.hpp"

// Found at run time, so that the tests need no OpenGL library to link.
#define GL(name) reinterpret_cast<decltype(&gl##name)>(glfwGetProcAddress("gl" #name))

namespace panbar::test {
namespace {

class RealOpenGl : public testing::Test {
protected:
    static constexpr int width = 320;
    static constexpr int height = 240;

    RealOpenGl() { glfwMakeContextCurrent(window_); }
    ~RealOpenGl() override { glfwDestroyWindow(window_); }

    /// Clears the window, and sets OpenGL up as the view's conventions say.
    static void begin(const View& view) {
        const Conventions& rules = view.conventions();
        const Rect& area = view.viewport();
        const double bottom =
            rules.pixel_y == YDirection::up ? area.y : height - area.y - area.height;
        GL(Viewport)(static_cast<int>(area.x), static_cast<int>(bottom),
                     static_cast<int>(area.width), static_cast<int>(area.height));
        reinterpret_cast<PFNGLCLIPCONTROLPROC>(glfwGetProcAddress("glClipControl"))(
            rules.clip_y == YDirection::up ? GL_LOWER_LEFT : GL_UPPER_LEFT,
            rules.depth == DepthRange::zero_to_one ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
        GL(Enable)(GL_DEPTH_TEST);
        GL(DepthFunc)(rules.reversed_depth ? GL_GREATER : GL_LESS);
        GL(ClearDepth)(rules.reversed_depth ? 0 : 1);
        GL(Clear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        GL(MatrixMode)(GL_PROJECTION);
        GL(LoadMatrixf)(view.projection_matrix().data());
        GL(MatrixMode)(GL_MODELVIEW);
        GL(LoadMatrixf)(view.view_matrix().data());
    }

    static void draw(Vec3 point, GLubyte red) {
        GL(Begin)(GL_POINTS);
        GL(Color3ub)(red, 0, 0);
        GL(Vertex3d)(point.x, point.y, point.z);
        GL(End)();
    }

    static int red_at(const View& view, Vec2 pixel) {
        const int row = static_cast<int>(pixel.y);
        GLubyte red = 0;
        GL(ReadPixels)(static_cast<int>(pixel.x),
                       view.conventions().pixel_y == YDirection::up ? row : height - 1 - row, 1, 1,
                       GL_RED, GL_UNSIGNED_BYTE, &red);
        return red;
    }

    static View view_in_window(Random& random, const Conventions& conventions) {
        const View any = any_view(random, conventions);
        const auto whole = [&](int least, int most) { return 1.0 * random.integer(least, most); };
        return {any.pose(), any.lens(),
                Rect{whole(0, 60), whole(0, 60), whole(100, width - 60), whole(100, height - 60)},
                conventions};
    }

private:
    GLFWwindow* window_ = create_window("opengl", {0, 0, width, height}, GLFW_OPENGL_API);
};

/// A driver rounds to a 256th of a pixel, so a point on a pixel's edge may go either way.
bool is_clear_of_edges(Vec2 pixel) {
    return std::abs(pixel.x - std::round(pixel.x)) > 0.02 &&
           std::abs(pixel.y - std::round(pixel.y)) > 0.02;
}

TEST_F(RealOpenGl, DrawsPointsAtThePixelsWhereWorldToScreenSaysInEveryConvention) {
    ASSERT_EQ(glfwExtensionSupported("GL_ARB_clip_control"), GLFW_TRUE);
    Random random{4};
    int checked = 0;
    for (int round = 0; round < 100; ++round) {
        const View view =
            view_in_window(random, round < 20 ? Conventions::opengl() : any_conventions(random));
        for (int i = 0; i < 20; ++i) {
            const Vec3 point = view.eye() + view.forward() * 20 + any_point(random, 4);
            const ScreenPoint expected = view.to_screen(point);
            if (!expected.visible || !is_clear_of_edges(expected.pixel)) continue;
            begin(view);
            // The nearer of the points on a pixel's ray wins, whichever is drawn first.
            draw(view.to_world(expected.pixel, expected.depth + 5), 100);
            draw(point, 200);
            draw(view.to_world(expected.pixel, expected.depth + 9), 50);
            ASSERT_EQ(red_at(view, expected.pixel), 200) << "round " << round;
            ++checked;
        }
    }
    EXPECT_GT(checked, 500);
    EXPECT_EQ(GL(GetError)(), GLenum{GL_NO_ERROR});
}

}  // namespace
}  // namespace panbar::test

#undef GL
