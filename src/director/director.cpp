// The director as a whole, and the world that it is in. Its other functions are in the file of the
// thing that they are about.

#include <panbar/director/director.hpp>

#include "director/studio.hpp"

#include <cmath>

namespace panbar {

Director::Director(const Conventions& conventions) : studio_{std::make_unique<detail::Studio>()} {
    studio_->conventions = conventions;
    studio_->blows.reserve(Impulse::most_at_once);
    add_output({.name = "main"});
}

Director::Director(Director&& other) noexcept = default;
Director& Director::operator=(Director&& other) noexcept = default;
Director::~Director() = default;

detail::Studio& Director::changing() { return studio_->unlocked(); }

void Director::set_cast(CastFunction cast) { changing().cast_function = std::move(cast); }

void Director::impulse(const Impulse& impulse) {
    detail::Studio& studio = changing();
    if (!is_finite(impulse.position) || !is_finite(impulse.push) ||
        !std::isfinite(impulse.radius + impulse.frequency) || impulse.time <= Time{})
        return;
    const detail::Blow blow{
        {repaired(impulse.position + origin()), repaired(impulse.push), impulse.radius,
         detail::bounded(impulse.time), std::clamp(impulse.frequency, 0.0, 1e6)},
        now()};
    std::vector<detail::Blow>& blows = studio.blows;
    // A frame may still show any moment of the last step.
    std::erase_if(blows, [since = studio.state.step.begin](const detail::Blow& old) {
        return old.age(TimeDomain::real, since) == 1 && old.age(TimeDomain::game, since) == 1;
    });
    if (blows.size() == Impulse::most_at_once)
        blows.erase(std::min_element(blows.begin(), blows.end(), [](auto& a, auto& b) {
            return a.start.real + a.impulse.time < b.start.real + b.impulse.time;
        }));
    blows.push_back(blow);
    studio.finish([&] { return DirectorCall{.kind = CallKind::impulse, .impulse = impulse}; });
}

void Director::shift_origin(Vec3 new_origin) {
    detail::Studio& studio = changing();
    if (!is_finite(new_origin)) return;
    const Vec3 shift = repaired(new_origin);
    studio.state.origin = repaired(origin() + shift);
    for (detail::OutputState& output : studio.outputs.states()) {
        output.picture.view = output.picture.view.relative_to(shift);
        output.picture.logical.position -= shift;
    }
    studio.finish([&] { return DirectorCall{.kind = CallKind::shift_origin, .position = shift}; });
}

Vec3 Director::origin() const { return studio_->state.origin; }

void Director::set_accessibility(Accessibility accessibility) {
    detail::Studio& studio = changing();
    if (std::isnan(accessibility.shake_scale))
        accessibility.shake_scale = studio.accessibility.shake_scale;
    accessibility.shake_scale =
        std::clamp(accessibility.shake_scale, 0.0, Accessibility::most_shake_scale);
    if (accessibility == studio.accessibility) return;
    studio.accessibility = accessibility;
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_accessibility, .accessibility = accessibility};
    });
}

const Accessibility& Director::accessibility() const { return studio_->accessibility; }

void Director::set_conventions(const Conventions& conventions) {
    detail::Studio& studio = changing();
    if (conventions == studio.conventions) return;
    studio.conventions = conventions;
    ++studio.revision;
    studio.take_up_settings();
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_conventions, .conventions = conventions};
    });
}

const Conventions& Director::conventions() const { return studio_->conventions; }

void detail::Studio::take_up_settings() {
    for (const CameraId id : cameras.ids()) place_camera(id);
    for (const ZoneId id : zones.ids()) place_zone(id);
    for (const OutputId id : outputs.ids()) measure_output(id);
}

}  // namespace panbar
