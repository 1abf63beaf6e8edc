#pragma once

#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/input.hpp>

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

namespace panbar {

/// What a press did to one action that is bound to it.
struct PressEffect {
    ActionId action{};
    int player = 0;
    Verdict verdict = Verdict::not_bound;
    /// The press has pressed the action, at once or when its trigger was met.
    bool fired = false;
};

/// A button that went down, or an axis or a stick that passed half way.
struct Press {
    Control control{};
    Time time{};
    Time released = never;
    /// The handler that kept it from the actions, or `UI`.
    std::string taken_by{};
    /// The handler that handled it after the actions had seen it.
    std::string handled_by{};
    /// The game was paused, so no step sees it.
    bool paused = false;
    /// The control belongs to no player.
    bool stray = false;
    std::vector<PressEffect> effects{};
    /// What a virtual device sent for it at once.
    std::vector<std::string> commands{};
};

/// Answers "who took this press, or why did its action not fire?" for the latest presses.
class PressLog final : private InputObserver, private HidObserver {
public:
    static constexpr std::size_t most_presses = 64;

    /// Destroy it before what it is given.
    explicit PressLog(Input& input, VirtualDevice* device = nullptr);
    ~PressLog() override;

    /// Call it once in each frame, after the steps, to learn which actions have fired.
    void update();
    /// The newest first.
    const std::deque<Press>& presses() const { return presses_; }
    void clear() { presses_.clear(); }

    /// A sentence for each thing that became of a press, such as `jump: its context is off
    /// (on_foot)`. There is at least one.
    std::vector<std::string> explain(const Press& press) const;

private:
    void on_event(const Event& event) override;
    void on_routed(const Event& event) override;
    void on_output(const HidOutput& output) override;
    void add(const Event& event);
    void credit(int player, const Change& change);

    Input* input_;
    VirtualDevice* device_;
    std::deque<Press> presses_;
    std::vector<Control> tilted_;
    /// Sent at `sent_at_`, since the last event was routed.
    std::vector<std::string> sent_;
    Time sent_at_{};
    bool routing_press_ = false;
};

}  // namespace panbar
