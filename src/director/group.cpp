#include <panbar/director/group.hpp>

#include "director/rigging.hpp"

#include <algorithm>
#include <utility>

namespace panbar {
namespace {

/// How a camera shows a group.
struct GroupFit {
    double distance = 0;
    /// tan(fov / 2), or for parallel rays world units per pixel.
    double width = 0;
    /// How far beyond the centre the furthest member reaches.
    double depth = 0;
};

struct GroupState {
    detail::PointTrail center{};
    /// In logarithms, so that doubling takes as long as halving.
    detail::Trail distance{};
    detail::Trail width{};
    double depth = 0;
    Angles angles{};
    bool perspective = false;
    bool placed = false;
};

/// The least tan(fov / 2), in one direction, that shows a sphere `side` from the line of sight and
/// `depth` along it.
double spread_to_show(double side, double depth, double radius) {
    const double squares = depth * depth - radius * radius;
    if (depth <= 0 || squares <= 0) return HUGE_VAL;
    return (side * depth + radius * std::sqrt(side * side + squares)) / squares;
}

class GroupStage final : public StageWith<GroupState> {
public:
    explicit GroupStage(Group group) : group_{std::move(group)} {}

    Phase phase() const override { return Phase::body; }
    bool changes_frames() const override { return false; }
    TargetId target() const override {
        return group_.members.empty() ? TargetId{} : group_.members.front().target;
    }

    void check(Problems& problems) const override {
        detail::check_count("members", group_.members.size(), Group::most_members, problems);
        if (group_.members.empty())
            problems.push_back({.severity = Severity::warning,
                                .field = "members",
                                .message = "the group is empty, so it does not move the camera"});
        if (group_.max_distance > 0 && group_.max_distance < group_.distance)
            problems.push_back(
                {.field = "max_distance", .message = "must be 0, or at least the distance"});
    }

    void step(StageStep& step, Shot& shot, GroupState& state) const override {
        const bool aims = group_.aim && !shot.lens.is_2d();
        if (!aims) state.center.gap -= step.pushed();
        const auto center = find_center(step, shot, state);
        if (center) state.center.chase(*center, Vec3{1, 1, 1} * group_.damping, step);
        if (!state.placed) return;

        const Vec3 to_center = state.center.value() - shot.pose.position;
        if (aims) {
            state.angles.roll = to_angles(shot.pose.rotation, step.conventions()).roll;
            state.angles =
                detail::angles_to_see(to_center, {0, 0, 1}, state.angles, step.conventions());
            shot.pose.rotation = from_angles(state.angles, step.conventions());
        }
        const Axes axes = step.screen_axes(shot);
        if (center) {
            const GroupFit fit =
                fitted(step, shot.lens, axes, *center, aims ? length(to_center) : group_.distance);
            state.distance.chase(math::log(std::max(fit.distance, detail::resting_gap)),
                                 group_.zoom_damping, step);
            state.width.chase(math::log(fit.width), group_.zoom_damping, step);
            state.depth = fit.depth;
            state.perspective = shot.lens.is_perspective();
        }
        show(shot, axes, state);
    }

    void hash_state(Hasher& hasher, const GroupState& state) const override {
        state.center.hash(hasher);
        state.distance.hash(hasher);
        state.width.hash(hasher);
        hasher.add(state.depth);
        hash(hasher, state.angles);
        hasher.add(state.placed);
    }

private:
    /// Calls back with each member that counts, and where it is.
    void for_members(const StageStep& step, const auto& visit) const {
        for (const GroupMember& member : group_.members) {
            const auto* target = step.target(member.target);
            if (target && member.weight > 0) visit(member, *target);
        }
    }

    // One member that jumps, as a player who joins does, is eased to. All of them are a teleport.
    std::optional<Vec3> find_center(StageStep& step, const Shot& shot, GroupState& state) const {
        Vec3 sum;
        double weight = 0;
        bool all_jumped = true;
        for_members(step, [&](const GroupMember& member, const TargetMotion& target) {
            sum += target.pose.position * member.weight;
            weight += member.weight;
            all_jumped = all_jumped && target.teleported;
        });
        if (weight == 0) return std::nullopt;
        if (all_jumped || !state.placed || state.perspective != shot.lens.is_perspective())
            step.snap({});
        state.placed = true;
        return sum / weight;
    }

    GroupFit fitted(const StageStep& step, const Lens& lens, const Axes& axes, Vec3 center,
                    double closest) const {
        // The part of the view within the padding, in world units at depth 1.
        const auto clear_half = [&](const Lens& with) {
            return step.view_size(with, 1) * (0.5 - group_.padding);
        };
        const auto for_places = [&](const auto& visit) {
            for_members(step, [&](const GroupMember& member, const TargetMotion& target) {
                const Vec3 place = detail::along(axes, target.pose.position - center);
                visit(Vec3{std::abs(place.x), std::abs(place.y), place.z}, member.radius);
            });
        };
        const bool perspective = lens.is_perspective();
        Lens widest = lens;
        if (group_.frame_by == FrameBy::zoom) widest.fov = std::max(lens.fov, group_.max_fov);

        GroupFit fit{.distance = closest};
        const Vec2 wide = clear_half(widest);
        for_places([&](Vec3 place, double radius) {
            const auto back = [&](double side, double spread) {
                return perspective ? (side + radius * std::sqrt(1 + spread * spread)) / spread : 0;
            };
            const double depth =
                std::max({back(place.x, wide.x), back(place.y, wide.y), radius + lens.near_plane});
            fit.distance = std::max(fit.distance, depth - place.z);
            fit.depth = std::max(fit.depth, place.z + radius);
        });
        if (group_.max_distance > 0)
            fit.distance = std::min(fit.distance, std::max(group_.max_distance, closest));

        const Vec2 own = clear_half(lens);
        double growth = 1;
        for_places([&](Vec3 place, double radius) {
            const auto reach = [&](double side) {
                return perspective ? spread_to_show(side, fit.distance + place.z, radius)
                                   : side + radius;
            };
            growth = std::max({growth, reach(place.x) / own.x, reach(place.y) / own.y});
        });
        fit.width = perspective
                        ? std::min(growth / focal_length(lens.fov), 1 / focal_length(widest.fov))
                        : 1 / std::max({lens.zoom / growth, std::min(group_.min_zoom, lens.zoom),
                                        least_zoom});
        return fit;
    }

    void show(Shot& shot, const Axes& axes, const GroupState& state) const {
        const double width = math::exp(state.width.value());
        const double distance = shot.lens.is_2d() ? 0 : math::exp(state.distance.value());
        if (!shot.lens.is_perspective()) {
            shot.lens.zoom = 1 / width;
        } else if (group_.frame_by == FrameBy::zoom) {
            shot.lens.fov = 2 * math::atan(width);
        }
        if (!shot.lens.is_2d())
            shot.lens.far_plane = std::max(shot.lens.far_plane, 2 * (distance + state.depth));
        detail::place_eye(shot, state.center.value() - axes.z * distance);
        shot.subject = state.center.goal;
        shot.aimed = group_.aim;
    }

    Group group_;
};

}  // namespace

void describe(Fields& fields, GroupMember& member) {
    fields({.key = "target", .help = "What is kept on screen."}, member.target, "target");
    fields({"weight", "", 0, 1e6, "Its pull on the group's centre; 0 leaves it out."},
           member.weight);
    fields(detail::length_field("radius", "The sphere round it that is kept on screen."),
           member.radius);
}

void describe(Fields& fields, Group& group) {
    static constexpr std::array<std::string_view, 2> ways{"distance", "zoom"};
    fields.list({.key = "members", .help = "The targets that are kept on screen."}, group.members);
    fields({.key = "frame_by", .help = "How a perspective camera makes room."}, group.frame_by,
           ways);
    fields({"padding", "of the view", 0, 0.45, "What is kept clear at each edge."}, group.padding);
    fields(detail::damping_field("How fast the centre catches up; 0 is at once."), group.damping);
    fields(detail::damping_field("How fast the size catches up; 0 is at once.", "zoom_damping"),
           group.zoom_damping);
    fields(detail::length_field("distance", "How far back a 3D camera stands at least."),
           group.distance);
    fields({"min_zoom", "px/unit", 0, most_zoom, "The furthest that it zooms out; 0 is no limit."},
           group.min_zoom);
    fields(detail::length_field("max_distance", "The furthest that it backs away; 0 is no limit."),
           group.max_distance);
    fields.angle(
        {"max_fov", "degrees", 1, 179, "The widest that it zooms out to before it backs away."},
        group.max_fov);
    fields({.key = "aim", .help = "A 3D camera turns to the group in place of following it."},
           group.aim);
}

std::shared_ptr<const Stage> make_stage(const Group& group) {
    return std::make_shared<GroupStage>(group);
}

}  // namespace panbar
