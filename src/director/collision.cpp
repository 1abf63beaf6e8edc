#include <panbar/director/collision.hpp>

#include "director/rigging.hpp"

#include <algorithm>

namespace panbar {
namespace {

struct CollisionState {
    /// The share of the way from the subject to the eye that the camera goes.
    detail::Trail share{.goal = 1};
    /// How long something thin has hidden the subject.
    Time hidden{};
    /// The camera has been through a step.
    bool running = false;
};

/// The line from a shot's subject to its eye.
struct SightLine {
    Vec3 from{};
    Vec3 direction{};
    double length = 0;

    Vec3 at(double distance) const { return from + direction * distance; }
};

std::optional<SightLine> sight_line(const Shot& shot) {
    if (!shot.subject || shot.lens.is_2d()) return std::nullopt;
    const Vec3 arm = shot.pose.position - *shot.subject;
    const double length = inlined::length(arm);
    if (length < detail::resting_gap) return std::nullopt;
    return SightLine{*shot.subject, arm / length, length};
}

class CollisionStage final : public StageWith<CollisionState> {
public:
    explicit CollisionStage(const Collision& collision) : collision_{collision} {}

    Phase phase() const override { return Phase::collide; }

    void step(StageStep& step, Shot& shot, CollisionState& state) const override {
        const auto line = sight_line(shot);
        if (!line) return;
        // After a cut there is no picture to keep steady, so nothing is waited for. A new camera
        // starts at full length.
        const bool patient = !step.snapped() || !state.running;
        if (step.snapped()) state = {.running = state.running};
        state.running = state.running || step.seconds() > 0;

        const double clear = clear_length(step, *line);
        const double held = state.share.value() * line->length;
        if (clear >= held) {
            state.hidden = {};
            state.share.chase(clear / line->length, collision_.damping, step);
            state.share.gap = std::max(state.share.gap, 0.0);
        } else if (patient && state.hidden < collision_.grace &&
                   is_thin(step, *line, clear, held)) {
            state.hidden += seconds(step.seconds());
            step.keep_moving();
        } else {
            state.share = {.goal = clear / line->length};
            state.hidden = {};
        }
        if (state.share.value() < 1)
            shot.pose.position = line->at(state.share.value() * line->length);
    }

    // Look, shake and the way between two steps all lead where no step has cast. Only a step ends
    // the wait for something thin: a frame that did would pull in, and the next show the step's
    // way.
    void frame(const StageFrame& frame, Shot& shot, const CollisionState& /*before*/,
               const CollisionState& /*after*/) const override {
        const auto line = sight_line(shot);
        if (!line) return;
        const double clear = clear_length(frame, *line);
        if (clear >= line->length) return;
        if (collision_.grace == Time{} || !is_thin(frame, *line, clear, line->length))
            shot.pose.position = line->at(clear);
    }

    void hash_state(Hasher& hasher, const CollisionState& state) const override {
        state.share.hash(hasher);
        hasher.add(state.hidden);
        hasher.add(state.running);
    }

private:
    // A subject that brushes a wall would pull the eye right in, whichever way it faced. So a
    // sphere that cannot start is tried again, smaller.
    double clear_length(const StageContext& context, const SightLine& line) const {
        auto hit = context.cast({line.from, line.direction, line.length, collision_.radius});
        if (hit == 0.0)
            hit = context.cast({line.from, line.direction, line.length, collision_.radius / 4});
        return hit.value_or(line.length);
    }

    // A cast back from the eye finds the far side of what is in the way. If it finds none, or
    // cannot start, the eye is in it.
    bool is_thin(const StageContext& context, const SightLine& line, double clear,
                 double eye) const {
        const double blocked = eye - clear;
        const auto hit = context.cast({line.at(eye), -line.direction, blocked, collision_.radius});
        return hit && *hit > 0 && blocked - *hit <= collision_.thin + 2 * collision_.radius;
    }

    Collision collision_;
};

}  // namespace

void describe(Fields& fields, Collision& collision) {
    fields(detail::length_field("radius", "Of the sphere round the eye."), collision.radius);
    fields(detail::damping_field("How fast the eye eases back out; 0 is at once."),
           collision.damping);
    fields({"grace", "s", 0, 60, "How long a thin thing may hide the subject."}, collision.grace);
    fields(detail::length_field("thin", "The deepest thing that counts as thin."), collision.thin);
}

std::shared_ptr<const Stage> make_stage(const Collision& collision) {
    return std::make_shared<CollisionStage>(collision);
}

}  // namespace panbar
