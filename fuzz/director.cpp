#include <panbar/base/fields.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/director/director.hpp>

#include <algorithm>
#include <cmath>

#include "bytes.hpp"

namespace panbar::fuzz {
namespace {

/// Sets any settings from the input, within each field's range, so that every stage gets a turn.
class Filler final : public FieldWalker {
public:
    explicit Filler(Bytes& bytes) : bytes_{&bytes} {}

    bool flag(const Field& /*field*/, bool& value) override {
        value = value != bytes_->flag();
        return true;
    }
    bool numbers(const Field& field, Shape /*shape*/, std::span<double> values) override {
        if (!bytes_->flag()) return false;
        for (double& value : values) {
            const double wanted = bytes_->number();
            if (!std::isnan(wanted)) value = std::clamp(wanted, field.least, field.most);
        }
        return true;
    }
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override {
        values.assign(width * static_cast<std::size_t>(bytes_->below(7)), 0);
        numbers(field, Shape::fixed, values);
        return true;
    }
    bool choice(const Field& /*field*/, std::span<const std::string_view> names,
                int& index) override {
        index = bytes_->below(static_cast<int>(names.size()));
        return true;
    }
    bool reference(const Field& /*field*/, std::string_view /*kind*/, Id<void>& id) override {
        if (bytes_->flag()) id = {static_cast<std::uint32_t>(bytes_->below(3))};
        return true;
    }
    bool present(const Field& /*field*/, bool /*is_present*/) override {
        return bytes_->below(4) == 1;
    }
    std::size_t count(const Field& /*field*/, std::size_t /*size*/) override {
        return static_cast<std::size_t>(bytes_->below(3));
    }

private:
    Bytes* bytes_;
};

template <class Settings>
Settings any_settings(Bytes& bytes) {
    Settings settings;
    Filler filler{bytes};
    describe(filler, settings);
    return settings;
}

template <class Kind>
Id<Kind> any_of(Bytes& bytes, std::span<const Id<Kind>> ids) {
    const auto index = static_cast<std::size_t>(bytes.below(4));
    return index < ids.size() ? ids[index] : Id<Kind>{7};
}

void make_any_call(Bytes& bytes, Director& director) {
    const TargetId target = any_of(bytes, director.targets());
    const CameraId camera = any_of(bytes, director.cameras());
    const ZoneId zone = any_of(bytes, director.zones());
    Problems problems;
    switch (bytes.below(20)) {
    case 0: director.add_camera(any_settings<VirtualCamera>(bytes), &problems); break;
    case 1: director.add_zone(any_settings<Zone>(bytes), &problems); break;
    case 2: director.set(camera, any_settings<VirtualCamera>(bytes), milliseconds(100)); break;
    case 3: director.set(main_output, any_settings<Output>(bytes)); break;
    case 4: director.remove(target); break;
    case 5: director.remove(camera); break;
    case 6: director.remove(zone); break;
    case 7: director.teleport(target, bytes.triple()); break;
    case 8: director.set_enabled(camera, bytes.flag()); break;
    case 9: director.blend_to(camera, seconds(bytes.number())); break;
    case 10: director.release(seconds(bytes.number())); break;
    case 11: director.shake(bytes.number()); break;
    case 12: director.impulse({.position = bytes.triple(), .push = bytes.triple()}); break;
    case 13: director.set_viewport({0, 0, 100 * bytes.number(), 100 * bytes.number()}); break;
    case 14: director.set_look(camera, {bytes.number(), bytes.number(), bytes.number()}); break;
    case 15: director.shift_origin(bytes.triple()); break;
    case 16: director.set_conventions(any_settings<Conventions>(bytes)); break;
    default: {
        const Vec3 place = bytes.triple();
        director.move(target, place,
                      Quat{bytes.number(), bytes.number(), bytes.number(), bytes.number()});
    }
    }
}

}  // namespace

void run(std::string_view input) {
    Bytes bytes{input};
    Director director;
    for (const char* name : {"a", "b", "c"}) director.move(director.add_target(name), Vec3{});
    director.set_cast([&](const SphereCast& /*cast*/) {
        return bytes.flag() ? std::optional{bytes.number()} : std::nullopt;
    });
    Snapshot snapshot;
    Instant now;
    while (!bytes.empty()) {
        const int choice = bytes.below(8);
        if (choice < 4) make_any_call(bytes, director);
        if (choice == 4) director.save(snapshot);
        if (choice == 5) director.restore(snapshot);
        if (choice < 6) continue;
        const Instant before = now;
        now = {now.real + milliseconds(bytes.byte()), now.game + milliseconds(bytes.byte() - 10)};
        director.step({before, now});
        director.update(now);
        for (const float value : director.view().view_projection().values)
            require(std::isfinite(value), "a matrix is finite");
        require(is_finite(director.logical_pose().position) &&
                    is_finite(director.logical_pose().rotation),
                "a pose is finite");
    }
}

}  // namespace panbar::fuzz
