#include "director/admission.hpp"
#include "director/studio.hpp"

namespace panbar {
namespace detail {
namespace {

// Turning a point into a zone's space rounds it, and an edge must count all the same.
constexpr double turned_edge_tolerance = 1e-9;

// In the zone's own space. One with no volume holds nothing, not even its edges.
Box volume_of(const Zone& zone) {
    const Rect& area = zone.area;
    const Box box = zone.box.value_or(
        Box{{area.x, area.y, -HUGE_VAL}, {area.x + area.width, area.y + area.height, HUGE_VAL}});
    const Vec3 size = box.most - box.least;
    return std::min({size.x, size.y, size.z}) > 0 ? box : Box{{HUGE_VAL}, {-HUGE_VAL}};
}

inline bool box_holds(const Box& box, const Vec3& point) {
    return point.x >= box.least.x && point.x <= box.most.x && point.y >= box.least.y &&
           point.y <= box.most.y && point.z >= box.least.z && point.z <= box.most.z;
}

inline bool is_deep_in(const Box& box, const Vec3& point) {
    return point.x > box.least.x && point.x < box.most.x && point.y > box.least.y &&
           point.y < box.most.y && point.z > box.least.z && point.z < box.most.z;
}

void make_watches(Studio& studio) {
    auto& [fixed, lookouts, carried, made, fresh] = studio.watches;
    fixed.clear();
    lookouts.clear();
    carried.clear();
    for (const ZoneId id : studio.zones.ids()) {
        const Zone& zone = studio.zones.entry(id).settings;
        const TargetId target =
            studio.targets.has(studio.target_of(zone)) ? studio.target_of(zone) : TargetId{};
        if (zone.ride || zone.angle != 0 || !target) {
            carried.emplace_back(id, target);
        } else {
            const Box box = volume_of(zone);
            fixed.push_back({target, id, {box.least + zone.position, box.most + zone.position}});
        }
    }
    std::sort(fixed.begin(), fixed.end(), [](auto& a, auto& b) { return a.target < b.target; });
    for (auto first = fixed.begin(); first != fixed.end();) {
        const auto last = std::find_if(first, fixed.end(),
                                       [&](auto& zone) { return zone.target != first->target; });
        lookouts.push_back({first->target, {first, last}});
        first = last;
    }
    made = studio.layout + studio.revision;
    fresh = false;
}

// Cuts `calm` down to the point's side of a box: the inside, or beyond a face that is far off.
void keep_to_side(Box& calm, const Box& box, Vec3 point, bool inside) {
    const auto cut = [&](auto axis, double least, double most) {
        calm.least.*axis = std::max(calm.least.*axis, least);
        calm.most.*axis = std::min(calm.most.*axis, most);
    };
    const auto beyond = [&](auto axis) {
        return std::max(box.least.*axis - point.*axis, point.*axis - box.most.*axis);
    };
    const auto keep_beyond = [&](auto axis) {
        if (point.*axis < box.least.*axis) {
            cut(axis, -HUGE_VAL, box.least.*axis);
        } else {
            cut(axis, box.most.*axis, HUGE_VAL);
        }
    };
    if (inside) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
            cut(axis, box.least.*axis, box.most.*axis);
    } else if (beyond(&Vec3::z) > 0) {
        keep_beyond(&Vec3::z);
    } else if (beyond(&Vec3::y) > beyond(&Vec3::x)) {
        keep_beyond(&Vec3::y);
    } else {
        keep_beyond(&Vec3::x);
    }
}

/// One judging of the zones. Those that it finds entered count as entered together.
struct ZoneJudge {
    Studio& studio;
    std::uint64_t turn = studio.state.entries + 1;
    bool changed = false;

    void decide(ZoneId id, TargetId target, bool holds) {
        ZoneState& zone = studio.zones.state(id);
        const bool inside = holds && zone.enabled && studio.targets.state(target).placed;
        if (inside == (zone.entered != 0)) return;
        zone.entered = inside ? turn : 0;
        if (inside) studio.state.entries = turn;
        changed = true;
    }

    void look_out(Lookout& lookout, Vec3 point) {
        lookout.calm = {{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL, HUGE_VAL}};
        for (const FixedZone& fixed : lookout.zones) {
            const bool holds = box_holds(fixed.box, point);
            decide(fixed.zone, fixed.target, holds);
            keep_to_side(lookout.calm, fixed.box, point, holds);
        }
    }
};

bool carried_zone_holds(Studio& studio, ZoneId id, TargetId target) {
    const ZoneEntry& entry = studio.zones.entry(id);
    Pose& space = studio.zone_spaces[id.index];
    if (const TargetId ride = entry.settings.ride; studio.targets.has(ride)) {
        space = studio.targets.state(ride).motion.pose * entry.pose;
        if (!studio.targets.state(ride).placed) return false;
    }
    if (!target) return false;
    const Box box = volume_of(entry.settings);
    const Vec3 slack{turned_edge_tolerance, turned_edge_tolerance, turned_edge_tolerance};
    return box_holds({box.least - slack, box.most + slack},
                     to_local(space, studio.targets.state(target).motion.pose.position));
}

}  // namespace

void Studio::place_zone(ZoneId id) {
    ZoneEntry& entry = zones.entry(id);
    const Zone& zone = entry.settings;
    entry.pose = {zone.position,
                  rotation_about(zone.box ? world_up(conventions) : Vec3{0, 0, 1}, zone.angle)};
    entry.restyle = {zone.zoom, zone.fov, zone.bounds.value_or(Rect{})};
    if (entry.restyle == Restyle{}) entry.restyle.reset();
    if (zone.ride)
        state.zone_has_ridden = true;
    else
        zone_spaces[id.index] = entry.pose;
    state.unsettled = true;
}

TargetId Studio::target_of(CameraId id) const {
    if (!cameras.has(id)) return {};
    const CameraEntry& camera = cameras.entry(id);
    return camera.chain.target() ? camera.chain.target() : camera.settings.ride;
}

TargetId Studio::target_of(const Zone& zone) const {
    return zone.target ? zone.target : target_of(zone.camera);
}

bool Studio::judge_zones() {
    watches.fresh = false;
    return follow_zones();
}

bool Studio::follow_zones() {
    if (watches.made != layout + revision) make_watches(*this);
    const bool fresh = std::exchange(watches.fresh, true);
    ZoneJudge judge{*this};
    for (Lookout& lookout : watches.lookouts) {
        const Vec3& point = targets.state(lookout.target).motion.pose.position;
        if (!fresh || !is_deep_in(lookout.calm, point)) judge.look_out(lookout, point);
    }
    for (const auto& [zone, target] : watches.carried)
        judge.decide(zone, target, carried_zone_holds(*this, zone, target));
    return judge.changed;
}

}  // namespace detail

ZoneId Director::add_zone(Zone settings, Problems* problems) {
    detail::Studio& studio = changing();
    if (!detail::admit_new(studio.zones, "zone", settings, problems)) return {};
    const ZoneId id = studio.zones.add(std::move(settings));
    studio.zones.state(id).enabled = studio.zones.entry(id).settings.enabled;
    studio.zone_spaces.resize(studio.zones.states().size());
    studio.zone_spaces[id.index] = {};
    studio.place_zone(id);
    ++studio.layout;
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::add_zone,
                            .zone = id,
                            .zone_settings = detail::shared_settings(studio.zones, id)};
    });
    return id;
}

Problems Director::set(ZoneId zone, Zone settings) {
    detail::Studio& studio = changing();
    if (!studio.zones.has(zone)) return {};
    Problems problems = detail::admit(studio.zones, "zone", settings, zone);
    if (has_errors(problems)) return problems;
    const bool enabled = settings.enabled;
    const Zone old = studio.zones.replace(zone, std::move(settings));
    if (enabled != old.enabled) studio.zones.state(zone).enabled = enabled;
    studio.place_zone(zone);
    ++studio.revision;
    studio.settle();
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_zone,
                            .zone = zone,
                            .name = old.name,
                            .zone_settings = detail::shared_settings(studio.zones, zone)};
    });
    return problems;
}

void Director::remove(ZoneId zone) {
    detail::Studio& studio = changing();
    if (!studio.zones.has(zone)) return;
    studio.settle();
    const std::string name = studio.zones.remove(zone);
    ++studio.layout;
    studio.choose();
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::remove_zone, .zone = zone, .name = name}; });
}

void Director::set_enabled(ZoneId zone, bool enabled) {
    detail::Studio& studio = changing();
    if (!studio.zones.has(zone) || studio.zones.state(zone).enabled == enabled) return;
    studio.settle();
    studio.zones.state(zone).enabled = enabled;
    if (studio.judge_zones()) studio.choose();
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::enable_zone, .zone = zone, .on = enabled}; });
}

bool Director::enabled(ZoneId zone) const {
    return studio_->zones.has(zone) && studio_->zones.state(zone).enabled;
}

bool Director::occupied(ZoneId zone) const {
    return studio_->zones.has(zone) && studio_->zones.state(zone).entered != 0;
}

Pose Director::pose(ZoneId zone) const {
    return studio_->zones.has(zone) ? studio_->for_game(studio_->zone_spaces[zone.index]) : Pose{};
}

TargetId Director::target_of(ZoneId zone) const {
    const Zone* found = settings(zone);
    return found ? studio_->target_of(*found) : TargetId{};
}

std::span<const ZoneId> Director::zones() const { return studio_->zones.ids(); }
ZoneId Director::find_zone(std::string_view name) const { return studio_->zones.find(name); }
std::string_view Director::name(ZoneId zone) const { return studio_->zones.name(zone); }
const Zone* Director::settings(ZoneId zone) const { return studio_->zones.settings(zone); }

}  // namespace panbar
