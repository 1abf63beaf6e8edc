#include "director/boom.hpp"

namespace panbar::detail {
namespace {

Pose boom_pose(Vec3 pivot, Angles angles, Vec3 reach, const Conventions& conventions) {
    const Quat rotation = from_angles(angles, conventions);
    reach.z *= -forward_z(conventions.handedness);
    return {pivot + inlined::rotate(rotation, reach), rotation};
}

}  // namespace

Angles Boom::turned(const StageContext& context) const {
    const Angles now = context.look();
    return {wrap_angle(now.yaw - look.yaw), now.pitch - look.pitch,
            wrap_angle(now.roll - look.roll)};
}

void Boom::follow(Vec3 goal, Vec3 damping, const StageStep& step) {
    const bool even = damping.x == damping.y && damping.y == damping.z;
    pivot.chase(
        goal, damping, step,
        even ? Axes{} : inlined::axes_of(from_angles({.yaw = angles.yaw}, step.conventions())));
}

void Boom::swing(const StageStep& step, Shot& shot, Angles to, Angles by_look, Vec3 reach) {
    const Pose next = boom_pose(pivot.value(), to, reach, step.conventions());
    if (step.seconds() > 0) {
        drift = {wrap_angle(to.yaw - angles.yaw - by_look.yaw),
                 to.pitch - angles.pitch - by_look.pitch,
                 wrap_angle(to.roll - angles.roll - by_look.roll)};
        earlier = pose;
        tick = !tick;
    } else if (next != pose) {
        // A change between steps moves both ends of the step, as it does for the director.
        earlier = {earlier.position + (next.position - pose.position),
                   normalized(next.rotation * inverse(pose.rotation) * earlier.rotation)};
    }
    angles = to;
    look = step.look();
    shot.pose = pose = next;
    shot.subject = pivot.goal;
}

void Boom::redraw(const StageFrame& frame, Shot& shot, const Boom& before, Angles ahead,
                  Vec3 reach) const {
    if (!placed || shot.lens.is_2d()) return;
    if (ahead == Angles{} && earlier.rotation == pose.rotation) return;
    const double fraction = before.tick == tick ? 1 : frame.fraction();
    const double back = 1 - fraction;
    const Pose shown = lerp(earlier, pose, fraction);
    const Pose wanted = boom_pose(
        inlined::lerp(before.pivot.value(), pivot.value(), fraction),
        {angles.yaw + ahead.yaw - drift.yaw * back, angles.pitch + ahead.pitch - drift.pitch * back,
         angles.roll + ahead.roll - drift.roll * back},
        reach, frame.conventions());
    const Quat turn = wanted.rotation * inverse(shown.rotation);
    shot.pose = {wanted.position + inlined::rotate(turn, shot.pose.position - shown.position),
                 normalized(turn * shot.pose.rotation)};
}

void Boom::hash(Hasher& hasher) const {
    pivot.hash(hasher);
    panbar::hash(hasher, angles);
    panbar::hash(hasher, look);
    hasher.add(placed);
}

}  // namespace panbar::detail
