#include <panbar/director/completion.hpp>

#include "director/studio.hpp"

#include <bit>

namespace panbar {

using detail::Outcome;

bool Completion::running() const { return ticket_ && ticket_->outcome == Outcome::running; }
bool Completion::finished() const { return ticket_ && ticket_->outcome == Outcome::finished; }

void Completion::stop() const {
    if (!running()) return;
    detail::Studio& studio = ticket_->studio->unlocked();
    if (ticket_->output) {
        studio.stop_blend(ticket_->output);
    } else {
        ticket_->outcome = Outcome::unfinished;
        studio.tickets.deliver();
    }
}

void Completion::on_completed(std::function<void(bool finished)> callback) const {
    if (!callback) return;
    if (running()) {
        ticket_->callbacks.push_back(std::move(callback));
    } else {
        callback(finished());
    }
}

namespace detail {

Tickets::Tickets() {
    // Enough that a game's usual blends and waits never allocate.
    constexpr int usual_count = 8;
    for (int i = 0; i < usual_count; ++i) add_spare();
}

void Tickets::add_spare() {
    closed_.push_back(std::make_shared<Ticket>());
    const std::size_t count = open_.size() + closed_.size();
    open_.reserve(std::bit_ceil(count));
    closed_.reserve(std::bit_ceil(count));
}

Tickets::~Tickets() {
    for (const auto& ticket : open_) {
        if (ticket->outcome == Outcome::running) ticket->outcome = Outcome::unfinished;
        ticket->studio = nullptr;
    }
    // Only now, since what a callback holds may stop another ticket as it is destroyed.
    for (const auto& ticket : open_) ticket->callbacks.clear();
}

Completion Tickets::issue(Ticket ticket) {
    auto spare = std::find_if(closed_.begin(), closed_.end(),
                              [](const auto& closed) { return closed.use_count() == 1; });
    if (spare == closed_.end()) {
        add_spare();
        spare = closed_.end() - 1;
    }
    **spare = std::move(ticket);
    open_.push_back(std::move(*spare));
    closed_.erase(spare);
    return Completion{open_.back()};
}

void Tickets::deliver() {
    if (delivering_) return;
    delivering_ = true;
    // A callback may end an older ticket, so the search starts again after each.
    for (auto next = open_.begin(); next != open_.end();) {
        if ((*next)->outcome == Outcome::running) {
            ++next;
            continue;
        }
        std::shared_ptr<Ticket> ticket = std::move(*next);
        open_.erase(next);
        ticket->studio = nullptr;
        for (const auto& callback : std::exchange(ticket->callbacks, {}))
            callback(ticket->outcome == Outcome::finished);
        closed_.push_back(std::move(ticket));
        next = open_.begin();
    }
    delivering_ = false;
}

}  // namespace detail
}  // namespace panbar
