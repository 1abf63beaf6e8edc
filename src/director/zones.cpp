#include "director/admission.hpp"
#include "director/studio.hpp"

namespace panbar {
namespace detail {
namespace {

// Turning a point into a zone's space rounds it, and an edge must count all the same.
constexpr double turned_edge_tolerance = 1e-9;

bool zone_holds(const Zone& zone, const Pose& space, Vec3 point) {
    const bool turned = space.rotation.w != 1;
    const Vec3 local = turned ? to_local(space, point) : point - space.position;
    const double slack = turned ? turned_edge_tolerance : 0;
    const auto within = [slack](double value, double least, double most) {
        return value >= least - slack && value <= most + slack && least < most;
    };
    if (const auto& box = zone.box)
        return within(local.x, box->least.x, box->most.x) &&
               within(local.y, box->least.y, box->most.y) &&
               within(local.z, box->least.z, box->most.z);
    const Rect& area = zone.area;
    return within(local.x, area.x, area.x + area.width) &&
           within(local.y, area.y, area.y + area.height);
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
    const auto is_placed = [this](TargetId id) {
        return targets.has(id) && targets.state(id).placed;
    };
    const std::uint64_t turn = state.entries + 1;
    bool changed = false;
    for (const ZoneId id : zones.ids()) {
        const ZoneEntry& entry = zones.entry(id);
        const Zone& settings = entry.settings;
        ZoneState& zone = zones.state(id);
        bool awake = zone.enabled;
        if (settings.ride && targets.has(settings.ride)) {
            zone.pose = targets.state(settings.ride).pose * entry.pose;
            awake = awake && is_placed(settings.ride);
        }
        const TargetId target = target_of(settings);
        const bool inside = awake && is_placed(target) &&
                            zone_holds(settings, zone.pose, targets.state(target).pose.position);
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
