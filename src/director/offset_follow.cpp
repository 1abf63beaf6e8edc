#include <panbar/director/offset_follow.hpp>

#include "director/rigging.hpp"

namespace panbar {
namespace {

struct OffsetFollowState {
    detail::PointTrail anchor{};
    /// The axes that are wanted, and the rotation vector by which the camera's are behind them.
    Quat turn{};
    Vec3 turn_gap{};
    bool placed = false;

    Quat axes() const {
        return turn_gap == Vec3{} ? turn : rotation_about(turn_gap, -length(turn_gap)) * turn;
    }
};

class OffsetFollowStage final : public StageWith<OffsetFollowState> {
public:
    explicit OffsetFollowStage(const OffsetFollow& follow) : follow_{follow} {}

    Phase phase() const override { return Phase::body; }
    bool changes_frames() const override { return false; }
    TargetId target() const override { return follow_.target; }

    void step(StageStep& step, Shot& shot, OffsetFollowState& state) const override {
        state.anchor.gap -= step.pushed();
        if (const auto* target = detail::sight(step, follow_.target, state.placed)) {
            turn_to(wanted_axes(target->pose.rotation, shot, step.conventions()), step, state);
            state.anchor.chase(target->pose.position, follow_.damping, step,
                               inlined::axes_of(state.axes()));
        }
        if (!state.placed) return;
        const Quat axes = state.axes();
        detail::place_eye(shot, state.anchor.value() + inlined::rotate(axes, follow_.offset));
        shot.pose.rotation = axes * shot.pose.rotation;
        shot.subject = state.anchor.goal;
    }

    void hash_state(Hasher& hasher, const OffsetFollowState& state) const override {
        state.anchor.hash(hasher);
        hash(hasher, state.turn);
        hasher.add(state.turn_gap);
        hasher.add(state.placed);
    }

private:
    Quat wanted_axes(Quat rotation, const Shot& shot, const Conventions& conventions) const {
        if (follow_.axes == OffsetAxes::world) return {};
        if (shot.lens.is_2d()) return pose_2d({}, roll_2d(rotation)).rotation;
        if (follow_.axes == OffsetAxes::target) return rotation;
        return from_angles({.yaw = detail::heading_of(rotation, conventions)}, conventions) *
               inverse(from_angles({}, conventions));
    }

    void turn_to(Quat turn, const StageStep& step, OffsetFollowState& state) const {
        detail::PointTrail trail{.gap = state.turn_gap};
        trail.chase(turn == state.turn ? Vec3{} : rotation_vector(turn * inverse(state.turn)),
                    Vec3{1, 1, 1} * follow_.turn_damping, step);
        state.turn = turn;
        state.turn_gap = trail.gap;
    }

    OffsetFollow follow_;
};

}  // namespace

void describe(Fields& fields, OffsetFollow& follow) {
    static constexpr std::array<std::string_view, 3> axes{"world", "heading", "target"};
    fields({.key = "target", .help = "What the camera follows."}, follow.target, "target");
    fields({.key = "offset", .unit = "units", .help = "From the target to the eye."},
           follow.offset);
    fields({.key = "axes", .help = "What the offset and the camera's angles turn with."},
           follow.axes, axes);
    fields(detail::damping_field("How fast the camera catches up along each axis; 0 is rigid."),
           follow.damping);
    fields(
        detail::damping_field("How fast the axes catch up with the target's turning; 0 is at once.",
                              "turn_damping"),
        follow.turn_damping);
}

std::shared_ptr<const Stage> make_stage(const OffsetFollow& follow) {
    return std::make_shared<OffsetFollowStage>(follow);
}

}  // namespace panbar
