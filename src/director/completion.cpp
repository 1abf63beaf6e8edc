#include <panbar/director/completion.hpp>

#include "director/studio.hpp"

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

Tickets::~Tickets() {
    for (const auto& ticket : open_) {
        if (ticket->outcome == Outcome::running) ticket->outcome = Outcome::unfinished;
        ticket->studio = nullptr;
    }
    // Only now, since what a callback holds may stop another ticket as it is destroyed.
    for (const auto& ticket : open_) ticket->callbacks.clear();
}

Completion Tickets::issue(Ticket ticket) {
    std::shared_ptr<Ticket> place;
    while (!place && !closed_.empty()) {
        if (closed_.back().use_count() == 1) place = std::move(closed_.back());
        closed_.pop_back();
    }
    if (!place) place = std::make_shared<Ticket>();
    *place = std::move(ticket);
    open_.push_back(place);
    closed_.reserve(open_.capacity() + closed_.size());
    return Completion{std::move(place)};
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
