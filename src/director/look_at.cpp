#include <panbar/director/look_at.hpp>

#include "director/rigging.hpp"

namespace panbar {
namespace {

struct LookAtState {
    detail::Trail yaw{};
    detail::Trail pitch{};
    Vec3 point{};
    bool placed = false;
};

class LookAtStage final : public StageWith<LookAtState> {
public:
    explicit LookAtStage(const LookAt& look) : look_{look} {}

    Phase phase() const override { return Phase::aim; }
    bool changes_frames() const override { return false; }
    TargetId target() const override { return look_.target; }

    void step(StageStep& step, Shot& shot, LookAtState& state) const override {
        if (shot.lens.is_2d()) return;
        const Angles own = to_angles(shot.pose.rotation, step.conventions());
        const Angles last = state.placed ? Angles{state.yaw.goal, state.pitch.goal} : own;
        if (const auto point =
                detail::aim_point(step, shot, look_.target, look_.offset, state.placed)) {
            const Angles goal = detail::angles_to_see(*point - shot.pose.position, {0, 0, 1}, last,
                                                      step.conventions());
            state.yaw.goal = goal.yaw - wrap_angle(goal.yaw - state.yaw.goal);
            state.yaw.chase(goal.yaw, look_.damping.x, step);
            state.yaw.gap = wrap_angle(state.yaw.gap);
            state.pitch.chase(goal.pitch, look_.damping.y, step);
            state.point = *point;
        }
        if (!state.placed) return;
        shot.pose.rotation =
            from_angles({state.yaw.value(), state.pitch.value(), own.roll}, step.conventions());
        shot.subject = state.point;
        shot.aimed = true;
    }

    void hash_state(Hasher& hasher, const LookAtState& state) const override {
        state.yaw.hash(hasher);
        state.pitch.hash(hasher);
        hasher.add(state.point);
        hasher.add(state.placed);
    }

private:
    LookAt look_;
};

}  // namespace

void describe(Fields& fields, LookAt& look) {
    fields({.key = "target", .help = "What the camera turns to; none is what it follows."},
           look.target, "target");
    fields({.key = "offset", .unit = "units", .help = "From the target to the point looked at."},
           look.offset);
    fields(detail::damping_field("How fast yaw and pitch catch up; 0 is at once."), look.damping);
}

std::shared_ptr<const Stage> make_stage(const LookAt& look) {
    return std::make_shared<LookAtStage>(look);
}

}  // namespace panbar
