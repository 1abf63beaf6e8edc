#include <panbar/base/hash.hpp>
#include <panbar/director/director.hpp>
#include <panbar/hid/compiler.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/input.hpp>
#include <panbar/replay/parts.hpp>

#include "replay/options.hpp"

namespace panbar {
namespace {

/// Hashes settings as a tape would spell them.
class SettingsHasher {
public:
    explicit SettingsHasher(const Parts& parts) : words_{parts} {}

    template <class Settings>
    void add(Settings settings) {
        text_.clear();
        if constexpr (requires { settings.name; }) text_ = settings.name;
        words_.write(text_);
        detail::options(words_, settings, false);
        hasher.add(text_);
    }

    Hasher hasher;

private:
    detail::Words words_;
    std::string text_;
};

void add_input_settings(SettingsHasher& settings, const Input& input) {
    // What the others do to a run is in its lines.
    settings.hasher.add(input.players());
    settings.hasher.add(input.settings().y_up);
    settings.hasher.add(input.settings().primary_is_super);
    if (input.settings().join != JoinSettings{}) settings.add(input.settings().join);
    if (input.settings().touch != TouchSettings{}) settings.add(input.settings().touch);
    const ActionMap& map = input.map();
    for (const ContextId id : map.contexts()) settings.add(*map.get(id));
    for (const ActionId id : map.actions()) {
        Action action = *map.get(id);
        action.label = action.group = {};
        action.rebindable = true;
        settings.add(action);
    }
}

}  // namespace

std::uint64_t state_hash(const Parts& parts) {
    Hasher hasher;
    if (parts.input) parts.input->hash(hasher);
    if (parts.device) parts.device->hash(hasher);
    if (parts.director) parts.director->hash(hasher);
    return hasher.value();
}

std::uint64_t project_hash(const Parts& parts) {
    SettingsHasher settings{parts};
    if (parts.input) add_input_settings(settings, *parts.input);
    if (const Director* director = parts.director) {
        settings.add(director->conventions());
        for (const OutputId id : director->outputs()) settings.add(*director->settings(id));
        for (const CameraId id : director->cameras()) settings.add(*director->settings(id));
        for (const ZoneId id : director->zones()) settings.add(*director->settings(id));
    }
    for (const HidLayer layer : {HidLayer::screen, HidLayer::vehicle})
        if (const HidMap* map = parts.device ? parts.device->status(layer).map : nullptr)
            settings.hasher.add(write_hid(*map));
    return settings.hasher.value();
}

}  // namespace panbar
