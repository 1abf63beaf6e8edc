#pragma once

#include <panbar/input/action_map.hpp>
#include <panbar/input/actions.hpp>

#include "input/buffer.hpp"

namespace panbar::detail {

using Timeline = Buffer<Change>;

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
        io.value(self.state_);
        io.array(self.readings_.flags);
        io.array(self.readings_.details);
        io.list(self.readings_.running);
        io.value(self.readings_.now);
        io.value(self.readings_.first_change);
        io.value(self.readings_.end_change);
    }

private:
    void open();

    void apply_rare(const Change& change);
    const Change* add_amounts(const Change* change, const Change* end);
    void add_amount(std::uint32_t action, Vec2 amount);
    void integrate(Readings::Running& running, Time until);

    struct State {
        std::size_t cursor = 0;
        bool open = false;
        bool has_edges = false;
        bool paused = false;
    };

    const Timeline* timeline_;
    Readings readings_;
    State state_;
    bool pauses_;
};

}  // namespace panbar::detail
