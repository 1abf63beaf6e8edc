#include "scenes/model_viewer/model.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace playground::model_viewer {
namespace {

using Cell = std::array<int, 3>;

pb::Vec3 middle_of(const Cell& cell) {
    return {static_cast<double>(cell[0]), static_cast<double>(cell[1]),
            static_cast<double>(cell[2])};
}

/// Cubes, each of the part that was begun last.
struct Sculpture {
    struct Cube {
        Color color;
        std::size_t part = 0;
    };

    void begin(std::string_view name) { names.push_back(name); }

    void block(Cell from, Cell to, std::uint32_t color) {
        for (int x = from[0]; x <= to[0]; ++x)
            for (int y = from[1]; y <= to[1]; ++y)
                for (int z = from[2]; z <= to[2]; ++z)
                    cubes[{x, y, z}] = {rgb(color), names.size() - 1};
    }

    void disc(Cell middle, double radius, std::uint32_t color) {
        const auto reach = static_cast<int>(radius);
        for (int x = -reach; x <= reach; ++x) {
            const auto half = static_cast<int>(std::sqrt(radius * radius - x * x));
            block({middle[0] + x, middle[1], middle[2] - half},
                  {middle[0] + x, middle[1], middle[2] + half}, color);
        }
    }

    std::map<Cell, Cube> cubes;
    std::vector<std::string_view> names;
};

void sculpt_ground(Sculpture& clay) {
    clay.begin("Sea");
    clay.disc({0, -1, 0}, 17.4, 0x2B6CB0);
    clay.disc({0, 0, 0}, 17.4, 0x3F9FE0);
    clay.disc({-2, 0, -2}, 13.4, 0x6FD3EE);
    clay.begin("Island");
    clay.disc({-2, 1, -2}, 11.4, 0xF4DCA0);
    clay.disc({-2, 2, -3}, 9.4, 0xA08C84);
    clay.disc({-2, 3, -3}, 9.4, 0x7FD07A);
    clay.block({-5, 3, 1}, {-5, 3, 6}, 0xF4DCA0);
    clay.begin("Jetty");
    clay.block({3, 2, 5}, {4, 2, 14}, 0xB9855A);
    for (const int z : {10, 14}) {
        clay.block({2, 1, z}, {2, 3, z}, 0x7C563C);
        clay.block({5, 1, z}, {5, 3, z}, 0x7C563C);
    }
}

void sculpt_buildings(Sculpture& clay) {
    clay.begin("Tower");
    for (int y = 4; y < 19; ++y)
        clay.disc({-5, y, -3}, y < 10 ? 3.4 : 2.5, (y - 4) / 3 % 2 == 0 ? 0xFFF8F0 : 0xFF6B6B);
    clay.block({-5, 4, 0}, {-5, 6, 0}, 0x3B3560);
    clay.block({-5, 14, -1}, {-5, 14, -1}, 0x3B3560);
    clay.begin("Lantern");
    clay.disc({-5, 19, -3}, 3.4, 0x4A4478);
    clay.block({-6, 20, -4}, {-4, 22, -2}, 0xFFE08A);
    clay.disc({-5, 23, -3}, 2.5, 0xFF6B6B);
    clay.disc({-5, 24, -3}, 1.2, 0xFF6B6B);
    clay.block({-5, 25, -3}, {-5, 25, -3}, 0x4A4478);
    clay.begin("Cottage");
    clay.block({1, 4, -5}, {5, 7, 0}, 0xFFF1DC);
    for (int i = 0; i < 4; ++i) {
        clay.block({i, 7 + i, -6}, {i, 7 + i, 1}, 0x7D6BD6);
        clay.block({6 - i, 7 + i, -6}, {6 - i, 7 + i, 1}, 0x7D6BD6);
        clay.block({i + 1, 7 + i, -5}, {5 - i, 7 + i, 0}, 0xFFF1DC);
    }
    clay.block({3, 4, 0}, {3, 5, 0}, 0x7C563C);
    clay.block({5, 5, -3}, {5, 5, -2}, 0xFFC857);
    clay.block({4, 9, -4}, {4, 12, -4}, 0xA08C84);
}

void sculpt_details(Sculpture& clay) {
    clay.begin("Boat");
    clay.block({9, 1, 5}, {11, 1, 10}, 0xE8604C);
    clay.block({10, 1, 11}, {10, 1, 11}, 0xE8604C);
    clay.block({10, 2, 9}, {10, 8, 9}, 0x7C563C);
    for (int i = 0; i < 4; ++i) clay.block({10, 3, 8 - i}, {10, 7 - i, 8 - i}, 0xFFFFFF);
    clay.begin("Pines");
    for (const Cell& foot : {Cell{-9, 4, 2}, Cell{0, 4, -10}}) {
        clay.block(foot, {foot[0], 5, foot[2]}, 0x7C563C);
        for (int i = 0; i < 5; ++i) clay.disc({foot[0], 6 + i, foot[2]}, 2.3 - 0.4 * i, 0x2FA67C);
    }
}

/// The side of a cube that faces along an axis, darkened by the cubes that stand round it.
std::optional<Side> side_of(const Sculpture& clay, const Cell& cell, std::size_t axis, int sign) {
    const auto step = [&](int out, int u, int v) {
        Cell other = cell;
        other[axis] += out * sign;
        other[(axis + 1) % 3] += u * sign;
        other[(axis + 2) % 3] += v;
        return other;
    };
    if (clay.cubes.contains(step(1, 0, 0))) return std::nullopt;
    int neighbours = 0;
    for (int i = 0; i < 9; ++i)
        neighbours += clay.cubes.contains(step(1, i / 3 - 1, i % 3 - 1)) ? 1 : 0;
    const auto corner = [&](int u, int v) {
        return pb::lerp(middle_of(cell), middle_of(step(1, u, v)), 0.5);
    };
    const auto& [color, part] = clay.cubes.at(cell);
    return Side{{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)},
                mix(color, theme::background, 0.045 * neighbours),
                part};
}

pb::Box box_of(const Side& side) { return pb::repaired(pb::Box{side.corners[0], side.corners[2]}); }

}  // namespace

Model::Model() {
    Sculpture clay;
    sculpt_ground(clay);
    sculpt_buildings(clay);
    sculpt_details(clay);
    for (const std::string_view name : clay.names) parts_.push_back({name});

    for (const auto& [cell, cube] : clay.cubes) {
        for (std::size_t way = 0; way < 6; ++way) {
            const std::optional<Side> side = side_of(clay, cell, way / 2, way % 2 == 0 ? 1 : -1);
            if (!side) continue;
            sides_.push_back(*side);
            pb::Box& bounds = parts_[cube.part].box;
            bounds = bounds == pb::Box{} ? box_of(*side) : pb::enclose(bounds, box_of(*side));
            box_ = pb::enclose(box_, bounds);
        }
    }
}

std::optional<Hit> Model::pick(const pb::Ray& ray) const {
    std::optional<Hit> nearest;
    double reach = pb::world_limit;
    for (const Side& side : sides_) {
        const double distance = pb::intersect(ray, box_of(side)).value_or(reach);
        if (distance < reach) nearest = {ray.at(distance), side.part};
        reach = std::min(reach, distance);
    }
    return nearest;
}

}  // namespace playground::model_viewer
