#include "input/queue.hpp"

#include <algorithm>
#include <array>

namespace panbar::detail {

Queue::Queue(const InputSettings& settings)
    : limit_{static_cast<std::size_t>(settings.queue_limit)},
      gate_{limit_},
      motion_limit_{settings.motion_limit} {
    // A frame of an 8 kHz mouse at 30 fps, with the cursor's events too.
    constexpr std::size_t usual = 1024;
    waiting_.reserve(usual);
    admitted_.reserve(usual);
}

void Queue::start_reading() {
    next_ = admitted_.data();
    end_ = next_ + admitted_.size();
    gate_ = limit_;
}

void Queue::admit_all() {
    admitted_.swap(waiting_);
    waiting_.clear();
    start_reading();
}

void Queue::admit(Time time) {
    const auto late = std::find_if(waiting_.begin(), waiting_.end(),
                                   [&](const Event& event) { return event.time > time; });
    admitted_.assign(waiting_.begin(), late);
    waiting_.erase(waiting_.begin(), late);
    start_reading();
}

bool Queue::make_room(const Event& event) {
    if (gate_ != 0) {
        merge_motion();
        // With less room than this, merging again and again would take quadratic time.
        if (waiting_.size() <= limit_ / 4 * 3) return true;
        gate_ = 0;
        waiting_.push_back({.time = waiting_.back().time, .type = EventType::overflow});
    }
    // These are rare, and nothing later would put them right.
    const bool lasting = event.type == EventType::focus || event.type == EventType::plug ||
                         event.type == EventType::density;
    return lasting && waiting_.size() < 2 * limit_;
}

// In each run of mouse movements, the first of a type stays alone, since it may be the jump after a
// change of mode. The others become one.
void Queue::merge_motion() {
    struct Run {
        int count = 0;
        std::size_t sum = 0;
    };
    std::array<Run, 3> runs{};
    std::size_t kept = 0;
    for (const Event event : waiting_) {
        const std::size_t type =
            static_cast<std::size_t>(event.type) - static_cast<std::size_t>(EventType::motion);
        if (type >= runs.size()) {
            runs = {};
            waiting_[kept++] = event;
            continue;
        }
        const bool adds = event.type == EventType::motion;
        const bool too_large =
            adds && event.code != merged_motion && past_motion_limit(event.value, motion_limit_);
        if (!is_plausible(event.value) || too_large) continue;
        Run& run = runs[type];
        Event& sum = waiting_[run.sum];
        if (run.count < 2 || sum.taken != event.taken) {
            run = {run.count + 1, kept};
            waiting_[kept++] = event;
            continue;
        }
        sum.value = adds ? sum.value + event.value : event.value;
        sum.time = event.time;
        sum.code = merged_motion;
    }
    waiting_.resize(kept);
}

void Queue::transfer(SnapshotWriter& io) const { io.list(std::span{next_, end_}); }

void Queue::transfer(SnapshotReader& io) {
    waiting_.clear();
    io.list(admitted_);
    start_reading();
}

}  // namespace panbar::detail
