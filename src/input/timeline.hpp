#pragma once

#include <panbar/base/snapshot.hpp>
#include <panbar/input/action_map.hpp>
#include <panbar/input/actions.hpp>

#include <algorithm>
#include <bit>

#include "input/buffer.hpp"

namespace panbar::detail {

using Timeline = Buffer<Change>;

/// A change's action and type as one number, which the hot loops store and compare at one go.
constexpr std::uint64_t subject_of(std::uint64_t action, ChangeType type) {
    return action | std::uint64_t{static_cast<std::uint32_t>(type)} << 32U;
}

inline Change change_of(Time time, std::uint64_t subject, Vec2 value = {}) {
    static_assert(std::endian::native == std::endian::little);
    struct Packed {
        Time time;
        std::uint64_t subject;
        Vec2 value;
    };
    return std::bit_cast<Change>(Packed{time, subject, value});
}

/// A cursor over one player's timeline, and the readings of what it has passed.
class Reader {
public:
    /// `timeline` must stay in place. A reader that `pauses` obeys the timeline's pauses.
    Reader(const Timeline& timeline, bool pauses, bool y_up);

    /// Makes room for the map's actions, and keeps what it knows of them.
    void fit(const ActionMap& map);
    /// Starts at the timeline's end, with what is held in `other`, which stands there too.
    void join(const Reader& other, Time now, bool paused);

    /// Takes in the changes up to a time. They add up until the reading is closed.
    void absorb(Time until);
    void close(Time end);
    bool is_open() const { return state_.open; }

    std::size_t cursor() const { return state_.cursor; }
    /// The timeline lost this many changes from its front, all of which this reader had passed.
    void shift(std::size_t count);
    /// What a delta has gained from the last closing until `now`.
    Vec2 ahead(std::uint32_t action, Time now) const;

    Readings& readings() { return readings_; }

    static void transfer(auto& self, auto& io) {
        if constexpr (std::is_same_v<decltype(io), SnapshotReader&>) self.drop_extras();
        io.value(self.state_, self.readings_.now, self.readings_.first_change,
                 self.readings_.end_change);
        io.array(self.readings_.flags);
        io.array(self.readings_.details);
        if (self.state_.has_extras) io.array(self.readings_.extras);
        io.list(self.readings_.running);
    }

private:
    void open();
    void drop_extras() {
        if (std::exchange(state_.has_extras, false))
            std::fill(readings_.extras.begin(), readings_.extras.end(), Readings::Extra{});
    }

    template <bool down>
    void note_edge(std::uint8_t* flags, Readings::Detail* details, const Change& change);
    template <bool down>
    const Change* note_edges(const Change* change, const Change* end);
    void apply_rare(const Change& change);
    const Change* add_amounts(const Change* change, const Change* end);
    void add_amount(std::uint32_t action, Vec2 amount);
    void integrate(Readings::Running& running, Time until);

    struct State {
        std::size_t cursor = 0;
        bool open = false;
        bool has_edges = false;
        bool has_extras = false;
        bool paused = false;
    };

    const Timeline* timeline_;
    Readings readings_;
    State state_;
    bool pauses_;
};

}  // namespace panbar::detail
