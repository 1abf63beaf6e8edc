#pragma once

#include <panbar/camera/ray.hpp>

#include <optional>
#include <string_view>
#include <vector>

#include "frame/color.hpp"

namespace playground::model_viewer {

struct Part {
    std::string_view name;
    pb::Box box{};
};

/// One side of a cube that is open to the air.
struct Side {
    std::array<pb::Vec3, 4> corners{};
    Color color{};
    std::size_t part = 0;
};

struct Hit {
    pb::Vec3 point{};
    std::size_t part = 0;
};

/// A lighthouse on an island, made of unit cubes.
class Model {
public:
    Model();

    const pb::Box& box() const { return box_; }
    const std::vector<Part>& parts() const { return parts_; }
    const std::vector<Side>& sides() const { return sides_; }
    std::optional<Hit> pick(const pb::Ray& ray) const;

private:
    pb::Box box_;
    std::vector<Part> parts_;
    std::vector<Side> sides_;
};

}  // namespace playground::model_viewer
