#include "input/sequences.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>

namespace panbar::detail {
namespace {

// Each column is an x and each row a y. The last two columns are mirrored with the player.
// clang-format off
constexpr auto move_names = std::to_array<std::string_view>({
    "up_left",   "up",      "up_right",   "up_back",   "up_forward",
    "left",      "neutral", "right",      "back",      "forward",
    "down_left", "down",    "down_right", "down_back", "down_forward",
});
// clang-format on
constexpr std::array<std::int8_t, 5> column_x{-1, 0, 1, -1, 1};

}  // namespace

std::optional<SequenceStep> parse_sequence_step(const ActionMap& map, std::string_view text,
                                                std::string& error) {
    const std::size_t dot = text.find('.');
    const std::string_view name = trim(text.substr(0, dot));
    const ActionId id = map.find(name);
    const Action* action = map.get(id);
    if (!action) {
        std::vector<std::string_view> known;
        for (const ActionId other : map.actions()) known.push_back(map.get(other)->name);
        error = unknown_name("action", name, known);
        return std::nullopt;
    }
    if (dot == std::string_view::npos) {
        if (action->type == ActionType::button && action->trigger.type != TriggerType::sequence)
            return SequenceStep{{id.index}};
    } else if (action->type == ActionType::vector) {
        std::string way{trim(text.substr(dot + 1))};
        std::replace(way.begin(), way.end(), '-', '_');
        if (const auto index = find_name(move_names, way))
            return SequenceStep{
                {id.index, column_x[*index % 5], static_cast<std::int8_t>(*index / 5 - 1)},
                *index % 5 > 2};
        error = unknown_name("direction", way, move_names);
        return std::nullopt;
    }
    error =
        "a step is a button that is not itself a sequence, or a vector's direction such as "
        "move.down";
    return std::nullopt;
}

Move move_of(std::uint32_t action, Vec2 value) {
    if (dot(value, value) < 0.25) return {action};
    const auto part = [](double along, double across) -> std::int8_t {
        constexpr double tan_of_sixteenth_turn = 0.41421356237309503;
        if (std::abs(along) <= tan_of_sixteenth_turn * std::abs(across)) return 0;
        return along > 0 ? 1 : -1;
    };
    return {action, part(value.x, value.y), part(value.y, value.x)};
}

std::vector<Sequence> compile_sequences(const ActionMap& map) {
    std::vector<Sequence> sequences;
    for (const ActionId id : map.actions()) {
        const Action& action = *map.get(id);
        if (action.trigger.type != TriggerType::sequence) continue;
        Sequence sequence{id.index, {}, action.trigger.window, !action.bindings.empty()};
        std::string error;
        for (const std::string& text : action.trigger.steps)
            if (const auto step = parse_sequence_step(map, text, error))
                sequence.steps.push_back(*step);
        if (error.empty()) sequences.push_back(std::move(sequence));
    }
    return sequences;
}

void MoveHistory::add(Move move, Time now, bool lasts) {
    for (std::uint64_t i = count_; lasts && i-- > oldest();) {
        Entry& earlier = entries_[i % length];
        if (earlier.move.action != move.action) continue;
        earlier.until = now;
        break;
    }
    entries_[count_++ % length] = {move, lasts ? never : now};
}

bool MoveHistory::completes(const Sequence& sequence, std::uint64_t used, Time now,
                            bool mirrored) const {
    std::size_t left = sequence.steps.size();
    for (std::uint64_t i = count_; left > 0 && i-- > std::max(used, oldest());) {
        const Entry& entry = entries_[i % length];
        const SequenceStep& step = sequence.steps[left - 1];
        Move wanted = step.move;
        if (mirrored && step.mirrors) wanted.x = static_cast<std::int8_t>(-wanted.x);
        if (entry.move == wanted && entry.until >= now - sequence.window)
            --left;
        else if (!sequence.has_bindings && i + 1 == count_)
            return false;
    }
    return left == 0;
}

}  // namespace panbar::detail
