#include <panbar/camera/viewport.hpp>

#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>

#include "base/inlined.hpp"

#include <algorithm>

namespace panbar {

void Viewport::set_region(Rect region) {
    const double x = inlined::clamp(region.x, 0, 1);
    const double y = inlined::clamp(region.y, 0, 1);
    state_.region = {x, y, inlined::clamp(region.width, 0, 1 - x),
                     inlined::clamp(region.height, 0, 1 - y)};
}

Rect Viewport::area() const {
    const auto edge = [](double share, int pixels) {
        return std::round(share * std::max(pixels, 0));
    };
    const auto& [x, y, width, height] = state_.region;
    const double left = edge(x, state_.framebuffer.width);
    const double top = edge(y, state_.framebuffer.height);
    return {left, top, edge(x + width, state_.framebuffer.width) - left,
            edge(y + height, state_.framebuffer.height) - top};
}

ViewportCameraId Viewport::add(const Pose& pose, const Lens& lens) {
    cameras_.push_back({{changes_++}, repaired(pose), repaired(lens)});
    return cameras_.back().id;
}

void Viewport::remove(ViewportCameraId camera) {
    if (std::erase_if(cameras_, [&](const Entry& entry) { return entry.id == camera; }) != 0)
        ++changes_;
}

void Viewport::set(ViewportCameraId camera, const Pose& pose, const Lens& lens) {
    if (Entry* entry = find(camera)) {
        entry->pose = repaired(pose, entry->pose);
        entry->lens = repaired(lens);
    }
}

void Viewport::set_output(ViewportCameraId camera, Id<Output> output) {
    if (Entry* entry = find(camera)) entry->output = output;
}

Id<Output> Viewport::output() const {
    const Entry* entry = first_choice();
    return entry ? entry->output : Id<Output>{};
}

void Viewport::make_current(ViewportCameraId camera) {
    if (Entry* entry = find(camera)) entry->claim = ++state_.claims;
}

void Viewport::clear_current(ViewportCameraId camera) {
    Entry* entry = find(camera);
    if (!entry) return;
    const Entry* heir = first_choice({}, entry) == entry ? first_choice(camera, entry) : nullptr;
    entry->claim = 0;
    if (heir) make_current(heir->id);
}

ViewportCameraId Viewport::current() const {
    const Entry* entry = first_choice();
    return entry ? entry->id : ViewportCameraId{};
}

View Viewport::view() const {
    const Entry* entry = first_choice();
    if (!entry) return {Pose{}, Orthographic{}, area(), conventions_};
    return {entry->pose, entry->lens, area(), conventions_};
}

Viewport::Entry* Viewport::find(ViewportCameraId camera) {
    const auto found = std::find_if(cameras_.begin(), cameras_.end(),
                                    [&](const Entry& entry) { return entry.id == camera; });
    return found == cameras_.end() ? nullptr : &*found;
}

const Viewport::Entry* Viewport::first_choice(ViewportCameraId leaving_out,
                                              const Entry* of_its_kind) const {
    const auto rank = [](const Entry& entry) {
        return std::pair{!entry.lens.is_2d(), entry.claim};
    };
    const Entry* best = nullptr;
    for (const Entry& entry : cameras_) {
        if (entry.id == leaving_out ||
            (of_its_kind != nullptr && entry.lens.is_2d() != of_its_kind->lens.is_2d()))
            continue;
        if (best == nullptr || rank(entry) > rank(*best)) best = &entry;
    }
    return best;
}

void Viewport::save(Snapshot& snapshot) const {
    SnapshotWriter writer{snapshot, this, changes_};
    writer.value(state_);
    writer.array(cameras_);
}

bool Viewport::restore(const Snapshot& snapshot) {
    SnapshotReader reader{snapshot};
    if (!reader.fits(this, changes_)) return false;
    reader.value(state_);
    reader.array(cameras_);
    return true;
}

void Viewport::hash(Hasher& hasher) const {
    const Rect pixels = area();
    for (const double number : {pixels.x, pixels.y, pixels.width, pixels.height})
        hasher.add(number);
    for (const Entry& entry : cameras_) {
        panbar::hash(hasher, entry.pose);
        panbar::hash(hasher, entry.lens);
        hasher.add(entry.claim);
    }
}

}  // namespace panbar
