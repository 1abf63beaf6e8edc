#pragma once

// What settings must pass before a director takes them.

#include <panbar/base/fields.hpp>
#include <panbar/base/text.hpp>

#include <memory>

namespace panbar::detail {

/// The problems of the numbers in some settings, under `table.name`.
template <class Settings>
Problems range_problems(std::string_view table, Settings settings) {
    Problems problems;
    RangeChecker checker{std::string{table}.append(".").append(settings.name), problems};
    describe(checker, settings);
    return problems;
}

/// Names the settings if they have no name, and gives their problems. `self` is the thing that they
/// are for, if it exists.
template <class Things, class Settings>
Problems admit(const Things& things, std::string_view kind, Settings& settings,
               Id<Settings> self = {}) {
    if (settings.name.empty())
        settings.name = self ? std::string{things.name(self)} : things.unused_name(kind);
    Problems problems = check(settings);
    if (const auto holder = things.find(settings.name); holder && holder != self)
        problems.push_back({.field = std::string{kind}.append("s.").append(settings.name),
                            .message = std::string{"another "}
                                           .append(kind)
                                           .append(" is named ")
                                           .append(in_quotes(settings.name))});
    return problems;
}

/// Whether the settings may be added. Errors with nowhere to go stop the program.
template <class Things, class Settings>
bool admit_new(const Things& things, std::string_view kind, Settings& settings, Problems* out) {
    const Problems problems = admit(things, kind, settings);
    if (out) out->insert(out->end(), problems.begin(), problems.end());
    for (const Problem& problem : problems) {
        if (!out && problem.severity == Severity::error) fail(to_string(problem));
    }
    return !has_errors(problems);
}

template <class Things, class Settings>
std::shared_ptr<const Settings> shared_settings(const Things& things, Id<Settings> id) {
    return std::make_shared<const Settings>(things.entry(id).settings);
}

}  // namespace panbar::detail
