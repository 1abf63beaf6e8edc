#pragma once

#include <panbar/base/vec.hpp>

#include <array>
#include <string_view>
#include <vector>

#include "frame/color.hpp"

namespace playground::fly_through {

struct Facet {
    std::array<pb::Vec3, 3> corners{};
    Color color{};
};

struct Landmark {
    std::string_view name;
    pb::Vec3 place{};
    Color color{};
};

/// An island in a sea at y = 0.
struct Land {
    std::vector<Facet> ground;
    std::vector<Facet> trees;
    std::vector<Landmark> landmarks;
};

inline constexpr Color sea_color = rgb(0x3E7FC4);

double height_at(double x, double z);
Land make_land();

}  // namespace playground::fly_through
