#include <panbar/director/follow.hpp>

#include <panbar/base/damping.hpp>
#include <panbar/base/fields.hpp>
#include <panbar/director/stage.hpp>

#include "director/framing.hpp"

namespace panbar {
namespace {

/// What is left of a glide, as a share of the view's height, when it is taken to be over.
constexpr double resting_share = 1e-9;

/// What damping does to one axis in a step: the share of a gap that is left, and the share of the
/// target's travel that is added to it.
struct Lag {
    double of_gap = 0;
    double of_travel = 0;
};

/// What follows from a step's length. It is kept because the next step is most often as long, and
/// new settings always come with a step of no length.
struct Pace {
    double seconds = 0;
    double smoothing = 0;
    std::array<Lag, 3> lags{};
};

struct FollowState {
    /// The point of the world at the view's centre.
    Vec3 center{};
    /// Where the target was last seen.
    Vec3 seen{};
    /// The lookahead, in the picture's axes.
    Vec3 lead{};
    Pace pace{};
    bool placed = false;
};

/// The settings for one of the picture's axes. Parts of the view are measured from its centre.
struct FollowAxis {
    double damping = 0;
    double lookahead = 0;
    double max_lookahead = 0;
    DeadBand dead_zone{};
    std::optional<DeadBand> hard_limit{};
};

/// One step along that axis.
struct AxisStep {
    double from = 0;
    double to = 0;
    double velocity = 0;
    double view_size = 0;
    double rest = 0;
};

DeadBand band_of(double start, double size) {
    return size > 0 ? DeadBand{start - 0.5, start + size - 0.5} : DeadBand{};
}

std::array<FollowAxis, 3> follow_axes(const Follow& follow) {
    const Rect& dead = follow.dead_zone;
    const Vec3& most = follow.max_lookahead;
    std::array<FollowAxis, 3> axes{{
        {follow.damping.x, follow.lookahead.x, most.x, band_of(dead.x, dead.width)},
        {follow.damping.y, follow.lookahead.y, most.y, band_of(dead.y, dead.height)},
        {follow.damping.z, follow.lookahead.z, most.z},
    }};
    for (FollowAxis& axis : axes) {
        if (axis.max_lookahead == 0) axis.max_lookahead = world_limit;
    }
    if (const auto& hard = follow.hard_limit) {
        axes[0].hard_limit = band_of(hard->x, hard->width);
        axes[1].hard_limit = band_of(hard->y, hard->height);
    }
    return axes;
}

Pace pace_of(const std::array<FollowAxis, 3>& axes, double smoothing, double seconds) {
    Pace pace{seconds, damped_share(smoothing, seconds)};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const double damping = axes[i].damping;
        if (i > 0 && damping == axes[i - 1].damping) {
            pace.lags[i] = pace.lags[i - 1];
        } else if (damping * seconds > 0) {
            const double share = damped_share(damping, seconds);
            pace.lags[i] = {1 - share, share / (damping * seconds)};
        }
    }
    return pace;
}

// Where a damped centre is once the point that it chases has gone from `start` to `goal`.
inline double glide(double center, double start, double goal, DeadBand band, double damping,
                    const Lag& lag, double seconds, double rest) {
    const double gap = start - center;
    const double travel = goal - start;
    const double edge = inlined::clamp(gap, band.least, band.most);
    const double past = gap - edge;
    const double past_at_end = past * lag.of_gap + travel * lag.of_travel;
    if (past * past_at_end > 0)
        return goal - (travel == 0 && std::abs(past_at_end) < rest ? edge : edge + past_at_end);
    if (past == 0 && gap + travel >= band.least && gap + travel <= band.most) return center;
    return goal - damped_gap(gap, travel / seconds, damping, seconds, band);
}

// The point that is chased is the target plus the lead, and moves in a straight line.
inline double chase(const FollowAxis& axis, const AxisStep& step, const Pace& pace, const Lag& lag,
                    double center, double& lead) {
    double start = step.from;
    if (axis.lookahead != 0 || lead != 0) {
        const double wanted =
            inlined::clamp(step.velocity * axis.lookahead, -axis.max_lookahead, axis.max_lookahead);
        const double old_lead = pace.smoothing == 1 ? wanted : lead;
        const bool arrives = std::abs(wanted - old_lead) < step.rest && pace.seconds > 0;
        lead = arrives ? wanted : old_lead + (wanted - old_lead) * pace.smoothing;
        start += old_lead;
    }
    const double goal = step.to + lead;
    const DeadBand band{axis.dead_zone.least * step.view_size,
                        axis.dead_zone.most * step.view_size};
    if (axis.damping == 0) {
        center = inlined::clamp(center, goal - band.most, goal - band.least);
    } else if (pace.seconds > 0) {
        center = glide(center, start, goal, band, axis.damping, lag, pace.seconds, step.rest);
    }
    if (const auto& hard = axis.hard_limit)
        center = inlined::clamp(center, step.to - hard->most * step.view_size,
                                step.to - hard->least * step.view_size);
    return center;
}

/// The picture's axes of a 2D camera with no roll, which need no rotating.
struct UprightAxes {
    static constexpr bool is_turned = false;
    double down = 1;

    Vec3 in(Vec3 world) const { return {world.x, world.y * down, world.z}; }
    Vec3 out(Vec3 local) const { return in(local); }
};

struct TurnedAxes {
    static constexpr bool is_turned = true;
    Axes axes;

    Vec3 in(Vec3 world) const { return detail::along(axes, world); }
    Vec3 out(Vec3 local) const { return detail::from_axes(axes, local); }
};

class FollowStage final : public StageWith<FollowState> {
public:
    explicit FollowStage(const Follow& follow)
        : follow_{follow},
          axes_{follow_axes(follow)},
          snap_squared_{follow.snap_distance > 0 ? follow.snap_distance * follow.snap_distance
                                                 : HUGE_VAL} {}

    Phase phase() const override { return Phase::body; }
    TargetId target() const override { return follow_.target; }

    void step(StageStep& step, Shot& shot, FollowState& state) const override {
        if (step.seconds() != state.pace.seconds)
            state.pace = pace_of(axes_, follow_.lookahead_smoothing, step.seconds());
        state.center += step.pushed();
        if (const auto target = step.target(follow_.target)) {
            const Vec3 jump = target->pose.position - state.seen;
            state.seen = target->pose.position;
            if (target->teleported || !state.placed || inlined::dot(jump, jump) > snap_squared_)
                step.snap(follow_.target);
            if (step.snapped()) {
                state.center = state.seen + follow_.offset;
                state.lead = {};
                state.placed = true;
            } else if (shot.lens.is_2d() && shot.pose.rotation.w == 1) {
                pursue(step, shot, UprightAxes{-mirror_of(shot.lens, step.conventions())}, *target,
                       state);
            } else {
                pursue(step, shot, TurnedAxes{step.screen_axes(shot)}, *target, state);
            }
            // A lead that is fading may yet carry the chased point out of the dead zone.
            if (inlined::dot(state.lead, state.lead) > 0) step.keep_moving();
        }
        if (!state.placed) return;
        shot.subject = state.seen + follow_.offset;
        shot.pose.position = shot.lens.is_2d()
                                 ? with_z(xy(state.center), shot.pose.position.z)
                                 : state.center - step.screen_axes(shot).z * follow_.distance;
    }

    void hash_state(Hasher& hasher, const FollowState& state) const override {
        hasher.add(state.center);
        hasher.add(state.seen);
        hasher.add(state.lead);
        hasher.add(state.placed);
    }

private:
    template <class ScreenAxes>
    void pursue(const StageStep& step, const Shot& shot, const ScreenAxes& axes,
                const TargetMotion& target, FollowState& state) const {
        const Vec2 size = step.view_size(shot.lens, follow_.distance);
        const double rest = size.y * resting_share;
        const Vec3 from = axes.in(target.before.position + follow_.offset);
        const Vec3 to = axes.in(target.pose.position + follow_.offset);
        const Vec3 velocity =
            step.accessibility().reduce_motion ? Vec3{} : axes.in(target.velocity);
        const Vec3 before = axes.in(state.center);
        const Pace& pace = state.pace;
        Vec3 after{chase(axes_[0], {from.x, to.x, velocity.x, size.x, rest}, pace, pace.lags[0],
                         before.x, state.lead.x),
                   chase(axes_[1], {from.y, to.y, velocity.y, size.y, rest}, pace, pace.lags[1],
                         before.y, state.lead.y),
                   before.z};
        if constexpr (ScreenAxes::is_turned) {
            if (!shot.lens.is_2d())
                after.z = chase(axes_[2], {from.z, to.z, velocity.z, size.y, rest}, pace,
                                pace.lags[2], before.z, state.lead.z);
            // Going through turned axes rounds, and a camera at rest must be quite still.
            const Vec3 moved = after - before;
            if (inlined::dot(moved, moved) <= 1e-30 * inlined::dot(after, after)) return;
        }
        state.center = axes.out(after);
    }

    Follow follow_;
    std::array<FollowAxis, 3> axes_;
    double snap_squared_;
};

}  // namespace

void describe(Fields& fields, Follow& follow) {
    fields({.key = "target", .help = "What the camera follows."}, follow.target, "target");
    fields({"dead_zone", "of the view", 0, 1,
            "Where the target moves without moving the camera; a size of 0 centres it."},
           follow.dead_zone);
    fields({"damping", "1/s", 0, 1e6, "How fast the camera catches up; 0 is rigid."},
           follow.damping);
    fields({"lookahead", "s", -60, 60, "How much of the target's velocity the camera leads by."},
           follow.lookahead);
    fields({"max_lookahead", "units", 0, world_limit, "The longest lead; 0 is no limit."},
           follow.max_lookahead);
    fields({"lookahead_smoothing", "1/s", 0, 1e6, "How fast the lead changes; 0 is at once."},
           follow.lookahead_smoothing);
    fields({"snap_distance", "units", 0, world_limit,
            "A longer move in one step is a teleport; 0 is never."},
           follow.snap_distance);
    fields(
        {"hard_limit", "of the view", 0, 1, "The part of the view that the target never leaves."},
        follow.hard_limit);
    fields({.key = "offset", .unit = "units", .help = "From the target to the point followed."},
           follow.offset);
    fields({"distance", "units", 0, world_limit, "How far back a 3D camera stands."},
           follow.distance);
}

std::shared_ptr<const Stage> make_stage(const Follow& follow) {
    return std::make_shared<FollowStage>(follow);
}

}  // namespace panbar
