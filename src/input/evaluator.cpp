#include "input/evaluator.hpp"

#include <algorithm>

namespace panbar::detail {
namespace {

std::size_t list_index(Bindable target) {
    return std::size_t{target.action.index} * direction_count +
           static_cast<std::size_t>(target.direction);
}

bool same_list(std::span<const Binding> a, std::span<const Binding> b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

bool is_plain(const Action& action) {
    return action.type == ActionType::button && action.trigger.type == TriggerType::press &&
           !action.starts_typing && !action.suspends_gyro && !carries_over(action);
}

}  // namespace

Evaluator::Evaluator(Situation& situation, DeviceSet own)
    : situation_{&situation}, wiring_{situation}, choices_{own} {
    fit(ActionMap{});
}

void Evaluator::let_go() {
    for (Link& link : wiring_.links) link.wins = link.active = link.open = false;
    for (std::uint32_t action = 0; action < tallies_.size(); ++action) {
        if (tallies_[action].held()) emit(action, ChangeType::release);
        tallies_[action].spare = -1;
    }
    for (State& state : states_) {
        const Action* action = situation_->map.get(ActionId{state.action});
        if (!action) continue;
        if (action->trigger.type == TriggerType::hold && state.trigger.due != never)
            emit(state.action, ChangeType::charge);
        publish_value(state,
                      action->type == ActionType::delta ? ChangeType::rate : ChangeType::value, {});
        // Readers keep an amount where they keep a level, which the action may have again.
        if (action->type == ActionType::delta && state.valued)
            emit(state.action, ChangeType::value);
        set_held(state, false);
        state.trigger = {};
        state.in_sequences = false;
    }
}

void Evaluator::fit(const ActionMap& old_map) {
    const ActionMap& map = situation_->map;
    const std::size_t count = map.action_limit();
    tallies_.resize(count);
    standings_.resize(count);
    contexts_of_.assign(count, {});
    // `state_of` must not move the others, which callers further up may be using.
    states_.reserve(count);

    std::vector<std::vector<Binding>> lists(count * direction_count);
    for (const Bindable target : map.bindables()) {
        const std::size_t index = list_index(target);
        const auto fits = [&](const Binding& binding) { return !map.misfit(target, binding); };
        const bool keeps = index < lists_.size() &&
                           !same_list(lists_[index], old_map.bindings(target)) &&
                           map.get(target.action)->rebindable &&
                           std::all_of(lists_[index].begin(), lists_[index].end(), fits);
        const std::span<const Binding> list =
            keeps ? std::span<const Binding>{lists_[index]} : map.bindings(target);
        lists[index].assign(list.begin(), list.end());
    }
    if (lists != lists_) ++bindings_version_;
    lists_ = std::move(lists);

    const std::vector<ContextId> all_contexts = map.contexts();
    context_ranks_.resize(all_contexts.size());
    contexts_.reserve(all_contexts.size());
    std::erase_if(contexts_, [&](ContextId id) { return !map.get(id); });
    for (const ContextId id : all_contexts)
        if (map.get(id)->active && !old_map.get(id)) contexts_.push_back(id);

    for (const ActionId id : map.actions()) {
        for (const std::string& name : map.get(id)->contexts)
            contexts_of_[id.index].push_back(map.find_context(name));
        if (!is_plain(*map.get(id))) state_of(id.index);
    }
    sequences_ = compile_sequences(map);
    for (const Sequence& sequence : sequences_)
        for (const SequenceStep& step : sequence.steps)
            state_of(step.move.action).in_sequences = true;
    rewire();
}

void Evaluator::rewire() {
    wiring_.build(lists_, choices_.own);
    for (const State& state : states_) wiring_.note_state(state.action);
    for (const Link& link : wiring_.links)
        if (link.slot >= button_slots && link.slot < end_axis_slot) state_of(link.action);
    if (!wiring_.links.empty() && wiring_.links.back().slot >= first_gyro_slot)
        situation_->drives_pads = true;
    situation_->find_owners();
    review();
}

bool Evaluator::is_on(std::uint32_t action) const { return standings_[action].on; }

void Evaluator::rank_actions() {
    const ActionMap& map = situation_->map;
    std::fill(context_ranks_.begin(), context_ranks_.end(), Standing::lowest);
    for (std::size_t i = 0; i < contexts_.size(); ++i)
        context_ranks_[contexts_[i].index] =
            map.get(contexts_[i])->priority * std::int64_t{ActionMap::max_contexts} +
            static_cast<std::int64_t>(i);

    for (std::uint32_t index = 0; index < standings_.size(); ++index) {
        Standing standing{.rank = contexts_of_[index].empty() ? Standing{}.rank : Standing::lowest};
        for (const ContextId context : contexts_of_[index]) {
            standing.rank = std::max(standing.rank, context_ranks_[context.index]);
            if (map.get(context)->keeps_controls)
                standing.keeps = std::max(standing.keeps, context_ranks_[context.index]);
        }
        const Action* action = map.get(ActionId{index});
        standing.on = action != nullptr && standing.rank != Standing::lowest &&
                      (!action->look || situation_->looking());
        standings_[index] = standing;
    }
}

void Evaluator::review() {
    ++revision_;
    rank_actions();
    wiring_.open_links(standings_);
    review_links();
    settle();

    gains_.clear();
    for (const Slot slot : {wheel_slot, motion_slot}) {
        for (const Link& link : wiring_.at(slot)) {
            const Action& action = action_at(link.action);
            Gain& gain = gains_.emplace_back();
            if (action.type != ActionType::delta || state_of(link.action).is_forced) continue;
            gain.factor = output_factor(action) * (action.look ? action.look->mouse : 1);
            if (slot == wheel_slot) continue;
            if (situation_->settings.y_up) gain.factor.y = -gain.factor.y;
            if (action.look) gain.hold_back = action.look->hold_back;
        }
    }
}

// Brings every action into line with its links, which changed by no doing of the player's.
void Evaluator::settle() {
    for (std::uint32_t index = 0; index < tallies_.size(); ++index) {
        if (Tally& tally = tallies_[index]; tally.state == 0) {
            const bool was_held = tally.held();
            tally.spare = -1;
            for (const std::uint32_t link : wiring_.of_action(index))
                if (wiring_.links[link].active) ++tally.spare;
            if (tally.held() != was_held)
                emit(index, was_held ? ChangeType::release : ChangeType::press);
        } else if (const Action* action = situation_->map.get(ActionId{index})) {
            if (!is_on(index)) state_of(index).trigger.forget(action->trigger);
            refresh(index, true);
        }
    }
}

void Evaluator::push_context(ContextId context) {
    if (!situation_->map.get(context)) return;
    std::erase(contexts_, context);
    contexts_.push_back({context.index});
    review();
}

void Evaluator::pop_context(ContextId context) {
    if (std::erase(contexts_, context) > 0) review();
}

void Evaluator::inject(ActionId action, Vec2 value) {
    const Action* settings = situation_->map.get(action);
    if (!settings) return;
    State& state = state_of(action.index);
    if (settings->type == ActionType::delta) {
        if (is_on(action.index) && !state.is_forced && value != Vec2{})
            emit(action.index, ChangeType::amount, value);
        return;
    }
    state.injected = settings->type == ActionType::axis ? Vec2{value.x, 0} : value;
    refresh(action.index, false);
}

void Evaluator::force(ActionId action, std::optional<Vec2> value) {
    const Action* settings = situation_->map.get(action);
    if (!settings) return;
    State& state = state_of(action.index);
    const bool was_forced = state.is_forced;
    state.is_forced = value.has_value();
    state.forced = value.value_or(Vec2{});
    if (settings->type == ActionType::delta && was_forced != state.is_forced)
        review();
    else
        refresh(action.index, false);
}

std::span<const Binding> Evaluator::bindings(Bindable target) const {
    if (!situation_->map.get(target.action)) return {};
    return lists_[list_index(target)];
}

void Evaluator::set_bindings(Bindable target, std::span<const Binding> bindings) {
    std::vector<Binding>& list = lists_[list_index(target)];
    if (same_list(list, bindings)) return;
    list = std::vector<Binding>(bindings.begin(), bindings.end());  // They may be part of `list`.
    ++bindings_version_;
    const std::uint32_t index = target.action.index;
    if (tallies_[index].state != 0) state_of(index).trigger.forget(action_at(index).trigger);
    rewire();
}

void Evaluator::set_look(const LookSettings& look) {
    look_ = look;
    review();
}

void Evaluator::set_devices(DeviceSet own) {
    if (own == choices_.own) return;
    choices_.own = own;
    rewire();
    forget(own);
}

void Evaluator::transfer(auto& self, auto& io) {
    io.list(self.timeline);
    io.list(self.wiring_.links);
    io.array(self.tallies_);
    io.list(self.states_);
    io.list(self.contexts_);
    io.value(self.choices_);
    if (!self.sequences_.empty()) io.value(self.moves_);
}

void Evaluator::save(SnapshotWriter& io) const {
    io.value(revision_);
    transfer(*this, io);
}

void Evaluator::restore(SnapshotReader& io) {
    std::uint64_t revision = 0;
    io.value(revision);
    transfer(*this, io);
    if (revision != revision_) rewire();
}

void Evaluator::hash(Hasher& hasher, Time since) const {
    for (const Change& change : timeline) {
        if (change.time <= since) continue;
        hasher.add(change.time);
        hasher.add(std::uint64_t{change.action} * 16 + static_cast<std::uint64_t>(change.type));
        hasher.add(change.value);
    }
    for (std::uint32_t index = 0; index < tallies_.size(); ++index) {
        const Tally tally = tallies_[index];
        if (tally.state == 0 && !tally.held()) continue;
        const State plain{.held = true};
        const State& state = tally.state == 0 ? plain : states_[tally.state - 1];
        if (!state.held && state.value == Vec2{}) continue;
        hasher.add(index * 2 + (state.held ? 1 : 0));
        hasher.add(state.value);
    }
    for (const ContextId context : contexts_) hasher.add(context.index);
}

}  // namespace panbar::detail
