#include "editor/history.hpp"

#include <algorithm>

namespace panbar::detail {

SettingChanges reversed(SettingChanges changes) {
    for (SettingChange& change : changes) std::swap(change.before, change.after);
    return changes;
}

void accumulate(SettingChanges& sum, const SettingChanges& later) {
    for (const SettingChange& change : later) {
        const auto same_subject = [&](const SettingChange& other) {
            return other.subject == change.subject;
        };
        const auto first = std::find_if(sum.begin(), sum.end(), same_subject);
        const auto last = std::find_if_not(first, sum.end(), same_subject);
        const auto known = std::find_if(
            first, last, [&](const SettingChange& other) { return other.path == change.path; });
        if (known == last)
            sum.insert(last, change);
        else if (known->before == change.after)
            sum.erase(known);
        else
            known->after = change.after;
    }
}

void History::add(Step step) {
    if (step.changes.empty()) return;
    steps_.resize(done_);
    if (steps_.size() == most_steps_) steps_.erase(steps_.begin());
    steps_.push_back(std::move(step));
    done_ = steps_.size();
}

void History::clear() {
    steps_.clear();
    done_ = 0;
}

}  // namespace panbar::detail
