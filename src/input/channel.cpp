#include <panbar/input/channel.hpp>
#include <panbar/input/input.hpp>

#include <mutex>
#include <vector>

namespace panbar {

struct EventChannel::Shared {
    std::mutex mutex;
    std::vector<Event> sent;
    /// Swapped with `sent`, so that a sender waits for a swap and never for the pushes.
    std::vector<Event> delivering;
};

EventChannel::EventChannel() : shared_{std::make_unique<Shared>()} {}
EventChannel::~EventChannel() = default;

void EventChannel::send(std::span<const Event> events) {
    const std::scoped_lock lock{shared_->mutex};
    shared_->sent.insert(shared_->sent.end(), events.begin(), events.end());
}

void EventChannel::deliver(Input& input) {
    {
        const std::scoped_lock lock{shared_->mutex};
        shared_->sent.swap(shared_->delivering);
    }
    input.push(shared_->delivering);
    shared_->delivering.clear();
}

}  // namespace panbar
