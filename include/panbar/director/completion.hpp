#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace panbar {

namespace detail {
struct Ticket;
class Tickets;
}  // namespace detail

/// The handle of a blend or a wait. It can be polled, given a callback, or awaited (sequence.hpp).
/// It may be copied or dropped freely, and may outlive its director. A default one is done.
///
/// It completes in the first step that ends at or after its time, or in a frame of a pause.
/// So what follows it happens at the same moment at any frame rate.
class Completion {
public:
    Completion() = default;

    bool running() const;
    bool done() const { return !running(); }
    /// It ran to its end. False while it runs, and if it was stopped, refused, replaced by another
    /// blend or orphaned by a rewind.
    bool finished() const;

    /// Ends it unfinished. A stopped blend cuts to its camera.
    void stop() const;

    /// Calls back once, with `finished()`: when it completes, or now if it has. The callback may
    /// call the director, but not destroy it. It is dropped if the director is destroyed first.
    void on_completed(std::function<void(bool finished)> callback) const;

private:
    friend detail::Tickets;
    explicit Completion(std::shared_ptr<detail::Ticket> ticket) : ticket_{std::move(ticket)} {}

    std::shared_ptr<detail::Ticket> ticket_;
};

}  // namespace panbar
