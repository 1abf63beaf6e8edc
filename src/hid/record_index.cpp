#include "hid/record_index.hpp"

#include <algorithm>

#include "hid/controls.hpp"
#include "hid/rules.hpp"

namespace panbar::detail::hid {
namespace {

HidTrigger binding_of(HidTrigger trigger) {
    trigger.modifiers = static_cast<std::uint16_t>(without_sides(trigger.modifiers));
    // CSP has one record for a key in all modes, so maps count on a key's cycle outlasting a mode.
    if (trigger.device.kind == DeviceKind::keyboard) trigger.mode = 0;
    return trigger;
}

bool is_one_binding(const HidMap& map, const HidRecord& a, const HidRecord& b) {
    const std::span<const HidStep> first = map.steps_of(a);
    const std::span<const HidStep> second = map.steps_of(b);
    return binding_of(a.trigger) == binding_of(b.trigger) &&
           std::equal(first.begin(), first.end(), second.begin(), second.end());
}

}  // namespace

RecordIndex::RecordIndex(const HidMap& map) {
    records_.reserve(map.records.size());
    for (std::uint32_t i = 0; i < map.records.size(); ++i) {
        const HidRecord& record = map.records[i];
        records_[match_key(record.trigger)] = i;
        if (i == 0 || !is_one_binding(map, map.records[i - 1], record)) {
            const std::span<const HidStep> steps = map.steps_of(record);
            std::uint32_t past_yields = record.step_count;
            while (past_yields > 0 && !steps[past_yields - 1].yields) --past_yields;
            const std::optional<std::uint32_t> loop = steps.back().loop;
            scripts_.push_back(
                {.place = past_yields > 0 ? places_++ : 0,
                 .endless_from = loop && *loop >= past_yields ? past_yields : no_record});
        }
        script_of_.push_back(static_cast<std::uint32_t>(scripts_.size() - 1));
    }
}

std::uint32_t RecordIndex::find(HidTrigger trigger) const {
    if (const auto found = records_.find(match_key(trigger)); found != records_.end())
        return found->second;
    const unsigned held = trigger.modifiers;
    for (const ModifierPair& pair : modifier_pairs) {
        if ((held & pair.both()) != pair.both()) continue;
        trigger.modifiers = static_cast<std::uint16_t>(held ^ pair.right());
        const std::uint32_t left = find(trigger);
        trigger.modifiers = static_cast<std::uint16_t>(held ^ pair.left);
        const std::uint32_t right = find(trigger);
        if (left != no_record && right != no_record && script_of_[left] == script_of_[right])
            return left;
    }
    return no_record;
}

}  // namespace panbar::detail::hid
