#include <panbar/base/text.hpp>
#include <panbar/input/saved_settings.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "input/conflicts.hpp"
#include "input/saved_pairs.hpp"

namespace panbar {
namespace {

constexpr std::string_view list_prefix = "key_";
constexpr std::string_view rumble_prefix = "rumble.";
/// Names the lists that keep a default input although the player gave it to another list too.
/// Without it they would look like actions that an update has added.
constexpr std::string_view shared_key = "shared";

std::string prefix_of_player(int player) {
    return player == 0 ? "" : std::string{"player"}.append(std::to_string(player)).append(".");
}

std::vector<std::string_view> comma_separated(std::string_view text) {
    std::vector<std::string_view> items;
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(','));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
        if (!trim(item).empty()) items.push_back(trim(item));
    }
    return items;
}

void append_item(std::string& list, const std::string& item) {
    list.append(list.empty() ? "" : ", ").append(item);
}

/// Adds the bindings of a saved value to `list`, or says what is wrong with it.
std::optional<std::string> parse_list(const ActionMap& map, Bindable target, std::string_view value,
                                      std::vector<Binding>& list) {
    const std::vector<std::string_view> items = comma_separated(value);
    if (items.size() > ActionMap::max_bindings) return "a list has at most 64 bindings";
    for (const std::string_view item : items) {
        std::string error;
        const std::optional<Binding> parsed = parse_binding(item, &error);
        if (!parsed) return error;
        if (auto misfit = map.misfit(target, *parsed)) return misfit;
        list.push_back(*parsed);
    }
    return std::nullopt;
}

// A list that cannot be read stays: the player may mend it, or a newer build wrote it.
void drop_list(const ActionMap& map, Bindable target, std::string_view key, SavedSettings& saved) {
    std::erase_if(saved, [&](const SavedSetting& pair) {
        std::vector<Binding> list;
        return same_name(trim(pair.key), key) && !parse_list(map, target, pair.value, list);
    });
}

void save_lists(const Input& input, const Player& player, SavedSettings& saved) {
    const ActionMap& map = input.map();
    const std::string prefix = prefix_of_player(player.index());
    const auto differs = [&](Bindable target) {
        return !detail::same_slots(player.bindings(target), map.bindings(target));
    };
    std::vector<Bindable> sharing;
    for (const Bindable target : map.bindables()) {
        const std::string key = std::string{prefix}.append(list_prefix).append(map.name_of(target));
        if (!differs(target) || !map.get(target.action)->rebindable) {
            drop_list(map, target, key, saved);
            continue;
        }
        std::string value;
        for (const Binding& binding : player.bindings(target))
            append_item(value, to_string(binding));
        detail::put_pair(saved, key, value);
        for (const Bindable other : detail::rivals_of(map, target))
            for (const Binding& theirs : map.bindings(other))
                if (detail::newly_uses(input, target, player.bindings(target), theirs) &&
                    !differs(other))
                    sharing.push_back(other);
    }
    std::string names;
    for (const Bindable target : map.bindables())
        if (std::find(sharing.begin(), sharing.end(), target) != sharing.end())
            append_item(names, map.name_of(target));
    detail::put_pair(saved, std::string{prefix}.append(shared_key),
                     names.empty() ? std::nullopt : std::optional{names});
}

/// Works out one player's lists from the pairs, and then sets each once.
class ListLoader {
public:
    ListLoader(Input& input, int player, Problems& problems)
        : input_{&input}, player_{input.player(player)}, problems_{&problems} {}

    void read(std::span<const SavedSetting> saved) {
        const std::string prefix = prefix_of_player(player_.index());
        for (const SavedSetting& pair : saved) {
            const std::string_view key = detail::after_prefix(pair.key, prefix).value_or("");
            if (const auto name = detail::after_prefix(key, list_prefix)) read_list(pair, *name);
            if (!same_name(key, shared_key)) continue;
            for (const std::string_view name : comma_separated(pair.value))
                sharing_.push_back(map().find_bindable(name));
        }
    }

    void apply(std::vector<Clash>& clashes) {
        for (const Bindable target : map().bindables()) {
            if (!map().get(target.action)->rebindable) continue;
            const auto found = lists_.find(order_of(target));
            const std::vector<Binding> list =
                found == lists_.end() ? free_defaults(target, clashes) : found->second.bindings;
            if (!detail::same_slots(list, player_.bindings(target)))
                player_.set_bindings(target, list);
        }
    }

private:
    struct List {
        Bindable target;
        std::vector<Binding> bindings;
        const SavedSetting* pair = nullptr;
    };
    using Order = std::pair<ActionId, Direction>;

    static Order order_of(Bindable target) { return {target.action, target.direction}; }
    const ActionMap& map() const { return input_->map(); }

    void read_list(const SavedSetting& pair, std::string_view name) {
        const auto skip = [&](std::string why, Severity severity = Severity::error) {
            detail::report(*problems_, pair, std::move(why), severity);
        };
        List list{map().find_bindable(name), {}, &pair};
        if (!list.target)
            return skip("there is no action " + in_quotes(name) + "; the entry is kept, unused",
                        Severity::warning);
        if (!map().get(list.target.action)->rebindable)
            return skip("this action is locked", Severity::warning);
        if (const auto error = parse_list(map(), list.target, pair.value, list.bindings))
            return skip(*error);
        if (const Bindable holder = detail::locked_holder(*input_, list.target, list.bindings))
            return skip(
                "it takes an input from " + in_quotes(map().name_of(holder)) + ", which is locked",
                Severity::warning);
        if (!lists_.insert_or_assign(order_of(list.target), list).second)
            skip("this replaces an earlier entry for the action", Severity::warning);
    }

    /// The defaults, less those whose inputs the player has given to others.
    std::vector<Binding> free_defaults(Bindable target, std::vector<Clash>& clashes) {
        const bool shares = std::find(sharing_.begin(), sharing_.end(), target) != sharing_.end();
        std::vector<Binding> kept;
        for (const Binding& binding : map().bindings(target)) {
            const List* holder = shares ? nullptr : holder_of(target, binding);
            if (!holder) {
                kept.push_back(binding);
                continue;
            }
            clashes.push_back({player_.index(), target, binding, holder->target});
            detail::report(*problems_, *holder->pair,
                           to_string(binding) + " is also a default of " +
                               in_quotes(map().name_of(target)) + ", which is left without it",
                           Severity::warning);
        }
        return kept;
    }

    const List* holder_of(Bindable target, const Binding& binding) const {
        for (const auto& [order, list] : lists_)
            if (map().get(list.target.action)->group == map().get(target.action)->group &&
                detail::newly_uses(*input_, list.target, list.bindings, binding))
                return &list;
        return nullptr;
    }

    Input* input_;
    Player player_;
    Problems* problems_;
    std::map<Order, List> lists_;
    std::vector<Bindable> sharing_;
};

}  // namespace

bool detail::is_optional_key(std::string_view key, int players) {
    for (int player = 0; player < max_players; ++player) {
        const auto rest = after_prefix(key, prefix_of_player(player));
        if (rest &&
            (player >= players || after_prefix(*rest, list_prefix) || same_name(*rest, shared_key)))
            return true;
    }
    return false;
}

void save_settings(const Input& input, SavedSettings& saved) {
    for (int index = 0; index < input.players(); ++index) {
        const Player player = input.player(index);
        save_lists(input, player, saved);
        save_fields(player.look(), saved, prefix_of_player(index));
        save_fields(player.rumble_settings(), saved, prefix_of_player(index).append(rumble_prefix));
    }
}

std::vector<Clash> load_settings(Input& input, std::span<const SavedSetting> saved,
                                 Problems& problems) {
    std::vector<Clash> clashes;
    for (int index = 0; index < input.players(); ++index) {
        ListLoader lists{input, index, problems};
        lists.read(saved);
        lists.apply(clashes);
        const Player player = input.player(index);
        player.set_look(load_fields(player.look(), saved, problems, prefix_of_player(index)));
        player.set_rumble_settings(load_fields(player.rumble_settings(), saved, problems,
                                               prefix_of_player(index).append(rumble_prefix)));
    }
    return clashes;
}

}  // namespace panbar
