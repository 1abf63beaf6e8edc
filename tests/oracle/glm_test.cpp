#include <panbar/camera/view.hpp>

#include "support/views.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_projection.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace panbar {
namespace {

using namespace test;

/// What the errors of a row's entries are in proportion to. The last sums products with an eye of
/// up to 40 units.
double size_of_row(const glm::dmat4& matrix, int row, bool last) {
    const double turned = glm::length(glm::dvec3{matrix[0][row], matrix[1][row], matrix[2][row]});
    return last ? 40 * turned + std::abs(matrix[3][row]) : turned;
}

/// Equal to the precision of floats.
testing::AssertionResult equal(const Mat4& ours, const glm::dmat4& theirs) {
    for (std::size_t i = 0; i < ours.values.size(); ++i) {
        const double wanted = theirs[static_cast<int>(i / 4)][static_cast<int>(i % 4)];
        if (!(std::abs(ours.values[i] - wanted) <=
              1e-6 * size_of_row(theirs, static_cast<int>(i % 4), i >= 12)))
            return testing::AssertionFailure()
                   << "value " << i << " is " << ours.values[i] << ", not " << wanted;
    }
    return testing::AssertionSuccess();
}

struct GlmConvention {
    const char* name;
    Handedness handedness;
    DepthRange depth;
    glm::dmat4 (*perspective)(double, double, double, double);
    glm::dmat4 (*ortho)(double, double, double, double, double, double);
    glm::dmat4 (*look_at)(const glm::dvec3&, const glm::dvec3&, const glm::dvec3&);
};

const std::array<GlmConvention, 4> glm_conventions{{
    {"RH_ZO", Handedness::right, DepthRange::zero_to_one, glm::perspectiveRH_ZO, glm::orthoRH_ZO,
     glm::lookAtRH},
    {"RH_NO", Handedness::right, DepthRange::minus_one_to_one, glm::perspectiveRH_NO,
     glm::orthoRH_NO, glm::lookAtRH},
    {"LH_ZO", Handedness::left, DepthRange::zero_to_one, glm::perspectiveLH_ZO, glm::orthoLH_ZO,
     glm::lookAtLH},
    {"LH_NO", Handedness::left, DepthRange::minus_one_to_one, glm::perspectiveLH_NO,
     glm::orthoLH_NO, glm::lookAtLH},
}};

glm::dmat4 glm_projection(const GlmConvention& theirs, const View& view) {
    const Lens& lens = view.lens();
    if (lens.is_perspective())
        return theirs.perspective(lens.fov, view.aspect(), lens.near_plane, lens.far_plane);
    const double right = view.viewport().width / 2 / lens.zoom;
    const double top = view.viewport().height / 2 / (lens.is_2d() ? -lens.zoom : lens.zoom);
    return theirs.ortho(-right, right, -top, top, lens.near_plane, lens.far_plane);
}

TEST(AgainstGlm, MatricesAreEqualInEveryConventionThatGlmHas) {
    Random random{1};
    for (const GlmConvention& theirs : glm_conventions) {
        SCOPED_TRACE(theirs.name);
        for (int i = 0; i < 300; ++i) {
            const Conventions conventions{.up = static_cast<UpAxis>(i % 3),
                                          .handedness = theirs.handedness,
                                          .depth = theirs.depth};
            const View any = any_view(random, conventions);
            const Vec3 target = any_point(random, 10);
            const View view{look_at(any.pose().position, target, conventions), any.lens(),
                            any.viewport(), conventions};

            const Vec3 towards = normalized(target - view.pose().position);
            const Vec3 eye =
                view.pose().position - towards * (view.lens().is_2d() ? view.lens().standoff : 0);
            const glm::dmat4 looking =
                theirs.look_at(convert<glm::dvec3>(eye), convert<glm::dvec3>(target),
                               convert<glm::dvec3>(world_up(conventions)));
            const glm::dmat4 projection = glm_projection(theirs, view);
            ASSERT_TRUE(equal(view.view_matrix(), looking));
            ASSERT_TRUE(equal(view.projection_matrix(), projection));
            ASSERT_TRUE(equal(view.view_projection(), projection * looking));
            ASSERT_TRUE(equal(view.inverse_view_projection(), glm::inverse(projection * looking)));
        }
    }
}

TEST(AgainstGlm, InfiniteDepthIsEqual) {
    for (const double fov : {0.001, 0.7, 3.1}) {
        const auto ours = [&](Handedness handedness) {
            const Conventions conventions{.handedness = handedness,
                                          .depth = DepthRange::minus_one_to_one,
                                          .infinite_depth = true};
            return View{{}, Perspective{fov, 0.3}, {900, 600}, conventions}.projection_matrix();
        };
        EXPECT_TRUE(equal(ours(Handedness::right), glm::infinitePerspectiveRH(fov, 1.5, 0.3)));
        EXPECT_TRUE(equal(ours(Handedness::left), glm::infinitePerspectiveLH(fov, 1.5, 0.3)));
    }
}

TEST(AgainstGlm, ReversedDepthIsGlmWithItsPlanesSwapped) {
    const View view{{}, Perspective{1, 0.3, 70}, {900, 600}, {.reversed_depth = true}};
    EXPECT_TRUE(equal(view.projection_matrix(), glm::perspectiveRH_ZO(1.0, 1.5, 70.0, 0.3)));
}

TEST(AgainstGlm, PixelsFromTheBottomLeftAreThoseOfProject) {
    Random random{2};
    for (int i = 0; i < 300; ++i) {
        const View view = any_view(random, {.pixel_y = YDirection::up});
        const Vec3 point = view.eye() + view.forward() * 20 + any_point(random, 10);
        const glm::dmat4 looking = glm::translate(
            glm::mat4_cast(glm::conjugate(convert<glm::dquat>(view.pose().rotation))),
            convert<glm::dvec3>(-view.eye()));
        const auto& [x, y, width, height] = view.viewport();
        const glm::dvec3 theirs = glm::projectZO(convert<glm::dvec3>(point), looking,
                                                 glm_projection(glm_conventions[0], view),
                                                 glm::dvec4{x, y, width, height});
        ASSERT_TRUE(close(view.to_screen(point).pixel, convert<Vec2>(theirs), 1e-7));
    }
}

TEST(AgainstGlm, RotationsComposeAndInterpolateAlike) {
    Random random{3};
    for (int i = 0; i < 300; ++i) {
        const Quat a = any_rotation(random);
        const Quat b = any_rotation(random);
        const auto theirs_a = convert<glm::dquat>(a);
        const auto theirs_b = convert<glm::dquat>(b);
        ASSERT_LT(angle_between(a * b, convert<Quat>(theirs_a * theirs_b)), 1e-12);
        ASSERT_LT(
            angle_between(slerp(a, b, 0.3), convert<Quat>(glm::slerp(theirs_a, theirs_b, 0.3))),
            1e-9);
    }
}

}  // namespace
}  // namespace panbar
