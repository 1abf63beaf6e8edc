#pragma once

#include <panbar/base/id.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace panbar::detail {

/// Named things behind ids. Each has an `Entry`, which holds its settings and in them its name, and
/// a trivially copyable `State`. The states lie together, so that a snapshot is one copy.
template <class Kind, class Entry, class State>
class Registry {
public:
    using Key = Id<Kind>;

    /// A generation is odd while its slot is free.
    bool has(Key id) const {
        return id.index < generations_.size() && generations_[id.index] == id.generation &&
               id.generation % 2 == 0;
    }
    /// In the order of adding.
    const std::vector<Key>& ids() const { return ids_; }

    Entry& entry(Key id) { return entries_[id.index]; }
    const Entry& entry(Key id) const { return entries_[id.index]; }
    State& state(Key id) { return states_[id.index]; }
    const State& state(Key id) const { return states_[id.index]; }
    std::vector<State>& states() { return states_; }
    const std::vector<State>& states() const { return states_; }

    Key find(std::string_view name) const {
        const auto found = names_.find(name);
        return found == names_.end() ? Key{} : found->second;
    }
    std::string_view name(Key id) const {
        return has(id) ? std::string_view{entry(id).settings.name} : std::string_view{};
    }
    const Kind* settings(Key id) const { return has(id) ? &entry(id).settings : nullptr; }

    /// `stem` with a number that makes it new.
    std::string unused_name(std::string_view stem) const {
        for (std::size_t number = ids_.size() + 1;; ++number) {
            std::string name = std::string{stem}.append(std::to_string(number));
            if (!find(name)) return name;
        }
    }

    Key add(Kind settings) {
        auto index = static_cast<std::uint32_t>(entries_.size());
        if (free_.empty()) {
            entries_.emplace_back();
            states_.emplace_back();
            generations_.push_back(0);
        } else {
            index = free_.back();
            free_.pop_back();
            ++generations_[index];
        }
        const Key id{index, generations_[index]};
        ids_.push_back(id);
        names_.emplace(settings.name, id);
        entry(id).settings = std::move(settings);
        return id;
    }

    /// Gives the settings that it had.
    Kind replace(Key id, Kind settings) {
        std::swap(entry(id).settings, settings);
        names_.erase(settings.name);
        names_.emplace(entry(id).settings.name, id);
        return settings;
    }

    /// Gives the name that it had.
    std::string remove(Key id) {
        std::string name = std::move(entry(id).settings.name);
        names_.erase(name);
        entry(id) = {};
        state(id) = {};
        ++generations_[id.index];
        free_.push_back(id.index);
        ids_.erase(std::find(ids_.begin(), ids_.end(), id));
        return name;
    }

private:
    std::vector<Entry> entries_;
    std::vector<State> states_;
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_;
    std::vector<Key> ids_;
    std::map<std::string, Key, std::less<>> names_;
};

}  // namespace panbar::detail
