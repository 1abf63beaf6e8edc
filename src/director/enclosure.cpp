// In the pane's own axes, the centres at which it overlaps one edge form a hexagon: the edge, swept
// by the pane. The nearest free place is on the rim of one of these, and in none of the others.

#include "director/enclosure.hpp"

#include <panbar/base/problem.hpp>
#include <panbar/director/confine.hpp>

#include "base/inlined.hpp"

#include <algorithm>
#include <numeric>

namespace panbar::detail {
namespace {

double turn_of(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

Vec2 in_pane_axes(Vec2 point, Pane pane) {
    return {inlined::dot(pane.right, point), turn_of(pane.right, point)};
}

bool edges_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto apart = [](Vec2 from, Vec2 to, Vec2 p, Vec2 q) {
        const Vec2 edge = to - from;
        const auto [low, high] = std::minmax({turn_of(edge, p - from), turn_of(edge, q - from)});
        const auto [first, last] = std::minmax({dot(edge, p - from), dot(edge, q - from)});
        return low > 0 || high < 0 || last < 0 || first > dot(edge, edge);
    };
    return !apart(a, b, c, d) && !apart(c, d, a, b);
}

/// An open range of t along a line.
struct LineRange {
    double first = -HUGE_VAL;
    double last = HUGE_VAL;

    bool holds(double t) const { return t > first && t < last; }
    /// Keeps the t at which |start + slope t| < reach.
    void keep(double start, double slope, double reach) {
        if (slope == 0) {
            if (std::abs(start) >= reach) last = -HUGE_VAL;
            return;
        }
        const double spread = reach / std::abs(slope);
        first = std::max(first, -start / slope - spread);
        last = std::min(last, -start / slope + spread);
    }
};

// A stride that visits each of so many things once, and never two neighbours running.
std::size_t scattering_stride(std::size_t count) {
    std::size_t stride = count * 618 / 1000;
    while (std::gcd(stride, count) != 1) ++stride;
    return stride;
}

/// One search, in the pane's axes and with the wanted place as the origin.
class PaneSearch {
public:
    PaneSearch(std::span<const Vec2> corners, Vec2 wanted, Pane pane, double tolerance)
        : count_{corners.size()}, half_{pane.half}, tolerance_{tolerance} {
        require(count_ <= Confine::most_corners, "a polygon has too many corners");
        for (std::size_t i = 0; i < count_; ++i)
            corners_[i] = in_pane_axes(corners[i] - wanted, pane);
        corners_[count_] = corners_[0];
    }

    // Only a rim that beats the best so far costs a look at every edge. Taken in their order, as
    // many as half of them could; scattered, only about their logarithm do.
    std::optional<Vec2> run() {
        if (free_along({}, {}, 0, 1) == 0 && is_inside({})) return Vec2{};
        const std::size_t stride = scattering_stride(count_);
        for (std::size_t left = count_, i = 0; left > 0; --left, i = (i + stride) % count_) {
            const Vec2 a = corners_[(i == 0 ? count_ : i) - 1];
            const Vec2 b = corners_[i];
            const Vec2 c = corners_[i + 1];
            const Vec2 inwards{c.y > b.y ? -half_.x : half_.x, c.x > b.x ? half_.y : -half_.y};
            if (!may_touch(b, c)) continue;
            edge_ = i;
            try_rim(b + inwards, c - b);
            // A corner that juts in can be touched by any part of a side of the pane, if both of
            // its edges lead away from that side.
            const double slack = tolerance_ * (inlined::length(b - a) + inlined::length(c - b));
            if (turn_of(b - a, c - b) > slack) continue;
            for (const double way : {1.0, -1.0}) {
                const Vec2 reach = half_ * way;
                if (std::max((a.y - b.y) * way, (c.y - b.y) * way) <= 2 * tolerance_)
                    try_rim(b + reach, {-2 * reach.x, 0});
                if (std::max((a.x - b.x) * way, (c.x - b.x) * way) <= 2 * tolerance_)
                    try_rim(b + reach, {0, -2 * reach.y});
            }
        }
        return best_;
    }

private:
    /// How far a place is, along each axis, from those at which the pane meets an edge's bounds.
    Vec2 clearance(Vec2 a, Vec2 b, Vec2 place) const {
        const Vec2 from = place - (a + b) / 2;
        return {std::abs(from.x) - half_.x - std::abs(b.x - a.x) / 2,
                std::abs(from.y) - half_.y - std::abs(b.y - a.y) / 2};
    }

    /// Whether the pane could touch an edge from a better place than the best.
    bool may_touch(Vec2 a, Vec2 b) const {
        const Vec2 gap = clearance(a, b, {});
        return is_better({std::max(gap.x, 0.0), std::max(gap.y, 0.0)});
    }

    bool is_inside(Vec2 point) const {
        bool inside = false;
        for (std::size_t i = 0; i < count_; ++i) {
            const Vec2 a = corners_[i];
            const Vec2 b = corners_[i + 1];
            if ((a.y > point.y) != (b.y > point.y) &&
                (turn_of(b - a, point - a) > 0) == (b.y > a.y))
                inside = !inside;
        }
        return inside;
    }

    /// Where along a line the pane overlaps an edge by more than `slack`.
    LineRange overlap(Vec2 a, Vec2 b, Vec2 start, Vec2 along, double slack) const {
        const Vec2 edge = b - a;
        const Vec2 from = start - (a + b) / 2;
        const Vec2 half{half_.x - slack, half_.y - slack};
        LineRange range;
        range.keep(from.x, along.x, half.x + std::abs(edge.x) / 2);
        range.keep(from.y, along.y, half.y + std::abs(edge.y) / 2);
        range.keep(turn_of(edge, from), turn_of(edge, along),
                   half.x * std::abs(edge.y) + half.y * std::abs(edge.x));
        return range;
    }

    /// The first t from the given one up at which the pane overlaps no edge, or a t past `most`.
    /// What blocks a rim is most often beside its own edge, so the look goes outwards from there.
    double free_along(Vec2 start, Vec2 along, double t, double most) const {
        for (bool moved = true; moved;) {
            moved = false;
            for (std::size_t k = 0; k < count_; ++k) {
                std::size_t i = edge_ + (k % 2 == 0 ? k / 2 : count_ - 1 - k / 2);
                if (i >= count_) i -= count_;
                const Vec2 a = corners_[i];
                const Vec2 b = corners_[i + 1];
                const Vec2 gap = clearance(a, b, start + along * t);
                if (gap.x > 0 || gap.y > 0 || !overlap(a, b, start, along, tolerance_).holds(t))
                    continue;
                t = overlap(a, b, start, along, tolerance_ / 2).last;
                if (t > most) return t;
                moved = true;
            }
        }
        return t;
    }

    /// From a t at which the pane is free, the end of the next overlap.
    double past_next_edge(Vec2 start, Vec2 along, double t) const {
        LineRange next{HUGE_VAL, HUGE_VAL};
        for (std::size_t i = 0; i < count_; ++i) {
            const LineRange range = overlap(corners_[i], corners_[i + 1], start, along, tolerance_);
            if (range.first < range.last && range.last > t && range.first < next.first)
                next = range;
        }
        return next.last;
    }

    bool is_better(Vec2 place) const {
        return !best_ || inlined::dot(place, place) < inlined::dot(*best_, *best_);
    }

    void try_rim(Vec2 start, Vec2 along) {
        const double nearest =
            inlined::clamp(-inlined::dot(start, along) / inlined::dot(along, along), 0, 1);
        const Vec2 foot = start + along * nearest;
        for (const double way : {1.0, -1.0}) {
            if (!is_better(foot)) return;
            slide(foot, along * way, way > 0 ? 1 - nearest : nearest);
        }
    }

    // At a rim's end the pane may touch a corner from outside, and be free there too.
    void slide(Vec2 start, Vec2 along, double most) {
        for (double t = 0; t <= most; t = past_next_edge(start, along, t)) {
            t = free_along(start, along, t, most);
            const Vec2 place = start + along * t;
            if (t > most || !is_better(place)) return;
            if (is_inside(place)) {
                best_ = place;
                return;
            }
        }
    }

    /// The first comes again after the last.
    std::array<Vec2, Confine::most_corners + 1> corners_;
    std::size_t count_;
    Vec2 half_;
    double tolerance_;
    std::optional<Vec2> best_;
    std::size_t edge_ = 0;
};

}  // namespace

std::optional<std::pair<std::size_t, std::size_t>> find_crossing(std::span<const Vec2> corners) {
    const auto end_of = [&](std::size_t i) { return corners[(i + 1) % corners.size()]; };
    std::vector<std::size_t> edges;
    for (std::size_t i = 0; i < corners.size(); ++i)
        if (corners[i] != end_of(i)) edges.push_back(i);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        // Neighbours share a corner, and the last edge is the first one's neighbour.
        for (std::size_t k = i + 2; k < edges.size() - (i == 0 ? 1 : 0); ++k) {
            if (edges_meet(corners[edges[i]], end_of(edges[i]), corners[edges[k]],
                           end_of(edges[k])))
                return std::pair{edges[i], edges[k]};
        }
    }
    return std::nullopt;
}

Enclosure::Enclosure(std::span<const Vec2> corners) : corners_{corners.begin(), corners.end()} {
    corners_.erase(std::unique(corners_.begin(), corners_.end()), corners_.end());
    if (corners_.size() > 1 && corners_.front() == corners_.back()) corners_.pop_back();
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        tolerance_ = std::max(tolerance_, length(corners_[i]) * 1e-13);
        if (i >= 2) area_ += turn_of(corners_[i - 1] - corners_[0], corners_[i] - corners_[0]) / 2;
    }
    if (area_ < 0) std::reverse(corners_.begin(), corners_.end());
    area_ = std::abs(area_);
}

std::optional<Vec2> Enclosure::nearest(Vec2 wanted, Pane pane) const {
    // A wanted place far outside makes the numbers that are searched large, and their rounding too.
    const double tolerance = tolerance_ + length(wanted) * 1e-14;
    pane.half = {std::max(pane.half.x, 4 * tolerance), std::max(pane.half.y, 4 * tolerance)};
    const auto found = PaneSearch{corners_, wanted, pane, tolerance}.run();
    if (!found) return std::nullopt;
    return wanted + pane.right * found->x + Vec2{-pane.right.y, pane.right.x} * found->y;
}

Pane Enclosure::shrunk_to_fit(Pane pane) const {
    Vec2 least{HUGE_VAL, HUGE_VAL};
    Vec2 most = -least;
    for (const Vec2 corner : corners_) {
        const Vec2 place = in_pane_axes(corner, pane);
        least = {std::min(least.x, place.x), std::min(least.y, place.y)};
        most = {std::max(most.x, place.x), std::max(most.y, place.y)};
    }
    const Vec2 half{std::min(pane.half.x, (most.x - least.x) / 2),
                    std::min(pane.half.y, (most.y - least.y) / 2)};
    const auto fits = [&](double scale) {
        return nearest(corners_[0], {half * scale, pane.right}).has_value();
    };
    double low = fits(1) ? 1 : 0;
    for (int halvings = 1; low < 1 && halvings <= 24; ++halvings) {
        if (const double scale = low + std::ldexp(1.0, -halvings); fits(scale)) low = scale;
    }
    return {half * low, pane.right};
}

}  // namespace panbar::detail
