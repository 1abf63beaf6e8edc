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

void make_watches(Studio& studio) {
    studio.watches.clear();
    for (const ZoneId id : studio.zones.ids()) {
        const Zone& zone = studio.zones.entry(id).settings;
        const TargetId target = studio.target_of(zone);
        ZoneWatch& watch = studio.watches.emplace_back(ZoneWatch{id});
        if (studio.targets.has(target)) watch.target = target;
        if (zone.ride || zone.angle != 0 || !watch.target) continue;
        const Box box = volume_of(zone);
        watch.fixed = Box{box.least + zone.position, box.most + zone.position};
    }
    studio.watches_made = studio.layout + studio.revision;
}

bool carried_zone_holds(Studio& studio, const ZoneWatch& watch) {
    const ZoneEntry& entry = studio.zones.entry(watch.zone);
    Pose& space = studio.zones.state(watch.zone).pose;
    if (const TargetId ride = entry.settings.ride; studio.targets.has(ride)) {
        space = studio.targets.state(ride).motion.pose * entry.pose;
        if (!studio.targets.state(ride).placed) return false;
    }
    if (!watch.target) return false;
    const Box box = volume_of(entry.settings);
    const Vec3 slack{turned_edge_tolerance, turned_edge_tolerance, turned_edge_tolerance};
    return box_holds({box.least - slack, box.most + slack},
                     to_local(space, studio.targets.state(watch.target).motion.pose.position));
}

}  // namespace

void Studio::place_zone(ZoneId id) {
    ZoneEntry& entry = zones.entry(id);
    const Zone& zone = entry.settings;
    entry.pose = {zone.position,
                  rotation_about(zone.box ? world_up(conventions) : Vec3{0, 0, 1}, zone.angle)};
    if (!zone.ride) zones.state(id).pose = entry.pose;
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
    if (watches_made != layout + revision) make_watches(*this);
    const std::uint64_t turn = state.entries + 1;
    bool changed = false;
    for (const ZoneWatch& watch : watches) {
        ZoneState& zone = zones.state(watch.zone);
        const bool holds =
            watch.fixed ? box_holds(*watch.fixed, targets.state(watch.target).motion.pose.position)
                        : carried_zone_holds(*this, watch);
        const bool inside = holds && zone.enabled && targets.state(watch.target).placed;
        if (inside == (zone.entered != 0)) continue;
        zone.entered = inside ? turn : 0;
        if (inside) state.entries = turn;
        changed = true;
    }
    return changed;
}

}  // namespace detail

ZoneId Director::add_zone(Zone settings, Problems* problems) {
    detail::Studio& studio = changing();
    if (!detail::admit_new(studio.zones, "zone", settings, problems)) return {};
    const ZoneId id = studio.zones.add(std::move(settings));
    studio.zones.state(id).enabled = studio.zones.entry(id).settings.enabled;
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
    return studio_->zones.has(zone) ? studio_->for_game(studio_->zones.state(zone).pose) : Pose{};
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
