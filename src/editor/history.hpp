#pragma once

#include <panbar/editor/values.hpp>

namespace panbar::detail {

/// The same changes, backwards.
SettingChanges reversed(SettingChanges changes);

/// Makes a sum of changes include later ones. A field that is back at its first value drops out,
/// and the changes of one subject stay together.
void accumulate(SettingChanges& sum, const SettingChanges& later);

/// Steps to undo and to redo.
class History {
public:
    struct Step {
        std::string name;
        SettingChanges changes;
    };

    explicit History(std::size_t most_steps) : most_steps_{most_steps} {}

    /// Drops what could be redone. A step that changed nothing is left out.
    void add(Step step);
    /// These give null if there is none.
    const Step* to_undo() const { return done_ > 0 ? &steps_[done_ - 1] : nullptr; }
    const Step* to_redo() const { return done_ < steps_.size() ? &steps_[done_] : nullptr; }
    void step_back() { --done_; }
    void step_on() { ++done_; }
    void clear();

private:
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::size_t most_steps_;
};

}  // namespace panbar::detail
