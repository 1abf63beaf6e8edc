#include "hid/receivers.hpp"

#include <panbar/base/text.hpp>
#include <panbar/hid/compiler.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace panbar::detail::hid {
namespace {

constexpr std::array<std::string_view, kind_count> kind_words{"command", "axis", "motion"};

struct Use {
    std::string_view name;
    HidKind kind;
    HidSource source;
};

/// The first use of each name as each kind.
std::vector<Use> first_uses(const HidMap& map) {
    std::vector<Use> uses;
    std::vector<bool> seen(map.names.size() * kind_count);
    for (const HidRecord& record : map.records) {
        const HidKind kind = kind_sent_by(record.trigger.event);
        for (const HidStep& step : map.steps_of(record)) {
            if (!step.name) continue;
            const std::size_t position = *step.name * kind_count + static_cast<std::size_t>(kind);
            if (!seen[position]) uses.push_back({map.names[*step.name], kind, record.source});
            seen[position] = true;
        }
    }
    return uses;
}

}  // namespace

std::array<std::string_view, 3> lineage_of(std::string_view target) {
    return {target, target.substr(0, target.find(station_separator)), ""};
}

bool descends_from(std::string_view target, std::string_view ancestor) {
    const auto lineage = lineage_of(target);
    return std::find(lineage.begin(), lineage.end(), ancestor) != lineage.end();
}

void Receivers::set(const std::string& target, HidHandlers handlers) {
    handlers_[target] = std::move(handlers);
}

const HidHandlers::Entry* Receivers::find(std::string_view target, std::string_view name,
                                          HidKind kind) const {
    for (const std::string_view owner : lineage_of(target)) {
        const auto found = handlers_.find(owner);
        if (found == handlers_.end()) continue;
        if (const HidHandlers::Entry* entry = found->second.find(name, kind)) return entry;
    }
    return nullptr;
}

std::string Receivers::complaint(std::string_view target, std::string_view name,
                                 HidKind kind) const {
    std::vector<const HidHandlers*> family;
    for (const auto& [owner, handlers] : handlers_) {
        if (!descends_from(target, owner) && !descends_from(owner, target)) continue;
        if (handlers.find(name, kind)) return {};
        family.push_back(&handlers);
    }
    std::string text =
        target.empty() ? "no handler: " : "no handler in " + in_quotes(target) + ": ";
    const std::string_view word = kind_words[static_cast<std::size_t>(kind)];
    std::vector<std::string_view> known;
    for (const HidHandlers* handlers : family) {
        for (const HidHandlers::Entry& entry : handlers->entries()) {
            if (entry.kind == kind) known.emplace_back(entry.name);
            if (entry.name != name) continue;
            text.append(in_quotes(name)).append(" is sent as ").append(word);
            return text.append(", but handled as ")
                .append(kind_words[static_cast<std::size_t>(entry.kind)]);
        }
    }
    return text + unknown_name(word, name, known);
}

void Receivers::check(const HidMap& map, Problems& problems) const {
    const std::vector<Use> uses = first_uses(map);
    const std::vector<std::string> any_vehicle(1);
    const std::size_t limit = problems.size() + max_problems;
    for (const std::string& target : map.targets.empty() ? any_vehicle : map.targets) {
        for (const Use& use : uses) {
            if (problems.size() == limit) return;
            std::string message = complaint(target, use.name, use.kind);
            if (message.empty()) continue;
            problems.push_back(
                {.severity = Severity::warning,
                 .file = use.source.file < map.files.size() ? map.files[use.source.file] : "",
                 .line = use.source.line,
                 .message = std::move(message)});
        }
    }
}

}  // namespace panbar::detail::hid
