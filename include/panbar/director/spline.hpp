#pragma once

#include <panbar/base/vec.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace panbar {

/// A smooth curve through some points, measured by the distance along it: the path of a `Rail`. It
/// is a centripetal Catmull-Rom spline, which makes no loop or cusp between uneven points.
class Spline {
public:
    /// A point that repeats the one before is skipped. With one point the curve is that point, and
    /// with none it is the origin.
    explicit Spline(std::span<const Vec3> points, bool loop = false);

    double length() const { return length_; }
    /// The same place from 0 to `length()`: a loop goes round, and an open curve stops at its ends.
    double within(double distance) const;
    Vec3 at(double distance) const;
    /// Of length 1, or zero where the curve has no direction.
    Vec3 direction(double distance) const;
    /// The distance along the curve of the place that is nearest to a point.
    double nearest(Vec3 point) const;

private:
    /// A short stretch: the cubic with these coefficients, for t from 0 to 1.
    struct Piece {
        std::array<Vec3, 4> terms{};
        double start = 0;
        double length = 0;

        Vec3 at(double t) const;
        Vec3 velocity(double t) const;
        double length_to(double t) const;
        double t_at(double distance) const;
        double t_nearest(Vec3 point) const;
    };
    /// A sphere that holds some pieces.
    struct Ball {
        Vec3 center{};
        double radius = 0;
    };

    struct Nearest {
        Vec3 to{};
        double gap = 0;
        double along = 0;
    };

    void add_stretch(const std::array<Vec3, 4>& points);
    /// Adds the ball of some pieces, then all of those of their first half, then of their second.
    void add_balls(std::size_t first, std::size_t count);
    void search(std::size_t ball, std::size_t first, std::size_t count, Nearest& nearest) const;
    const Piece& piece_at(double distance) const;

    std::vector<Piece> pieces_;
    std::vector<Ball> balls_;
    double length_ = 0;
    bool loop_ = false;
};

}  // namespace panbar
