#include <panbar/director/follow.hpp>

#include <panbar/base/damping.hpp>
#include <panbar/base/fields.hpp>
#include <panbar/director/stage.hpp>

#include "director/framing.hpp"

namespace panbar {
namespace {

/// What is left of a glide, as a share of the view's height, when it is taken to be over.
constexpr double resting_share = 1e-9;

using inlined::Double2;

// The picture's axes are worked on two at a time: across with down, and then into it twice over.
Double2 pair_of(Vec3 parts, std::size_t pair) {
    return pair == 0 ? Double2{parts.x, parts.y} : Double2{parts.z, parts.z};
}

/// What damping does in a step: the share of a gap that is left, and the share of the target's
/// travel that is added to it.
struct Lag {
    Double2 of_gap{};
    Double2 of_travel{};
};

/// What follows from a step's length. It is kept because the next step is most often as long, and
/// new settings always come with a step of no length.
struct Pace {
    double seconds = 0;
    /// The lead goes straight to where it is wanted, or else this share of the way.
    bool sudden = false;
    Double2 smoothing{};
    /// `resting_share`, or with no time to come to rest in, 0.
    Double2 resting{};
    std::array<Lag, 2> lags{};
};

struct FollowState {
    /// The point of the world at the view's centre.
    Vec3 center{};
    /// Where the target was last seen.
    Vec3 seen{};
    /// The lookahead, in the picture's axes.
    std::array<Double2, 2> lead{};
    Pace pace{};
    bool placed = false;
};

/// A part of the view, measured from its centre.
struct Span2 {
    Double2 least{};
    Double2 most{};
};

/// The settings for a pair of axes.
struct FollowAxes {
    Double2 damping{};
    Double2 lookahead{};
    Double2 least_lead{};
    Double2 most_lead{};
    Span2 dead_zone{};
    std::optional<Span2> hard_limit{};
};

/// One step along them.
struct AxesStep {
    Double2 from{};
    Double2 to{};
    Double2 velocity{};
    Double2 view_size{};
};

Span2 span_of(const Rect& part) {
    const Double2 start{part.x, part.y};
    const Double2 size{part.width, part.height};
    const Double2 half{0.5, 0.5};
    return {inlined::where(size > Double2{}, start - half, Double2{}),
            inlined::where(size > Double2{}, start + size - half, Double2{})};
}

FollowAxes follow_axes(const Follow& follow, std::size_t pair) {
    const Double2 limit = pair_of(follow.max_lookahead, pair);
    const Double2 most =
        inlined::where(limit > Double2{}, limit, Double2{world_limit, world_limit});
    FollowAxes axes{pair_of(follow.damping, pair), pair_of(follow.lookahead, pair),
                    Double2{} - most, most};
    if (pair == 1) return axes;
    axes.dead_zone = span_of(follow.dead_zone);
    if (follow.hard_limit) axes.hard_limit = span_of(*follow.hard_limit);
    return axes;
}

[[gnu::noinline]] Pace pace_of(const Follow& follow, double seconds) {
    const auto lag = [seconds](double damping) {
        const double share = damped_share(damping, seconds);
        return damping * seconds > 0 ? Vec2{1 - share, share / (damping * seconds)} : Vec2{};
    };
    const Vec3& damping = follow.damping;
    const Vec2 x = lag(damping.x);
    const Vec2 y = damping.y == damping.x ? x : lag(damping.y);
    const Vec2 z = damping.z == damping.y ? y : lag(damping.z);
    const double smoothing = damped_share(follow.lookahead_smoothing, seconds);
    const double resting = seconds > 0 ? resting_share : 0;
    return {seconds,
            smoothing == 1,
            Double2{smoothing, smoothing},
            Double2{resting, resting},
            {Lag{Double2{x.x, y.x}, Double2{x.y, y.y}}, Lag{Double2{z.x, z.x}, Double2{z.y, z.y}}}};
}

// For an axis that crosses an edge of the dead zone, is rigid, or has no time.
[[gnu::noinline]] Double2 glide_in_pieces(Double2 center, Double2 start, Double2 goal,
                                          Double2 least, Double2 most, const Double2& damping,
                                          double seconds) {
    const auto axis = [&](std::size_t i) {
        if (damping[i] == 0)
            return inlined::clamp(center[i], goal[i] - most[i], goal[i] - least[i]);
        if (seconds == 0) return center[i];
        return goal[i] - damped_gap(start[i] - center[i], (goal[i] - start[i]) / seconds,
                                    damping[i], seconds, {least[i], most[i]});
    };
    return Double2{axis(0), axis(1)};
}

// Where a damped centre is once the point that it chases has gone from `start` to `goal`.
Double2 glide(Double2 center, Double2 start, Double2 goal, const Span2& band,
              const Double2& damping, const Lag& lag, double seconds, Double2 rest) {
    const Double2 gap = start - center;
    const Double2 travel = goal - start;
    const Double2 edge = inlined::clamp(gap, band.least, band.most);
    const Double2 past = gap - edge;
    const Double2 past_at_end = past * lag.of_gap + travel * lag.of_travel;
    const Double2 coasted = gap + travel;
    const inlined::Mask2 outside = past * past_at_end > Double2{};
    const inlined::Mask2 inside =
        (edge == gap) & (inlined::clamp(coasted, band.least, band.most) == coasted);
    const Double2 left =
        inlined::where(inlined::magnitude(travel) + inlined::magnitude(past_at_end) < rest,
                       Double2{}, past_at_end);
    const Double2 glided = inlined::where(outside, goal - (edge + left), center);
    if (inlined::both(outside | inside)) [[likely]]
        return glided;
    return inlined::where(
        outside | inside, glided,
        glide_in_pieces(center, start, goal, band.least, band.most, damping, seconds));
}

// The point that is chased is the target plus the lead, and moves in a straight line.
Double2 chase(const FollowAxes& axes, const AxesStep& step, const Pace& pace, const Lag& lag,
              Double2 center, Double2& lead) {
    const Double2 wanted =
        inlined::clamp(step.velocity * axes.lookahead, axes.least_lead, axes.most_lead);
    const Double2 old_lead = pace.sudden ? wanted : lead;
    const Double2 short_by = wanted - old_lead;
    const Double2 rest = Double2{step.view_size[1], step.view_size[1]} * pace.resting;
    lead = inlined::where(inlined::magnitude(short_by) < rest, wanted,
                          old_lead + short_by * pace.smoothing);
    const Span2 band{axes.dead_zone.least * step.view_size, axes.dead_zone.most * step.view_size};
    center = glide(center, step.from + old_lead, step.to + lead, band, axes.damping, lag,
                   pace.seconds, rest);
    if (const auto& hard = axes.hard_limit)
        center = inlined::clamp(center, step.to - hard->most * step.view_size,
                                step.to - hard->least * step.view_size);
    return center;
}

class FollowStage final : public StageWith<FollowState> {
public:
    explicit FollowStage(const Follow& follow)
        : follow_{follow},
          axes_{follow_axes(follow, 0), follow_axes(follow, 1)},
          snap_squared_{follow.snap_distance > 0 ? follow.snap_distance * follow.snap_distance
                                                 : HUGE_VAL} {}

    Phase phase() const override { return Phase::body; }
    bool changes_frames() const override { return false; }
    TargetId target() const override { return follow_.target; }

    [[gnu::flatten]] void step(StageStep& step, Shot& shot, FollowState& state) const override {
        if (step.seconds() != state.pace.seconds) state.pace = pace_of(follow_, step.seconds());
        state.center += step.pushed();
        if (const auto* target = step.target(follow_.target)) {
            const Vec3 jump = target->pose.position - state.seen;
            state.seen = target->pose.position;
            if (target->teleported || !state.placed || inlined::squared(jump) > snap_squared_)
                step.snap(follow_.target);
            if (step.snapped()) {
                state.center = state.seen + follow_.offset;
                state.lead = {};
                state.placed = true;
            } else if (shot.lens.is_2d() && shot.pose.rotation.w == 1) {
                pursue_upright(step, shot.lens, *target, state);
            } else {
                pursue_turned(step, shot, *target, state);
            }
            // A lead that is fading may yet carry the chased point out of the dead zone.
            if (state.lead[0][0] != 0 || state.lead[0][1] != 0 || state.lead[1][0] != 0)
                step.keep_moving();
        }
        if (!state.placed) return;
        shot.subject = state.seen + follow_.offset;
        shot.pose.position = shot.lens.is_2d() ? with_z(xy(state.center), shot.pose.position.z)
                                               : eye_behind(step, shot, state.center);
    }

    void hash_state(Hasher& hasher, const FollowState& state) const override {
        hasher.add(state.center);
        hasher.add(state.seen);
        hasher.add(Vec3{state.lead[0][0], state.lead[0][1], state.lead[1][0]});
        hasher.add(state.placed);
    }

private:
    /// `in` gives a pair of the picture's axes of a vector of the world.
    Double2 pursue(const StageStep& step, const Lens& lens, const TargetMotion& target,
                   FollowState& state, std::size_t pair, const auto& in) const {
        const Vec2 size = step.view_size(lens, follow_.distance);
        return chase(axes_[pair],
                     {in(target.before.position + follow_.offset), in(state.seen + follow_.offset),
                      step.accessibility().reduce_motion ? Double2{} : in(target.velocity),
                      Double2{size.x, size.y}},
                     state.pace, state.pace.lags[pair], in(state.center), state.lead[pair]);
    }

    // A 2D camera with no roll, whose axes need no rotating.
    void pursue_upright(const StageStep& step, const Lens& lens, const TargetMotion& target,
                        FollowState& state) const {
        const Double2 mirror{1, -mirror_of(lens, step.conventions())};
        const Double2 center = mirror * pursue(step, lens, target, state, 0, [mirror](Vec3 world) {
                                   return pair_of(world, 0) * mirror;
                               });
        state.center.x = center[0];
        state.center.y = center[1];
    }

    [[gnu::noinline]] void pursue_turned(const StageStep& step, const Shot& shot,
                                         const TargetMotion& target, FollowState& state) const {
        const Axes axes = step.screen_axes(shot);
        const auto pursued = [&](std::size_t pair) {
            return pursue(step, shot.lens, target, state, pair,
                          [&](Vec3 world) { return pair_of(detail::along(axes, world), pair); });
        };
        const Vec3 before = detail::along(axes, state.center);
        const Double2 flat = pursued(0);
        const Vec3 after{flat[0], flat[1], shot.lens.is_2d() ? before.z : pursued(1)[0]};
        // Going through turned axes rounds, and a camera at rest must be quite still.
        const Vec3 moved = after - before;
        if (inlined::dot(moved, moved) > 1e-30 * inlined::dot(after, after))
            state.center = detail::from_axes(axes, after);
    }

    [[gnu::noinline]] Vec3 eye_behind(const StageStep& step, const Shot& shot, Vec3 center) const {
        return center - step.screen_axes(shot).z * follow_.distance;
    }

    Follow follow_;
    std::array<FollowAxes, 2> axes_;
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
