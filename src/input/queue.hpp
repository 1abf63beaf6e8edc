#pragma once

#include <panbar/base/snapshot.hpp>
#include <panbar/input/input.hpp>

#include <cmath>
#include <vector>

namespace panbar::detail {

/// Larger movements and places than this, like NaN, are nobody's hand.
inline constexpr double most_plausible = 1e9;

inline bool is_plausible(Vec2 value) {
    return std::abs(value.x) <= most_plausible && std::abs(value.y) <= most_plausible;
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

    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    /// Call it once, before all else. The inbox lies in the Input, so that a push follows no
    /// pointer.
    void open(Inbox& inbox);
    void push(const Event& event);
    bool waits_before(Time time) const {
        return !waiting().empty() && waiting().front().time <= time;
    }
    /// Admits the events that wait, up to the first that is later than `time`. Every event admitted
    /// earlier must have been taken.
    void admit(Time time);
    void admit_all();

    /// These are about the admitted events, which stay in place until the next admission.
    bool empty() const { return next_ == end_; }
    const Event* next() const { return next_; }
    const Event* end() const { return end_; }
    void move_to(const Event* next) { next_ = next; }

    void transfer(SnapshotWriter& io) const;
    void transfer(SnapshotReader& io);

private:
    std::span<const Event> waiting() const {
        return {waiting_.data(), static_cast<const Event*>(inbox_->next)};
    }
    /// Says how many events wait, and opens the inbox after them.
    void set_waiting(std::size_t count);
    void set_admitted(std::size_t count);
    void append(const Event& event);
    void merge_motion();

    /// These two are storage, and their sizes are capacities.
    std::vector<Event> waiting_;
    std::vector<Event> admitted_;
    Inbox* inbox_ = nullptr;
    const Event* next_ = nullptr;
    const Event* end_ = nullptr;
    std::size_t limit_;
    bool overflowed_ = false;
    double motion_limit_;
};

}  // namespace panbar::detail
