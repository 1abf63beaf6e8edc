#include "scenes/fly_through/land.hpp"

#include <panbar/base/math.hpp>
#include <panbar/base/noise.hpp>

#include <algorithm>

namespace playground::fly_through {
namespace {

constexpr int cells = 40;
constexpr double cell_size = 4;

double hill(pb::Vec2 from_top, double width) {
    return pb::math::exp(-pb::dot(from_top, from_top) / (width * width));
}

/// From -1 to 1, and unrelated from one place to the next.
double scatter(std::uint64_t seed, double x, double z) {
    return pb::noise(seed, 17.3 * x + 911.7 * z);
}

/// A corner of the grid, pushed about so that the grid does not show.
pb::Vec3 grid_point(int column, int row) {
    const double x = (column - cells / 2.0 + 0.3 * scatter(1, column, row)) * cell_size;
    const double z = (row - cells / 2.0 + 0.3 * scatter(2, column, row)) * cell_size;
    return {x, height_at(x, z), z};
}

Color ground_color(double height) {
    if (height < 0) return mix(rgb(0x7FDCE8), sea_color, std::min(-height / 2.2, 1.0));
    if (height < 1.3) return rgb(0xF4DCA0);
    if (height < 10) return mix(rgb(0x9BDB7C), rgb(0x4FB07C), height / 10);
    return height < 21 ? mix(rgb(0xA08C94), rgb(0xB9A9C4), (height - 10) / 11) : rgb(0xFFFFFF);
}

void add_tree(Land& land, pb::Vec3 foot, double height) {
    const auto rim = [&](int i) {
        const pb::Vec2 out = pb::rotated({0.3 * height, 0}, foot.x - i * pb::degrees(72));
        return foot + pb::Vec3{out.x, 0.4, out.y};
    };
    for (int i = 0; i < 5; ++i)
        land.trees.push_back({{rim(i), rim(i + 1), foot + pb::Vec3{0, height, 0}},
                              mix(rgb(0x1F8F6E), rgb(0x3DBB84), height - 3)});
}

void add_ground(Land& land, std::array<pb::Vec3, 3> corners) {
    const pb::Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3;
    if (middle.y < -2.2) return;
    for (pb::Vec3& corner : corners) corner.y = std::max(corner.y, 0.0);
    land.ground.push_back({corners, ground_color(middle.y)});
    if (middle.y > 2 && middle.y < 9 && scatter(3, middle.x, middle.z) > 0.4)
        add_tree(land, middle, 3.5 + 0.5 * scatter(4, middle.x, middle.z));
}

}  // namespace

double height_at(double x, double z) {
    const double mass = 13 * hill({x, z}, 56) + 26 * hill({x + 14, z + 24}, 17) +
                        17 * hill({x - 24, z + 16}, 14) + 7 * hill({x + 40, z - 16}, 13) -
                        11 * hill({x - 10, z - 26}, 15);
    const double ripples =
        pb::noise(5, (x + z) / 13) + pb::noise(6, (x - z) / 11) + 0.6 * pb::noise(7, x / 6);
    return mass * (1 + 0.12 * ripples) - 5;
}

Land make_land() {
    Land land;
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            add_ground(land, {grid_point(column, row), grid_point(column, row + 1),
                              grid_point(column + 1, row)});
            add_ground(land, {grid_point(column + 1, row), grid_point(column, row + 1),
                              grid_point(column + 1, row + 1)});
        }
    }
    const auto mark = [&](std::string_view name, double x, double z, Color color) {
        land.landmarks.push_back({name, {x, std::max(height_at(x, z), 0.0), z}, color});
    };
    mark("Summit", -14, -24, theme::coral);
    mark("Lagoon", 10, 28, theme::mint);
    mark("West hill", -40, 16, theme::amber);
    return land;
}

}  // namespace playground::fly_through
