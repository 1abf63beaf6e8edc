#pragma once

#include <panbar/director/completion.hpp>

#include "director/timing.hpp"

#include <cstdint>
#include <vector>

namespace panbar::detail {

struct Studio;

enum class Outcome { running, finished, unfinished };

/// What a `Completion` refers to.
struct Ticket {
    Outcome outcome = Outcome::running;
    /// Null once the ticket's callbacks have been called or dropped.
    Studio* studio = nullptr;
    /// A blend's serial, or for a wait one that was new when it began.
    std::uint64_t serial = 0;
    /// None for a wait.
    OutputId output{};
    Instant begun{};
    Time due{};
    TimeDomain domain = TimeDomain::game;
    std::vector<std::function<void(bool)>> callbacks{};
};

/// The blends and waits that have handles, oldest first.
class Tickets {
public:
    Tickets();
    Tickets(const Tickets&) = delete;
    Tickets& operator=(const Tickets&) = delete;
    ~Tickets();

    /// Takes the place of a ticket that nothing refers to any more, if there is one.
    Completion issue(Ticket ticket);
    const std::vector<std::shared_ptr<Ticket>>& open() const { return open_; }

    /// Calls the callbacks of those that have ended, and of those that the callbacks end.
    void deliver();

private:
    void add_spare();

    std::vector<std::shared_ptr<Ticket>> open_;
    std::vector<std::shared_ptr<Ticket>> closed_;
    bool delivering_ = false;
};

}  // namespace panbar::detail
