#include <panbar/director/orbit.hpp>

#include "director/boom.hpp"

#include <algorithm>
#include <utility>

namespace panbar {
namespace {

struct OrbitStageState {
    detail::Boom boom{};
    /// The yaw and pitch from home.
    Vec2 away{};
    double home_pitch = 0;
    double heading = 0;
    /// Game time since the player last turned it.
    Time idle{};
};

class OrbitStage final : public StageWith<OrbitStageState> {
public:
    explicit OrbitStage(const Orbit& orbit) : orbit_{orbit}, reach_{0, 0, orbit.distance} {}

    Phase phase() const override { return Phase::body; }
    TargetId target() const override { return orbit_.target; }

    void check(Problems& problems) const override {
        for (const auto& [key, range] : {std::pair{"pitch_range", orbit_.pitch_range},
                                         std::pair{"yaw_range", orbit_.yaw_range}}) {
            if (range.x > range.y)
                problems.push_back({.field = key, .message = "the least angle must come first"});
        }
    }

    void step(StageStep& step, Shot& shot, OrbitStageState& state) const override {
        if (shot.lens.is_2d()) return;
        detail::Boom& boom = state.boom;
        const auto* target = detail::sight(step, orbit_.target, boom.placed);
        if (!boom.placed) return;
        const Angles home = to_angles(shot.pose.rotation, step.conventions());
        state.home_pitch = home.pitch;
        if (step.snapped() && orbit_.recenter && target) state.away = {};

        const Angles look = boom.turned(step);
        const Angles by_look = allowed(state, look);
        state.away += {by_look.yaw, by_look.pitch};
        state.idle =
            look == Angles{} ? std::min(state.idle + seconds(step.seconds()), never) : Time{};
        if (target) {
            boom.follow(target->pose.position + orbit_.offset, orbit_.damping, step);
            const double heading =
                orbit_.behind_target ? detail::heading_of(target->pose.rotation, step.conventions())
                                     : 0;
            const double spin = wrap_angle(heading - std::exchange(state.heading, heading));
            if (!step.snapped()) return_home(state, spin, step.seconds());
        }
        state.away = limited(state, state.away);
        if (target && orbit_.recenter && state.away != limited(state, {})) step.keep_moving();
        boom.swing(step, shot,
                   {wrap_angle(home.yaw + state.heading + state.away.x), home.pitch + state.away.y,
                    home.roll},
                   by_look, reach_);
    }

    void frame(const StageFrame& frame, Shot& shot, const OrbitStageState& before,
               const OrbitStageState& after) const override {
        after.boom.redraw(frame, shot, before.boom, allowed(after, after.boom.turned(frame)),
                          reach_);
    }

    void hash_state(Hasher& hasher, const OrbitStageState& state) const override {
        state.boom.hash(hasher);
        hasher.add(state.away);
        hasher.add(state.heading);
        hasher.add(state.idle);
    }

private:
    Vec2 limited(const OrbitStageState& state, Vec2 away) const {
        const auto [least, most] = orbit_.yaw_range;
        return {most - least >= 2 * pi ? wrap_angle(away.x) : inlined::clamp(away.x, least, most),
                inlined::clamp(away.y, orbit_.pitch_range.x - state.home_pitch,
                               orbit_.pitch_range.y - state.home_pitch)};
    }

    /// The part of a look that the limits let through.
    Angles allowed(const OrbitStageState& state, Angles look) const {
        const Vec2 turn = limited(state, state.away + Vec2{look.yaw, look.pitch}) - state.away;
        return {turn.x, turn.y};
    }

    // Home has turned by `spin`. The camera stays behind until the wait is over, which may be in
    // the middle of the step.
    void return_home(OrbitStageState& state, double spin, double length) const {
        const auto& recenter = orbit_.recenter;
        const double active =
            recenter ? std::min(to_seconds(state.idle - recenter->wait), length) : 0;
        if (!recenter || active <= 0) {
            state.away.x -= spin;
            return;
        }
        const double chased = spin * (active / length);
        state.away = {
            -detail::trailing_gap(spin - chased - state.away.x, chased, recenter->damping, active),
            -detail::trailing_gap(-state.away.y, 0, recenter->damping, active)};
    }

    Orbit orbit_;
    Vec3 reach_;
};

}  // namespace

void describe(Fields& fields, Recenter& recenter) {
    fields({"wait", "s", 0, 86400, "Time with no look before it starts."}, recenter.wait);
    fields(detail::damping_field("How fast it returns; 0 is at once."), recenter.damping);
}

void describe(Fields& fields, Orbit& orbit) {
    fields({.key = "target", .help = "What the camera goes round."}, orbit.target, "target");
    fields({.key = "offset", .unit = "units", .help = "From the target to the pivot."},
           orbit.offset);
    fields(detail::length_field("distance", "From the pivot to the eye."), orbit.distance);
    fields(detail::damping_field(
               "How fast the pivot catches up to the right, upwards and ahead; 0 is rigid."),
           orbit.damping);
    fields.angle({"pitch_range", "degrees", -90, 90, "The least and the most pitch."},
                 orbit.pitch_range);
    fields.angle({"yaw_range", "degrees", -180, 180,
                  "The least and the most yaw from home; a whole turn is no limit."},
                 orbit.yaw_range);
    fields({.key = "behind_target", .help = "Home turns with the target's heading."},
           orbit.behind_target);
    fields({.key = "recenter", .help = "Brings it home once the player has left it alone."},
           orbit.recenter);
}

std::shared_ptr<const Stage> make_stage(const Orbit& orbit) {
    return std::make_shared<OrbitStage>(orbit);
}

}  // namespace panbar
