#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include "director/studio.hpp"

namespace panbar {
namespace {

void transfer_studio(auto& studio, auto& io) {
    io.value(studio.state);
    io.array(studio.targets.states());
    io.array(studio.cameras.states());
    io.array(studio.zones.states());
    if (studio.state.zone_has_ridden) io.array(studio.zone_spaces);
    io.array(studio.outputs.states());
    io.list(studio.blows);
    if (studio.pooled) return io.array(studio.cells);
    for (const CameraId id : studio.cameras.ids()) io.array(studio.cameras.entry(id).chain.cells());
}

/// How far the counters that are never rewound had got.
struct SavedCounters {
    std::uint64_t revision = 0;
    std::uint64_t serials = 0;
};

void hash_instant(Hasher& hasher, Instant instant) {
    hasher.add(instant.real);
    hasher.add(instant.game);
}

void hash_shot(Hasher& hasher, const Shot& shot) {
    hash(hasher, shot.pose);
    hash(hasher, shot.lens);
}

// By name, since a director that was set up in another order has other ids.
void hash_output(Hasher& hasher, const detail::Studio& studio, const detail::OutputState& output) {
    hasher.add(output.pixels);
    hasher.add(studio.cameras.name(output.active));
    hasher.add(studio.cameras.name(output.forced));
    hasher.add(output.trauma.level(studio.state.now));
    hasher.add(output.transition.progress(studio.state.now));
    if (output.transition.exists) hash_shot(hasher, output.transition.from);
    hash(hasher, output.picture.logical);
    hash_shot(hasher, {output.picture.view.pose(), output.picture.view.lens()});
}

}  // namespace

void Director::save(Snapshot& snapshot) const {
    const detail::Studio& studio = *studio_;
    SnapshotWriter writer{snapshot, &studio, studio.layout};
    writer.value(SavedCounters{studio.revision, studio.serials});
    transfer_studio(studio, writer);
}

bool Director::restore(const Snapshot& snapshot) {
    detail::Studio& studio = changing();
    if (!studio.read(snapshot)) return false;
    studio.deliver();
    return true;
}

void detail::Studio::pool_cells() {
    std::size_t count = 0;
    for (const CameraId id : cameras.ids()) count += cameras.entry(id).chain.cells().size();
    std::vector<Chain::Cell> pool;
    pool.reserve(count);
    for (const CameraId id : cameras.ids()) cameras.entry(id).chain.move_into(pool);
    cells = std::move(pool);
    pooled = true;
}

bool detail::Studio::read(const Snapshot& snapshot) {
    SnapshotReader reader{snapshot};
    if (!reader.fits(this, layout)) return false;
    SavedCounters saved;
    reader.value(saved);
    transfer_studio(*this, reader);
    watches.fresh = false;
    if (saved.revision != revision) take_up_settings();
    for (const auto& ticket : tickets.open()) {
        if (!ticket->output && ticket->serial > saved.serials &&
            ticket->outcome == Outcome::running)
            ticket->outcome = Outcome::unfinished;
    }
    locked = true;
    for (DirectorObserver* observer : observers) observer->on_restore();
    locked = false;
    return true;
}

void Director::resume_at(Time real) {
    detail::Studio& studio = changing();
    studio.shift_times({detail::bounded(real) - now().real, Time{}});
    for (detail::OutputState& output : studio.outputs.states()) {
        if (output.active && output.transition.domain == TimeDomain::real)
            output.transition.exists = false;
    }
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::resume_at, .time = {now(), now()}}; });
}

bool Director::seek(const Snapshot& snapshot, Time real) {
    if (!changing().read(snapshot)) return false;
    resume_at(real);
    return true;
}

void Director::hash(Hasher& hasher) const {
    const detail::Studio& studio = *studio_;
    hash_instant(hasher, studio.state.now);
    hasher.add(studio.state.origin);
    for (const TargetId id : targets()) {
        const detail::TargetState& target = studio.targets.state(id);
        if (target.placed) panbar::hash(hasher, target.next);
    }
    for (const CameraId id : cameras()) {
        const detail::CameraState& camera = studio.cameras.state(id);
        hash_shot(hasher, camera.shot);
        panbar::hash(hasher, camera.look);
        hasher.add(camera.pushed);
        studio.cameras.entry(id).chain.hash(hasher);
        hasher.add(camera.priority);
        hasher.add(camera.enabled);
    }
    for (const ZoneId id : zones()) {
        hasher.add(studio.zones.state(id).entered);
        hasher.add(studio.zones.state(id).enabled);
    }
    for (const OutputId id : outputs()) hash_output(hasher, studio, studio.outputs.state(id));
    for (const detail::Blow& blow : studio.blows) {
        hash_instant(hasher, blow.start);
        hasher.add(blow.impulse.position);
        hasher.add(blow.impulse.push);
    }
}

}  // namespace panbar
