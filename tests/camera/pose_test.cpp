#include <panbar/base/fields.hpp>
#include <panbar/camera/fly_camera.hpp>
#include <panbar/camera/pan_zoom_camera.hpp>
#include <panbar/camera/turntable.hpp>

#include "support/views.hpp"

#include <map>

namespace panbar::pose_test {
namespace {

using namespace test;

TEST(Pose, AnglesMeanTheSameUnderEveryConvention) {
    Random random{1};
    for (int i = 0; i < 500; ++i) {
        const Conventions world = any_conventions(random);
        const Quat level = from_angles({}, world);
        ASSERT_TRUE(close(up_of(level), world_up(world)));
        ASSERT_TRUE(
            close(forward_of(from_angles({.yaw = pi / 2}, world), world), -right_of(level)));
        ASSERT_TRUE(
            close(forward_of(from_angles({.pitch = pi / 2}, world), world), world_up(world)));
        ASSERT_TRUE(close(right_of(from_angles({.roll = pi / 2}, world)), world_up(world)));

        const Vec3 given = scaled(any_point(random, 1), {3, 1.5, 3});
        const Angles back = to_angles(from_angles({given.x, given.y, given.z}, world), world);
        ASSERT_TRUE(close(Vec3{back.yaw, back.pitch, back.roll}, given));

        const Quat looking = look_along(given, world);
        ASSERT_TRUE(close(forward_of(looking, world), normalized(given)));
        ASSERT_NEAR(to_angles(looking, world).roll, 0, 1e-9);
    }
}

TEST(Pose, LookingStraightUpKeepsTheYaw) {
    const Quat previous = from_angles({.yaw = 1});
    const Quat up = look_along({0, 3, 0}, {}, previous);
    EXPECT_TRUE(close(forward_of(up), {0, 1, 0}));
    EXPECT_TRUE(close(right_of(up), right_of(previous)));
    EXPECT_NEAR(to_angles(up).yaw, 1, 1e-12);
    EXPECT_EQ(look_along({}, {}, previous), previous);
    EXPECT_TRUE(is_valid({look_at({}, {0, 1, 0}), Lens{}, {8, 6}}));
}

TEST(Pose, RidesItsParent) {
    const Pose parent{{10, 0, 0}, from_angles({.yaw = degrees(90)})};
    const Pose child = parent * Pose{{0, 0, -2}, from_angles({.yaw = degrees(90)})};
    EXPECT_TRUE(close(child.position, {8, 0, 0}));
    EXPECT_TRUE(close(forward_of(child.rotation), {0, 0, 1}));
    EXPECT_TRUE(close(to_local(parent, child.position), {0, 0, -2}));
    EXPECT_NEAR(roll_2d(lerp(pose_2d({}, 0.2), pose_2d({}, 0.6), 0.5).rotation), 0.4, 1e-12);
}

TEST(Lens, ZoomBlendsInLogarithms) {
    EXPECT_DOUBLE_EQ(lerp(Orthographic{.zoom = 16}, Orthographic{.zoom = 64}, 0.5).zoom, 32);
    EXPECT_TRUE(lerp(Orthographic{}, Perspective{}, 0.49).is_2d());
    EXPECT_TRUE(lerp(Orthographic{}, Perspective{}, 0.5).is_perspective());
}

/// Sets the numbers that it is given, as a file would.
class Setter : public FieldWalker {
public:
    explicit Setter(std::map<std::string_view, double> values) : values_{std::move(values)} {}
    bool present(const Field& field, bool is_present) override {
        return is_present || values_.contains(field.key);
    }
    bool numbers(const Field& field, Shape /*shape*/, std::span<double> values) override {
        if (!values_.contains(field.key)) return false;
        values[0] = values_[field.key];
        return true;
    }

private:
    std::map<std::string_view, double> values_;
};

TEST(Lens, ItsKeyPicksTheProjection) {
    Lens lens;
    Setter zoom{{{"zoom", 48}}};
    describe(zoom, lens);
    EXPECT_EQ(lens, Lens(Orthographic{.zoom = 48}));
    Setter nothing{{}};
    describe(nothing, lens);
    EXPECT_TRUE(lens.is_2d());
    Setter fov{{{"fov", 60}}};
    describe(fov, lens);
    EXPECT_TRUE(lens.is_perspective());
    EXPECT_DOUBLE_EQ(lens.fov, degrees(60));
}

template <class Settings>
std::string faults_of(Settings settings) {
    Problems problems;
    RangeChecker checker{"", problems};
    describe(checker, settings);
    std::string fields;
    for (const Problem& problem : problems) fields += problem.field;
    return fields;
}

TEST(CameraSettings, DefaultsAreInRangeAndBadValuesAreNamed) {
    EXPECT_EQ(faults_of(Lens{}) + faults_of(Conventions{}) + faults_of(FlySettings{}) +
                  faults_of(PanZoomSettings{}) + faults_of(TurntableSettings::cad()),
              "");
    EXPECT_EQ(faults_of(Lens{.near_plane = 5, .far_plane = 2}), "far");
    EXPECT_EQ(faults_of<Lens>(Orthographic{.zoom = 0}), "zoom");
    EXPECT_EQ(faults_of(TurntableSettings{.pitch_limit = 2}), "pitch_limit");
    EXPECT_EQ(faults_of(PanZoomSettings{.least_zoom = 5, .most_zoom = 4}), "most_zoom");
    EXPECT_EQ(faults_of(FlySettings{.widest_fov = not_a_number}), "widest_fov");
}

}  // namespace
}  // namespace panbar::pose_test
