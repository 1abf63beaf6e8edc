#include <panbar/director/arm.hpp>

#include "director/boom.hpp"

namespace panbar {
namespace {

struct ArmState {
    detail::Boom boom{};
    double heading = 0;
};

class ArmStage final : public StageWith<ArmState> {
public:
    explicit ArmStage(const Arm& arm) : arm_{arm}, reach_{with_z(arm.shoulder, arm.length)} {}

    Phase phase() const override { return Phase::body; }
    TargetId target() const override { return arm_.target; }

    void step(StageStep& step, Shot& shot, ArmState& state) const override {
        if (shot.lens.is_2d()) return;
        const Conventions& conventions = step.conventions();
        detail::Boom& boom = state.boom;
        if (const auto* target = detail::sight(step, arm_.target, boom.placed)) {
            boom.follow(target->pose.position + world_up(conventions) * arm_.height, arm_.damping,
                        step);
            state.heading =
                arm_.behind_target ? detail::heading_of(target->pose.rotation, conventions) : 0;
        }
        if (!boom.placed) return;

        const Angles own = to_angles(shot.pose.rotation, conventions);
        const Angles look = as_seen(step.look());
        const Angles angles{
            wrap_angle(own.yaw + state.heading + look.yaw + (arm_.in_front ? pi : 0)),
            own.pitch + look.pitch, own.roll + look.roll};
        boom.swing(step, shot, angles, as_seen(boom.turned(step)), reach_);
    }

    void frame(const StageFrame& frame, Shot& shot, const ArmState& before,
               const ArmState& after) const override {
        after.boom.redraw(frame, shot, before.boom, as_seen(after.boom.turned(frame)), reach_);
    }

    void hash_state(Hasher& hasher, const ArmState& state) const override {
        state.boom.hash(hasher);
        hasher.add(state.heading);
    }

private:
    Angles as_seen(Angles look) const {
        return arm_.in_front ? Angles{look.yaw, -look.pitch, -look.roll} : look;
    }

    Arm arm_;
    Vec3 reach_;
};

}  // namespace

void describe(Fields& fields, Arm& arm) {
    fields({.key = "target", .help = "Whose shoulder the camera looks over."}, arm.target,
           "target");
    fields({.key = "height", .unit = "units", .help = "From the target up to the pivot."},
           arm.height);
    fields({.key = "shoulder",
            .unit = "units",
            .help = "From the pivot to the picture's right and top."},
           arm.shoulder);
    fields(detail::length_field("length", "From the shoulder back to the eye."), arm.length);
    fields(detail::damping_field(
               "How fast the pivot catches up to the right, upwards and ahead; 0 is rigid."),
           arm.damping);
    fields({.key = "behind_target", .help = "Adds the target's heading to the yaw."},
           arm.behind_target);
    fields({.key = "in_front", .help = "Stands on the other side and looks back."}, arm.in_front);
}

std::shared_ptr<const Stage> make_stage(const Arm& arm) { return std::make_shared<ArmStage>(arm); }

}  // namespace panbar
