#include "director/rigging.hpp"

#include <panbar/base/damping.hpp>

#include <algorithm>
#include <utility>

namespace panbar::detail {

double trailing_gap(double gap, double moved, double damping, double seconds) {
    if (damping == 0) return 0;
    if (seconds == 0) return gap + moved;
    if (moved == 0 && std::abs(gap) < resting_gap) return 0;
    return inlined::finite_or(damped_gap(gap, moved / seconds, damping, seconds), 0);
}

void Trail::chase(double to, double damping, const StageStep& step) {
    gap = step.snapped() ? 0 : trailing_gap(gap, to - goal, damping, step.seconds());
    goal = to;
}

void PointTrail::chase(Vec3 to, Vec3 damping, const StageStep& step, const Axes& axes) {
    const Vec3 moved = to - std::exchange(goal, to);
    if (step.snapped() || damping == Vec3{}) {
        gap = {};
        return;
    }
    // Going through turned axes rounds, and a step of no length must change nothing.
    if (step.seconds() == 0 && moved == Vec3{} && damping.x * damping.y * damping.z > 0) return;
    const Vec3 from = along(axes, gap);
    const Vec3 by = along(axes, moved);
    gap = from_axes(axes, {trailing_gap(from.x, by.x, damping.x, step.seconds()),
                           trailing_gap(from.y, by.y, damping.y, step.seconds()),
                           trailing_gap(from.z, by.z, damping.z, step.seconds())});
}

const TargetMotion* sight(StageStep& step, TargetId id, bool& placed) {
    const auto* target = step.target(id);
    if (!target) return nullptr;
    if (target->teleported || !placed) step.snap(id);
    placed = true;
    return target;
}

std::optional<Vec3> aim_point(StageStep& step, const Shot& shot, TargetId id, Vec3 offset,
                              bool& placed) {
    if (id) {
        const auto* target = sight(step, id, placed);
        return target ? std::optional{target->pose.position + offset} : std::nullopt;
    }
    if (!shot.subject) return std::nullopt;
    if (!std::exchange(placed, true)) step.snap({});
    return *shot.subject + offset;
}

double heading_of(Quat rotation, const Conventions& conventions) {
    return to_angles(rotation * from_angles({}, conventions), conventions).yaw;
}

void place_eye(Shot& shot, Vec3 position) {
    shot.pose.position = shot.lens.is_2d() ? with_z(xy(position), shot.pose.position.z) : position;
}

Vec3 ray_of(Vec3 direction, Quat rotation, const Conventions& conventions) {
    const Vec3 local = inlined::rotate(inverse(rotation), direction);
    return {local.x, local.y, local.z * forward_z(conventions.handedness)};
}

Angles angles_to_see(Vec3 direction, Vec3 ray, Angles previous, const Conventions& conventions) {
    if (inlined::length(direction) < resting_gap) return previous;
    const Vec3 to = ray_of(normalized(direction), from_angles({}, conventions), conventions);
    const Vec3 by = normalized(with_z(rotated(xy(ray), previous.roll), ray.z), {0, 0, 1});

    // Pitch keeps the ray's sideways part, and must bring its height to that of the direction.
    const double level = inlined::length(Vec2{to.x, to.z});
    const double ahead = std::sqrt(std::max(level * level - by.x * by.x, 0.0));
    const double pitch =
        inlined::clamp(math::atan2(to.y, ahead) - math::atan2(by.y, by.z), -pi / 2, pi / 2);
    if (level < resting_gap) return {previous.yaw, pitch, previous.roll};
    const auto [sin, cos] = math::sin_cos(pitch);
    const double yaw =
        math::atan2(by.x, std::max(by.z * cos - by.y * sin, 0.0)) - math::atan2(to.x, to.z);
    return {wrap_angle(yaw), pitch, previous.roll};
}

void describe_box(Fields& fields, const Field& field, std::optional<Box>& box) {
    if (!fields.present(field, box.has_value())) {
        box.reset();
        return;
    }
    Box& corners = box ? *box : box.emplace(Box{{}, {1, 1, 1}});
    // The size with the fewest decimals that reaches the same corner, so that 0.3 stays 0.3.
    const auto size = [](double least, double most) {
        double scale = 1;
        for (int decimals = 0; decimals <= 15; ++decimals, scale *= 10)
            if (const double tidy = std::round((most - least) * scale) / scale;
                least + tidy == most)
                return tidy;
        return most - least;
    };
    const auto [least, most] = corners;
    std::array values{least.x,
                      least.y,
                      least.z,
                      size(least.x, most.x),
                      size(least.y, most.y),
                      size(least.z, most.z)};
    if (!fields.numbers(field, Shape::fixed, values)) return;
    corners.least = {values[0], values[1], values[2]};
    corners.most = corners.least + Vec3{values[3], values[4], values[5]};
}

bool check_count(std::string_view key, std::size_t count, std::size_t most, Problems& problems) {
    if (count <= most) return true;
    problems.push_back({.field = std::string{key},
                        .message = "may have at most " + std::to_string(most) + " entries, not " +
                                   std::to_string(count)});
    return false;
}

}  // namespace panbar::detail
