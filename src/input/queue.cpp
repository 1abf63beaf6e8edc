#include "input/queue.hpp"

#include <algorithm>
#include <array>

namespace panbar::detail {

namespace {

/// A frame of an 8 kHz mouse at 30 fps, with the cursor's events too.
constexpr std::size_t usual_events = 1024;

}  // namespace

Queue::Queue(const InputSettings& settings)
    : waiting_(usual_events),
      admitted_(usual_events),
      limit_{static_cast<std::size_t>(settings.queue_limit)},
      motion_limit_{settings.motion_limit} {}

void Queue::open(Inbox& inbox) {
    inbox_ = &inbox;
    set_waiting(0);
}

void Queue::set_waiting(std::size_t count) {
    inbox_->next = waiting_.data() + count;
    inbox_->last = overflowed_
                       ? inbox_->next
                       : waiting_.data() + std::max(std::min(waiting_.size() - 1, limit_), count);
}

void Queue::set_admitted(std::size_t count) {
    next_ = admitted_.data();
    end_ = next_ + count;
    overflowed_ = false;
}

void Queue::admit_all() {
    const std::size_t count = waiting().size();
    admitted_.swap(waiting_);
    set_admitted(count);
    set_waiting(0);
}

void Queue::admit(Time time) {
    const std::span<const Event> all = waiting();
    const auto late =
        std::find_if(all.begin(), all.end(), [&](const Event& event) { return event.time > time; });
    const auto count = static_cast<std::size_t>(late - all.begin());
    if (count > admitted_.size()) admitted_.resize(waiting_.size());
    std::copy(all.begin(), late, admitted_.begin());
    if (count > 0) std::copy(late, all.end(), waiting_.begin());
    set_admitted(count);
    set_waiting(all.size() - count);
}

void Queue::append(const Event& event) {
    const std::size_t count = waiting().size();
    if (count + 1 == waiting_.size()) waiting_.resize(2 * waiting_.size());
    waiting_[count] = event;
    set_waiting(count + 1);
}

void Queue::push(const Event& event) {
    if (!overflowed_ && waiting().size() >= limit_) {
        merge_motion();
        // With less room than this, merging again and again would take quadratic time.
        overflowed_ = waiting().size() > limit_ / 4 * 3;
        if (overflowed_) append({.time = waiting().back().time, .type = EventType::overflow});
    }
    // These are rare, and nothing later would put them right.
    const bool lasting = event.type == EventType::focus || event.type == EventType::plug ||
                         event.type == EventType::density;
    if (!overflowed_ || (lasting && waiting().size() < 2 * limit_)) append(event);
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
    for (const Event event : waiting()) {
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
    set_waiting(kept);
}

void Queue::transfer(SnapshotWriter& io) const { io.list(std::span{next_, end_}); }

void Queue::transfer(SnapshotReader& io) {
    std::size_t count = 0;
    io.value(count);
    if (count > admitted_.size()) admitted_.resize(count);
    std::span events{admitted_.data(), count};
    io.array(events);
    set_admitted(count);
    set_waiting(0);
}

}  // namespace panbar::detail
