#include "replay/scout.hpp"

#include <algorithm>

namespace panbar::detail {

bool bears_on_targets(const Verb& verb) {
    return verb.is(CallKind::move) || verb.is(CallKind::teleport) ||
           verb.is(CallKind::remove_target) || verb.is(CallKind::shift_origin);
}

Scout::Scout(const Tape& tape, const Survey& survey, Director& director)
    : survey_{&survey},
      reader_{tape, {.director = &director}},
      most_passed_{16 * (survey.targets.size() + 1)} {
    passed_.reserve(most_passed_);
    for (const Survey::Target& target : survey.targets)
        by_name_.emplace(target.name, by_name_.size());
}

std::optional<std::size_t> Scout::find(const std::string& name) const {
    const auto named = by_name_.find(name);
    return named == by_name_.end() ? std::nullopt : std::optional{named->second};
}

void Scout::forget(TapePosition from) {
    passed_.clear();
    first_ = last_ = from;
}

int Scout::owner_of(const DirectorCall& call) const {
    if (call.kind == CallKind::shift_origin) return everyone;
    const std::optional<std::size_t> target = find(call.name);
    return target ? static_cast<int>(*target) : nobody;
}

const TapeLine* Scout::next(std::size_t target, TapePosition after) {
    if (after.lines >= survey_->targets[target].last_line) return nullptr;
    if (after.lines < first_.lines || after.lines > last_.lines) forget(after);
    const auto is_wanted = [wanted = static_cast<int>(target)](const Passed& passed) {
        return passed.target == wanted || passed.target == everyone;
    };
    const auto later = std::partition_point(
        passed_.begin(), passed_.end(), [&](const Passed& one) { return one.line <= after.lines; });
    if (const auto known = std::find_if(later, passed_.end(), is_wanted); known != passed_.end()) {
        reader_.seek(known->before);
        return reader_.next(bears_on_targets) ? &reader_.line() : nullptr;
    }
    reader_.seek(last_);
    while (reader_.next(bears_on_targets)) {
        if (passed_.size() == most_passed_) forget(last_);
        passed_.push_back({last_, reader_.line().number, owner_of(reader_.line().director)});
        last_ = reader_.position();
        if (is_wanted(passed_.back())) return &reader_.line();
    }
    return nullptr;
}

}  // namespace panbar::detail
