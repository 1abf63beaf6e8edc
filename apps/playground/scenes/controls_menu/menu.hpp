#pragma once

#include <panbar/input/capture.hpp>
#include <panbar/input/names.hpp>

#include "frame/color.hpp"

namespace playground::controls_menu {

// docs: begin
/// All of a controls menu but its drawing and its focus.
struct Menu {
    pb::Input& input;
    pb::Naming naming{};
    pb::Rebinder rebinder{input};
    pb::BindingCapture capture{input};
    std::string message{};

    std::string say(const char* text) const { return naming.translate("menu", text); }
    std::string label(pb::Bindable row) const { return display_label(input.map(), row, naming); }
    std::string name(const pb::Binding& key) const { return display_name(input, key, naming); }

    /// What a cell shows.
    std::string text(pb::BindingSlot slot) const {
        return capture.active() && capture.slot() == slot ? say("Press…")
                                                          : name(rebinder.get(slot));
    }

    void click(pb::BindingSlot slot) {
        const bool locked = rebinder.locked(slot.target);
        message = locked ? label(slot.target) + say(" is locked") : "";
        if (!locked) capture.begin(slot);
    }

    /// Once a frame.
    void update() {
        const std::optional<pb::CaptureResult> got = capture.take();
        if (!got || got->outcome == pb::CaptureOutcome::cancelled) return;
        const pb::RebindResult result = rebinder.rebind(got->slot, got->binding);
        if (result.conflict_with)
            message = name(got->binding) +
                      say(result.applied() ? " was used by " : " is used by ") +
                      label(result.conflict_with);
    }
};
// docs: end

}  // namespace playground::controls_menu
