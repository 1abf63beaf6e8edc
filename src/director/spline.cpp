#include <panbar/director/spline.hpp>

#include "base/inlined.hpp"

#include <algorithm>

namespace panbar {
namespace {

constexpr std::size_t pieces_per_stretch = 16;

// The root of a rising function on [0, 1], by Newton's method, bisecting where that would leave the
// bracket. `at` gives the value and the slope.
double rising_root(double t, const auto& at) {
    double low = 0;
    double high = 1;
    for (int i = 0; i < 60; ++i) {
        const Vec2 found = at(t);
        (found.x < 0 ? low : high) = t;
        const double next = t - found.x / found.y;
        if (std::abs(next - t) < 1e-9) return inlined::clamp(next, 0, 1);
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

double squared_gap(Vec3 a, Vec3 b) { return inlined::dot(a - b, a - b); }

}  // namespace

Vec3 Spline::Piece::at(double t) const {
    return terms[0] + (terms[1] + (terms[2] + terms[3] * t) * t) * t;
}

Vec3 Spline::Piece::velocity(double t) const {
    return terms[1] + (terms[2] * 2 + terms[3] * (3 * t)) * t;
}

// Gauss-Legendre quadrature with three points.
double Spline::Piece::length_to(double t) const {
    constexpr double side = 0.38729833462074169;
    const auto speed = [&](double share) { return inlined::length(velocity(t * share)); };
    return t * (8 * speed(0.5) + 5 * (speed(0.5 - side) + speed(0.5 + side))) / 18;
}

double Spline::Piece::t_at(double distance) const {
    const double wanted = distance - start;
    if (!(wanted > 0)) return 0;
    if (wanted >= length) return 1;
    return rising_root(wanted / length, [&](double t) {
        return Vec2{length_to(t) - wanted, inlined::length(velocity(t))};
    });
}

double Spline::Piece::t_nearest(Vec3 point) const {
    const auto receding = [&](double t) {
        const Vec3 gap = at(t) - point;
        const Vec3 ahead = velocity(t);
        const Vec3 bend = terms[2] * 2 + terms[3] * (6 * t);
        return Vec2{inlined::dot(gap, ahead), inlined::dot(ahead, ahead) + inlined::dot(gap, bend)};
    };
    if (receding(0).x < 0 && receding(1).x > 0) return rising_root(0.5, receding);
    return squared_gap(at(1), point) < squared_gap(at(0), point) ? 1 : 0;
}

Spline::Spline(std::span<const Vec3> points, bool loop) : loop_{loop} {
    const auto same = [](Vec3 a, Vec3 b) { return !(squared_gap(a, b) > 0); };
    std::vector<Vec3> knots{points.begin(), points.end()};
    knots.erase(std::unique(knots.begin(), knots.end(), same), knots.end());
    if (loop && knots.size() > 1 && same(knots.front(), knots.back())) knots.pop_back();
    const std::size_t count = knots.size();
    if (count < 2) {
        pieces_.push_back({.terms = {count == 0 ? Vec3{} : knots[0]}});
        add_balls(0, 1);
        return;
    }

    // Each stretch needs a point before and after it. An open curve goes straight on.
    const Vec3 first = knots[0];
    const Vec3 second = knots[1];
    const Vec3 last = knots[count - 1];
    knots.push_back(loop ? first : last * 2 - knots[count - 2]);
    if (loop) knots.push_back(second);
    knots.insert(knots.begin(), loop ? last : first * 2 - second);
    for (std::size_t i = 0; i + 3 < knots.size(); ++i)
        add_stretch({knots[i], knots[i + 1], knots[i + 2], knots[i + 3]});
    add_balls(0, pieces_.size());
}

void Spline::add_stretch(const std::array<Vec3, 4>& points) {
    const auto& [a, b, c, d] = points;
    const double before = std::sqrt(distance(a, b));
    const double during = std::sqrt(distance(b, c));
    const double after = std::sqrt(distance(c, d));
    const Vec3 chord = c - b;
    const Vec3 leaving = chord + ((b - a) / before - (c - a) / (before + during)) * during;
    const Vec3 arriving = chord + ((d - c) / after - (d - b) / (during + after)) * during;
    const Piece whole{
        .terms = {b, leaving, chord * 3 - leaving * 2 - arriving, leaving + arriving - chord * 2}};

    constexpr double share = 1.0 / pieces_per_stretch;
    for (std::size_t i = 0; i < pieces_per_stretch; ++i) {
        const double t = static_cast<double>(i) * share;
        Piece piece{.terms = {whole.at(t), whole.velocity(t) * share,
                              (whole.terms[2] + whole.terms[3] * (3 * t)) * (share * share),
                              whole.terms[3] * (share * share * share)},
                    .start = length_};
        piece.length = piece.length_to(1);
        length_ += piece.length;
        pieces_.push_back(piece);
    }
}

void Spline::add_balls(std::size_t first, std::size_t count) {
    const Piece& head = pieces_[first];
    const Piece& tail = pieces_[first + count - 1];
    // The ways from any of their places to the two ends add up to no more than their length.
    balls_.push_back({(head.at(0) + tail.at(1)) / 2, (tail.start + tail.length - head.start) / 2});
    if (count == 1) return;
    add_balls(first, count / 2);
    add_balls(first + count / 2, count - count / 2);
}

double Spline::within(double distance) const {
    if (loop_ && length_ > 0) distance -= std::floor(distance / length_) * length_;
    return inlined::clamp(distance, 0, length_);
}

const Spline::Piece& Spline::piece_at(double distance) const {
    const auto next =
        std::partition_point(pieces_.begin() + 1, pieces_.end(),
                             [&](const Piece& piece) { return piece.start <= distance; });
    return *(next - 1);
}

Vec3 Spline::at(double distance) const {
    const double along = within(distance);
    const Piece& piece = piece_at(along);
    return piece.at(piece.t_at(along));
}

Vec3 Spline::direction(double distance) const {
    const double along = within(distance);
    const Piece& piece = piece_at(along);
    return normalized(piece.velocity(piece.t_at(along)));
}

// The nearer half goes first, and most often rules out the other.
void Spline::search(std::size_t ball, std::size_t first, std::size_t count,
                    Nearest& nearest) const {
    if (count == 1) {
        const Piece& piece = pieces_[first];
        const double t = piece.t_nearest(nearest.to);
        if (const double gap = inlined::length(piece.at(t) - nearest.to); gap < nearest.gap)
            nearest = {nearest.to, gap, piece.start + piece.length_to(t)};
        return;
    }
    struct Half {
        std::size_t ball;
        std::size_t first;
        std::size_t count;
        double gap;
    };
    const auto half = [&](std::size_t at, std::size_t from, std::size_t many) {
        return Half{at, from, many,
                    inlined::length(balls_[at].center - nearest.to) - balls_[at].radius};
    };
    const std::size_t split = count / 2;
    std::array halves{half(ball + 1, first, split),
                      half(ball + 2 * split, first + split, count - split)};
    if (halves[1].gap < halves[0].gap) std::swap(halves[0], halves[1]);
    for (const Half& next : halves)
        if (next.gap < nearest.gap) search(next.ball, next.first, next.count, nearest);
}

double Spline::nearest(Vec3 point) const {
    Nearest found{point, HUGE_VAL};
    search(0, 0, pieces_.size(), found);
    return found.along;
}

}  // namespace panbar
