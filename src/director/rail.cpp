#include <panbar/director/rail.hpp>

#include <panbar/director/spline.hpp>

#include "director/rigging.hpp"

#include <algorithm>

namespace panbar {
namespace {

struct RailState {
    /// The place on the rail, but for what the speed has covered.
    detail::Trail place{};
    double covered = 0;
    Vec3 seen{};
    /// The rotation that last looked along the rail.
    Quat facing{};
    bool placed = false;
};

class RailStage final : public StageWith<RailState> {
public:
    // A rail that is too long is about to be refused, and is not worth measuring.
    explicit RailStage(const Rail& rail)
        : rail_{rail},
          spline_{std::span{rail.points}.first(std::min(rail.points.size(), Rail::most_points)),
                  rail.loop} {}

    Phase phase() const override { return Phase::body; }
    bool changes_frames() const override { return false; }
    TargetId target() const override { return rail_.target; }

    void check(Problems& problems) const override {
        detail::check_count("points", rail_.points.size(), Rail::most_points, problems);
        if (spline_.length() == 0)
            problems.push_back({.severity = Severity::warning,
                                .field = "points",
                                .message = "a rail needs two different points to move the camera"});
    }

    void step(StageStep& step, Shot& shot, RailState& state) const override {
        if (rail_.points.empty()) return;
        const auto* target = detail::sight(step, rail_.target, state.placed);
        if (target) state.seen = target->pose.position;
        if (step.snapped()) state.covered = 0;
        const bool lost = rail_.target && state.placed && target == nullptr;
        if (!lost) advance(step, target ? spline_.nearest(state.seen) : 0, state);

        const double distance = state.place.value() + state.covered;
        detail::place_eye(shot, spline_.at(distance));
        if (rail_.target && state.placed) shot.subject = state.seen;
        if (rail_.face_along && !shot.lens.is_2d()) face_along(distance, step, shot, state);
    }

    void hash_state(Hasher& hasher, const RailState& state) const override {
        state.place.hash(hasher);
        hasher.add(state.covered);
        hasher.add(state.seen);
        hash(hasher, state.facing);
        hasher.add(state.placed);
    }

private:
    void advance(const StageStep& step, double nearest, RailState& state) const {
        // The first step is a snap too, and its time counts.
        state.covered += rail_.speed * step.seconds();
        const double goal = nearest + rail_.distance;
        if (const double length = spline_.length(); rail_.loop && length > 0) {
            // Laps are not counted, so that the sum stays small, and the goal goes the short way
            // round.
            state.covered = spline_.within(state.covered);
            state.place.goal += std::round((goal - state.place.goal) / length) * length;
        }
        state.place.chase(goal, rail_.damping, step);
    }

    void face_along(double distance, const StageStep& step, Shot& shot, RailState& state) const {
        const Quat level = from_angles({}, step.conventions());
        const Quat facing =
            look_along(spline_.direction(distance), step.conventions(), state.facing * level);
        // Straight up or down the result rests on the last one, and rounding must not keep it
        // moving.
        if (const Quat turn = normalized(facing * inverse(level));
            angle_between(turn, state.facing) > 1e-12)
            state.facing = turn;
        shot.pose.rotation = state.facing * shot.pose.rotation;
    }

    Rail rail_;
    Spline spline_;
};

}  // namespace

void describe(Fields& fields, Rail& rail) {
    fields({.key = "points", .unit = "units", .help = "The points that the rail goes through."},
           rail.points);
    fields({.key = "loop", .help = "Joins the last point to the first."}, rail.loop);
    fields({.key = "target", .help = "The camera goes to the place nearest to this."}, rail.target,
           "target");
    fields({.key = "distance",
            .unit = "units",
            .help = "How far along from the start, or from the nearest place."},
           rail.distance);
    fields({.key = "speed", .unit = "units/s", .help = "How fast the camera runs along the rail."},
           rail.speed);
    fields(detail::damping_field("How fast the camera catches up along the rail; 0 is rigid."),
           rail.damping);
    fields({.key = "face_along", .help = "Turns a 3D camera to look along the rail."},
           rail.face_along);
}

std::shared_ptr<const Stage> make_stage(const Rail& rail) {
    return std::make_shared<RailStage>(rail);
}

}  // namespace panbar
