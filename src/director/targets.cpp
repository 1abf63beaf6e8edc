#include <panbar/base/text.hpp>

#include "camera/soundness.hpp"
#include "director/studio.hpp"

namespace panbar {
namespace {

// For a move with a rotation, or far out. False if there is no such place.
[[gnu::noinline]] bool aim_with_care(Pose& next, const Vec3& position, const Vec3& origin,
                                     const std::optional<Quat>& rotation) {
    if (!is_finite(position + origin)) return false;
    next.position = repaired(position + origin);
    if (rotation) next.rotation = normalized(*rotation, next.rotation);
    return true;
}

// Null if there is no such target or no such place.
inline detail::TargetState* aim_target(detail::Studio& studio, TargetId id, const Vec3& position,
                                       const std::optional<Quat>& rotation) {
    if (!studio.targets.has(id)) return nullptr;
    detail::TargetState& target = studio.targets.state(id);
    const Vec3 place = position + studio.state.origin;
    if (rotation || !(inlined::squared(place) <= world_limit * world_limit))
        return aim_with_care(target.next, position, studio.state.origin, rotation) ? &target
                                                                                   : nullptr;
    target.next.position = place;
    return &target;
}

[[gnu::noinline]] void tell_move(detail::Studio& studio, TargetId target, const Vec3& position,
                                 const std::optional<Quat>& rotation) {
    studio.tell(
        {.kind = CallKind::move, .target = target, .position = position, .rotation = rotation});
}

void place_target(detail::Studio& studio, detail::TargetState& target) {
    target.motion = {target.next, target.next, {}, true};
    target.placed = true;
    studio.state.unsettled = true;
}

}  // namespace

TargetId Director::add_target(std::string_view name) {
    detail::Studio& studio = changing();
    if (const TargetId known = studio.targets.find(name)) return known;
    const TargetId id = studio.targets.add(
        {name.empty() ? studio.targets.unused_name("target") : std::string{name}});
    ++studio.layout;
    studio.finish([&] {
        return DirectorCall{
            .kind = CallKind::add_target, .target = id, .name = std::string{this->name(id)}};
    });
    return id;
}

void Director::remove(TargetId target) {
    detail::Studio& studio = changing();
    if (!studio.targets.has(target)) return;
    studio.settle();
    const std::string name = studio.targets.remove(target);
    ++studio.layout;
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::remove_target, .target = target, .name = name};
    });
}

void Director::move(TargetId target, Vec3 position, std::optional<Quat> rotation) {
    detail::Studio& studio = changing();
    detail::TargetState* state = aim_target(studio, target, position, rotation);
    if (!state) return;
    if (!state->placed) place_target(studio, *state);
    if (!studio.observers.empty()) tell_move(studio, target, position, rotation);
}

void Director::teleport(TargetId target, Vec3 position, std::optional<Quat> rotation) {
    detail::Studio& studio = changing();
    detail::TargetState* state = aim_target(studio, target, position, rotation);
    if (!state) return;
    // Cameras see each teleport, whether or not a frame comes between two.
    if (state->motion.teleported) studio.settle();
    place_target(studio, *state);
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::teleport,
                            .target = target,
                            .position = position,
                            .rotation = rotation};
    });
}

Pose Director::pose(TargetId target) const {
    if (!placed(target)) return {};
    const detail::Studio& studio = *studio_;
    const double fraction = studio.fraction_at(studio.state.shown.game);
    return studio.for_game(studio.targets.state(target).at(fraction).pose);
}

Vec3 Director::position(TargetId target) const { return pose(target).position; }

bool Director::placed(TargetId target) const {
    return studio_->targets.has(target) && studio_->targets.state(target).placed;
}

std::span<const TargetId> Director::targets() const { return studio_->targets.ids(); }
TargetId Director::find_target(std::string_view name) const { return studio_->targets.find(name); }

TargetId Director::find_target(std::string_view name, Problems& problems) const {
    if (const TargetId id = find_target(name)) return id;
    std::vector<std::string_view> names;
    for (const TargetId target : targets()) names.push_back(this->name(target));
    problems.push_back({.message = unknown_name("target", name, names)});
    return {};
}

std::string_view Director::name(TargetId target) const { return studio_->targets.name(target); }

}  // namespace panbar
