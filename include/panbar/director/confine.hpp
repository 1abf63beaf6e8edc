#pragma once

#include <panbar/base/box.hpp>
#include <panbar/base/vec.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace panbar {

class Fields;
class Stage;

/// Keeps a camera in a box, in a polygon, or in both. It moves the camera as little as it can.
struct Confine {
    static constexpr std::size_t most_corners = 256;

    /// Holds the eye of a 3D camera, and the whole view of a 2D one.
    std::optional<Box> box{};
    /// Holds all that the camera sees of the XY plane, at any zoom and roll. It may be concave and
    /// go either way round, but may not cross or touch itself. A view that fits nowhere is centred
    /// on the place where most of it does.
    std::vector<Vec2> polygon{};
};

void describe(Fields& fields, Confine& confine);
std::shared_ptr<const Stage> make_stage(const Confine& confine);

}  // namespace panbar
