#pragma once

#include <panbar/base/snapshot.hpp>
#include <panbar/input/input.hpp>

#include <cmath>
#include <vector>

namespace panbar::detail {

/// Larger movements and places than this, like NaN, are nobody's hand.
inline bool is_plausible(Vec2 value) {
    return std::abs(value.x) <= 1e9 && std::abs(value.y) <= 1e9;
}

/// The `code` of a mouse movement that is the sum of several.
inline constexpr std::uint16_t merged_motion = 1;

inline bool past_motion_limit(Vec2 motion, double limit) {
    return limit > 0 && (std::abs(motion.x) > limit || std::abs(motion.y) > limit);
}

/// Events in the order of arrival: first waiting for an update, then admitted and being evaluated.
class Queue {
public:
    explicit Queue(const InputSettings& settings);

    /// `unknown_time` is for an event that has none.
    void push(const Event& event, Time unknown_time) {
        if (waiting_.size() >= gate_ && !make_room(event)) return;
        waiting_.push_back(event);
        if (event.time == no_time) waiting_.back().time = unknown_time;
    }
    bool waits_before(Time time) const {
        return !waiting_.empty() && waiting_.front().time <= time;
    }
    /// Admits the events that wait, up to the first that is later than `time`. Every event admitted
    /// earlier must have been taken.
    void admit(Time time);
    void admit_all();

    /// Null when there is none. It stays valid until the next admission.
    const Event* next() const { return next_ != end_ ? next_ : nullptr; }
    void pop() { ++next_; }

    void transfer(SnapshotWriter& io) const;
    void transfer(SnapshotReader& io);

private:
    bool make_room(const Event& event);
    void merge_motion();
    void start_reading();

    std::vector<Event> waiting_;
    std::vector<Event> admitted_;
    const Event* next_ = nullptr;
    const Event* end_ = nullptr;
    std::size_t limit_;
    std::size_t gate_;  ///< The limit, or 0 after an overflow.
    double motion_limit_;
};

}  // namespace panbar::detail
