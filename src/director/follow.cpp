#include <panbar/director/follow.hpp>

#include <panbar/base/damping.hpp>
#include <panbar/base/fields.hpp>
#include <panbar/director/stage.hpp>

#include "director/framing.hpp"

namespace panbar {
namespace {

/// What is left of a glide, as a share of the view's height, when it is taken to be over.
constexpr double resting_share = 1e-9;

struct FollowState {
    /// The point of the world at the view's centre.
    Vec3 center{};
    /// Where the target was last seen.
    Vec3 seen{};
    /// The lookahead, in the picture's axes.
    Vec3 lead{};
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
    double seconds = 0;
    double view_size = 0;
    double rest = 0;
    /// The share of the way to its goal that the lead covers, and of the lookahead that is wanted.
    double smoothing = 0;
    double eagerness = 1;
};

DeadBand band_of(double start, double size) {
    return size > 0 ? DeadBand{start - 0.5, start + size - 0.5} : DeadBand{};
}

std::array<FollowAxis, 3> follow_axes(const Follow& follow) {
    const Rect& dead = follow.dead_zone;
    std::array<FollowAxis, 3> axes{{
        {follow.damping.x, follow.lookahead.x, follow.max_lookahead.x, band_of(dead.x, dead.width)},
        {follow.damping.y, follow.lookahead.y, follow.max_lookahead.y,
         band_of(dead.y, dead.height)},
        {follow.damping.z, follow.lookahead.z, follow.max_lookahead.z},
    }};
    if (const auto& hard = follow.hard_limit) {
        axes[0].hard_limit = band_of(hard->x, hard->width);
        axes[1].hard_limit = band_of(hard->y, hard->height);
    }
    return axes;
}

double next_lead(const FollowAxis& axis, const AxisStep& step, double lead, double velocity) {
    if (step.seconds == 0) return lead;
    double goal = velocity * axis.lookahead * step.eagerness;
    if (axis.max_lookahead > 0)
        goal = inlined::clamp(goal, -axis.max_lookahead, axis.max_lookahead);
    return std::abs(goal - lead) < step.rest ? goal : inlined::lerp(lead, goal, step.smoothing);
}

// Where the centre is once the target has gone from `from` to `to`. The point that is chased, the
// target plus the lead, moves in a straight line, for which damping is solved exactly.
double chase(const FollowAxis& axis, const AxisStep& step, double center, double from, double to,
             double& lead) {
    const double old_lead = lead;
    if (axis.lookahead != 0 || lead != 0)
        lead = next_lead(axis, step, lead, (to - from) / step.seconds);
    const double goal = to + lead;
    const DeadBand band{axis.dead_zone.least * step.view_size,
                        axis.dead_zone.most * step.view_size};
    if (axis.damping == 0) {
        center = inlined::clamp(center, goal - band.most, goal - band.least);
    } else if (step.seconds > 0) {
        const double start = from + (step.smoothing == 1 ? lead : old_lead);
        const double gap = start - center;
        const double velocity = (goal - start) / step.seconds;
        double next = damped_gap(gap, velocity, axis.damping, step.seconds, band);
        const double edge = inlined::clamp(next, band.least, band.most);
        if (velocity == 0 && std::abs(next - edge) < step.rest) next = edge;
        if (next != gap + velocity * step.seconds) center = goal - next;
    }
    if (const auto& hard = axis.hard_limit)
        center = inlined::clamp(center, to - hard->most * step.view_size,
                                to - hard->least * step.view_size);
    return center;
}

class FollowStage final : public StageWith<FollowState> {
public:
    explicit FollowStage(const Follow& follow) : follow_{follow}, axes_{follow_axes(follow)} {}

    Phase phase() const override { return Phase::body; }
    TargetId target() const override { return follow_.target; }

    void step(StageStep& step, Shot& shot, FollowState& state) const override {
        const Axes axes = step.screen_axes(shot);
        state.center += step.pushed();
        if (const auto target = step.target(follow_.target)) {
            const Vec3 position = target->pose.position;
            const Vec3 jump = position - state.seen;
            const double limit = follow_.snap_distance;
            if (target->teleported || !state.placed ||
                (limit > 0 && inlined::dot(jump, jump) > limit * limit))
                step.snap(follow_.target);
            if (step.snapped()) {
                state = {.center = position + follow_.offset, .placed = true};
            } else {
                pursue(step, shot, axes, *target, state);
            }
            state.seen = position;
        }
        if (!state.placed) return;
        shot.subject = state.seen + follow_.offset;
        shot.pose.position = shot.lens.is_2d() ? with_z(xy(state.center), shot.pose.position.z)
                                               : state.center - axes.z * follow_.distance;
    }

private:
    void pursue(const StageStep& step, const Shot& shot, const Axes& axes,
                const TargetMotion& target, FollowState& state) const {
        const Vec2 size = step.view_size(shot.lens, follow_.distance);
        AxisStep along{step.seconds(), size.x, size.y * resting_share,
                       damped_share(follow_.lookahead_smoothing, step.seconds()),
                       step.accessibility().reduce_motion ? 0.0 : 1.0};
        const Vec3 from = detail::along(axes, target.before.position + follow_.offset);
        const Vec3 to = detail::along(axes, target.pose.position + follow_.offset);
        const Vec3 before = detail::along(axes, state.center);
        Vec3 after = before;
        after.x = chase(axes_[0], along, before.x, from.x, to.x, state.lead.x);
        along.view_size = size.y;
        after.y = chase(axes_[1], along, before.y, from.y, to.y, state.lead.y);
        if (!shot.lens.is_2d())
            after.z = chase(axes_[2], along, before.z, from.z, to.z, state.lead.z);
        // Going through turned axes rounds, and a camera at rest must be quite still.
        const Vec3 moved = after - before;
        const double noise = shot.pose.rotation == Quat{} ? 0 : 1e-30 * inlined::dot(after, after);
        if (inlined::dot(moved, moved) > noise) state.center = detail::from_axes(axes, after);
    }

    Follow follow_;
    std::array<FollowAxis, 3> axes_;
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
