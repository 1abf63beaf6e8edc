#pragma once

#include <panbar/input/capture.hpp>

#include <array>
#include <bitset>

#include "input/capture_axes.hpp"

namespace panbar::detail {

/// What is behind a BindingCapture. capture_core.cpp decides what is captured, and
/// capture_swallowing.cpp what is kept from the UI and the game.
class CaptureCore final : public InputObserver {
public:
    explicit CaptureCore(Input& input);
    ~CaptureCore() override;

    void set_settings(const CaptureSettings& settings);
    void begin(BindingSlot slot);
    void finish(CaptureOutcome outcome, const Binding& binding = {});
    std::optional<CaptureResult> take();

    const CaptureSettings& settings() const { return settings_; }
    BindingSlot slot() const { return slot_; }
    bool active() const { return phase_ != Phase::idle; }
    Time time_left() const;

    void on_update(Time now) override;
    Time due() const override { return active() ? deadline_ : never; }
    void on_due(Time time) override;

private:
    enum class Phase : std::uint8_t { idle, waiting_for_frame, listening };

    bool handle(const Event& event);
    void listen(const Event& event);
    void on_plug(const Event& event);
    void on_tilt(const Tilt& tilt, bool arriving);
    void on_wheel(Vec2 amount);
    void settle_axes();
    void press(Control control);
    void let_go(Control control);
    void finish_chord();
    Control shaped(Control control) const;
    bool is_own(const Event& event) const;
    const Reserved* reservation(Control control) const;

    /// For an event that is yet to be pushed, and so belongs to the next frame.
    bool wants(const Event& event) const;
    bool swallows(const Event& event, bool capturing) const;
    /// Whether it is the repeat, text or release of something that was swallowed.
    bool trails(const Event& event) const;
    void remember(const Event& event, bool swallowed);

    Input* input_;
    Devices devices_;
    HandlerId handler_;
    CaptureSettings settings_;

    Phase phase_ = Phase::idle;
    BindingSlot slot_{};
    std::bitset<5> natures_;   ///< Those that the slot's list takes.
    bool whole_axes_ = false;  ///< It takes axes and sticks, and not their directions.
    Time deadline_ = never;
    /// Until when each joystick is still telling where its controls rest.
    std::array<Time, max_joysticks> arriving_{};
    LeaningAxes resting_;  ///< They have leant since before the capture, or are in the chord.
    Tilt strongest_{};     ///< Of the axes that have passed the threshold in this frame.
    std::array<Control, Binding::max_modifiers + 1> chord_{};
    std::size_t chord_size_ = 0;
    std::optional<CaptureResult> result_;

    std::bitset<button_slots> swallowed_buttons_;
    LeaningAxes swallowed_axes_;
    Key typing_key_ = Key::none;  ///< The swallowed key that any text now comes from.
};

}  // namespace panbar::detail
