#pragma once

#include <panbar/base/vec.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace panbar::detail {

/// A rectangle that is to be placed: its half width and height, and the direction of its width.
struct Pane {
    Vec2 half{};
    Vec2 right{1, 0};

    friend constexpr bool operator==(Pane, Pane) = default;
};

/// Two edges of a polygon that cross or touch, each by the index of the corner that it starts at.
/// An edge of no length is passed over.
std::optional<std::pair<std::size_t, std::size_t>> find_crossing(std::span<const Vec2> corners);

/// Places rectangles in a simple polygon. Nothing is worked out ahead for one size, so the answer
/// is exact at every zoom.
class Enclosure {
public:
    explicit Enclosure(std::span<const Vec2> corners);

    bool has_area() const { return area_ > 0; }
    /// A length that is only rounding, at the polygon's size.
    double tolerance() const { return tolerance_; }

    /// The nearest place for the pane's centre with all of the pane inside, if there is one.
    std::optional<Vec2> nearest(Vec2 wanted, Pane pane) const;
    /// The pane, cut to the polygon's own width and height, and then scaled down until it fits.
    Pane shrunk_to_fit(Pane pane) const;

private:
    /// With the inside on the left of each edge.
    std::vector<Vec2> corners_;
    double area_ = 0;
    double tolerance_ = 0;
};

}  // namespace panbar::detail
