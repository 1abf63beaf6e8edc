#include <panbar/director/compose.hpp>

#include <panbar/base/damping.hpp>

#include "director/rigging.hpp"

#include <algorithm>

namespace panbar {
namespace {

struct ComposeState {
    Angles angles{};
    Vec3 point{};
    /// From the eye to the point, at the last step.
    Vec3 direction{};
    bool placed = false;
};

/// The settings for one of the picture's axes, in parts of the view from its top left.
struct ComposeAxis {
    DeadBand dead{};
    DeadBand soft{};
    double damping = 0;

    /// Where the target is to be, if a still camera would see it go from `from` to `to`.
    double next(double from, double to, double seconds) const {
        double place = to;
        if (damping == 0) {
            place = inlined::clamp(to, dead.least, dead.most);
        } else if (seconds > 0) {
            place = damped_gap(from, (to - from) / seconds, damping, seconds, dead);
        }
        return inlined::clamp(place, soft.least, soft.most);
    }
};

/// Between rays from the eye and parts of the view.
class ComposeScreen {
public:
    ComposeScreen(const StageStep& step, const Lens& lens)
        : size_{step.view_size(lens, 1)}, perspective_{lens.is_perspective()} {}

    /// What is beside or behind the eye is far off the edge.
    Vec2 place_of(Vec3 ray) const {
        const double depth = perspective_ ? std::max(ray.z, length(ray) * 1e-6) : 1;
        return {0.5 + ray.x / (depth * size_.x), 0.5 - ray.y / (depth * size_.y)};
    }

    Vec3 ray_at(Vec2 place, double distance) const {
        const Vec2 side{(place.x - 0.5) * size_.x, (0.5 - place.y) * size_.y};
        return with_z(side, perspective_
                                ? 1
                                : std::sqrt(std::max(distance * distance - dot(side, side), 0.0)));
    }

private:
    Vec2 size_;
    bool perspective_;
};

class ComposeStage final : public StageWith<ComposeState> {
public:
    explicit ComposeStage(const Compose& compose) : compose_{compose} {
        const Rect& dead = compose.dead_zone;
        const Rect& soft = compose.soft_zone;
        across_ = {{dead.x, dead.x + dead.width}, {soft.x, soft.x + soft.width}, compose.damping.x};
        down_ = {{dead.y, dead.y + dead.height}, {soft.y, soft.y + soft.height}, compose.damping.y};
    }

    Phase phase() const override { return Phase::aim; }
    bool changes_frames() const override { return false; }
    TargetId target() const override { return compose_.target; }

    void check(Problems& problems) const override {
        const auto sticks_out = [](const ComposeAxis& axis) {
            return std::max(axis.soft.least - axis.dead.least, axis.dead.most - axis.soft.most) >
                   detail::resting_gap;
        };
        if (sticks_out(across_) || sticks_out(down_))
            problems.push_back(
                {.severity = Severity::warning,
                 .field = "dead_zone",
                 .message = "reaches outside the soft zone, where the target never goes"});
    }

    void step(StageStep& step, Shot& shot, ComposeState& state) const override {
        if (shot.lens.is_2d()) return;
        const Angles own = to_angles(shot.pose.rotation, step.conventions());
        if (!state.placed) state.angles = own;
        state.angles.roll = own.roll;
        if (const auto point =
                detail::aim_point(step, shot, compose_.target, compose_.offset, state.placed)) {
            const Vec3 direction = *point - shot.pose.position;
            if (length(direction) >= detail::resting_gap) turn(step, shot.lens, direction, state);
            state.point = *point;
        }
        if (!state.placed) return;
        shot.pose.rotation = from_angles(state.angles, step.conventions());
        shot.subject = state.point;
        shot.aimed = true;
    }

    void hash_state(Hasher& hasher, const ComposeState& state) const override {
        hash(hasher, state.angles);
        hasher.add(state.point);
        hasher.add(state.direction);
        hasher.add(state.placed);
    }

private:
    void turn(const StageStep& step, const Lens& lens, Vec3 direction, ComposeState& state) const {
        const Conventions& conventions = step.conventions();
        const ComposeScreen screen{step, lens};
        const Quat rotation = from_angles(state.angles, conventions);
        const Vec3 ray = detail::ray_of(direction, rotation, conventions);
        const Vec2 to = screen.place_of(ray);
        const bool afresh = step.snapped() || state.direction == Vec3{};
        const Vec2 from =
            afresh ? center(compose_.dead_zone)
                   : screen.place_of(detail::ray_of(state.direction, rotation, conventions));
        const Vec2 end = afresh ? from : to;
        const Vec2 place{across_.next(from.x, end.x, step.seconds()),
                         down_.next(from.y, end.y, step.seconds())};
        state.direction = direction;

        // Measuring rounds, and a camera at rest must be quite still.
        constexpr double noise = 1e-12;
        if (ray.z > 0 && distance(place, to) < noise) return;
        const Angles angles = detail::angles_to_see(
            direction, screen.ray_at(place, length(direction)), state.angles, conventions);
        if (std::abs(angles.yaw - state.angles.yaw) + std::abs(angles.pitch - state.angles.pitch) >=
            noise)
            state.angles = angles;
    }

    Compose compose_;
    ComposeAxis across_;
    ComposeAxis down_;
};

}  // namespace

void describe(Fields& fields, Compose& compose) {
    fields({.key = "target", .help = "What the camera frames; none is what it follows."},
           compose.target, "target");
    fields({.key = "offset", .unit = "units", .help = "From the target to the point framed."},
           compose.offset);
    fields({"dead_zone", "of the view", 0, 1, "Where the target moves without turning the camera."},
           compose.dead_zone);
    fields({"soft_zone", "of the view", 0, 1,
            "Where the camera eases after the target, which never leaves it."},
           compose.soft_zone);
    fields(detail::damping_field("How fast it eases, across and down; 0 is at once."),
           compose.damping);
}

std::shared_ptr<const Stage> make_stage(const Compose& compose) {
    return std::make_shared<ComposeStage>(compose);
}

}  // namespace panbar
