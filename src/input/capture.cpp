#include <panbar/base/fields.hpp>
#include <panbar/input/capture.hpp>

#include "input/capture_core.hpp"

namespace panbar {

std::vector<Reserved> usual_reserved() {
    using Role = Reserved::Role;
    const auto reserve = [](std::string_view text, Role role) {
        return Reserved{binding(text).control, role};
    };
    return {reserve("key:Escape", Role::cancel),   reserve("pad:Back", Role::cancel),
            reserve("key:Backspace", Role::clear), reserve("key:Delete", Role::clear),
            reserve("key:F8", Role::pass),         reserve("key:F12", Role::pass)};
}

void describe(Fields& fields, CaptureSettings& settings) {
    fields({"player", "", 0, max_players - 1, "Whose devices it listens to."}, settings.player);
    fields({"timeout", "s", 0, 1e6, "How long it waits; 0 waits for ever."}, settings.timeout);
    fields({"axis_threshold", "", 0.05, 1, "The tilt at which an axis is captured."},
           settings.axis_threshold);
    fields({.key = "chords", .help = "Gathers controls until one is let go."}, settings.chords);
    fields({.key = "wheel", .help = "Captures the mouse wheel too."}, settings.wheel);
}

BindingCapture::BindingCapture(Input& input, const CaptureSettings& settings)
    : core_{std::make_unique<detail::CaptureCore>(input)} {
    core_->set_settings(settings);
}

BindingCapture::~BindingCapture() = default;

const CaptureSettings& BindingCapture::settings() const { return core_->settings(); }
void BindingCapture::set_settings(const CaptureSettings& settings) {
    core_->set_settings(settings);
}
void BindingCapture::begin(BindingSlot slot) { core_->begin(slot); }
void BindingCapture::cancel() { core_->finish(CaptureOutcome::cancelled); }
bool BindingCapture::active() const { return core_->active(); }
BindingSlot BindingCapture::slot() const { return core_->slot(); }
Time BindingCapture::time_left() const { return core_->time_left(); }
std::optional<CaptureResult> BindingCapture::take() { return core_->take(); }

}  // namespace panbar
